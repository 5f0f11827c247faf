import pytest
from hypothesis import given
from hypothesis import strategies as st

from semroles.kg import readers
from semroles.kg.errors import InputError
from semroles.kg.model.records import Predicate, Problem, SynsetKeys, SynsetLink
from semroles.kg.readers.file import Folder
from support import SAMPLE, only, read_path, read_text, real, seeded

PAY = "pay%2:40:00:: 02251743 1 138\n"
PAY_ILI = "i32996\t02251743-v\n"
CRITICISM_ILI = "i71771\t05032854-n\t1\n"


def table(records):
    return {key: row[0] for keys in only(SynsetKeys, records) for key, row in keys.rows.items()}


def read(text):
    return read_text(text, "table")


@pytest.fixture(scope="module")
def whole():
    records = read_path(real("wordnet-3.0.zip")) + read_path(real("cili.tar.gz"))
    assert len(records) == 3
    return table(records)


def test_the_real_tables_lead_from_a_sense_key_and_an_old_offset_to_the_index(whole):
    assert whole[whole["sense:pay%2:40:00::"]] == "ili:i32996"
    assert whole["pwn16:05032854-n"] == "ili:i71771"
    senses = [synset for key, synset in whole.items() if key.startswith("sense:")]
    assert len(senses) == 25047
    assert all(synset in whole for synset in senses)
    assert sum(key.startswith("pwn30:") for key in whole) == 117659


def test_the_samples_rows_are_real(whole):
    rows = table(read_path(SAMPLE / "wordnet-keys"))
    assert {key.partition(":")[0] for key in rows} == {"sense", "pwn30", "pwn16"}
    assert rows.items() <= whole.items()


@pytest.mark.parametrize("name", ["germanet", "wordnet-it", "verbnet", "ancora"])
def test_the_sample_tables_cover_every_key_of_the_sample(name):
    rows = table(read_path(SAMPLE / "wordnet-keys"))
    records = read_path(SAMPLE / name)
    records += [link for predicate in only(Predicate, records) for link in predicate.links]
    keys = {link.key for link in only(SynsetLink, records)}
    assert keys
    assert keys <= {*rows, *rows.values()}


def test_only_verbs_are_kept_with_their_lines():
    [keys] = read("pay%1:21:00:: 13279262 1 9\n" + PAY)
    assert keys.rows == {"sense:pay%2:40:00::": ("pwn30:02251743-v", 2)}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("pay%2:40:00:: 02256551 1 138\n", "not Princeton's WordNet 3.0"),  # 3.1
        (PAY + "deflagrate%2:43:00:: 02772311 1 0\n", "not Princeton's WordNet 3.0"),
        ("buy%2:40:00:: 02207206 1 102\n", "cannot tell"),
    ],
)
def test_a_sense_index_that_does_not_show_wordnet_3_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_a_cili_table_of_another_release_adds_nothing_whatever_its_name():
    with pytest.raises(readers.NothingToReadError, match="neither"):
        read_text("i1\t00001740-a\ni32996\t02256551-v\n", "ili-map-pwn30.tab")


def test_a_satellite_is_an_adjective():
    assert table(read(PAY_ILI + "i10\t00003553-s\n"))["pwn30:00003553-a"] == "ili:i10"


def test_a_candidate_is_taken_only_if_it_clearly_leads():
    clear = "i1\t00000001-n\t0.219\ni2\t00000001-n\t0.781\n"
    close = "i3\t00000002-n\t0.487\ni4\t00000002-n\t0.513\n"
    assert table(read(CRITICISM_ILI + clear + close)) == {
        "pwn16:05032854-n": "ili:i71771",
        "pwn16:00000001-n": "ili:i2",
    }


def test_damaged_and_contradicting_rows_are_reported_and_not_used():
    records = read("i1\t174-a\n" + PAY_ILI + "i2\t00000001-n\ni3\t00000001-n\n")
    assert [problem.line for problem in only(Problem, records)] == [1, 4]
    assert table(records) == {"pwn30:02251743-v": "ili:i32996"}


@pytest.mark.parametrize("text", [PAY, PAY_ILI, CRITICISM_ILI])
def test_a_table_saved_on_windows_reads_the_same(text):
    assert table(read("\ufeff\r\n" + text.replace("\n", " \r\n\r\n"))) == table(read(text))


@pytest.mark.parametrize("text", ["pay%2:40:00:: 1 138\n", "i1\ta concept\n", "About i32996\n"])
def test_neighbouring_files_are_not_claimed(text):
    assert readers.recognise(Folder(["x"], lambda _: text.encode()).file("x")) is None


@seeded
@given(
    st.dictionaries(
        st.tuples(st.text("ab_-'./3", min_size=1), st.integers(1, 5), st.integers(0, 99)),
        st.integers(0, 10**8 - 1),
    ),
    st.sampled_from([" ", "\t", "  "]),
)
def test_any_sense_index_gives_the_keys_of_its_verbs(senses, gap):
    rows = {f"{word}%{pos}:40:{n:02}::": f"{at:08}" for (word, pos, n), at in senses.items()}
    text = PAY + "".join(gap.join([key, offset, "1", "0\n"]) for key, offset in rows.items())
    verbs = {f"sense:{key}": f"pwn30:{offset}-v" for key, offset in rows.items() if "%2" in key}
    assert table(read(text)) == {"sense:pay%2:40:00::": "pwn30:02251743-v", **verbs}
