"""Seeded random data and shapes, as Turtle."""

import random
import re

PREFIXES = """\
@prefix : <urn:test:> .
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix sh: <http://www.w3.org/ns/shacl#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
"""
RULES = 12


def typed(**forms):
    return [f'"{form}"^^xsd:{name}' for name, text in forms.items() for form in text.split("|")]


TEXTS = ['""', '"a"', '"b"', '"Ab"', '"7"', '"añadir"', '"给"', '"٣"', '"ß"', '"a b"', '"😀"']
TEXTS += [r'"a\n"', r'"a\nb"', r'"a\\d"', '"a"@en', '"b"@en', '"a"@es', '"Ab"@en-GB', '"7"@de']
NUMBERS = typed(integer="0|7|-3|12", decimal="0.5|7|-2.25", double="7|0.5|INF", float="7|0.5")
CANONICAL = NUMBERS + typed(
    boolean="true|false",
    date="2020-01-02|1999-12-31Z",
    dateTime="2020-01-02T03:04:05Z|2020-01-02T03:04:05",
    time="03:04:05",
    gYear="2020",
    duration="P1D",
    anyURI="urn:test:a",
    double="NaN",
    integer="99999999999999999999",
)
ILL_FORMED = [
    '"7"^^:unit',
    *typed(
        integer="seven|1.5|",
        decimal="1e3|x",
        double="x",
        boolean="yes",
        date="2020-13-45",
        dateTime="2020",
        int="x",
    ),
]
NOT_CANONICAL = typed(
    integer="07|+7|-0",
    decimal="7.0|0.50|.5",
    double="7.0|7E0|5e-1",
    float="7.0",
    boolean="1|0",
    int="7|12",
    byte="7|300",
    nonNegativeInteger="7|-3",
    dateTime="2020-01-02T03:04:05+00:00|2020-01-02T03:04:05.000Z",
    duration="PT24H",
    token="a  b",
)
LITERALS = TEXTS + CANONICAL + ILL_FORMED + NOT_CANONICAL
DATATYPES = [f"xsd:{name}" for name in ("string", "integer", "decimal", "double", "boolean", "int")]
DATATYPES += ["xsd:date", "xsd:dateTime", "xsd:byte", "xsd:float", "rdf:langString", ":unit"]
PATTERNS = ["^a", "a$", "^$", "^.$", r"^\\d+$", r"^\\w+$", r"\\s", "^[0-9]\\\\.[0-9]$", "^0", "ss"]
PATTERNS += ["^(?!a)", "a|7", "^b$", r"\\bb", "^[^a-z]", "test:[ab]", "[a-z]-[0-9]"]
KINDS = ["IRI", "Literal", "BlankNode", "BlankNodeOrIRI", "BlankNodeOrLiteral", "IRIOrLiteral"]
NODES, CLASSES = [":a", ":b", ":c", ":d", ":e"], [":A", ":B", ":C"]
PROPERTIES = [":p", ":q", ":r", ":next"]
SELECTS = [
    "$this ?value { $this P ?value }",
    "* { $this P ?value }",
    "$this { FILTER NOT EXISTS { $this P ?any } }",
    "$this { FILTER isBlank($this) }",
    "$this ?value { $this P ?value FILTER (DATATYPE(?value) = xsd:integer) }",
    "$this ?value { $this P ?value FILTER (isLiteral(?value) && STRLEN(STR(?value)) > 1) }",
    "$this ?value { $this P ?value ; Q ?other FILTER sameTerm(?value, ?other) }",
    "$this ?value { { $this P ?value } UNION { ?value Q $this } }",
    "$this ?value { $this P ?any OPTIONAL { $this Q ?value } }",
    # rdflib follows a path from every node if it is to start from "", 0 or false.
    "$this ?value { $this :next+/P ?value FILTER (!isLiteral($this)) }",
    "$this ?path ?value { $this ?path ?value FILTER isLiteral(?value) }",
    "$this { { SELECT $this (COUNT(?v) AS ?n) { $this P ?v } GROUP BY $this } FILTER (?n > 1) }",
    "$this ?glossValues { $this P ?glossValues } # not MINUS",
]


