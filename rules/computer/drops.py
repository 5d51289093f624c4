"""Paratroops: a plane that the plan has left idle flies troops to where they gain most."""

from contextlib import suppress

from rules.computer.draft import Draft
from rules.computer.plan import CARRIED, Choice, Plan
from rules.engine.actions import Refused
from rules.engine.movement import passages, plans
from rules.engine.movement.airlifts import AIRLIFT, lifts

WORTH_THE_FLIGHT = 1.5  # IPCs


def drop_troops(draft: Draft, plan: Plan) -> None:
    survey, turns = plan.scores.survey, plan.scores.fronts.turns
    for flier in plan.movers:
        if flier.gear.domain != "air" or not flier.units or flier.choice.target:
            continue
        pos, plane = draft.pos, flier.units[0]
        riders = [
            mover
            for mover in plan.near[plane.space]
            if lifts(pos, plane) and len(mover.units) == 1 and mover.choice is not CARRIED
            if pos.find([mover.units[0].id]) == mover.units and passages.fresh(pos, mover.units[0])
            if passages.carries(pos, plane, mover.units[0])
        ]
        if not riders:
            continue
        rider = riders[0]
        hostile = {space for space in survey.owners if survey.hostile(space)}
        bit, pace = plan.scores.bit(rider.gear), survey.level.haste * rider.gear.worth
        ends = passages.by_air(pos, [plane], rider.units[0], (), True, hostile)
        gains = {
            end: plan.gain(end, bit)
            - pace * turns[end]
            - survey.flak.get(end, 0) * flier.gear.worth
            for end, way in ends.items()
            if way and survey.neutrals.isdisjoint(way)
        }
        if not gains:
            continue
        target, mark = max(gains, key=gains.__getitem__), plan.mark()
        plan.assign(rider, Choice(((target, bit),), gains[target] - plan.gain(target, bit)))
        with suppress(Refused):
            if plan.worth > mark[1] + WORTH_THE_FLIGHT:
                flight = plans.plan(pos, [plane, *rider.units], target, mission=AIRLIFT)
                if draft.do(*flight.moves):
                    continue
        plan.back_to(mark)
