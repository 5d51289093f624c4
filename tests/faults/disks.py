"""Play and design on a disk that fails, in a process of its own, whose rights are taken away."""

import ctypes
import os
import resource
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from desktop.controller.folders import autosave_folder
from desktop.designer.rescue import strays
from desktop.panels.sheet import Sheet
from rules.design.terms import set_cash
from rules.files.journal import read_journal, recent
from rules.files.saves import open_save
from rules.files.sources import open_source
from tests.faults import lives

CAPABILITY_FORMAT, WRITE_ANYWHERE = 0x20080522, 1 << 1  # Linux's version 3, and CAP_DAC_OVERRIDE


def heed_permissions():
    """Even as root. Becoming another user instead could put the checkout out of reach."""
    libc, sets = ctypes.CDLL(None), (ctypes.c_uint32 * 6)()
    header = (ctypes.c_uint32 * 2)(CAPABILITY_FORMAT, 0)
    assert libc.capget(header, sets) == 0
    for in_force_or_permitted in (0, 1):
        sets[in_force_or_permitted] &= ~WRITE_ANYWHERE
    assert libc.capset(header, sets) == 0


@contextmanager
def full(folder):
    """No file can grow."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    yield
    resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(folder):
    paths = [folder, *folder.rglob("*")]
    for path in paths:
        path.chmod(0o555)
    yield
    for path in paths:
        path.chmod(0o755)


def card(window):
    QApplication.processEvents()
    return [sheet.accessibleName() for sheet in window.findChildren(Sheet) if not sheet.isHidden()]


def endure(trouble, window, folder):
    session, save, setup = window.session, folder / "war.bridgehead", folder / "war.yaml"
    window.play(open_source("classic"))
    session.set_purchase("ussr", "infantry", 1)
    window.documents.save_to(save)
    lives.settle(window)
    saved = session.game.state
    old = window.autosave.path
    window.autosave.close()
    with trouble(folder):
        lives.continue_game(window)
        session.set_purchase("ussr", "infantry", 2)
        assert not window.autosave.safe and not card(window)
        assert window.table.toasts.text.startswith("Autosave failed")
        window.documents.save_to(save)
        lives.settle(window)
        assert card(window) == ["The game was not saved"]
        assert not window.close() and card(window) == ["This game is not saved"]
        assert open_save(save).state == read_journal(old).state == saved
    session.set_purchase("ussr", "infantry", 3)
    assert window.autosave.safe
    assert read_journal(recent(autosave_folder())[0].path).history == session.game.history

    window.studio.open("classic")
    lives.settle(window)
    designer, draft = window.designer, window.designer.draft
    draft.path = setup
    window.studio.save(designer)
    left = folder / "unsaved-designs" / "left.yaml"
    left.parent.mkdir(exist_ok=True)
    left.write_text('#["Left by a crash", null]\nbase: classic\n')
    with trouble(folder):
        assert [stray.copy for stray in strays()] == [left]
        for cash in (1, 2):
            draft.change("set the cash", lambda design, cash=cash: set_cash(design, "uk", cash))
        assert not card(window) and "save it soon" in designer.toasts.text
        window.studio.save(designer)
        assert card(window) == ["The set-up was not saved"] and draft.unsaved
        assert open_source(setup).state.money["uk"] == 30
    window.studio.save(designer)
    assert open_source(setup).state.money["uk"] == 2 and not list(folder.rglob("*.part"))
    window.studio.drop_all()
    window.autosave.close()


def main():
    heed_permissions()
    window = None
    for trouble in (full, read_only):
        with TemporaryDirectory() as os.environ["BRIDGEHEAD_HOME"]:
            window = window or lives.opened()
            endure(trouble, window, Path(os.environ["BRIDGEHEAD_HOME"]))
            print(f"{trouble.__name__}: nothing lost")
    window.close()


if __name__ == "__main__":
    sys.exit(main())
