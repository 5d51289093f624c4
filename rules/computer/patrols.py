"""Patrols: a fighter goes up over the ships beside its base, if that beats what the plan had."""

from rules.computer.draft import Draft
from rules.computer.plan import Choice, Plan
from rules.engine.actions import Move
from rules.engine.movement.missions import missions

WORTH_THE_FLIGHT = 1.0  # IPCs


def send_patrols(draft: Draft, plan: Plan) -> None:
    """Before the plan's other moves, from which these fighters are struck."""
    scores = plan.scores
    for flier in (m for m in plan.movers if m.gear.domain == "air" and m.units):
        pos, (plane,) = draft.pos, flier.units
        jobs = [job for job in missions(pos, plane).values() if not job.fight]
        if not jobs:
            continue
        bit = scores.bit(flier.gear._replace(domain="sea"))  # it needs no deck
        gains = {
            (zone, job.id): plan.gain(zone, bit)
            for zone in scores.survey.zones[plane.space]
            for job in jobs
            if plan.force[zone] or scores.fixed.get(zone)
            if not job.bar(pos, plane, zone)
        }
        if gains:
            (zone, job), mark = max(gains, key=gains.__getitem__), plan.mark()
            plan.assign(flier, Choice(((zone, bit),), flier.stay.bonus, (plane.space,)))
            flight = Move((plane.id,), (plane.space, zone), mission=job)
            if plan.worth < mark[1] + WORTH_THE_FLIGHT or not draft.do(flight):
                plan.back_to(mark)
