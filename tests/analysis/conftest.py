import pytest


@pytest.fixture
def write(tmp_path):
    def save(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    return save


@pytest.fixture
def ancora(write):
    """A document of three phrases, with these entities, and the noun pago with these attributes."""

    def save(name, noun, entities=("entity1", "entity2", "entity3")):
        phrases = "".join(
            f'<sn entity="{entity}"><grup.nom><n wd="{word}"/></grup.nom></sn>'
            for word, entity in zip(("Ana", "Luis", "ella"), entities, strict=True)
        )
        return write(
            name,
            f'<article lng="es"><sentence>{phrases}</sentence>\n<sentence><sn><grup.nom>'
            f'<n wd="pago" lem="pago" origin="deverbal" {noun}/></grup.nom></sn>'
            "</sentence></article>",
        )

    return save
