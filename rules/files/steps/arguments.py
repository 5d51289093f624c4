"""What is written after a step's verb."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rules.engine.position import Position
from rules.files.document import Mistake, Node
from rules.files.facts import FactReader
from rules.files.names import Names, shown
from rules.files.reading import items, truth
from rules.files.steps.run import Run

MAX_PATH = 30

Pairs = tuple[tuple[Node, Node], ...]


class Play(NamedTuple):
    """A step, read and ready."""

    act: Callable[[Run], None]
    answers: Callable[[Position], bool] | None = None  # whether the open decision is its own
    unasked: str = ""  # what to say if that decision never comes
    loads_dice: bool = False


class Arguments:
    def __init__(self, source: FactReader, verb: str, value: Node, beside: Pairs) -> None:
        self.source = source
        self.names = source.names
        self.verb = verb
        self.value = value
        self.beside = beside
        self.given: dict[str, Node] = {}

    def takes(self, main: str, *others: str, synonyms: Iterable[str] = ()) -> None:
        """Name the step's keys. The main one may be left unsaid, as in `fight: karelia`."""
        keys = Names("key", {main: synonyms} | dict.fromkeys((*others, "power"), ()))
        node = self.value
        inner: Pairs = ()
        if not isinstance(node.value, tuple):
            inner = () if node.value is None else ((node._replace(value=main), node),)
        elif main == "units" and not any(keys.get(key) == main for key, _ in node.value):
            units = tuple(pair for pair in node.value if not keys.get(pair[0]))
            inner = tuple(pair for pair in node.value if keys.get(pair[0]))
            inner += ((node._replace(value=main), node._replace(value=units)),)
        else:
            inner = node.value
        reader = self.source.reader
        self.given = dict(reader.entries(node._replace(value=inner + self.beside), keys))

    def need(self, key: str) -> Node:
        if key not in self.given:
            raise Mistake(self.value, f"`{self.verb}` needs `{key}`.")
        return self.given[key]

    def power(self) -> str | None:
        return self.names.powers.find(self.given["power"]) if "power" in self.given else None

    def space(self, key: str) -> str:
        return self.names.spaces.find(self.need(key))

    def units(self) -> dict[str, int]:
        return self.source.counts(self.need("units"))

    def flag(self, key: str) -> bool:
        answer = truth(self.given[key]) if key in self.given else False
        if answer is None:
            raise Mistake(
                self.given[key], f"`{key}` is true or false, not {shown(self.given[key])}."
            )
        return answer

    def path(self, key: str) -> tuple[str, ...]:
        node = self.need(key)
        stops = items(node)
        if isinstance(node.value, str):
            stops = [node._replace(value=stop.strip()) for stop in node.value.split(">")]
        if not 2 <= len(stops) <= MAX_PATH:
            raise Mistake(node, f"`{key}` lists 2 to {MAX_PATH} spaces, from the start to the end.")
        return tuple(self.names.spaces.find(stop) for stop in stops)
