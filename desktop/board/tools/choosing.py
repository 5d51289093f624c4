"""Choosing a space on the board: a battle to fight, a target, or somewhere to retreat to."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from desktop.board.picture import Light
from desktop.board.pointer import Pointer
from desktop.board.tools.looking import LookTool

Spot = tuple[str, Callable[[], object]]  # a caption, and what a click does
Spots = Mapping[str, Sequence[Spot]]  # by space


class ChooseTool(LookTool):
    _spots: Spots = MappingProxyType({})
    _lights: Mapping[str, Light] = MappingProxyType({})

    def offer(self, spots: Spots, lights: Mapping[str, Light]) -> None:
        self._spots, self._lights = spots, lights
        self.view.set_lights(lights)

    def hover(self, at: Pointer) -> None:
        spots = self._spots.get(at.space or "")
        # A click on a target rolls dice, so it says so over the counters too.
        if spots and (not at.counter or self._lights.get(at.space or "") == "attack"):
            self.view.set_caption(" · ".join(text for text, _ in spots), at.pos)
        else:
            super().hover(at)

    def click(self, at: Pointer) -> None:
        spots = self._spots.get(at.space or "")
        if not spots or at.button != Qt.MouseButton.LeftButton:
            return
        self.view.set_caption("", None)
        if len(spots) == 1:
            spots[0][1]()
            return
        menu = QMenu(self.view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for text, deed in spots:
            menu.addAction(text.replace("&", "&&")).triggered.connect(lambda _=False, do=deed: do())
        menu.popup(self.view.viewport().mapToGlobal(at.pos.toPoint()))

    def double_click(self, at: Pointer) -> None:
        """The first click has chosen. The second must not answer the next question too."""
