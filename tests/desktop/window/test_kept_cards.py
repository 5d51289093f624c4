"""The side panel keeps the cards that an action leaves alone, and never shows a stale one."""

from functools import partial

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QApplication

from desktop.odds.cards import PanelChip
from desktop.panels.page import Clickable
from desktop.panels.powers_bar import PowersBar
from desktop.panels.stepper import Stepper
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


def test_the_shop_keeps_its_rows_and_their_counts_follow_the_cash(sit_down):
    player = sit_down("")
    armor = player.widget("Buy armor", Stepper)
    player.set("Buy infantry", 3)  # 15 of the 24 IPCs are left
    assert player.widget("Buy armor", Stepper) is armor
    assert (armor.value, armor.most) == (0, 3)
    player.press("Undo")
    assert (armor.most, player.widget("Buy infantry", Stepper).value) == (4, 0)


def test_the_powers_bar_is_repainted_wherever_its_figures_change(sit_down):
    player = sit_down("")
    window, session = player.window, player.window.session
    bar = window.findChild(PowersBar)
    area = QRect(bar.mapTo(window, QPoint()), bar.size())
    for deed in (partial(session.set_purchase, "ussr", "infantry", 3), session.undo):
        before = bar.grab().toImage()
        deed()
        QApplication.processEvents()
        on_screen = window.screen().grabWindow(window.winId(), *area.getRect()).toImage()
        whole = bar.grab().toImage()
        assert on_screen.convertToFormat(whole.format()) == whole != before
