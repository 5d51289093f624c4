"""Changing the board itself, by mouse."""

import json
import shutil

from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.controller.folders import unsaved_folder
from desktop.designer.rescue import Rescue, strays
from maps.topology import load_board
from rules.files.boards.folder import read_board
from rules.files.home import board_folder

SQUARES = {"a": (0, 200), "b": (190, 400), "c": (450, 600)}  # their left and right sides


def spot(hand, x, y):
    return hand.on(hand.view.viewport(), hand.view.camera.to_view(QPointF(x, y)).toPoint())


def small_board(hand, *setups, seas=False):
    """A and B overlap, and a gap cuts off C. With `seas`, two zones lie beyond it."""
    zones = {"west": (600, 700), "east": (900, 1000)} if seas else {}
    (folder := board_folder() / "strip" / "setups").mkdir(parents=True)
    features = [
        {
            "id": id,
            "geometry": {"type": "Polygon", "coordinates": [[[a, 0], [b, 0], [b, 300], [a, 300]]]},
        }
        for id, (a, b) in (SQUARES | zones).items()
    ]
    (folder.parent / "shapes.geojson").write_text(json.dumps({"features": features}))
    (folder.parent / "board.yaml").write_text(
        "powers: {red: {capital: a}, blue: {capital: b}}\n"
        "land: {a: {owner: red}, b: {owner: blue}, c: {}}\n" + "sea: [west, east]" * seas
    )
    for name in setups:
        (folder / f"{name}.yaml").write_text("board: ..\nunits: {c: {}}")
    hand.window.studio.open(folder / f"{setups[0]}.yaml")
    hand.wait()
    hand.press("Board")
    return folder.parent


def test_split_a_classic_territory_save_the_board_and_move_across_the_new_border(draughtsman):
    hand = draughtsman("Classic")
    hand.press("Board")
    hand.press("Split")
    russia = hand.view.chart.regions["russia"]
    y = russia.anchor.y() - 60
    hand.stroke(spot(hand, russia.anchor.x() - 40, y), spot(hand, russia.anchor.x() + 40, y))
    (new,) = hand.design.board.spaces.keys() - load_board("classic").spaces.keys()
    assert hand.draft.selection == (new,) and new in hand.view.chart.regions
    hand.press("Save")
    hand.press("Save as a new board")
    saved = read_board(board_folder() / "my-classic")
    assert "russia" in saved.spaces[new].borders
    assert saved.spaces["russia"].value + saved.spaces[new].value == 8

    hand.press("Close")
    hand.until(lambda: any(w.accessibleName() == "Edit My Classic" for w in hand.visible(QWidget)))
    hand.tap("Edit My Classic")
    hand.press("Play from here")
    hand.set("Buy infantry", 1)
    hand.press("Next: combat move")
    hand.press("Next: non-combat move")
    hand.move("russia", "infantry", new)
    assert hand.units(new, "ussr") == {"infantry": 4}


def test_a_line_is_clicked_out_with_a_preview_and_undone_with_other_edits(draughtsman):
    hand = draughtsman()
    small_board(hand, "one")
    first = hand.design
    hand.press("Split")
    hand.click(spot(hand, 20, 100))
    hand.hover(spot(hand, 150, 100))
    hand.wait()
    assert hand.view.caption.text.startswith("Split A") and hand.design is first
    hand.double_click(spot(hand, 150, 100))
    field = hand.widget("Name of the space", QLineEdit)
    hand.click(hand.on(field))
    field.selectAll()
    QTest.keyClicks(field, "Upland\r")
    hand.wait()
    assert hand.view.chart.board.spaces["north-a"].name == "Upland"
    hand.bring("Armor", "north-a")
    hand.press("Merge")
    hand.stroke(hand.space("north-a"), hand.space("c"))
    assert set(hand.view.chart.board.spaces) == {"a", "b", "north-a"}
    for _ in range(4):
        hand.press("Undo")
    assert hand.design is first and set(hand.view.chart.board.spaces) == set(SQUARES)


