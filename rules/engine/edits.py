"""Changing a game's position by hand, so that all that follows from it is still true."""

from collections import Counter

from msgspec.structs import replace

from rules.engine import turn
from rules.engine.actions import Edit, Forces, Refused
from rules.engine.berths import berthed
from rules.engine.flaws import MAX_UNITS, Flaw, flaws
from rules.engine.movement.missions import missions
from rules.engine.position import Position
from rules.engine.purchase import fill_purses
from rules.engine.records import record
from rules.engine.state import CAPTURED, COMBAT, COMBAT_MOVE, FOUGHT, Unit
from rules.engine.table import Table, regrouped
from rules.engine.words import counted, describe, listed, squads


def edit(table: Table, action: Edit) -> None:
    moment = (table.state.round, table.state.turn, table.state.phase)
    if found := lay_on(table, action):
        raise Refused(found[0][1])
    if not table.events:
        raise Refused("Nothing has been changed.")
    if moment != (table.state.round, table.state.turn, table.state.phase):
        turn.open_phase(table, turn.current_phase(table))
    elif table.state.phase == COMBAT:
        table.next("occupy", "call-off-landings")


def lay_on(table: Table, action: Edit) -> list[Flaw]:
    """Make the changes. Gives what is wrong now and was not before, as planes in flight are."""
    before = set(flaws(table))
    for space, owner in action.owners.items():
        _give(table, space, owner)
    for power, cash in action.money.items():
        if change := cash - table.cash(power):
            text = f"Edit: {table.power_name(power)} now has {counted(cash, 'IPC')}"
            table.set(loot={})
            table.earn(power, change, "edited", text)
    if action.purses:
        fill_purses(table, action.purses)
        table.tell("edited", "Edit: cash was moved between treasuries")
    for power, known in action.technologies.items():
        _teach(table, power, known)
    for space, forces in action.units.items():
        _muster(table, space, forces, action.damage.get(space, {}))
    for id, value in action.records.items():  # which may be of a factory just added
        record(table, {id: value})
        table.tell("edited", f"Edit: {table.rules.records[id].name} set to {str(value).title()}")
    if action.bought is not None:
        table.set(bought={power: kinds for power, kinds in action.bought.items() if kinds})
        table.tell("edited", "Edit: the units waiting to be placed were changed")
    _reconsider(table, {*action.owners, *action.units})
    if moved_on := _set_the_clock(table, action):
        before = set()
    for zone in table.state.units if moved_on else action.units:
        if table.spaces[zone].sea:
            _find_berths(table, zone)
    if len(table.roster()) > MAX_UNITS:
        return [(("units",), f"A game may have at most {MAX_UNITS:,} units.")]
    stuck = _call_off_idle_moves(table) if table.state.phase == COMBAT_MOVE else []
    return [flaw for flaw in flaws(table) if flaw not in before] or stuck


def _call_off_idle_moves(table: Table) -> list[Flaw]:
    """Moves made before an edit can't be taken back, so none may keep the phase from ending."""
    while notices := turn.unfinished(table):
        named = table.find(dict.fromkeys(id for notice in notices for id in notice.units))
        if not (idle := [unit for unit in named if unit.route or unit.landing]):
            return [(("units", *(unit.space for unit in named[:1])), notices[0].text)]
        table.update(Unit(u.id, u.kind, u.owner, u.space, u.aboard, u.damage) for u in idle)
        for space in dict.fromkeys(unit.space for unit in idle):
            if table.spaces[space].sea:
                _find_berths(table, space)
            units = describe(table, (unit for unit in idle if unit.space == space))
            text = f"Edit: {units} will begin this move afresh from {table.name(space)}"
            table.tell("edited", text, space=space)
    return []


def _give(table: Table, space: str, owner: str | None) -> None:
    """It counts as held since the turn began, so planes land and factories build there."""
    if table.spaces[space].sea and not (owner and table.spaces[space].owner):
        raise Refused(f"{table.name(space)} can't be given that owner.")

    def changed(owners: dict[str, str]) -> dict[str, str]:
        others = {id: power for id, power in owners.items() if id != space}
        return others | {space: owner} if owner else others

    table.set(owners=changed(table.state.owners), held=changed(table.state.held))
    table.update(
        replace(unit, marks=tuple(mark for mark in unit.marks if mark != CAPTURED))
        for unit in table.units(space)
    )
    now = f"belongs to {table.power_name(owner)}" if owner else "is neutral"
    table.tell("edited", f"Edit: {table.name(space)} now {now}", power=owner or "", space=space)


