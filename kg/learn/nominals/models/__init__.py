"""The two models: `light`, and `neural` with its `encoder` and `tuning`. Both use `linear`."""