def test_flaws_of_the_shapes_are_listed_and_a_border_mends_one(draughtsman):
    hand = draughtsman()
    small_board(hand, "one")
    assert "A and B overlap" in hand.reads() and "can't be reached" in hand.reads()
    hand.tap("Problem: No space covers the gap")
    assert hand.view.camera.window.contains(QPointF(425, 150))
    hand.press("World")
    hand.press("Borders")
    hand.click(hand.space("b"))
    hand.click(hand.space("c"))
    assert "can't be reached" not in hand.reads() and "added" in hand.reads()
    hand.press("Remove the border with A")
    assert hand.design.board.spaces["b"].borders == ("c",) and "removed" in hand.reads()


def test_a_board_that_others_use_is_not_changed_unasked(draughtsman):
    hand = draughtsman()
    folder = small_board(hand, "one", "two")
    hand.press("Borders")
    hand.stroke(hand.space("b"), hand.space("c"))
    hand.press("Save")
    assert "also used by 1 set-up: two" in hand.reads()
    hand.press("Change it for all")
    assert read_board(folder).spaces["c"].borders == ("b",) and not hand.draft.unsaved
    hand.press("Merge")
    hand.stroke(hand.space("b"), hand.space("c"))
    hand.press("Save")
    assert "Change it for all" not in hand.reads()
    hand.press("Save as a new board")
    assert "c" in read_board(folder).spaces
    assert "c" not in read_board(hand.draft.folder).spaces
    hand.press("Borders")
    hand.stroke(hand.space("a"), hand.space("b"))
    hand.press("Save")  # this one is its own
    assert not hand.sheet and not read_board(hand.draft.folder).spaces["a"].borders


def test_a_design_can_start_from_a_board_of_ones_own(draughtsman):
    hand = draughtsman()
    small_board(hand, "Strip")
    hand.press("Close")
    hand.begin("Strip")
    assert set(hand.design.board.spaces) == set(SQUARES)


def test_a_changed_board_outlives_a_crash(draughtsman, tmp_path):
    hand = draughtsman()
    folder = small_board(hand, "one")
    hand.press("Merge")
    hand.stroke(hand.space("b"), hand.space("c"))
    hand.draft.findChild(Rescue).flush()
    hand.until(lambda: any(unsaved_folder().glob("*.yaml")))
    hand.draft.findChild(Rescue)._worker.waitForDone()
    shutil.copytree(unsaved_folder(), tmp_path / "left", ignore=shutil.ignore_patterns("*.lock"))
    hand.window.studio.drop_all()
    assert not any(unsaved_folder().iterdir())
    shutil.copytree(tmp_path / "left", unsaved_folder(), dirs_exist_ok=True)
    hand.window.studio.recover(*strays())
    hand.wait()
    assert set(hand.design.board.spaces) == {"a", "b"}
    assert hand.draft.unsaved and hand.draft.folder == folder.resolve()


def test_a_canal_is_added_edited_and_removed(draughtsman):
    hand = draughtsman()
    small_board(hand, "one", seas=True)
    hand.press("Canal")
    hand.stroke(hand.space("west"), hand.space("east"))
    hand.pick("Add a bank", "B")
    hand.press("Remove the bank C")
    assert [*hand.design.board.canals.values()][-1].controlled_by == ("b",)
    hand.press("Remove the C Canal")
    assert not hand.design.board.canals and not hand.design.board.spaces["east"].borders


def test_a_board_that_was_changed_elsewhere_is_not_replaced_unasked(draughtsman):
    hand = draughtsman()
    facts = small_board(hand, "one") / "board.yaml"
    facts.write_text(theirs := facts.read_text().replace("c: {}", "c: {name: Cape}"))
    hand.press("Save")
    assert "The file has changed" in hand.reads() and facts.read_text() == theirs
    hand.press("Replace it")
    hand.press("Save")
    assert "Cape" not in facts.read_text() and not hand.window.sheets.open
