"""The board itself: its tools, a space's name and borders, and the canals."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout

from desktop import theme
from desktop.designer.board.borders import BorderLayer
from desktop.designer.fields import Choice, Words
from desktop.designer.pages.base import Page, named
from desktop.designer.tools import BORDERS, CANAL, MERGE, SELECT, SHORTCUTS, SPLIT, Kit
from desktop.panels.widgets import Button, Part, card, heading, label, note, row
from rules.design import redrawing
from rules.files.setups import Design

GLYPHS = {SPLIT: "split", MERGE: "merge", BORDERS: "border", CANAL: "canal"}
KEY = (
    "Close up, a dot marks each border. A green + marks one between shapes that don't touch, "
    "and a red × marks shapes that touch but don't border."
)


class BoardPage(Page):
    title = "Board"

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.layer = BorderLayer(kit)
        self._tools: dict[str, Button] = {}
        self._how = note("")
        kit.changed.connect(self._show_tool)

    @property
    def _space(self) -> str | None:
        return self.draft.selection[0] if len(self.draft.selection) == 1 else None

    def shape(self) -> object:
        board = self.design.board
        names = {id: space.name for id, space in board.spaces.items()}
        borders = self._space and board.spaces[self._space].borders
        return self._space, borders, names, board.canals

    def follow(self) -> None:
        if not self.draft.redrawing:  # a name that was typed must not flick back meanwhile
            super().follow()
        self._show_tool()

    def _show_tool(self) -> None:
        for tool, button in self._tools.items():
            button.setChecked(tool == self.kit.tool)
        hint = getattr(self.kit.view.tool, "hint", "") if self.kit.tool in GLYPHS else ""
        self._how.setText(hint or "Choose a tool, or click a space to rename it.")

    def _toggle(self, tool: str) -> None:
        self.kit.take(SELECT if self.kit.tool == tool else tool)

    def build(self) -> list[Part]:
        grid = QGridLayout()
        grid.setSpacing(4)
        for index, (tool, glyph) in enumerate(GLYPHS.items()):
            button = self._tools[tool] = Button(tool, partial(self._toggle, tool), "segment", glyph)
            button.setCheckable(True)
            button.setToolTip(f"{tool} ({SHORTCUTS[tool]})")
            grid.addWidget(button, *divmod(index, 2))
        self._how = note("")
        parts: list[Part] = [label("Edit the board", 21, weight=500), grid, self._how]
        canals, space = self.design.board.canals, self._space
        if space:
            mine = [id for id, c in canals.items() if space in (*c.between, *c.controlled_by)]
            return [*parts, 4, self._name(space), *map(self._canal, mine), *self._borders(space)]
        parts.append(note(KEY))
        return parts + ([6, heading("Canals"), *map(self._canal_row, canals)] if canals else [])

    def _names(self, wanted: Callable[[str], bool]) -> dict[str, str]:
        found = ((id, space.name) for id, space in self.design.board.spaces.items() if wanted(id))
        return dict(sorted(found, key=lambda entry: entry[1].casefold()))

    def _name(self, space: str) -> Part:
        def rename(name: str) -> None:
            self.draft.redraw("rename a space", lambda d: redrawing.rename(d, space, name))

        field = Words("Name of the space", redrawing.MAX_NAME, rename)
        return named("Name", self.bind(field, lambda: self.design.board.spaces[space].name))

    def _borders(self, space: str) -> list[Part]:
        borders, commands = self.design.board.spaces[space].borders, self.kit.commands
        drawn = self.layer.borders
        parts: list[Part] = [6, heading("Borders")]
        for other, name in self._names(borders.__contains__).items():
            added = (min(space, other), max(space, other)) in drawn.added
            remove = partial(commands.set_border, space, other, False)
            parts.append(_entry(name, "added" * added, f"Remove the border with {name}", remove))
        cut = {other for pair in drawn.removed if space in pair for other in pair} - {space}
        for other, name in self._names(cut.__contains__).items():
            restore = partial(commands.set_border, space, other, True)
            parts.append(
                _entry(name, "removed", f"Restore the border with {name}", restore, "plus")
            )
        others = self._names(lambda id: id != space and id not in borders)
        add = partial(commands.set_border, space, there=True)
        return [*parts, self._adder("Add a border", others, add)]

    def _adder(self, name: str, options: dict[str, str], add: Callable[[str], object]) -> Part:
        return self.bind(Choice(name, options, add, f"{name}…"), lambda: None)

    def _canal_row(self, id: str) -> Part:
        canal = self.design.board.canals[id]

        def show() -> None:
            self.draft.select(canal.between[:1])
            self.kit.view.zoom_to(canal.between)

        return Button(canal.name, show, "row", "canal")

    def _canal(self, id: str) -> Part:
        canal, spaces = self.design.board.canals[id], self.design.board.spaces

        def change(**changes: Any) -> None:
            def edit(design: Design) -> Design:
                now = design.board.canals.get(id, canal)
                return redrawing.set_canal(design, id, replace(now, **changes))

            self.draft.redraw("change a canal", edit)

        def end(index: int) -> Part:
            def move(zone: str) -> None:
                change(between=(zone, canal.between[1]) if index == 0 else (canal.between[0], zone))

            word = ("From", "To")[index]
            zones = Choice(f"{word}: {canal.name}", self._names(lambda s: spaces[s].sea), move)
            return named(word, self.bind(zones, lambda: canal.between[index]))

        def remove() -> None:
            self.draft.redraw("remove a canal", lambda d: redrawing.set_canal(d, id, None))

        banks = canal.controlled_by
        name = Words(f"Name of the {canal.name}", redrawing.MAX_NAME, lambda n: change(name=n))
        parts: list[Part] = [
            row(
                self.bind(name, lambda: canal.name),
                _small(f"Remove the {canal.name}", remove),
                grow=0,
            ),
            end(0),
            end(1),
            note("Open to the side that holds"),
        ]
        for bank in banks:
            less = partial(change, controlled_by=tuple(b for b in banks if b != bank))
            parts.append(
                _entry(spaces[bank].name, "", f"Remove the bank {spaces[bank].name}", less)
            )
        land = self._names(lambda s: not spaces[s].sea and s not in banks)
        more = self._adder("Add a bank", land, lambda bank: change(controlled_by=(*banks, bank)))
        return card(*parts, more, gap=4)


def _small(name: str, pressed: Callable[[], object], glyph: str = "close") -> Button:
    button = Button("", pressed, "quiet", glyph)
    button.setAccessibleName(name)
    button.setToolTip(name)
    button.setFixedSize(26, 24)
    return button


def _entry(
    text: str, tag: str, name: str, pressed: Callable[[], object], glyph: str = "close"
) -> Part:
    gone = glyph != "close"
    words = label(text, colour=theme.MUTED if gone else "")
    mark = label(tag, 13, theme.DANGER if gone else theme.GOOD, 600, wrap=False)
    return row(words, mark, _small(name, pressed, glyph), grow=0)
