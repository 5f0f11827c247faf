# For a resource's repository: save as .github/workflows/validate.yml. See validation.md.
name: Validate

on: pull_request

permissions:
  contents: read

env:
  # Where pip finds semroles, at a fixed version: a git+https address, or a wheel.
  SEMROLES_PACKAGE: ${{ vars.SEMROLES_PACKAGE }}
  # Hidden, so that it is not taken for the repository's own data.
  SEMROLES_HUB: .semroles-hub

jobs:
  validate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "$SEMROLES_PACKAGE"
      - id: hub
        uses: actions/cache/restore@v4
        with:
          path: ${{ env.SEMROLES_HUB }}
          key: semroles-hub-${{ env.SEMROLES_PACKAGE }}
      - if: steps.hub.outputs.cache-hit != 'true'
        run: semroles build lexicons
      # Saved before validating, so that a run with findings keeps the hub too.
      - if: steps.hub.outputs.cache-hit != 'true'
        uses: actions/cache/save@v4
        with:
          path: ${{ env.SEMROLES_HUB }}
          key: ${{ steps.hub.outputs.cache-primary-key }}
      - run: semroles validate frames/ --baseline semroles-baseline.json --format github
