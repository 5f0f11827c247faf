"""The OWL modules, crosswalks and corrections, shipped as package data."""
