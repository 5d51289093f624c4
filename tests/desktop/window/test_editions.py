"""Choosing an edition, the cash advance, oil, Britain's treasuries and income, by mouse."""

from PySide6.QtWidgets import QCheckBox

from desktop.app import open_window
from desktop.board.view import BoardView
from desktop.controller.settings import PACE
from desktop.controller.shared_turn import who_acts
from desktop.help.book import book
from desktop.panels.factories import factory_facts
from rules.engine.purchase import purses
from rules.files.setups import read_setup
from tests.desktop.player import Player


def press(player, *names):
    for name in names:
        player.press(name)


def test_the_picker_follows_the_edition_and_keeps_what_does_not_fit(sit_down):
    player = sit_down()
    choice = player.window.lobby.rule_choice
    choice.tick("elf.panzers")
    choice.tick("club.low-luck")
    press(player, "House rules", "Edition: Pacific")
    assert "Set aside for Pacific: “Panzers”" in player.reads()
    assert "Not offered. Pacific has no German forces." in player.reads()
    assert not player.widget("elf.panzers", QCheckBox).isEnabled()
    assert "Advanced rule set" not in player.reads()
    player.press("Edition: Europe + Pacific")
    assert player.widget("joined.advanced", QCheckBox).isEnabled()
    press(player, "Edition: Europe", "Done", "New game")
    rules = player.pos.rules
    assert rules.edition == "europe"
    assert [rule.id for rule in rules.optional] == ["club.low-luck", "elf.panzers"]


def test_the_start_screen_shows_the_chosen_board_beside_an_open_game(sit_down):
    player = sit_down("")
    player.window.show_start()
    player.press("Edition: Pacific")
    (shown,) = player.visible(BoardView)
    assert shown is not player.window.table.view
    player.press("Back to the open game")
    assert player.visible(BoardView) == [player.window.table.view]
    assert player.pos.rules.edition == "classic"


def test_the_cash_advance(sit_down):
    player = sit_down("", base="europe")
    player.set("Buy infantry", 3)
    player.press("Next: place the advance")
    player.place("Infantry", "poland")
    press(player, "End", "−5", "Give to U.S.S.R.", "Give to United Kingdom")
    assert "7 IPCs left" in player.reads()
    assert player.units("poland", "germany")["infantry"] == 9
    assert player.state.money["germany"] == 43


def test_the_allies_share_the_oil_bill(sit_down):
    lost = "owners: {trans-jordan: germany}\nround: 2\nphase: place"
    player = sit_down(lost, base="europe")
    press(player, "End", "+1", "Charge U.S.S.R.", "+1", "Charge United Kingdom")
    assert player.state.money == {"germany": 82, "ussr": 23, "uk": 24, "usa": 40}


def test_each_british_treasury_buys_and_places_for_itself(sit_down):
    player = sit_down("turn: uk", base="pacific")
    assert "PURCHASE FOR INDIA" in player.reads() and "21 IPCs left" in player.reads()
    player.set("Buy infantry", 3)
    player.press("Buy for Australia")
    assert "PURCHASE FOR AUSTRALIA" in player.reads() and "26 IPCs left" in player.reads()
    player.set("Buy infantry", 2)
    press(player, "Next: combat move", "Next: non-combat move", "Next: place units")
    assert "Australia bought 2 infantry" in player.reads()
    player.place("Infantry", "india")
    assert player.units("india", "uk")["infantry"] == 6 + 3
    player.place("Infantry", "new-south-wales")
    press(player, "End", "+5", "Give to India")
    assert [purse.cash for purse in purses(player.pos, "uk")] == [12 + 15 + 11, 20 + 20 + 1]


def test_income_is_itemised(sit_down):
    player = sit_down("round: 2\nowners: {java: japan}\nunits: {java: {}}", base="pacific")
    player.press("Income")
    assert player.widget("Income of Japan").text() == "19"
    assert "Convoy routes\n−4" in player.reads()
    assert player.widget("Income of United Kingdom").text() == "43"


def test_each_editions_rulebook_has_its_own_clauses_and_those_that_it_keeps(qapp):
    def clauses(edition):
        chapters = book(read_setup(f"base: {edition}").position)
        return {passage.lead for chapter in chapters for passage in chapter.passages}

    europe, pacific, joined = map(clauses, ("europe", "pacific", "europe-pacific"))
    assert {f"E{n}" for n in range(1, 18)} | {"C7.2"} <= europe and "C14.2" not in europe
    assert {f"P{n}" for n in range(1, 18)} | {"E4", "C7.2"} <= pacific and "E14" not in pacific
    assert {f"J{n}" for n in range(1, 60) if n != 49} | {"P13"} <= joined and "P3" not in joined


def test_the_window_opens_on_the_edition_played_last(qapp, qtbot, dressed):
    qtbot.addWidget(first := open_window(qapp, None, None))
    press(Player(first), "Edition: Europe", "New game")
    first.close()
    qtbot.addWidget(second := open_window(qapp, None, None))
    player, laid_out = Player(second), second.session.game
    assert player.button("Edition: Europe").isChecked() and laid_out.rules.edition == "europe"
    player.press("New game")
    assert second.playing and second.session.game is laid_out


def test_the_main_button_does_not_pass_over_australia(sit_down):
    player = sit_down("turn: uk", base="pacific")
    player.press("Next: Australia")
    assert "PURCHASE FOR AUSTRALIA" in player.reads()
    player.set("Buy infantry", 2)
    press(player, "Next: combat move", "Next: non-combat move", "Next: place units")
    assert factory_facts(player.pos, "uk", "india") == ["Its factory places any number a turn"]


def test_the_advance_tells_of_no_factory_and_names_who_shares_it(sit_down):
    player = sit_down("", base="europe")
    assert factory_facts(player.pos, "germany", "poland") == []
    player.press("Buy no units")
    assert "From 0 to 12" in player.reads() and "A decision" not in player.reads()
    assert who_acts(player.pos) == (("ussr", "uk", "usa"), "Before play")


def test_the_map_follows_the_tray_to_the_other_side_of_the_world(sit_down):
    PACE.set("None")
    bought = "round: 2\nphase: place\nbought: {germany: {infantry: 1}, japan: {infantry: 1}}"
    player = sit_down(bought, base="europe-pacific")
    player.view.zoom_to(["germany"])
    player.place("Infantry", "germany")
    player.place("Infantry", "japan")
    assert not player.state.bought
