"""Picking up, dragging and dropping."""

from itertools import count

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.board.tools import lighting
from desktop.board.tools.captions import move_caption
from rules.engine.movement.plans import meanings
from tests.desktop.player import RIGHT

SOVIET_ATTACK = "phase: combat-move\n"
GERMAN_ATTACK = "turn: [germany]\nphase: combat-move\n"
BRITISH_ATTACK = "turn: [uk]\nphase: combat-move\n"


def route_of(player, space, kind):
    return next(u.route for u in player.pos.units(space) if u.kind == kind and u.route)


def test_a_whole_stack_moves_in_one_gesture(sit_down):
    player = sit_down(SOVIET_ATTACK)
    player.drag("caucasus", "infantry", "ukraine")
    assert (player.units("ukraine", "ussr"), player.gestures) == ({"infantry": 5}, 1)
    assert [arrow.path for arrow in player.view.picture.arrows] == [("caucasus", "ukraine")]


def test_destinations_that_are_slow_to_judge_light_up_between_frames(sit_down, qtbot, monkeypatch):
    player = sit_down(SOVIET_ATTACK)
    monkeypatch.setattr(lighting, "perf_counter", count().__next__)  # each takes a second
    hand = player.window.table.hand
    infantry = next(c for c in hand.movable("karelia") if c.silhouette == "infantry")
    hand.set((infantry, 1))
    assert len(player.view.lights) <= 1
    fronts = {"finland-norway", "eastern-europe", "ukraine"}
    qtbot.waitUntil(lambda: fronts <= player.view.lights.keys())
    hand.set((infantry, 2))
    hand.clear()
    player.wait()
    assert not player.view.lights


def test_three_infantry_and_one_armor_of_larger_stacks_move_in_three_gestures(sit_down):
    player = sit_down("phase: noncombat-move")  # Russia has 4 infantry and 2 armor
    player.click(player.counter("russia", "armor"), RIGHT)
    player.wheel(player.counter("russia", "infantry"), 3)
    player.drag("russia", "infantry", "caucasus")
    assert player.units("caucasus", "ussr") == {"infantry": 5 + 3, "armor": 1}
    assert player.gestures == 3


def test_click_then_click_with_the_stepper(sit_down):
    player = sit_down(SOVIET_ATTACK)
    player.click(player.counter("karelia", "infantry"))
    player.set("Move Infantry", 2)
    player.set("Move Armor", 1)
    player.click(player.counter("ukraine", "armor", "germany"))
    assert player.units("ukraine", "ussr") == {"infantry": 2, "armor": 1}


def test_the_wheel_sets_how_many_during_a_drag(sit_down):
    player = sit_down(SOVIET_ATTACK)
    scale = player.view.camera.scale
    player.lift(player.counter("caucasus", "infantry"))
    player.wheel(player.space("ukraine"), -2)
    player.let_go(player.space("ukraine"))
    assert player.units("ukraine", "ussr") == {"infantry": 3}
    assert player.view.camera.scale == scale


def test_legal_destinations_light_up_on_pick_up_and_escape_puts_down(sit_down):
    player = sit_down(SOVIET_ATTACK + "money: {ussr: 3}")
    player.lift(player.counter("caucasus", "infantry"))
    assert player.lit == {"ukraine", "turkey"}
    QTest.keyClick(player.view, Qt.Key.Key_Escape)
    player.let_go(player.space("ukraine"))
    assert player.lit == set() and not player.window.session.game.history


def test_an_illegal_drop_springs_back_and_says_why(sit_down):
    player = sit_down(BRITISH_ATTACK)
    before = player.state
    player.drag("united-kingdom", "fighter", "germany")  # edge case 11
    assert player.state == before and "no landing place" in player.toast
    assert not player.window.table.hand


def test_a_click_on_units_that_cannot_move_says_why(sit_down):
    player = sit_down(SOVIET_ATTACK)
    player.click(player.counter("germany", "infantry", "germany"))
    assert "only your own units" in player.toast


def test_units_that_can_still_move_are_marked(sit_down):
    player = sit_down("phase: noncombat-move")
    player.click(player.counter("russia", "infantry"), RIGHT)
    player.click(player.space("caucasus"))
    (arrived,) = player.view.picture.counters["caucasus"]
    assert (arrived.count, arrived.ready) == (6, 5)
    assert not any(counter.ready for counter in player.view.picture.counters["germany"])


def test_the_route_avoids_guns_and_a_waypoint_overrides_it(sit_down):
    player = sit_down(BRITISH_ATTACK)
    player.drag("united-kingdom", "bomber", "germany")
    player.choose("Attack")
    assert route_of(player, "germany", "bomber")[2] == "baltic-sz"
    player.press("Undo")
    player.click(player.counter("united-kingdom", "bomber"))
    player.click(player.space("western-europe"), RIGHT)
    player.click(player.space("germany"))
    player.choose("Raid")
    assert route_of(player, "germany", "bomber")[2] == "western-europe"


