"""VerbNet."""
