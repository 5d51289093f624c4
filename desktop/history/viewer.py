"""Which moment of the game is on the board, and playing the moments one after another."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from desktop.board.picture import Picture
from desktop.board.pointer import BoardTool, Pointer
from desktop.board.tools.captions import unit_caption
from desktop.board.view import BoardView
from desktop.controller.animation import Animator
from desktop.controller.counters import arrow_for, picture_of
from desktop.controller.pace import pace
from desktop.controller.session import Session
from rules.engine.actions import Move, Refused
from rules.engine.game import Entry
from rules.engine.position import Position
from rules.engine.timeline import Timeline
from rules.files.errors import FileProblem
from rules.files.past import checked_position, checked_timeline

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
        if self.moment == len(self.timeline):
            self.go(self.timeline.turn_at(max(self.moment - 1, 0)).start)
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
        self._rest.stop()
        self._animator.stop()

    def _position(self, moment: int) -> Position | None:
        try:
            return checked_position(self.timeline, moment)
        except FileProblem as problem:
            self._halt()
            self._session.refused.emit(Refused(str(problem)))
            return None

    def _show(self, moment: int) -> None:
        session = self._session
        if moment == len(self.timeline):
            self.moment = moment
            if session.past:
                session.look_back(None)
                self.returned.emit()
        elif pos := self._position(moment):
            if not session.past:
                self.leaving.emit()
                self._view.tool = self._tool
            self.moment = moment
            self._view.show_picture(self._picture(pos))
            session.look_back(pos, moment)
        self.moved.emit()

    def _picture(self, pos: Position) -> Picture:
        picture = picture_of(pos)
        actions = self.timeline.entries[self.moment - 1].actions if self.moment else ()
        latest = [arrow_for(pos, action) for action in actions if isinstance(action, Move)]
        return replace(picture, arrows=tuple(dict.fromkeys([*picture.arrows, *latest])))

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
