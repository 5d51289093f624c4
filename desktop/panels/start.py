"""The start screen: a new game, a game to continue, or a file."""

from collections.abc import Callable
from functools import partial

from desktop import theme
from desktop.controller.rule_choice import RuleChoice
from desktop.documents import Documents
from desktop.panels.page import Clickable
from desktop.panels.players import PlayersForm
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
from maps.topology import Board
from rules.engine.words import listed, side_name
from rules.files.journal import Autosave

WIDTH = 400
MOST_GAMES = 8


class StartScreen(Frame):
    def __init__(
        self,
        new: Callable[[dict[str, str]], None],
        documents: Documents,
        choice: RuleChoice,
        pick_rules: Callable[[], None],
    ) -> None:
        super().__init__("start")
        self._new, self._documents = new, documents
        self._choice, self._pick_rules = choice, pick_rules
        self._scroller = Scroller()
        choice.changed.connect(self._show_rules)
        self.setLayout(column(self._scroller))
        self.setFixedWidth(WIDTH)

    def fill(self, board: Board, games: list[Autosave], back: Callable[[], None] | None) -> None:
        brand = label("BRIDGEHEAD", wrap=False)
        brand.setFont(theme.font(44, 700, 6))
        form = PlayersForm(board, games[0].players if games else {})
        self._rules = Button("House rules", self._pick_rules, "gold", "dice")
        self._show_rules()
        parts: list[Part] = [
            column(brand, label("A table for Axis & Allies Classic", 18, theme.GOLD), gap=0),
            14,
            heading("Who is playing?"),
            form,
            6,
            self._rules,
            Button("New game", lambda: self._new(form.players()), "primary"),
            Button("Open a saved game or set-up…", self._documents.choose_and_open, glyph="folder"),
        ]
        if back:
            parts.append(Button("Back to the open game", back, glyph="undo"))
        if games:
            parts += [14, heading("Continue"), *(self._card(board, g) for g in games[:MOST_GAMES])]
        if games[MOST_GAMES:]:
            parts.append(Button("Older games…", self._documents.choose_older_autosave, "quiet"))
        fan = "An unofficial fan program, with no publisher's art or text."
        parts += [None, label(fan, 13, theme.FAINT)]
        self._scroller.put(box(column(*parts), across=32, down=26))

    def _show_rules(self) -> None:
        count = len(self._choice.choices)
        self._rules.setText(f" House rules: {count} ticked" if count else " House rules…")

    def _card(self, board: Board, game: Autosave) -> Part:
        powers = listed(board.powers[p].name if p in board.powers else p for p in game.turn)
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
