"""`validate --since`: what a change does, found by comparing two versions of the changed files.

`versions` gets both from `git`, and `reading` adds the untouched files that `search` finds. Both
versions are validated as any files are, and `novelty` keeps the new findings. `meanings` finds the
ids that went or changed, `links` and `instances` what depended on them, and `rules` says so.
"""
