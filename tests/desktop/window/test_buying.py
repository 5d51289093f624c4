"""Research, buying and placing."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QScrollArea

from desktop.panels.page import Clickable


def test_eight_infantry_take_two_clicks_whatever_the_cash(sit_down):
    for power, cash in (("ussr", 24), ("germany", 32), ("usa", 36)):
        player = sit_down(f"turn: [{power}]")
        player.set("Buy infantry", 8)
        assert f"{cash - 24} IPCs left" in player.reads()
        player.press("Next: combat move")
        assert (player.state.bought, player.gestures) == ({power: {"infantry": 8}}, 2)


def test_a_purchase_can_be_changed_and_never_overspends(sit_down):
    player = sit_down("")
    player.set("Buy infantry", 8)
    player.set("Buy armor", "+")
    player.set("Buy infantry", 3)
    player.set("Buy armor", 3)
    assert player.state.bought == {"ussr": {"infantry": 3, "armor": 3}}
    assert player.state.money["ussr"] == 0


def test_a_breakthrough_changes_this_turns_prices(sit_down):
    player = sit_down("turn: [usa]", dice=([6, 2, 5], None))  # edge case 1
    player.set("Buy armor", 2)  # put back, as research comes first
    player.press("Research")
    player.set("Research dice", 2)
    player.press("Roll")
    assert "Industrial Technology" in player.reads()
    player.press("On to buying")
    player.set("Buy infantry", 13)
    assert (player.state.bought, player.state.money["usa"]) == ({"usa": {"infantry": 13}}, 0)


def test_the_technology_table_fits_and_marks_what_is_held_or_needed(sit_down):
    player = sit_down(
        "rules: [tmi.technology-b, tmi.technology-c, tmi.anti-tank, thompson.liberty-ships]"
    )
    player.press("Research")
    text = player.reads()
    assert "CATEGORY B" in text and "Counts as held" in text and "Needs Atomic Bombs" in text
    assert "A technology" not in text
    assert player.visible(QScrollArea)[0].verticalScrollBar().maximum() == 0


def test_every_research_roll_is_shown_and_logged(sit_down):
    player = sit_down(
        "rules: [tmi.technology-b, tmi.technology-c]\ntechnologies: {ussr: [jet-power]}",
        dice=([6, 2, 1, 3, 1], None),
    )
    player.press("Research")
    player.press("Roll")
    assert "rolls again: Jet Power" in player.reads() and "Atomic Bombs" in player.reads()
    player.press("On to buying")
    found, again = player.history()[:2]
    assert "Rolled 3 1." in found and "Rolled 2 1." in again


def test_a_units_note_is_shown_in_the_shop(sit_down):
    player = sit_down("rules: [tmi.sub-pens]\nturn: [germany]")
    notes = [kind.note for kind in player.pos.rules.kinds.values() if kind.note]
    assert notes and all(note in player.reads() for note in notes)


def test_buying_what_cannot_be_placed_asks_first(sit_down):
    player = sit_down("turn: [uk]\nunits: {north-sea-sz: {germany: {submarine: 1}}}")
    assert "no room" in player.reads()
    player.set("Buy carriers", 1)
    player.press("Next: combat move")
    assert player.sheet and "1 carrier can't be placed" in player.reads()


def test_a_limited_factory_takes_what_fits_and_the_rest_must_be_placed(sit_down):
    player = sit_down(
        """
        turn: [japan]
        phase: place
        bought: {japan: {infantry: 5}}
        units: {manchuria: {japan: {factory: 1}}}
        """
    )
    player.place("Infantry", "kwangtung")
    assert "No factory in Kwangtung" in player.toast
    player.place("Infantry", "manchuria")
    assert player.units("manchuria", "japan")["infantry"] == 3
    assert "at most 3 units" in player.toast and "0 of 3 left" in player.reads()
    player.press("Place your units first")
    assert player.state.phase == "place"
    player.click(player.on(player.widget("Tray Infantry"), QPoint(30, 25)))
    player.click(player.space("japan"))
    assert player.units("japan", "japan")["infantry"] == 3 + 2
    assert player.button("End turn").isEnabled()


def test_a_click_on_a_lit_space_places_all_that_fit_dearest_first(sit_down):
    player = sit_down(
        """
        turn: [japan]
        phase: place
        bought: {japan: {infantry: 3, armor: 2, transport: 1}}
        units: {manchuria: {japan: {factory: 1}}}
        """
    )
    assert {"japan", "manchuria", "japan-sz"} <= set(player.view.lights)
    player.click(player.space("kwangtung"))
    assert not player.window.session.game.history
    player.click(player.space("manchuria"))  # it is worth 3
    assert player.units("manchuria", "japan") == {"factory": 1, "armor": 2, "infantry": 1}
    assert "manchuria" not in player.view.lights
    (card,) = (w for w in player.visible(Clickable) if "places" in w.accessibleName())
    assert [each.text() for each in card.findChildren(QLabel) if each.text()] == ["Manchuria"]
    player.click(player.space("japan"))
    assert player.state.bought == {"japan": {"transport": 1}}
    player.click(player.space("japan-sz"))
    assert not player.view.lights and player.button("End turn")


def test_units_with_one_possible_site_are_placed_in_one_click(sit_down):
    player = sit_down("turn: [uk]\nphase: place\nbought: {uk: {infantry: 2, transport: 1}}")
    player.press("Place all that have no choice")
    assert player.units("united-kingdom", "uk")["infantry"] == 4
    assert player.units("north-sea-sz", "uk")["transport"] == 2


def test_a_placement_taken_back_is_left_out_of_the_recap(sit_down):
    player = sit_down("phase: place\nbought: {ussr: {infantry: 2}}")
    player.place("Infantry", "russia")
    player.press("Take back")
    player.place("Infantry", "karelia")
    player.press("End turn")
    assert player.widget("2 Infantry")


def test_a_power_without_its_capital_goes_straight_to_its_moves(sit_down):
    player = sit_down(
        "turn: [usa]\nphase: noncombat-move\nowners: {russia: germany}\nunits: {russia: {}}"
    )
    player.press("End turn")
    assert (player.state.turn, player.state.phase) == (("ussr",), "combat-move")
