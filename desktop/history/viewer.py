"""Which moment of the game is on the board, and playing the moments one after another."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.board.picture import Picture
from desktop.board.pointer import BoardTool, Pointer
from desktop.board.tools.captions import unit_caption
from desktop.board.view import BoardView
from desktop.controller.animation import Animator
from desktop.controller.pace import pace
from desktop.controller.session import Session
from desktop.history.pictures import picture_after, sketch
from rules.engine.actions import Refused
from rules.engine.game import Entry
from rules.engine.position import Position
from rules.engine.timeline import Timeline
from rules.files.errors import FileProblem
from rules.files.past import checked_position, checked_timeline

SETTLE = 150  # milliseconds that the scrubber rests before the arrows are drawn
QUICKEST = 0.4  # with no animation, a step still stays long enough to be seen


def _dwell(entry: Entry) -> int:
    """Milliseconds to take in what an entry did."""
    kinds = {event.kind for event in entry.events} - {"phase"}
    if any(event.dice for event in entry.events):
        return 1200
    return 0 if not kinds else 350 if kinds == {"moved"} else 700


class _PastTool(BoardTool):
    def __init__(self, view: BoardView, session: Session) -> None:
        self._view, self._session = view, session

    def hover(self, at: Pointer) -> None:
        pos = self._session.shown
        units = pos.find(at.counter.units) if at.counter else []
        self._view.set_caption(unit_caption(pos, units) if units else "", at.pos)


class Viewer(QObject):
    moved = Signal()  # to another moment, or playback has begun or stopped
    leaving = Signal()  # the present, whose tool must let go of the board
    returned = Signal()  # to the present, which must be drawn again

    def __init__(self, session: Session, view: BoardView) -> None:
        super().__init__(view)
        self._session, self._view = session, view
        self._tool, self._animator = _PastTool(view, session), Animator(view)
        self.timeline = Timeline(session.game)
        self.moment, self.playing = len(self.timeline), False
        self._at_the_end: Callable[[], object] | None = None
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._play_next)
        self._stages: Iterator[None] = iter(())
        self._chase = QTimer(self, interval=1)
        self._chase.timeout.connect(self._next_stage)
        self._settle = QTimer(self, singleShot=True, interval=SETTLE)
        self._settle.timeout.connect(lambda: self.go(self.moment))

    def begin(self) -> None:
        """Take up the game as it now stands. Raises FileProblem."""
        self.timeline = checked_timeline(self._session.game)
        self.moment = len(self.timeline)

    def go(self, moment: int) -> None:
        self._halt()
        self._show(min(max(moment, 0), len(self.timeline)))

    def step(self, entries: int) -> None:
        self.go(self.moment + entries)
        self.reveal()

    def reveal(self, space: str = "") -> None:
        """Bring a space into view: by default, that of what has just happened."""
        events = self.timeline.entries[self.moment - 1].events if self.moment else ()
        if space := space or next((event.space for event in events if event.space), ""):
            self._view.reveal([space], animate=pace() > 0)

    def play(self, at_the_end: Callable[[], object] | None = None) -> None:
        """From the present, it is the latest turn that is played again."""
        again = self.moment == len(self.timeline)
        self.go(self.timeline.turn_at(max(self.moment - 1, 0)).start if again else self.moment)
        if self.moment < len(self.timeline):
            self.playing, self._at_the_end = True, at_the_end
            self._rest.start(round(400 * pace()))
            self.moved.emit()

    def toggle(self) -> None:
        if self.playing:
            self.go(self.moment)
        else:
            self.play()

    def _halt(self) -> None:
        self.playing = False
        for timer in (self._rest, self._chase, self._settle):
            timer.stop()
        self._animator.stop()

    def _position(self, moment: int) -> Position | None:
        try:
            return checked_position(self.timeline, moment)
        except FileProblem as problem:
            self._halt()
            self._session.refused.emit(Refused(str(problem)))
            return None

    def _show(self, moment: int) -> None:
        if moment == len(self.timeline):
            self.moment = moment
            if self._session.past:
                self._session.look_back(None)
                self.returned.emit()
        elif pos := self._position(moment):
            self.moment = moment
            self._draw(picture_after(pos, self.timeline.entries[moment - 1 : moment]))
            self._session.look_back(pos, moment)
        else:
            self.moment = (
                len(self.timeline) if self._session.moment is None else self._session.moment
            )
        self.moved.emit()

    def _draw(self, picture: Picture) -> None:
        if self._view.tool is not self._tool:
            self.leaving.emit()
            self._view.tool = self._tool
        self._view.show_picture(picture)

    def seek(self, moment: int) -> None:
        """For the scrubber: the handle goes at once, and the board follows as fast as it can."""
        if self.playing:
            self.go(self.moment)
        self.moment = moment
        self.moved.emit()
        if not self._chase.isActive():
            self._stages = self._chasing()
            self._chase.start()
        self._settle.start()

    @property
    def seeking(self) -> bool:
        return self._chase.isActive() or self._settle.isActive()

    def _chasing(self) -> Iterator[None]:
        """All this would be too much for one frame, so it stops for input at each yield."""
        session, reached = self._session, None
        if not session.past:  # first, a whole picture for the sketches to begin from
            self._show(reached := self.moment)
            yield
        while reached != self.moment and self.moment < len(self.timeline):
            reached = self.moment
            if not (pos := self._position(reached)):
                self._show(reached)
                return
            picture = sketch(pos, session.shown, self._view.picture)
            session.look_back(pos, reached)
            yield
            self._draw(picture)
            yield
        if self.moment == len(self.timeline):
            self._show(self.moment)

    def _next_stage(self) -> None:
        if next(self._stages, True):
            self._chase.stop()

    def _play_next(self) -> None:
        if self.moment == len(self.timeline):
            self.go(self.moment)
            if self._at_the_end:
                self._at_the_end()
        elif after := self._position(self.moment + 1):
            self._animator.play(self._session.shown, after, partial(self._arrive, self.moment + 1))
        else:
            self.moved.emit()

    def _arrive(self, moment: int) -> None:
        self._show(moment)
        self.reveal()
        self._rest.start(round(_dwell(self.timeline.entries[moment - 1]) * max(pace(), QUICKEST)))
