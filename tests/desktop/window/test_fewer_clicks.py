"""The short ways through a game, and what must stay in view on a small screen."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QPushButton

from desktop.board.faces import ChipFace
from desktop.controller.homecoming import flights_home
from desktop.odds.faces import Face
from desktop.odds.layer import Chip
from rules.files.setups import read_setup

STRIKE = """
phase: combat-move
units:
  ukraine: {germany: {infantry: 1}}
  novosibirsk: {ussr: {fighter: 1}}
play:
  - move: {units: {fighter: 1}, path: [karelia, ukraine]}
  - move: {units: {fighter: 1}, path: [russia, caucasus, ukraine]}
  - move: {units: {fighter: 1}, path: [novosibirsk, russia, caucasus, ukraine]}
  - end: phase
  - dice: [1, 1, 1, 6]
  - end: phase
"""
OVER_A_GUN = """
base: classic
rules: [{}]
turn: uk
phase: combat-move
units:
  caucasus: {{uk: {{bomber: 1}}}}
  ukraine: {{germany: {{aa_gun: 1}}}}
  eastern-europe: {{germany: {{aa_gun: 1}}}}
  karelia: {{germany: {{aa_gun: 1}}}}
  black-sea-sz: {{}}
  southern-europe: {{germany: {{aa_gun: 1}}}}
  germany: {{germany: {{infantry: 1}}}}
owners: {{karelia: germany}}
play:
  - move: {{units: {{bomber: 1}}, path: [caucasus, ukraine, eastern-europe, germany]}}
  - dice: 6
  - dice: [6, 6, 1]
  - end: phase
  - end: phase
"""
GARRISON = """
units:
  karelia:
    ussr: {infantry: 9, armor: 2, fighter: 1, bomber: 1, aa_gun: 1, factory: 1}
    uk: {infantry: 2, armor: 1, fighter: 2, bomber: 1}
    usa: {infantry: 1, armor: 1, fighter: 1, bomber: 1}
"""
CROWDED = f"""
turn: germany
phase: combat-move
{GARRISON}
play:
  - move: {{units: {{infantry: 3, armor: 2, fighter: 1}}, path: [ukraine, karelia]}}
"""


def overflow_chip(player, space):
    view = player.view
    (chip,) = (p for p in view.canvas.spread.by_space[space] if isinstance(p.face, ChipFace))
    (box,) = view.canvas.copies(chip.box(view.camera.scale, view.canvas.growth))
    return player.on(view.viewport(), box.center().toPoint())


def test_one_click_flies_back_the_planes_that_have_the_range(sit_down):
    player = sit_down(STRIKE)
    player.press("Fly 2 fighters back to where they took off")
    assert [player.units(s, "ussr")["fighter"] for s in ("karelia", "russia")] == [1, 1]
    assert "1 fighter in Ukraine S.S.R.: not landed" in player.reads()  # 3 out, and 1 move left
    assert "Fly " not in player.reads()
    player.press("Undo")
    assert player.button("Fly 1 fighter back to")


@pytest.mark.parametrize(("rule", "flights"), [("", 1), ("third.always-active-aa", 0)])
def test_no_plane_is_sent_home_through_fire(rule, flights):
    assert len(flights_home(read_setup(OVER_A_GUN.format(rule)).position)) == flights


def test_a_returning_player_finds_the_last_game_and_the_computers_seats(sit_down):
    player = sit_down()
    player.press("The computer plays: Axis")
    player.press("Level: Steady")
    player.press("New game")
    player.set("Buy infantry", 8)
    player.window.close()
    later = sit_down()
    for part in (later.widget("Continue Round 1"), later.button("New game")):
        assert part.visibleRegion().boundingRect() == part.rect()
    assert later.button("Level: Steady").isChecked()
    later.press("New game")
    assert later.window.session.game.conduct.computers == {"germany": "steady", "japan": "steady"}


def test_the_end_leads_to_the_charts_a_replay_and_a_map_that_is_whole_again(sit_down):
    player = sit_down("play: [{end: turn}, {concede: allies}]")
    middle = player.view.camera.centre
    player.press("Charts and luck")
    assert "At the end, in round 1:" in player.widget("Chart of").accessibleName()
    player.press("Close")
    player.press("Watch it again")
    assert player.window.table.history.panel.viewer.playing
    player.view.look_at(player.view.chart.regions["japan"].anchor)
    player.menu("File", "New")
    player.press("New game")
    assert player.view.camera.centre == middle


def test_a_chip_leaves_the_counters_two_spaces_off_in_view(sit_down):
    player = sit_down("phase: combat-move", size=(1366, 768))
    for origin, kind in (("karelia", "infantry"), ("caucasus", "infantry"), ("russia", "armor")):
        player.move(origin, kind, "ukraine")
    layer, view = player.window.table.odds.layer, player.view
    layer.clear()
    layer.put("trial", Chip("ukraine", Face("97%")))
    (box,) = layer.boxes("trial")
    for counter in view.picture.counters["russia"]:
        assert not box.contains(view.point_of_counter(counter.key))


def test_a_long_answer_is_not_cut_off(sit_down):
    player = sit_down(
        """
        rules: [tmi.anti-tank, tmi.coastal-battery]
        turn: germany
        phase: combat-move
        units: {ukraine: {germany: {armor: 1, fighter: 12, bomber: 11}}}
        play:
          - move: {units: {armor: 1, fighter: 12, bomber: 11}, path: [ukraine, karelia]}
        """
    )
    player.press("Begin combat")
    if not player.state.decision:
        player.press("Fight round")
    answers = player.window.table.side.findChildren(QPushButton)
    assert any("12 fighters and 11 bombers" in button.accessibleName() for button in answers)
    assert all(b.sizeHint().width() <= b.width() for b in answers if b.isVisible())


def test_a_side_stays_the_computers_in_every_edition(sit_down):
    player = sit_down()
    player.press("Edition: Pacific")
    player.press("The computer plays: Axis")
    player.press("New game")
    player.window.close()
    later = sit_down()  # on Classic
    assert later.button("The computer plays: Axis").isChecked()
    later.press("The computer plays: Nobody")
    later.pick_from(later.widget("Who plays U.S.S.R."), 1)
    later.press("Edition: Pacific")  # which has no U.S.S.R.
    assert later.button("The computer plays: Nobody").isChecked()
    later.press("Edition: Classic")
    assert later.widget("Who plays U.S.S.R.").level == "quick"


def test_a_crowded_battle_can_be_read_from_afar(sit_down):
    player = sit_down(CROWDED, size=(1366, 768))
    player.press("See the whole world")
    layer, view = player.window.table.odds.layer, player.view
    layer.clear()
    layer.put("trial", Chip("karelia", Face("1%")))
    (box,) = layer.boxes("trial")
    assert view.pointer_at(box.center() + layer.tie("trial")).space == "karelia"
    player.hover(overflow_chip(player, "karelia"))
    assert all(view.tray.point_of(counter.key) for counter in view.picture.counters["karelia"])


def test_only_a_plain_click_places_the_whole_tray(sit_down):
    player = sit_down(f"phase: place\nbought: {{ussr: {{infantry: 3, armor: 2}}}}\n{GARRISON}")
    player.press("See the whole world")
    player.click(overflow_chip(player, "karelia"))
    assert player.view.tray
    player.click(player.space("russia"), Qt.MouseButton.MiddleButton)
    assert not player.window.session.game.history
    player.click(player.on(player.widget("Tray Armor"), QPoint(30, 25)))
    player.double_click(player.space("russia"))
    assert player.state.bought == {"ussr": {"infantry": 3}}
