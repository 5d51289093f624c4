"""House rules of battle, played with the mouse."""

from desktop.panels.strips import Strip


def at_sea(rule, turn, forces, zone="north-sea-sz"):
    return f"rules: [{rule}]\nturn: {turn}\nphase: combat\nunits: {{{zone}: {{{forces}}}}}\n"


def damaged(player, zone):
    return [unit.kind for unit in player.pos.units(zone) if unit.damage]


def test_low_luck_shows_the_total_the_sure_hits_and_the_one_die(sit_down):
    forces = "uk: {fighter: 2, battleship: 1, transport: 3}, germany: {submarine: 2, battleship: 2}"
    player = sit_down(at_sea("club.low-luck", "uk", forces), dice=([5, 3, 2], 6))
    player.press("Fight round by round")
    assert "Total 10: 1 sure hit, and a die at 4" in player.reads()
    assert "Dice: 5" in [strip.accessibleName() for strip in player.visible(Strip)]
    player.press("Remove casualties")
    assert "Submarines. Total 4: a die at 4" in player.reads()


def test_damage_is_preselected_and_the_owner_may_take_a_loss_instead(sit_down):
    forces = "germany: {submarine: 1}, uk: {battleship: 1, transport: 1}"
    player = sit_down(at_sea("third.two-hit-battleships", "germany", forces), dice=([1], 6))
    player.press("Fight round by round")
    assert player.widget("Pick battleships").value == 1
    player.set("Pick transports", 1)
    player.press("Take the hits")
    assert player.units("north-sea-sz", "uk") == {"battleship": 1}
    assert not damaged(player, "north-sea-sz")


def test_both_hits_go_on_one_battleship(sit_down):
    forces = "germany: {submarine: 2}, uk: {battleship: 1, transport: 1}"
    player = sit_down(at_sea("third.two-hit-battleships", "germany", forces), dice=([1, 1], 6))
    player.press("Fight round by round")
    player.press("Damage 1 battleship first")
    assert "1 damaged" in player.reads()
    player.set("Pick battleships", 1)
    player.press("Remove casualties")
    assert player.units("north-sea-sz", "uk") == {"transport": 1}


def test_a_ship_is_repaired_from_the_shop(sit_down):
    setup = """
        rules: [tmi.technology-b, tmi.sub-pens]
        turn: germany
        money: {germany: 30}
        technologies: {germany: [super-battleship]}
        damage: {central-mediterranean-sz: {germany: {battleship: 1}}}
    """
    player = sit_down(setup, dice=([3], 6))
    assert "U-boat" in player.reads()
    player.press("Repair")
    assert player.pos.cash("germany") == 22
    assert not damaged(player, "central-mediterranean-sz")


def test_one_submarine_submerges_and_one_shelters_by_a_click_on_the_pen(sit_down):
    forces = "uk: {fighter: 1}, germany: {submarine: 2}"
    setup = at_sea("third.edition, tmi.sub-pens", "uk", forces, "baltic-sz")
    player = sit_down(setup, dice=([6], 1))
    player.press("Fight round by round")
    player.set("Pick submarines", 1)
    player.press("Submerge")
    player.click(player.space("germany"))
    assert "Submarines escape" in player.reads()
    assert player.units("baltic-sz", "germany") == {"submarine": 2}


def test_aircraft_pull_out_of_an_assault(sit_down):
    setup = """
        rules: [third.edition]
        turn: uk
        phase: combat-move
        units: {north-sea-sz: {uk: {transport: 1}}}
        play:
          - move: {units: {infantry: 1}, path: united-kingdom > north-sea-sz > finland-norway}
          - move: {units: {fighter: 1}, path: united-kingdom > north-sea-sz > finland-norway}
          - end: phase
    """
    player = sit_down(setup, dice=([], 6))
    player.press("Fight round by round")
    player.press("Pull the aircraft out")
    assert [unit.kind for unit in player.pos.find(player.state.battle.attackers)] == ["infantry"]


def test_a_nasty_submarine_picks_its_victim(sit_down):
    forces = "germany: {submarine: 1}, uk: {battleship: 1, carrier: 1, transport: 1}"
    player = sit_down(at_sea("thompson.nasty-subs", "germany", forces), dice=([1], 6))
    player.press("Fight round by round")
    assert "Germany to decide" in player.reads()
    player.set("Pick carriers", 1)
    player.press("Hit it")
    assert player.units("north-sea-sz", "uk") == {"battleship": 1, "transport": 1}


def test_one_of_two_lurking_submarines_attacks_where_it_lies(sit_down):
    setup = at_sea(
        "thompson.submersible-subs", "germany", "germany: {submarine: 2}, uk: {transport: 1}"
    )
    player = sit_down(setup.replace("phase: combat", "phase: combat-move"), dice=([6], 1))
    player.press("Begin combat")
    player.set("Pick submarines", 1)
    player.press("Attack")
    player.press("Fight to the end")
    assert player.units("north-sea-sz", "germany") == {"submarine": 1}
