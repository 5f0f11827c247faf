# For a resource's repository: save as .github/workflows/validate.yml.
name: Validate

on:
  pull_request:
  # Pull requests can only share a cache that a run on the default branch has saved.
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  validate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: OWNER/semroles@TAG
        with:
          paths: frames
