"""When it is for the computer to act."""

from rules.engine.combat.forces import must_wait, pending
from rules.engine.game import Game
from rules.engine.state import COMBAT

Moment = tuple[int, tuple[str, ...], str]


def moment(game: Game) -> Moment:
    return game.state.round, game.state.turn, game.state.phase


class Turns:
    """In a turn shared with people, it goes first in each phase, and they end the phase."""

    def __init__(self) -> None:
        self._done: dict[Moment, int] = {}  # how long the history was when its part was played

    def finish(self, game: Game) -> None:
        self._done[moment(game)] = len(game.history)

    def follow(self, game: Game) -> None:
        """A part that has been undone is to be played again."""
        self._done = {at: size for at, size in self._done.items() if size <= len(game.history)}

    def due(self, game: Game) -> tuple[str, ...]:
        """The computer's powers that the game is waiting for."""
        pos, state = game.position, game.state
        if state.victory or game.by_computer(pos.deciders):
            return () if state.victory else pos.deciders
        ours = () if state.decision else tuple(p for p in state.turn if game.level(p))
        if ours and moment(game) in self._done:
            fights = pending(pos) if state.phase == COMBAT else []
            ready = {fight.power for fight in fights if not must_wait(pos, fight)}
            return tuple(power for power in ours if power in ready)
        return ours
