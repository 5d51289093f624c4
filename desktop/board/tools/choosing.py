"""Choosing a space on the board: a battle to fight, or somewhere to retreat to."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from PySide6.QtCore import Qt

from desktop.board.picture import Light
from desktop.board.pointer import Pointer
from desktop.board.tools.looking import LookTool

Spots = Mapping[str, tuple[str, Callable[[], object]]]  # by space: a caption, and what it does


class ChooseTool(LookTool):
    _spots: Spots = MappingProxyType({})

    def offer(self, spots: Spots, lights: Mapping[str, Light]) -> None:
        self._spots = spots
        self.view.set_lights(lights)

    def hover(self, at: Pointer) -> None:
        if at.space and at.space in self._spots and not at.counter:
            self.view.set_caption(self._spots[at.space][0], at.pos)
        else:
            super().hover(at)

    def click(self, at: Pointer) -> None:
        if at.space and at.space in self._spots and at.button == Qt.MouseButton.LeftButton:
            self._spots[at.space][1]()

    def double_click(self, at: Pointer) -> None:
        """The first click has chosen. The second must not answer the next question too."""
