"""What the computer would do in a person's place, to be accepted or ignored."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QProgressBar

from desktop.board.picture import Arrow, Light, Picture
from desktop.computer.lines import drawn, gathered
from desktop.computer.turns import Moment, moment
from desktop.computer.work import Stage, advise, blindfolded, levels
from desktop.controller.counters import arrow_for
from desktop.controller.pace import pace
from desktop.controller.reports import merged
from desktop.controller.worker import Worker
from desktop.odds.cards import PanelChip
from desktop.odds.forecasts import Forecast
from desktop.odds.work import answers
from desktop.panels.desk import Desk
from desktop.panels.moves import fight_lines
from desktop.panels.page import Clickable, Page, section
from desktop.panels.strips import squad_strip
from desktop.panels.widgets import Button, Part, column, note
from rules.engine import turn
from rules.engine.actions import Action, Buy, Fight, Move, Place
from rules.engine.combat import forces
from rules.engine.events import Squad
from rules.engine.game import Game
from rules.engine.position import Position
from rules.engine.state import NONCOMBAT_MOVE
from rules.odds import Attack


def _actions(stage: Stage) -> list[Action]:
    return [action for entry in stage.entries for action in entry]


class Adviser:
    def __init__(self, desk: Desk, worker: Worker, redraw: Callable[[], None]) -> None:
        self._session, self._view, self._worker = desk.session, desk.view, worker
        self._redraw, self._job, self._failure = redraw, 0, ""
        self._stages: list[Stage] = []
        self._attacks: list[tuple[Fight, Forecast]] = []  # of the last stage
        self._promised: tuple[Game, Moment] | None = None  # the rest of a turn, after its dice
        self._escape = QShortcut(Qt.Key.Key_Escape, desk.view, self._ignore)
        self._escape.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._escape.setEnabled(False)

    @property
    def open(self) -> bool:
        return self._escape.isEnabled()

    def ask(self) -> None:
        self.drop()
        self._escape.setEnabled(True)
        game, seats = blindfolded(self._session.game), levels(self._session.game)
        self._job = self._worker.start(advise, game, seats, each=self._take, done=self._show)

    def keep_promise(self) -> None:
        if self._promised == (self._session.game, moment(self._session.game)):
            self._promised = None
            self.ask()

    def _take(self, stages: list[Stage]) -> None:
        self._stages = stages

    def _after(self, stage: Stage) -> Position:
        return Position(self._session.game.rules, stage.state)

    def _show(self, failure: str) -> None:
        self._job, self._failure = 0, failure
        for pos in map(self._after, self._stages[-1:]):
            fights = forces.planned(pos) if pos.attacking else []
            ours = (f for f in fights if not (f.power and self._session.game.level(f.power)))
            self._attacks = [(fight, self._forecast(pos, fight)) for fight in ours]
        self._redraw()
        ends = [space for arrow in self._arrows() for space in (arrow.path[0], arrow.path[-1])]
        if spaces := [*ends, *self.lights()]:
            self._view.reveal(spaces, animate=pace() > 0)

    def _forecast(self, pos: Position, fight: Fight) -> Forecast:
        made = Forecast(pos, Attack(fight.space, fight.power or "", fight.mission))
        game = Game(pos.rules, pos.state)
        made.job = self._worker.start(answers, game, made.question, each=made.take, done=made.end)
        return made

    def drop(self) -> None:
        for job in (self._job, *(forecast.job for _, forecast in self._attacks)):
            self._worker.cancel(job)
        self._escape.setEnabled(False)
        self._job, self._stages, self._attacks = 0, [], []

    def _ignore(self) -> None:
        self._promised = None
        self.drop()
        self._redraw()

    def _accept(self, count: int) -> None:
        game = self._session.game
        if self._attacks and count == len(self._stages):
            self._promised = game, (game.state.round, game.state.turn, NONCOMBAT_MOVE)
        self._session.play([entry for stage in self._stages[:count] for entry in stage.entries])

    def _arrows(self) -> list[Arrow]:
        arrows = []
        for stage in self._stages:
            pos, moves = self._after(stage), [a for a in _actions(stage) if isinstance(a, Move)]
            arrows += [arrow_for(pos, move) for move in moves]
            arrows += [Arrow(move.fetch) for move in moves if move.fetch]
        return arrows

    def lights(self) -> dict[str, Light]:
        actions = (action for stage in self._stages for action in _actions(stage))
        lights: dict[str, Light] = {a.space: "place" for a in actions if isinstance(a, Place)}
        return lights | dict.fromkeys((fight.space for fight, _ in self._attacks), "attack")

    def picture(self) -> Picture:
        picture = self._session.picture
        return replace(picture, arrows=tuple(dict.fromkeys([*picture.arrows, *self._arrows()])))

    def page(self) -> Page:
        ignore = Button("Ignore", self._ignore, glyph="close")
        if self._job:
            bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
            return Page("Suggestion", "Thinking…", [8, bar], buttons=[ignore])
        if not self._stages:
            why = self._failure or "The computer would make no more moves for now."
            back = Button("Back to the game", self._ignore, "primary")
            return Page("Suggestion", "Nothing to add", [note(why)], primary=back)
        body = [part for stage in self._stages for part in self._stage_parts(stage)]
        hint = "Any part can be taken back."
        hint += " The rest of the turn is suggested after the battles." * bool(self._attacks)
        page = Page("Suggestion", "The computer's plan", body, [note(hint)], [ignore])
        count = len(self._stages)
        text = "Accept all" if count > 1 else "Accept"
        page.primary = Button(text, partial(self._accept, count), "primary", "check")
        if count > 1:
            buying = any(isinstance(action, Buy) for action in _actions(self._stages[0]))
            text = "Purchase only" if buying else "Moves only"
            page.buttons.append(Button(text, partial(self._accept, 1)))
        return page

    def _stage_parts(self, stage: Stage) -> list[Part]:
        pos = self._after(stage)
        buys = [action for action in _actions(stage) if isinstance(action, Buy)]
        bought = merged([Squad(b.power or "", *units) for b in buys for units in b.units.items()])
        attacks = self._attacks if stage is self._stages[-1] else []
        sites = {fight.space for fight, _ in attacks}
        events = (e for e in stage.events if not (e.kind == "moved" and e.space in sites))
        parts: list[Part] = [squad_strip(pos, bought)] if bought else []
        parts += [self._attack_card(pos, *attack) for attack in attacks]
        return section(turn.current_phase(pos).name, parts + drawn(pos, gathered(events)))

    def _attack_card(self, pos: Position, fight: Fight, forecast: Forecast) -> Part:
        lines = column(*fight_lines(pos, fight, PanelChip(forecast)), gap=4)
        return Clickable(lines, forces.title(pos, fight), partial(self._view.reveal, [fight.space]))
