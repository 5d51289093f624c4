"""Finding out what a rule looks at, which tells the solver what its answers can depend on."""

from collections import UserList
from collections.abc import Iterable
from typing import Any, cast

from msgspec.structs import replace

from rules.engine.combat.forces import current
from rules.engine.decisions import Step
from rules.engine.events import Event
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table

SIDES = ("attackers", "defenders")
BOARD = "units"
WHO_IS_LEFT = frozenset({*SIDES, BOARD})
# These change from round to round or within one, and the chain does not follow them.
FLEETING = frozenset({"battle.round", "doomed", "damaged", "dice", "steps", "decision"})
_IN_ROUNDS = ("round", "fired", "lost", "damaged")  # kinds of event
_AFTERWARDS = ("withdrew", "outcome", "captured", "seized", "paid")


class _Side(UserList[Any]):
    """A side counts as read only once it is used, as `sides` fetches both."""

    def __init__(self, items: Any = (), name: str = "", seen: set[str] | None = None) -> None:
        self.items, self.name, self.seen = list(items), name, set() if seen is None else seen

    @property
    def data(self) -> list[Any]:  # type: ignore[override]
        self.seen.add(self.name)
        return self.items


class _Record:
    def __init__(self, real: Any, seen: set[str], in_battle: bool = False) -> None:
        self._real, self._seen, self._in_battle = real, seen, in_battle

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._real, name)
        if name in (*SIDES, "steps"):
            return _Side(value, name, self._seen)
        if name == "battle":
            return _Record(value, self._seen, in_battle=True)
        self._seen.add("battle.round" if self._in_battle and name == "round" else name)
        return value


class Watched(Position):
    """A position that notes in `seen` which parts of its state are read."""

    def __init__(self, pos: Position) -> None:
        self.seen: set[str] = set()
        self._real = pos
        super().__init__(pos.rules, cast(Any, _Record(pos.state, self.seen)))

    def find(self, ids: Iterable[str]) -> list[Unit]:
        if isinstance(ids, _Side):
            return cast(list[Unit], _Side(self._real.find(ids.items), ids.name, self.seen))
        return super().find(ids)


class _Touched(BaseException):
    pass


class _Tripwire:
    def __init__(self, **open_to_all: object) -> None:
        vars(self).update(open_to_all)

    def __getattr__(self, name: str) -> Any:
        raise _Touched


class _Onlooker(Watched):
    """A table that can be read, but not changed."""

    def __getattr__(self, name: str) -> Any:
        raise _Touched


def _trips(rule: Rule, table: object, **facts: object) -> bool:
    try:
        rule.react(cast(Table, table), cast(Event, _Tripwire(**facts)))
    except _Touched:
        return True
    return False


def reacts_in_rounds(pos: Position) -> Rule | None:
    """A rule that may react to what happens in the open battle's rounds."""
    for rule in pos.rules.answering[Rule.react]:
        table, space = _Onlooker(pos), current(pos).space
        tripped = any(_trips(rule, table, kind=kind, space=space, money=0) for kind in _IN_ROUNDS)
        if tripped or table.seen & (WHO_IS_LEFT | FLEETING):
            return rule
    return None


def idle(pos: Position, name: str) -> bool:
    """Whether a rule's step does nothing for as long as the open battle is being fought."""
    table = _Onlooker(pos)
    if name not in pos.rules.steps:
        return False
    try:
        pos.rules.steps[name](cast(Table, table), Step(name))
    except _Touched:
        return False
    return not table.seen & (WHO_IS_LEFT | FLEETING)


class _Diarist(_Onlooker):
    """A table on which a rule may make notes, and do no more."""

    def remember(self, rule: Rule, memory: Any) -> None:
        state = self._real.state
        self._real = Position(self.rules, replace(state, memory=state.memory | {rule.id: memory}))
        self.state = cast(Any, _Record(self._real.state, self.seen))


def only_notes_losses(pos: Position, rule: Rule, planes: list[Unit]) -> bool:
    """Whether all that a rule does about planes that are shot down is to remember them."""
    table = _Diarist(pos)
    try:
        for down in (*([plane] for plane in planes), planes):
            rule.shot_down(cast(Table, table), down, current(pos).space)
    except _Touched:
        return False
    heeds = any(_trips(rule, _Tripwire(), kind=kind) for kind in (*_IN_ROUNDS, *_AFTERWARDS))
    return not (heeds or table.seen & (WHO_IS_LEFT | FLEETING))


def reacts_afterwards(pos: Position) -> bool:
    """Whether a rule may react to the end of a battle: it looks at more than the event's kind."""
    rules = pos.rules.answering[Rule.react]
    return any(_trips(rule, _Tripwire(), kind=kind) for rule in rules for kind in _AFTERWARDS)


def reads_dice(pos: Position, facts: dict[str, Any]) -> Rule | None:
    """A rule whose reaction to this volley may depend on the faces that were rolled."""
    known = {name: facts[name] for name in ("power", "space") if name in facts} | {"money": 0}
    rules = pos.rules.answering[Rule.react]
    return next((rule for rule in rules if _trips(rule, _Aside(pos), kind="fired", **known)), None)


class _Aside(Table):
    """A table that is thrown away."""

    def roll(self, count: int) -> tuple[int, ...]:
        raise _Touched
