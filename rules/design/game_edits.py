"""Editing a game in progress: from the design that a player made of it, to one action."""

from collections.abc import Mapping
from typing import TypeVar

from rules.design.opening import from_game
from rules.design.review import Problem, as_problems, doubts
from rules.engine import turn
from rules.engine.actions import Edit
from rules.engine.edits import lay_on
from rules.engine.flaws import impossible_damage
from rules.engine.game import Game
from rules.engine.state import COMBAT_MOVE
from rules.engine.table import Table
from rules.files.setups import Design
from rules.mechanisms.interludes import in_interlude

Value = TypeVar("Value")


def why_not_editable(game: Game) -> str | None:
    if game.state.victory:
        return "The game is over."
    if game.state.decision:
        return f"Finish the {'battle' if game.state.battle else 'open decision'} first."
    if in_interlude(game.position):  # its cash and its turns are not the game's own
        return "Finish this extra buying and placing first, or design a set-up from the open game."
    if game.state.phase == COMBAT_MOVE and (notices := turn.unfinished(game.position)):
        return f"Finish this move or take it back first. {notices[0].text}"
    return None


def changes(old: Mapping[str, Value], new: Mapping[str, Value], none: Value) -> dict[str, Value]:
    """The entries that differ, with `none` for those that have gone."""
    return {key: new.get(key, none) for key in {**old, **new} if old.get(key) != new.get(key)}


def edit_of(game: Game, design: Design) -> Edit:
    """Equal to `Edit()` if nothing differs. The board and the rules of a game never change."""
    old, new = from_game(game).start, design.start
    spaces = changes(old.units, new.units, {}) | changes(old.damage, new.damage, {})
    owners: Mapping[str, str | None] = old.owners
    return Edit(
        owners=changes(owners, new.owners, None),
        money=changes(old.money, new.money, 0),
        purses=changes(old.purses, new.purses, 0),
        records={id: now for id, now in new.records.items() if now != old.records.get(id)},
        technologies=changes(old.technologies, new.technologies, ()),
        units={space: new.units.get(space, {}) for space in spaces},
        damage={space: new.damage[space] for space in spaces if space in new.damage},
        bought=new.bought if new.bought != old.bought else None,
        round=new.round if new.round != old.round else None,
        turn=new.turn if new.turn != old.turn else (),
        phase=new.phase if new.phase != old.phase else None,
    )


def edit_problems(game: Game, design: Design) -> list[Problem]:
    """As `problems`, but allowing for what the turn has done so far."""
    table = Table(game.position)
    found = lay_on(table, edit := edit_of(game, design))
    return [*as_problems((*found, *impossible_damage(table, edit.damage))), *doubts(table)]
