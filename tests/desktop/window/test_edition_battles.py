"""Battles of Europe, Pacific and the joined game, played with the mouse."""

from textwrap import dedent

import pytest

from desktop.odds.cards import OddsLine
from desktop.window import MainWindow
from rules.engine.actions import EndPhase
from rules.files.setups import read_setup
from tests.desktop.player import Player

SUBMARINES = """
    base: europe
    turn: uk
    units:
      english-channel-sz: {uk: {destroyer: 1}}
      bay-of-biscay-sz: {germany: {submarine: 2}}
"""
RAID = """
    base: europe
    turn: uk
    play:
      - raid:
          units: {bomber: 1}
          path: united-kingdom > english-channel-sz > netherlands-belgium > germany
"""
KAMIKAZES = """
    base: pacific
    turn: usa
    units:
      sz-22: {usa: {battleship: 1, carrier: 1, destroyer: 2}}
    play:
      - move: {units: {battleship: 1, carrier: 1, destroyer: 2}, path: sz-22 > sz-24}
"""
PATROL = """
    base: pacific
    turn: usa
    units:
      sz-9: {usa: {carrier: 1}}
"""
JOINT = """
    base: europe-pacific
    turn: uk
    units:
      karelia: {uk: {armor: 2}, usa: {armor: 1}, ussr: {infantry: 2, artillery: 1}}
      finland: {germany: {infantry: 3}}
    play:
      - move: {units: {armor: 2}, path: karelia > finland, power: uk}
      - move: {units: {armor: 1}, path: karelia > finland, power: usa}
      - move: {units: {infantry: 2, artillery: 1}, path: karelia > finland, power: ussr}
"""
HIDING = """
    base: europe-pacific
    rules: [joined.chinese-civil-war]
    turn: japan
    units:
      suiyuan: {communists: {infantry: 2}}
    play:
      - move: {units: {infantry: 2}, path: manchuria > suiyuan}
"""
SHARED = """
    base: europe-pacific
    rules: [joined.chinese-civil-war]
    turn: japan
    owners: {shansi: japan}
    units:
      shansi: {japan: {infantry: 1}, communists: {infantry: 1}}
"""


def game_of(setup, phase="combat-move", dice=((), 6)):
    game = read_setup(f"round: 2\nphase: {phase}\n{dedent(setup)}")
    game.load_dice(*dice)
    return game


@pytest.fixture
def sit_at(qtbot, dressed):
    def open_window(*setup, **more):
        window = MainWindow(game_of(*setup, **more))
        qtbot.addWidget(window)
        window.resize(1366, 740)
        window.show()
        qtbot.waitExposed(window)
        return Player(window)

    return open_window


def tags(player, space):
    return [tag.text for tag in player.view.picture.tags if tag.space == space]


def test_the_defender_submerges_and_the_map_shows_it(sit_at):
    player = sit_at(SUBMARINES, dice=([6, 1], 6))
    player.move("english-channel-sz", "destroyer", "bay-of-biscay-sz")
    player.press("Begin combat")
    player.press("Fight to the end")
    assert "Germany to decide" in player.reads()
    assert [line.whose for line in player.visible(OddsLine)] == ["British chance"]
    player.set("Pick submarines", 1)
    player.press("Submerge")
    assert not player.units("bay-of-biscay-sz", "uk")  # the other one fired
    assert "1 submerged" in tags(player, "bay-of-biscay-sz")


def test_interceptors_are_chosen_as_the_combat_move_ends(sit_at):
    player = sit_at(RAID, dice=([6, 2], 6))
    player.press("Begin combat")
    assert "Germany to decide" in player.reads()
    player.set("Pick fighters", 1)
    player.press("Intercept")
    assert "1 intercepting" in tags(player, "germany")
    player.press("Fly the raid")
    assert not player.units("germany", "uk")


def test_japan_aims_two_kamikazes_at_a_battleship(sit_at):
    player = sit_at(KAMIKAZES, dice=([1, 2], 6))
    assert "6 kamikazes" in tags(player, "japan")
    player.press("Begin combat")
    assert "Japan to decide" in player.reads()
    player.press("One at the American battleship")
    player.press("Another at the American battleship")
    player.press("Send the 2 aimed")
    assert player.units("sz-24", "usa") == {"carrier": 1, "destroyer": 2}
    assert "4 kamikazes" in tags(player, "japan")


def test_a_patrol_is_flown_by_a_drag_and_lands_in_its_next_turn(sit_at):
    player = sit_at(PATROL, phase="noncombat-move")
    player.drag("hawaii", "fighter", "sz-9")
    assert player.choices() == ["Land on a carrier", "Go on patrol"]
    player.choose("Go on patrol")
    assert "On patrol" in player.reads()
    assert "1 on patrol" in tags(player, "sz-9")
    while not player.state.decision or player.state.phase != "land-patrols":
        decision = player.state.decision
        player.window.session.do(decision.default if decision else EndPhase())
    player.wait()
    player.click(player.space("hawaii"))
    assert player.state.phase == "combat-move"
    assert player.units("hawaii", "usa")["fighter"] == 1
    assert "1 on patrol" not in tags(player, "sz-9")


def test_a_joint_assault_is_fought_in_the_order_picked(sit_at):
    player = sit_at(JOINT, dice=([1, 1, 6, 6, 6, 1], 6))
    player.press("Begin combat")
    player.press("British force next")
    player.press("Fight round by round")
    player.press("Retreat to Karelia")
    player.press("Next battle")
    player.press("American force next")
    player.press("Fight to the end")
    assert player.state.owners["finland"] == "usa"
    assert player.units("finland", "ussr") == {"infantry": 2, "artillery": 1}


def test_communists_hide_from_an_attack(sit_at):
    player = sit_at(HIDING)
    player.press("Begin combat")
    player.press("Fight to the end")
    player.press("Hide")
    assert player.state.owners["suiyuan"] == "japan"
    assert "2 in hiding" in tags(player, "suiyuan")


def test_japan_chooses_to_attack_the_communists_in_its_land(sit_at):
    player = sit_at(SHARED, dice=([1], 6))
    player.press("Begin combat")
    player.press("Attack")
    player.press("Fight to the end")
    player.press("Stay and fight")
    assert not player.units("shansi", "communists")


def test_those_waiting_choose_who_takes_land_that_planes_have_cleared(sit_at):
    player = sit_at(JOINT.replace("armor: 2", "fighter: 3"), dice=([1, 1, 1], 6))
    player.press("Begin combat")
    player.press("British force next")
    player.press("Fight to the end")
    player.press("United States goes first")
    assert player.state.owners["finland"] == "usa"


def test_japan_buys_a_kamikaze(sit_at):
    player = sit_at("base: europe-pacific\nrules: [joined.advanced]\nturn: japan", "purchase")
    cash = player.state.money["japan"]
    player.press("Next: Japan")
    player.press("Buy a kamikaze")
    assert player.state.money["japan"] == cash - 4
    assert "1 kamikaze" in tags(player, "japan")
