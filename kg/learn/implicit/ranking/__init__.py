"""The model that ranks candidates: two `stages`, made of `trees`, `tallies` and a `network`."""
