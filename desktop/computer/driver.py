"""Playing the computer's moves: it thinks elsewhere, and they are shown here a few at a time."""

from collections.abc import Callable
from itertools import takewhile

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.board.view import BoardView
from desktop.computer.turns import Turns, moment
from desktop.computer.work import Thought, blindfolded, levels, think
from desktop.controller.animation import Animator
from desktop.controller.pace import pace
from desktop.controller.session import Session
from desktop.controller.worker import Worker
from rules.computer.draft import Draft, Entry
from rules.engine.actions import Move, Place, Refused, TakeBack
from rules.engine.events import Event
from rules.engine.game import Entry as Played

WAVE = 6  # moves that are made together
LOOK_AGAIN = 120  # milliseconds, while something else has the table
STUCK = "The computer can't find a way on. Take over this power, or undo."


def _dwell(events: list[Event]) -> int:
    """Milliseconds to take in what was done."""
    kinds = {event.kind for event in events} - {"phase"}
    if "outcome" in kinds:
        return 1500
    if any(event.dice for event in events):
        return 800
    return 0 if not kinds else 150 if kinds == {"moved"} else 600


class Driver(QObject):
    redraw = Signal()

    def __init__(
        self, session: Session, view: BoardView, worker: Worker, busy: Callable[[], bool]
    ) -> None:
        """Nothing is played while the table is `busy` with something else."""
        super().__init__(view)
        self._session, self._view, self._worker, self._busy = session, view, worker, busy
        self._animator, self._turns = Animator(view), Turns()
        self._game, self._state, self._steps = session.game, session.game.state, 0
        self._job = 0
        self._thought: Thought | None = None
        self._acting = self._for_dice = self._animated = False
        self.paused = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)

    @property
    def due(self) -> tuple[str, ...]:
        return self._turns.due(self._session.game)

    def follow(self, playing: bool) -> None:
        """Unless the change is its own, whatever it had in mind is out of date."""
        game = self._session.game
        if game is not self._game:
            self._turns, self.paused = Turns(), False
        elif len(game.history) < self._steps:
            self._turns.follow(game)
            self.paused, self._session.after_computer = True, None  # or it would play it again
        elif self._for_dice and game.state is not self._state:
            self.paused = False
        self._for_dice &= self.paused
        news = game.history[self._steps :] if game is self._game else []
        self._game, self._state, self._steps = game, game.state, len(game.history)
        self.paused &= bool(self.due)
        if not self._acting:
            self.stop()
            if playing and (self.due or self._session.after_computer):
                self._rest(news)

    def stop(self) -> None:
        self._worker.cancel(self._job)
        self._animator.stop()
        self._timer.stop()
        self._job, self._thought, self._animated = 0, None, False

    def let_go(self) -> None:
        """The board is wanted for something else."""
        self._animator.stop()
        self._timer.start(LOOK_AGAIN)

    def set_paused(self, paused: bool) -> None:
        self.paused, self._for_dice = paused, False
        self.let_go()
        self.redraw.emit()

    def _go_on(self) -> None:
        if self.paused or self._job:
            return
        if self._busy():
            self._timer.start(LOOK_AGAIN)
        elif self._thought:
            self._show_next(self._thought)
        elif self.due:
            game, seats = blindfolded(self._session.game), levels(self._session.game)
            self._job = self._worker.start(
                think, game, seats, each=self._take, done=self._thought_out
            )
        else:
            deed, self._session.after_computer = self._session.after_computer, None
            if deed:
                deed()

    def _take(self, thought: Thought) -> None:
        self._thought = thought

    def _thought_out(self, failure: str) -> None:
        self._job = 0
        if failure:
            self._give_up(f"The computer's thinking failed. {failure}")
        else:
            self._go_on()

    def _give_up(self, why: str) -> None:
        self._thought = None
        self.set_paused(True)
        self._session.refused.emit(Refused(why))

    def _show_next(self, thought: Thought) -> None:
        game, first = self._session.game, thought.entries[:1]
        if not first:
            self._nothing_to_play()
            return
        kind = type(first[0][0])
        alike = takewhile(lambda entry: isinstance(entry[0], kind), thought.entries)
        wave = list(alike)[: WAVE if pace() else None] if kind in (Move, Place) else first
        if kind is Move and pace() and not self._animated:
            self._animated, after = True, Draft(game.position)
            after.do(*(move for entry in wave for move in entry))
            self._animator.play(game.position, after.pos, self._arrive)
        else:
            self._play(wave, thought)

    def _arrive(self) -> None:
        if self._busy():
            self.redraw.emit()
        self._go_on()

    def _nothing_to_play(self) -> None:
        session, game = self._session, self._session.game
        self._thought = None
        if not game.by_computer(game.position.deciders):
            self._turns.finish(game)
            if self.due:
                self._give_up(STUCK)
            else:
                self.redraw.emit()
                self._timer.start(0)
        elif not (game.orders() and session.do(TakeBack(tuple(game.orders())))):
            self._give_up(STUCK)  # a person's unfinished moves were not what stood in its way

    def _play(self, wave: list[Entry], thought: Thought) -> None:
        session, game = self._session, self._session.game
        began, steps = moment(game), len(game.history)
        del thought.entries[: len(wave)]
        self._thought, self._animated = thought if thought.entries else None, False
        self._acting = True
        try:
            done = session.play(wave)
        finally:
            self._acting = False
        if not done:  # it waits for real dice, or the referee has said why not
            self._thought, self.paused, self._for_dice = None, True, True
            self.redraw.emit()
            return
        if moment(game) != began:
            session.after_computer = None
        elif thought.whole and not thought.entries:
            self._turns.finish(game)
            self.redraw.emit()
        self._rest(game.history[steps:])

    def _rest(self, news: list[Played]) -> None:
        events = [event for entry in news for event in entry.events]
        hurried = self._session.after_computer and not any(e.kind == "outcome" for e in events)
        self._timer.start(0 if hurried else round(_dwell(events) * pace()))
