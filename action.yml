name: semroles validate
description: Report what a change breaks in semantic-role lexicons, mappings and corpora.

inputs:
  paths:
    description: The files or folders to check, one to a line.
    default: .
  options:
    description: Further options of `semroles validate`, one to a line, such as --language=pt.
    default: ""
  since:
    description: The revision to compare with. By default a pull request's base, or what was pushed onto.
    default: ""
  sources:
    description: The catalogue's sources for the hub, between spaces. By default those that the files need.
    default: ""
  mirror:
    description: A folder or URL that has the catalogue's archives.
    default: ""

# Inputs reach the scripts only as variables, so that no name of a file or branch can be run.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.12"
        update-environment: false

    - id: install
      name: Install semroles
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        cd "$GITHUB_ACTION_PATH"
        "$PYTHON" -m venv "$RUNNER_TEMP/semroles"
        "$RUNNER_TEMP/semroles/bin/pip" install --quiet --constraint constraints.txt .

    - id: plan
      name: Choose the hub's sources
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        OPTIONS: ${{ inputs.options }}
        SOURCES: ${{ inputs.sources }}
      run: |
        arguments=()
        while read -r line; do
          if [ -n "$line" ]; then arguments+=("$line"); fi
        done <<< "$OPTIONS"$'\n--\n'"$PATHS"
        printf '%s\0' "${arguments[@]}" > "$RUNNER_TEMP/semroles-arguments"
        if [ -z "$SOURCES" ]; then
          SOURCES=$("$RUNNER_TEMP/semroles/bin/semroles" validate --list-sources "${arguments[@]}")
        fi
        read -r -a sources <<< "${SOURCES//$'\n'/ }"
        key=$(
          cd "$GITHUB_ACTION_PATH"
          { echo "${sources[*]}"; find kg ontology -type f ! -name '*.pyc' | sort | xargs cat; } | git hash-object --stdin
        )
        printf 'sources=%s\nkey=semroles-hub-%s\n' "${sources[*]}" "$key" >> "$GITHUB_OUTPUT"

    - id: restore
      if: steps.plan.outputs.sources != ''
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/semroles-hub
        key: ${{ steps.plan.outputs.key }}

    - id: build
      name: Build the hub
      if: steps.plan.outputs.sources != '' && steps.restore.outputs.cache-hit != 'true'
      shell: bash
      env:
        SOURCES: ${{ steps.plan.outputs.sources }}
        MIRROR: ${{ inputs.mirror }}
      run: |
        read -r -a sources <<< "$SOURCES"
        "$RUNNER_TEMP/semroles/bin/semroles" build --hub "$RUNNER_TEMP/semroles-hub" --mirror "$MIRROR" -- "${sources[@]}"

    # Before validating, so that a run with findings keeps the hub too.
    - id: save
      if: steps.plan.outputs.sources != '' && steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/semroles-hub
        key: ${{ steps.plan.outputs.key }}

    - id: validate
      name: Validate the change
      shell: bash
      env:
        SINCE: ${{ inputs.since }}
        BASE_BRANCH: ${{ github.base_ref }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        PUSHED_ONTO: ${{ github.event.before }}
        SOURCES: ${{ steps.plan.outputs.sources }}
      run: |
        branch=${BASE_BRANCH:-$DEFAULT_BRANCH}
        since=${SINCE:-origin/$branch}
        # A new branch was pushed onto a commit of zeros.
        if [ -z "$SINCE$BASE_BRANCH" ] && [ -n "${PUSHED_ONTO//0/}" ]; then since=$PUSHED_ONTO; fi
        if [ "$(git rev-parse --is-shallow-repository)" = true ]; then
          git fetch --quiet --unshallow origin "$(git rev-parse HEAD)" '+refs/heads/*:refs/remotes/origin/*'
        fi
        # After a forced push, no branch has that commit.
        if [ "$since" = "$PUSHED_ONTO" ] && ! git cat-file -e "$since" 2> /dev/null; then
          git fetch --quiet origin "$since"
        fi
        hub=--no-hub
        if [ -n "$SOURCES" ]; then hub=--hub=$RUNNER_TEMP/semroles-hub; fi

        # The notices quote the files, so the runner must not take them for its commands.
        token=$RANDOM$RANDOM$RANDOM$RANDOM
        echo "::stop-commands::$token"
        status=0
        {
          xargs -0 "$RUNNER_TEMP/semroles/bin/semroles" validate "$hub" --since="$since" --format=github \
            --summary="$GITHUB_STEP_SUMMARY" < "$RUNNER_TEMP/semroles-arguments" > "$RUNNER_TEMP/semroles-annotations"
        } 2>&1 || status=1
        echo "::$token::"
        cat "$RUNNER_TEMP/semroles-annotations"
        exit "$status"
