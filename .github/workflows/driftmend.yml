name: Driftmend

on: pull_request

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: driftmend-${{ github.event.pull_request.number }}

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      # Only this repository needs a checkout: it holds the Action itself.
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false
      - uses: ./
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          fail-on: hard