class Case:
    """One data graph, and `RULES` shapes called rule-0, rule-1 and so on."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.pick = self.chance.choice
        self.used = list(NODES)
        self.data = PREFIXES + "".join(self.triples())
        self.shapes = PREFIXES + "".join(self.rule(n) for n in range(RULES))
        self.shapes += ':names sh:declare [ sh:prefix "" ; sh:namespace "urn:test:"^^xsd:anyURI ], '
        self.shapes += '[ sh:prefix "xsd" ; '
        self.shapes += 'sh:namespace "http://www.w3.org/2001/XMLSchema#"^^xsd:anyURI ] .\n'

    def triples(self):
        nodes = [*NODES, "_:x"]
        for _ in range(self.chance.randrange(4)):
            yield f"{self.pick([*CLASSES, '_:class'])} rdfs:subClassOf {self.pick(CLASSES)} .\n"
        for _ in range(8):
            yield f"{self.pick(nodes)} a {self.pick([*CLASSES, '_:class'])} .\n"
            yield f"{self.pick(nodes)} :next {self.pick(nodes)} .\n"
        for property in PROPERTIES[:3]:
            kept = TEXTS + CANONICAL + ILL_FORMED + nodes
            pool = self.pick([TEXTS, NUMBERS, kept, kept, NUMBERS + NOT_CANONICAL, LITERALS])
            for value in self.chance.choices(pool, k=8):
                self.used += [value] * (value != "_:x")
                yield f"{self.pick(nodes)} {property} {value} .\n"

    def rule(self, number):
        targets = [
            f"sh:targetClass {self.pick(CLASSES)}",
            f"sh:targetSubjectsOf {self.pick(PROPERTIES)}",
            f"sh:targetObjectsOf {self.pick(PROPERTIES)}",
            f"sh:targetNode {self.pick(NODES)}, {self.term()}",
        ]
        chosen = self.chance.sample(targets, self.pick([1, 1, 2]))
        return f":rule-{number} {' ; '.join(chosen)} ; {self.shape(0)} .\n"

    def shape(self, depth, has_path=None):
        if has_path is None:
            has_path = self.chance.random() < 0.6
        constraints = self.constraints(depth, has_path)
        names = self.chance.sample(sorted(constraints), self.pick([1, 1, 2]))
        parts = [f"sh:{name} {constraints[name]()}" for name in names]
        if has_path:
            parts.append(f"sh:path {self.path()}")
        if self.chance.random() < 0.15:
            parts.append(f"sh:severity {self.pick(['sh:Warning', 'sh:Info', ':Advice'])}")
        if self.chance.random() < 0.04:
            parts.append(f"sh:deactivated {self.pick(['true', 'false'])}")
        return " ; ".join(parts)

    def constraints(self, depth, has_path):
        """For each constraint that a shape may have, a function that makes its value."""
        pick = self.pick
        makers = {
            "class": lambda: pick(CLASSES),
            "datatype": lambda: pick(DATATYPES),
            "nodeKind": lambda: f"sh:{pick(KINDS)}",
            "pattern": lambda: (
                f'"{pick(PATTERNS)}"' + pick(["", "", ' ; sh:flags "i"', ' ; sh:flags "m"'])
            ),
            "in": lambda: f"({' '.join(self.term() for _ in range(pick([0, 2, 9])))})",
            "hasValue": self.term,
            pick(["minLength", "maxLength"]): lambda: pick("0123"),
            pick(["minInclusive", "minExclusive"]): lambda: pick(pick([NUMBERS, LITERALS])),
            pick(["maxInclusive", "maxExclusive"]): lambda: pick(pick([NUMBERS, LITERALS])),
        }
        if has_path:
            makers |= {name: lambda: pick("01112") for name in ("minCount", "maxCount")}
        if depth < 2:

            def inner(has_path=None):
                return f"[ {self.shape(depth + 1, has_path)} ]"

            makers |= {
                "not": inner,
                "node": lambda: inner(False),
                "property": lambda: inner(True),
                pick(["and", "or", "or", "xone"]): lambda: f"({inner()} {inner()})",
            }
        if not depth:
            makers["sparql"] = self.sparql
        if self.chance.random() < 0.2:
            makers[pick(["equals", "disjoint"])] = lambda: pick(PROPERTIES)
            makers["languageIn"] = lambda: '("en" "de")'
            makers["closed"] = lambda: "true"
        return makers

    def sparql(self):
        select = self.pick(SELECTS)
        select = re.sub(r"\b[PQ]\b", lambda _: self.pick(PROPERTIES), select)
        return f'[ sh:prefixes :names ; sh:select "SELECT {select}" ]'

    def path(self):
        one, other = self.pick(PROPERTIES), self.pick(PROPERTIES)
        inverse = f"[ sh:inversePath {other} ]"
        rare = [f"[ sh:zeroOrMorePath {one} ]", f"[ sh:alternativePath ({one} {other}) ]"]
        longer = [inverse, f"(:next {one})", f"({one} {inverse})", f"(:next :next {one})"]
        return self.pick([one] * 8 + longer + [self.pick(rare)])

    def term(self):
        return self.pick(self.pick([self.used, self.used, self.used, LITERALS]))
