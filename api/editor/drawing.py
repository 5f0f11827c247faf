"""An item's sentence as the workbench draws it, but with an element for each word."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from ...kg.annotation.answers import Answer, SentenceView, View
from ..web import marking, rendering

TEMPLATES = rendering.templates_with(Path(__file__).with_name("templates"))


class DrawnWord(NamedTuple):
    word: int | None
    """Its index among the sentence's words; `None` for what lies between two."""
    stretches: list[marking.Stretch]


def drawn(view: View) -> dict[str, Any]:
    """Return a view with the HTML of its sentence: for its own answer, and for each opinion."""
    sentence = next(each for each in view["sentences"] if each["index"] == view["sentence"])
    palette = marking.Palette(role["label"] for role in view["roles"])
    template = TEMPLATES.get_template("words.html")

    def draw(answer: Answer) -> str:
        return template.render(pieces=_pieces(sentence, _stretches(sentence, answer, palette)))

    return {
        **view,
        "drawn": draw(view["answer"]),
        "drawn_opinions": [draw(opinion["answer"]) for opinion in view["opinions"]],
    }


def _stretches(
    sentence: SentenceView, answer: Answer, palette: marking.Palette
) -> Iterator[marking.Stretch]:
    marks = []
    for argument in answer.arguments:
        colour = palette.of_role(argument.label) if argument.label else f"{marking.PLAIN} suggested"
        marks += [marking.Highlight(a, b, colour, argument.label or "?") for a, b in argument.spans]
    return marking.stretches(sentence["text"], marks, answer.target)


def _pieces(sentence: SentenceView, stretches: Iterator[marking.Stretch]) -> Iterator[DrawnWord]:
    """Cut the stretches at the words. Labels and the signs of elliptic phrases lie between."""
    text, offset = sentence["text"], 0
    numbers = {start: number for number, (start, _) in enumerate(sentence["words"])}
    edges = sorted({cut for span in sentence["words"] for cut in span})
    for stretch in stretches:
        is_elliptic = any(mark.start == mark.end for mark in stretch.ending)
        if is_elliptic:
            yield DrawnWord(None, [stretch, next(stretches)])
            continue
        end = offset + len(stretch.text)
        for first, last in pairwise([offset, *(cut for cut in edges if offset < cut < end), end]):
            piece = stretch._replace(text=text[first:last], ending=[])
            yield DrawnWord(numbers.get(first), [piece])
        if stretch.ending:
            yield DrawnWord(None, [marking.Stretch("", "", False, stretch.ending)])
        offset = end
