"""A crawler of the workbench that looks for dead links, empty pages and lists cut without a word.

What a list should hold is asked of the hub, mostly in SPARQL, and never taken from the page.
"""

import re
from collections import Counter, deque
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from lxml import html

from semroles.kg.model import ids
from semroles.kg.model.ids import Ref
from semroles.kg.queries import prologue, term

_ALL = 10**6
_NOT_CONTENT = "header | nav | form | h2 | .//*[contains(@class, 'chips')]"
_LISTED = "//main//ul[@class='examples']/li[p]"
_ROWS = "//main//table/tbody/tr"
_SHOWN_ANOTHER_WAY = "sr:mapsTo, sr:bestMatch, sr:role, sr:inheritedFrom"
_NAMING_IDS = ("id", "source", "target")


class Fault(NamedTuple):
    kind: str
    address: str
    detail: str


class Crawler:
    """Reads pages through an HTTP client that waits for those in preparation.

    Of each kind of link it fetches the first `each`. Past those, it fetches one only if the graph
    lacks an id or a mapping that it names, since only such a link is likely to be dead.
    """

    def __init__(self, client, hub, each):
        self.client, self.hub, self.each = client, hub, each
        self.faults = []
        self.fetched = Counter()
        """Pages, by view."""
        self.looked_up = 0
        self._kinds = Counter()
        self._seen = set()
        self._anchors = {}

    def crawl(self, starts, depth):
        """Read these pages, and follow links from them for so many steps."""
        pending = deque((address, "", depth) for address in starts)
        self._seen.update(starts)
        while pending:
            address, referrer, steps = pending.popleft()
            page = self._read(address, referrer)
            if page is None or not steps:
                continue
            for link in page.xpath("//a/@href[starts-with(., '/') or starts-with(., '#')]"):
                link = address.partition("#")[0] + link if link[0] == "#" else str(link)
                if link not in self._seen and self._is_worth_fetching(link):
                    pending.append((link, address, steps - 1))
                self._seen.add(link)
        return self.faults

    def _is_worth_fetching(self, link):
        view, given = _parts(link)
        if link.partition("#")[0] in self._anchors:
            return True
        named = [given[name] for name in _NAMING_IDS if ":" in given.get(name, "")]
        if view == "/path":
            named.append(ids.mapping(given["source"], given["target"]))
        defined = len(self.hub.graph.describe(named)) == len(set(named))
        shapes = [(ids.prefix(id), ids.is_role(id)) for id in named[:1]]
        kind = view, "#" in link, *shapes, *sorted(given.keys() - {"all"})
        if "format" in given:
            kind = view, given["format"]
        if defined and self._kinds[kind] >= self.each:
            self.looked_up += bool(named)
            return False
        self._kinds[kind] += 1
        return True

    def _read(self, link, referrer):
        """Check a page, and return it unless it is no HTML or was read before."""
        address, _, anchor = link.partition("#")
        page = None
        if address not in self._anchors:
            response = self.client.get(address)
            self.fetched[urlsplit(address).path] += 1
            if response.status_code != 200:
                return self._report("dead link", link, f"{response.status_code}, on {referrer}")
            if not response.headers["Content-Type"].startswith("text/html"):
                return None
            page = html.fromstring(response.text)
            self._anchors[address] = set(map(str, page.xpath("//@id")))
            self._check(address, page)
        if anchor and dict(parse_qsl(f"a={anchor}"))["a"] not in self._anchors[address]:
            self._report("dead link", link, f"no such place, on {referrer}")
        return page

    def _report(self, kind, address, detail):
        self.faults.append(Fault(kind, address, detail))

    def _check(self, address, page):
        view, given = _parts(address)
        if not _content(page):
            self._report("empty page", address, "nothing stands below its heading")
        if view == "/show" and page.xpath("//*[contains(@class, 'document')]"):
            view = "/document"
        check = getattr(self, f"_lists_of_{view.strip('/')}", None)
        for detail in check(page, given) if check else ():
            self._report("cut list", address, detail)

    def _select(self, pattern, id=""):
        """Each ?x of a graph pattern, in which ID stands for the id."""
        query = f"SELECT DISTINCT ?x {{ {pattern} }}"
        query = prologue(query) + query.replace("ID", term(Ref(id)))
        return {x for (x,) in self.hub.graph.store.select(query)}

    def _lists_of_show(self, page, given):
        # The address may name it loosely, as vn:13.1 does vn:give-13.1.
        (id,) = map(str, page.xpath("//header/p[@class='origin']/code/text()") or [given["id"]])
        linked = _linked(page)
        pointing = self._select(f"?x ?p ID FILTER (?p NOT IN ({_SHOWN_ANOTHER_WAY}))", id)
        wanted = {x for x in pointing if self.hub.graph.lexicons.of(x)}
        wanted = {x for x in wanted if ids.owner(x) != ids.owner(id)}
        wanted |= self._select("ID pmo:semRole ?x", id)
        counterparts = self._select("ID sr:mapsTo ?x", id)
        paged = {given["to"] for view, given in _links(page) if view == "/map"}
        wanted |= {x for x in counterparts if ids.prefix(x) not in paged}
        if lacking := wanted - linked:
            yield f"it lacks {len(lacking)} ids, such as {min(lacking)}"
        words = self._select("?entry ontolex:evokes ID ; rdfs:label ?x", id)
        if lacking := words - set(page.xpath("//p[@class='words']/a/text()")):
            yield f"it lacks {len(lacking)} words"
        frames = self._select("ID sr:parent*/sr:syntacticFrame ?x", id)
        if len(frames) != len(page.xpath("//section[h2='Syntactic frames']/ul/li")):
            yield f"it does not have {len(frames)} syntactic frames"
        if self._select("?x sr:sense ID", id) and not page.xpath("//a[contains(., 'occurrence')]"):
            yield "it does not lead to all its sentences"

    def _lists_of_statements(self, page, given):
        own = "{ ?x PROPERTY ID } UNION { ID pmo:semRole ?role . ?x PROPERTY ?role }"
        if self._select("?x sr:parent ID ; sr:diathesis ?diathesis", given["id"]):
            own += " UNION { ?frame sr:parent ID . ?x PROPERTY ?frame }"
            own += " UNION { ?frame sr:parent ID ; pmo:semRole ?role . ?x PROPERTY ?role }"
        starting = self._select(own.replace("PROPERTY", "sr:from"), given["id"])
        ending = self._select(own.replace("PROPERTY", "sr:to"), given["id"])
        rows = "//table[contains(@class, 'statements')][{}::h2[@id='incoming']]/tbody/tr"
        if "offset" not in given and len(page.xpath(rows.format("following"))) != len(starting):
            yield f"it does not have the {len(starting)} links that start here"
        yield from _paged(page, given, rows.format("preceding"), len(ending))

    def _lists_of_search(self, page, given):
        language, offset = given.get("language", ""), int(given.get("offset", 0))
        hits = self.hub.search(given["q"], language=language, limit=_ALL)["results"]
        if offset + len(page.xpath(_ROWS)) < len(hits) and not page.xpath("//a[@rel='next']"):
            yield f"it does not lead to all {len(hits)} results"
        offered = {given.get("language") for view, given in _links(page) if view == "/search"}
        languages = {hit["language"].lower() for hit in hits}
        if len(languages) > 1 and not languages <= offered:
            yield "it does not offer every language"
        if not offset and not language:
            start = term(ids.fold(given["q"]))
            named = self._select(f"?x a pmofn:Frame ; sr:key ?key FILTER STRSTARTS(?key, {start})")
            if lacking := named - _linked(page):
                yield f"it lacks {len(lacking)} frames"

    def _lists_of_examples(self, page, given):
        options = {name: name in given for name in ("follow", "implicit", "expressed")}
        answer = self.hub.examples(
            given["id"], language=given.get("language", ""), limit=0, **options
        )
        return _paged(page, given, _LISTED, answer["total"])

    def _lists_of_document(self, page, given):
        total = len(self._select("?x sr:document ID", ids.owner(given["id"])))
        first = page.xpath("//div[@class='row']/@id")[:1]
        offset = {"offset": int(first[0][1:]) - 1} if first else {}
        return _paged(page, offset, "//div[@class='row']", total)

    def _lists_of_documents(self, page, given):
        source = f"; sr:source src:{given['source']}" if "source" in given else ""
        return _paged(page, given, _ROWS, len(self._select(f"?x a sr:Document {source}")))

    def _lists_of_map(self, page, given):
        mappings = self.hub.map(given["id"], given["to"], all="all" in given)["mappings"]
        return _paged(page, given, _ROWS, len(mappings))

    def _lists_of_findings(self, page, given):
        chosen = {name: given.get(name, "") for name in ("rule", "source", "severity")}
        return _paged(page, given, _LISTED, self.hub.findings(**chosen, limit=0)["total"])

    def _lists_of_stats(self, page, given):
        if "name" in given:
            rows = self.hub.stats(given["name"], documents=given.get("documents", ""))["rows"]
            yield from _paged(page, given, _ROWS, len(rows))
            if 0 < len(page.xpath("//figure/svg")) < len(rows) and "The first" not in _text(page):
                yield "the chart does not say that it has only some rows"


def _paged(page, given, items, total):
    """A list that is not whole must give its total, and lead on unless this is its end."""
    shown, offset = len(page.xpath(items)), int(given.get("offset", 0))
    if shown != total and not re.search(rf"of {total:,}(?![\d,])", _text(page)):
        yield f"it has {shown} of {total:,} and does not say so"
    elif offset + shown < total and not page.xpath("//a[@rel='next']"):
        yield f"it has {shown} of {total:,} and does not lead to the rest"


def _content(page):
    """The text of a page without its headings and controls."""
    (main,) = page.xpath("//main") or [page]
    main = html.fromstring(html.tostring(main))
    for element in main.xpath(_NOT_CONTENT):
        if not element.xpath(".//textarea"):
            element.drop_tree()
    return _text(main)


def _text(element):
    return " ".join(element.text_content().split())


def _parts(address):
    """The view and the parameters of an address."""
    parts = urlsplit(address)
    return parts.path, dict(parse_qsl(parts.query))


def _links(page):
    return map(_parts, page.xpath("//main//a/@href"))


def _linked(page):
    return {given["id"] for view, given in _links(page) if view == "/show"}
