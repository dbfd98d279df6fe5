# Reviews with no stored key. For commands or the audit, add the lines for `id-token` and `env` to that workflow.
name: Driftmend

on: pull_request

permissions: {}

concurrency:
  group: driftmend-${{ github.event.number }}

jobs:
  review:
    name: review
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: write # the review
      id-token: write # signing in to the model
    steps:
      - uses: driftmend/driftmend@v0 # zizmor: ignore[unpinned-uses] until you pin the commit that you trust
        # with: { read-code: true } # the model also checks the documents against the source code
        env:
          ANTHROPIC_FEDERATION_RULE_ID: ${{ vars.ANTHROPIC_FEDERATION_RULE_ID }}
          ANTHROPIC_ORGANIZATION_ID: ${{ vars.ANTHROPIC_ORGANIZATION_ID }}
          ANTHROPIC_SERVICE_ACCOUNT_ID: ${{ vars.ANTHROPIC_SERVICE_ACCOUNT_ID }}
          ANTHROPIC_WORKSPACE_ID: ${{ vars.ANTHROPIC_WORKSPACE_ID }} # only if the rule spans workspaces
