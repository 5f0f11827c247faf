"""The knowledge graph: sources in, look-ups out."""
