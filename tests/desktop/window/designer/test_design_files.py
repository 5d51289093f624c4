"""Designs from start to finish: saving, reopening, playing, and what a crash leaves."""

import shutil
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton

from desktop.board.themes import DARK, LIGHT
from desktop.controller.editions import editions
from desktop.controller.folders import setup_folder, thumbnail_folder, unsaved_folder
from desktop.designer.saving import Saving
from desktop.designer.thumbnails import thumbnail
from rules.engine.combat.forces import planned
from tests.desktop.export.driver import Exporter, export


def on_the_shelf(hand, name):
    hand.until(lambda: name in (b.accessibleName() for b in hand.visible(QAbstractButton)))
    return hand.widget(name)


def test_from_an_empty_board_to_a_played_turn_and_four_exports_by_mouse(draughtsman, tmp_path):
    hand = draughtsman("An empty board")
    assert not hand.state.units
    hand.press("Paint")
    hand.click(hand.space("karelia"))
    hand.bring("Factory", "russia")
    hand.bring("Armor", "karelia")
    hand.wheel(hand.counter("karelia", "armor"), 2)
    hand.press("Palette Germany")
    hand.click(hand.space("ukraine"))
    hand.press("Palette Infantry")
    for _ in range(2):
        hand.click(hand.space("germany"))
    hand.press("Powers")
    for _ in range(4):
        hand.press("More: Cash of U.S.S.R.")
    hand.press("Save")
    hand.name_the_file(setup_folder() / "small-war.yaml")
    hand.press("Close")

    hand.click(hand.on(on_the_shelf(hand, "Edit Small war")))
    assert hand.units("germany", "germany") == {"infantry": 2}
    hand.press("Play from here")
    hand.set("Buy infantry", 1)
    hand.press("Next: combat move")
    hand.move("karelia", "armor", "ukraine")
    hand.press("Next: non-combat move")
    hand.press("Next: place units")
    hand.place("Infantry", "russia")
    hand.press("End turn")
    assert hand.units("ukraine", "ussr") == {"armor": 3} and hand.state.turn == ("germany",)
    assert hand.state.money["ussr"] == 4 - 3 + 8 + 3 + 3  # Russia, Karelia and the Ukraine
    hand.click(hand.on(hand.visible(QAbstractButton)[-1]))  # the recap's

    hand.menu("File", "Export")
    for format in ("PNG", "JPEG", "SVG", "PDF"):
        export(hand.window, format, tmp_path / f"war.{format.lower()}")
    Exporter(hand.window).window.reject()
    assert not QImage(str(tmp_path / "war.png"), "png").isNull()
    assert not QImage(str(tmp_path / "war.jpeg"), "jpeg").isNull()
    assert "Small war" in "".join(ElementTree.parse(tmp_path / "war.svg").getroot().itertext())
    assert (tmp_path / "war.pdf").read_bytes().startswith(b"%PDF")


def test_closing_asks_first_and_a_crash_loses_nothing(draughtsman, tmp_path):
    hand = draughtsman("Classic")
    hand.bring("Battleship", "kazakh")  # a design with a problem is kept too
    hand.until(lambda: list(unsaved_folder().glob("*.yaml")))
    assert not hand.window.close() and "Save the design?" in hand.reads()
    hand.press("Cancel")
    later = draughtsman()
    assert "unsaved design" not in later.reads()  # it is still being worked on

    (copy,) = unsaved_folder().glob("*.yaml")
    shutil.copy(copy, tmp_path / "left")
    hand.window.close()
    hand.press("Don't save")
    assert not hand.window.isVisible() and not copy.exists()

    shutil.copy(tmp_path / "left", copy)  # as a crash would have left it
    later.menu("File", "New or Continue")
    later.tap("Recover Classic")
    assert later.units("kazakh", "ussr") == {"battleship": 1}
    later.press("Close")
    later.press("Save")
    later.name_the_file(tmp_path / "no-folder" / "x.yaml")
    assert later.window.designer and copy.exists()


