"""What `semroles annotate` needs: making, opening and exporting a project."""

from contextlib import closing
from pathlib import Path

from ..annotation import creation, publishing
from ..annotation.answers import ExportedLayer, ProjectPlan
from ..annotation.database import Database
from ..annotation.project import Project
from . import Hub

__all__ = ["Project", "create", "export", "hub_of", "open_project"]


def create(hub: Hub, folder: Path, source: str, plan: ProjectPlan) -> None:
    """Make a project from a corpus, plain text or CoNLL-U. It remembers which hub this was."""
    graph = hub.graph
    graph.local()  # raises for a remote store
    creation.create(graph, "" if graph.sample else str(hub.path.resolve()), folder, source, plan)


def hub_of(folder: Path) -> Hub:
    """Return the hub that a project was made with."""
    with closing(Database(folder)) as database:
        return Hub(database.settings.hub) if database.settings.hub else Hub.sample()


def open_project(hub: Hub, folder: Path) -> Project:
    """Open a project to work in. It keeps to the hub's present build."""
    graph = hub.graph
    graph.local()  # raises for a remote store
    return Project(Database(folder), graph)


def export(folder: Path, output: Path, layer: str = "gold") -> ExportedLayer:
    """Write the layer `gold` or `annotators` as WebAnno TSV 3. That needs no hub."""
    with closing(Database(folder)) as database:
        return publishing.export(database, output, layer)
