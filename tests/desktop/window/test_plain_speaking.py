"""What the window says of cash that is set aside, of its odds, and of who may have which units."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.board.tags import TagFace
from desktop.controller.settings import TEXT_SIZE
from desktop.help.settings import take_up_settings
from desktop.odds.faces import Face, attack_face
from desktop.odds.forecasts import Forecast
from desktop.odds.layer import Chip, Layer
from desktop.odds.wording import in_full
from desktop.panels.stepper import Stepper
from rules.engine import turn
from rules.files.setups import read_setup
from rules.odds import Attack, WhatIf, odds
from tests.desktop.draughtsman import Draughtsman

ARMED = """
base: classic
rules: [elf.atomic-weapons]
turn: uk
play:
  - dice: 6
  - use: atomic-research
  - end: phase
  - end: phase
  - move: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > finland-norway}
  - move: {units: {fighter: 1}, path: united-kingdom > north-sea-sz > western-europe}
"""


def test_the_bars_during_the_cash_advance(sit_down):
    player = sit_down("", base="europe")
    player.set("Buy infantry", 3)
    QTest.keyClick(bar := player.widget("Powers"), Qt.Key.Key_Right)
    QTest.keyClick(bar, Qt.Key.Key_Left)
    assert "cash 40+3" in bar.accessibleDescription()
    player.press("Next: place the advance")
    player.place("Infantry", "poland")
    player.press("End")
    assert player.state.decision and turn.current_phase(player.pos).name == "Cash advance"


def test_marines_are_offered_only_for_the_united_states(sit_down):
    player = sit_down("round: 2\nturn: usa", base="pacific")
    player.press("What if")
    names = {each.accessibleName() for each in player.visible(Stepper)}
    assert any(name.startswith("Attacker's marines") for name in names)
    assert not any(name.startswith("Defender's marines") for name in names)
    player.window.edit_game()
    hand = Draughtsman(player.window)
    hand.press("Palette Marine")
    hand.press("Palette Japan")
    hand.click(hand.space("siam"))
    assert "Marine" not in hand.reads() and hand.units("siam", "japan") == {"infantry": 1}
    player.window.studio.drop_all()


def test_a_hint_tells_how_troops_are_flown_where_they_can_be(sit_down):
    hint = "pick them up together with their bomber"
    player = sit_down("rules: [third.paratroopers]\nturn: germany\nphase: combat-move")
    assert hint in player.reads()
    for space, told in (("germany", True), ("libya", False)):
        player.window.table.view.tool.hand.clear()
        player.click(player.counter(space, "infantry"))
        assert (hint in player.reads()) == told


def test_odds_say_where_they_leave_an_atomic_weapon_out():
    pos = read_setup(ARMED).position
    for question, told in (
        (Attack("finland-norway"), True),
        (Attack("western-europe"), False),
        (WhatIf({"bomber": 1}, {"infantry": 1}, attacker="uk", defender="germany"), True),
        (WhatIf({"bomber": 1}, {"infantry": 1}, attacker="usa", defender="germany"), False),
        (WhatIf({"bomber": 1}, {"transport": 1}, attacker="uk", defender="germany"), False),
    ):
        forecast = Forecast(pos, question)
        forecast.take(odds(pos, question))
        assert ("without the atomic weapon" in in_full(forecast)) == told
        assert ("without atomic weapon" in attack_face(forecast).aside) == told


def test_a_chip_keeps_clear_of_supply_tags(sit_down):
    player = sit_down("rules: [max.supply-lines]\nround: 2\nturn: uk\nphase: combat-move")
    view, layer = player.view, player.window.table.odds.layer
    view.viewport().grab()
    canvas, spaces = view.canvas, player.pos.spaces
    tags = [piece for piece in canvas.spread.pieces if isinstance(piece.face, TagFace)]
    boxes = [b for tag in tags for b in canvas.copies(tag.box(view.camera.scale, canvas.growth))]
    assert boxes
    for space in spaces:
        layer.put(Layer.LIVE, Chip(space, Face("50%", "wins 75%")))
        hidden = [chip & box for chip in layer.boxes() for box in boxes]
        assert all(min(part.width(), part.height()) < 2 for part in hidden), space


def test_there_is_room_for_names_at_the_largest_text(sit_down):
    player = sit_down()
    usual = player.widget("Player of Germany").width()
    try:
        TEXT_SIZE.set("Largest")
        take_up_settings(player.window)
        player.wait()
        assert player.widget("Player of Germany").width() >= usual
    finally:
        TEXT_SIZE.set("Normal")
        take_up_settings(player.window)


def test_submarines_that_may_not_duel_are_shown_no_attack(sit_down):
    setup = """
    rules: [joined.advanced, joined.no-sub-duels]
    round: 2
    phase: combat-move
    units:
      uk-convoy-3-sz: {uk: {submarine: 1}}
      mid-atlantic-sz: {germany: {submarine: 1, destroyer: 1}}
    """
    player, zone = sit_down(setup, base="europe-pacific"), "uk-convoy-3-sz"
    player.view.zoom_to([zone, "mid-atlantic-sz"])
    for light, chips in (("move", 0), ("attack", 1)):
        player.click(player.counter("mid-atlantic-sz", "submarine"))
        player.hover(player.space(zone))
        assert player.view.tool.lights[zone] == light
        assert len(player.window.table.odds.layer.boxes()) == chips
        if not chips:  # a surface ship makes a battle of it
            player.view.tool.cancel()
            player.move("mid-atlantic-sz", "destroyer", zone)


def test_another_game_opens_with_the_power_to_play_in_view(sit_down):
    player = sit_down("")
    player.view.zoom_to(["brazil"])
    player.window.play(read_setup("base: classic\nturn: japan"))
    assert player.view.viewport().rect().contains(player.view.point_of("japan"))


def test_a_recap_lists_its_captures_in_one_sentence(sit_down):
    player = sit_down("turn: [germany]\nphase: combat-move\nunits: {caucasus: {}}")
    player.move("ukraine", "infantry", "caucasus")
    player.move("algeria", "infantry", "french-west-africa")
    while player.state.turn == ("germany",):
        player.window.session.end_phase()
    assert "Germany captures Caucasus and French West Africa." in player.reads()


def test_a_battle_s_title_ends_with_a_stop_only_if_its_place_does(sit_down):
    player = sit_down(
        "turn: [germany]\nphase: combat\n"
        "units: {eastern-usa-sz: {germany: {battleship: 1}, usa: {transport: 1}}}"
    )
    player.press("Fight to the end")
    assert "Battle for Eastern U.S.A. Sea Zone" in player.reads().splitlines()


def test_nothing_is_suggested_once_all_is_placed(sit_down):
    player = sit_down("turn: [germany]\nphase: place")
    assert "End turn" in player.reads() and "Suggest" not in player.reads()


def test_casualties_that_are_yet_to_fire_back_are_not_read_as_a_score(sit_down):
    player = sit_down(
        """
        phase: combat-move
        units: {ukraine: {germany: {infantry: 4}}}
        play:
          - move: {units: {infantry: 5}, path: [caucasus, ukraine]}
          - move: {units: {armor: 1}, path: [karelia, ukraine]}
        """,
        dice=([1, 1, 1, 6, 6, 6, 1], 6),
    )
    player.press("Begin combat")
    if not player.state.decision:
        player.press("Fight round")
    assert "3 are hit" in player.reads().splitlines()


def test_a_question_names_its_rule_once(sit_down):
    player = sit_down("rules: [club.bidding]")
    rule = player.pos.rules.by_id["club.bidding"]
    assert player.reads().casefold().splitlines().count(rule.title.casefold()) == 1
    assert rule.description in player.reads()
