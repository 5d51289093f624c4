"""The small difference between two states, for the history and the autosave."""

from typing import Any, get_type_hints

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.engine.state import State, Unit
from rules.engine.table import regrouped

_TYPES = get_type_hints(State)


class Patch(Struct, frozen=True, omit_defaults=True, gc=False):
    """Values are held as JSON data. None takes a key or a unit away."""

    fields: dict[str, Any] = {}
    keys: dict[str, dict[str, Any]] = {}  # for the fields that are mappings
    units: dict[str, Unit | None] = {}


def _as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def difference(state: State, target: State) -> Patch:
    """The patch that turns `state` into `target`."""
    fields, keys = {}, {}
    for name in State.__struct_fields__:
        old, new = getattr(state, name), getattr(target, name)
        if name == "units" or old is new or old == new:
            continue
        if isinstance(new, dict):
            keys[name] = {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}
        else:
            fields[name] = new
    spaces = [s for s in state.units | target.units if state.units.get(s) != target.units.get(s)]
    was = {unit.id: unit for space in spaces for unit in state.units.get(space, ())}
    now = {unit.id: unit for space in spaces for unit in target.units.get(space, ())}
    units = {id: now.get(id) for id in was | now if was.get(id) != now.get(id)}
    return Patch(_as_json(fields), _as_json(keys), units)


def patched(state: State, patch: Patch) -> State:
    changes = dict(patch.fields)
    for name, keys in patch.keys.items():
        merged = getattr(state, name) | keys
        changes[name] = {key: value for key, value in merged.items() if value is not None}
    typed = {name: msgspec.convert(value, _TYPES[name]) for name, value in changes.items()}
    if patch.units:
        leaving = [u for units in state.units.values() for u in units if u.id in patch.units]
        typed["units"] = regrouped(state.units, leaving, filter(None, patch.units.values()))
    return replace(state, **typed)
