name: Driftmend audit

on:
  schedule:
    - cron: "30 8 * * 0" # Sunday, 08:30 UTC
  workflow_dispatch:

permissions: {}

# Two audits at once would race for one pull request.
concurrency:
  group: driftmend-audit

jobs:
  audit:
    name: audit
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: driftmend-audit # may hold the secrets, and keep them to the default branch
    permissions:
      contents: write # the repair's branch, the ledger, and asking the App
      pull-requests: write # the repair; not needed with `audit.deliver: app`
      issues: write # what needs a human; not needed with `audit.deliver: app`
    steps:
      - uses: driftmend/driftmend@v0 # zizmor: ignore[unpinned-uses] until you pin the commit that you trust
        with:
          mode: audit
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          # read-code: true # the model also checks the documents against the source code
          discord-webhook: ${{ secrets.DRIFTMEND_DISCORD_WEBHOOK }}
          slack-webhook: ${{ secrets.DRIFTMEND_SLACK_WEBHOOK }}
