"""What only the later editions bring to the designer."""

from PySide6.QtWidgets import QCheckBox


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
