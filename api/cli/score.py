"""`score`: its options, and its answer as text."""

from collections.abc import Iterator
from decimal import Decimal

import click

from ...kg.analysis.answers import Scores
from ...kg.hub.analysis import score
from .options import format_option, hint_options, hub_if_any, hub_options
from .output import columns, say, say_json
from .score_text import counted_table, report_input, score_cells


@click.command("score")
@click.argument("key")
@click.argument("response")
@click.option("--heads", is_flag=True, help="Match arguments and mentions by their heads.")
@click.option(
    "--minimal",
    is_flag=True,
    help="Partial matching: a mention lies within the key's, and holds its minimal span or head.",
)
@click.option("--no-singletons", is_flag=True, help="Leave out entities of one mention.")
@click.option("--modifiers", is_flag=True, help="Score implicit modifiers as well as core roles.")
@format_option("text", "json")
@hint_options
@hub_options
def score_command(
    key: str,
    response: str,
    heads: bool,
    minimal: bool,
    no_singletons: bool,
    modifiers: bool,
    format: str,
    languages: dict[str, str],
    schemes: dict[str, str],
) -> int:
    """Score senses, roles, coreference chains and implicit arguments against a key.

    KEY and RESPONSE are files, folders, archives or quoted patterns, in any corpus formats. The
    exit status is 1 if one has sentences that the other lacks.
    """
    answer = score(
        key,
        response,
        heads=heads,
        minimal=minimal,
        singletons=not no_singletons,
        modifiers=modifiers,
        hub=hub_if_any(),
        languages=languages,
        schemes=schemes,
    )
    if format == "json":
        say_json(answer)
    else:
        say(_lines(answer))
    report_input(answer["problems"], answer["unaligned"], 20)
    return int(not all(each["compared"] for each in answer["unaligned"]))


def _proposition_lines(answer: Scores) -> Iterator[str]:
    roles = answer["roles"]
    if "compared_in" in answer:
        yield f"The response's labels were mapped to {answer['compared_in']}; ? marks the others."
    rows = {"predicates": answer["predicates"]}
    if "senses" in answer:
        rows["senses"] = answer["senses"]
    rows["roles, labelled"] = roles
    rows |= {f"  {label}": figures for label, figures in roles["labels"].items()}
    rows["roles, unlabelled"] = roles["unlabelled"]
    if "semantic" in answer:
        rows["senses and roles, labelled"] = answer["semantic"]
        rows["senses and roles, unlabelled"] = answer["semantic"]["unlabelled"]
    yield from counted_table(f"by {roles['matching']}", rows)


def _lines(answer: Scores) -> Iterator[str]:
    chains, links = answer.get("coreference"), answer.get("implicit")
    if "roles" in answer:
        yield from _proposition_lines(answer)
        if chains or links:
            yield ""
    if chains:
        yield from columns(
            [
                ["coreference", "precision", "recall", "F1"],
                ["mentions", *score_cells(chains["mentions"])],
                ["MUC", *score_cells(chains["muc"])],
                ["B3", *score_cells(chains["bcub"])],
                ["CEAF-m", *score_cells(chains["ceafm"])],
                ["CEAF-e", *score_cells(chains["ceafe"])],
                ["BLANC", *score_cells(chains["blanc"])],
                ["mean of MUC, B3, CEAF-e", "", "", Decimal(f"{chains['mean']:.2f}")],
            ]
        )
    if chains and links:
        yield ""
    if links:
        roles = {f"  {label}": figures for label, figures in links["roles"].items()}
        rows = {"links": links, **roles, "slots, whatever the antecedent": links["slots"]}
        yield from counted_table("implicit arguments", rows)
