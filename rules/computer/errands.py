"""What a rule lets a bomber do that the plan knows nothing of: a bomb, or a new sort of raid."""

from collections.abc import Container, Iterator

from rules.computer.draft import Draft
from rules.computer.levels import Level
from rules.computer.movers import WORST
from rules.computer.survey import Survey
from rules.computer.trials import answers, prospect
from rules.engine import turn
from rules.engine.actions import Choose, EndPhase, Fight, Move
from rules.engine.decisions import Decision
from rules.engine.hooks import Rule
from rules.engine.movement.missions import missions
from rules.engine.movement.routes import routes_to
from rules.engine.position import Position
from rules.engine.state import RAID, Unit

MOST_BASES, MOST_TARGETS, MOST_ERRANDS = 2, 2, 3


def bombs(pos: Position, power: str) -> dict[str, list[str]]:
    """What the power has in stock for use in a battle, by rule."""
    rules = pos.rules.answering[Rule.battle_steps]
    return {rule.id: stock for rule in rules if (stock := list(rule.holdings(pos, power)))}


def run_errands(draft: Draft, power: str, level: Level, least: float) -> None:
    for _ in range(MOST_ERRANDS):
        gain, move = best_errand(draft.pos, power, level)
        if not (move and gain > least and draft.do(move)):
            return


def best_errand(pos: Position, power: str, level: Level) -> tuple[float, Move | None]:
    armed = bombs(pos, power)
    if not (armed or pos.rules.answering[Rule.missions]) or turn.unfinished(pos):
        return 0.0, None
    bombers = [unit for unit in pos.forces(power) if pos.kind(unit).raids]
    if any(bomber.route for bomber in bombers):
        armed = {}  # the bomb is spoken for
    idle = {bomber.space: bomber for bomber in bombers if not bomber.route}
    moves = [
        move
        for bomber in list(idle.values())[:MOST_BASES]
        for move in _errands(pos, bomber, level, bool(armed))
    ]
    if not moves or (without := prospect(pos, power, (EndPhase(),), level)) == WORST:
        return 0.0, None
    gains = ((_outlook(pos, power, move, level, armed) - without, move) for move in moves)
    return max(gains, key=lambda entry: entry[0])


def _errands(pos: Position, bomber: Unit, level: Level, armed: bool) -> Iterator[Move]:
    jobs = [job for job in missions(pos, bomber).values() if job.fight and not job.joins]
    if not (armed or pos.rules.answering[Rule.raid_target]):
        jobs = [job for job in jobs if job.id != RAID]  # the plan weighs the printed raid
    if not (pos.attacking and (jobs or armed)):
        return
    survey, fuel = Survey(pos, bomber.owner, level), pos.moves_left(bomber)
    fields = [at for at in survey.owners if pos.was_friendly(bomber.owner, at)]
    left = {
        at: min((survey.flights(at).get(field, fuel) for field in fields), default=fuel)
        for at, far in survey.flights(bomber.space).items()
        if far < fuel and not pos.spaces[at].sea and survey.hostile(at)
    }
    ways = {
        at: way
        for at, home in left.items()
        if survey.flights(bomber.space)[at] + home <= fuel
        for way in list(routes_to(pos, bomber, (), at))[:1]
        if len(way) - 1 + home <= fuel and survey.neutrals.isdisjoint(way)
    }

    def appeal(at: str) -> float:
        victims = sum(gear.worth * n for gear, n in survey.theirs.get(at, ())) * armed
        return (pos.worth(at) + min(victims, 40)) / (1 + (at in survey.flak))

    ranked = sorted(ways, key=appeal, reverse=True)
    for job in jobs:
        for at in [at for at in ranked if not job.bar(pos, bomber, at)][:MOST_TARGETS]:
            yield Move((bomber.id,), ways[at], mission=job.id)
    for at in [at for at in ranked if armed and at in survey.theirs][:MOST_TARGETS]:
        yield Move((bomber.id,), ways[at])


def _outlook(pos: Position, power: str, move: Move, level: Level, armed: Container[str]) -> float:
    def drop(decision: Decision) -> Choose:
        """A bomb falls first on units and last on a factory, among the choices."""
        ways = list(answers(decision)) if decision.rule in armed else []
        return ways[-1 if move.mission else 0] if ways else decision.default

    draft = Draft(pos)
    if not draft.do(move) or draft.stopped or turn.unfinished(draft.pos):
        return WORST
    fight = (EndPhase(), Fight(move.path[-1], power, move.mission))
    return prospect(draft.pos, power, fight, level, drop)
