"""The forgiving reader for what a rule changes: units, technologies, land and victory."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar
from unicodedata import normalize

from msgspec.structs import replace

from rules.engine.ruleset import RuleSet
from rules.files.document import Mistake, Node
from rules.files.names import Names, Vocabulary, shown
from rules.files.reading import Reader, items, number, text, yes_or_no
from rules.optional.written.data import Bonus, Figure, Goal, OptionData, StraitData, VictoryData

MAX_INCOME = 9_999  # that a goal may ask for
MAX_ENTRIES = 100  # in any list or table
MAX_PROSE = 2_000
MAX_NAME = 40

Value = TypeVar("Value")
Read = Callable[[Node], Any]

_SPELLINGS = {
    "kind-of": ("a kind of", "like"),
    "cost": ("price", "costs"),
    "attack": ("attacks",),
    "defense": ("defence", "defend", "defends"),
    "move": ("moves", "movement"),
    "only": ("only for",),
    "per-turn": ("a turn", "limit"),
    "hold": ("holds", "holding", "territories"),
    "income": ("production",),
    "goals": ("goal", "conditions"),
    "last-round": ("round limit", "rounds"),
    "title": ("name",),
    "credit": ("author",),
    "units": ("unit",),
    "technologies": ("technology", "techs"),
    "straits": ("strait",),
}
_MOMENTS = Names("moment", {"turn-end": ("turn",), "round-end": ("round",)})
_EFFECTS = Names("effect", {"closed": ("close",), "stop": ("stops",)})


def key_names(keys: Mapping[str, object] | tuple[str, ...]) -> Names:
    return Names("key", {key: _SPELLINGS.get(key, ()) for key in keys})


def slug(written: str, joiner: str) -> str:
    return joiner.join(re.findall(r"[^\W_]+", normalize("NFKC", written).casefold()))


def name(node: Node) -> str:
    if not any(map(str.isalnum, found := text(node, "A name"))) or len(found) > MAX_NAME:
        raise Mistake(node, f"A name needs a letter, and may have {MAX_NAME} characters at most.")
    return found


def prose(node: Node) -> str:
    if not isinstance(node.value, str) or len(node.value) > MAX_PROSE:
        raise Mistake(node, f"Expected text of up to {MAX_PROSE:,} characters, not {shown(node)}.")
    return " ".join(node.value.split())


def few(node: Node) -> Node:
    if isinstance(node.value, list | tuple) and len(node.value) > MAX_ENTRIES:
        raise Mistake(node, f"A rule may list at most {MAX_ENTRIES} of these.")
    return node


class FieldReader:
    def __init__(self, reader: Reader, rules: RuleSet) -> None:
        self.reader, self.rules = reader, rules
        self.names = Vocabulary(rules)
        self.options: dict[str, OptionData] = {}

    def fields(self, node: Node, readers: Mapping[str, Read], *needed: str) -> dict[str, Any]:
        """A mapping's values by field name. One that is wrong is noted and left out."""
        before = len(self.reader.mistakes)
        given = {
            k: v for k, v in self.reader.entries(node, key_names(readers)) if v.value is not None
        }
        found = {}
        for key, value in given.items():
            with self.reader.noting():
                found[key.replace("-", "_")] = readers[key](value)
        for key in needed:
            if key not in given and len(self.reader.mistakes) == before:
                raise Mistake(node, f"This needs `{key}` as well.")
        if not found.keys() >= set(needed):
            self.reader.finish()
        return found

    def table(self, names: Names, read: Callable[[Node], Value], node: Node) -> dict[str, Value]:
        return self.reader.table(few(node), names, lambda _, value: read(value))

    def each(self, read: Callable[[Node], Value], node: Node) -> tuple[Value, ...]:
        found = []
        for item in items(few(node)):
            with self.reader.noting():
                found.append(read(item))
        return tuple(found)

    def ids(self, find: Callable[[Node], str], node: Node) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.each(find, node)))

    def figure(self, what: str, least: int, most: int) -> Callable[[Node], Figure]:
        """A number, or an option, whose range is cut down to what makes sense here."""

        def read(node: Node) -> Figure:
            options = Names("option", list(self.options))
            if not (self.options and isinstance(node.value, str) and node.value[:1].isalpha()):
                return number(node, what, least, most)
            option = self.options[id := options.find(node)]
            if not least <= option.default <= most:
                limits = f"from {least} to {most}, and the option {id} starts at {option.default}"
                raise Mistake(node, f"{what} must be {limits}.")
            self.options[id] = replace(
                option, min=max(option.min, least), max=min(option.max, most)
            )
            return id

        return read

    def territory(self, node: Node) -> str:
        if (space := self.rules.board.spaces[id := self.names.spaces.find(node)]).sea:
            raise Mistake(node, f"{space.name} is a sea zone, and this needs a territory.")
        return id

    def territory_values(self, node: Node) -> dict[str, Figure]:
        def value(space: str, written: Node) -> Figure:
            self.territory(written._replace(value=space))
            return self.figure("A territory's value", 0, 99)(written)

        return self.reader.table(few(node), self.names.spaces, value)

    def strait(self, node: Node) -> StraitData:
        readers: dict[str, Read] = {
            "name": name,
            "zone": self.names.spaces.find,
            "shores": partial(self.ids, self.territory),
            "effect": _EFFECTS.find,
        }
        before = len(self.reader.mistakes)
        strait = StraitData(**self.fields(node, readers, "zone", "shores"))
        if not (zone := self.rules.board.spaces[strait.zone]).sea:
            raise Mistake(node, f"A strait is a sea zone, and {zone.name} is land.")
        if not strait.shores and len(self.reader.mistakes) == before:
            raise Mistake(node, "A strait needs at least one shore.")
        return strait

    def _holding(self, node: Node, readers: dict[str, Read], *needed: str) -> dict[str, Any]:
        """With `hold` and `at-least`, which is read last because `hold` limits it."""
        more: dict[str, Read] = {"hold": partial(self.ids, self.territory), "at-least": lambda n: n}
        before = len(self.reader.mistakes)
        found = self.fields(node, readers | more, *needed)
        if (count := found.pop("at_least", None)) and len(self.reader.mistakes) == before:
            if not found.get("hold"):
                raise Mistake(count, "`at-least` counts the territories of `hold`: name some.")
            found["at_least"] = self.figure("`at-least`", 1, len(found["hold"]))(count)
        return found

    def bonus(self, node: Node) -> Bonus:
        readers: dict[str, Read] = {
            "power": self.names.powers.find,
            "ipcs": self.figure("The IPCs", -999, 999),
        }
        return Bonus(**self._holding(node, readers, "power", "ipcs"))

    def _goal(self, node: Node) -> Goal:
        readers: dict[str, Read] = {
            "side": self.names.sides.find,
            "capitals": self.figure("The capitals", 1, len(self.rules.board.powers) - 1),
            "income": self.figure("The income", 1, MAX_INCOME),
            "when": _MOMENTS.find,
        }
        before = len(self.reader.mistakes)
        goal = Goal(**self._holding(node, readers))
        if not (goal.capitals or goal.income or goal.hold) and len(self.reader.mistakes) == before:
            raise Mistake(node, "A goal needs `capitals`, `income` or `hold`.")
        return goal

    def victory(self, node: Node) -> VictoryData:
        readers: dict[str, Read] = {
            "printed": yes_or_no,
            "goals": partial(self.each, self._goal),
            "last-round": self.figure("The last round", 1, 10_000),
            "then": self.names.sides.find,
        }
        before = len(self.reader.mistakes)
        victory = VictoryData(**self.fields(node, readers))
        if victory.then and not victory.last_round and len(self.reader.mistakes) == before:
            raise Mistake(node, "`then` names the winner after `last-round`: give that too.")
        return victory
