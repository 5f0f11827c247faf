"""AnCora's lexicons, its links to PropBank, and its corpus."""
