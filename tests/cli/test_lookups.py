import json


def test_map_is_short_and_says_that_it_is_the_sample(cli):
    done = cli("map", "give.01:ARG2", "--sample")
    assert done.stdout.splitlines()[1].split()[:3] == [
        "vn:give-13.1-1:Recipient",
        "best,",
        "stated",
    ]
    assert "From the sample" in done.stderr


def test_json_is_what_python_gives_and_options_may_come_first(cli, sample):
    done = cli("--sample", "map", "pagar:arg2", "--explain", "--format", "json")
    assert json.loads(done.stdout) == sample.map("pagar:arg2", explain=True)


def test_ids_from_standard_input_go_on_past_an_unknown_one(cli):
    ids = "\ufeffgive.01:ARG0\r\n\r\nnonsense.01\r\npay.01:ARG1\r\n"
    done = cli("map", "-", "--to", "fn", "--sample", "-f", "json", input=ids, status=1)
    answer = json.loads(done.stdout)
    assert [m["target"] for m in answer["mappings"]] == ["fn:Giving:Donor", "fn:Commerce_pay:Money"]
    assert "line 3: 'nonsense.01' is not in this hub" in done.stderr


def test_a_long_answer_says_how_to_see_the_rest(cli):
    assert "more: semroles map ri:Agent --to pb" in cli("map", "ri:Agent", "--sample").stdout


def test_the_rolesets_of_one_spanish_sense_are_kept_apart(cli, full):
    done = cli("map", "verb.ofrecer.1.default:arg2", "--to", "fn", "--hub", full.path)
    assert [line for line in done.stdout.splitlines() if line.startswith("  as ")] == [
        "  as pb:offer.01",
        "  as pb:provide.01",
    ]


def test_show_marks_an_argument_and_an_antecedent(cli):
    text = cli("show", "fn:Commerce_pay:Seller", "--follow", "--sentences", "20", "--sample").stdout
    assert "]Seller" in text
    assert "is implicit; antecedent: " in text


def test_sources_lists_the_catalogue_even_without_a_hub(cli):
    done = cli("sources")
    assert "CC BY-SA 4.0" in done.stdout
    assert "there is no hub" in done.stderr


def test_wrong_usage_is_status_2(cli):
    cli("map", "give.01", "--to", "wordnet", "--sample", status=2)
    cli("build", "no-such-source", status=2)
    cli("frobnicate", status=2)
