"""Edits of what stands on the board and who owns it. Owners and units are kept in agreement."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.engine.actions import Forces, Refused
from rules.engine.flaws import MAX_UNITS
from rules.files.facts import MAX_COUNT
from rules.files.overlay import as_played, handed_over
from rules.files.setups import Design, count_units


def count(design: Design, space: str, power: str, kind: str) -> int:
    return design.start.units.get(space, {}).get(power, {}).get(kind, 0)


def _tidy(forces: Forces) -> Forces:
    kept = {power: {k: n for k, n in kinds.items() if n > 0} for power, kinds in forces.items()}
    return {power: kinds for power, kinds in kept.items() if kinds}


def set_forces(design: Design, changes: Mapping[str, Forces]) -> Design:
    """Replace all that stands in these spaces. Whoever is put in a neutral controls it."""
    start = design.start
    owners, units, damage = dict(start.owners), dict(start.units), dict(start.damage)
    for space, forces in changes.items():
        forces = _tidy(as_played(design.rules, forces))
        if forces and not design.board.spaces[space].sea:
            owner = owners.setdefault(space, next(iter(forces)))
            forces = handed_over(design.rules, forces, owner, stated=True)
        units[space] = {
            power: {kind: min(n, MAX_COUNT) for kind, n in kinds.items()}
            for power, kinds in forces.items()
        }
        damage[space] = _tidy(
            {
                power: {kind: min(n, forces.get(power, {}).get(kind, 0)) for kind, n in hit.items()}
                for power, hit in damage.get(space, {}).items()
            }
        )
    start = replace(
        start,
        owners=owners,
        units={space: forces for space, forces in units.items() if forces},
        damage={space: forces for space, forces in damage.items() if forces},
    )
    if count_units(start) > MAX_UNITS:
        raise Refused(f"A set-up may have at most {MAX_UNITS:,} units.")
    return replace(design, start=start)


def joined(forces: Forces, more: Forces, sign: int = 1) -> Forces:
    total = {power: dict(kinds) for power, kinds in forces.items()}
    for power, kinds in more.items():
        held = total.setdefault(power, {})
        held |= {kind: held.get(kind, 0) + sign * n for kind, n in kinds.items()}
    return total


def add(design: Design, spaces: Iterable[str], forces: Forces) -> Design:
    """Put these units in each of the spaces. A negative count takes some away."""
    units = design.start.units
    return set_forces(design, {space: joined(units.get(space, {}), forces) for space in spaces})


def move(design: Design, origin: str, space: str, forces: Forces) -> Design:
    """Damaged units go last, and take their damage with them."""
    left = set_forces(design, {origin: joined(design.start.units.get(origin, {}), forces, -1)})
    hurt = joined(design.start.damage.get(origin, {}), left.start.damage.get(origin, {}), -1)
    moved = add(left, [space], forces)
    return set_damage(moved, space, joined(moved.start.damage.get(space, {}), hurt))


def clear(design: Design, spaces: Iterable[str]) -> Design:
    return set_forces(design, {space: {} for space in spaces})


def set_damage(design: Design, space: str, damaged: Forces) -> Design:
    start = replace(design.start, damage=design.start.damage | {space: damaged})
    return set_forces(replace(design, start=start), {space: start.units.get(space, {})})


def paint(design: Design, spaces: Iterable[str], owner: str | None) -> Design:
    """Give territories to a power, with their factories. None makes them neutral and empty.

    A convoy can be given too. None gives it back to its printed owner.
    """
    start, places = design.start, {space: design.board.spaces[space] for space in spaces}
    land = [s for s, place in places.items() if not place.sea and start.owners.get(s) != owner]
    owners = {space: power for space, power in start.owners.items() if space not in land}
    owners |= {s: owner or place.owner for s, place in places.items() if place.sea and place.owner}
    if owner is None:
        return clear(replace(design, start=replace(start, owners=owners)), land)
    start = replace(start, owners=owners | dict.fromkeys(land, owner))
    forces = {s: handed_over(design.rules, start.units.get(s, {}), owner, False) for s in land}
    return set_forces(replace(design, start=start), forces)
