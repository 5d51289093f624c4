"""The start screen: a new game, a game or a design to continue, or a file."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent

from desktop import theme
from desktop.controller.editions import editions
from desktop.controller.rule_choice import RuleChoice
from desktop.controller.seats import Seats
from desktop.controller.settings import last_computers, remember_computers
from desktop.designer.rescue import Stray, discard, strays
from desktop.documents import Documents
from desktop.panels.conduct import ConductForm
from desktop.panels.page import Clickable, section
from desktop.panels.players import PlayersForm
from desktop.panels.sheet import Sheets
from desktop.panels.widgets import (
    Button,
    Frame,
    Part,
    Scroller,
    box,
    column,
    emblem,
    heading,
    icon,
    label,
    note,
    row,
)
from maps.topology import Board, load_board
from rules.editions import JOINED_GAME
from rules.engine.game import Game
from rules.engine.words import listed, side_name
from rules.files.journal import Autosave

WIDTH = 400
MOST_GAMES = 8
NAMES = {"ussr": "U.S.S.R.", "uk": "United Kingdom", "usa": "United States"}


def _power_name(board: Board, power: str) -> str:
    """A game to continue may be of another edition than the one chosen."""
    return board.powers[power].name if power in board.powers else NAMES.get(power, power.title())


class Ways(NamedTuple):
    """Where the start screen leads."""

    new_game: Callable[[], None]
    show_edition: Callable[[], None]
    pick_rules: Callable[[], None]
    design: Callable[[], None]
    guide: Callable[[], None]
    recover: Callable[[Stray], None]


class StartScreen(Frame):
    def __init__(
        self, ways: Ways, documents: Documents, choice: RuleChoice, sheets: Sheets
    ) -> None:
        super().__init__("start")
        self._ways, self._documents, self._choice, self._sheets = ways, documents, choice, sheets
        self._forms: tuple[PlayersForm, ConductForm] | None = None
        edition, levels = last_computers()
        self._seats = Seats(load_board(edition if edition in editions() else self.edition), levels)
        self._scroller = Scroller()
        choice.changed.connect(self._show_rules)
        self.setLayout(column(self._scroller))
        self.setFixedWidth(theme.px(WIDTH))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedWidth(theme.px(WIDTH))  # the size of text may have changed

    @property
    def edition(self) -> str:
        return self._choice.edition

    def _chosen_seats(self) -> Seats:
        """A look at an edition that lacks some of the powers does not change them."""
        if self._forms and (form := self._forms[0]).computers() != self._seats.on(form.board):
            self._seats = Seats(form.board, form.computers())
        return self._seats

    def fill(self, games: list[Autosave], backs: Mapping[str, Callable[[], None]]) -> None:
        brand = label("BRIDGEHEAD", wrap=False)
        brand.setFont(theme.font(44, 700, 6))
        brand.setStyleSheet("font-size: 44px")  # a logo, which larger text leaves as it is
        known = games[0].players if games else {}
        if self._forms:
            known = known | self._forms[0].players()
        board = load_board(self.edition)
        form = PlayersForm(board, known, self._chosen_seats().on(board))
        # Most visits are to go on with the last game, so it is in view on the smallest screen.
        latest = [] if backs else [game for game in games[:1] if not game.winner]
        others = games[len(latest) : MOST_GAMES]
        self._forms = form, self._forms[1] if self._forms else ConductForm()
        self._rules = Button("House rules", self._ways.pick_rules, "gold", "dice")
        self._aside = label("", 14, theme.GOLD)
        self._show_rules()
        parts: list[Part] = [
            column(brand, label("A table for Axis & Allies", 18, theme.GOLD), gap=0),
            *(part for stray in strays() for part in (6, self._stray_card(stray))),
            *(Button(text, back, glyph="undo") for text, back in backs.items()),
            *section("Continue", [self._card(board, game) for game in latest]),
            *self._editions(),
            10,
            heading("Who is playing?"),
            form,
            4,
            self._forms[1],
            4,
            self._rules,
            self._aside,
            Button("New game", self._ways.new_game, "primary"),
            Button("Learn with a guided first turn", self._ways.guide, glyph="flag"),
            Button("Open a saved game or set-up…", self._documents.choose_and_open, glyph="folder"),
            Button("Design a set-up…", self._ways.design, glyph="pencil"),
        ]
        cards = [self._card(board, game) for game in others]
        parts += section("Earlier games" if latest else "Continue", cards)
        if games[MOST_GAMES:]:
            parts.append(Button("Older games…", self._documents.choose_older_autosave, "quiet"))
        fan = "An unofficial fan program, with no publisher's art or text."
        parts += [None, label(fan, 13, theme.FAINT)]
        self._scroller.put(box(column(*parts), across=20, down=26))

    def _editions(self) -> list[Part]:
        def choose(id: str) -> None:
            self._choice.set_edition(id)
            self._ways.show_edition()

        buttons = []
        for id, title in editions().items():
            buttons.append(button := Button(title, partial(choose, id), "segment"))
            button.setAccessibleName(f"Edition: {title}")
            button.setCheckable(True)
            button.setChecked(id == self.edition)
        return [8, row(*buttons, gap=4)] if buttons[1:] else []

    def apply(self, game: Game) -> None:
        """Give a new game the players and the dice that are chosen here."""
        if self._forms:
            named = self._forms[0].players().items()
            game.players |= {
                power: name for power, name in named if power in game.rules.board.powers
            }
            self._forms[1].apply(game)
            seats = self._chosen_seats()
            remember_computers(seats.board.id, seats.levels)
            game.conduct = replace(game.conduct, computers=seats.on(game.rules.board))

    def _stray_card(self, stray: Stray) -> Part:
        def throw_away() -> None:
            discard(stray.copy)
            card.hide()

        lines = [f"“{stray.name}” has changes that were never saved."]
        ask = partial(self._sheets.confirm, "Discard the design?", lines, "Discard it", throw_away)
        close = Button("", ask, "quiet", "close")
        close.setAccessibleName(f"Discard {stray.name}")
        name = label(stray.name, 16, weight=600)
        name.setMinimumWidth(1)
        when = f"An unsaved design · {stray.modified:%d %b, %H:%M}"
        words = column(name, label(when, 14, theme.GOLD), gap=0)
        parts = row(icon("pencil", size=24), words, close, gap=10, grow=1)
        card = Clickable(parts, f"Recover {stray.name}", partial(self._ways.recover, stray))
        return card

    def _show_rules(self) -> None:
        count = len(self._choice.choices)
        name = "Advanced set and house rules" if self.edition == JOINED_GAME else "House rules"
        self._rules.setText(f" {name}: {count} ticked" if count else f" {name}…")
        self._aside.setText(self._choice.aside_text())
        self._aside.setHidden(not self._choice.aside)

    def _card(self, board: Board, game: Autosave) -> Part:
        names = [_power_name(board, power) for power in game.turn]
        powers = f"{names[0]} and allies" if names[2:] else listed(names)
        title = f"Round {game.round}, {powers}: {game.phase.replace('noncombat', 'non-combat')}"
        if game.winner:
            title = f"Won by {side_name(game.winner)} in round {game.round}"
        players = listed(dict.fromkeys(game.players.values())) if game.players else game.title
        lines = column(
            label(title.replace("-move", " move"), 16, weight=600),
            note(" · ".join(filter(None, [players, f"{game.modified:%d %b, %H:%M}"]))),
            gap=0,
        )
        parts = row(emblem(game.turn[0], 32), lines, icon("play"), 4, gap=10, grow=1)
        return Clickable(parts, f"Continue {title}", partial(self._documents.resume, game.path))
