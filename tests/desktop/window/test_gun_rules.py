"""Guns' jobs, rockets at units and atomic bombs, played with the mouse."""

from desktop.panels.strips import Strip


def dice_shown(player):
    return [strip.accessibleName() for strip in player.visible(Strip)]


def test_fighting_to_the_end_stops_for_the_guns_job(sit_down):
    setup = """
        rules: [tmi.anti-tank]
        turn: germany
        phase: combat-move
        play:
          - move: {units: {armor: 1, fighter: 1}, path: [eastern-europe, karelia]}
          - end: phase
    """
    player = sit_down(setup, dice=([1], 6))
    player.press("Fight to the end")
    assert "U.S.S.R. to decide" in player.reads()
    player.press("Wait, and fire at 1 armor")
    assert player.units("karelia", "germany") == {"fighter": 1}
    assert "Soviet anti-tank fire in Karelia S.S.R.: 1 hit" in player.reads()


def test_a_battery_picks_its_zone_on_the_map_and_then_its_ship(sit_down):
    setup = """
        rules: [tmi.coastal-battery]
        turn: uk
        phase: combat-move
        units:
          eastern-canada-sz: {uk: {transport: 2, battleship: 1, infantry: 2, armor: 1}}
          west-spain-sz: {uk: {transport: 1, infantry: 2}}
          western-mediterranean-sz: {}
          southern-europe: {}
        play:
          - move: {units: {infantry: 2, armor: 1}, path: [eastern-canada-sz, north-sea-sz, western-europe]}
          - move: {units: {battleship: 1}, path: [eastern-canada-sz, north-sea-sz]}
          - move: {units: {infantry: 2}, path: [west-spain-sz, western-mediterranean-sz, algeria]}
    """  # noqa: E501
    player = sit_down(setup, dice=([1, 4], 6))
    player.press("Begin combat")
    assert "Germany to decide" in player.reads()
    player.click(player.space("north-sea-sz"))
    player.press("Transport with 1 armor")
    assert player.units("western-europe", "uk") == {"infantry": 2}
    assert "German battery in Western Europe" in player.reads()
    assert "The guns destroy 1 armor and 1 transport" in player.reads()
    assert {"Dice: 1", "Dice: 4"} <= set(dice_shown(player))


def test_a_rocket_at_units_is_one_button_and_a_click_on_the_map(sit_down):
    setup = """
        rules: [tmi.advanced-rockets]
        turn: germany
        phase: combat
        technologies: {germany: [rockets]}
    """
    player = sit_down(setup, dice=([1], 6))
    player.press("Fire a rocket at units")
    player.click(player.space("eastern-canada-sz"))
    player.press("Fire from Western Europe")
    assert player.units("eastern-canada-sz", "uk") == {}
    assert "scores a hit" in player.reads()


def test_guns_fire_when_the_non_combat_move_ends_after_a_warning(sit_down):
    setup = "rules: [third.always-active-aa]\nturn: uk\nphase: noncombat-move\n" + (
        "play: [move: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe, "
        "western-mediterranean-sz, gibraltar]}]"
    )
    player = sit_down(setup, dice=([1], 6))
    assert "The gun in Western Europe will fire at 1 bomber" in player.reads()
    player.press("End this phase")
    assert "will fire at 1 bomber" in player.reads() and player.sheet
    player.press("Go on anyway")
    assert "AA fire over Western Europe shoots down 1 plane" in player.reads()
    player.press("Go on")
    assert player.state.phase == "place"


def test_an_atomic_bomb_is_bought_and_dropped(sit_down):
    setup = "rules: [tmi.technology-b]\nturn: uk\ntechnologies: {uk: [atomic]}"
    player = sit_down(setup, dice=([6, 1, 2, 3, 4, 5, 6], 6))
    player.press("Buy an atomic bomb: 15 IPCs")
    assert player.state.money["uk"] == 15
    player.press("Buy no units")
    player.move("united-kingdom", "bomber", "western-europe")
    player.press("Begin combat")
    player.press("Fight to the end")
    player.press("Drop it on the units")
    assert "British atomic bomb: 4 hits" in player.reads()
    player.press("Remove casualties")
    assert player.units("western-europe", "uk") == {"bomber": 1}
