import re
import tarfile

import pytest

from semroles.kg.errors import InputError
from semroles.kg.model.records import Predicate, Problem
from support import only, read_path, real

ROLESETS = (
    "base\tnumber\tdescription\tnote\tdescription_fin\tlink_original\timport_id\n"
    "visertää\t1\tChirp\tOf birds\\n(tags: model: chirp.01, seed:laulaa)\tLaulaa\ttweet.01\t7\n"
    "visertää\t2\tChatter\tNULL\tNULL\tnone.01\tNULL\n"
)
ROLES = (
    "base\tnumber\targnum\tdefinition\tdefinition_fin\n"
    "visertää\t1\t0\tBird\tLintu\n"
    "visertää\t1\tA\tCauser\tNULL\n"
)


def read(folder, rolesets=ROLESETS, roles=ROLES, language="fi"):
    (folder / "defs.tsv").write_text(rolesets, "utf-8")
    if roles:
        (folder / "roles.tsv").write_text(roles, "utf-8")
    return read_path(folder, language=language)


def test_two_tables_make_rolesets_with_roles_and_a_link_to_their_model(tmp_path):
    first, second = read(tmp_path)
    assert (first.id, first.language, first.description) == ("pb-fi:visertää.1", "fi", "Chirp")
    assert [(role.name, role.description) for role in first.roles] == [
        ("ARG0", "Bird"),
        ("ARGA", "Causer"),
    ]
    assert first.roles[0].details["nativeDefinition"] == "Lintu"
    assert [(link.target, link.line) for link in first.links] == [("pb:chirp.01", 2)]
    assert first.details["relatedRoleset"] == "tweet.01"
    assert (second.links, second.details["relatedRoleset"]) == ([], "")


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("visertää\t9\t0\tBird\n", "odd-value"),
        ("visertää\t1\t\tBird\n", "missing-value"),
        ("visertää\t1\tfirst\tBird\n", "odd-value"),
        ("\t1\t0\tBird\n", "missing-value"),
        ("visertää\t1\t1\tSong\tLaulu\tspare\n", "column-count"),
    ],
)
def test_a_role_that_cannot_be_placed_is_reported_with_its_line(tmp_path, row, code):
    records = read(tmp_path, roles=ROLES + row)
    assert [(problem.code, problem.line) for problem in only(Problem, records)] == [(code, 4)]
    assert len(records[0].roles) == 2


def test_an_unknown_column_and_a_mistyped_model_are_reported(tmp_path):
    records = read(tmp_path, ROLESETS.replace("import_id", "editor").replace("chirp.01", "chirp"))
    problems = [(problem.code, problem.line) for problem in only(Problem, records)]
    assert problems == [("unknown-element", 1), ("odd-value", 2)]


def test_a_row_of_totals_and_a_row_with_a_stray_tab_are_reported(tmp_path):
    rows = "Total\t3\nsirkuttaa\t1\tChirp\tloudly\tNULL\tNULL\tNULL\tNULL\n"
    problems = only(Problem, read(tmp_path, ROLESETS + rows))
    assert [(each.code, each.line) for each in problems] == [
        ("missing-value", 4),
        ("column-count", 5),
    ]


def test_the_tables_need_each_other_and_a_language(tmp_path):
    with pytest.raises(InputError, match="must also hold one table with the columns base"):
        read(tmp_path, roles="")
    with pytest.raises(InputError, match="--language fi"):
        read(tmp_path, language="")


def test_the_real_tables_reconcile():
    archive = real("finnish-propbank.tar.gz")
    with tarfile.open(archive) as packed:
        texts = {m.name.rpartition("/")[2]: packed.extractfile(m) for m in packed if m.isfile()}
        senses = texts["pb-defs.tsv"].read().decode().strip("\n").split("\n")[1:]
        roles = texts["pb-argdefs.tsv"].read().decode().strip("\n").split("\n")[1:]
    records = read_path(archive, language="fi")
    rolesets = only(Predicate, records)
    assert len(rolesets) == len(senses) == 2_898
    numbered = [row for row in roles if row.split("\t")[2]]
    assert sum(len(roleset.roles) for roleset in rolesets) == len(numbered) == len(roles) - 1
    modelled = [row for row in senses if re.search(r"(?i)model: ?[a-z_-]+\.\d", row)]
    assert sum(bool(roleset.links) for roleset in rolesets) == len(modelled)
