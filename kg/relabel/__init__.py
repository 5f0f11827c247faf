"""`relabel`: a corpus with its labels mapped to another lexicon."""
