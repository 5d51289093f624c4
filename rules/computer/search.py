"""Improving a plan. One unit at a time finds no attack and no stand, so whole forces are tried."""

from collections.abc import Iterable, Iterator

from rules.computer.plan import CARRIED, Choice, Mover, Plan
from rules.computer.threats import Threats

WORTH_A_LOOK = 1.5  # IPCs


def improve(plan: Plan) -> None:
    scores, level = plan.scores, plan.scores.survey.level
    for look in range(level.looks):
        if look:
            hostile = (s for s, force in plan.force.items() if force and scores.survey.hostile(s))
            won = {space for space in hostile if scores.won(space, plan.force[space])}
            if won:
                scores.rethink(Threats(scores.survey, won))
        _settle(plan, plan.movers, level.settling)
        for _ in range(level.passes):
            plan.log.clear()
            before = plan.worth
            for space, gather in _trials(plan)[: level.tries]:
                _try(plan, space, gather)
            if level.settling > 1:
                _settle(plan, plan.movers, 1)
            if plan.worth < before + 0.1:
                break


def _settle(plan: Plan, movers: Iterable[Mover], rounds: int) -> None:
    """Let each mover do what is best for it, given all the others."""
    restless = list(movers)
    for _ in range(rounds):
        moved, content = [], set[int]()
        for mover in restless:
            # Look-alikes with the same choice need not be asked again until something changes.
            if id(mover.choice) not in content:
                riders = mover.choice.riders
                if plan.steer(mover):
                    moved += [mover, *riders]
                    content.clear()
                else:
                    content.add(id(mover.choice))
        if not moved:
            return
        touched = {space for mover in moved for space, _ in mover.choice.effects}
        restless = [
            m for m in dict.fromkeys([*restless, *moved]) if not touched.isdisjoint(m.reach)
        ]


def _trials(plan: Plan) -> list[tuple[str, bool]]:
    """The spaces to gather at or to leave, those with most to gain first."""
    scores, survey, found = plan.scores, plan.scores.survey, []
    for space, movers in plan.near.items():
        if survey.blinkered and not survey.hostile(space):
            continue
        force = plan.force[space]
        now = scores[space][force]
        if force and scores[space][0] - now > WORTH_A_LOOK / 3:
            found.append((scores[space][0] - now, space, False))
        if survey.hostile(space) or scores.threats.against(space):
            hope = max(scores[space][force + bits] for bits in _reserves(plan, space, movers)) - now
            if not survey.hostile(space) and (bold := _advance(plan, space, movers)) > 0:
                hope += bold
            if hope > WORTH_A_LOOK / 3:
                found.append((hope, space, True))
    return [(space, gather) for _, space, gather in sorted(found, reverse=True)]


def _reserves(plan: Plan, space: str, movers: list[Mover]) -> Iterator[int]:
    """Forces that could be added there: everything, and a small party with all the planes."""
    surface, planes = [0], 0
    for mover in movers:
        if all(at != space for at, _ in mover.choice.effects) and (
            bits := mover.brings(plan, space)
        ):
            if mover.gear.domain == "air":
                planes += bits
            else:
                surface.append(bits)
    yield sum(surface) + planes
    yield sum(sorted(surface)[:4]) + planes


def _advance(plan: Plan, space: str, movers: list[Mover]) -> float:
    """What moving up to a space would gain in nearness to the front."""
    turns, haste = plan.scores.fronts.turns, plan.scores.survey.level.haste
    ahead = (
        (turns[m.choice.effects[-1][0]] - turns[space]) * m.gear.worth * len(m.units)
        for m in movers
        if m.choice.effects and m.gear.domain != "air"
    )
    return (
        haste * sum(max(gain, 0.0) for gain in ahead) + 2.0 * plan.scores.survey.spaces[space].sea
    )


def _try(plan: Plan, space: str, gather: bool) -> None:
    mark, hostile = plan.mark(), plan.scores.survey.hostile
    if gather:
        _gather(plan, space)
    else:
        _leave(plan, space)
    changed = plan.log[mark[0] :]
    drained = dict.fromkeys(at for _, old in changed for at, _ in old.effects if at != space)
    # An attack that has lost its main force is better called off than whittled down.
    for at in drained:
        if hostile(at) and plan.force[at] and plan.scores[at][plan.force[at]] < -0.5:
            _leave(plan, at)
    _settle(plan, dict.fromkeys(m for at in (space, *drained) for m in plan.present(at)), 1)
    if plan.worth <= mark[1] + 1e-6:
        plan.back_to(mark)


def _gather(plan: Plan, space: str) -> None:
    """Send everything, then let each go back to what it did if that was worth more."""
    absent = [m for m in plan.near[space] if all(at != space for at, _ in m.choice.effects)]
    sent = []
    for mover in absent:
        old, before, held = mover.choice, plan.worth, plan.scores[space][plan.force[space]]
        if plan.steer(mover, toward=space):
            missed = before - plan.worth + plan.scores[space][plan.force[space]] - held
            sent.append((missed / (mover.gear.worth * (len(mover.units) or 1)), mover, old))
    sent.sort(key=lambda entry: -entry[0])
    # Units that guarded a space together only count if they go back together.
    homes: dict[str, list[tuple[Mover, Choice]]] = {}
    for _, mover, old in sent:
        if not old.riders and old is not CARRIED:
            homes.setdefault(old.effects[0][0], []).append((mover, old))
    for group in homes.values():
        mark = plan.mark()
        for mover, old in group:
            if mover.choice is not CARRIED:
                plan.assign(mover, old)
        if plan.worth <= mark[1]:
            plan.back_to(mark)
    _settle(plan, [mover for _, mover, _ in sent], 1)


def _leave(plan: Plan, space: str) -> None:
    for mover in plan.present(space):
        plan.steer(mover, avoid=space)
