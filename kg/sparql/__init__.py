"""Users' SPARQL queries: prepared, guarded, and run in processes that can be killed."""
