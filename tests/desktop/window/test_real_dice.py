"""Typing in real dice, by mouse and by keyboard."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from desktop.history.dice_pad import DicePad
from rules.files.journal import read_journal

ATTACK = """
    typed-dice: true
    phase: combat-move
    units: {ukraine: {germany: {infantry: 1}}}
    play:
      - move: {units: {infantry: 2}, path: [caucasus, ukraine]}
      - move: {units: {armor: 1}, path: [karelia, ukraine]}
      - end: phase
"""


def roll(player, keys, enter=True):
    QTest.keyClicks(player.window.focusWidget(), keys)
    if enter:
        QTest.keyClick(player.window.focusWidget(), Qt.Key.Key_Return)
    player.wait()


def test_a_battle_is_fought_to_the_end_from_the_keyboard(sit_down):
    player = sit_down(ATTACK)
    player.press("Fight to the end")
    assert "U.S.S.R.: roll 3 dice" in player.reads() and "SOVIET ATTACK · UKRAINE" in player.reads()
    assert player.widget(
        "Dice to type in: 2 dice for infantry, hits on 1; 1 die for armor, hits on 3"
    )
    roll(player, "2 7 0 x 2")  # one is missing, so Enter does nothing
    roll(player, "4")
    assert "Germany: roll 1 die" in player.reads()
    roll(player, "2")
    assert "U.S.S.R. loses 1 infantry." in player.reads()
    roll(player, "63")
    roll(player, "3")
    assert player.units("ukraine", "ussr") == {"infantry": 1, "armor": 1} and not player.sheet
    assert "Soviet attack: 1 hit. Typed in 6 3. [Rule C7.2]" in player.history()


def test_dice_are_clicked_in_and_corrected(sit_down):
    player = sit_down(ATTACK)
    player.press("Fight round by round")
    for name in ("Rolled 5", "Rolled 5", "Erase", "Rolled 4", "Rolled 6", "Enter the roll"):
        player.press(name)
    player.press("Previous roll")
    (pad,) = player.visible(DicePad)
    assert pad.faces == [5, 4, 6]
    player.click(player.on(pad, pad.places[0].center().toPoint()))
    for name in ("Rolled 1", "Enter the roll", "Rolled 6", "Enter the roll"):
        player.press(name)
    assert player.state.owners["ukraine"] == "ussr"


def test_cancelling_loses_neither_the_position_nor_what_was_typed(sit_down):
    player = sit_down(ATTACK)
    before = player.state
    player.press("Fight round by round")
    roll(player, "156")
    roll(player, "3", enter=False)
    QTest.keyClick(player.window.focusWidget(), Qt.Key.Key_Escape)
    player.wait()
    assert player.state is before and not player.sheet
    player.press("Fight round by round")
    roll(player, "")
    roll(player, "")
    assert player.state.owners["ukraine"] == "ussr"


def test_real_dice_are_chosen_at_the_start_and_switched_on_the_record(sit_down):
    player = sit_down()
    player.click(player.on(player.widget("Roll real dice"), QPoint(9, 9)))
    player.press("New game")
    player.press("Buy no units")
    player.move("caucasus", "infantry", "ukraine")
    player.press("Begin combat")
    player.press("Fight round by round")
    roll(player, "66666")
    player.press("Let the program roll")
    player.menu("Game", "Type In Real Dice")
    lines = player.history()
    assert lines[0] == "From here on, real dice are typed in."
    assert "From here on, the program rolls the dice." in lines
    assert any(line.startswith("Soviet attack: no hits. Typed in 6 6") for line in lines)
    assert any(line.startswith("German defence") and "Rolled" in line for line in lines)
    assert read_journal(player.window.autosave.path).conduct == player.window.session.game.conduct


def test_research_shows_its_results_once_the_dice_are_in(sit_down):
    player = sit_down("typed-dice: true")
    player.press("Research")
    player.press("Roll")
    roll(player, "6")
    roll(player, "1")
    assert "Breakthrough!" in player.reads() and "Jet Power" in player.reads()
