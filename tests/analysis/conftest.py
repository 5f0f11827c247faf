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


@pytest.fixture
def semeval(write):
    """A folder with a text whose second word has these implicit roles, all linked to the first."""

    def save(name, text, roleset, labels):
        candidate = '<candidate sentence="0" start="0" end="0"/>'
        roles = "".join(
            f'<implicit role="{label}|{roleset}" sentence="0" predstart="1" predend="1" pos="v" '
            f'recoverable="true">{candidate}</implicit>'
            for label in labels
        )
        write(f"{name}/text.txt", text)
        return write(f"{name}/text.xml", f"<ISRLSPANS>{roles}</ISRLSPANS>").parent

    return save
