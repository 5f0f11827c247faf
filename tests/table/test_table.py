"""What a table holds, and that each of its forms says the same."""

import csv
import io
import json
import sys

import openpyxl
import pytest
from lxml import html

from semroles import Hub, SemrolesError, UnknownIdError
from semroles.kg.table.answers import bracketed_example

PAGAR = "ancora:verb.pagar.1.default"
ODD = ["=SUM(A1:A9)", "<r><t>x</t></r>", "<b>$5</b> & $6"]


def senses(table):
    return {sense["id"]: sense for sense in table["senses"]}


def lines(table):
    return [line for sense in table["senses"] for line in (sense, *sense["arguments"])]


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    """A hub whose glosses look like a formula and like markup."""
    folder = tmp_path_factory.mktemp("odd")
    roles = "".join(
        f'<role n="{n}" descr="{text.replace("&", "&amp;").replace("<", "&lt;")}"/>'
        for n, text in enumerate(ODD)
    )
    (folder / "zap.xml").write_text(
        '<frameset><predicate lemma="zap"><roleset id="zap.01" name="+1">'
        f'<aliases><alias pos="v">zap</alias></aliases><roles>{roles}</roles>'
        "</roleset></predicate></frameset>"
    )
    return Hub.build([folder / "zap.xml"], folder / "hub")


class TestRows:
    def test_a_verb_has_its_diatheses_and_then_its_nouns_commonest_first(self, sample):
        assert [(s["id"], s["lemma"], s["noun_of"]) for s in sample.table("pagar")["senses"]] == [
            (PAGAR, "pagar", ""),
            ("ancora:verb.pagar.1.passive", "pagar", ""),
            ("ancora:noun.pago.2.default", "pago", "ancora:verb.pagar.1"),
            ("ancora:noun.pago.1.default", "pago", "ancora:verb.pagar.1"),
        ]

    def test_an_english_verb_has_its_nouns_from_nombank(self, sample):
        assert list(senses(sample.table("pay"))) == ["pb:pay.01", "nb:payment.01"]
        assert list(senses(sample.table("pay", nouns=False))) == ["pb:pay.01"]

    @pytest.mark.parametrize("term", [" Pagar ", "pagó", "pagamos", "verb.pagar.1"])
    def test_a_form_or_an_id_gives_the_same_senses(self, sample, term):
        assert list(senses(sample.table(term))) == list(senses(sample.table("pagar")))

    def test_a_sense_that_two_words_bring_is_listed_once(self, sample):
        assert len(sample.table(["pagar", "pago"])["senses"]) == 4

    def test_a_frame_has_the_senses_that_map_to_it(self, sample):
        table = sample.table("Commerce_pay", to="fn")
        frame, *members = table["senses"]
        assert frame["id"] == "fn:Commerce_pay"
        assert {"pb:pay.01", PAGAR} <= senses(table).keys()
        assert {m["counterparts"]["fn"]["target"] for m in members} == {"fn:Commerce_pay"}

    def test_a_class_has_the_members_of_its_subclasses(self, sample):
        table = senses(sample.table("vn:give-13.1", language="en"))
        assert table["pb:give.01"]["counterparts"]["vn"]["target"] == "vn:give-13.1-1"
        assert not any(id.startswith("ancora:") for id in table)

    def test_modifiers_come_only_on_request_and_last(self, sample):
        core = [line["id"] for line in sample.table("fn:Giving")["senses"][0]["arguments"]]
        every = sample.table("fn:Giving", modifiers=True)["senses"][0]["arguments"]
        assert len(every) > len(core) == 3
        assert [line["id"] for line in every[:3]] == core

    @pytest.mark.parametrize(
        ("terms", "options", "message"),
        [
            ([], {}, "needs a word"),
            (["pay", " "], {}, "none may be empty"),
            ("pay", {"to": "xx"}, "cannot map to 'xx'"),
            ("pay", {"language": "es"}, "not in the language es"),
            ("ri:Agent", {}, "is no word, sense, frame or class"),
            ("pagar", {"max_senses": 3}, "more than 3 senses"),
        ],
    )
    def test_what_cannot_be_a_table_is_refused(self, sample, terms, options, message):
        with pytest.raises(SemrolesError, match=message):
            sample.table(terms, **options)

    def test_an_unknown_word_is_not_left_out_silently(self, sample):
        with pytest.raises(UnknownIdError, match=r"nearest: ancora:verb\.pagar\.1"):
            sample.table(["pay", "pagra"])


class TestCells:
    def test_counterparts_are_the_best_of_map_and_counts_those_of_examples(self, sample):
        for line in lines(sample.table(["pagar", "dar", "give", "bezahlen"])):
            own = line["id"].partition(":")[0] + ":"
            best = sample.map(line["id"], best=True)["mappings"]
            assert [
                (m["target"], m["status"], m["model_labelled"])
                for m in line["counterparts"].values()
            ] == [
                (m["target"], m["status"], m["model_labelled"])
                for m in best
                if not m["target"].startswith(own)
            ]
            used, counts = sample.examples(line["id"], limit=0), line["frequency"]
            assert counts["sure"] == used["total"] - used["guessed"]
            assert (counts["guessed"], counts["implicit"]) == (used["guessed"], used["implicit"])

    def test_the_example_is_bracketed_and_in_the_senses_language(self, sample):
        table = senses(sample.table(["pagar", "give"]))
        assert bracketed_example(table[PAGAR]).startswith("[La escuela]arg0 *pagó* [una factura")
        assert table["pb:give.01"]["example"]["language"] == "en"

    def test_guessed_uses_are_counted_apart_and_are_never_the_example(self, full):
        table = full.table("dar", nouns=False)["senses"]
        guessed = max(table, key=lambda sense: sense["frequency"]["guessed"])
        assert guessed["frequency"]["guessed"] == full.examples(guessed["id"])["guessed"] > 100
        assert table[0]["frequency"]["sure"] > guessed["frequency"]["sure"]
        assert not any(sense["example"]["guessed"] for sense in table if sense["example"])

    def test_a_long_example_is_cut_without_moving_its_marks(self, full):
        examples = [sense["example"] for sense in full.table("pagar")["senses"]]
        cut = [example for example in examples if example["text"].startswith("… ")]
        assert cut
        for example in cut:
            ((start, end),) = example["target"]
            assert example["text"][start:end].removeprefix("im").startswith("pag")


