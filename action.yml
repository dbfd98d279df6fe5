name: Driftmend
description: Reviews pull requests for drift in CLAUDE.md, AGENTS.md, rules and skills, and suggests the fix.
branding:
  icon: compass
  color: blue
inputs:
  mode:
    description: What to do. `review` reviews the pull request; `audit` measures the default branch and offers a repair; `heal` retries, diagnoses and fixes failed runs; `fix` runs the project's fixers in a job that has failed.
    default: review
  github-token:
    description: "Reads the repository and posts the review. Needs `contents: read` and `pull-requests: write`; an audit also `contents: write` and `issues: write`; healing those and `actions: write`."
    default: ${{ github.token }}
  anthropic-api-key:
    description: Switches on the semantic check, the audit's section moves and healing's fixes. Without it, ANTHROPIC_API_KEY, ANTHROPIC_AUTH_TOKEN or keyless sign-in, only the rules run.
  model:
    description: A model id, or `off`. Overrides `model` in .github/driftmend.yml.
  read-code:
    description: "`true` lets the model read source code, to find statements that the code contradicts. Overrides `readCode` in .github/driftmend.yml."
  fail-on:
    description: The verdict that fails the step. `never`, `hard`, or `soft` for any finding. In an audit, a metric over its threshold or an alarm is `hard`.
    default: never
  wait-minutes:
    description: How long `heal` waits for a re-run or for CI on a fix, in all, up to 30. It leaves the rest to a later run.
    default: "5"
  run:
    description: For `fix`, the check that failed, as a bash script that is run at the workspace's root.
  discord-webhook:
    description: A Discord webhook's address, which is told the result of an audit.
  slack-webhook:
    description: A Slack webhook's address, which is told the result of an audit.
outputs:
  verdict:
    description: "`none`, `soft` or `hard`. Empty when nothing was checked."
  findings:
    description: The number of hard and soft findings.
  hard:
    description: The number of hard findings.
  soft:
    description: The number of soft findings.
  semantic:
    description: Whether the model looked. `ran`, `skipped` or `failed`.
  cost:
    description: What this run spent on the model, in US dollars.
  metrics:
    description: An audit's metrics as JSON, before any repair. `null` is not measured.
  pull-request:
    description: The address of the audit's open pull request, if there is one.
  issue:
    description: The address of the audit's open issue, if there is one.
  outcome:
    description: What `fix` found. `fixed`, `unfixed`, or `green` if the check passes as it is.
  patch:
    description: The path of the file with the patch of `fix`, for `git apply`. Empty unless the outcome is `fixed`.
runs:
  using: node24
  main: dist/action.js
