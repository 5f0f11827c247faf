- id: semroles-validate
  name: semroles validate
  description: Report what a commit breaks in semantic-role lexicons, mappings and corpora.
  entry: semroles validate --pre-commit
  language: python
  # Git is asked for the files. A list would lack the deleted ones, and a long one would be split.
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"

- id: semroles-build
  name: semroles build
  description: Build the hub that semroles-validate needs. Run it once, by hand.
  entry: semroles build
  language: python
  pass_filenames: false
  always_run: true
  stages: [manual]
  minimum_pre_commit_version: "3.2.0"
