"""Writing a corrections file anew from a hub of release 0.2, which kept no copy of it."""

import csv
import io

from ..linking.drift import written
from ..linking.outline import Statement
from ..model import ids
from . import outlines
from .converted import Converted


def corrections_file(part: Converted) -> bytes:
    """A corrections file that says what a converted one does."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    columns = "subject_id predicate_id predicate_modifier object_id mapping_tool confidence comment"
    writer.writerow(columns.split())
    for link in outlines.statements(part.folder):
        details = link.details or {}
        writer.writerow(
            [
                ids.role_or_owner(link.subject, link.subject_role),
                _relation(link),
                "Not" if link.status == "rejected" else "",
                written(link),
                "a model" if link.status == "suggested" else "",
                details.get("confidence", details.get("modelScore")),
                details.get("note"),
            ]
        )
    return text.getvalue().encode()


def _relation(link: Statement) -> str:
    """The `predicate_id` of a row; "" where the stated one would now neither add nor deny a link.

    Release 0.2 took any predicate to do so.
    """
    relation = str((link.details or {}).get("relation", ""))
    if link.status == "rejected" or relation.lower() == "skos:relatedmatch":
        return ""
    return relation
