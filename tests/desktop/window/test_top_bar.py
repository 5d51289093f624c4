"""The phases' names, where there is not room for all."""

from PySide6.QtGui import QFontMetrics

from desktop import theme
from desktop.panels.top_bar import _fitted


def test_the_phases_that_are_over_lose_their_names_first(dressed):
    names, metrics = ["Buy", "Move", "Fight", "Regroup", "Place"], QFontMetrics(theme.font(16))
    shown = [tuple(filter(None, _fitted(names, 2, metrics, room))) for room in range(900, 0, -5)]
    assert [*dict.fromkeys(shown)] == [
        ("Buy", "Move", "Fight", "Regroup", "Place"),
        ("Move", "Fight", "Regroup", "Place"),
        ("Fight", "Regroup", "Place"),
        ("Fight", "Regroup"),
        ("Fight",),
    ]
