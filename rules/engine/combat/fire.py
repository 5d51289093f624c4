"""Volleys: the attacker's, the defender's, submarines' and battleships' (C7.2, C8, C9.3)."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.actions import Choose, Fight
from rules.engine.combat.asking import settled
from rules.engine.combat.casualties import pick_victim, take_hits
from rules.engine.combat.forces import current, owners, passengers, pending, sides
from rules.engine.decisions import Decision, Hits, Option, Step
from rules.engine.events import Die, Tally
from rules.engine.hooks import Role, Rule
from rules.engine.movement.purpose import assaults
from rules.engine.position import Position
from rules.engine.state import FOUGHT, Unit
from rules.engine.table import Table, marked, step
from rules.engine.words import counted, listed

_CLAUSES = {"anti-aircraft": "C5.7", "bombard": "C9.3"}


def _can_hit(pos: Position, firer: Unit, target: Unit) -> bool:
    return not pos.kind(firer).submarine or pos.kind(target).domain == "sea"


class Shot(NamedTuple):
    needs: int
    kind: str
    owner: str
    targets: tuple[str, ...]
    picks_on: int = 0  # at or below this, the firer picks the victim
    rule: str = ""  # the rule that lets it


def volley(
    table: Table,
    firers: Sequence[Unit],
    targets: Sequence[Unit],
    role: Role,
    what: str,
    at_once: bool = False,
    *,
    needs: int | None = None,
    real_dice: bool = False,
) -> None:
    """Roll from the lowest hit number up, then have the hits taken. No battle need be open.

    With `needs`, each firer has one shot at that number, whatever its own. With `real_dice`,
    every shot is rolled, though a rule would add them up.
    """
    shots = _shots(table, firers, targets, role, needs)
    if not shots:
        return
    scored: Counter[tuple[str, ...]] = Counter()
    tallies, rule = [], ""
    for ids in () if real_dice else dict.fromkeys(s.targets for s in shots if not s.picks_on):
        group = [shot for shot in shots if shot.targets == ids and not shot.picks_on]
        tally, by = settled(table, Rule.tally, [shot.needs for shot in group], start=None)
        if tally:
            tallies.append(replace(tally, kinds=tuple(dict.fromkeys(s.kind for s in group))))
            scored[ids], rule = tally.hits, by
            shots = [shot for shot in shots if shot.targets != ids or shot.picks_on]
            shots += [Shot(tally.remainder, "", "", ids)] * bool(tally.remainder)
    rolls = list(zip(table.roll(len(shots)), shots, strict=True))
    picks = [shot for face, shot in rolls if face <= min(shot.picks_on, shot.needs)]
    scored.update(shot.targets for face, shot in rolls if shot.picks_on < face <= shot.needs)
    dice = tuple(Die(face, shot.needs, shot.kind, shot.owner) for face, shot in rolls)
    battle, powers = table.state.battle, owners(table, list(firers))
    space = battle.space if battle else firers[0].space
    result = counted(total, "hit") if (total := scored.total() + len(picks)) else "no hits"
    text = f"{listed(table.board.powers[p].adjective for p in powers)} {what}: {result}"
    if tallies:
        text += f" ({'; '.join(map(sum_up, tallies))})"
    facts = {"dice": dice, "tallies": tuple(tallies)} | ({"rule": rule} if rule else {})
    table.tell("fired", text, power=powers[0], space=space, clause=_CLAUSES.get(role, ""), **facts)
    doomed = battle.doomed if battle else ()
    pooled: Counter[tuple[str, ...]] = Counter()
    for ids, count in scored.items():
        pooled[tuple(id for id in ids if id not in doomed)] += count
    take_hits(table, tuple(Hits(n, ids) for ids, n in pooled.items() if ids and n), at_once, space)
    for shot in reversed(picks):  # each goes in front of the steps so far
        pick_victim(table, shot.owner, shot.targets, at_once, space, shot.rule)


def _shots(
    pos: Position, firers: Sequence[Unit], targets: Sequence[Unit], role: Role, needs: int | None
) -> list[Shot]:
    targets = [target for target in targets if not pos.hidden(target)]
    exposed = {
        kind: tuple(target.id for target in targets if _can_hit(pos, firer, target))
        for kind, firer in {unit.kind: unit for unit in firers}.items()
    }
    shots = []
    for unit in firers:
        number, dice = (
            (pos.hits_on(unit, role), pos.dice(unit, role)) if needs is None else (needs, 1)
        )
        if exposed[unit.kind] and number > 0:
            picks = settled(pos, Rule.picks_on, unit, role, start=0)
            shots += [Shot(number, unit.kind, unit.owner, exposed[unit.kind], *picks)] * dice
    return sorted(shots)


def sum_up(tally: Tally) -> str:
    parts = [counted(tally.hits, "sure hit")] * bool(tally.hits)
    parts += [f"a die at {tally.remainder}"] * bool(tally.remainder)
    return f"total {tally.total}: {', and '.join(parts)}"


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
