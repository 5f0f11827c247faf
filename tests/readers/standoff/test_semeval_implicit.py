import json

import pytest

from semroles.kg.errors import InputError
from semroles.kg.model.corpus import Document
from semroles.kg.model.records import Problem
from semroles.kg.readers.file import Folder
from semroles.kg.readers.standoff import semeval_implicit
from semroles.kg.sources.files import opened
from support import only, real
from support.annotated import arguments, document_and_problems, fillers, spans_off_tokens

TEXT = "The baker smiled .\nShe paid him .\n"
BAKER = '<candidate sentence="0" start="0" end="1"/>'
HIM = '<candidate sentence="1" start="2" end="2"/>'


def implicit(label, candidates=""):
    place = 'sentence="1" predstart="1" predend="1" pos="VERB"'
    attributes = f'role="{label}|pay.01" recoverable="{bool(candidates)}" {place}'
    return f"\n<implicit {attributes}>{candidates}</implicit>"


def read(body, text=TEXT, names=("shop.0", "shop.1")):
    files = {
        "in/shop.xml": f"<ISRLSPANS>{body}</ISRLSPANS>",
        "in/shop.txt": text,
        "in/shop.metadata.json": json.dumps([{"sentence_id": name} for name in names]),
    }
    folder = Folder([name for name in files if files[name]], lambda name: files[name].encode())
    return document_and_problems(list(semeval_implicit.read(folder.file("in/shop.xml"))))


def test_roles_of_one_word_are_one_instance():
    document, problems = read(implicit("arg2", HIM + BAKER + HIM) + implicit("arg3"))
    (instance,) = document.instances
    assert (document.name, document.language, document.scheme, problems) == ("shop", "en", "pb", [])
    assert [sentence.name for sentence in document.sentences] == ["shop.0", "shop.1"]
    assert (document.words(instance.extent), instance.pos) == ("paid", "verb")
    assert fillers(document, instance) == [("ARG2", [["The baker", "him"]]), ("ARG3", [])]
    assert [(a.role, a.details["resolvable"]) for a in instance.arguments] == [
        ("pb:pay.01:ARG2", True),
        ("pb:pay.01:ARG3", False),
    ]


def test_only_equal_lists_of_candidates_are_one_entity():
    body = implicit("arg1", HIM + BAKER) + implicit("arg2", BAKER + HIM) + implicit("arg3", HIM)
    names = [argument.antecedents for argument in arguments([read(body)[0]])]
    assert names == [["entity1"], ["entity1"], ["entity2"]]


def test_a_candidate_outside_its_sentence_is_a_problem():
    document, problems = read(implicit("arg2", BAKER + HIM.replace('end="2"', 'end="4"')))
    assert fillers(document, document.instances[0]) == [("ARG2", [["The baker"]])]
    assert problems == [("span-outside-sentence", 2)]


def test_how_the_text_was_saved_changes_nothing():
    body = implicit("arg2", HIM)
    assert read(body, "\ufeff" + TEXT.replace("\n", " \r\n\r\n")) == read(body)


@pytest.mark.parametrize(
    ("text", "cause"), [("", "shop.txt, is missing"), ("Title\n" + TEXT, "has 3 sentences")]
)
def test_a_missing_or_shifted_text_is_an_error(text, cause):
    with pytest.raises(InputError, match=cause):
        read(implicit("arg2"), text)


def test_the_real_conversion():
    with opened(real("semeval2010-implicit.tar.gz")) as (contents, _):
        folder = Folder(contents.names, contents.read)
        files = [folder.file(name) for name in folder.names if name.endswith(".xml")]
        records = [record for file in files for record in semeval_implicit.read(file)]
    documents = only(Document, records)
    assert [document.name for document in documents] == ["hound13", "hound14", "tiger"]
    assert len(arguments(documents)) == 1590
    assert sum(bool(argument.antecedents) for argument in arguments(documents)) == 298
    assert documents[2].words(documents[2].instances[0].extent) == "walk"
    assert not only(Problem, records)
    assert not any(spans_off_tokens(document) for document in documents)
