"""A small random graph, and random queries on it that try what a planner could get wrong.

Few variables are used again and again, so that parts meet in variables which are sometimes unbound.
"""

import random

import pyoxigraph as ox

PREFIXES = {"e": "http://example.org/", "xsd": "http://www.w3.org/2001/XMLSchema#"}
NODES = [f"e:n{n}" for n in range(6)] + ["e:give\\.01\\.a"]
PROPERTIES = ["e:p", "e:q", "e:r", "a"]
LITERALS = [
    *('"a"', "'a'", '"a"@en', '"a"@EN-gb', '"""a "b" {\n} # ?a"""', '""', '"a"^^xsd:string'),
    *("1", "01", "1.0", "-2", "0", "1e0", "2.50", "true", '"01"^^xsd:integer', '"x"^^e:type'),
]
VARIABLES = ["?a", "?b", "?c", "?d", "?e", "?Z", "?_1"]


def graph(seed):
    chance = random.Random(seed)
    subjects = [*NODES, "_:x"]
    lines = [f"PREFIX {prefix}: <{iri}>" for prefix, iri in PREFIXES.items()]
    for _ in range(75):
        object = chance.choice(subjects if chance.random() < 0.8 else LITERALS)
        lines.append(f"{chance.choice(subjects)} {chance.choice(PROPERTIES)} {object} .")
    store = ox.Store()
    store.load("\n".join(lines), ox.RdfFormat.TURTLE)
    return store


