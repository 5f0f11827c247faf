"""Write one of each thing that this release stores, for `test_stored_formats.py`.

Run it once for each release, and never again for a release that is out:

    python tests/stored/write_release.py
"""

import json
import shutil
import tarfile
import tempfile
from contextlib import chdir, closing
from importlib.metadata import version
from pathlib import Path

import semroles.kg
from semroles import Hub
from semroles.kg.annotation.answers import Filling, Plan
from semroles.kg.annotation.database import Database
from semroles.kg.annotation.project import Project
from semroles.kg.hub import annotation
from semroles.kg.learn import nominals
from semroles.kg.learn.implicit import commands as implicit
from semroles.kg.learn.implicit.corpora import LinkerCorpus
from semroles.kg.store import layout

SAMPLE = Path(semroles.kg.__file__).parent / "sample"
SOURCES = {
    "frames": ["propbank/give.xml", "propbank/pay.xml"],
    "classes": ["verbnet/give-13.1.xml", "verbnet/pay-68.xml"],
    "berkeley": ["framenet/frame/Giving.xml", "framenet/frame/Commerce_pay.xml"],
    "spanish": ["ancora/verbs/pagar.lex.xml", "ancora/nouns/pago.lex.xml", "ancora/*.xml"],
    "keys": ["wordnet-keys/*"],
    "texts": ["corpus-es/granizo.tbf.xml", "corpus-conll/*"],
}
TYPED = {
    "quadros/pagar.xml": """<frameset><predicate lemma="pagar">
<roleset id="pagar.01" name="dar dinheiro" framnet="pay.01">
<roles><role n="0" descr="quem paga"/><role n="2" descr="quem recebe"/></roles>
</roleset></predicate></frameset>
""",
    "fixes.csv": """subject_id,predicate_modifier,object_id
pb:pay.01:ARG3,Not,fn:Commerce_pay:Goods
""",
    "paid.txt": "Ann paid the baker. He gave her a loaf.\n",
}


def write_sources():
    for folder, patterns in SOURCES.items():
        Path(folder).mkdir()
        for pattern in patterns:
            for file in SAMPLE.glob(pattern):
                shutil.copy(file, folder)
    for name, text in TYPED.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, "utf-8")


def write_hub():
    sources = [*SOURCES, "quadros"]
    hub = Hub.build(sources, "hub", corrections="fixes.csv", languages={"quadros": "pt"})
    hub.correct("pb:give.01", "fn:Giving", deny=True, author="A", comment="By mistake.")
    hub.undo(1, author="B")
    hub.correct("pb:give.01", "fn:Commerce_pay", author="A", comment="=más, o menos")
    hub.correct("pb:pay.01", "vn:give-13.1", prefer=True, author="A")
    hub.correct("pb:give.01:ARG0", "fn:Giving:Donor", confirm=True, author="B")
    hub.correct("pb:pay.01:ARG1", "fn:Commerce_pay:Money", deny=True, author="B")
    hub.write_sources("sources.json")
    hub.editor.export_decisions("decisions.sssom.tsv")
    hub.export("mappings.sssom.tsv")
    hub.validate(baseline="hub-baseline.json", update_baseline=True)
    hub.validate(["texts"], baseline="files-baseline.json", update_baseline=True)
    return hub


def decide(project, person, item, **changes):
    view = project.view(person, item)
    answer = view["answer"].model_copy(update={"done": True, **changes})
    project.save(person, item, view["revision"], answer)


def write_roles_project(hub):
    """Both agree on item 1. On item 2 they differ, and the adjudicator has ruled."""
    plan = Plan("roles", ("A", "B"), scheme="pb", language="en", title="Paid", licence="CC0-1.0")
    annotation.create(hub, Path("roles"), "paid.txt", plan)
    with closing(Database(Path("roles"))) as database:
        project = Project(database, hub.graph)
        payer = Filling(label="ARG0", spans=((0, 3),))
        for person, label in ("A", "ARG0"), ("B", "ARG2"), ("adjudicator", "ARG0"):
            if person != "adjudicator":
                decide(project, person, 1, sense="pb:pay.01", arguments=(payer,))
            giver = Filling(label=label, spans=((0, 2),))
            decide(project, person, 2, sense="pb:give.01", arguments=(giver,), note=person)
        decide(project, "A", 1, note="Taken back.")
        project.team.undo("A")
    annotation.export(Path("roles"), Path("roles-gold"))


def write_implicit_project(hub):
    plan = Plan("implicit", ("A",), model="linker.npz")
    annotation.create(hub, Path("implicit"), "texts/granizo.tbf.xml", plan)
    with closing(Database(Path("implicit"))) as database:
        decide(Project(database, hub.graph), "A", 1, note="Visto.")
    annotation.export(Path("implicit"), Path("implicit-gold"))


def write_models(hub):
    implicit.train(Hub.sample().graph, LinkerCorpus([SAMPLE / "corpus-es"]), Path("linker.npz"))
    with Path("proposals.jsonl").open("w", encoding="utf-8") as out:
        corpus = LinkerCorpus([Path("texts/granizo.tbf.xml")])
        implicit.apply(hub.graph, Path("linker.npz"), corpus, out, top=2)
    shutil.copy(SAMPLE / "corpus-zh/library-Anno1.txt", "library.txt")
    nominals.train("library.txt", "tagger.npz")
    Path("tagged.txt").write_text(nominals.apply("tagger.npz", "library.txt"), "utf-8")


def write_answers(hub):
    """What the release itself answered, for later ones to be compared with."""
    answers = {
        "fingerprint": hub.fingerprint(),
        "decisions": hub.decisions(),
        "findings": len(hub.validate()["findings"]),
        "file findings": len(hub.validate(["texts"])["findings"]),
    }
    Path("answers.json").write_text(json.dumps(answers, indent=1), "utf-8")


def main():
    archive = Path(__file__).resolve().with_name(f"{version('semroles')}.tar.xz")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        write_sources()
        hub = write_hub()
        write_models(hub)
        write_roles_project(hub)
        write_implicit_project(hub)
        write_answers(hub)
        for build in hub.path.glob("build-*"):  # an older one stays while this process has it open
            if build.name != layout.current_name(hub.path):
                shutil.rmtree(build)
        with tarfile.open(archive, "w:xz") as packed:
            for path in sorted(Path().iterdir()):
                packed.add(path)


if __name__ == "__main__":
    main()
