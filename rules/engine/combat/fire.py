"""Carrying out a battle's salvos, and battleships' bombardment (C7.2, C8, C9.3)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.engine.actions import Choose, Fight
from rules.engine.combat.asking import settled
from rules.engine.combat.forces import current, force_of, matching, owners, passengers, sides
from rules.engine.combat.salvos import (
    ATTACK,
    DEFENCE,
    FIRST_STRIKE,
    as_fired,
    firing,
    kills_at_once,
    kinds_of,
    salvos,
)
from rules.engine.combat.volleys import sum_up, volley
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Rule
from rules.engine.hooks.battle import Salvo
from rules.engine.movement.purpose import assaults
from rules.engine.position import Position
from rules.engine.state import FOUGHT, Unit
from rules.engine.table import STEPS, Table, marked, step
from rules.engine.words import describe

__all__ = ["OPENING_FIRE", "as_steps", "sum_up", "volley"]

OPENING_FIRE = "opening-fire"
SALVO = "salvo"
AT_SHIPS, AT_TROOPS = "ships", "troops"


def as_steps(names: Sequence[str], fire: Sequence[Salvo]) -> list[Step]:
    """The printed salvos are steps under their own names, which saved games hold."""
    added = {s.id: Step(SALVO, detail=s.id, rule=s.rule) for s in fire if s.id not in STEPS}
    return [added.get(name) or Step(name) for name in names]


@step(OPENING_FIRE, in_battle=True)
def _opening_fire(table: Table, _: Step) -> None:
    fire = salvos(table, current(table))
    table.next(*as_steps([salvo.id for salvo in fire], fire))


@step(SALVO, in_battle=True)
@step(FIRST_STRIKE, in_battle=True)
@step(ATTACK, in_battle=True)
@step(DEFENCE, in_battle=True)
def _salvo(table: Table, step: Step) -> None:
    battle, (side, enemies) = current(table), sides(table)
    if step.name != SALVO:  # a rule may borrow one of these for the opening fire
        battle = replace(battle, round=battle.round or 1)
    fire = salvos(table, battle)
    salvo = next(s for s in fire if s.id == (step.detail or step.name))
    if salvo.side == "defend":
        side, enemies = enemies, side + passengers(table)
    salvo = as_fired(salvo, fire, kinds_of(enemies))
    firers, targets = firing(table, salvo, side, enemies)
    at_once, turned = kills_at_once(salvo, kinds_of(enemies)), []
    ships = _assaulting_ships(table) if salvo.or_ships else []
    if firers and ships and not step.answer:
        table.ask(step, _ships_or_troops(table, salvo, firers, ships))
        return
    if step.answer:
        turned = table.find(step.answer.units)
    ashore = [unit for unit in firers if unit not in turned]
    volley(table, ashore, targets, salvo.role, salvo.name, at_once, friends=side)
    volley(table, turned, ships, salvo.role, f"{salvo.name}, at the ships", True, friends=side)


def _assaulting_ships(pos: Position) -> list[Unit]:
    """Those that landed troops for this battle, and those that bombarded from their zones."""
    battle = current(pos)
    afloat = (
        u for z in battle.beaches for u in pos.units(z) if u.owner in pos.allies(battle.attacker)
    )
    return [
        ship
        for ship in afloat
        if any(coast == battle.space for _, coast in ship.unloaded)
        or _shelled(battle.space) in ship.marks
    ]


def _shelled(space: str) -> str:
    """The mark of a ship that has bombarded a territory."""
    return f"shelled:{space}"


def _ships_or_troops(
    pos: Position, salvo: Salvo, firers: list[Unit], ships: list[Unit]
) -> Decision:
    options = (
        Option(AT_TROOPS, "All fire at the attackers ashore"),
        Option(AT_SHIPS, "These fire at the ships", takes_units=True),
    )
    prompt = f"Your {salvo.name} may fire at the assaulting ships instead: {describe(pos, ships)}."
    ids, powers = tuple(unit.id for unit in firers), owners(pos, firers)
    return Decision(
        SALVO, powers, prompt, options, Choose(AT_TROOPS), ids, 1, len(ids), rule=salvo.rule
    )


def beaches_of(pos: Position, fight: Fight) -> tuple[str, ...]:
    """The zones from which a force has landed for this battle, or means to."""
    landings = (each for p in force_of(pos, pos.on_turn(fight.power)) for each in assaults(pos, p))
    return tuple(sorted({zone for zone, coast in landings if coast == fight.space}))


def bombarding(pos: Position, power: str, zones: Sequence[str]) -> list[Unit]:
    """The ships that may shell a coast on which this power's force lands from these zones."""

    def may(ship: Unit) -> bool:
        fought = ship.space in pos.state.battlefields or pos.contested(power, ship.space)
        free = not (fought or FOUGHT in ship.marks)
        fired = any(mark.startswith(_shelled("")) for mark in ship.marks)
        return not fired and settled(pos, Rule.may_bombard, ship, start=free)[0]

    fleet = (u for zone in zones for u in pos.units(zone) if u.owner in force_of(pos, power))
    return [ship for ship in fleet if pos.kind(ship).bombards and may(ship)]


@step("bombard", in_battle=True)
def _bombard(table: Table, step: Step) -> None:
    battle = current(table)
    ships = bombarding(table, battle.attacker, battle.beaches)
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
    table.update(marked(ship, FOUGHT, _shelled(battle.space)) for ship in ships)
    volley(table, ships, sides(table)[1], "bombard", "bombardment")


def _has_other_use(pos: Position, ship: Unit) -> bool:
    """It could still sail in the non-combat move, or support another landing."""
    coasts = (coast for zone, coast in assaults(pos, ship.owner) if zone == ship.space)
    idle = not ship.route and not ship.unloaded and FOUGHT not in ship.marks
    return idle or any(matching(pos, Fight(coast, ship.owner)) for coast in coasts)