class Queries:
    """Each query has one right answer: where rows are cut off, they are first put in full order."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.names = 0

    def pick(self, *choices):
        return self.chance.choice(choices)

    def sometimes(self, share):
        return self.chance.random() < share

    def variable(self):
        name = self.chance.choices(VARIABLES, [6, 6, 4, 3, 2, 1, 1])[0]
        return name.replace("?", "$") if self.sometimes(0.03) else name

    def variables(self, most):
        return self.chance.sample(VARIABLES[:5], self.chance.randint(1, most))

    def new_variable(self):
        self.names += 1
        return self.variable() if self.sometimes(0.4) else f"?v{self.names}"

    def constant(self):
        return self.pick(*NODES) if self.sometimes(0.7) else self.pick(*LITERALS)

    def path(self, depth=2):
        if not depth or self.sometimes(0.3):
            return self.pick(*PROPERTIES)
        one, other = self.path(depth - 1), self.path(depth - 1)
        if self.sometimes(0.03):
            return f"!{self.pick(*PROPERTIES)}"
        repeated = f"({one}){self.pick('*', '+', '?')}"
        return self.pick(f"{one}/{other}", f"({one}|{other})", f"^({one})", repeated)

    def verb(self):
        if self.sometimes(0.04):
            return self.variable()
        return self.path() if self.sometimes(0.15) else self.pick(*PROPERTIES)

    def object(self):
        if self.sometimes(0.06):
            return self.pick("[]", f"[ {self.properties()} ]")
        return self.variable() if self.sometimes(0.82) else self.constant()

    def properties(self):
        text = f"{self.verb()} {self.object()}"
        if self.sometimes(0.1):
            text += f" , {self.object()}"
        return f"{text} ; {self.properties()}" if self.sometimes(0.15) else text

    def triples(self):
        if self.sometimes(0.03):
            self.names += 1
            label = f"_:b{self.names}"
            return f"{self.variable()} {self.verb()} {label} . {label} {self.properties()} ."
        if self.sometimes(0.02):
            return f"[ {self.properties()} ] {self.properties()} ."
        subject = self.variable() if self.sometimes(0.88) else self.pick(*NODES)
        return f"{subject} {self.properties()} ."

    def value(self):
        x, y, constant = self.variable(), self.variable(), self.constant()
        return self.pick(
            *(x, constant, constant, f"COALESCE({x}, {y}, {constant})", f"COALESCE({x})"),
            *(f"IF(BOUND({x}), {y}, {constant})", f"isIRI({x})", f"LANG({x})", f"-{x}"),
            *(f"{x} - 1 - (2 - {y}) * -2", f"{x} +1", f"xsd:integer({x})", f"DATATYPE({x})"),
            f'CONCAT(SUBSTR(STR({constant}), 2), "-", REPLACE(STR({x}), "A", "$0", "i"))',
        )

    def condition(self, depth):
        x, y, one, other = self.variable(), self.variable(), self.constant(), self.constant()
        if depth and self.sometimes(0.35):
            return f"{self.pick('', 'NOT ', 'NOT ', '!')}EXISTS {self.group(depth - 1)}"
        if self.sometimes(0.2):
            both = f"{self.condition(depth)} {self.pick('&&', '||')} {self.condition(0)}"
            return self.pick(both, f"!({both})", f"({both})")
        return self.pick(
            *(f"BOUND({x})", f"!BOUND({x})", f"{x} != {y}", f"{x} != {one}", f"{x} = {y}"),
            *(f"{x} = {one}", f"{one} = {x}", f"{x} IN ({one}, {other}, {one})", f"{x} IN ({one})"),
            *(f"{x} = {one} || {x} = {other}", f"{x} NOT IN ({one}, {y})", f"{x} NOT IN ()"),
            *(f"isIRI({x})", f"!sameTerm({x}, {y})", f"STR({x}) <= STR({y})", self.value()),
            f'REGEX(STR({x}), "N[0-3]$", "i")',
        )

    def values(self):
        def cell():
            return "UNDEF" if self.sometimes(0.12) else self.constant()

        count = self.pick(0, 1, 2, 3, 3, 5, 5, 8)
        if self.sometimes(0.6):
            return f"VALUES {self.variable()} {{ {' '.join(cell() for _ in range(count))} }}"
        names = self.variables(2)
        rows = " ".join(f"({' '.join(cell() for _ in names)})" for _ in range(count))
        return f"VALUES ({' '.join(names)}) {{ {rows} }}"

    def element(self, depth):
        def inner():
            return self.group(depth - 1)

        makers = [
            (10, self.triples),
            (2.5, lambda: f"FILTER ({self.condition(depth)})"),
            (1, lambda: f"BIND ({self.value()} AS {self.new_variable()})"),
            (0.3, lambda: f"BIND ({self.condition(depth)} AS {self.new_variable()})"),
            (0.8, self.values),
        ]
        if depth:
            makers += [
                (4, lambda: f"OPTIONAL {inner()}"),
                (1.2, lambda: f"MINUS {inner()}"),
                (1.2, lambda: f"{inner()} UNION {inner()}"),
                (0.8, inner),
                (1.2, lambda: f"{{ {self.select(depth - 1)} }}"),
            ]
        weights, functions = zip(*makers, strict=True)
        return self.chance.choices(functions, weights)[0]()

    def group(self, depth):
        first = [self.triples()] if self.sometimes(0.8) else []
        rest = [self.element(depth) for _ in range(self.chance.randint(0, 2 + (depth > 1)))]
        return f"{{ {' '.join(first + rest)} }}"

    def aggregate(self):
        x = self.variable()
        return self.pick(
            *("COUNT(*)", "COUNT(*)", f"COUNT({x})", f"COUNT(DISTINCT {x})", f"MAX(STR({x}))"),
            *(f"SUM(IF(BOUND({x}), 2, 1))", f"SUM(IF({self.condition(1)}, 1, 0))"),
            f"STRLEN(GROUP_CONCAT(DISTINCT STR({x}) ; separator=' | '))",
            "COUNT(DISTINCT *)" if self.sometimes(0.2) else f"MIN(STR({x}))",
        )

    def select(self, depth):
        where, columns, tail = self.group(depth), self.variables(3), ""
        head = " ".join(columns)
        if self.sometimes(0.35):
            keys = head if self.sometimes(0.8) else ""
            head = f"{keys} ({self.aggregate()} AS {self.new_variable()})"
            tail = f"GROUP BY {keys}" if keys else ""
            if keys and self.sometimes(0.15):
                head, tail = f"?key {head}", f"{tail} (isIRI({self.variable()}) AS ?key)"
            if self.sometimes(0.25):
                tail += f" HAVING ({self.aggregate()} > 1)"
        elif self.sometimes(0.5):
            head = "*"
        elif self.sometimes(0.25):
            head += f" ({self.pick(self.value(), self.condition(1))} AS {self.new_variable()})"
        elif self.sometimes(0.5):
            where = f"{{ {where[1:-1]} FILTER ({' && '.join(map(_orderly, columns))}) }}"
            keys = " ".join(self.pick(name, f"DESC({name})") for name in columns)
            tail = f"ORDER BY {keys} {self.pick('', 'LIMIT 3', 'OFFSET 2', 'OFFSET 1 LIMIT 4')}"
        if self.sometimes(0.05):
            tail += f" {self.values()}"
        return f"SELECT {self.pick('', '', 'DISTINCT')} {head} WHERE {where} {tail}"

    def query(self):
        if self.sometimes(0.06):
            return f"ASK {self.group(2)}"
        if self.sometimes(0.06):
            return f"CONSTRUCT {{ ?a e:p ?b , 01 . ?c e:q ?_1 , ?_2 }} WHERE {self.group(2)}"
        if self.sometimes(0.01):
            return self.pick("CONSTRUCT WHERE { ?a e:p ?b . ?b a ?c }", "DESCRIBE ?a { ?a a ?a }")
        return self.select(self.pick(1, 2, 2, 3))


def _orderly(variable):
    """SPARQL gives numbers that are equal, and literals of different types, no order."""
    return f"COALESCE(isIRI({variable}) || DATATYPE({variable}) = xsd:string, !BOUND({variable}))"