class TestForms:
    def test_the_text_marks_what_rests_on_a_model_labelled_link(self, cli):
        text = cli("table", "pagar", "--sample").stdout
        assert "Seller* (d)" in text
        assert "ARG2 (d)" in text
        assert "* rests on a model-labelled link" in text

    def test_json_csv_workbook_and_data_frame_agree(self, sample, cli, tmp_path):
        table = sample.table("pagar")
        assert json.loads(cli("table", "pagar", "--sample", "-f", "json").stdout) == table
        rows = list(
            csv.DictReader(io.StringIO(cli("table", "pagar", "--sample", "-f", "csv").stdout))
        )
        cli("table", "pagar", "--sample", "-o", tmp_path / "t.xlsx")
        book = openpyxl.load_workbook(tmp_path / "t.xlsx")
        heading, *data = book["Data"].values
        frame = table.to_pandas()
        assert list(heading) == list(rows[0]) == list(frame.columns)
        assert len(data) == len(rows) == len(frame) == len(lines(table))
        payee = ["arg2", "fn:Commerce_pay:Seller", "derived", True, 1]
        names = ["argument", "fn", "fn_status", "fn_model_labelled", "sure"]
        assert [data[3][heading.index(name)] for name in names] == payee
        assert list(frame.loc[3, names]) == payee
        assert [rows[3][name] for name in names] == list(map(str, payee))
        assert frame["sure"].dtype == "Int64"
        shown = [value for row in book["Table"].values for value in row]
        assert "Seller*" in shown
        assert any(str(value).startswith("[La escuela]arg0 pagó") for value in shown)
        assert any("Licence:" in text for _, text in book["Key and sources"].values if text)

    def test_text_stays_text(self, odd, tmp_path):
        table = odd.table("zap")
        table.write(tmp_path / "t.xlsx")
        table.write(tmp_path / "t.csv")
        book = openpyxl.load_workbook(tmp_path / "t.xlsx")
        assert [cell.value.strip() for cell in book["Table"]["B"][2:5]] == ODD
        assert not [
            cell for sheet in book for row in sheet for cell in row if cell.data_type == "f"
        ]
        assert ",'=SUM(A1:A9)," in (tmp_path / "t.csv").read_text("utf-8")
        assert html.fromstring(table._repr_html_()).xpath("//tr/td[3]/text()") == ["+1", *ODD]

    def test_a_file_of_no_known_format_is_refused_and_kept(self, cli, tmp_path):
        (tmp_path / "notes.txt").write_text("mine")
        done = cli("table", "pay", "--sample", "-o", tmp_path / "notes.txt", status=2)
        assert "csv or xlsx" in done.stderr
        assert (tmp_path / "notes.txt").read_text() == "mine"


class TestQueryResults:
    def test_a_data_frame_has_names_short_ids_and_numbers(self, sample):
        result = sample.query(
            "SELECT ?id ?n ?share ?text ?never { VALUES (?id ?n ?share ?text) "
            '{ (pb:pay.01 3 0.5 "12") (<http://example.org/x> UNDEF 2e-1 "<b>"@en) } }'
        )
        frame = result.to_pandas()
        assert list(frame.columns) == ["id", "n", "share", "text", "never"]
        assert list(frame["id"]) == ["pb:pay.01", "http://example.org/x"]
        assert (frame["n"].dtype, frame["n"].sum(), list(frame["share"])) == (
            "Int64",
            3,
            [0.5, 0.2],
        )
        assert list(frame["text"]) == ["12", "<b>"]
        assert html.fromstring(result._repr_html_()).xpath("//td[4]/text()") == ["12", "<b>"]
        assert [str(row.text) for row in result] == ["12", "<b>"]

    def test_every_form_of_query_has_one(self, sample):
        assert sample.query("ASK {}").to_pandas().to_dict("list") == {"answer": [True]}
        graph = sample.query("CONSTRUCT { pb:a sr:line 4 } {}").to_pandas()
        assert graph.to_dict("records") == [
            {"subject": "pb:a", "predicate": "sr:line", "object": 4}
        ]
        empty = sample.query("SELECT ?x { ?x a sr:Nothing }").to_pandas()
        assert (list(empty.columns), len(empty)) == (["x"], 0)

    def test_only_the_data_frame_needs_pandas(self, sample, monkeypatch):
        monkeypatch.setitem(sys.modules, "pandas", None)
        result = sample.query("SELECT ?s { ?s ?p ?o } LIMIT 201")
        assert "The first 200 of 201 rows" in result._repr_html_()
        with pytest.raises(SemrolesError, match="pip install pandas"):
            result.to_pandas()
