"""Documents as Turtle, in NIF terms. A sentence is the context that offsets refer to."""

from ..model import ids
from ..model.corpus import Argument, Document, Entity, Extent, Instance
from ..model.records import spans_text
from .turtle import TurtleWriter, quoted


def sentence_id(document: str, index: int) -> str:
    return f"{document}:s{index + 1}"


def document(id: str, record: Document, origin: str) -> str:
    out = TurtleWriter(id)
    text = (
        f"a sr:Document; rdfs:label {quoted(record.name)}; sr:key {quoted(ids.fold(ids.name(id)))}"
        f'; lime:language "{record.language}"; {origin}; sr:line {record.line}'
    )
    layer = {
        "scheme": record.scheme,
        "annotator": record.annotator,
        "automatic": record.automatic or None,
    }
    out.say(id, text, {**layer, **record.details})
    for index, sentence in enumerate(record.sentences):
        name = f"; rdfs:label {quoted(sentence.name)}" if sentence.name else ""
        out.say(
            sentence_id(id, index),
            f"a nif:Sentence, nif:Context; nif:isString {quoted(sentence.text)}@{record.language}"
            f"; sr:document {id}; sr:index {index + 1}; sr:line {sentence.line}{name}",
        )
    entities = {entity.name: entity for entity in record.entities}
    for entity in record.entities:
        _entity(out, record, entity)
    numbers = [0] * len(record.sentences)
    for instance in record.instances:
        index = instance.extent.sentence
        numbers[index] += 1
        _instance(out, f"{sentence_id(id, index)}:p{numbers[index]}", record, instance, entities)
    return out.line()


def _entity_id(out: TurtleWriter, name: str) -> str:
    return ids.child(out.id, f"e.{name}")


def _entity(out: TurtleWriter, record: Document, entity: Entity) -> None:
    id = _entity_id(out, entity.name)
    mentions = [f"{id}:m{n}" for n in range(1, len(entity.mentions) + 1)]
    listed = f"; sr:mention {', '.join(mentions)}" if mentions else ""
    out.say(id, f"a sr:Entity{listed}", entity.details)
    for mention_id, mention in zip(mentions, entity.mentions, strict=True):
        text = f"a sr:Mention; sr:line {mention.line}{_extent(out, record, mention.extent)}"
        if mention.category:
            text += f"; sr:category {quoted(mention.category)}"
        if mention.minimal:
            text += f'; sr:minimalSpan "{spans_text([mention.minimal])}"'
        out.say(mention_id, text, mention.details)


def _instance(
    out: TurtleWriter, id: str, record: Document, instance: Instance, entities: dict[str, Entity]
) -> None:
    arguments = [f"{id}:a{n}" for n in range(1, len(instance.arguments) + 1)]
    text = f"a sr:Instance; sr:line {instance.line}{_extent(out, record, instance.extent)}"
    if instance.lemma:
        text += f"; sr:lemma {quoted(instance.lemma)}"
    if instance.pos:
        text += f"; lexinfo:partOfSpeech lexinfo:{instance.pos}"
    if instance.sense:
        text += f"; sr:sense {instance.sense}"
    if instance.fitting:
        text += f"; sr:fittingSense {', '.join(instance.fitting)}"
    if arguments:
        text += f"; sr:argument {', '.join(arguments)}"
    out.say(id, text, instance.details)
    for argument_id, argument in zip(arguments, instance.arguments, strict=True):
        if argument.extent:
            text = f"a sr:ExplicitArgument{_extent(out, record, argument.extent)}"
        else:
            text = f"a sr:ImplicitArgument{_antecedents(out, argument, instance, entities)}"
        text += f"; rdfs:label {quoted(argument.label)}; sr:line {argument.line}"
        if argument.role:
            text += f"; sr:role {argument.role}"
        out.say(argument_id, text, argument.details)


def _extent(out: TurtleWriter, record: Document, extent: Extent) -> str:
    start, end = extent.start, extent.end
    text = (
        f"; nif:referenceContext {sentence_id(out.id, extent.sentence)}; nif:beginIndex {start}"
        f"; nif:endIndex {end}; nif:anchorOf {quoted(record.words(extent))}"
    )
    if len(extent.spans) > 1:
        text += f'; sr:spans "{spans_text(extent.spans)}"'
    if extent.concept:
        text += f"; sr:concept {quoted(extent.concept)}"
    elif start == end:
        text += "; sr:elliptic true"
    elif extent.head:
        head_start, head_end = extent.head
        word = record.sentences[extent.sentence].text[head_start:head_end]
        text += f"; sr:head {quoted(word)}; sr:headIndex {head_start}"
    return text


def _antecedents(
    out: TurtleWriter, argument: Argument, instance: Instance, entities: dict[str, Entity]
) -> str:
    """Turtle for each antecedent with its nearest mention, and the distance of the nearest."""
    here, offset = instance.extent.sentence, instance.extent.start

    def remoteness(extent: Extent) -> tuple[int, bool, int]:
        """Sorts by sentences apart, then before ahead of after, then by words apart."""
        start = extent.start
        is_after = (extent.sentence, start) > (here, offset)
        return abs(extent.sentence - here), is_after, start if is_after else -start

    text, nearest_of_each = "", []
    for name in argument.antecedents:
        entity = _entity_id(out, name)
        text += f"; sr:antecedent {entity}"
        if name not in entities or not entities[name].mentions:
            continue
        extents = [mention.extent for mention in entities[name].mentions]
        with_words = [extent for extent in extents if extent.start < extent.end]
        nearest, spoken = min(extents, key=remoteness), min(with_words or extents, key=remoteness)
        text += f"; sr:nearestMention {entity}:m{extents.index(nearest) + 1}"
        text += f"; sr:nearestWords {entity}:m{extents.index(spoken) + 1}"
        nearest_of_each.append(nearest)
    if nearest_of_each:
        text += f"; sr:sentenceDistance {min(nearest_of_each, key=remoteness).sentence - here}"
    return text
