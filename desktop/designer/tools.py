"""What the mouse does on the board: the tools that work by strokes, and what all tools share."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QObject, QPointF, Qt, Signal

from desktop.board.picture import Counter
from desktop.board.pointer import BoardTool, Pointer
from desktop.controller.counters import sample_counter
from desktop.controller.signs import foreign
from desktop.designer.commands import Commands, Stack
from desktop.designer.draft import Draft
from desktop.designer.sketch import Sketch
from desktop.designer.view import DesignView

SELECT, STAMP, PAINT, ERASE = "Select", "Stamp", "Paint", "Erase"
SPLIT, MERGE, BORDERS, CANAL = BOARD_TOOLS = "Split", "Merge", "Borders", "Canal"
STILL = 4  # pixels that a hand may stray while it turns the wheel
RIGHT = Qt.MouseButton.RightButton

_KEYS: dict[int, str] = {
    Qt.Key.Key_V: SELECT,
    Qt.Key.Key_S: STAMP,
    Qt.Key.Key_B: PAINT,
    Qt.Key.Key_E: ERASE,
    Qt.Key.Key_X: SPLIT,
    Qt.Key.Key_M: MERGE,
    Qt.Key.Key_D: BORDERS,
    Qt.Key.Key_C: CANAL,
}
SHORTCUTS = {tool: chr(key) for key, tool in _KEYS.items()}


class Kit(QObject):
    """The tool in hand, what it is loaded with, and what it works on."""

    changed = Signal()
    menu_wanted = Signal(object)  # at a point of the view

    def __init__(self, draft: Draft, view: DesignView) -> None:
        super().__init__(view)
        self.draft, self.view = draft, view
        self.sketch = Sketch(draft, view)
        self.commands = Commands(draft, self.sketch)
        self.tool = SELECT
        self.power = draft.pos.state.turn[0]
        self.neutral = False  # the brush has no power's colour
        self._kind = ""

    def kinds(self) -> list[str]:
        """Those that the power in hand can have."""
        return [
            id
            for id, kind in self.draft.design.rules.kinds.items()
            if not (kind.placed_as or kind.replaced_by or foreign(self.draft.pos, self.power, id))
        ]

    @property
    def stack(self) -> Stack:
        kinds = self.kinds()
        return self.power, self._kind if self._kind in kinds else kinds[0]

    def ghost(self, stack: Stack, count: int) -> tuple[Counter]:
        return (sample_counter(self.draft.pos, *stack, count),)

    def take(self, tool: str) -> None:
        if tool in BOARD_TOOLS and self.draft.game:
            self.draft.refused.emit("To change the board, design a set-up from the open game.")
            return
        self.tool, self.neutral = tool, self.neutral and tool == PAINT
        self.changed.emit()

    def load(self, kind: str) -> None:
        self._kind = kind
        self.take(STAMP)

    def dip(self, power: str | None) -> None:
        self.power, self.neutral = power or self.power, power is None
        self.take(self.tool if power else PAINT)


class DesignTool(BoardTool):
    hint = ""

    def __init__(self, kit: Kit) -> None:
        self.kit, self.view, self.draft, self.commands = kit, kit.view, kit.draft, kit.commands
        self._wheel_at: QPointF | None = None
        self._wheeled: tuple[str, Stack, Hashable] | None = None

    def pick_up(self) -> None:
        """It has become the tool in hand."""

    def put_down(self) -> None:
        """Another has."""

    def wheel(self, at: Pointer, steps: int) -> bool:
        """A run keeps its first meaning, whatever slides under a cursor that is held still."""
        if self._wheel_at is None:
            self._wheel_at, self._wheeled = at.pos, None
            if at.counter and (units := self.kit.sketch.units(at.counter)):
                self._wheeled = at.counter.space, (units[0].owner, units[0].kind), object()
        if self._wheeled and self._wheeled[1][1] in self.draft.design.rules.kinds:
            space, stack, run = self._wheeled
            self.commands.add([space], stack, steps, run)
        return self._wheeled is not None

    def hover(self, at: Pointer) -> None:
        if self._wheel_at is not None and (at.pos - self._wheel_at).manhattanLength() > STILL:
            self._wheel_at = None

    def key(self, key: int) -> bool:
        if key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.commands.delete()
        elif key in _KEYS:
            self.kit.take(_KEYS[key])
        else:
            return False
        return True


class StrokeTool(DesignTool):
    """Does its work once in each space that a click or a drag touches, as one step to undo."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self._last = QPointF()
        self._touched: set[str] = set()
        self._stroke: Hashable = None

    def work(self, spaces: Sequence[str], run: Hashable) -> None:
        raise NotImplementedError

    def click(self, at: Pointer) -> None:
        self._wheel_at = None
        if at.space and at.button == RIGHT:
            self.right_click(at.space)
        elif at.space and at.button == Qt.MouseButton.LeftButton:
            self.work(self.draft.with_selection(at.space), None)

    def right_click(self, space: str) -> None:
        self.cancel()

    def start_drag(self, at: Pointer) -> bool:
        self._last, self._touched, self._stroke = at.pos, set(), object()
        self.draft.hold_panels(True)
        self._touch([at.space] if at.space else [])
        return True

    def drag(self, at: Pointer) -> None:
        if at.space:
            self._touch(self.view.spaces_along(self._last, at.pos))
        self._last = at.pos
        self.hover(at)

    def _touch(self, spaces: list[str]) -> None:
        if fresh := [space for space in spaces if space not in self._touched]:
            self._touched.update(fresh)
            self.work(fresh, self._stroke)

    def drop(self, at: Pointer) -> None:
        self._end_stroke()

    def cancel(self) -> None:
        if self._stroke:
            self._end_stroke()
        else:
            self.kit.take(SELECT)

    def _end_stroke(self) -> None:
        self._stroke = self._wheel_at = None
        self.draft.hold_panels(False)


class StampTool(StrokeTool):
    hint = "Click to add a unit, and right-click to take one away. Drag to put one in each space."

    def work(self, spaces: Sequence[str], run: Hashable) -> None:
        if run and len(self._touched) > 1:  # a stroke keeps to the unit's own element
            design = self.draft.design
            ship = design.rules.kinds[self.kit.stack[1]].domain == "sea"
            spaces = [space for space in spaces if design.board.spaces[space].sea == ship]
        self.commands.add(spaces, self.kit.stack, 1, run)

    def right_click(self, space: str) -> None:
        self.commands.add(self.draft.with_selection(space), self.kit.stack, -1)

    def hover(self, at: Pointer) -> None:
        super().hover(at)
        self.view.set_hand(self.kit.ghost(self.kit.stack, 1) if at.space else (), at.pos)


class PaintTool(StrokeTool):
    hint = "Click or drag to give land to the chosen power. Right-click picks up an owner."

    def work(self, spaces: Sequence[str], run: Hashable) -> None:
        self.commands.paint(spaces, None if self.kit.neutral else self.kit.power, run)

    def right_click(self, space: str) -> None:
        if (place := self.draft.design.board.spaces[space]).owner or not place.sea:
            self.kit.dip(self.draft.design.start.owners.get(space))


class EraseTool(StrokeTool):
    hint = "Click a counter to delete it. Click or drag over spaces to empty them."

    def work(self, spaces: Sequence[str], run: Hashable) -> None:
        self.commands.clear(spaces, run)

    def click(self, at: Pointer) -> None:
        if at.counter and at.button == Qt.MouseButton.LeftButton:
            self.commands.remove([at.counter])
        else:
            super().click(at)

    def double_click(self, at: Pointer) -> None:
        """The first click took the counter: the second must not empty its space."""
