"""What follows when a space's defenders are gone, in a battle or by fire outside one."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.capture import occupy
from rules.engine.combat.forces import force_of, owners, pending
from rules.engine.decisions import Decision, Option, Step
from rules.engine.movement.transports import go_ashore
from rules.engine.state import FOUGHT, Unit
from rules.engine.table import Table, step

AFTERMATH = "aftermath"
FOLLOW_UP = "follow-up"


def move_in(table: Table, space: str, units: Sequence[Unit]) -> str | None:
    """The troops among these take the territory, if they can. Says which power did."""
    for power in owners(table, [unit for unit in units if table.kind(unit).troops]):
        occupy(table, power, space)
        if table.friendly(power, space):
            return power
    return None


@step(FOLLOW_UP)
def _follow_up(table: Table, step: Step) -> None:
    """Forces that were waiting to attack walk in, if the last one left the land undefended."""
    space = step.space
    here = (u for u in table.units(space) if u.owner in table.state.turn and FOUGHT not in u.marks)
    troops = [
        unit
        for unit in here
        if table.kind(unit).troops
        and not (table.friendly(unit.owner, space) or table.contested(unit.owner, space))
    ]
    leaders = {force_of(table, power): power for power in owners(table, troops)[::-1]}
    powers = tuple(leaders.values())[::-1]
    if powers[1:] and not step.answer:
        options = tuple(Option(power, f"{table.power_name(power)} goes first") for power in powers)
        prompt = f"{table.name(space)} lies open. Who moves in first, and takes it?"
        table.ask(step, Decision(FOLLOW_UP, powers, prompt, options, Choose(powers[0])))
        return
    first = force_of(table, step.answer.option) if step.answer else ()
    if not move_in(table, space, [unit for unit in troops if unit.owner in first]):
        move_in(table, space, troops)


@step("call-off-landings")
def _call_off_landings(table: Table, _: Step) -> None:
    """Troops stay aboard if AA fire has left nobody to clear their zone (C9.2)."""
    battles = {fight.space for fight in pending(table)}
    waiting = (u for u in table.active_units() if u.landing and u.space not in battles)
    table.update([replace(u, landing=None) for u in waiting if table.contested(u.owner, u.space)])


@step(AFTERMATH)
def _aftermath(table: Table, step: Step) -> None:
    """`step.space` was defended against `step.power` before the fire."""
    power, space = step.power, step.space
    here = [unit for unit in table.units(space) if unit.owner == power]
    if table.contested(power, space):
        if not any(fight.space == space for fight in pending(table)):
            table.update(replace(unit, landing=None) for unit in here if unit.landing)
    elif table.spaces[space].sea:
        go_ashore(table, space)
    else:
        if any(table.kind(unit).troops and not unit.aboard for unit in here):
            occupy(table, power, space)
        # The gun there was waiting for a battle that will not open now.
        planes = (u.id for u in here if table.kind(u).domain == "air" and not u.mission)
        table.next(Step("overflight", space=space, units=tuple(planes)))
