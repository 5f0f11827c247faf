"""Questions to a built graph. Each answer is plain data, the same from every interface."""
