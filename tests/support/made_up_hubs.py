"""Made-up lexicons of every family, with links and readings, drawn from a seed.

Links mostly join near neighbours, as real ones do, so that a change reaches only part of the hub.
"""

from random import Random

from semroles.kg.linking.synsets import KeyTable
from semroles.kg.model import ids
from semroles.kg.model.families import FAMILIES
from semroles.kg.model.lexicons import Lexicons, for_files
from semroles.kg.model.readings import Reading, entry_mark
from support.tiny_lexicons import predicate, says

OWN = ("propbank", "pt"), ("propbank", "fi"), ("verbnet", "fr"), ("framenet", "de")
LEXICONS = Lexicons(for_files(FAMILIES[family], language) for family, language in OWN)
RI = ["ri:Agent", "ri:Theme", "ri:Goal"]
_ARGUMENTS = ["ARG0=giver ARG1=thing_given ARG2=goal", "ARG0=theme ARG1=agent"]


class World:
    def __init__(self, seed, size=14):
        self.random, self.size = Random(seed), size
        self.predicates, self.statements, self.readings = {}, [], []
        self.tables = [
            KeyTable("keys", "keys", {f"sense:{n}": (f"ili:i{n}", 1) for n in range(99)})
        ]
        self._places = {}
        for id in RI:
            self.predicates[id] = predicate(id)
        for place in range(size):
            self._define(place)
        for place in range(size):
            self._link_english(place)
            self._link_others(place)
        for role, target in ("vn:role.Agent", RI[0]), ("vn:role.Theme", RI[1]):
            self._say(role, target, source="crosswalk", status="model-labelled")
        self._say("ancora:role.ben", RI[2], source="crosswalk", status="model-labelled")

    def near(self, place, kind):
        """A predicate whose id starts thus, mostly from this place or the next."""
        step = self.random.choice([0, 0, 0, 0, 0, 0, 1, -1, 5])
        near = self._places[(place + step) % self.size]
        return self.random.choice([id for id in near if id.startswith(kind)])

    def role(self, id):
        """One of a predicate's roles; the predicate, if it has none."""
        roles = self.predicates[id].roles
        return ids.child(id, self.random.choice(roles).name) if roles else id

    def pair(self):
        """Any two predicates or roles that a user might link."""
        kinds = ["pb:", "pb:", "vn:", "vn:", "fn:", "fn:", "ancora:verb", "ancora:noun"]
        kinds += ["pb-pt", "pb-fi", "vn-fr", "fn-de", "nb:", "wn:"]
        place = self.random.randrange(self.size)
        a, b = (self.near(place, kind) for kind in self.random.sample(kinds, 2))
        draw = self.random.random()
        if draw < 0.1:
            return self.role(a), self.random.choice(RI)
        return (self.role(a), self.role(b)) if draw < 0.4 else (a, b)

    def _define(self, n):
        own, verbs = [], f"a{n} b{n} c{n}"
        for verb in verbs.split():
            own.append(predicate(f"pb:{verb}.01", verb, self.random.choice(_ARGUMENTS)))
        for prefix in "nb", "pb-pt", "pb-fi":
            own.append(predicate(f"{prefix}:x{n}.01", f"a{n}", "ARG0 ARG1 ARG2"))
        top = f"vn:class{n}-{n + 1}"
        own.append(predicate(top, f"a{n} b{n} a{n + 1}", "Agent Theme Goal"))
        own.append(predicate(f"{top}-1", f"c{n} b{n - 1}", "Agent Theme Goal", parent=top))
        own.append(predicate(top.replace("vn", "vn-fr"), "donner", "Agent Theme"))
        for id in f"fn:A{n}", f"fn:B{n}", f"fn-de:A{n}":
            own.append(predicate(id, verbs, "Agent Theme Goal Time"))
        for word in f"verb.v{n}", f"verb.w{n}", f"noun.n{n}":
            sense, kind = f"ancora:{word}.1", "AnCoraNounSense" if "noun" in word else ""
            own.append(predicate(sense, word, kind=kind))
            for frame, roles in ("default", "arg0 arg1 arg2 argM-tmp"), ("passive", "arg1 arg2"):
                one = predicate(f"{sense}.{frame}", word, roles, parent=sense)
                one.roles[-2] = one.roles[-2]._replace(thematic_role="ancora:role.ben")
                own.append(one)
        own += [predicate(f"wn:s{n}", "dare"), predicate(f"gn:l{n}", "geben")]
        self._places[n] = [one.id for one in own]
        self.predicates |= {one.id: one for one in own}

    def _link_english(self, n):
        for roleset in [id for id in self._places[n] if id.startswith("pb:")]:
            for kind in "vn:", "vn:", "fn:":
                if self.random.random() < 0.6:
                    self._say_with_roles(roleset, self.near(n, kind))
            for kind in "vn:", "fn:":
                if self.random.random() < 0.6:
                    self._read(roleset, n, kind)
        for verb in f"a{n}", f"b{n}", f"c{n}":
            self._say(self.near(n, "vn:"), self.near(n, "fn:"), verb=verb, source="semlink")
        for subject in self.near(n, "vn:"), f"vn:class{n}-{n + 2}":  # the second was renumbered
            frame = self.near(n, "fn:")
            for role in "Agent", "Theme":
                self._say(f"{subject}:{role}", self.role(frame), "3.2", source="semlink")
        if self.random.random() < 0.3:
            self._read(self.near(n, "vn:"), n, "fn:")

    def _link_others(self, n):
        for id in self._places[n]:
            is_frame = id.startswith("ancora:") and self.predicates[id].parent
            if id.startswith(("nb:", "pb-")) or (is_frame and "verb" in id):
                self._say_with_roles(id, self.near(n, "pb:"), roles=self.random.randrange(2))
            if is_frame and self.random.random() < 0.3:
                self._read(id, n, "pb:")
            if id.startswith(("nb:", "pb-")) and self.random.random() < 0.3:
                self._say_with_roles(id, self.near(n, "vn:"))
        self._say(f"ancora:noun.n{n}.1", f"ancora:verb.v{n}.1", says="origin")
        synonym = {"says": "synset", "details": {"relation": "synonym"}}
        for id in f"wn:s{n}", f"gn:l{n}", self.near(n, "vn:"), f"ancora:noun.n{n}.1":
            if self.random.random() < 0.6:
                self._say(id, f"sense:{n}", verb=f"a{n}" * id.startswith("vn"), **synonym)

    def _say_with_roles(self, a, b, roles=2):
        release = self.random.choice(["", "3.2"]) if b.startswith("vn:") else ""
        self._say(a, b, release)
        for _ in range(roles):
            self._say(self.role(a), self.role(b), release)

    def _say(self, *arguments, **options):
        self.statements.append(says(*arguments, **options)._replace(line=len(self.statements)))

    def _read(self, subject, place, kind):
        mark = entry_mark((role.name, role.description) for role in self.predicates[subject].roles)
        use = str(self.random.randrange(9))
        targets = dict.fromkeys(self.near(place, kind) for _ in range(2))
        decisions = self.random.choice([("1", "2"), ("1", "no"), ("1",), ("none",)])
        for target, decision in zip(targets, decisions, strict=False):
            roles = f"{ids.name(self.role(subject))}={ids.name(self.role(target))}"
            when = self.random.choice(["", "", "ARG0", "!ARG0"]) * subject.startswith("pb:")
            self.readings.append(Reading(subject, target, decision, when, roles, "", "", mark, use))
