"""Annotated sentences as the tagger takes them."""

import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ...analysis import layers
from ...analysis.aligning.pairing import alike
from ...analysis.layers import Where
from ...errors import SemrolesError
from ...model.corpus import Document

TAGS = ("NULL", "VV", "VN", "NN")
log = logging.getLogger("semroles")
_OFF_TOKEN = "(not one word)"


@dataclass(eq=False)
class TaggedSentence:
    words: tuple[str, ...]
    name: str = ""
    document: str = ""
    copies: list[list[str]] = field(default_factory=list)
    """Each annotator's tags. The first is the key; all are learnt from."""

    @property
    def text(self) -> str:
        return "".join(self.words)


def documents(sources: Sequence[Where] | Where) -> list[Document]:
    read, problems = layers.read(sources)
    for problem in problems:
        log.warning("%(file)s:%(line)d: %(message)s", problem)
    return [document for layer in read for _, document in layer.documents]


def sentences(document: Document) -> Iterator[TaggedSentence]:
    """Yield a document's sentences, each with the tags of this one copy."""
    tags = [
        {(token.start, token.end): "NULL" for token in s.tokens if token.end > token.start}
        for s in document.sentences
    ]
    for instance in document.instances:
        reading = instance.details.get("reading")
        if reading:
            own, spans = tags[instance.extent.sentence], instance.extent.spans
            for start, end in own:
                if any(a < end and start < b for a, b in spans):
                    own[start, end] = str(reading) if spans == ((start, end),) else _OFF_TOKEN
    for sentence, own in zip(document.sentences, tags, strict=True):
        if own:
            words = tuple(sentence.text[start:end] for start, end in own)
            # The release has one file for many articles: chtb_0001-7 is a sentence of chtb_0001.
            article = re.fullmatch(r"(.+)[-/]\d+", sentence.name)
            source = article[1] if article else document.name
            yield TaggedSentence(words, sentence.name, source, [list(own.values())])


def annotated(sources: Sequence[Where] | Where) -> list[TaggedSentence]:
    """Return one example for each sentence, however many annotators have it.

    Its key is that of the annotator whose name comes first. A model's tags count only where no
    person gave any.
    """
    by_name: dict[object, TaggedSentence] = {}
    by_people: set[str] = set()
    left_out = Counter[str]()
    for document in sorted(documents(sources), key=lambda d: (d.automatic, d.annotator)):
        if document.scheme != "event-nominals":
            left_out["sentences of another scheme"] += len(document.sentences)
            continue
        for example in sentences(document):
            if not document.automatic:
                by_people.add(example.text)
            elif example.text in by_people:
                left_out["a model's copies of annotated sentences"] += 1
                continue
            name = example.name or example.text
            first = by_name.get(name)
            if not first or not alike(first.text, example.text):
                by_name[example if first else name] = example
            elif list(map(len, first.words)) == list(map(len, example.words)):
                first.copies += example.copies
            else:
                left_out["copies whose words differ from the key's"] += 1
    examples = list(by_name.values())
    _check_tags(examples)
    for what, count in left_out.items():
        log.warning("Left out: %s (%d)", what, count)
    return examples


def _check_tags(examples: Sequence[TaggedSentence]) -> None:
    """Raise if no word has a reading, and warn of tags that are none."""
    tags = Counter(tag for example in examples for copy in example.copies for tag in copy)
    if not tags.keys() & TAGS[1:]:
        raise SemrolesError("no word of this corpus is tagged VV, VN or NN")
    stray = [f"{tag} ({count})" for tag, count in tags.items() if tag not in TAGS]
    if stray:
        log.warning("Not learnt, being no reading: %s", ", ".join(stray))
