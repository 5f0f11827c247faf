"""Precision, recall and F1, in percent. Each is 0 where nothing was counted."""

from .answers import CountedScore, Score


def ratios(recalled: float, key: float, precise: float, response: float) -> Score:
    recall = 100 * recalled / key if key else 0.0
    precision = 100 * precise / response if response else 0.0
    f1 = 2 * recall * precision / (recall + precision) if recall + precision else 0.0
    return Score(recall=recall, precision=precision, f1=f1)


def counted(right: int, key: int, response: int) -> CountedScore:
    return {**ratios(right, key, right, response), "key": key, "response": response, "right": right}
