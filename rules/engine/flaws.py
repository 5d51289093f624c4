"""Whether a position that was laid out by hand could stand on a board."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine.actions import Fight, Forces
from rules.engine.combat.damage import hit_points
from rules.engine.combat.forces import defenders
from rules.engine.hooks import Rule
from rules.engine.movement.airfields import aloft
from rules.engine.position import Position
from rules.engine.state import COMBAT, COMBAT_MOVE, NONCOMBAT_MOVE, Unit
from rules.engine.turn import turns
from rules.engine.words import describe, listed

MAX_UNITS = 10_000

Flaw = tuple[tuple[str, ...], str]  # the keys that lead to a fact, and what is wrong with it


def flaws(pos: Position) -> Iterator[Flaw]:
    if pos.state.turn not in turns(pos):
        names = listed(pos.power_name(power) for power in pos.state.turn)
        alone = len(pos.state.turn) == 1
        why = "sits this game out" if alone else "do not share a turn: name one power"
        yield ("turn",), f"{names} {why}."
    for power in pos.state.bought:
        if power not in pos.state.turn:
            yield ("bought", power), "Only the power on turn has units waiting to be placed."
    for power, cash in pos.state.money.items():
        if cash not in (0, pos.cash(power)):
            name, keeper = pos.power_name(power), pos.power_name(pos.treasury(power))
            yield ("money",), f"{name} has no cash of its own: give it to {keeper}."
    for space in pos.state.units:
        yield from (_at_sea if pos.spaces[space].sea else _on_land)(pos, space)


def impossible_damage(pos: Position, damage: dict[str, Forces]) -> Iterator[Flaw]:
    for space, forces in damage.items():
        for power, kinds in forces.items():
            for kind, count in kinds.items():
                units = [u for u in pos.units(space) if (u.owner, u.kind) == (power, kind)]
                where = ("damage", space, power, kind)
                what = f"{pos.board.powers[power].adjective} {pos.rules.kinds[kind].plural}"
                if len(units) < count:
                    found = f"only {len(units)} of the {count}" if units else "no"
                    yield where, f"{pos.name(space)} has {found} {what}."
                elif hit_points(pos, units[0])[0] == 1:
                    yield where, f"One hit destroys {what}, so none can be damaged (C7.2)."


def _at_sea(pos: Position, zone: str) -> Iterator[Flaw]:
    adrift = [u for u in pos.units(zone) if pos.kind(u).domain != "sea" and not u.aboard]
    adrift = [unit for unit in adrift if not aloft(pos, unit)]
    for power, kind in dict.fromkeys((unit.owner, unit.kind) for unit in adrift):
        facts, where = pos.rules.kinds[kind], ("units", zone, power, kind)
        attacks = power in pos.state.turn and pos.state.phase in (COMBAT_MOVE, COMBAT)
        if facts.domain == "air" and attacks and _target(pos, power, zone):
            continue
        berth = facts.aboard_as(kind)
        ships = [k for k in pos.rules.kinds.values() if any(berth in load for load in k.loads)]
        if not ships:
            yield where, f"No ship carries {facts.plural}, so none can be in {pos.name(zone)}."
            continue
        units = describe(pos, (u for u in adrift if (u.owner, u.kind) == (power, kind)))
        rule = "C5.2" if facts.domain == "air" else "C6.1"
        room = f"No friendly {ships[0].name} in {pos.name(zone)} has room"
        yield where, f"{room} for {units} ({rule})."


def _target(pos: Position, power: str, zone: str) -> bool:
    return pos.contested(power, zone) or bool(defenders(pos, Fight(zone, power)))


def _on_land(pos: Position, space: str) -> Iterator[Flaw]:
    units, name = pos.units(space), pos.name(space)
    if pos.neutral(space):
        yield ("units", space), f"{name} is neutral, and neutrals have no units (C4.1)."
    for power, kind in dict.fromkeys((unit.owner, unit.kind) for unit in units):
        if (facts := pos.rules.kinds[kind]).domain == "sea":
            reason = f"{facts.plural.capitalize()} belong in a sea zone, and {name} is land."
            yield ("units", space, power, kind), reason
    fixtures = [unit for unit in units if pos.kind(unit).fixture]
    for kind, count in Counter(unit.kind for unit in fixtures).items():
        # Whichever power may stack them can also have lost the stack to their owner.
        turns = (Position(pos.rules, replace(pos.state, turn=(p,))) for p in pos.board.powers)
        if count > 1 and all(count > turn.fixture_limit(pos.rules.kinds[kind]) for turn in turns):
            owner = next(unit.owner for unit in fixtures if unit.kind == kind)
            reason = f"{name} can hold only one {pos.rules.kinds[kind].name} (C3.5)."
            yield ("units", space, owner, kind), reason
    settled = [u for u in units if not pos.kind(u).fixture and not _may_intrude(pos, u)]
    present = dict.fromkeys(unit.owner for unit in settled)
    if any(pos.enemies(power) & present.keys() for power in present):
        names = listed(pos.power_name(power) for power in present)
        only = "only the power on turn may, in the combat-move or combat phase"
        yield ("units", space), f"{names} are enemies, and can't share {name}: {only}."


def _may_intrude(pos: Position, unit: Unit) -> bool:
    """Whether it may stand among enemies: as an attacker, or a plane yet to fly home."""
    if any(rule.shares_land(pos, unit) for rule in pos.rules.answering[Rule.shares_land]):
        return True
    flying = pos.state.phase == NONCOMBAT_MOVE and pos.kind(unit).domain == "air"
    return unit.owner in pos.state.turn and (flying or pos.state.phase in (COMBAT_MOVE, COMBAT))
