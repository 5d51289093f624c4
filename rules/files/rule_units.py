"""Reading a rule's units and technologies, which may name each other."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from rules.engine.units import UnitKind
from rules.files.document import Mistake, Node
from rules.files.names import Names, shown
from rules.files.reading import number, pairs, text, yes_or_no
from rules.files.rule_fields import FieldReader, Read, Value, few, key_names, name, prose, slug
from rules.optional.catalogue import game_with
from rules.optional.written.data import Figure, Improvement, TechnologyData, UnitData

MAX_NEW = 20  # units, or technologies, in one rule
MAX_COST = 999
MAX_ABOARD = 6
MAX_LOADS = 6
MOVES = {"land": (0, 4), "sea": (0, 6), "air": (1, 12)}

_DOMAINS = Names("domain", list(MOVES))
_NEW_UNIT = key_names(("kind-of", "domain"))
_NEW_TECHNOLOGY = Names("key", ["name"])


class UnitReader(FieldReader):
    def declare(self, units: Node | None, technologies: Node | None) -> None:
        """Learn the names of all that is new, before any of it is read."""
        self._kinds = dict(self.rules.kinds)
        self._written: dict[str, str] = {}  # the names of new units, as their keys have them
        new_units = self._new(units, self.names.units, _NEW_UNIT, lambda key: slug(key, "_"))
        for id, (key, marks) in new_units.items():
            self._written[id] = " ".join(key.replace("_", " ").split())
            self._kinds[id] = UnitKind(self._written[id], id, "land", 0)
            with self.reader.noting():
                self._kinds[id] = self._model(id, marks)
        new = self._new(technologies, self.names.technologies, _NEW_TECHNOLOGY, _technology_id)
        self._earlier = set(self.rules.technologies)
        named = {id: [str(marks["name"].value)] for id, (_, marks) in new.items()}
        self.names.technologies = Names("technology", {**self.names.technologies.ids, **named})
        spelt = {id: [written] for id, written in self._written.items()}
        self.names.units = Names("unit", {**self.names.units.ids, **spelt})

    def _new(
        self, table: Node | None, known: Names, marks: Names, as_id: Callable[[str], str]
    ) -> dict[str, tuple[str, dict[str, Node]]]:
        found: dict[str, tuple[str, dict[str, Node]]] = {}
        for key, entry in pairs(few(table), known.sort) if table else ():
            fields = entry.value if isinstance(entry.value, tuple) else ()
            given = {mark: v for k, v in fields if (mark := marks.get(k)) and v.value is not None}
            if not given or known.get(key):
                continue
            if len(found) == MAX_NEW:
                raise Mistake(key, f"A rule may add at most {MAX_NEW} of these.")
            written = name(key)
            found.setdefault(as_id(written), (written, given))
        return found

    def _model(self, id: str, marks: dict[str, Node]) -> UnitKind:
        """Enough of a new unit to judge what is said of it."""
        if len(marks) > 1:
            raise Mistake(marks["domain"], "The domain comes from `kind-of`: leave it out.")
        if "domain" in marks:
            return UnitKind(id, id, cast(Any, _DOMAINS.find(marks["domain"])), 0)
        base = self.names.units.find(marks["kind-of"])
        if base not in game_with((), self.rules.edition).kinds or self._kinds[base].fixture:
            reason = "A new unit is a kind of a printed unit, other than an AA gun or a factory."
            raise Mistake(marks["kind-of"], reason)
        return UnitKind(id, id, self._kinds[base].domain, 0, kind_of=base)

    def units(self, node: Node, new: bool = True) -> dict[str, UnitData]:
        hint = " A new unit needs `kind-of`, as in {kind-of: armor}." * new
        return self._entries(node, self.names.units, self._unit, hint)

    def _entries(
        self, node: Node, names: Names, read: Callable[[str, Node], Value], hint: str
    ) -> dict[str, Value]:
        known = []
        for key, value in pairs(few(node), names.sort):
            try:
                names.find(key)
                known.append((key, value))
            except Mistake as mistake:
                self.reader.note(Mistake(key, mistake.reason + hint))
        return self.reader.table(node._replace(value=tuple(known)), names, read)

    def _values(self, id: str) -> dict[str, Read]:
        kind = self._kinds[id]
        readers: dict[str, Read] = {
            "attack": self.figure("The attack", 0, 0 if kind.fixture else 6),
            "defense": self.figure("The defence", 0, 0 if kind.factory else 6),
            "move": self.figure("The move", *((0, 0) if kind.factory else MOVES[kind.domain])),
        }
        return readers | ({"loads": self._loads} if kind.domain == "sea" else {})

    def _unit(self, id: str, node: Node) -> UnitData:
        kind, cost = self._kinds[id], self.figure("The cost", 1, MAX_COST)
        if isinstance(node.value, str):
            return UnitData(cost=cost(node))
        readers: dict[str, Read] = {
            "name": partial(self._own_name, id, name),
            "plural": partial(self._own_name, id, partial(text, what="The plural")),
            "kind-of": lambda _: kind.kind_of,
            "domain": lambda _: kind.domain,
            "cost": cost,
            **self._values(id),
            {"land": "blitzes", "sea": "bombards", "air": "raids"}[kind.domain]: yes_or_no,
            "carried-as": partial(self._carried_as, kind),
            "only": partial(self.ids, self.names.powers.find),
            "per-turn": self.figure("The limit", 0, 99),
            "in-play": self.figure("The limit", 0, 999),
            "requires": self.names.technologies.find,
        }
        before = len(self.reader.mistakes)
        found = self.fields(node, readers)
        if id in self._written:
            found.setdefault("name", self._written[id])
            if "domain" in found and "cost" not in found and len(self.reader.mistakes) == before:
                raise Mistake(node, "A unit that is no kind of another needs a `cost`.")
        elif found.keys() & {"kind_of", "domain"}:
            reason = f"There is already a unit called that ({id}). To change it, leave out"
            raise Mistake(node, f"{reason} `kind-of` and `domain`; or choose another name.")
        return UnitData(**found)

    def _own_name(self, id: str, read: Callable[[Node], str], node: Node) -> str:
        """Set-ups and lists name units, so no two may answer to one name."""
        if (other := self.names.units.get(node)) not in (None, id):
            raise Mistake(node, f"{shown(node)} already means {other}. Choose another name.")
        return read(node)

    def _cargo(self, node: Node) -> str:
        kind = self._kinds[id := self.names.units.find(node)]
        if kind.domain == "sea" or kind.factory:
            raise Mistake(node, f"No ship can carry {shown(node)}.")
        if (room := kind.aboard_as(id)) != id:
            raise Mistake(node, f"Name {room} here: {shown(node)} takes its room.")
        return id

    def _carried_as(self, kind: UnitKind, node: Node) -> str:
        if self._kinds[id := self._cargo(node)].domain != kind.domain or kind.factory:
            raise Mistake(node, f"This unit can't take the room of {shown(node)}.")
        return id

    def _loads(self, node: Node) -> tuple[dict[str, Figure], ...]:
        def count(id: str, written: Node) -> Figure:
            self._cargo(written._replace(value=id))
            return self.figure("A number aboard", 1, MAX_ABOARD)(written)

        loads = self.each(lambda load: self.reader.table(load, self.names.units, count), node)
        if len(loads) > MAX_LOADS or any(len(load) > 2 for load in loads):
            raise Mistake(node, f"A ship may have {MAX_LOADS} loads, each of one or two kinds.")
        if len({self._kinds[id].domain for load in loads for id in load}) > 1:
            raise Mistake(node, "A ship carries land units or aircraft, not both.")
        return tuple(filter(None, loads))

    def technologies(self, node: Node) -> dict[str, TechnologyData]:
        hint = " A new technology needs a `name`."
        return self._entries(node, self.names.technologies, self._technology, hint)

    def _technology(self, id: str, node: Node) -> TechnologyData:
        def earlier(written: Node) -> str:
            if (needed := self.names.technologies.find(written)) not in self._earlier:
                raise Mistake(
                    written, "A technology can require only one that is written above it."
                )
            return needed

        readers: dict[str, Read] = {
            "units": lambda units: self.reader.table(few(units), self.names.units, self._gain),
            "income": self.figure("The income", 0, 999),
        }
        if id not in self.rules.technologies:
            readers |= {"name": name, "effect": prose, "requires": earlier}
            readers["roll"] = lambda roll: number(roll, "The roll", 1, 12)
        found = TechnologyData(**self.fields(node, readers))
        self._earlier.add(id)
        return found

    def _gain(self, id: str, node: Node) -> Improvement:
        more = {"dice": self.figure("The dice", 1, 6), "discount": self.figure("A discount", 0, 99)}
        return Improvement(**self.fields(node, self._values(id) | more))


def _technology_id(written: str) -> str:
    return ".".join(filter(None, (slug(part, "-") for part in written.split("."))))
