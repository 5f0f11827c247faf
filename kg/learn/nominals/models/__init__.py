"""The two models: `light`, and `neural` with its `encoder` and `tuning`. Both use `linear`.

In cross-validation, gradient boosting was worse than the light model. Kernels, the neighbours'
vectors and the word's identity added nothing to the encoder's vectors.
"""
