"""Records as Turtle. Nothing else in the project writes triples."""
