"""Prepares and checks the readings under ontology/readings. It decides nothing: see GUIDE.md."""
