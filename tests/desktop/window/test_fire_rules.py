"""Opening fire, limited targets, heavy units, pilots and atomic weapons, played with the mouse."""


def battle(rules, turn, space, forces):
    return f"rules: [{rules}]\nturn: {turn}\nphase: combat\nunits: {{{space}: {{{forces}}}}}\n"


def test_the_destroyers_opening_shot_is_announced_and_then_shown(sit_down):
    forces = "uk: {destroyer: 2}, germany: {submarine: 2, transport: 1}"
    player = sit_down(battle("elf.destroyers", "uk", "north-sea-sz", forces), dice=([3], 6))
    assert "opening shot at submarines on 3 · hits only submarines" in player.reads()
    player.press("Fight round by round")
    assert "British depth charges: 1 hit." in player.reads()
    assert player.units("north-sea-sz", "germany") == {"submarine": 1, "transport": 1}


def test_planes_are_dragged_to_a_pen_and_destroy_it(sit_down):
    setup = """
        rules: [elf.sub-pens]
        turn: uk
        phase: combat-move
        units: {north-sea-sz: {germany: {sub_pen: 1, submarine: 1}}}
    """
    player = sit_down(setup, dice=([6, 6], 1))
    player.move("united-kingdom", "fighter", "north-sea-sz")
    player.press("Begin combat")
    assert "sheltered: takes no hits" in player.reads()
    player.press("Fight round by round")
    assert player.units("north-sea-sz", "germany") == {"submarine": 1}
    assert "sheltered" not in player.reads()


def test_a_picked_victim_steps_down_and_the_other_hits_are_limited(sit_down):
    forces = "ussr: {infantry: 1, fighter: 2}, germany: {infantry: 1, heavy_tank: 1, fighter: 1}"
    setup = battle("realism.combat-losses, realism.technology", "ussr", "ukraine", forces)
    player = sit_down(setup, dice=([1, 1, 2], 6))
    player.press("Fight round by round")
    player.set("Pick heavy tanks", 1)
    player.press("Hit it")
    assert "1 hit must fall on infantry." in player.reads()
    player.set("Pick fighters", 1)
    player.press("Remove casualties")
    assert player.units("ukraine", "germany") == {"armor": 1}
    assert "U.S.S.R. aims a hit at 1 heavy tank." in player.reads()
    assert "Germany has 1 heavy tank reduced to 1 armor." in player.reads()


def test_one_of_two_guns_turns_on_the_transport(sit_down):
    setup = """
        rules: [realism.artillery]
        turn: uk
        phase: combat-move
        units: {north-sea-sz: {uk: {transport: 1}}, finland-norway: {germany: {artillery: 2}}}
        play:
          - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > finland-norway}
          - end: phase
    """
    player = sit_down(setup, dice=([2, 2], 6))
    player.press("Fight to the end")
    player.set("Pick artillery", 1)
    player.press("These fire at the ships")
    assert player.units("north-sea-sz", "uk") == {}
    assert player.units("finland-norway", "uk") == {"infantry": 1}


def test_units_are_made_heavy_from_the_shop(sit_down):
    setup = "rules: [realism.technology]\nturn: germany\ntechnologies: {germany: [industrial]}"
    player = sit_down(setup)
    player.press("Make units heavy: Germany")
    player.set("Pick infantry", 2)
    player.set("Pick armor", 1)
    player.press("Make them heavy")
    assert player.pos.cash("germany") == 32 - 3 * 2
    assert "2 heavy infantry and 1 heavy tank being made in Germany" in player.reads()


def test_saved_pilots_stretch_the_cash_in_the_shop(sit_down):
    forces = "ussr: {armor: 2}, germany: {fighter: 2}"
    setup = battle("max.pilots-over-land", "ussr", "ukraine", forces)
    player = sit_down(setup + "money: {germany: 16}\nplay: [dice: 1, end: turn]")
    assert "2 saved pilots" in player.reads()
    player.set("Buy fighters", 2)
    assert player.pos.cash("germany") == 0


def test_an_atomic_weapon_is_developed_from_the_research_sheet(sit_down):
    player = sit_down("rules: [elf.atomic-weapons]\nturn: uk", dice=([], 6))
    player.press("Research: 5")
    player.press("Try for an atomic weapon")
    player.press("On to buying")
    assert "1 atomic weapon" in player.reads() and player.pos.cash("uk") == 20


def test_the_defender_picks_an_atomic_weapons_victims(sit_down):
    setup = """
        rules: [elf.atomic-weapons]
        turn: uk
        units: {finland-norway: {germany: {infantry: 10, armor: 1}}}
        play:
          - dice: 6
          - use: atomic-research
          - end: phase
          - end: phase
          - move: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > finland-norway}
          - end: phase
    """
    player = sit_down(setup)
    player.press("Fight round by round")
    player.press("Drop it, and destroy 10 units")
    player.set("Pick armor", 1)
    player.press("Remove casualties")
    assert player.units("finland-norway", "germany") == {"infantry": 1}
