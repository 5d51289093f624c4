"""What only the later editions bring to the designer."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox

from rules.design.writing import as_yaml


def test_britains_purses_and_the_picker_on_the_pacific_board(draughtsman):
    hand = draughtsman("Pacific")
    hand.press("Powers")
    hand.press("More: Cash of Australia")
    assert hand.design.start.purses == {"australia": 20 + 6 + 1}
    hand.press("More: Victory points of Japan")
    assert hand.design.start.records == {"victory-points": 1}
    hand.window.designer._toggle_picker()
    hand.wait()
    assert not hand.widget("tmi.no-trespassing", QCheckBox).isEnabled()
    assert hand.widget("max.indian-independence", QCheckBox).isEnabled()


def test_a_british_conquest_is_given_an_economy(draughtsman):
    hand = draughtsman("Pacific")
    hand.window.designer.draft.select(["bonin"])
    hand.wait()
    assert "Economy of" not in hand.reads()  # while it is Japan's
    hand.window.designer.kit.commands.paint(["bonin"], "uk")
    hand.wait()
    QTest.keyClick(hand.widget("Economy of Bonin"), "a")
    hand.wait()
    assert "bonin: australia" in as_yaml(hand.design)


def test_a_factory_of_the_joined_game_is_enabled(draughtsman):
    hand = draughtsman("Europe + Pacific")
    assert hand.view.camera.scale > hand.view.camera.farthest  # the whole of it can't be read
    hand.window.designer.draft.select(["philippines"])
    hand.wait()
    factory = hand.widget("The factory in Philippines")
    assert factory.currentText() == "Disabled"  # as it starts
    hand.pick_from(factory, factory.findText("Enabled"))
    assert "philippines: enabled" in as_yaml(hand.design)