def test_an_edit_in_play_is_one_entry_and_the_battles_follow_it(draughtsman):
    hand = draughtsman(setup="phase: combat-move")
    hand.move("caucasus", "infantry", "ukraine")
    game = hand.window.session.game
    hand.menu("Game", "Edit the Position")
    assert "Victory" not in hand.reads()
    hand.stroke(hand.counter("ukraine", "infantry"), hand.space("manchuria"))
    hand.press("Powers")
    hand.press("Less: Cash of Japan")
    hand.press("Cancel")
    hand.press("Go back")
    hand.press("Apply to the game")
    assert hand.window.playing and len(game.history) == 2 and hand.state.money["japan"] == 24
    assert [fight.space for fight in planned(hand.pos)] == ["manchuria"]
    hand.menu("Edit", "Undo")
    assert [fight.space for fight in planned(hand.pos)] == ["ukraine"]

    hand.menu("File", "Design a Set-up")
    hand.press("The open game")
    assert hand.units("ukraine", "ussr") == {"infantry": 5} and "Victory" in hand.reads()


def test_a_thumbnail_is_drawn_once_for_each_version_of_its_file(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr("desktop.designer.thumbnails.thumbnail_folder", thumbnail_folder)
    path, charts = tmp_path / "mine.yaml", {}
    path.write_text("base: classic\ntitle: Мой\nrules: [club.low-luck]")
    first = thumbnail(path, {})
    assert (first.text("title"), first.text("summary")) == ("Мой", "1 house rule")
    assert thumbnail(path, charts).text("title") == "Мой" and not charts
    path.write_text("base: classic\nowners: {brazil: japan}")
    assert thumbnail(path, charts) != first and len(list(thumbnail_folder().iterdir())) == 1
    smooth = Qt.TransformationMode.SmoothTransformation
    by_night, by_day = (
        thumbnail(path, {}, look).scaled(1, 1, mode=smooth) for look in (DARK, LIGHT)
    )
    assert by_night.pixelColor(0, 0).lightness() < 110 < 170 < by_day.pixelColor(0, 0).lightness()
    path.write_text("base: clasic")
    assert "line 1" in thumbnail(path, charts).text("notes")


@pytest.mark.parametrize("edition", [*editions().items()][1:2])
def test_the_start_screen_the_table_and_the_designer_follow_the_edition(draughtsman, edition):
    hand, (id, title) = draughtsman(), edition
    hand.press(f"Edition: {title}")
    assert hand.view.chart.board.id == id
    hand.press("New game")
    assert hand.view.picture.counters.keys() == hand.state.units.keys()
    hand.menu("File", "Design a Set-up")
    hand.press(f"An empty board: {title}")
    power = hand.state.turn[0]
    hand.bring("Armor", capital := hand.pos.board.powers[power].capital)
    hand.press("Play from here")
    assert hand.pos.board.id == id and hand.units(capital, power) == {"armor": 1}


def test_a_failed_save_leaves_the_title_to_the_one_that_works(draughtsman, tmp_path):
    hand = draughtsman("An empty board")
    Saving(hand.window, hand.window.designer, None)._write(tmp_path / "missing" / "first.yaml")
    hand.press("OK")
    hand.press("Save")
    hand.name_the_file(tmp_path / "second-try.yaml")
    assert hand.design.title == "Second try" and not hand.draft.unsaved


def test_what_another_copy_has_saved_is_not_replaced_unasked(draughtsman, tmp_path):
    hand, file = draughtsman(), tmp_path / "war.yaml"
    file.write_text("base: classic\nround: 2")
    hand.window.studio.open(file)
    hand.wait()
    file.write_text(theirs := "base: classic\nround: 30")
    hand.press("Save")
    assert "The file has changed" in hand.reads() and file.read_text() == theirs
    hand.press("Replace it")
    hand.press("Save")
    assert "round: 2" in file.read_text() and not hand.window.sheets.open


def test_the_way_back_to_a_design_lies_only_over_its_own_game(draughtsman):
    hand = draughtsman("Classic")
    hand.press("Play from here")
    assert "Back to the design" in hand.reads()
    hand.menu("File", "New")
    hand.press("New game")
    assert "Back to the design" not in hand.reads()
    hand.menu("File", "New")
    hand.press("Back to the design")
    assert hand.window.designer
