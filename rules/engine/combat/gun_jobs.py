"""Which gun fires at what. Each does one job a turn, and no two in a territory do the same."""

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
    return [gun for gun in guns if gun.owner in pos.enemies(power)]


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
        jobs[AIRCRAFT] = Job(AIRCRAFT, describe(pos, planes))
    for rule in pos.rules.answering[Rule.gun_jobs]:
        for job in rule.gun_jobs(pos, gun, power):
            jobs.setdefault(job.id, job)
    return jobs


def gun_for(table: Table, step: Step, power: str, space: str, job: str) -> Unit | None:
    """The gun that takes a chance to fire, if one does.

    If its owner has to be asked there is none yet, and `step` runs again after the answer.
    """
    guns = guns_against(table, power, space)
    if not table.rules.answering[Rule.gun_jobs]:
        return next(iter(guns), None)
    if busy := gun_doing(table, power, space, job):
        return busy
    taken = set(map(job_of, guns))
    free = {
        gun: {id: j for id, j in _jobs(table, gun, power).items() if id not in taken}
        for gun in guns
        if not job_of(gun)
    }
    able = [gun for gun in free if job in free[gun]]
    if not able:
        return None
    # Allies' guns may differ in what they can do, so the handiest are kept for last.
    gun = min(able, key=lambda gun: len(free[gun]))
    jobs = free.pop(gun)
    left = jobs.keys() - {job} - {id for other in free.values() if len(other) == 1 for id in other}
    if step.answer:
        _assign(table, gun, step.answer.option)
        table.next(replace(step, answer=None))
    elif len(left) > sum(len(other) > 1 for other in free.values()):
        table.ask(step, _question(table, gun, [jobs[id] for id in jobs if id in {job, *left}], job))
    else:
        _assign(table, gun, job)
        return gun_doing(table, power, space, job)
    return None


def _assign(table: Table, gun: Unit, job: str) -> None:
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
