"""A victory by production is counted as the round ends, so only those still to move matter."""

from collections.abc import Set
from math import erf, sqrt

from msgspec.structs import replace

from rules.computer.leeway import Banned
from rules.computer.levels import Level
from rules.computer.muster import Muster
from rules.computer.plan import Plan
from rules.computer.search import improve
from rules.computer.survey import Survey
from rules.engine import turn
from rules.engine.position import Position

WITHIN_REACH = 16  # IPCs of production
ALL_IN = 14.0  # rounds of income that land is then worth
RETAKEN = 0.6  # the share of what the enemy could take back that it finds the units for
GOOD_ODDS = 0.45


def last_push(pos: Position, power: str, level: Level, banned: Banned) -> Plan | None:
    """A plan that stakes everything on this round, if it is likely enough to win the game."""
    order, friends = turn.turns(pos), pos.allies(power)
    later = {p for powers in order[order.index(pos.state.turn) + 1 :] for p in powers}
    ours = (g for g in turn.gauges(pos) if g.unit == "income" and power in g.shares)
    gap = min((g.goal - sum(g.shares.values()) for g in ours), default=WITHIN_REACH + 1)
    if later & friends or gap > (WITHIN_REACH if pos.attacking else 0):
        return None
    survey = Survey(pos, power, replace(level, hold=ALL_IN, haste=level.haste / 4, lure=0.0))
    survey.feared = later
    survey.urgency = 1.0
    plan = Muster(survey, banned).plan()
    improve(plan)
    return plan if not pos.attacking or _chance(plan, gap, friends) >= GOOD_ODDS else None


def _chance(plan: Plan, gap: int, friends: Set[str]) -> float:
    scores, mean, variance = plan.scores, 0.0, 0.3
    for space, owner in scores.survey.owners.items():
        if worth := scores.survey.pos.worth(space):
            taken, lost = scores.chances(space, plan.force[space])
            held = taken * (1 - RETAKEN * lost)
            mean += worth * (held - (owner in friends))
            variance += worth * worth * held * (1 - held)
    return 0.5 + 0.5 * erf((mean - gap + 0.5) / sqrt(2 * variance))