def test_armor_blitzes_there_and_back_by_a_waypoint(sit_down):
    player = sit_down(GERMAN_ATTACK + "units: {caucasus: {}}")  # edge case 2
    player.click(player.counter("ukraine", "armor"))
    player.click(player.space("caucasus"), RIGHT)
    player.click(player.space("ukraine"))
    assert player.state.owners["caucasus"] == "germany"
    assert player.units("ukraine", "germany")["armor"] == 2


def test_an_amphibious_assault_is_one_drag(sit_down):
    player = sit_down(BRITISH_ATTACK)
    player.drag("united-kingdom", "infantry", "finland-norway")
    assert (player.units("finland-norway", "uk"), player.gestures) == ({"infantry": 2}, 1)


def test_a_stack_too_big_for_its_ships_sends_those_that_fit(sit_down):
    player = sit_down(SOVIET_ATTACK)
    player.drag("karelia", "infantry", "western-europe")
    assert player.units("western-europe", "ussr") == {"infantry": 2}
    assert "Only 2 infantry" in player.toast


def test_it_asks_which_ship_only_when_they_differ(sit_down):
    fleet = "turn: [uk]\nphase: noncombat-move\nunits: {north-sea-sz: {uk: %s}}"
    player = sit_down(fleet % "{transport: 2}")
    player.click(player.counter("united-kingdom", "infantry"), RIGHT)
    player.click(player.space("karelia"))
    assert player.choices() == [] and player.units("karelia", "uk") == {"infantry": 1}

    player = sit_down(fleet % "{transport: 2, infantry: 1}")
    player.click(player.counter("united-kingdom", "infantry"), RIGHT)
    player.click(player.space("karelia"))
    assert len(player.choices()) == 2
    player.choose("empty")
    assert player.units("north-sea-sz", "uk") == {"transport": 1, "infantry": 1}
    assert player.units("karelia-sz", "uk") == {"transport": 1}


def test_troops_aboard_with_no_landing_block_the_phase_until_they_land(sit_down):
    player = sit_down(BRITISH_ATTACK)
    player.move("united-kingdom", "infantry", "north-sea-sz")
    ship = next(c for c in player.view.picture.counters["north-sea-sz"] if c.cargo)
    assert (ship.silhouette, ship.cargo[0].count) == ("transport", 2)
    assert "aboard, with no landing yet" in player.reads()
    player.press("1 thing to finish")
    assert player.state.phase == "combat-move" and "no landing yet" in player.toast
    player.move("north-sea-sz", "transport", "western-europe")
    assert player.units("western-europe", "uk") == {"infantry": 2}
    assert player.button("Begin combat").isEnabled()


def test_fighters_fly_along_with_their_carrier(sit_down):
    player = sit_down("turn: [usa]\nphase: noncombat-move")
    player.move("hawaii-sz", "carrier", "midway-sz")
    assert player.units("midway-sz", "usa") == {"carrier": 1, "fighter": 1}


def test_one_attack_can_be_taken_back_and_the_other_stands(sit_down):
    player = sit_down(SOVIET_ATTACK)
    player.move("caucasus", "infantry", "ukraine")
    player.move("karelia", "infantry", "finland-norway")
    player.press("Take back Battle for Ukraine")
    assert player.units("caucasus", "ussr") == {"infantry": 5}
    assert player.units("finland-norway", "ussr") == {"infantry": 3}


def test_planes_left_in_the_air_are_lost_only_after_a_warning(sit_down):
    player = sit_down(SOVIET_ATTACK + "units: {ukraine: {germany: {infantry: 1}}}", dice=([1], 6))
    player.move("karelia", "fighter", "ukraine")
    player.press("Begin combat")
    player.press("Fight to the end")
    player.press("Next: non-combat move")
    player.press("End turn")
    assert "1 fighter in Ukraine S.S.R.: not landed" in player.reads()
    player.press("Go back")
    assert player.state.turn == ("ussr",)
    player.press("End turn")
    player.press("Go on anyway")
    assert player.units("ukraine", "ussr") == {} and player.state.turn == ("germany",)


def test_hovering_shows_a_spaces_details(sit_down):
    player = sit_down("")
    player.hover(player.space("germany"))
    details = player.window.table.details
    assert details.isVisible() and "Held by Germany · Income 10" in details.accessibleName()


def test_one_move_of_an_attack_can_be_taken_back(sit_down):
    player = sit_down(SOVIET_ATTACK)
    player.move("caucasus", "infantry", "ukraine")
    player.move("russia", "armor", "ukraine")
    player.press("Take back 5 infantry from Caucasus")
    assert player.units("ukraine", "ussr") == {"armor": 2}


