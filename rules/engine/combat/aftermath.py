"""What follows when fire outside a battle leaves one with nobody to fight it."""

from msgspec.structs import replace

from rules.engine.capture import occupy
from rules.engine.combat.forces import pending
from rules.engine.decisions import Step
from rules.engine.movement.transports import go_ashore
from rules.engine.table import Table, step

AFTERMATH = "aftermath"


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
