"""A base with a set-up's changes, and what follows from them unsaid."""

from rules.engine.actions import Forces
from rules.engine.ruleset import RuleSet
from rules.files.facts import Facts
from rules.files.names import NEUTRAL


def overlaid(rules: RuleSet, base: Facts, changes: Facts) -> Facts:
    """A base with one set-up's changes. Owners and units are made to agree where they must."""
    changes = dict(changes)
    if "units" in changes:
        changes["units"] = {s: as_played(rules, forces) for s, forces in changes["units"].items()}
    if "bought" in changes:
        changes["bought"] = as_played(rules, changes["bought"])
    facts = base | {
        key: base.get(key, {}) | value if isinstance(value, dict) else value
        for key, value in changes.items()
    }
    stated_owners, stated_units = changes.get("owners", {}), changes.get("units", {})
    owners, units = dict(facts["owners"]), dict(facts["units"])
    for space in (stated_owners.keys() | stated_units.keys()) & owners.keys() & units.keys():
        if rules.board.spaces[space].sea:
            continue
        if owners[space] == NEUTRAL:
            if space not in stated_units:
                units[space] = {}  # neutrals have no units (C4.1)
            elif units[space] and space not in stated_owners:
                owners[space] = next(iter(units[space]))  # whoever enters controls it (C4.2)
        if owners[space] != NEUTRAL:
            units[space] = handed_over(rules, units[space], owners[space], space in stated_units)
    # A base's damage goes with the units that it was given for.
    kept = {s: forces for s, forces in base.get("damage", {}).items() if s not in stated_units}
    return facts | {"owners": owners, "units": units, "damage": kept | changes.get("damage", {})}


def as_played(rules: RuleSet, forces: Forces) -> Forces:
    """With the kinds that a rule has put in place of others."""
    result: Forces = {power: {} for power in forces}
    for power, kinds in forces.items():
        for kind, count in kinds.items():
            now = rules.kinds[kind].replaced_by or kind
            result[power][now] = result[power].get(now, 0) + count
    return result


def handed_over(rules: RuleSet, forces: Forces, owner: str, stated: bool) -> Forces:
    """A factory goes with its land, and so does a gun that the enemy left there (C11.2)."""
    powers = rules.board.powers
    result: Forces = {}
    for power, kinds in forces.items():
        abandoned = not stated and powers[power].side != powers[owner].side
        for kind, count in kinds.items():
            passes = rules.kinds[kind].factory or (rules.kinds[kind].gun and abandoned)
            held = result.setdefault(owner if passes else power, {})
            held[kind] = held.get(kind, 0) + count
    return result
