"""Choices in a battle: whom to lose, and when to retreat."""

from rules.computer.clash import clash
from rules.computer.gear import Stack, attacking, defending, survivors
from rules.computer.leeway import Leeway
from rules.computer.levels import Level
from rules.computer.survey import Survey
from rules.computer.waves import first_wave, following
from rules.engine.actions import Choose
from rules.engine.combat.casualties import CASUALTIES, loses_last_troops
from rules.engine.combat.forces import current, sides
from rules.engine.combat.retreats import FIGHT_ON, RETREAT, WITHDRAW
from rules.engine.decisions import Decision, absorb
from rules.engine.position import Position
from rules.engine.state import Unit

SMALL = 14  # IPCs of attackers that are not worth a second thought once they are winning


def answer(pos: Position, decision: Decision, level: Level) -> Choose | None:
    """None if it is not one of the printed choices of a battle."""
    if not pos.state.battle:
        return None
    if decision.topic == RETREAT:
        return _retreat(pos, decision, level) if decision.options[1:] else decision.default
    if decision.topic == WITHDRAW:
        return _withdraw(pos, decision, level)
    if decision.default.units:
        return _losses(pos, decision, level)
    return None


def _stack(survey: Survey, units: list[Unit]) -> Stack:
    keys = [(unit.owner, unit.kind) for unit in units]
    return [(survey.gear(*key), keys.count(key)) for key in dict.fromkeys(keys)]


def _retreat(pos: Position, decision: Decision, level: Level) -> Choose:
    battle, survey = current(pos), Survey(pos, current(pos).attacker, level)
    ours, theirs = (_stack(survey, units) for units in sides(pos))
    attack, planes, _ = attacking(ours)
    fight = clash(attack, defence := defending(theirs), planes)
    surface = [entry for entry in ours if entry[0].domain != "air"]
    sea, ways = survey.spaces[battle.space].sea, [o for o in decision.options if o.id != FIGHT_ON]
    gain = fight.defender_loses - fight.attacker_loses * survey.thrift
    if sea and all(gear.kind.submarine for gear, _ in theirs) and not surface:
        return Choose(FIGHT_ON)
    if sea:
        gain += fight.win * sum(g.worth * n for g, n in survey.theirs[battle.space]) / 4
    elif surface:
        gain += fight.capture * (survey.stake(battle.space) + pos.worth(battle.space))
        later = following(survey, battle.space, defence)
        if first_wave(attack, later, defence, survey.stake(battle.space)) > max(gain, 0):
            return Choose(FIGHT_ON)
    if not surface or (gain > 0 and sum(gear.worth * n for gear, n in surface) < SMALL):
        return Choose(FIGHT_ON if gain > 0 else ways[0].id)
    # Winning may only leave the army where it will be wiped out: then this was a strafe.
    scores = Leeway(survey).scores
    danger = scores.peril if sea else scores.exposure
    gain -= fight.win * danger(battle.space, survivors(surface, fight.fallen))

    def refuge(space: str | None) -> float:
        there = survey.ours.get(space or "", [])
        return danger(space, there) - danger(space, there + surface) if space else 0.0

    best = max(ways, key=lambda option: refuge(option.space))
    return Choose(FIGHT_ON if gain > min(refuge(best.space), 0.0) - 1 else best.id)


def _withdraw(pos: Position, decision: Decision, level: Level) -> Choose:
    survey = Survey(pos, decision.powers[0], level)
    attackers, defenders = (_stack(survey, units) for units in sides(pos))
    fight = clash(attacking(attackers)[0], defending(defenders))
    defends = current(pos).attacker not in decision.powers
    helpless = all(gear.domain == "air" for gear, _ in (attackers if defends else defenders))
    if not helpless and (fight.win < 0.75 if defends else fight.win > 0.3):
        return decision.default
    ways = [option for option in decision.options if option.takes_units]
    safest = max(ways, key=lambda o: sum(n for _, n in survey.ours.get(o.space or "", ())))
    return Choose(safest.id, decision.units)


def _losses(pos: Position, decision: Decision, level: Level) -> Choose:
    """The cheapest, unless a plane is a fair price for keeping the troops that capture."""
    lost = decision.default.units
    if pos.spaces[current(pos).space].sea and decision.topic == CASUALTIES and decision.hits:
        survey, units = Survey(pos, decision.powers[0], level), pos.find(decision.units)

        def worth(ship: Unit) -> float:
            return sum(
                survey.gear(unit.owner, unit.kind).worth for unit in (ship, *pos.cargo(ship))
            )

        if not any(survey.gear(unit.owner, unit.kind).spare_hits for unit in units):
            cheapest = tuple(unit.id for unit in sorted(units, key=worth))
            return Choose(decision.default.option, absorb(decision.hits, cheapest))
    if not loses_last_troops(pos, decision, lost):
        return decision.default
    survey, units = Survey(pos, decision.powers[0], level), pos.find(decision.units)
    planes = [u for u in units if u.id not in lost and pos.kind(u).domain == "air"]
    troops = [u for u in units if u.id in lost and pos.kind(u).troops]
    if not (planes and troops):
        return decision.default
    plane, kept = min(planes, key=lambda u: pos.kind(u).cost), troops[-1]
    if survey.stake(current(pos).space) < 2.5 * (pos.kind(plane).cost - pos.kind(kept).cost):
        return decision.default
    return Choose(decision.default.option, (*(id for id in lost if id != kept.id), plane.id))
