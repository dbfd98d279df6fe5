name: Driftmend

on:
  pull_request:
    types: [opened, synchronize, reopened, closed]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]

permissions: {}

# A waiting run gives way only to a newer one of its kind, which does the work of both.
concurrency:
  group: >-
    driftmend-${{ github.event.pull_request.number || github.event.issue.number }}-${{
    github.event_name == 'pull_request' && 'pull' ||
    contains(github.event.comment.body, '/driftmend') && github.event.comment.user.type != 'Bot' && 'command' ||
    github.run_id }}

jobs:
  review:
    # Ordinary comments start no runner.
    if: >-
      github.event_name == 'pull_request' ||
      (contains(github.event.comment.body, '/driftmend') && github.event.comment.user.type != 'Bot' &&
      (github.event.pull_request || github.event.issue.pull_request))
    # The job for a comment or for closing passes whatever is open, so it must not have the name of the check.
    name: ${{ github.event_name == 'pull_request' && github.event.action != 'closed' && 'review' || 'command' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    # Reviews and commands take turns.
    concurrency:
      group: driftmend-${{ github.event.pull_request.number || github.event.issue.number }}
    permissions:
      pull-requests: write # the review, and answers to commands
      contents: write # resolving mended threads, `/driftmend apply` and the ledger; `read` is enough without them
      # actions: write # only with `fail-on`: runs the check again after `/driftmend reject`
    steps:
      - uses: driftmend/driftmend@v0 # zizmor: ignore[unpinned-uses] until you pin the commit that you trust
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env] an environment would mark every pull request as deployed
          # read-code: true # the model also checks the documents against the source code
