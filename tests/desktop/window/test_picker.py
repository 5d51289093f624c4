"""Choosing house rules, and seeing them at work."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QPushButton

from rules.optional.catalogue import choices_of


def tick(player, name):
    box = next(b for b in player.visible(QCheckBox) if name in (b.objectName(), b.accessibleName()))
    player.click(player.on(box, QPoint(10, box.height() // 2)))


def at_the_picker(sit_down):
    player = sit_down()
    player.press("House rules")
    return player


def ticked(player):
    return {
        box.objectName() or box.accessibleName()
        for box in player.visible(QCheckBox)
        if box.isChecked()
    }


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
    rule = player.pos.rules.optional[0]
    assert rule.description not in player.reads()
    player.press(rule.title)
    assert rule.description in player.reads()


def test_needed_rules_come_and_go_together(sit_down):
    player = at_the_picker(sit_down)
    tick(player, "third.edition")
    assert ticked(player) == {"third.edition", "printed.hostile-placement"}
    tick(player, "printed.hostile-placement")
    assert ticked(player) == set() and "“3rd edition rules” can't be played" in player.reads()
    player.press("Undo")
    assert ticked(player) == {"third.edition", "printed.hostile-placement"}


def test_presets_are_added_together_and_a_replacement_is_undone(sit_down):
    player = at_the_picker(sit_down)
    assert "used singly" in player.reads()
    player.press("Tacit")
    player.press("Add Thompson")
    both = ticked(player)
    assert {"tmi.supply-tokens", "thompson.nasty-subs"} <= both
    assert "thompson.earned-ipcs" not in both and "“Earned IPCs” clashes with" in player.reads()
    player.press("Club play")
    assert len(ticked(player)) == 2 and "That switched off" in player.reads()
    player.press("Undo")
    assert ticked(player) == both


def search(player, words):
    """The rules that are found, from the top."""
    field = player.widget("Search the rules")
    field.clear()
    QTest.keyClicks(field, words)
    player.wait()
    boxes = sorted(player.visible(QCheckBox), key=lambda b: b.mapTo(player.window, QPoint()).y())
    return [box.objectName() for box in boxes if "." in box.objectName()]


def test_search_knows_stems_and_synonyms_and_puts_titles_first(sit_down):
    player = at_the_picker(sit_down)
    assert "tmi.sub-pens" in search(player, "subs")[:3]
    assert "tmi.advanced-rockets" in search(player, "AA gun")
    assert search(player, "tanks")[0] == "tmi.anti-tank"
    assert search(player, "club.low-luck") == ["club.low-luck"]
    assert search(player, "zeppelin") == [] and "No rule matches" in player.reads()


def test_rulings_unfold_on_a_click_or_when_the_search_found_them(sit_down):
    player = at_the_picker(sit_down)
    assert "settles a tie" not in player.reads()
    player.press("Rulings of Bid")
    assert "settles a tie" in player.reads()
    search(player, "bidding")
    assert "settles a tie" not in player.reads()
    search(player, "settles")
    assert "settles a tie" in player.reads()
    player.press("Go to Thompson")
    player.wait()
    assert not player.widget("thompson.earned-ipcs").visibleRegion().isEmpty()


def test_options_with_rows_and_columns_make_a_table(sit_down):
    player = at_the_picker(sit_down)
    tick(player, "tmi.neutrals-economic")
    worth, cost, below = (
        player.widget(f"tmi.neutrals-economic:{name}")
        for name in ("spain_worth", "spain_cost", "turkey_cost")
    )
    assert worth.y() == cost.y() and cost.x() == below.x()
    before = cost.value()
    player.click(player.on(cost, QPoint(cost.width() - 6, 5)))
    assert player.window.lobby.rule_choice.choices["tmi.neutrals-economic"] == {
        "spain_cost": before + 1
    }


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
    assert ticked(later) == {"club.low-luck"} and "switched off" not in later.reads()
    later.press("Delete Friday")
    later.press("Delete")
    assert not any("Friday" in button.text() for button in later.visible(QPushButton))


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
    lines = player.history()
    assert all(line.endswith("]") for line in lines)
    assert any(line.endswith(f"[{titles['club.low-luck']}]") for line in lines)
