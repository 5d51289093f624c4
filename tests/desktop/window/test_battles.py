"""The battle panel."""

from desktop.panels.stepper import Stepper
from desktop.panels.strips import Strip

UKRAINE = """
    phase: combat-move
    units:
      ukraine: {germany: {infantry: 2, armor: 1}}
      caucasus: {ussr: {infantry: 2, armor: 1}}
    play:
      - move: {units: {infantry: 2, armor: 1}, path: [caucasus, ukraine]}
      - end: phase
"""


def test_a_three_round_battle_takes_two_clicks(sit_down):
    one_hit_a_round = [1, 6, 6, 6, 6, 6, 1, 6, 6, 6, 6, 1]
    player = sit_down(UKRAINE, dice=(one_hit_a_round, 6))
    player.press("Fight to the end")
    summary = player.reads()
    assert "OVER IN 3 ROUNDS" in summary and "U.S.S.R. takes Ukraine" in summary
    assert "lost 11 IPCs" in summary
    player.press("Next: non-combat move")
    assert player.gestures == 2


def test_dice_are_shown_and_the_owner_swaps_the_preselected_casualty(sit_down):
    player = sit_down(UKRAINE, dice=([1, 4, 5], 6))
    player.press("Fight round by round")
    assert "Dice: 1 4" in [strip.accessibleName() for strip in player.visible(Strip)]
    assert "Germany to decide" in player.reads()
    assert (player.widget("Pick infantry").value, player.widget("Pick armor").value) == (1, 0)
    player.set("Pick armor", 1)
    player.press("Remove casualties")
    assert player.units("ukraine", "germany") == {"infantry": 2}


def test_a_click_on_the_map_retreats(sit_down):
    player = sit_down(UKRAINE, dice=([], 6))
    player.press("Fight round by round")
    player.click(player.space("karelia"))  # nobody came from there
    assert player.state.decision
    player.click(player.space("caucasus"))
    assert player.units("caucasus", "ussr") == {"infantry": 2, "armor": 1}


def test_one_of_two_submarines_withdraws(sit_down):
    setup = """
        turn: [germany]
        phase: combat-move
        units: {eastern-mediterranean-sz: {uk: {submarine: 2}}}
    """
    player = sit_down(setup, dice=([], 6))
    player.move("ukraine", "fighter", "eastern-mediterranean-sz")
    player.press("Begin combat")
    player.press("Fight round by round")
    assert "United Kingdom to decide" in player.reads()
    player.set("Pick submarines", 1)
    player.press("Withdraw to Red")
    assert player.units("red-sea-sz", "uk") == {"submarine": 1}
    player.press("Break off")
    assert player.units("eastern-mediterranean-sz", "uk") == {"submarine": 1}


def test_aa_fire_on_the_way_is_shown_and_the_attacker_picks_the_loss(sit_down):
    setup = """
        turn: [germany]
        phase: combat-move
        units: {eastern-europe: {germany: {fighter: 1, bomber: 1}}}
        play:
          - move: {units: {fighter: 1, bomber: 1}, path: [eastern-europe, karelia, caucasus]}
    """
    player = sit_down(setup, dice=([1], 6))
    player.press("Begin combat")
    assert "Soviet AA fire over Karelia S.S.R.: 1 hit" in player.reads()
    player.set("Pick bombers", 1)
    player.press("Remove casualties")
    assert player.units("caucasus", "germany") == {"fighter": 1}
    assert "The guns shoot down 1 bomber" in player.reads()


def test_a_rocket_is_offered_and_a_battle_asks_before_it_lapses(sit_down):
    setup = "turn: [germany]\nphase: combat-move\ntechnologies: {germany: [rockets]}"
    player = sit_down(setup, dice=([4], 6))
    player.move("ukraine", "infantry", "caucasus")
    player.press("Begin combat")
    player.press("Fight to the end")
    assert "too late" in player.reads()
    player.press("Go back")
    player.press("Fire a rocket at United Kingdom")
    player.press("Fire from Western Europe")
    assert player.state.money["uk"] == 30 - 4
    assert "costs United Kingdom 4 IPCs" in player.reads()


