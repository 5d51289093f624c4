"""The tool that the others build on: it explains the counter under the cursor."""

from desktop.board.pointer import BoardTool, Pointer
from desktop.board.tools.captions import unit_caption
from desktop.board.view import BoardView
from desktop.controller.session import Session


class LookTool(BoardTool):
    def __init__(self, view: BoardView, session: Session) -> None:
        self.view = view
        self.session = session

    def refresh(self) -> None:
        """This is now the board's tool, or the game has changed under it."""
        self.view.set_lights({})
        self.view.set_picked({})
        self.view.set_route(None)
        self.view.set_caption("", None)

    def hover(self, at: Pointer) -> None:
        units = self.session.pos.find(at.counter.units) if at.counter else []
        self.view.set_caption(unit_caption(self.session.pos, units) if units else "", at.pos)
