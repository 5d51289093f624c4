"""What the board tells its tools about the mouse, and what a tool may do with it."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt

from desktop.board.picture import Counter


@dataclass(frozen=True)
class Pointer:
    pos: QPointF  # in the viewport
    space: str | None  # over a counter or a name, the space that it belongs to
    counter: Counter | None = None
    button: Qt.MouseButton = Qt.MouseButton.NoButton
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier


class BoardTool:
    """Gives the mouse its meaning in one phase. This one leaves the player to look around."""

    def expect(self, at: Pointer) -> None:
        """A button is down, and a click or a drag will follow. Nothing may change yet."""

    def click(self, at: Pointer) -> None:
        """Any button was pressed and released without a drag."""

    def double_click(self, at: Pointer) -> None:
        """Sent instead of the second click."""
        self.click(at)

    def start_drag(self, at: Pointer) -> bool:
        """The left button, pressed at `at`, began to move. False lets the view pan."""
        return False

    def drag(self, at: Pointer) -> None:
        """The pointer moved during the tool's drag, or the board moved under it."""

    def drop(self, at: Pointer) -> None:
        """The tool's drag ended."""

    def hover(self, at: Pointer) -> None:
        """The pointer moved outside a drag."""

    def wheel(self, at: Pointer, steps: int) -> bool:
        """The wheel turned, upward if positive. False lets the view zoom."""
        return False

    def aside(self, at: Pointer) -> None:
        """The right button was pressed during the tool's drag."""

    def key(self, key: int) -> bool:
        """A key other than Escape was pressed. False passes it on."""
        return False

    def cancel(self) -> None:
        """Escape was pressed, or the drag was lost. No drop follows."""
