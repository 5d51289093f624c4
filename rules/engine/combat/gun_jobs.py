"""Which gun fires at what. Each does one job a turn, and as a rule no two do the same."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Rule
from rules.engine.hooks.gun import Job
from rules.engine.position import Position, remembered
from rules.engine.state import CAPTURED, COMBAT, NONCOMBAT_MOVE, Unit
from rules.engine.table import Table, marked
from rules.engine.words import describe

GUN_JOB = "gun-job"  # the decision's topic
AIRCRAFT = "aircraft"
_DOING = "job:"  # starts the mark of a gun that has its job


@remembered
def guns_against(pos: Position, power: str, space: str) -> list[Unit]:
    """A territory's enemy guns. Until combat is over, one captured this turn is still theirs."""
    guns = [unit for unit in pos.units(space) if pos.kind(unit).gun and not unit.aboard]
    if guns and pos.state.phase != NONCOMBAT_MOVE and (holder := pos.state.held.get(space)):
        guns = [replace(gun, owner=holder) if CAPTURED in gun.marks else gun for gun in guns]
    guns = [gun for gun in guns if gun.owner in pos.enemies(power)]
    if len(guns) > 1:  # the first leads the fire at aircraft, and massed guns can always join it
        guns.sort(key=lambda gun: (massed(pos, gun), -pos.hits_on(gun, "anti-aircraft")))
    return guns


def massed(pos: Position, gun: Unit) -> bool:
    return any(rule.massed(pos, gun) for rule in pos.rules.answering[Rule.massed])


def job_of(gun: Unit) -> str | None:
    return next((m.removeprefix(_DOING) for m in gun.marks if m.startswith(_DOING)), None)


def gun_doing(pos: Position, power: str, space: str, job: str) -> Unit | None:
    return next((gun for gun in guns_against(pos, power, space) if job_of(gun) == job), None)


def has_entered(unit: Unit, space: str) -> bool:
    """It has come into the space under its own power or from a ship, if only to pass through."""
    return space in unit.route[1:] or (space == unit.space and not unit.aboard)


def _jobs(pos: Position, gun: Unit, power: str) -> dict[str, Job]:
    """Aircraft come first."""
    jobs = {}
    air = (unit for unit in pos.forces(power) if pos.kind(unit).domain == "air")
    planes = [plane for plane in air if has_entered(plane, gun.space)]
    if planes or pos.state.phase != COMBAT:
        jobs[AIRCRAFT] = Job(AIRCRAFT, describe(pos, planes), shared=massed(pos, gun))
    for rule in pos.rules.answering[Rule.gun_jobs]:
        for job in rule.gun_jobs(pos, gun, power):
            jobs.setdefault(job.id, job)
    return jobs


def _open_jobs(pos: Position, gun: Unit, power: str) -> dict[str, Job]:
    taken = set(map(job_of, guns_against(pos, power, gun.space)))
    return {id: job for id, job in _jobs(pos, gun, power).items() if job.shared or id not in taken}


def gun_for(table: Table, step: Step, power: str, space: str, job: str) -> Unit | None:
    """The gun that takes a chance to fire, if one does.

    If its owner has to be asked there is none yet, and `step` runs again after the answer.
    """
    guns = guns_against(table, power, space)
    if not table.rules.answering[Rule.gun_jobs]:
        return next(iter(guns), None)
    if busy := gun_doing(table, power, space, job):
        return busy
    free = {gun: _open_jobs(table, gun, power) for gun in guns if not job_of(gun)}
    able = [gun for gun in free if job in free[gun]]
    if not able:
        return None
    # Allies' guns may differ in what they can do, so the handiest are kept for last.
    gun = min(able, key=lambda gun: len(free[gun]))
    jobs = free.pop(gun)
    left = jobs.keys() - {job} - {id for other in free.values() if len(other) == 1 for id in other}
    if step.answer:
        give_job(table, gun, step.answer.option)
        table.next(replace(step, answer=None))
    elif len(left) > sum(len(o) > 1 for o in free.values()) or any(jobs[i].shared for i in left):
        table.ask(step, _question(table, gun, [jobs[id] for id in jobs if id in {job, *left}], job))
    else:
        give_job(table, gun, job)
        return gun_doing(table, power, space, job)
    return None


def guns_for(
    table: Table, step: Step, power: str, space: str, job: str, joins: Callable[[Unit], bool]
) -> list[Unit]:
    """As `gun_for`, with all the other guns that may join in and do."""
    if not (first := gun_for(table, step, power, space, job)):
        return []
    others = [g for g in guns_against(table, power, space) if g.id != first.id and joins(g)]
    if not table.rules.answering[Rule.gun_jobs]:
        return [first, *others]
    answer = step.answer
    for gun in (gun for gun in others if not job_of(gun)):
        jobs = list(_open_jobs(table, gun, power).values())
        if all(other.id != job for other in jobs):
            continue
        if len(jobs) == 1:
            give_job(table, gun, job)
        elif answer:
            give_job(table, gun, answer.option)
            answer = None
        else:
            table.ask(step, _question(table, gun, jobs, job))
            return []
    return [gun for gun in guns_against(table, power, space) if job_of(gun) == job]


def give_job(table: Table, gun: Unit, job: str) -> None:
    table.update(marked(unit, _DOING + job) for unit in table.find([gun.id]))


def _question(pos: Position, gun: Unit, jobs: list[Job], due: str) -> Decision:
    options = tuple(
        Option(job.id, f"{'Fire at' if job.id == due else 'Wait, and fire at'} {job.targets}")
        for job in jobs
    )
    default = AIRCRAFT if any(job.id == AIRCRAFT and job.certain for job in jobs) else due
    guns = guns_against(pos, pos.state.turn[0], gun.space)
    which = f"gun {1 + sum(map(bool, map(job_of, guns)))} of {len(guns)}" if guns[1:] else "the gun"
    prompt = f"What does {which} in {pos.name(gun.space)} fire at? It does one job this turn."
    rule = next(filter(None, (job.rule for job in sorted(jobs, key=lambda j: j.id != due))), "")
    return Decision(GUN_JOB, (gun.owner,), prompt, options, Choose(default), rule=rule)
