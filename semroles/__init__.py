"""A multilingual SemLink."""
