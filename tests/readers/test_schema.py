import unicodedata

import pytest

from semroles.kg.readers import xml
from semroles.kg.readers.schema import value


@pytest.mark.parametrize("word", ["daño", "주다"])
def test_a_value_is_composed_even_if_its_parts_are_all_letters(word):
    element = xml.parse("a.xml", f'<a b="{unicodedata.normalize("NFD", word)}"/>'.encode())
    assert value(element, "b") == word
