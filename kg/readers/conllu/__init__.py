"""CoNLL-U with layers in its last columns: CorefUD's chains, UD AnCora's roles, Finnish senses."""

import re
from collections.abc import Iterator
from contextlib import suppress

from ...errors import InputError
from ...model.corpus import Document, Sentence
from ...model.records import Problem
from .. import labelled
from ..file import File
from ..tabular import columns, dividing, languages, propositions, universal_propositions
from ..tabular.columns import Block
from ..tabular.misc import MiscCheck
from . import roles
from .chains import Chains
from .nodes import FORM, ID, WIDTH, SentenceNodes

_LAYER = re.compile(r"[\t|.](?:Entity|ArgTem|PBSENSE) ?=")


def recognise(file: File) -> bool:
    rows = columns.first_rows(file)
    if columns.mostly(rows, lambda row: len(row) == WIDTH and columns.NUMBER.fullmatch(row[ID])):
        with suppress(InputError):  # which the next format that fits reports
            return bool(_LAYER.search(file.tabbed_head)) or any(map(_LAYER.search, file.chunks()))
    return False


def read(file: File) -> Iterator[Document | Problem]:
    problems: list[Problem] = []
    finnish = any("PBSENSE=" in chunk for chunk in file.chunks())
    scheme = "coreference"
    if finnish or any(roles.labels(file)):
        scheme = labelled.scheme(file, roles.labels(file), problems, unlabelled="pb")
    language = languages.of_file(file, problems, certain="fi" if finnish else "")
    senses = labelled.senses(file, scheme, language)
    chains = Chains(file, problems)
    misc = MiscCheck(("Entity", "ArgTem", "PBSENSE"), problems)

    def add_sentence(document: Document, block: Block) -> None:
        columns.even_out(block, WIDTH, FORM, problems)
        misc.add(block)
        words = propositions.word_rows(block, WIDTH, problems)
        text, starts, ends = universal_propositions.wording(block, words, problems)
        tokens = columns.tokens(words, universal_propositions.LAYOUT, starts, ends, problems)
        nodes = SentenceNodes(len(document.sentences), block, tokens, len(text))
        forms = [row[FORM] for row in words.rows]
        document.sentences.append(Sentence(text, words.lines[0], tokens, forms=forms))
        document.instances += roles.instances(nodes, senses, problems)
        chains.add(nodes)

    def add_entities(document: Document) -> None:
        document.entities = chains.take()

    template = Document("", language, scheme, 0, corefud=True)
    blocks = propositions.marked_blocks(file, problems)
    yield from dividing.records(file, template, blocks, problems, add_sentence, add_entities)
