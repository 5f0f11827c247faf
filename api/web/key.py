"""The key to the codes and marks on a page."""

import re

from ...kg.model import glossary

_LABEL = re.compile(r"(?:[CR]-)?(?:ARG|A)[\dML]-(\w+)", re.IGNORECASE)


class Key:
    """Collects the codes that a template draws, so that it can spell out just those."""

    def __init__(self) -> None:
        self._meanings: dict[str, str] = {}

    def add(self, field: str, code: str) -> str:
        """Note a code of a field in the glossary. Return its meaning, or "" if it has none."""
        meaning = glossary.meaning(field, code)
        if meaning:
            self._meanings[code] = meaning
        return meaning

    def add_label(self, label: str) -> str:
        """Note the code in a label such as arg0-agt or ARGM-TMP. Return its meaning, or ""."""
        coded = _LABEL.fullmatch(label)
        if not coded:
            return ""
        return self.add("thematicRole", coded[1]) or self.add("functionTag", coded[1])

    def take(self) -> dict[str, str]:
        """What has been noted since this was last called."""
        noted, self._meanings = self._meanings, {}
        return noted
