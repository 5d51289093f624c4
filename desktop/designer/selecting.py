"""The tool that selects spaces, and moves and copies counters."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt

from desktop.board.picture import Counter
from desktop.board.pointer import Pointer
from desktop.designer.commands import forces_of
from desktop.designer.tools import RIGHT, DesignTool, Kit
from rules.design import pieces

_COPY = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
_MORE = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


class SelectTool(DesignTool):
    hint = "Drag a counter to move it, with Ctrl to copy. The wheel over it changes its count."

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self._held: tuple[Counter, ...] = ()
        self._count = 0  # how many of a lone counter's units are carried
        self._corner: QPointF | None = None  # of the rubber band, on the board
        self._kept: tuple[str, ...] = ()

    def click(self, at: Pointer) -> None:
        draft, sketch = self.draft, self.kit.sketch
        if at.space and at.modifiers & _MORE:
            others = [space for space in draft.selection if space != at.space]
            draft.select(others if at.space in draft.selection else [*others, at.space])
            return
        among_several = at.space in draft.selection and draft.selection[1:]
        if not (at.button == RIGHT and (among_several or at.counter in sketch.picked)):
            draft.select([at.space] if at.space else [])
            sketch.pick([at.counter] if at.counter else [])
        if at.button == RIGHT and at.space:
            self.kit.menu_wanted.emit(at.pos)

    def double_click(self, at: Pointer) -> None:
        self.click(at)
        if at.space and not at.modifiers & _MORE:
            self.kit.sketch.pick(self.view.picture.counters.get(at.space, ()))

    def start_drag(self, at: Pointer) -> bool:
        if at.counter and not at.modifiers & Qt.KeyboardModifier.ShiftModifier:
            picked = self.kit.sketch.picked
            self._held = picked if at.counter in picked else (at.counter,)
            self._count = at.counter.count
        else:
            self._corner = self.view.camera.to_board(at.pos)
            self._kept = self.draft.selection if at.modifiers & _MORE else ()
        return True

    def _carried(self) -> list[tuple[Counter, int]]:
        return [(c, c.count if self._held[1:] else self._count) for c in self._held]

    def _band(self, at: Pointer) -> QRectF:
        corner = at.pos if self._corner is None else self.view.camera.to_view(self._corner)
        return QRectF(corner, at.pos).normalized()

    def drag(self, at: Pointer) -> None:
        if not self._held:
            self.view.set_band(self._band(at))
            return
        ghosts = tuple(replace(counter, count=count) for counter, count in self._carried())
        self.view.set_hand(ghosts, at.pos)
        text = ""
        if at.space and (at.modifiers & _COPY or at.space != self._held[0].space):
            name = self.draft.design.board.spaces[at.space].name
            text = f"{'Copy' if at.modifiers & _COPY else 'Move'} to {name}"
        self.view.set_caption(text, at.pos)

    def wheel(self, at: Pointer, steps: int) -> bool:
        if not self._held:
            return self._corner is None and super().wheel(at, steps)
        self._count = min(max(self._count + steps, 1), self._held[0].count)
        self.drag(at)
        return True

    def drop(self, at: Pointer) -> None:
        if self._corner is not None:
            self.draft.select([*self._kept, *self.view.spaces_in(self._band(at))])
        elif self._held and (target := at.space):
            origin, sketch = self._held[0].space, self.kit.sketch
            forces = forces_of(u for each in self._carried() for u in sketch.loaded(*each))
            if at.modifiers & _COPY:
                self.draft.change("copy units", lambda d: pieces.add(d, [target], forces))
            elif target != origin:
                self.draft.change("move units", lambda d: pieces.move(d, origin, target, forces))
        self._let_go()

    def _let_go(self) -> None:
        self._held, self._corner, self._wheel_at = (), None, None
        self.view.set_band(QRectF())
        self.view.set_hand((), None)
        self.view.set_caption("", None)

    def hover(self, at: Pointer) -> None:
        super().hover(at)
        text = ""
        if at.counter:
            power = self.draft.design.board.powers[at.counter.power]
            text = f"{at.counter.name} ({power.name})"
        self.view.set_caption(text, at.pos)

    def cancel(self) -> None:
        if not self._held and self._corner is None:
            self.draft.select(())
        self._let_go()
