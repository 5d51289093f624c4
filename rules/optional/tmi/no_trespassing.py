from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.engine.actions import Refused
from rules.engine.decisions import Step
from rules.engine.events import Event, Notice
from rules.engine.hooks import Phase, Rule, Sign, StepRunner
from rules.engine.movement.flights import notices
from rules.engine.position import Position, remembered
from rules.engine.state import COMBAT, COMBAT_MOVE, FOUGHT, NONCOMBAT_MOVE, Unit
from rules.engine.table import Table
from rules.engine.words import sentence
from rules.mechanisms.soviet_soil import USSR, foreign, soviet

INTERN = "intern"
NOWHERE: frozenset[str] = frozenset()


@remembered
def _closed(pos: Position) -> frozenset[str]:
    """The Soviet land that foreigners may not enter. Attacks go by how the turn began."""
    fighting = pos.state.phase in (COMBAT_MOVE, COMBAT)
    ours = pos.was_friendly if fighting else pos.friendly
    if not ours(USSR, pos.board.powers[USSR].capital):
        return NOWHERE
    return frozenset(s for s in pos.spaces if soviet(pos, s) and ours(USSR, s))


@remembered
def _traps(pos: Position, domain: str) -> frozenset[str]:
    """Where a foreign unit's move in this phase leads to internment."""
    if not (closed := _closed(pos)):
        return NOWHERE
    if domain == "land" and pos.state.phase in (COMBAT_MOVE, COMBAT):
        return frozenset(s for s in pos.spaces if soviet(pos, s)) - closed
    if domain == "air" and pos.state.phase == NONCOMBAT_MOVE:
        return frozenset(s for s in closed if pos.was_friendly(USSR, s))
    return NOWHERE


def _trapped(pos: Position, unit: Unit) -> bool:
    if not foreign(pos, unit.owner):
        return False
    domain = pos.kind(unit).domain
    traps = _traps(pos, domain)
    if domain == "air":
        return bool(unit.route) and unit.space in traps
    # The route still tells where a unit fought after it has retreated.
    entered = (*unit.route[1:], unit.space, unit.landing)
    return pos.kind(unit).troops and not traps.isdisjoint(entered)


def _internees(pos: Position) -> list[Unit]:
    return [unit for unit in pos.active_units() if _trapped(pos, unit)]


def _intern(table: Table, units: list[Unit]) -> None:
    if units:
        table.destroy(units, "to Soviet internment")


class NoTrespassing(Rule):
    id = "tmi.no-trespassing"
    title = "No trespassing in the U.S.S.R."
    description = (
        "British and American land units may not enter Soviet territory that the Allies hold, "
        "and their aircraft are interned if they land there. They may attack Soviet territory "
        "that the Axis holds, but lose their surviving land units afterwards. "
        "None of this applies while the Axis holds Russia."
    )
    assumes = ("ussr",)
    rulings = (
        "Soviet territory is what the U.S.S.R. starts the game with.",
        "Aircraft may fly over it, and count it as a landing place when they attack.",
        "Land units are interned after a retreat too. Those that take or blitz Soviet territory "
        "without a battle are interned when the combat phase ends.",
        "While the Axis holds Russia, the western Allies keep what they capture. "
        "It all goes back when Russia is freed.",
        "Units inside when Russia is freed, its liberators included, stay and defend. They may "
        "leave or attack, but not enter other Soviet land, or return to it by retreat or by air.",
        "All the attacks of the turn that frees Russia are free of this rule. "
        "It applies again from that turn's non-combat move.",
    )

    def steps(self) -> Mapping[str, StepRunner]:
        return {INTERN: self._intern_all}

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        ends = (COMBAT, NONCOMBAT_MOVE)
        return [replace(p, closing=(*p.closing, INTERN)) if p.id in ends else p for p in phases]

    def closed_border(self, pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
        if space not in _closed(pos) or not foreign(pos, unit.owner):
            return None
        # Those who retreat from an attack on Soviet land are interned wherever they go.
        if pos.kind(unit).domain != "land" or (pos.state.battle and soviet(pos, origin)):
            return None
        whose = pos.board.powers[unit.owner].adjective
        return Refused(sentence(f"{whose} land units may not enter {pos.name(space)}"), self.id)

    def caution(self, pos: Position, unit: Unit, space: str) -> Notice | None:
        moved = replace(unit, space=space, route=(*unit.route, space))
        if not _trapped(pos, moved):
            return None
        if pos.kind(unit).domain == "air":
            text = f"Aircraft that land in {pos.name(space)} are interned: you lose them."
        else:
            text = "Land units that attack Soviet territory are interned afterwards: you lose them."
        return Notice(text, self.id, space)

    def warnings(self, pos: Position) -> Iterable[Notice]:
        when = " after the attack" if pos.attacking else ""
        return notices(pos, _internees(pos), f"will be interned{when}, and lost", self.id)

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "outcome":
            _intern(table, [unit for unit in _internees(table) if FOUGHT in unit.marks])

    def signs(self, pos: Position) -> Iterable[Sign]:
        detail = "Closed to British and American land units. Their aircraft are interned here."
        return (Sign(space, "", detail) for space in sorted(_closed(pos)))

    def _intern_all(self, table: Table, _: Step) -> None:
        _intern(table, _internees(table))
