# The GitHub App's manifest. The App offers it to GitHub when APP_ID is not set.
# Editing it later does not change a registered App.
name: Driftmend
description: Retries, diagnoses and mends failing CI, and reviews outside pull requests for drift in agent instructions.
url: https://github.com/driftmend/driftmend
public: false

default_permissions:
  actions: write # logs, re-runs, dispatches
  contents: write # attempt branches, fixes, audit repairs, the ledger
  issues: write # escalations
  metadata: read
  pull_requests: write # fixes, status comments, reviews

default_events:
  - issue_comment
  - pull_request
  - pull_request_review_comment
  - push
  - repository_dispatch
  - workflow_run
