"""Leaving a battle: retreats (C7.5, C7.6, C9.4) and submarine withdrawals (C8.4, C8.5)."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.combat.asking import settled
from rules.engine.combat.forces import current, owners, pending, revise, sides
from rules.engine.combat.salvos import engaged, in_action
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Rule
from rules.engine.movement.bars import closed_border
from rules.engine.movement.transports import carry
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table, step
from rules.engine.words import describe, listed, squads

RETREAT = "retreat"
WITHDRAW = "withdraw"
FIGHT_ON = "fight-on"
BREAK_OFF = "break-off"
STAY = "stay"


def _open_to(pos: Position, units: list[Unit], spaces: tuple[str, ...]) -> list[str]:
    here = current(pos).space
    return [
        space
        for space in spaces
        if pos.spaces[space].sea == pos.spaces[here].sea
        and pos.friendly(units[0].owner, space)
        and not any(closed_border(pos, unit, here, space) for unit in units)
    ]


def may_retreat(pos: Position, unit: Unit, may: bool) -> bool:
    return settled(pos, Rule.may_retreat, unit, start=may)[0]


def stand_down(table: Table, units: list[Unit]) -> None:
    """They take no further part in the battle."""
    battle, ids = current(table), {unit.id for unit in units}
    revise(
        table,
        attackers=tuple(id for id in battle.attackers if id not in ids),
        defenders=tuple(id for id in battle.defenders if id not in ids),
    )


def _leave(table: Table, units: list[Unit], space: str, verb: str) -> None:
    ids = {unit.id for unit in units}
    carry(table, [replace(unit, space=space) for unit in units])
    table.update([replace(u, landing=None) for u in table.units(space) if u.aboard in ids])
    stand_down(table, units)
    text = f"{verb} to {table.name(space)}: {describe(table, units)}"
    table.tell("withdrew", text, power=units[0].owner, space=space, units=squads(units))


@step(RETREAT, in_battle=True)
def _retreat(table: Table, step: Step) -> None:
    """Asked after every round, even with no way out, so that players see each round's dice."""
    battle, (attackers, defenders) = current(table), sides(table)
    if not engaged(table, attackers, defenders):
        return
    answers = {u: settled(table, Rule.may_retreat, u, start=not battle.beaches) for u in attackers}
    free = [unit for unit in attackers if answers[unit][0]]
    bound = [unit for unit in attackers if not answers[unit][0]]
    rule = max(by for _, by in answers.values())
    surface = [unit for unit in free if table.kind(unit).domain != "air"]
    if step.answer:
        if step.answer.option == FIGHT_ON:
            return
        if surface:
            _leave(table, surface, step.answer.option, "Retreat")
        if not bound:
            revise(table, retreated=True)
        elif planes := [unit for unit in free if unit not in surface]:
            stand_down(table, planes)
            text, power = f"Breaking off: {describe(table, planes)}", battle.attacker
            with table.acting(rule):
                table.tell("withdrew", text, power=power, space=battle.space, units=squads(planes))
        return
    options, prompt = [Option(FIGHT_ON, "Fight on")], "Fight on, or retreat?"
    if bound:
        prompt = f"Fight on, or retreat and leave {describe(table, bound)} to fight alone?"
    if not free:
        prompt = "None of these units may retreat."
        if battle.beaches:
            prompt = "Troops have landed from the sea, so nobody may retreat."
    elif not surface:
        label = "Pull the aircraft out" if bound else "Break off the attack"
        options.append(Option(BREAK_OFF, label))
    elif ways := _open_to(table, surface, battle.origins):
        options += [Option(space, f"Retreat to {table.name(space)}", space) for space in ways]
    else:
        prompt = "There is no friendly space to retreat to."
    powers, rule = (battle.attacker,), rule or ("C9.4" if battle.beaches else "C7.6")
    table.ask(step, Decision(RETREAT, powers, prompt, tuple(options), Choose(FIGHT_ON), rule=rule))


