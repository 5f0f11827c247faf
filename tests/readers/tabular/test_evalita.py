from support import SAMPLE, read_text

KEY = (SAMPLE / "corpus-it" / "quadro.txt").read_text(encoding="utf-8")


def read(text):
    document, *problems = read_text(text, "quadro.txt")
    return document, [(problem.code, problem.line) for problem in problems]


def chains(document):
    return {e.name: [document.words(m.extent) for m in e.mentions] for e in document.entities}


def test_a_key_has_chains_with_discontinuous_mentions():
    document, problems = read(KEY)
    assert (document.language, document.scheme, problems) == ("it", "coreference", [])
    assert chains(document) == {
        "set_1": ["Pittori di Lucca", "I pittori"],
        "set_2": ["scultori di Lucca"],
        "set_4": ["Lucca"],
        "set_3": ["un quadro", "Il quadro", "esporlo"],
        "set_5": ["un ritratto"],
    }
    assert document.entities[0].mentions[0].extent.spans == ((0, 7), (19, 27))
    assert document.sentences[0].tokens[0] == (0, 7, "pittore", "SP", 6, "SUBJ")


def test_types_tell_clitics_and_mentions_that_do_not_refer():
    *_, painting, portrait = read(KEY)[0].entities
    assert painting.mentions[-1].details == {"referentType": "concrete", "clitic": True}
    assert portrait.mentions[0].details == {"nonReferring": True}


def test_spaces_in_the_morphology_shift_nothing():
    assert read(KEY.replace("SP\t_\t_", "SP\t_\tm p")) == read(KEY)


def test_a_twentieth_column_gives_minimal_spans():
    head = "B-M_2=set_2"
    lines = [
        line and f"{line}\t{head if 'scultori' in line else 'O'}" for line in KEY.splitlines()[1:]
    ]
    document, problems = read("\n".join(lines))
    assert [e.mentions[0].minimal for e in document.entities[:2]] == [None, (10, 18)]
    assert problems == []


def test_a_response_has_its_marks_last_and_may_repeat_a_mention():
    document, problems = read("1\tIl\tB-a=e=x=y@B-a=e=x=y\n2\tcane\tI-a=e=x=y@I-a=e=x=y\n3\t.\tO\n")
    assert (chains(document), problems) == ({"e": ["Il cane", "Il cane"]}, [])
    assert document.entities[0].mentions[0].details == {}


def test_a_response_may_have_no_mention():
    document, _ = read("1\tPiove\tO\n2\t.\tO\n")
    assert (len(document.sentences[0].tokens), document.entities) == (2, [])


def test_marks_without_their_beginning_or_in_a_later_sentence_are_problems():
    document, problems = read("1\ta\tI-m=e\n2\tb\tB-n=e\n\n1\tc\tI-n=e\n2\td\tB-\n")
    assert chains(document) == {"e": ["b"]}
    assert problems == [("unbalanced-bracket", 1), ("span-outside-sentence", 2), ("odd-value", 5)]


def test_a_short_row_within_a_mention_does_not_cut_it():
    document, problems = read(KEY.replace("di\t_\tdi", "di\tdi"))
    assert chains(document)["set_2"] == ["scultori di Lucca"]
    assert problems[0] == ("column-count", 5)


def test_the_brackets_are_checked_against_the_marks():
    assert read(KEY.replace("\t5)", "\t_"))[1] == [("unbalanced-bracket", 15)]
    assert read(KEY.replace("O\tO\t_", "O\tO\t(9)", 1))[1] == [("odd-value", 3)]


def test_token_numbers_show_that_a_blank_line_does_not_end_the_sentence():
    document, problems = read(KEY.replace("\n4\tdi", "\n\n4\tdi"))
    assert (chains(document), problems) == (chains(read(KEY)[0]), [])


def test_a_response_that_numbers_its_tokens_throughout_keeps_its_sentences():
    document, _ = read("1\tPiove\tO\n2\t.\tO\n\n3\tNevica\tO\n4\t.\tO\n")
    assert [sentence.text for sentence in document.sentences] == ["Piove .", "Nevica ."]
