"""FrameNet's frames, and its annotated sentences."""
