"""What the tests of the corpus readers ask of a document."""

from semroles.kg.model.corpus import Document
from semroles.kg.model.records import Problem
from support import only


def document_and_problems(records):
    (document,) = only(Document, records)
    return document, [(problem.code, problem.line) for problem in only(Problem, records)]


def fillers(document, instance):
    """Each argument's label with its words, or with the mentions of each of its antecedents."""
    entities = {entity.name: entity.mentions for entity in document.entities}
    return [
        (a.label, document.words(a.extent))
        if a.extent
        else (a.label, [[document.words(m.extent) for m in entities[n]] for n in a.antecedents])
        for a in instance.arguments
    ]


def arguments(documents):
    return [a for d in documents for instance in d.instances for a in instance.arguments]


def extents(document):
    for instance in document.instances:
        yield instance.extent
        yield from (argument.extent for argument in instance.arguments if argument.extent)
    for entity in document.entities:
        yield from (mention.extent for mention in entity.mentions)


def spans_off_tokens(document):
    """The text of spans that do not start and end where tokens do."""
    off = []
    for extent in extents(document):
        sentence = document.sentences[extent.sentence]
        starts, ends = {t.start for t in sentence.tokens}, {t.end for t in sentence.tokens}
        off += [sentence.text[a:b] for a, b in extent.spans if a not in starts or b not in ends]
    return off
