- id: driftmend
  name: Driftmend
  description: Finds what this commit makes stale or wrong in CLAUDE.md, AGENTS.md, rules and skills.
  language: node
  entry: driftmend check
  args: [--base, HEAD, --model, "off"]
  # Deleting or renaming any file can make an instruction stale.
  always_run: true
  pass_filenames: false
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
