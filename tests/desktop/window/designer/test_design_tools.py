"""The designer's tools on the board. Figures are those of the printed set-up."""

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from desktop.board.names import NameFace
from tests.desktop.player import RIGHT

CTRL = Qt.KeyboardModifier.ControlModifier


def test_counters_are_moved_copied_counted_and_deleted_and_it_all_undoes(draughtsman):
    hand = draughtsman("Classic")
    first = hand.design
    hand.stroke(hand.counter("caucasus", "infantry"), hand.space("kazakh"))
    assert (hand.units("caucasus", "ussr"), hand.units("kazakh", "ussr")) == ({}, {"infantry": 5})
    hand.stroke(hand.counter("kazakh", "infantry"), hand.space("novosibirsk"), keys=CTRL)
    assert hand.units("kazakh", "ussr") == hand.units("novosibirsk", "ussr") == {"infantry": 5}

    # The wheel stays with its counter through zero, and the whole run is one step.
    point, zoom = hand.counter("kazakh", "infantry"), hand.view.camera.scale
    for steps in (-3, -3, 1, 1):
        hand.wheel(point, steps)
    assert (hand.units("kazakh", "ussr"), hand.view.camera.scale) == ({"infantry": 2}, zoom)

    hand.click(hand.counter("russia", "armor"))
    QTest.keyClick(hand.view, Qt.Key.Key_Delete)
    hand.wait()
    assert hand.units("russia", "ussr") == {"infantry": 4, "fighter": 1, "aa_gun": 1, "factory": 1}

    # A carrier takes its fighter along.
    hand.stroke(hand.counter("hawaii-sz", "carrier", "usa"), hand.space("east-pacific-sz"))
    assert hand.units("east-pacific-sz", "usa") == {"carrier": 1, "fighter": 1}

    last = hand.design
    hand.window.activateWindow()
    hand.until(hand.window.isActiveWindow)
    for _ in range(5):  # the game's own shortcut has stepped aside
        QTest.keyClick(hand.window.windowHandle(), Qt.Key.Key_Z, CTRL)
    hand.wait()
    assert hand.design == first and not hand.button("Undo").isEnabled()
    for _ in range(5):
        hand.press("Redo")
    assert hand.design == last


def test_a_stroke_paints_all_that_it_crosses_as_one_step_and_the_table_follows(draughtsman):
    hand = draughtsman("Classic")
    assert "Allies: income 90" in hand.widget("Sides").accessibleName()
    hand.press("Paint")
    hand.click(hand.space("manchuria"), RIGHT)
    hand.stroke(hand.space("soviet-far-east"), hand.space("evenki-national-okrug"))
    taken = ("soviet-far-east", "yakut", "evenki-national-okrug")
    assert [hand.view.picture.owners[space] for space in taken] == ["japan"] * 3
    table = hand.widget("Sides").accessibleName()
    assert "Allies: income 84" in table and "Axis: income 63" in table
    hand.press("Undo")
    assert [hand.state.owners[space] for space in taken] == ["ussr"] * 3

    hand.press("Palette Neutral")
    hand.click(hand.space("india"))
    assert "india" not in hand.state.owners and not hand.pos.units("india")
    hand.press("Erase")
    hand.click(hand.counter("china", "fighter", "usa"))
    assert hand.units("china", "usa") == {"infantry": 2}
    hand.stroke(hand.space("china"), hand.space("sinkiang"))
    assert not hand.pos.units("china") and not hand.pos.units("sinkiang")


def test_several_spaces_are_edited_together(draughtsman):
    hand = draughtsman("Classic")
    anchors = (
        hand.view.chart.regions[space].anchor for space in ("evenki-national-okrug", "yakut")
    )
    west, east = (hand.on(hand.view, hand.view.camera.to_view(a).toPoint()) for a in anchors)
    hand.stroke(west - QPoint(24, 14), east + QPoint(14, 14))
    assert set(hand.draft.selection) == {"evenki-national-okrug", "yakut"}
    hand.click_with(CTRL, hand.space("kazakh"))
    hand.press("More: The Soviet infantry")
    hand.press("More: Value")
    hand.bring("Armor", "yakut")
    for space, infantry in (("evenki-national-okrug", 3), ("yakut", 4), ("kazakh", 1)):
        assert hand.units(space, "ussr") == {"infantry": infantry, "armor": 1}
        assert shown_value(hand.view, space) == 3

    hand.click(hand.space("yakut"))
    hand.click(hand.space("yakut"), RIGHT)
    hand.choose("Copy")
    assert QApplication.clipboard().text() == "U.S.S.R.\nYakut S.S.R. - 4inf, 1arm\n"
    hand.click(hand.space("novosibirsk"), RIGHT)
    hand.choose("Paste")
    assert hand.units("novosibirsk", "ussr") == {"infantry": 4, "armor": 1}

    hand.press("Play from here")
    assert shown_value(hand.view, "kazakh") == 3
    hand.menu("File", "New or Continue")
    hand.press("New game")
    assert shown_value(hand.view, "kazakh") == 2


def shown_value(view, space):
    faces = (piece.face for piece in view._canvas.spread.by_space[space])
    return next(face.value for face in faces if isinstance(face, NameFace))


def test_the_view_follows_a_board_with_other_spaces(draughtsman):
    hand = draughtsman("Classic")
    board, picture, point = hand.pos.board, hand.view.picture, hand.view.point_of("persia")
    spaces = {
        id: replace(space, borders=tuple(b for b in space.borders if b != "persia"))
        for id, space in board.spaces.items()
        if id != "persia"
    }
    hand.view.set_board(replace(board, spaces=spaces))
    hand.view.grab()
    assert hand.view.pointer_at(point).space is None
    hand.view.set_board(board)
    hand.view.show_picture(picture)
    assert hand.view.pointer_at(point).space == "persia"


def test_a_problem_leads_to_its_space_and_holds_up_play(draughtsman):
    hand = draughtsman("Classic")
    hand.bring("Battleship", "kazakh")
    hand.bring("Infantry", "south-atlantic-sz")
    assert "2 PROBLEMS" in hand.reads()
    hand.press("Play from here")
    assert hand.window.designer and "put this right" in hand.toast
    for _ in range(2):
        hand.tap("Problem")
        (space,) = hand.draft.selection
        assert hand.view.rect().contains(hand.view.point_of(space))
        assert space in {mark.space for mark in hand.view.picture.marks}
        hand.press("Delete these units")
    assert "NO PROBLEMS" in hand.reads() and not hand.view.picture.marks


def test_a_forum_list_goes_in_with_its_mistakes_shown_and_comes_out(draughtsman):
    hand = draughtsman("An empty board")
    QApplication.clipboard().setText("Russia\r\nKarelia - 3inf, 1arm\r\nCaucasis - 2inf")
    hand.press("Paste list")
    hand.press("Put it on the board")
    assert "Line 3" in hand.reads() and "aucasus" in hand.reads() and not hand.state.units
    QTest.keyClicks(hand.widget("The list", QPlainTextEdit), "Caucasus - 2inf")
    hand.press("Put it on the board")
    assert hand.units("karelia", "ussr") == {"infantry": 3, "armor": 1}
    hand.press("Copy list")
    assert "Caucasus - 2inf\nKarelia S.S.R. - 3inf, 1arm" in QApplication.clipboard().text()
