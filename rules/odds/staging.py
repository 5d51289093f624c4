"""From a question about the board to a position in the combat phase, and what to fight there."""

from msgspec.structs import replace

from rules.engine import turn
from rules.engine.actions import Choose, Fight, Refused
from rules.engine.combat import forces
from rules.engine.combat.retreats import FIGHT_ON, RETREAT
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.referee import perform
from rules.engine.state import COMBAT, COMBAT_MOVE, FOUGHT, RAID, Unit
from rules.engine.table import Table, marked
from rules.odds.questions import Attack, Tactics
from rules.odds.rehearsal import Course


def staged(pos: Position, attack: Attack) -> tuple[Position, Course]:
    table, space = Table(pos), attack.space
    if space not in pos.spaces or pos.state.phase not in (COMBAT_MOVE, COMBAT):
        raise Refused("No attack is planned there.")
    for move in attack.moves:
        perform(table, move)
    powers = forces.force_of(table, table.on_turn(attack.power)) if attack.power else pos.state.turn
    going = [u for u in table.active_units() if space in (u.space, u.landing) and u.owner in powers]
    ours, battle = [unit for unit in going if unit.mission == attack.mission], table.state.battle
    if not ours and not (battle and (battle.space, battle.mission) == (space, attack.mission)):
        raise Refused(f"No attack on {pos.name(space)} is planned.")
    missions = [] if attack.mission else _missions_that_matter(table, going)
    zones = sorted({unit.space for unit in ours if unit.landing == space})
    # Forces that share the turn attack one after another.
    present = forces.owners(table, going) or powers
    leaders = list({forces.force_of(table, power): power for power in present}.values())
    places = [*((space, m) for m in missions), *((z, None) for z in zones), (space, attack.mission)]
    fights = [Fight(place, power, mission) for place, mission in places for power in leaders]
    aim = Fight(space, next(iter(forces.owners(table, ours)), leaders[0]), attack.mission)
    plans = {zone: attack.at_sea.get(zone, Tactics()) for zone in zones} | {space: attack.tactics}
    course = Course(aim, frozenset(plans), attack.tactics, (*fights, *attack.then), plans=plans)
    _set_aside(table, powers, course.spaces)
    if table.state.phase == COMBAT_MOVE:
        _open_combat(table)
    elif battle:
        course = _join(table, course, fights)
    return Position(pos.rules, table.state), course


def _missions_that_matter(pos: Position, units: list[Unit]) -> list[str]:
    """A plain raid bears on the battle there only if it may take up a gun."""
    missions = {unit.mission for unit in units if unit.mission}
    return sorted(missions if pos.rules.answering[Rule.gun_jobs] else missions - {RAID})


def _set_aside(table: Table, powers: tuple[str, ...], spaces: frozenset[str]) -> None:
    """Other forces that share the turn stay out of it."""
    others = (unit for unit in table.active_units() if unit.owner not in powers)
    table.update(marked(u, FOUGHT, landing=None) for u in others if {u.space, u.landing} & spaces)


def _open_combat(table: Table) -> None:
    """The steps that ending the combat move would queue, though it may not be fit to end yet."""
    steps = list(turn.current_phase(table).closing)
    table.set(steps=(), decision=None)
    table.next(*steps, turn.current_phase(table).then)


def _join(table: Table, course: Course, fights: list[Fight]) -> Course:
    """Take up the open battle, or pass over it if it has no bearing on this attack."""
    battle = forces.current(table)
    force = forces.force_of(table, battle.attacker)
    same = [Fight(battle.space, power, battle.mission) for power in force]
    if not any(fight in fights for fight in same):
        table.set(battle=None, steps=(), decision=None)
        return course
    if table.state.decision and table.state.steps[0].name == RETREAT:
        asker, *rest = table.state.steps  # these are the odds of fighting on
        table.set(decision=None, steps=(replace(asker, answer=Choose(FIGHT_ON)), *rest))
    is_aim = (battle.space, battle.mission) == (course.aim.space, course.aim.mission)
    fighters = (battle.attackers, battle.defenders) if is_aim else ()
    to_come = tuple(stage for stage in course.to_come if stage not in same)
    return replace(course.at(battle.space), to_come=to_come, fighters=fighters)
