"""Volleys: the attacker's, the defender's, submarines' and battleships' (C7.2, C8, C9.3)."""

from collections import Counter
from collections.abc import Sequence

from rules.engine.actions import Choose, Fight
from rules.engine.combat.casualties import take_hits
from rules.engine.combat.forces import current, owners, passengers, pending, sides
from rules.engine.decisions import Decision, Hits, Option, Step
from rules.engine.events import Die
from rules.engine.hooks import Role
from rules.engine.movement.purpose import assaults
from rules.engine.position import Position
from rules.engine.state import FOUGHT, Unit
from rules.engine.table import Table, marked, step
from rules.engine.words import counted, listed


def _can_hit(pos: Position, firer: Unit, target: Unit) -> bool:
    return not pos.kind(firer).submarine or pos.kind(target).domain == "sea"


def volley(
    table: Table,
    firers: Sequence[Unit],
    targets: Sequence[Unit],
    role: Role,
    what: str,
    at_once: bool = False,
) -> None:
    """Roll from the lowest hit number up, then have the hits taken."""
    exposed = {
        kind: [target.id for target in targets if _can_hit(table, firer, target)]
        for kind, firer in {unit.kind: unit for unit in firers}.items()
    }
    shots = sorted(
        (number, unit.kind, unit.owner)
        for unit in firers
        if exposed[unit.kind] and (number := table.hits_on(unit, role)) > 0
        for _ in range(table.dice(unit, role))
    )
    if not shots:
        return
    dice = tuple(Die(face, *shot) for face, shot in zip(table.roll(len(shots)), shots, strict=True))
    scored = Counter(die.kind for die in dice if die.hit)
    powers, space = owners(table, list(firers)), firers[0].space
    if table.state.battle:
        space = table.state.battle.space
    result = counted(scored.total(), "hit") if scored else "no hits"
    text = f"{listed(table.board.powers[p].adjective for p in powers)} {what}: {result}"
    table.tell("fired", text, power=powers[0], space=space, dice=dice)
    doomed = set(table.state.battle.doomed) if table.state.battle else set()
    pooled: Counter[tuple[str, ...]] = Counter()
    for kind, count in scored.items():
        pooled[tuple(id for id in exposed[kind] if id not in doomed)] += count
    take_hits(table, tuple(Hits(n, ids) for ids, n in pooled.items() if ids), at_once, space)


@step("first-strike", in_battle=True)
def _first_strike(table: Table, _: Step) -> None:
    attackers, defenders = sides(table)
    submarines = [unit for unit in attackers if table.kind(unit).submarine]
    volley(table, submarines, defenders, "attack", "submarines", at_once=True)


@step("attacker-fires", in_battle=True)
def _attacker_fires(table: Table, _: Step) -> None:
    attackers, defenders = sides(table)
    others = [unit for unit in attackers if not table.kind(unit).submarine]
    volley(table, others, defenders, "attack", "attack")


@step("defender-fires", in_battle=True)
def _defender_fires(table: Table, _: Step) -> None:
    attackers, defenders = sides(table)
    volley(table, defenders, attackers + passengers(table), "defend", "defence")


@step("bombard", in_battle=True)
def _bombard(table: Table, step: Step) -> None:
    battle = current(table)
    quiet = [zone for zone in battle.beaches if zone not in table.state.battlefields]
    ships = [
        unit
        for zone in quiet
        for unit in table.units(zone)
        if unit.owner == battle.attacker and table.kind(unit).bombards and FOUGHT not in unit.marks
    ]
    if step.answer:
        ships = table.find(step.answer.units)
    elif any(_has_other_use(table, ship) for ship in ships):
        ids = tuple(ship.id for ship in ships)
        options = (Option("fire", "Bombard", takes_units=True), Option("hold", "Hold fire"))
        prompt = f"Which ships bombard {table.name(battle.space)}? Firing ends their turn."
        default = Choose("fire", ids)
        table.ask(
            step,
            Decision("bombard", (battle.attacker,), prompt, options, default, ids, 1, len(ids)),
        )
        return
    table.update(marked(ship, FOUGHT) for ship in ships)
    volley(table, ships, sides(table)[1], "bombard", "bombardment")


def _has_other_use(pos: Position, ship: Unit) -> bool:
    """It could still sail in the non-combat move, or support another landing."""
    coasts = (coast for zone, coast in assaults(pos, ship.owner) if zone == ship.space)
    return not ship.route or any(Fight(coast, ship.owner) in pending(pos) for coast in coasts)
