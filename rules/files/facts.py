"""The keys that describe a position: read from set-ups and `expect`, and printed by `show`."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from rules.engine.actions import Forces
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.purchase import purse_cash
from rules.engine.records import recorded
from rules.engine.ruleset import RuleSet
from rules.engine.state import Unit
from rules.files.document import Mistake, Node
from rules.files.names import NEUTRAL, Names, Vocabulary
from rules.files.reading import Reader, items, number, word

MAX_COUNT = 1_000  # of one power's units of one kind in one space
MAX_CASH = 100_000
MAX_ROUND = 10_000

Facts = dict[str, Any]

KEYS = {
    "round": (),
    "turn": (),
    "phase": (),
    "owners": ("owner",),
    "money": ("cash", "IPCs"),
    "purses": ("purse", "treasuries"),
    "records": ("record",),
    "technologies": ("technology", "tech", "techs"),
    "units": (),
    "damage": ("damaged",),
    "bought": (),
    "winner": (),
}


def summary(pos: Position) -> Facts:
    """The position in full. Empty spaces are left out, and so is `damage` if there is none."""
    state, powers = pos.state, pos.board.powers
    held = (id for id, space in pos.spaces.items() if space.owner or not space.sea)
    facts: Facts = {
        "round": state.round,
        "turn": list(state.turn),
        "phase": state.phase,
        "owners": {space: state.owners.get(space, NEUTRAL) for space in held},
        "money": {power: pos.cash(power) for power in powers},
        "technologies": {power: list(state.technologies.get(power, ())) for power in powers},
        "units": {
            space: forces_of(pos, pos.units(space)) for space in pos.spaces if pos.units(space)
        },
        "winner": state.victory.side if state.victory else None,
    }
    if purses := purse_cash(pos):
        facts["purses"] = purses
    if records := recorded(pos):
        facts["records"] = records
    for space in pos.spaces:
        if damaged := tuple(unit for unit in pos.units(space) if unit.damage):
            facts.setdefault("damage", {})[space] = forces_of(pos, damaged)
    return defaultdict(dict, facts)  # what is left out reads as empty


def forces_of(pos: Position, units: tuple[Unit, ...]) -> Forces:
    present = [(unit.owner, unit.kind) for unit in units]
    forces = {
        power: {kind: n for kind in pos.rules.kinds if (n := present.count((power, kind)))}
        for power in pos.board.powers
    }
    return {power: kinds for power, kinds in forces.items() if kinds}


class FactReader:
    def __init__(self, reader: Reader, rules: RuleSet, names: Vocabulary) -> None:
        self.reader = reader
        self.rules = rules
        self.names = names
        self.nodes: dict[tuple[str, ...], Node] = {}  # where each fact was last given

    def read(self, fields: dict[str, Node]) -> Facts:
        table, names = self.reader.table, self.names
        readers: dict[str, Callable[[Node], Any]] = {
            "round": lambda node: number(node, "The round", 1, MAX_ROUND),
            "turn": lambda node: [names.powers.find(power) for power in items(node)],
            "phase": names.phases.find,
            "owners": lambda node: table(node, names.spaces, self._owner),
            "money": lambda node: table(node, names.powers, self._cash),
            "purses": self._purses,
            "records": self._records,
            "technologies": lambda node: table(node, names.powers, self._technologies),
            "units": lambda node: table(node, names.spaces, partial(self._forces, "units")),
            "damage": lambda node: table(node, names.spaces, partial(self._forces, "damage")),
            "bought": lambda node: table(node, names.powers, self._bought),
            "winner": self._winner,
        }
        facts = {}
        for key, node in fields.items():
            if key in readers:
                with self.reader.noting():
                    facts[key] = readers[key](node)
                    self.nodes[key,] = node
        return facts

    def counts(self, node: Node, *path: str) -> dict[str, int]:
        """Units by kind, in the rules' order, without those of which there are none."""

        def count(kind: str, value: Node) -> int:
            self.nodes[*path, kind] = value
            return number(value, f"The count of {kind}", 0, MAX_COUNT)

        found = self.reader.table(node, self.names.units, count)
        return {kind: found[kind] for kind in self.rules.kinds if found.get(kind)}

    def _owner(self, space: str, node: Node) -> str:
        place = self.rules.board.spaces[space]
        if place.sea and not place.owner:
            convoys = any(zone.sea and zone.owner for zone in self.rules.board.spaces.values())
            only = "land and convoys have" if convoys else "land has"
            raise Mistake(node, f"{place.name} is a sea zone, and only {only} an owner.")
        if (owner := self.names.owners.find(node)) == NEUTRAL and place.sea:
            raise Mistake(node, f"{place.name} has a convoy, which some power always controls.")
        return owner

    def _cash(self, power: str, node: Node) -> int:
        least = -MAX_CASH if self.rules.answering[Rule.may_owe] else 0
        return number(node, f"The money of {power}", least, MAX_CASH)

    def _purses(self, node: Node) -> dict[str, int]:
        if not self.rules.purse_owners:
            raise Mistake(node, "No power has more than one treasury in this game.")
        names = Names("purse", list(self.rules.purse_owners))
        return self.reader.table(
            node, names, lambda id, n: number(n, f"The cash of {id}", 0, MAX_CASH)
        )

    def _records(self, node: Node) -> dict[str, int | str]:
        if not (records := self.rules.records):
            raise Mistake(node, "No rule of this game keeps a record that a set-up may state.")

        def value(id: str, written: Node) -> int | str:
            record = records[id]
            if record.words:
                return Names("choice", record.words).find(written)
            return number(written, record.name, record.least, record.most)

        # A record of a territory goes by the territory's names too.
        names = Names("record", {id: self.names.spaces.ids.get(id, ()) for id in records})
        return self.reader.table(node, names, value)

    def _technologies(self, _: str, node: Node) -> list[str]:
        known = []
        for item in items(node):
            with self.reader.noting():
                known.append(self.names.technologies.find(item))
        return list(dict.fromkeys(known))

    def _forces(self, key: str, space: str, node: Node) -> Forces:
        self.nodes[key, space] = node
        if isinstance(node.value, tuple) and node.value and self.names.units.get(node.value[0][0]):
            raise Mistake(node, "Say whose units these are, as in {germany: {infantry: 2}}.")
        forces = self.reader.table(
            node, self.names.powers, lambda power, kinds: self.counts(kinds, key, space, power)
        )
        return {power: kinds for power, kinds in forces.items() if kinds}

    def _bought(self, power: str, node: Node) -> dict[str, int]:
        self.nodes["bought", power] = node
        return self.counts(node)

    def _winner(self, node: Node) -> str | None:
        nobody = node.value is None or word(node) in ("none", "nobody")
        return None if nobody else self.names.sides.find(node)
