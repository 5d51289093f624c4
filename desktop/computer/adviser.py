"""What the computer would do in a person's place, to be accepted or ignored."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QProgressBar

from desktop.board.picture import Arrow, Light, Picture
from desktop.computer.pages import event_lines
from desktop.computer.work import Advice, advise, blindfolded, levels
from desktop.controller.counters import arrow_for
from desktop.controller.pace import pace
from desktop.controller.reports import merged
from desktop.controller.worker import Worker
from desktop.panels.page import Desk, Page, section
from desktop.panels.strips import squad_strip
from desktop.panels.widgets import Button, note
from rules.engine.actions import Buy, Move, Place
from rules.engine.events import Squad


class Adviser:
    def __init__(self, desk: Desk, worker: Worker, redraw: Callable[[], None]) -> None:
        self._session, self._view, self._worker = desk.session, desk.view, worker
        self._redraw, self._job, self._failure = redraw, 0, ""
        self._advice = Advice([], [])
        self.open = False

    def ask(self) -> None:
        self.drop()
        self.open, game, seats = True, blindfolded(self._session.game), levels(self._session.game)
        self._job = self._worker.start(advise, game, seats, each=self._take, done=self._show)
        self._redraw()

    def _take(self, advice: Advice) -> None:
        self._advice = advice

    def _show(self, failure: str) -> None:
        self._job, self._failure = 0, failure
        self._redraw()
        ends = [space for arrow in self._arrows() for space in (arrow.path[0], arrow.path[-1])]
        if spaces := [*ends, *self.lights()]:
            self._view.reveal(spaces, animate=pace() > 0)

    def drop(self) -> None:
        self._worker.cancel(self._job)
        self.open, self._job, self._advice = False, 0, Advice([], [])

    def _ignore(self) -> None:
        self.drop()
        self._redraw()

    def _arrows(self) -> list[Arrow]:
        moves = [a for entry in self._advice.entries for a in entry if isinstance(a, Move)]
        fetches = [Arrow(move.fetch) for move in moves if move.fetch]
        return [*(arrow_for(self._session.pos, move) for move in moves), *fetches]

    def lights(self) -> dict[str, Light]:
        actions = (action for entry in self._advice.entries for action in entry)
        return {action.space: "place" for action in actions if isinstance(action, Place)}

    def picture(self) -> Picture:
        picture = self._session.picture
        return replace(picture, arrows=tuple(dict.fromkeys([*picture.arrows, *self._arrows()])))

    def page(self) -> Page:
        entries, events = self._advice
        ignore = Button("Ignore", self._ignore, glyph="close")
        if self._job:
            bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
            return Page("Suggestion", "Thinking…", [8, bar], buttons=[ignore])
        if not entries:
            why = self._failure or "The computer would do nothing more in this phase."
            back = Button("Back to the game", self._ignore, "primary")
            return Page("Suggestion", "Nothing to add", [note(why)], primary=back)
        buys = [action for entry in entries for action in entry if isinstance(action, Buy)]
        bought = merged([Squad(b.power or "", *units) for b in buys for units in b.units.items()])
        body = section("Buy", [squad_strip(self._session.pos, bought)] if bought else [])
        return Page(
            "Suggestion",
            "The computer's plan",
            [*body, *event_lines(events)],
            [note("Once accepted, any part can still be changed.")],
            [ignore],
            Button("Accept", lambda: self._session.play(entries), "primary", "check"),
        )
