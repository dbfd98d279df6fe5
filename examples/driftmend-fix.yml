# Add the last two steps to a job of your own CI. The heal workflow or the App delivers the patch.
name: CI

on:
  pull_request:

permissions: {}

jobs:
  lint:
    name: lint
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read # the checkout
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false
      - run: npm ci
      - run: npm run lint
      - id: fix
        if: failure()
        uses: driftmend/driftmend@v0 # zizmor: ignore[unpinned-uses] until you pin the commit that you trust
        with:
          mode: fix
          run: npm run lint
          github-token: "" # it needs none
      - if: failure() && steps.fix.outputs.patch
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: driftmend-fix-${{ job.check_run_id }}
          path: ${{ steps.fix.outputs.patch }}
          retention-days: 7
