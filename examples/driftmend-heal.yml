# Keep this file's name: .github/workflows/driftmend-heal.yml
name: Driftmend heal

on: # zizmor: ignore[dangerous-triggers] nothing is checked out, and none of the project's code runs here
  workflow_run:
    workflows: ["CI"] # the `name:` of each workflow to heal; no other is touched
    types: [completed]
  issue_comment:
    types: [created]
  schedule:
    - cron: "17 */4 * * *" # takes up what no event told of
  workflow_dispatch:

permissions: {}

jobs:
  heal:
    name: heal
    # An ordinary green run, or an ordinary comment, starts no runner.
    if: >-
      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||
      github.event.workflow_run.conclusion == 'failure' || github.event.workflow_run.conclusion == 'timed_out' ||
      github.event.workflow_run.run_attempt > 1 ||
      startsWith(github.event.workflow_run.head_branch, 'driftmend/heal/') ||
      (contains(github.event.comment.body, '/driftmend') && github.event.comment.user.type != 'Bot')
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # Runs take turns. Each also does the work of those that GitHub dropped while they waited.
    concurrency:
      group: driftmend-heal
    permissions:
      actions: write # reading logs, the re-run, and dispatching CI
      contents: write # its state, and the branches of a fix
      issues: write # what needs a person
      pull-requests: write # the status comment, and the fix
    steps:
      - uses: driftmend/driftmend@v0 # zizmor: ignore[unpinned-uses] until you pin the commit that you trust
        with:
          mode: heal
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env] an environment would record every run as a deployment
