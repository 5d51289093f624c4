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
from rules.odds.questions import Attack
from rules.odds.rehearsal import Course, fight_of


def staged(pos: Position, attack: Attack) -> tuple[Position, Course]:
    table, space = Table(pos), attack.space
    if space not in pos.spaces or pos.state.phase not in (COMBAT_MOVE, COMBAT):
        raise Refused("No attack is planned there.")
    for move in attack.moves:
        perform(table, move)
    going = [unit for unit in table.active_units() if space in (unit.space, unit.landing)]
    power = table.on_turn(attack.power or next((unit.owner for unit in going), None))
    force, battle = forces.force_of(table, power), table.state.battle
    power = force[0]
    aim = Fight(space, power, attack.mission)
    ours = [unit for unit in going if unit.owner in force and unit.mission == aim.mission]
    if not ours and not (battle and battle.space == space):
        raise Refused(f"No attack on {pos.name(space)} is planned.")
    zones = sorted({unit.space for unit in ours if unit.landing == space})
    missions = [] if aim.mission else _missions_that_matter(table, going)
    fights = [*(Fight(space, power, m) for m in missions), *(Fight(z, power) for z in zones), aim]
    course = Course(aim, frozenset({space, *zones}), attack.tactics, (*fights, *attack.then))
    _set_aside(table, [unit for unit in table.active_units() if unit.mission], fights)
    if table.state.phase == COMBAT_MOVE:
        _open_combat(table)
    elif battle:
        course = _join(table, course, fights)
    return Position(pos.rules, table.state), course


def _missions_that_matter(pos: Position, units: list[Unit]) -> list[str]:
    """A plain raid bears on the battle there only if it may take up a gun."""
    missions = {unit.mission for unit in units if unit.mission}
    return sorted(missions if pos.rules.answering[Rule.gun_jobs] else missions - {RAID})


def _set_aside(table: Table, raiders: list[Unit], fights: list[Fight]) -> None:
    """The engine wants every raid flown before any battle."""
    others = (u for u in raiders if fight_of(table, u.space, u.owner, u.mission) not in fights)
    table.update(marked(unit, FOUGHT) for unit in others)


def _open_combat(table: Table) -> None:
    """The steps that ending the combat move would queue, though it may not be fit to end yet."""
    steps = list(turn.current_phase(table).closing)
    table.set(steps=(), decision=None)
    table.next(*steps, turn.current_phase(table).then)


def _join(table: Table, course: Course, fights: list[Fight]) -> Course:
    """Take up the open battle, or pass over it if it has no bearing on this attack."""
    battle = forces.current(table)
    fight = fight_of(table, battle.space, battle.attacker, battle.mission)
    if fight not in fights:
        table.set(battle=None, steps=(), decision=None)
        return course
    if table.state.decision and table.state.decision.topic == RETREAT:
        asker, *rest = table.state.steps  # these are the odds of fighting on
        table.set(decision=None, steps=(replace(asker, answer=Choose(FIGHT_ON)), *rest))
    fighters = (battle.attackers, battle.defenders) if fight == course.aim else ()
    to_come = tuple(stage for stage in course.to_come if stage != fight)
    return replace(course, to_come=to_come, fighters=fighters)
