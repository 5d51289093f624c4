"""The designer's pages."""

import yaml
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox

from rules.files.sources import open_source


def test_every_page_reaches_the_file_and_the_game_and_undoes(draughtsman, tmp_path):
    hand = draughtsman("Classic")
    first = hand.design
    hand.press("Powers")
    hand.press("More: Cash of Germany")
    hand.pick("Side of United States", "Axis")
    hand.pick("Capital of U.S.S.R.", "Novosibirsk")
    hand.press("Tech")
    hand.tap("Heavy Bombers for Japan")
    hand.press("Turn")
    hand.press("More: Round")
    hand.press("Earlier: Japan")
    hand.pick("Turn of", "Germany")
    hand.pick("Phase", "Combat move")
    hand.press("Units")
    hand.widget("Price of Armor").selectAll()
    QTest.keyClicks(hand.widget("Price of Armor"), "7\r")
    hand.press("Victory")
    hand.click(hand.space("india"))
    hand.press("Territories")
    hand.pick("Winner, way 1", "The Axis win")
    hand.pick("Then", "The Allies win")
    assert hand.toast == "First set the last round."
    hand.press("Notes")
    hand.widget("Title").selectAll()
    QTest.keyClicks(hand.widget("Title"), "Turncoat")
    QTest.keyClicks(hand.widget("Text of the notes"), "Take <b>India</b>.")
    hand.press("Save")
    hand.name_the_file(path := tmp_path / "turncoat.yaml")

    assert yaml.safe_load(path.read_text()) == {
        "title": "Turncoat",
        "notes": "Take <b>India</b>.",
        "base": "classic",
        "unit-values": {"armor": {"cost": 7}},
        "victory": {"goals": [{"side": "axis", "hold": ["india"]}]},
        "order": ["ussr", "germany", "japan", "uk", "usa"],
        "sides": {"usa": "axis"},
        "capitals": {"ussr": "novosibirsk"},
        "round": 2,
        "turn": ["germany"],
        "phase": "combat-move",
        "money": {"germany": 33},
        "technologies": {"japan": ["heavy-bombers"]},
    }
    assert open_source(path).position.price("uk", "armor") == 7
    hand.press("Play from here")
    assert "Take <b>India</b>." in hand.reads() and hand.pos.price("uk", "armor") == 7
    hand.press("OK")
    hand.press("Back to the design")
    for _ in range(13):  # each run of typing is one step
        hand.press("Undo")
    assert hand.design == first and hand.widget("Title").text() == "Classic"


def test_a_house_rule_brings_its_unit_to_the_palette_until_it_is_undone(draughtsman):
    hand = draughtsman("Club play")
    hand.press("Rules")
    hand.press("Choose house rules")
    QTest.keyClicks(hand.widget("Search the rules"), "elf.destroyers")
    hand.wait()
    tick = hand.widget("elf.destroyers", QCheckBox)
    hand.click(hand.on(tick, QPoint(9, tick.height() // 2)))
    hand.press("Done")
    rules = {rule.id for rule in hand.design.rules.optional}
    assert rules == {"club.bidding", "club.low-luck", "elf.destroyers"}
    hand.press("Palette Destroyer")
    hand.click(hand.space("kazakh"))
    assert hand.units("kazakh", "ussr") == {"destroyer": 1}
    hand.press("Undo")
    hand.press("Undo")
    assert not hand.state.units.get("kazakh") and "Destroyer" not in hand.reads()
    hand.click(hand.space("kazakh"))  # the stamp has let go of the unit that is gone
    assert hand.units("kazakh", "ussr") == {"infantry": 1}
    hand.press("Choose house rules")
    assert not tick.isChecked()


def test_the_rules_tags_follow_the_design(draughtsman):
    hand = draughtsman("Classic")
    hand.click(hand.space("india"))
    hand.press("Victory")
    hand.press("Territories")
    assert [(tag.space, tag.text) for tag in hand.view.picture.tags] == [("india", "Objective")]
    hand.press("Undo")
    assert not hand.view.picture.tags


def test_bought_units_are_seen_and_changed_in_a_game(draughtsman):
    hand = draughtsman(setup="phase: place\nbought: {ussr: {infantry: 1}}")
    hand.menu("Game", "Edit the Position")
    hand.press("Turn")
    hand.pick("Add Soviet units", "Armor")
    hand.press("More: Bought Soviet armor")
    hand.press("Less: Bought Soviet infantry")
    hand.press("Apply to the game")
    assert hand.state.bought == {"ussr": {"armor": 2}} and hand.state.money["ussr"] == 24


def test_one_click_gives_every_power_its_income(draughtsman):
    hand = draughtsman("An empty board")
    hand.press("Powers")
    hand.press("Set all cash")
    assert hand.design.start.money == {"ussr": 8, "germany": 10, "uk": 8, "japan": 8, "usa": 12}
