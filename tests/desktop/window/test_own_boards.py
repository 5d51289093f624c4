import shutil
from pathlib import Path

from PySide6.QtWidgets import QAbstractButton

from assets import palette
from desktop.balance.work import play_again
from desktop.controller import worker as workers
from desktop.controller.jobs import framed
from desktop.designer import removal
from desktop.designer.thumbnails import thumbnail
from rules.computer.bouts import Terms
from rules.files.home import board_folder
from rules.files.saves import read_save
from rules.files.sources import open_source

EXAMPLE = Path(__file__).parents[3] / "docs" / "skerries"


def test_a_board_in_the_players_folder_is_played_from_the_start_screen(sit_down, qtbot):
    folder = shutil.copytree(EXAMPLE, board_folder() / "skerries")
    picture = thumbnail(folder / "setups" / "spring-tide.yaml", {})
    assert (picture.text("title"), picture.text("summary")) == ("Spring Tide", "7 spaces")

    p = sit_down()
    qtbot.waitUntil(
        lambda: "Play Spring Tide" in [w.accessibleName() for w in p.visible(QAbstractButton)]
    )
    p.click(p.on(p.widget("Play Spring Tide")))
    assert (palette.colours("slate").land, palette.letters("slate")) == ("#5B7FA6", "S")
    p.press("Buy no units")
    p.move("mill-vale", "infantry", "high-crag")
    assert p.units("high-crag", "amber") == {"infantry": 2}

    p.window.show_start()  # which shows Classic, in its own colours
    assert not palette.worn
    p.press("Back to the open game")
    assert palette.colours("slate").land == "#5B7FA6"


def test_the_worker_is_sent_the_shapes_once_and_still_has_them(qtbot, worker, monkeypatch):
    sent, saved, helper = [], [], workers.Worker(None)
    monkeypatch.setattr(workers, "framed", lambda *parts: sent.append(framed(*parts)) or sent[-1])
    games = [open_source(EXAMPLE) for _ in range(2)]  # each with rules of its own
    for game in games:
        helper.start(play_again, game, Terms(seed=1, rounds=1), each=saved.append)
    qtbot.waitUntil(lambda: not helper.busy, timeout=30_000)
    helper.close()
    assert sum(b"Polygon" in message for message in sent) == 1
    assert read_save(saved[-1], "It").rules.board == games[0].rules.board


def test_many_powers_get_colours_and_letters_of_their_own():
    names = {
        f"p{n}": name for n, name in enumerate([*(f"Clan {c}" for c in "ABCDEFGHIJKLMNOP"), "Oak"])
    }
    liveries = palette.liveries(names, {}).values()
    assert [livery.letters for livery in liveries if len(livery.letters) == 1] == ["O"]
    assert (
        len({each.letters for each in liveries}) == len({each.colours for each in liveries}) == 17
    )


def test_a_board_is_deleted_from_the_start_screen(sit_down, qtbot, monkeypatch, tmp_path):
    class Trashed:  # not into the trash of whoever runs the tests
        def __init__(self, path):
            self.moveToTrash = lambda: path.rename(tmp_path / "trash")

    monkeypatch.setattr(removal, "QFile", Trashed)
    folder = shutil.copytree(EXAMPLE, board_folder() / "skerries")
    p = sit_down()
    qtbot.waitUntil(lambda: "TripleA" in p.reads())
    p.press("Delete")
    p.press("Keep it")
    assert folder.exists()
    p.press("Delete")
    p.press("Delete the board, with its 1 set-up")
    assert not folder.exists() and (tmp_path / "trash" / "board.yaml").exists()
    assert not [b for b in p.visible(QAbstractButton) if b.accessibleName().startswith("Delete")]
