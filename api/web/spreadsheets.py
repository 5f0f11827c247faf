"""The workbench's tables as CSV files: with short ids, no formulas, and a mark for Excel."""

import codecs
from urllib.parse import quote

from fastapi import Response

from ...kg.model import ids


def file(name: str, content: bytes) -> Response:
    """A download of CSV. Without a byte-order mark, Excel would misread every accent."""
    plain = ids.local(name[:60])
    header = (
        f'filename="{plain}.csv"' if plain.isascii() else f"filename*=UTF-8''{quote(plain)}.csv"
    )
    headers = {"Content-Disposition": f"attachment; {header}"}
    return Response(codecs.BOM_UTF8 + content, media_type="text/csv", headers=headers)
