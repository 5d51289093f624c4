"""Paratroops: a plane flies troops to where they gain most, if that beats what the plan had."""

from contextlib import suppress

from rules.computer.draft import Draft
from rules.computer.plan import CARRIED, Choice, Mover, Plan
from rules.engine import turn
from rules.engine.actions import Refused
from rules.engine.movement import passages, plans
from rules.engine.movement.airlifts import AIRLIFT, lifts

WORTH_THE_FLIGHT = 1.5  # IPCs
MOST_RIDERS = 3


def drop_troops(draft: Draft, plan: Plan) -> None:
    """Before the plan's other moves, from which those that fly are struck."""
    for flier in plan.movers:
        if flier.gear.domain == "air" and flier.units and lifts(draft.pos, flier.units[0]):
            riders = _riders(draft, plan, flier)
            any(_drop(draft, plan, flier, riders[:n]) for n in range(len(riders), 0, -1))


def _riders(draft: Draft, plan: Plan, flier: Mover) -> list[Mover]:
    pos, plane = draft.pos, flier.units[0]
    riders = [
        mover
        for mover in plan.near[plane.space]
        if len(mover.units) == 1 and mover.choice is not CARRIED
        if pos.find([mover.units[0].id]) == mover.units and passages.fresh(pos, mover.units[0])
        if passages.carries(pos, plane, mover.units[0])
    ]
    return riders[:MOST_RIDERS]


def _drop(draft: Draft, plan: Plan, flier: Mover, riders: list[Mover]) -> bool:
    survey, turns = plan.scores.survey, plan.scores.fronts.turns
    pos, plane, troops = draft.pos, flier.units[0], [rider.units[0] for rider in riders]
    hostile = {space for space in survey.owners if survey.hostile(space)}
    ends = passages.by_air(pos, [plane], troops[0], (), True, hostile)
    mark, before = plan.mark(), draft.mark()
    for mover, choice in [(flier, flier.stay), *((rider, CARRIED) for rider in riders)]:
        plan.assign(mover, choice)
    bits = sum(plan.scores.bit(rider.gear) for rider in riders)
    weight = sum(rider.gear.worth for rider in riders)
    costs = {
        end: survey.level.haste * weight * turns[end]
        + survey.flak.get(end, 0) * (flier.gear.worth + weight)
        for end, way in ends.items()
        if way and survey.neutrals.isdisjoint(way) and not survey.cautioned(troops[0], end)
    }
    if costs:
        target = max(costs, key=lambda end: plan.gain(end, bits) - costs[end])
        plan.assign(riders[0], Choice(((target, bits),), -costs[target]))
        with suppress(Refused):
            if plan.worth > mark[1] + WORTH_THE_FLIGHT:
                flight = plans.plan(pos, [plane, *troops], target, mission=AIRLIFT)
                if draft.do(*flight.moves) and (draft.stopped or not turn.unfinished(draft.pos)):
                    return True
    draft.back_to(before)
    plan.back_to(mark)
    return False
