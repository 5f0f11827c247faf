"""Where data comes from: the catalogue, downloads, and the files of a folder or archive."""
