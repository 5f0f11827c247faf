"""Percentages, as statistics, agreement and scores give them."""


def percent(part: float, whole: float, digits: int | None = None) -> float | None:
    """Return a share in percent, rounded if `digits` is given. A share of nothing is `None`.

    >>> percent(1, 3, digits=2), percent(0, 0)
    (33.33, None)
    """
    if not whole:
        return None
    share = 100 * part / whole
    return share if digits is None else round(share, digits)
