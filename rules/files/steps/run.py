"""A game being played by steps, with decisions that no step answers left to their defaults."""

from collections.abc import Callable

from rules.engine.actions import Action, Refused
from rules.engine.combat.forces import title
from rules.engine.game import Game
from rules.engine.position import Position

MAX_QUIET_ROUNDS = 20

# What a step has left to do. It is asked again after every action, until it gives None.
Agenda = Callable[[Position], Action | None]


class Failed(Exception):
    """A step went wrong in a way that is no refusal by the rules."""


class Endless(Failed):
    pass


class Run:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.step = 0  # the step that is being played, or whose battle is still going on
        self.orders: dict[int, int] = {}  # each move's or placement's place in the history, by step
        self._agenda: Agenda | None = None

    @property
    def pos(self) -> Position:
        return self.game.position

    def copy(self) -> "Run":
        run = Run(Game(self.game.rules, self.game.state, history=self.game.history))
        run.step, run.orders, run._agenda = self.step, dict(self.orders), self._agenda
        return run

    def push(self, action: Action) -> None:
        """Act, then carry on with the agenda as far as the next decision."""
        self.game.push(action)
        self._carry_on()

    def follow(self, agenda: Agenda) -> None:
        self._agenda = agenda
        self._carry_on()

    def _carry_on(self) -> None:
        while self._agenda and not self.game.state.decision:
            if not self.game.state.victory and (action := self._agenda(self.pos)):
                self.game.push(action)
            else:
                self._agenda = None

    def settle(self, wanted: Callable[[Position], bool] = lambda _: False) -> bool:
        """Take defaults until a wanted decision is open, and say whether one is."""
        first_seen: dict[object, int] = {}
        while decision := (state := self.game.state).decision:
            if wanted(self.pos):
                return True
            if (battle := state.battle) and state.dice.always and not state.dice.queue:
                forces = (battle.attackers, battle.defenders)
                if battle.round - first_seen.setdefault(forces, battle.round) > MAX_QUIET_ROUNDS:
                    raise Endless(
                        f"{title(self.pos, battle)} can never end: every die rolls "
                        f"{state.dice.always}, so nobody hits. Retreat, or change the dice."
                    )
            self.push(decision.default)
        return False


def must_be_playing(pos: Position) -> None:
    if pos.state.victory:
        raise Refused("The game is over.", "C14")
