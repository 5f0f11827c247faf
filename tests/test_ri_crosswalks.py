import csv
import re

import pytest
import yaml
from rdflib import RDF, Graph, URIRef

from semroles.kg.model import ids
from semroles.kg.sources.files import opened
from support import ROOT, real

PATHS = {name: ROOT / "ontology" / f"crosswalk-{name}.sssom.tsv" for name in ("verbnet", "ancora")}


def rows(name):
    lines = PATHS[name].read_text("utf-8").splitlines()
    return list(csv.DictReader([line for line in lines if line[0] != "#"], delimiter="\t"))


def subjects(name):
    return [row["subject_id"].partition(":role.")[2] for row in rows(name)]


@pytest.mark.parametrize("name", PATHS)
def test_sssom_py_accepts_every_row(name):
    from sssom.constants import SchemaValidationType as Check
    from sssom.parsers import parse_sssom_table
    from sssom.validators import validate

    table = parse_sssom_table(PATHS[name])
    reports = validate(table, [Check.JsonSchema, Check.PrefixMapCompleteness])
    assert [result for report in reports.values() for result in report.results] == []
    assert len(table.df) == len(rows(name))


@pytest.mark.parametrize("name", PATHS)
def test_prefixes_are_the_projects(name):
    lines = PATHS[name].read_text("utf-8").splitlines()
    header = yaml.safe_load("\n".join(line[2:] for line in lines if line[0] == "#"))
    assert header["curie_map"].items() <= ids.PREFIXES.items()


@pytest.mark.parametrize("name", PATHS)
def test_a_subject_has_one_row_with_a_role_or_none_and_a_reason(name):
    tree = Graph().parse(ROOT / "ontology" / "ri.ttl")
    roles = set(map(ids.compact, tree.subjects(RDF.type, URIRef(ids.expand("sr:RIRole")))))
    assert len(set(subjects(name))) == len(rows(name))
    for row in rows(name):
        assert row["object_id"] in roles | {"sssom:NoTermFound"}
        assert re.match(r"(Stated in the paper|Model-labelled): \w", row["comment"])


def test_the_papers_changes_to_verbnet_are_there():
    found = {
        row["subject_label"]: (row["predicate_id"], row["object_id"]) for row in rows("verbnet")
    }
    assert found["Asset"] == ("skos:broadMatch", "ri:Value")
    assert found["Final_Time"] == ("skos:broadMatch", "ri:Time")
    assert found["Predicate"][1] == "sssom:NoTermFound"


def test_ancoras_twenty_roles_are_covered():
    twenty = "adv agt atr ben cau cot des efi ein exp ext fin ins loc mnr ori pat src tem tmp"
    assert subjects("ancora") == twenty.split()


def test_the_subjects_are_the_role_names_of_three_verbnet_releases():
    used = set()
    for release in ("3.2", "3.3", "3.4"):
        with opened(real(f"verbnet-{release}.tar.gz")) as (folder, _):
            for name in folder.names:
                used.update(re.findall(rb'<THEMROLE\s+type="([^"]*)"', folder.read(name)))
    assert {name.decode() for name in used} == set(subjects("verbnet"))
