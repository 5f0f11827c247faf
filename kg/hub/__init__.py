"""The public Python API, and the only door into `kg` for the command line, HTTP and the pages.

`methods/` has the methods of `Hub`. The other modules of this package hold what only the server,
the pages or one command need.
"""

from ..lookup.graph import Graph
from ..lookup.restrictions import refuse_restricted
from .methods.changing import ChangeMethods
from .methods.exchanging import ExchangeMethods
from .methods.looking_up import LookUpMethods
from .methods.querying import QueryMethods
from .methods.validating import ValidationMethods


class Hub(LookUpMethods, QueryMethods, ValidationMethods, ExchangeMethods, ChangeMethods):
    """A built graph. It can be shared between threads, and follows rebuilds of its folder.

    `path` defaults to SEMROLES_HUB, then to the user's data folder. With `endpoint`, the graph is
    that of a SPARQL store to which a hub was pushed.
    """

    def shareable(self) -> "Hub":
        """This hub, refusing every question for as long as it holds a restricted source."""
        return _ShareableHub(self.path, endpoint=self.endpoint)


class _ShareableHub(Hub):
    """A hub that checks for restricted sources whenever its `graph` is asked for.

    Every answer starts from there, so no rebuild can slip between a check and an answer.
    """

    @property
    def graph(self) -> Graph:
        graph = super().graph
        refuse_restricted(graph.sources.values(), "serve this hub beyond this machine")
        return graph