def test_taking_back_a_move_offers_to_take_back_those_that_need_it(sit_down):
    player = sit_down(BRITISH_ATTACK)
    start = player.state
    player.move("united-kingdom", "infantry", "north-sea-sz")
    player.move("north-sea-sz", "transport", "western-europe")
    player.press("Take back 2 infantry from United Kingdom")
    player.press("Take them back too")
    assert player.state == start


def test_undo_in_mid_drag_leaves_nothing_in_hand(sit_down):
    player = sit_down(SOVIET_ATTACK)
    player.move("caucasus", "infantry", "ukraine")
    player.lift(player.counter("russia", "armor"))
    player.window.session.undo()
    player.let_go(player.space("ukraine"))
    assert player.units("ukraine", "ussr") == {} and player.view.hand.box.isEmpty()


def test_ending_a_turn_that_loses_the_game_asks_first(sit_down):
    taken = "{russia: germany, united-kingdom: germany}"
    empty = "{russia: {}, united-kingdom: {}}"
    player = sit_down(f"turn: usa\nphase: noncombat-move\nowners: {taken}\nunits: {empty}")
    player.press("End turn")
    assert "This loses the game" in player.reads() and not player.state.victory


MIXED = BRITISH_ATTACK + (
    "owners: {eastern-europe: uk}\n"
    "units: {eastern-europe: {uk: {infantry: 2, armor: 1}}, baltic-sz: {uk: {transport: 1}}}"
)


@pytest.mark.parametrize(
    ("answer", "arrive"), [("Overland", {"armor": 1}), ("Also", {"armor": 1, "infantry": 2})]
)
def test_a_group_that_can_only_partly_walk_asks_before_landing(sit_down, answer, arrive):
    player = sit_down(MIXED)
    player.click(player.counter("eastern-europe", "infantry"))
    player.drag("eastern-europe", "armor", "finland-norway")
    assert player.choices() == ["Overland only", "Also land 2 infantry by sea: no retreat"]
    player.choose(answer)
    assert player.units("finland-norway", "uk") == arrive


def test_a_group_picked_by_clicks_stays_picked_after_a_refused_drop(sit_down):
    player = sit_down(SOVIET_ATTACK)
    player.click(player.counter("karelia", "infantry"))
    player.click(player.counter("karelia", "armor"))
    player.drag("karelia", "armor", "russia")
    player.click(player.space("ukraine"))
    assert player.units("ukraine", "ussr") == {"infantry": 3, "armor": 1}


@pytest.mark.parametrize("kind", ["infantry", "fighter"])
def test_dragging_units_back_takes_their_move_back(sit_down, kind):
    player = sit_down(SOVIET_ATTACK)
    player.move("russia", "armor", "ukraine")
    before = player.state
    player.move("karelia", kind, "ukraine")
    player.move("ukraine", kind, "karelia")
    assert player.state == before


def test_dragging_a_ship_back_takes_back_the_landing_that_it_made(sit_down):
    player = sit_down(BRITISH_ATTACK + "units: {baltic-sz: {}}")
    start = player.state
    player.move("north-sea-sz", "transport", "baltic-sz")
    player.move("united-kingdom", "infantry", "germany")
    player.move("baltic-sz", "transport", "north-sea-sz")
    assert player.state == start


def test_a_drag_of_spent_units_says_why_they_stay(sit_down):
    player = sit_down(SOVIET_ATTACK)
    player.move("karelia", "infantry", "ukraine")
    before = player.state
    player.drag("ukraine", "infantry", "eastern-europe")
    assert player.state == before and "no movement left" in player.toast
    assert player.lit == set() and player.view.hand.box.isEmpty()


def test_the_caption_says_which_planes_have_which_range(sit_down):
    pos = sit_down(BRITISH_ATTACK).pos
    planes = [unit for unit in pos.units("united-kingdom") if pos.kind(unit).domain == "air"]
    caption = move_caption(pos, meanings(pos, planes, "western-europe"), "western-europe")
    assert "2 fighters: 2 moves left" in caption and "1 bomber: 4 moves left" in caption


def test_the_ship_menu_lists_your_own_transports_first(sit_down):
    fleet = "units: {north-sea-sz: {ussr: {transport: 1}, uk: {transport: 1}}}"
    player = sit_down(f"turn: [uk]\nphase: noncombat-move\n{fleet}")
    player.click(player.counter("united-kingdom", "infantry"))
    player.click(player.space("north-sea-sz"))
    assert [choice.split()[0] for choice in player.choices()] == ["British", "Soviet"]


def test_a_drag_gets_the_details_of_the_space_where_it_rests(sit_down, qtbot):
    player = sit_down(SOVIET_ATTACK)
    details = player.window.table.details
    player.lift(player.counter("caucasus", "infantry"))
    player.hover(player.space("ukraine"))
    qtbot.waitUntil(lambda: "Held by Germany · Income 3" in details.accessibleName())
    assert details.isVisible() and details.accessibleName().startswith("Ukraine")
    player.let_go(player.space("ukraine"))
