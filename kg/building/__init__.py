"""From a list of sources to a finished hub."""
