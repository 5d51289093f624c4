"""Saving, opening and continuing from the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel, QLineEdit

from desktop.controller.folders import autosave_folder
from rules.files.journal import read_journal, recent


def through_dialog(player, item, path):
    player.menu("File", item)
    dialog = next(d for d in player.window.findChildren(QFileDialog) if d.isVisible())
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    player.wait()


def test_a_game_saved_in_mid_battle_opens_at_the_same_decision(sit_down, tmp_path):
    player = sit_down("phase: combat-move", dice=([1], 6))
    player.move("caucasus", "infantry", "ukraine")
    player.press("Begin combat")
    player.press("Fight round by round")
    through_dialog(player, "Save As", tmp_path / "war")

    friend = sit_down()
    through_dialog(friend, "Open", tmp_path / "war.bridgehead")
    assert friend.state == player.state
    friend.press("Skip")  # the offer to replay the attack
    assert "Germany to decide" in friend.reads() and "Battle for Ukraine" in friend.reads()


@pytest.mark.parametrize("content", [b"", b'{"format": "bridgehead', b'{"a": 1}', b"\x89PNG\0"])
def test_a_bad_file_gets_a_message_and_leaves_the_open_game_alone(sit_down, tmp_path, content):
    player = sit_down("")
    player.set("Buy infantry", 2)
    before = player.state
    (tmp_path / "bad.bridgehead").write_bytes(content)
    through_dialog(player, "Open", tmp_path / "bad.bridgehead")
    assert "bad.bridgehead" in player.reads() and player.state == before


def test_save_never_writes_over_a_set_up(sit_down, tmp_path):
    (tmp_path / "late.yaml").write_text("base: classic\nround: 9\n")
    player = sit_down()
    through_dialog(player, "Open", tmp_path / "late.yaml")
    assert (player.state.round, player.window.session.path) == (9, None)


def test_every_action_is_autosaved_and_a_killed_game_continues(sit_down):
    player = sit_down()
    QTest.keyClicks(player.widget("Player of Germany"), "Ben")
    player.press("New game")
    player.set("Buy infantry", 8)
    player.press("Next: combat move")
    player.move("caucasus", "infantry", "ukraine")
    assert read_journal(player.window.autosave.path).state == player.state

    later = sit_down()  # the first window has had no chance to tidy up
    later.click(later.on(later.widget("Continue Round 1")))
    assert later.state == player.state
    assert later.window.session.game.players == {"germany": "Ben", "japan": "Ben"}
    later.press("Undo")
    assert later.units("caucasus", "ussr") == {"infantry": 5}
    assert read_journal(player.window.autosave.path).state == player.state


def test_continuing_leaves_one_autosave_and_a_new_game_adds_another(sit_down):
    player = sit_down("")
    player.set("Buy infantry", 1)
    player.window.close()
    later = sit_down()
    later.click(later.on(later.widget("Continue Round 1")))
    assert len(recent(autosave_folder())) == 1
    later.menu("File", "New")
    later.press("New game")
    later.set("Buy armor", 1)
    bought = [read_journal(game.path).state.bought["ussr"] for game in recent(autosave_folder())]
    assert sorted(bought, key=str) == [{"armor": 1}, {"infantry": 1}]


def test_two_copies_that_play_one_game_keep_an_autosave_each(sit_down):
    first = sit_down("")
    first.set("Buy infantry", 2)
    second = sit_down()
    second.window.documents.resume(first.window.autosave.path)
    second.wait()
    second.set("Buy infantry", 3)
    bought = [read_journal(game.path).state.bought["ussr"] for game in recent(autosave_folder())]
    assert sorted(each["infantry"] for each in bought) == [2, 3]


def test_a_game_that_autosave_could_not_write_is_not_closed_silently(sit_down):
    autosave_folder().parent.mkdir(parents=True)
    autosave_folder().write_text("a file where the folder should be")
    player = sit_down("")
    player.set("Buy infantry", 1)
    assert player.toast.startswith("Autosave failed")
    assert not player.window.close()
    player.press("Leave it")
    assert not player.window.isVisible()


def test_a_failed_save_names_the_file(sit_down, tmp_path):
    player = sit_down("")
    player.window.documents.save_to(tmp_path / "missing" / "b.bridgehead")
    player.wait()
    assert "b.bridgehead" in player.reads()


def test_a_players_name_stays_text(sit_down):
    player = sit_down("phase: noncombat-move")
    player.menu("Game", "Players")
    QTest.keyClicks(player.widget("Player of Germany"), "<b>B&n")
    player.press("OK")
    player.press("End turn")
    title = next(w for w in player.visible(QLabel) if w.text() == "<b>B&n, play Germany")
    assert title.textFormat() == Qt.TextFormat.PlainText


def test_escape_cancels_an_opening(sit_down, tmp_path):
    player, late = sit_down(""), tmp_path / "late.yaml"
    late.write_text("base: classic\nround: 9\n")
    player.window.documents.open(late)
    QTest.keyClick(player.sheet, Qt.Key.Key_Escape)
    player.wait()
    assert player.state.round == 1
