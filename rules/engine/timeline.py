"""A game's past: its rounds and turns, and the position at any moment.

Moment `n` is the position after `n` entries of the history: 0 is the start, `len(timeline)` now.
"""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from random import SystemRandom
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import replace

from rules.engine.conduct import Remark
from rules.engine.game import Game
from rules.engine.patches import Patch, patched
from rules.engine.position import Position
from rules.engine.state import State, Unit

STRIDE = 64  # entries between the states that are kept


class Turn(Struct, frozen=True):
    round: int
    powers: tuple[str, ...]
    start: int  # the moment at which it began
    end: int  # the moment at which the next began, or the present

    @property
    def entries(self) -> range:
        return range(self.start, self.end)


def _as_one(patches: Iterable[Patch]) -> Patch:
    """Merging patches is a hundred times quicker than making every state between them."""
    fields: dict[str, Any] = {}
    keys: dict[str, dict[str, Any]] = {}
    units: dict[str, Unit | None] = {}
    for patch in patches:
        fields.update(patch.fields)
        units.update(patch.units)
        for name, changes in patch.keys.items():
            keys.setdefault(name, {}).update(changes)
    return Patch(fields, keys, units)


class Timeline:
    """The game as it stood when this was made. Reading it never changes the game."""

    def __init__(self, game: Game) -> None:
        self.rules = game.rules
        self.entries = tuple(game.history)
        self.remarks = game.conduct.remarks
        self._known = {len(self.entries): game.state}

    def __len__(self) -> int:
        return len(self.entries)

    @cached_property
    def turns(self) -> list[Turn]:
        """In order. The last is the one being played, and may have no entries yet."""
        end, found = len(self), []
        round, powers = self._known[end].round, self._known[end].turn
        for index in reversed(range(end)):
            fields = self.entries[index].back.fields
            if "turn" in fields or "round" in fields:
                found.append(Turn(round, powers, index + 1, end))
                round = convert(fields.get("round", round), int)
                powers = convert(fields.get("turn", powers), tuple[str, ...])
                end = index + 1
        return [Turn(round, powers, 0, end), *reversed(found)]

    @cached_property
    def rounds(self) -> dict[int, list[Turn]]:
        found: dict[int, list[Turn]] = {}
        for turn in self.turns:
            found.setdefault(turn.round, []).append(turn)
        return found

    def turn_at(self, moment: int) -> Turn:
        """The turn in progress at a moment, to which the entry with that index belongs."""
        return self.turns[bisect_right(self.turns, moment, key=lambda turn: turn.start) - 1]

    def state_at(self, moment: int) -> State:
        if not 0 <= moment <= len(self):
            raise IndexError(f"The history has no moment {moment}.")
        landmark = min(moment + -moment % STRIDE, len(self))
        if landmark not in self._known:
            nearest = min(known for known in self._known if known > landmark)
            self._known[landmark] = self._rewound(nearest, landmark)
        return self._rewound(landmark, moment)

    def position_at(self, moment: int) -> Position:
        return Position(self.rules, self.state_at(moment))

    def since_last_move(self, side: str) -> int:
        """The moment at which the last turn ended in which this side did anything."""
        powers = self.rules.board.powers
        played = (turn for turn in reversed(self.turns) if turn.entries)
        return next((t.end for t in played if any(powers[p].side == side for p in t.powers)), 0)

    def _rewound(self, known: int, moment: int) -> State:
        backs = (entry.back for entry in reversed(self.entries[moment:known]))
        return patched(self._known[known], _as_one(backs))


def branch(game: Game, moment: int) -> Game:
    """A new game that goes its own way from a moment of this one."""
    state = Timeline(game).state_at(moment)
    # With the old seed, a branch would show what the first game is about to roll.
    dice = replace(state.dice, seed=SystemRandom().getrandbits(48))
    earlier = tuple(remark for remark in game.conduct.remarks if remark.moment <= moment)
    remark = Remark(moment, "This game was branched from another here, with new dice.")
    conduct = replace(game.conduct, remarks=earlier).noting(remark)
    title = f"{game.title.removesuffix(' (branch)') or 'Game'} (branch)"
    state, history = replace(state, dice=dice), game.history[:moment]
    return Game(game.rules, state, title, dict(game.players), history, game.notes, conduct)
