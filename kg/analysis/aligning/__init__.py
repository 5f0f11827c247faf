"""Putting layers on one text: `pairing` > `projection` > `alignment`."""
