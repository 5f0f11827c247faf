"""Corpora whose annotations point to tokens, in any scheme."""
