from collections.abc import Iterable, Mapping

from rules.editions.europe.combat.diversions import LAUNCHED
from rules.engine.actions import Refused
from rules.engine.decisions import Step
from rules.engine.hooks import Phase, Rule, Sign, StepRunner
from rules.engine.hooks.movement import Mission
from rules.engine.position import Position, remembered
from rules.engine.state import COMBAT, COMBAT_MOVE, FOUGHT, NONCOMBAT_MOVE, PLACE, Unit
from rules.engine.table import Table
from rules.engine.words import describe
from rules.mechanisms.forced_landings import land, landings

PATROL = "patrol"
LAND_PATROLS, LAND_PATROL = "land-patrols", "land-patrol"
LANDING = Phase(LAND_PATROLS, "Land patrols", opening=(LAND_PATROLS, "next-phase"))
FLYING = (COMBAT_MOVE, COMBAT, NONCOMBAT_MOVE, PLACE)


def on_patrol(pos: Position, unit: Unit) -> bool:
    """Between its owner's moves, only a patrol keeps a fighter over the sea with no deck."""
    if unit.aboard or not (pos.is_a(unit, "fighter") and pos.spaces[unit.space].sea):
        return False
    if unit.owner in pos.state.turn and (unit.route or pos.state.phase in FLYING):
        return PATROL in unit.marks
    return LAUNCHED not in unit.marks


@remembered
def _patrols(pos: Position) -> list[Unit]:
    zones = (units for space, units in pos.state.units.items() if pos.spaces[space].sea)
    return [unit for units in zones for unit in units if on_patrol(pos, unit)]


def _patrolled(pos: Position, power: str, zone: str) -> bool:
    enemies = pos.enemies(power)
    return any(unit.owner in enemies and on_patrol(pos, unit) for unit in pos.units(zone))


def _only_patrolled(pos: Position, unit: Unit, zone: str) -> bool:
    """Whether this is a submarine that meets a patrol there, and no ship."""
    if not (pos.kind(unit).submarine and _patrolled(pos, unit.owner, zone)):
        return False
    enemies = (u for u in pos.units(zone) if u.owner in pos.enemies(unit.owner))
    return not any(pos.kind(u).domain == "sea" and not pos.hidden(u) for u in enemies)


def _bar(pos: Position, unit: Unit, zone: str) -> Refused | None:
    """The fighter may be on its airfield yet, or have just flown to the zone."""
    base = unit.route[0] if unit.route else unit.space
    if FOUGHT in unit.marks or unit.route not in ((), (base, zone)):
        reason = "A patrol flies straight to a zone beside its base, and makes no other move."
    elif pos.spaces[base].sea:
        reason = "Only a fighter based on land may patrol."
    elif not pos.spaces[zone].sea or zone not in pos.spaces[base].borders:
        reason = f"A fighter in {pos.name(base)} may patrol only a sea zone beside it."
    elif pos.contested(unit.owner, zone):
        reason = f"No patrol may begin among the enemy in {pos.name(zone)}."
    else:
        return None
    return Refused(reason, "P13")


class Patrols(Rule):
    id = "pacific.patrols"
    title = "Combat air patrol"
    description = (
        "In the non-combat move a fighter on land that has not moved or fought may patrol a "
        "neighbouring zone that is free of enemies. It defends the zone in other powers' turns: "
        "surface ships must stop and fight it, and submarines may pass. It lands before its "
        "owner's next combat move, and then has its whole move (P13)."
    )
    rulings = (
        "A patrol goes no further than a zone beside its base (unconfirmed).",
        "It lands on a friendly coast of its zone or a carrier there, or is lost (unconfirmed).",
        "Submerged submarines don't keep a patrol out.",
        "A turn has its phase for landing patrols only when some are up.",
    )
    priority = 20  # after the rules that lay out the turn

    def missions(self, pos: Position, unit: Unit) -> Iterable[Mission]:
        if pos.state.phase == NONCOMBAT_MOVE and pos.is_a(unit, "fighter"):
            yield Mission(PATROL, "Go on patrol", "Patrol", "plane", _bar, fight=False)

    def aloft(self, pos: Position, plane: Unit) -> bool:
        return on_patrol(pos, plane)

    def defended(self, pos: Position, power: str, space: str, defended: bool) -> bool:
        return defended or (pos.spaces[space].sea and _patrolled(pos, power, space))

    def unopposed(self, pos: Position, unit: Unit, space: str) -> bool:
        return _only_patrolled(pos, unit, space)

    def joins_attack(self, pos: Position, unit: Unit, joins: bool) -> bool:
        return joins and not _only_patrolled(pos, unit, unit.space)

    def sets_apart(self, pos: Position, unit: Unit) -> str:
        return "on patrol" if on_patrol(pos, unit) else ""

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        due = pos.state.phase not in FLYING and _due(pos)
        moves = [index for index, phase in enumerate(phases) if phase.id in FLYING]
        if not (moves and (due or pos.state.phase == LAND_PATROLS)):
            return phases
        return [*phases[: moves[0]], LANDING, *phases[moves[0] :]]

    def steps(self) -> Mapping[str, StepRunner]:
        return {LAND_PATROLS: _land_all, LAND_PATROL: _land}

    def signs(self, pos: Position) -> Iterable[Sign]:
        for zone in dict.fromkeys(unit.space for unit in _patrols(pos)):
            here = [unit for unit in _patrols(pos) if unit.space == zone]
            detail = f"{describe(pos, here)} on patrol: enemy surface ships must stop and fight."
            yield Sign(zone, f"{len(here)} on patrol", detail, "good")


def _due(pos: Position) -> list[Unit]:
    return [unit for unit in _patrols(pos) if unit.owner in pos.state.turn]


def _land_all(table: Table, _: Step) -> None:
    table.next(*landings(LAND_PATROL, _due(table)))


def _land(table: Table, step: Step) -> None:
    coasts = [space for space in table.spaces[step.space].borders if not table.spaces[space].sea]
    land(table, step, [*coasts, step.space], f"on patrol over {table.name(step.space)}")