def _teach(table: Table, power: str, known: tuple[str, ...]) -> None:
    technologies = table.state.technologies | {power: known}
    table.set(technologies={id: held for id, held in technologies.items() if held})
    names = listed(table.rules.technologies[id].name for id in known) if known else "no technology"
    table.tell("edited", f"Edit: {table.power_name(power)} now has {names}", power=power)


def _muster(table: Table, space: str, forces: Forces, damage: Forces) -> None:
    """Units that stay remember their turn. Of look-alikes, those with least to lose go first."""
    wanted = Counter({(p, kind): n for p, kinds in forces.items() for kind, n in kinds.items()})
    gone = []
    for unit in sorted(table.units(space), key=lambda u: (not table.cargo(u), not u.route)):
        if wanted[unit.owner, unit.kind] > 0:
            wanted[unit.owner, unit.kind] -= 1
        else:
            gone.append(unit)
    table.set(units=regrouped(table.state.units, gone, ()))
    come = [u for (p, kind), n in wanted.items() for u in table.recruit(p, kind, space, n)]
    for verb, units in (("taken from", gone), ("added to", come)):
        for power in dict.fromkeys(unit.owner for unit in units):
            group = [unit for unit in units if unit.owner == power]
            whose = f"{describe(table, group)} of {table.power_name(power)}"
            text = f"Edit: {whose} {verb} {table.name(space)}"
            table.tell("edited", text, power=power, space=space, units=squads(group))
    hurt = Counter({(p, kind): n for p, kinds in damage.items() for kind, n in kinds.items()})
    changed = []
    for unit in sorted(table.units(space), key=lambda unit: not unit.damage):
        if (hurt[unit.owner, unit.kind] > 0) != bool(unit.damage):
            changed.append(replace(unit, damage=int(not unit.damage)))
        hurt[unit.owner, unit.kind] -= 1
    if changed:
        table.update(changed)
        table.tell("edited", f"Edit: the damage in {table.name(space)} was changed", space=space)


def _find_berths(table: Table, zone: str) -> None:
    """Cargo whose ship is gone, or can no longer hold it, looks for another."""

    def afloat(unit: Unit) -> bool:
        ships = table.find([unit.aboard or ""])
        return bool(ships) and table.fits(ships[0], (u.kind for u in table.cargo(ships[0])))

    flying = {u.id for u in table.units(zone) if table.kind(u).domain == "air" and u.route}
    table.update([replace(u, aboard=None) for u in table.units(zone) if u.aboard and not afloat(u)])
    loose = [u for u in table.units(zone) if not u.aboard and u.id not in flying]
    table.update(berthed(table, zone, loose))
    table.update([replace(u, landing=None) for u in table.units(zone) if not u.aboard])


def _reconsider(table: Table, spaces: set[str]) -> None:
    """Orders for a changed space lapse if they are pointless, and new enemies there are fought."""
    planning = Position(table.rules, replace(table.state, phase=COMBAT_MOVE))
    changed = []
    for unit in table.active_units():
        if unit.landing in spaces and table.friendly(unit.owner, unit.landing):
            changed.append(replace(unit, landing=None))
        elif unit.space in spaces:
            mission = missions(planning, unit).get(unit.mission or "")
            if mission and mission.bar(planning, unit, unit.space):
                unit = replace(unit, mission=None)
            again = table.state.phase == COMBAT and table.contested(unit.owner, unit.space)
            if again and not unit.mission:
                unit = replace(unit, marks=tuple(mark for mark in unit.marks if mark != FOUGHT))
            changed.append(unit)
    table.update(changed)


def _set_the_clock(table: Table, action: Edit) -> bool:
    """At another moment the turn starts afresh, as it does in a set-up."""
    state = table.state
    moment = (action.round or state.round, action.turn or state.turn, action.phase or state.phase)
    if moment == (state.round, state.turn, state.phase):
        return False
    table.set(round=moment[0], turn=moment[1], phase=moment[2])
    turn.skip_missing_phase(table)
    names, phase = listed(map(table.power_name, moment[1])), turn.current_phase(table).name
    table.tell("edited", f"Edit: play goes on in round {moment[0]}, {names}, {phase.lower()}")
    turn.hand_over(table, moment[1])
    return True