def test_undo_crosses_phases_but_not_a_die_roll(sit_down):
    player = sit_down("", dice=([], 6))
    start = player.state
    player.set("Buy armor", 2)
    player.press("Next: combat move")
    player.move("caucasus", "infantry", "ukraine")
    player.press("Begin combat")
    planned = player.state
    for _ in range(4):
        player.press("Undo")
    assert player.state == start
    for _ in range(4):
        player.menu("Edit", "Redo")
    assert player.state == planned
    player.press("Fight round by round")
    player.press("Retreat to Caucasus")
    player.press("Undo")
    assert player.state.decision and not player.window.session.game.can_undo


def test_the_log_tells_what_happened(sit_down):
    player = sit_down(UKRAINE, dice=([1, 1, 1], 6))
    player.press("Fight to the end")
    lines = player.history()
    assert lines[0] == "U.S.S.R. takes Ukraine S.S.R. [Rule C7.3]"
    assert "Soviet attack: 3 hits. Rolled 1 1 1. [Rule C7.2]" in lines


def test_fight_to_the_end_keeps_the_casualty_that_is_picked_on_screen(sit_down):
    player = sit_down(UKRAINE, dice=([1, 6, 6, 6, 6, 6, 1, 1, 1], 6))
    player.press("Fight round by round")
    player.set("Pick armor", 1)
    player.press("Fight to the end")
    assert "Germany loses 1 armor." in player.reads()


def test_fight_to_the_end_stops_before_giving_up_the_capture(sit_down):
    setup = "phase: combat-move\nunits: {ukraine: {germany: {infantry: 1}}}"
    player = sit_down(setup, dice=([], 1))
    player.move("karelia", "armor", "ukraine")
    player.move("karelia", "fighter", "ukraine")
    player.press("Begin combat")
    player.press("Fight to the end")
    assert "no troops to take the territory" in player.reads()
    player.set("Pick fighters", 1)
    player.press("Fight to the end")
    assert player.state.owners["ukraine"] == "ussr"


def test_a_double_click_on_casualties_does_not_answer_the_next_question(sit_down):
    player = sit_down(UKRAINE, dice=([6, 6, 6, 1], 6))
    player.press("Fight round by round")
    player.double_click(player.on(player.button("Remove casualties")))
    assert (player.state.decision.topic, player.state.battle.round) == ("retreat", 1)


def test_both_sides_and_every_casualty_of_a_big_battle_are_in_view(sit_down):
    allied = "{infantry: 9, armor: 3, fighter: 2, bomber: 1}"
    player = sit_down(
        f"""
        turn: germany
        phase: combat
        seed: 1
        units:
          karelia:
            germany: {{infantry: 34, armor: 15, fighter: 5, bomber: 2}}
            ussr: {allied}
            uk: {allied}
            usa: {allied}
        """,
        size=(1366, 768),
    )
    player.press("Fight round by round")
    shown = [*player.visible(Stepper), *player.visible(Strip)]
    assert len(player.visible(Stepper)) == 12
    assert all(widget.visibleRegion().boundingRect() == widget.rect() for widget in shown)


def test_fight_to_the_end_leaves_the_defender_its_way_out_and_asks_once(sit_down):
    player = sit_down("turn: germany\nphase: combat-move", dice=([6, 6, 1], 6))
    player.move("ukraine", "fighter", "eastern-mediterranean-sz")
    player.press("Begin combat")
    player.press("Fight to the end")
    assert "United Kingdom to decide" in player.reads()
    player.press("Fight to the end")
    assert "OVER IN 3 ROUNDS" in player.reads()


def test_a_rocket_is_fired_by_a_click_on_its_lit_target(sit_down):
    setup = "turn: [germany]\nphase: combat-move\ntechnologies: {germany: [rockets]}"
    player = sit_down(setup, dice=([4], 6))
    player.move("ukraine", "infantry", "karelia")
    player.press("Begin combat")
    player.click(player.space("karelia"))  # a battle and a target too
    assert player.choices() == ["Battle for Karelia S.S.R.", "Fire a rocket at Karelia S.S.R."]
    player.choose("Battle for")
    player.click(player.space("united-kingdom"))
    player.click(player.space("western-europe"))
    assert player.state.money["uk"] == 30 - 4
