"""The side panel keeps the cards that an action leaves alone, and never shows a stale one."""

from PySide6.QtWidgets import QApplication

from desktop.odds.cards import PanelChip
from desktop.panels.page import Clickable
from desktop.panels.strips import Strip


def armies(player, title):
    card = player.widget(title, Clickable)
    return [strip.accessibleName() for strip in card.findChildren(Strip)]


def test_a_card_lasts_until_its_attack_changes(sit_down):
    player = sit_down("phase: combat-move")
    player.move("caucasus", "infantry", "ukraine")
    title = "Battle for Ukraine"
    card = player.widget(title, Clickable)
    before = card.findChild(PanelChip).forecast
    player.move("karelia", "infantry", "finland-norway")
    assert player.widget(title, Clickable) is card
    assert card.findChild(PanelChip).forecast is not before  # the odds are asked again
    player.move("karelia", "armor", "ukraine")
    assert armies(player, title)[0] == "5 Infantry, 1 Armor"
    player.press("Undo")
    assert armies(player, title)[0] == "5 Infantry"
    player.press(f"Take back {title}")
    assert not player.units("ukraine", "ussr") and title not in player.reads()


def test_pages_leave_no_widgets_behind(sit_down):
    player, counts = sit_down("phase: combat-move"), []
    for _ in range(3):
        player.move("caucasus", "infantry", "ukraine")
        player.press("Undo")
        side = player.window.table.side
        counts.append(sum(map(side.isAncestorOf, QApplication.allWidgets())))
    assert counts[0] == counts[2]
