name: Driftmend

on:
  pull_request:
    types: [opened, synchronize, reopened, closed]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]

permissions:
  pull-requests: write # the review, and answers to commands
  contents: write # `/driftmend apply`, resolving threads and the ledger; `read` is enough without them
  actions: write # running the check again after `/driftmend reject`; optional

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
    # One run at a time for each pull request, and none is dropped.
    concurrency:
      group: driftmend-${{ github.event.pull_request.number || github.event.issue.number }}
      queue: max
    steps:
      - uses: driftmend/driftmend@v0
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
