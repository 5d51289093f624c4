"""Keeps the board view showing a draft. An edit lays out only the spaces that it touched."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from desktop.board.picture import Counter, Mark
from desktop.controller.counters import counters_in, lines_of, tags_of
from desktop.designer.draft import Draft
from desktop.designer.view import DesignView
from maps.topology import Board
from rules.design.review import position
from rules.engine.position import Position
from rules.engine.state import Unit


class _Laid(NamedTuple):
    facts: object  # all that it was made from
    counters: tuple[Counter, ...]
    pos: Position


class Sketch:
    def __init__(self, draft: Draft, view: DesignView) -> None:
        self._draft, self._view = draft, view
        self._laid: dict[str, _Laid] = {}
        self.picked: tuple[Counter, ...] = ()
        draft.changed.connect(self._draw)
        draft.selected.connect(self._light)
        draft.rested.connect(self._hang_tags)
        self._draw()

    def _draw(self) -> None:
        design = self._draft.design
        start = design.start
        facts = {
            space: (forces, start.damage.get(space), design.rules, start.technologies)
            for space, forces in start.units.items()
        }
        self._laid = {s: laid for s, laid in self._laid.items() if laid.facts == facts.get(s)}
        if stale := {s: forces for s, forces in start.units.items() if s not in self._laid}:
            pos = position(replace(design, start=replace(start, units=stale)))
            self._laid |= {s: _Laid(facts[s], counters_in(pos, s), pos) for s in stale}
        counters = {space: laid.counters for space, laid in self._laid.items()}
        self._show_board(design.rules.board)
        self.pick(())
        self._view.show_picture(replace(self._view.picture, owners=start.owners, counters=counters))

    def _show_board(self, board: Board) -> None:
        """Nothing that names a space may outlast it."""
        view = self._view
        if board.spaces.keys() != view.chart.board.spaces.keys():
            view.abandon_drag()
            view.set_hovered(None)
            view.set_lights({})
            marks = tuple(mark for mark in view.picture.marks if mark.space in board.spaces)
            self._annotate(counters={}, tags=(), arrows=(), marks=marks)
        tool, marks = view.tool, view.picture.marks
        view.set_board(board)
        view.tool = tool
        self._annotate(marks=marks)
        self._light()

    def _hang_tags(self) -> None:
        """They depend on the whole board, so they follow with the panels."""
        pos = self._draft.in_play
        self._annotate(tags=tags_of(pos), arrows=lines_of(pos))

    def _annotate(self, **parts: object) -> None:
        if (picture := replace(self._view.picture, **parts)) != self._view.picture:
            self._view.show_picture(picture)

    def _light(self) -> None:
        self.pick(())
        self._view.set_lights(dict.fromkeys(self._draft.selection, "move"))  # problems are gold

    def warn_of(self, spaces: Iterable[str]) -> None:
        self._annotate(marks=tuple(Mark(space, "warning") for space in dict.fromkeys(spaces)))

    def pick(self, counters: Iterable[Counter]) -> None:
        """Single out some counters of one space, until the next edit or selection."""
        self.picked = tuple(counters)
        self._view.set_picked({counter.key: counter.count for counter in self.picked})

    def units(self, counter: Counter) -> list[Unit]:
        laid = self._laid.get(counter.space)
        return laid.pos.find(counter.units) if laid else []

    def loaded(self, counter: Counter, count: int | None = None) -> list[Unit]:
        """Some or all of a counter's units, with their cargo."""
        ships = self.units(counter)[:count]
        return ships + [u for ship in ships for u in self._laid[counter.space].pos.cargo(ship)]
