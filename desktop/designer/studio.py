"""The comings and goings of designs: starting, saving, trying out and leaving them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from desktop.board.surface import chart_ahead
from desktop.designer.designer import Designer
from desktop.designer.draft import Draft
from desktop.designer.menus import DesignMenus
from desktop.designer.rescue import Rescue, Stray
from desktop.designer.saving import Saving
from desktop.designer.starts import show_starts
from desktop.documents import ANYTHING
from desktop.panels.sheet import Answer, titled
from desktop.panels.widgets import label
from rules.design.game_edits import edit_of, why_not_editable
from rules.design.opening import from_game, open_design
from rules.engine.actions import Edit
from rules.engine.game import Game
from rules.files.setups import Design

if TYPE_CHECKING:
    from desktop.window import MainWindow

Deed = Callable[[], object]
Opened = tuple[Design, Path | None]


class Studio:
    """A set-up stays open while it is tried out, and that game can be edited in its turn."""

    def __init__(self, window: MainWindow) -> None:
        self.window, self._sheets = window, window.sheets
        self.setup: Designer | None = None
        self.edit: Designer | None = None
        self.trial: Game | None = None  # the last game played from the set-up
        self._menus: dict[Designer, DesignMenus] = {}

    # Starting.

    def offer_starts(self) -> None:
        show_starts(self)

    def choose_and_open(self) -> None:
        self.window.documents.chooser.ask("Open in the designer", ANYTHING, self.open)

    def open(self, source: str | Path) -> None:
        self.begin(partial(open_design, source))

    def recover(self, stray: Stray) -> None:
        def read() -> Opened:
            return replace(open_design(stray.copy)[0], folder=stray.folder), stray.home

        self.begin(read, stray.copy)

    def begin(self, read: Callable[[], Opened], copy: Path | None = None) -> None:
        """`copy` is the file in which an unsaved design was found."""

        def show(opened: Opened) -> None:
            self.drop_all()
            draft = Draft(*opened)
            if copy:
                draft.stack.resetClean()
            self.setup = self._furnish(draft, copy)
            self.setup.finished.connect(self._try_out)
            self.setup.view.canvas.gradual = True
            self.show(self.setup)
            first = draft.design.board.powers[draft.pos.state.turn[0]]
            self.setup.view.make_legible(first.capital)

        def read_and_draw() -> Opened:
            opened = read()
            chart_ahead(opened[0].rules.board)
            return opened

        run = self.window.documents.background.run
        self.leaving(partial(run, "Opening", "That can't be opened", read_and_draw, show))

    def edit_game(self) -> None:
        session = self.window.session
        why = "Go back to the present first." if session.past else why_not_editable(session.game)
        if why:
            self._sheets.tell("The game can't be edited now", why)
            return
        if self.edit:
            self._drop(self.edit)
        self.edit = self._furnish(Draft(from_game(session.game), game=session.game), None)
        self.edit.finished.connect(self._apply)
        self.show(self.edit)
        self.edit.view.look_as(self.window.table.view)

    def _furnish(self, draft: Draft, copy: Path | None) -> Designer:
        designer, rescue = Designer(draft, self._sheets), Rescue(draft, copy)

        def keep() -> None:
            if draft.unsaved:
                step = draft.stack.index()
                rescue.keep(step, draft.name, draft.path, draft.folder, draft.design)
            else:
                rescue.drop()

        draft.stepped.connect(keep)
        draft.stepped.connect(self.window.retitle)
        draft.rested.connect(rescue.flush)
        rescue.failed.connect(draft.refused)
        designer.save_wanted.connect(partial(self.save, designer))
        designer.study_wanted.connect(lambda: self.window.studies.of_design(draft.design))
        designer.close_wanted.connect(partial(self.close, designer))
        self._menus[designer] = DesignMenus(self, designer)
        return designer

    def show(self, designer: Designer) -> None:
        self.window.show_designer(designer, self._menus[designer].menus)

    # Playing.

    def _try_out(self) -> None:
        if self.setup:
            self.trial = self.setup.draft.design.game()
            self.window.lobby.begin(self.trial)

    def _apply(self) -> None:
        if (designer := self.edit) and (game := designer.draft.game):
            edit = edit_of(game, designer.draft.design)
            if edit == Edit() or self.window.session.do(edit):
                self._leave(designer)
            else:
                designer.toasts.show(self.window.table.toasts.text)

    # Saving.

    def save(self, designer: Designer, then: Deed | None = None) -> None:
        Saving(self.window, designer, then).save()

    def save_as(self, designer: Designer) -> None:
        Saving(self.window, designer, None).save_as()

    # Leaving.

    def close(self, designer: Designer) -> None:
        self._ask_about(designer, partial(self._leave, designer))

    def leaving(self, then: Deed) -> None:
        """Do something that ends all designing, once nothing would be lost unasked."""
        for designer in filter(None, (self.setup, self.edit)):
            then = partial(self._ask_about, designer, then)
        then()

    def unsaved(self) -> bool:
        for designer in self._menus:
            designer.take_typing()
        return any(designer.draft.unsaved for designer in self._menus)

    def _ask_about(self, designer: Designer, then: Deed) -> None:
        designer.take_typing()
        draft = designer.draft
        if not draft.unsaved:
            then()
        elif draft.game:
            lines = ["Your changes to the game have not been applied."]
            self._sheets.confirm("Give up the edit?", lines, "Give it up", then)
        else:
            body = [titled("Save the design?", "warning"), label(f"“{draft.name}” has changed.")]
            save = partial(self.save, designer, then)
            answers: list[Answer] = [("Don't save", then), ("Cancel", None), ("Save", save)]
            self._sheets.show(body, answers)

    def _leave(self, designer: Designer) -> None:
        self._drop(designer)
        if designer.draft.game:
            self.window.back_to_game()
        else:
            self.window.show_start()

    def _drop(self, designer: Designer) -> None:
        for rescue in designer.draft.findChildren(Rescue):
            rescue.drop()
        designer.draft.errands.close()
        designer.draft.rest.stop()
        del self._menus[designer]
        if self.setup is designer:
            self.setup = self.trial = None
        self.edit = None if self.edit is designer else self.edit
        designer.hide()
        designer.deleteLater()

    def drop_all(self) -> None:
        for designer in list(self._menus):
            self._drop(designer)
