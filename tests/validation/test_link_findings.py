"""A finding on a link tells which link it is, even where a file has them all on one line."""

import json

LINKS = {
    "13.1-1-give": ["Givng", "Gifting"],
    "999-give": ["Giving", "Commerce_pay"],
    "999-lend": ["Giving"],
    "pay.01": {"68-1-9": {"ARG0": "agent"}},
}


def validated(sample, path, **options):
    path.write_text(json.dumps(LINKS, **options), "utf-8")
    return [(f["line"], f["message"]) for f in sample.validate([path])["findings"]]


def test_links_on_one_line_do_not_read_alike(sample, tmp_path):
    gone = "vn:999 is not in this release of VerbNet"
    assert {message for _, message in validated(sample, tmp_path / "links.json")} == {
        "fn:Givng is not in this release of FrameNet (in the link for give)",
        "fn:Gifting is not in this release of FrameNet (in the link for give)",
        f"{gone} (in the link to fn:Giving for give)",
        f"{gone} (in the link to fn:Commerce_pay for give)",
        f"{gone} (in the link to fn:Giving for lend)",
        "vn:68-1-9:agent is gone; it was taken to mean vn:pay-68-1:Agent",
    }


def test_each_stands_on_the_line_of_its_own_entry(sample, tmp_path):
    findings = validated(sample, tmp_path / "links.json", indent=1)
    assert sorted(line for line, _ in findings) == [3, 4, 7, 8, 11, 15]
