"""Keeps a draft's list of gaps, overlaps and unreachable spaces up to date."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject

from desktop.designer.draft import Draft
from maps.topology import Board
from rules.design.review import Problem
from rules.design.saving import geography
from rules.files.boards.folder import open_board
from rules.files.errors import FileProblem


def survey(board: Board, folder: Path | None) -> list[Problem]:
    """Only a board's files can hold overlaps: reading settles them, and no edit makes one."""
    from maps.editing.reshaping import ground_of  # these load shapely
    from maps.own.borders import flaws

    found = [(flaw.text, flaw.spaces, flaw.at) for flaw in flaws(board, ground_of(board).shapes)]
    with suppress(FileProblem):
        found += open_board(folder).overlaps if folder else ()
    return [
        Problem(text, next(iter(spaces), None), blocks=False, at=at)
        for text, spaces, at in found
        if board.spaces.keys() >= {*spaces}
    ]


class Surveyor(QObject):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._draft = draft
        self._seen: object = None
        draft.rested.connect(self._follow)

    def _follow(self) -> None:
        draft = self._draft
        board, folder = draft.design.board, draft.folder
        seen = board.own and not draft.game and (geography(board), folder, draft.stack.cleanIndex())
        if seen != self._seen:
            self._seen = seen
            # An errand even with nothing to do, so that it follows any that is under way.
            draft.errands.run(lambda: survey(board, folder) if seen else [], self._take)

    def _take(self, flaws: list[Problem]) -> None:
        if flaws != self._draft.flaws:
            self._draft.flaws = flaws
            self._draft.rest.start()
