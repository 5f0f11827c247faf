"""What `validate` needs beside `Hub.validate`: its choices, its rules and its report formats."""

from ..validation import ENGINES, THRESHOLDS, catalogue, formats

__all__ = ["ENGINES", "THRESHOLDS", "catalogue", "formats"]
