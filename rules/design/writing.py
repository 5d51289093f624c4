"""A design as a set-up file, holding only what differs from its base."""

from pathlib import Path
from typing import Any

import yaml
from msgspec.structs import replace

from maps.topology import Board
from rules.design.game_edits import changes
from rules.design.opening import built_in_design
from rules.engine import turn
from rules.engine.actions import Forces
from rules.engine.records import recorded
from rules.engine.start import Start, lay_out
from rules.files.chosen_rules import setup_keys
from rules.files.names import NEUTRAL
from rules.files.overlay import as_played
from rules.files.setups import Design, bare_design, cleared, start_of

Keys = dict[str, Any]

_A_LINE_EACH = ("units", "damage")
_WIDTH = 100


def as_yaml(design: Design, printed: Board | None = None, folder: Path | None = None) -> str:
    """On a player's own board, `printed` is that board as it is kept in `folder`."""
    base = bare_design(printed or design.board) if design.board.own else _base(design)
    board = {"board": (folder or Path("..")).as_posix(), "edition": design.rules.edition}
    empty = replace(start_of(cleared(design.board)), seed=base.start.seed)
    keys = {
        "title": design.title if design.title != base.title else None,
        "notes": design.notes if design.notes != base.notes else None,
        **(board if design.board.own else {"base": base.base}),
        "empty": None,
        "fresh-start": design.fresh_start if design.fresh_start != base.fresh_start else None,
        **setup_keys(design.rules.optional, base.rules.optional),
        **_board(base.board, design.board),
        "seed": design.start.seed,
        "players": design.players,
        "undo-rolls": design.conduct.undo_rolls or None,
        "typed-dice": design.conduct.typed_dice or None,
        **_moment(base, design),
    }
    forms = (_pieces(design, _start_under(design, base)), {"empty": True} | _pieces(design, empty))
    return min((_dump(keys | form) for form in forms), key=len)


def _base(design: Design) -> Design:
    """A set-up can't switch off its base's rules, so then it rests on the plain game."""
    base = built_in_design(design.base)
    own = {rule.id: rule.option for rule in design.rules.optional}
    if all(own.get(rule.id) == rule.option for rule in base.rules.optional):
        plain = built_in_design(design.board.id)
        # An example's own position and terms would have to be undone line by line.
        if (base.board, base.start) == (plain.board, _start_under(base, plain)):
            return base
    return built_in_design(design.board.id)


def _start_under(design: Design, base: Design) -> Start:
    """A base's position, as it is read under a design's rules."""
    units = {space: as_played(design.rules, forces) for space, forces in base.start.units.items()}
    return replace(base.start, units=units)


def _board(old: Board, new: Board) -> Keys:
    def spaces(field: str) -> Keys:
        both = ((id, getattr(space, field)) for id, space in new.spaces.items())
        return {id: value for id, value in both if value != getattr(old.spaces[id], field)}

    def powers(field: str) -> Keys:
        both = ((id, getattr(power, field)) for id, power in new.powers.items())
        return {id: value for id, value in both if value != getattr(old.powers[id], field)}

    factories = [id for id, space in new.spaces.items() if space.factory]
    idle = [id for id, power in new.powers.items() if power.sits_out]
    return {
        "order": list(new.powers) if list(new.powers) != list(old.powers) else None,
        "sit-out": idle if powers("sits_out") else None,
        "sides": powers("side"),
        "capitals": powers("capital"),
        "values": spaces("value"),
        "homelands": {id: owner or NEUTRAL for id, owner in spaces("owner").items()},
        "original-factories": factories if spaces("factory") else None,
    }


def _moment(base: Design, design: Design) -> Keys:
    start = design.start
    first = lay_out(design.rules, replace(start, units={}, phase=None))
    return {
        "round": start.round if start.round != base.start.round else None,
        "turn": list(start.turn) if start.turn not in ((), turn.turns(first)[0]) else None,
        "phase": start.phase if start.phase != first.state.phase else None,
    }


def _pieces(design: Design, old: Start) -> Keys:
    new, board = design.start, design.rules.board  # with any powers that rules add

    def ordered(forces: Forces) -> Forces:
        return {
            power: {kind: forces[power][kind] for kind in design.rules.kinds if kind in held}
            for power in board.powers
            if (held := forces.get(power))
        }

    owners = changes(old.owners, new.owners, NEUTRAL)
    units = changes(old.units, new.units, {})
    for space, owner in owners.items():
        # A new owner would take over the base's gun or factory unless the units are stated.
        kinds = (kind for kinds in new.units.get(space, {}).values() for kind in kinds)
        if any(design.rules.kinds[kind].fixture for kind in kinds):
            units[space] = new.units[space]
        elif owner == NEUTRAL:
            units.pop(space, None)
    return {
        "owners": dict(sorted(owners.items())),
        "money": changes(old.money, new.money, 0),
        "purses": dict(new.purses),
        "records": _records(design),
        "technologies": {
            power: list(known)
            for power, known in changes(old.technologies, new.technologies, ()).items()
        },
        "units": {space: ordered(units[space]) for space in sorted(units)},
        "damage": {space: ordered(new.damage[space]) for space in sorted(new.damage)},
        "bought": ordered(new.bought),
    }


def _records(design: Design) -> Keys:
    """Those that a game would not have unsaid."""
    if not (stated := design.start.records):
        return {}
    usual = recorded(lay_out(design.rules, replace(design.start, records={})))
    return {id: n for id, n in stated.items() if id in design.rules.records and n != usual.get(id)}


class _Line(dict[str, Any]):
    """A mapping that is written on one line."""


class _Page(dict[str, Any]):
    """A mapping that is written a line for each key, however short."""


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    _Line, lambda dumper, line: dumper.represent_mapping("tag:yaml.org,2002:map", line, True)
)
_Dumper.add_representer(
    _Page, lambda dumper, page: dumper.represent_mapping("tag:yaml.org,2002:map", page, False)
)
_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, "|" if "\n" in text else None
    ),
)


def _dump(keys: Keys) -> str:
    keys = {key: value for key, value in keys.items() if value not in (None, {})}
    for key in _A_LINE_EACH:
        if key in keys:
            keys[key] = {space: _Line(forces) for space, forces in keys[key].items()}
    return yaml.dump(
        _Page(keys),
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=_WIDTH,
    )
