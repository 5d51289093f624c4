"""Choosing house rules, and seeing them at work."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QListView

from rules.optional.catalogue import choices_of


def tick(player, name):
    box = next(b for b in player.visible(QCheckBox) if b.accessibleName() == name)
    player.click(player.on(box, QPoint(10, box.height() // 2)))


def at_the_picker(sit_down):
    player = sit_down()
    player.press("House rules")
    return player


def ticked(player):
    return {box.accessibleName() for box in player.visible(QCheckBox) if box.isChecked()}


def test_a_rule_is_found_ticked_given_an_option_and_played(sit_down):
    player = at_the_picker(sit_down)
    QTest.keyClicks(player.widget("Search the rules"), "KIEL")
    player.wait()
    assert "club.low-luck" not in player.reads() and "Ralph Boerke" in player.reads()
    tick(player, "tmi.baltic-straits")
    tick(player, "tmi.baltic-straits:kiel")
    player.press("New game")
    assert choices_of(player.pos.rules.optional) == {"tmi.baltic-straits": {"kiel": True}}
    player.press("Rules")
    assert player.pos.rules.optional[0].description in player.reads()


def test_needed_rules_come_and_go_together(sit_down):
    player = at_the_picker(sit_down)
    tick(player, "third.edition")
    assert ticked(player) == {"third.edition", "printed.hostile-placement"}
    tick(player, "printed.hostile-placement")
    assert ticked(player) == set()


def test_a_conflict_says_which_rules_clash_and_offers_a_swap(sit_down):
    player = at_the_picker(sit_down)
    tick(player, "tmi.supply-tokens")
    tick(player, "thompson.earned-ipcs")
    assert ticked(player) == {"tmi.supply-tokens"} and "clashes with" in player.reads()
    player.press("Use this one instead")
    assert ticked(player) == {"thompson.earned-ipcs"}


def test_an_authors_preset_is_changed_and_saved_as_the_players_own(sit_down):
    player = at_the_picker(sit_down)
    player.press("Club play")
    tick(player, "club.bidding")
    player.press("Save these rules")
    QTest.keyClicks(player.widget("Preset name"), "Friday ../night")
    player.press("Save")

    later = at_the_picker(sit_down)
    later.press("Friday ../night")
    assert ticked(later) == {"club.low-luck"}
    later.press("Delete Friday")
    later.press("Delete")
    assert "Friday" not in later.reads()


def test_the_shop_names_the_rules_behind_its_prices(sit_down):
    player = sit_down(
        """
        rules: [thompson.improved-prices, printed.no-new-factories]
        technologies: {ussr: [jet-power]}
        """
    )
    titles = {id: rule.title for id, rule in player.pos.rules.by_id.items()}
    assert (
        f"Was 12 ({titles['thompson.improved-prices']}) · Defends at 5 (Jet Power)"
        in player.reads()
    )
    assert f"Barred: {titles['printed.no-new-factories']}" in player.reads()


def test_a_refusal_and_the_log_name_the_rule(sit_down):
    player = sit_down("rules: [tmi.baltic-straits, club.low-luck]\nturn: uk\nphase: combat-move")
    titles = {id: rule.title for id, rule in player.pos.rules.by_id.items()}
    player.drag("north-sea-sz", "battleship", "baltic-sz")
    assert titles["tmi.baltic-straits"] in player.reads()
    player.move("north-sea-sz", "battleship", "west-spain-sz")
    player.press("Begin combat")
    player.press("Fight to the end")
    player.press("Log")
    model = player.visible(QListView)[0].model()
    lines = [model.data(model.index(row)) for row in range(model.rowCount())]
    assert all(line.endswith("]") for line in lines)
    assert any(line.endswith(f"[{titles['club.low-luck']}]") for line in lines)
