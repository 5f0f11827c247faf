"""Annotation projects: making one, working in it, and exporting it.

`creation` reads a corpus into a `database`. An item is one predicate to decide on, and a person's
whole decision on it is an `answers.Answer`. `project` shows items and takes answers, and
`publishing` turns those into documents again.
"""
