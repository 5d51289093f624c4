"""Edits that the mouse, the keys, the menus and the pages have in common."""

from collections.abc import Hashable, Iterable, Sequence

from PySide6.QtWidgets import QApplication

from desktop.board.picture import Counter
from desktop.designer.draft import Draft
from desktop.designer.sketch import Sketch
from rules.design import pieces, redrawing
from rules.design.forum_lists import as_list
from rules.engine.actions import Forces
from rules.engine.state import Unit
from rules.files.setups import Design

Stack = tuple[str, str]  # a power and a kind


def forces_of(units: Iterable[Unit], each: int = 1) -> Forces:
    forces: Forces = {}
    for unit in units:
        kinds = forces.setdefault(unit.owner, {})
        kinds[unit.kind] = kinds.get(unit.kind, 0) + each
    return forces


class Commands:
    def __init__(self, draft: Draft, sketch: Sketch) -> None:
        self._draft, self._sketch = draft, sketch
        self._copied: tuple[str, Forces] | None = None  # as the clipboard has it, and as units

    def add(self, spaces: Sequence[str], stack: Stack, count: int, run: Hashable = None) -> None:
        power, kind = stack
        plural = self._draft.design.rules.kinds[kind].plural
        text = f"{'change the' if run else 'add' if count > 0 else 'remove'} {plural}"
        self._draft.change(text, lambda d: pieces.add(d, spaces, {power: {kind: count}}), run)

    def paint(self, spaces: Sequence[str], owner: str | None, run: Hashable = None) -> None:
        self._draft.change("paint the owner", lambda d: pieces.paint(d, spaces, owner), run)

    def clear(self, spaces: Sequence[str], run: Hashable = None) -> None:
        self._draft.change("delete units", lambda d: pieces.clear(d, spaces), run)

    def remove(self, counters: Sequence[Counter]) -> None:
        gone = forces_of(self._units(counters), -1)
        self._draft.change("delete units", lambda d: pieces.add(d, [counters[0].space], gone))

    def set_border(self, a: str, b: str, there: bool) -> None:
        text = f"{'add' if there else 'remove'} a border"
        self._draft.redraw(text, lambda d: redrawing.set_border(d, a, b, there))

    def _units(self, counters: Iterable[Counter]) -> list[Unit]:
        return [unit for counter in counters for unit in self._sketch.loaded(counter)]

    # On the picked counters, or else on all that stands in the selected spaces.

    def delete(self) -> None:
        if self._sketch.picked:
            self.remove(self._sketch.picked)
        else:
            self.clear(self._draft.selection)

    def copy(self) -> None:
        design, spaces, pos = self._draft.design, self._draft.selection, self._draft.pos
        forces = forces_of(unit for space in spaces for unit in pos.units(space))
        if picked := self._sketch.picked:
            forces = forces_of(self._units(picked))
            design = pieces.set_forces(design, {picked[0].space: forces})
        if forces:
            self._copied = as_list(design, spaces), forces
            QApplication.clipboard().setText(self._copied[0])

    def cut(self) -> None:
        self.copy()
        self.delete()

    def paste(self) -> bool:
        """Add what was copied here to each selected space. False if there is no such thing."""
        spaces = self._draft.selection
        if not (spaces and self._copied and self._copied[0] == QApplication.clipboard().text()):
            return False
        copied = self._copied[1].items()

        def pasted(design: Design) -> Design:
            known = design.rules.kinds  # a house rule may have gone since
            forces = {p: {k: n for k, n in kinds.items() if k in known} for p, kinds in copied}
            return pieces.add(design, spaces, forces)

        self._draft.change("paste units", pasted)
        return True