@step("stalemate", in_battle=True)
def _stalemate(table: Table, step: Step) -> None:
    """Troops that can't dislodge the defenders can't stay either."""
    battle, (attackers, _) = current(table), sides(table)
    troops = [unit for unit in attackers if table.kind(unit).domain == "land"]
    if battle.retreated or not troops or not table.contested(battle.attacker, battle.space):
        return
    free = [unit for unit in troops if may_retreat(table, unit, not battle.beaches)]
    ways = _open_to(table, free, battle.origins) if free else []
    if ways[1:] and not step.answer:
        options = tuple(Option(space, f"Retreat to {table.name(space)}", space) for space in ways)
        prompt, powers = "Neither side can hit the other, so you must retreat.", (battle.attacker,)
        table.ask(step, Decision(RETREAT, powers, prompt, options, Choose(ways[0]), rule="C7.6"))
        return
    if ways:
        _leave(table, free, step.answer.option if step.answer else ways[0], "Retreat")
        revise(table, retreated=True)
    table.destroy([u for u in troops if not (ways and u in free)], "with no way back", "C7.6")


class Shelter(NamedTuple):
    option: Option
    rule: str
    units: list[Unit]  # those that may use it


def _shelters(pos: Position, subs: list[Unit]) -> dict[str, Shelter]:
    found: dict[str, Shelter] = {}
    for rule in pos.rules.answering[Rule.shelters]:
        for sub in subs:
            for option in rule.shelters(pos, sub):
                found.setdefault(option.id, Shelter(option, rule.id, [])).units.append(sub)
    return found


def _way_in(pos: Position, shelter: Shelter, subs: list[Unit]) -> Option:
    whose = listed(pos.board.powers[power].adjective for power in owners(pos, shelter.units))
    detail = "" if shelter.units == subs else f"{whose} submarines only."
    return replace(shelter.option, takes_units=True, detail=detail)


def _take_shelter(table: Table, shelter: Shelter, subs: list[Unit]) -> None:
    label, zone = shelter.option.label, current(table).space
    stand_down(table, subs)
    text, power = f"{label}: {describe(table, subs)}", subs[0].owner
    table.tell("withdrew", text, power=power, space=zone, units=squads(subs), rule=shelter.rule)


def _withdraw(table: Table, step: Step, attacking: bool) -> None:
    battle, (attackers, defenders) = current(table), sides(table)
    side = in_action(table, attackers if attacking else defenders)
    subs = [unit for unit in side if table.kind(unit).submarine]
    if not (subs and engaged(table, attackers, defenders)):
        return
    shelters = {} if attacking else _shelters(table, subs)
    busy = {*table.state.battlefields, *(fight.space for fight in pending(table))}
    near = battle.origins if attacking else table.spaces[battle.space].borders
    zones = [zone for zone in _open_to(table, subs, near) if zone not in busy]
    if not all(settled(table, Rule.may_withdraw, sub, start=True)[0] for sub in subs):
        zones = []
    if step.answer:
        picked = table.find(step.answer.units)
        if shelter := shelters.get(step.answer.option):
            if admitted := [sub for sub in picked if sub in shelter.units]:
                _take_shelter(table, shelter, admitted)
            if zones or len(shelters) > 1:  # the others may yet go another way
                table.next(replace(step, answer=None))
        elif picked:
            _leave(table, picked, step.answer.option, "Withdrawal")
    elif zones or shelters:
        subs = [s for s in subs if zones or any(s in place.units for place in shelters.values())]
        ways = [Option(zone, f"Withdraw to {table.name(zone)}", zone, True) for zone in zones]
        ways += [_way_in(table, shelter, subs) for shelter in shelters.values()]
        options, ids = (Option(STAY, "Stay and fight"), *ways), tuple(sub.id for sub in subs)
        prompt, powers = "Withdraw submarines?", owners(table, subs)
        rule = next((shelter.rule for shelter in shelters.values()), "C8.5")
        decision = Decision(WITHDRAW, powers, prompt, options, Choose(STAY), ids, 1, len(ids))
        table.ask(step, replace(decision, rule=rule))


@step("attacker-withdraws", in_battle=True)
def _attacker_withdraws(table: Table, step: Step) -> None:
    _withdraw(table, step, attacking=True)


@step("defender-withdraws", in_battle=True)
def _defender_withdraws(table: Table, step: Step) -> None:
    _withdraw(table, step, attacking=False)
