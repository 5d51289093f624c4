"""The open game. Widgets ask the session to act, and redraw when it says that things changed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from desktop.board.picture import Picture
from desktop.controller.counters import picture_of
from desktop.controller.interruptions import needs_a_player
from desktop.controller.phases import look_ahead
from desktop.controller.shared_turn import Spender
from rules.engine import turn
from rules.engine.actions import (
    Action,
    Buy,
    Choose,
    EndPhase,
    Fight,
    Move,
    PutBack,
    Refused,
    Use,
)
from rules.engine.combat.forces import pending
from rules.engine.combat.retreats import WITHDRAW
from rules.engine.conduct import Remark
from rules.engine.faults import untold
from rules.engine.game import Game
from rules.engine.position import Position
from rules.engine.purchase import till
from rules.engine.real_dice import DiceWanted
from rules.engine.state import PURCHASE, RESEARCH, State
from rules.engine.words import listed

if TYPE_CHECKING:
    from rules.odds import Tactics

Deed = Callable[[], object]


class Session(QObject):
    opened = Signal()  # another game has taken the table
    changed = Signal()
    acted = Signal()  # the game is no longer as it was stored
    turn_passed = Signal()
    refused = Signal(object)
    shown_changed = Signal()  # the game has changed, or the player is looking at another moment
    spender_changed = Signal()  # another power of a shared turn has the side panel
    dice_wanted = Signal(object)  # a DiceWanted; `give_dice` goes on
    branched = Signal(object)  # a new game, made from a moment of this one

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = game
        self.path: Path | None = None  # where it was last saved
        self.picture: Picture = picture_of(game.position)
        self._drawn = game.state
        self.past: Position | None = None  # while the player looks back, nothing can be done
        self.moment: int | None = None  # of the timeline, at which that was
        self._received = 0  # entries that the game had when its save was opened
        self._after_dice: tuple[Deed | None, Deed | None] = None, None
        self.tactics: dict[str, Tactics] = {}  # the attacker's, by the space attacked
        self.after_computer: Deed | None = None  # what a person began, and it interrupted
        self.spender = Spender()
        self.spender.follow(game)
        self.changed.connect(self.shown_changed)

    @property
    def pos(self) -> Position:
        return self.game.position

    @property
    def shown(self) -> Position:
        """The position on screen."""
        return self.past or self.pos

    def look_back(self, past: Position | None, moment: int | None = None) -> None:
        self.past, self.moment = past, moment
        self.shown_changed.emit()

    def open(self, game: Game, path: Path | None = None) -> None:
        self.game, self.path, self.past, self.moment = game, path, None, None
        self._received = len(game.history) if path else 0
        self.spender, self.tactics, self.after_computer = Spender(), {}, None
        self._draw()
        self.opened.emit()
        self.changed.emit()
        QTimer.singleShot(0, self, self._tell_of_faults)  # once the table is laid

    def _tell_of_faults(self) -> None:
        for fault in untold():
            self.refused.emit(fault)

    def who(self, powers: Iterable[str]) -> str:
        """Powers with their players, as in "Germany (Anna)"."""
        names = ((self.pos.power_name(power), self.game.player(power)) for power in powers)
        return listed(f"{name} ({player})" if player else name for name, player in names)

    def players_of(self, powers: Sequence[str]) -> list[str]:
        """Those with names. The computer is left out where a person has a say."""
        people = [power for power in powers if not self.game.level(power)]
        return list(dict.fromkeys(filter(None, map(self.game.player, people or powers))))

    def turn_to(self, power: str) -> None:
        self.spender.choose(power)
        self.spender_changed.emit()

    # Acting.

    def do(self, *actions: Action, then: Deed | None = None) -> bool:
        """Carry out actions as one step of the history. False, and `refused`, if illegal.

        It is False too if real dice must be typed in first. `then` runs once the deed is done.
        """
        return self._change(lambda: self.game.push(*actions), then=then)

    def play(self, entries: Sequence[Sequence[Action]]) -> bool:
        """As `do`, for several steps of the history. Only the last may roll dice."""
        return self._change(lambda: [self.game.push(*actions) for actions in entries])

    def give_dice(
        self, actions: Sequence[Action], typed: Sequence[int], last: bool = False
    ) -> None:
        """Try again what wanted dice, and go on with whatever it was part of.

        If these are the `last` real dice, the program rolls from now on.
        """
        rest, then = self._after_dice

        def resume() -> None:
            self.game.use_real_dice(not last)
            self.game.push(*actions, typed=typed)
            if rest:
                rest()

        self._change(resume, rest, then)

    def use_real_dice(self, typed: bool) -> None:
        self._change(lambda: self.game.use_real_dice(typed))

    def undo(self) -> None:
        def undo() -> None:
            if self.game.can_undo and self.game.history[-1].rolled:
                from rules.files.past import check_undo  # kept off the start-up path

                check_undo(self.game)
            side = self.pos.side(self.pos.state.turn[0])
            self.game.undo()
            self._note_reopening(side)

        self._change(undo)

    def _note_reopening(self, side: str) -> None:
        """Whoever opens a save can undo into the sender's turn, but not unseen."""
        game, powers = self.game, self.pos.state.turn
        if len(game.history) < self._received and self.pos.side(powers[0]) != side:
            text = f"The saved turn of {turn.turn_name(self.pos, powers)} was reopened with Undo."
            if (remark := Remark(len(game.history), text)) not in game.conduct.remarks:
                game.conduct = game.conduct.noting(remark)

    def redo(self) -> None:
        self._change(self.game.redo)

    def name_players(self, players: dict[str, str], computers: dict[str, str]) -> None:
        def seat() -> None:
            self.game.players, self.after_computer, self.spender = players, None, Spender()
            self.game.conduct = replace(self.game.conduct, computers=computers)

        self._change(seat)

    def set_purchase(self, power: str, kind: str, count: int) -> None:
        if more := count - till(self.pos, power).bought.get(kind, 0):
            order = Buy({kind: more}, power) if more > 0 else PutBack({kind: -more}, power)
            self.shop(order)

    def shop(self, order: Buy | PutBack | Use) -> None:
        """The first purchase ends the research phase."""
        self.do(*([EndPhase()] if self.pos.state.phase == RESEARCH else []), order)

    def back_to_research(self) -> None:
        def rewind() -> None:
            while self.pos.state.phase == PURCHASE:
                self.game.undo()

        self._change(rewind)

    def planned_answers(self) -> tuple[Choose, list[Choose]]:
        """What the odds suppose of the open decision: its answer, and any retreats now due."""
        from rules.odds import Tactics  # kept off the start-up path
        from rules.odds.losses import usual_choice, ways_out

        battle = self.pos.state.battle
        tactics = self.tactics.get(battle.space if battle else "", Tactics())
        return usual_choice(self.pos, tactics), ways_out(self.pos, tactics)

    def fight_on(self, first: Fight | Choose | None, every: bool = False) -> None:
        """Do `first`, then finish the battle, or all of them, by the attacker's tactics."""

        decision, battle = self.pos.state.decision, self.pos.state.battle
        asked = decision and battle and decision.topic == WITHDRAW
        declined = (
            battle.space if asked and battle and battle.attacker not in self.pos.deciders else None
        )

        def defaults() -> Iterator[Action]:
            while not self.pos.state.victory:
                decision = self.pos.state.decision
                fights = pending(self.pos)[:1] if every and not decision else []
                who = decision.powers if decision else [f.power for f in fights if f.power]
                if self.game.by_computer(who):  # it makes its own choices
                    self.after_computer = partial(take_up, self.pos.state)
                    return
                if decision:
                    usual, retreats = self.planned_answers()
                    if retreats[1:] or needs_a_player(self.pos, declined, usual):
                        return
                    yield retreats[0] if retreats else usual
                elif fights:
                    yield fights[0]
                else:
                    return

        def take_up(left: State) -> None:
            now = self.pos.state
            fighting = (now.round, now.turn, now.phase) == (left.round, left.turn, left.phase)
            same = now.battle and left.battle and now.battle.space == left.battle.space
            if fighting and (every or same):
                self._change(fight, rest=fight)

        def fight(*opening: Action) -> None:
            for action in chain(opening, defaults()):
                self.game.push(action)

        self._change(lambda: fight(first) if first else fight(), rest=fight)

    def end_phase(self) -> None:
        try:
            ends, _, _ = look_ahead(self.pos)
        except Refused as refusal:
            self.refused.emit(refusal)
            return
        state = self.pos.state
        if state.phase == RESEARCH and ends > 1 and any(map(self.game.level, state.turn)):
            ends, self.after_computer = 1, self.end_phase  # an ally has yet to buy
        self.do(*[EndPhase()] * ends)

    def _change(self, change: Deed, rest: Deed | None = None, then: Deed | None = None) -> bool:
        """If the change stops for real dice, `rest` is what it had still to do."""
        before, entries, wanted = self.pos.state, len(self.game.history), None
        try:
            if self.past:
                raise Refused("You are looking back. Return to the present to play.")
            change()
            done = True
        except DiceWanted as request:
            wanted, self._after_dice, done = request, (rest, then), False
        except Refused as refusal:
            self.refused.emit(refusal)
            done = False
        if done or self.pos.state is not before:
            self.acted.emit()
            self._draw()
            self.changed.emit()
            if len(self.game.history) > entries and self.pos.state.turn != before.turn:
                self.turn_passed.emit()
            self._tell_of_faults()
        if wanted:
            self.dice_wanted.emit(wanted)
        elif done and then:
            then()
        return done

    def catch_up(self) -> None:
        """An error may have cut a change short, between the game and its picture."""
        if self._drawn is not self.pos.state:
            self._draw()
            self.changed.emit()

    def _draw(self) -> None:
        self._drawn = self.pos.state
        self.spender.follow(self.game)
        actions = (action for entry in self.game.orders().values() for action in entry.actions)
        self.picture = picture_of(self.pos, [a for a in actions if isinstance(a, Move)])
