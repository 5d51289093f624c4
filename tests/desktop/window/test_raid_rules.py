"""Escorts, interceptors, night raids and the new ways to research, played with the mouse."""

from desktop.controller.signs import signs

RAID = """
    rules: [{rules}]
    turn: uk
    phase: combat-move
    units:
      western-europe: {{germany: {{{defenders}}}}}
"""


def test_an_escorted_raid_is_one_drag_and_the_defender_picks_its_interceptors(sit_down):
    setup = RAID.format(rules="max.interceptors", defenders="fighter: 2, aa_gun: 1, factory: 1")
    player = sit_down(setup, dice=([2, 1, 6, 6, 6, 6, 4], 6))
    player.click(player.counter("united-kingdom", "bomber"))
    player.click(player.counter("united-kingdom", "fighter"))
    player.click(player.space("western-europe"))
    assert player.choices() == ["Attack", "Raid the factory and escort the bombers"]
    player.choose("Raid the factory")
    assert "2 fighters may intercept, before any AA fire" in player.reads()
    player.press("Begin combat")
    assert "ESCORTS" in player.reads()
    player.press("Fly it and pick the losses")
    assert "Germany to decide" in player.reads()
    player.set("Pick fighters", 1)
    player.press("Intercept")
    player.press("Remove casualties")
    assert player.units("western-europe", "uk") == {"fighter": 1, "bomber": 1}
    assert player.units("western-europe", "germany")["fighter"] == 1
    assert player.state.money["germany"] == 28
    assert "INTERCEPTORS" in player.reads() and "German interceptors: 1 hit" in player.reads()


def test_fighters_are_asked_about_escorting_only_once_there_is_a_raid(sit_down):
    setup = RAID.format(rules="max.interceptors, max.alternate-targets", defenders="infantry: 1")
    player = sit_down(setup)
    player.move("united-kingdom", "fighter", "western-europe")
    player.press("Undo")
    player.drag("united-kingdom", "bomber", "western-europe")
    player.choose("Fly a bombing raid")
    assert "at most 6 IPCs" in player.reads()
    player.drag("united-kingdom", "fighter", "western-europe")
    player.choose("Escort the bombers")
    assert [u.mission for u in player.pos.units("western-europe") if u.owner == "uk"] == [
        "raid"
    ] * 3


def test_a_night_raid_meets_only_night_fighters(sit_down):
    defenders = "fighter: 1, night_fighter: 1, aa_gun: 1, factory: 1"
    setup = RAID.format(rules="max.night-fighters", defenders=defenders)
    player = sit_down(setup, dice=([6, 1, 2, 1, 3, 5], 6))
    player.drag("united-kingdom", "bomber", "western-europe")
    player.choose("Raid by night")
    player.press("Begin combat")
    assert "Night raid on Western Europe" in player.reads()
    assert "hits on 3 or less with 2 dice" in player.reads()
    player.press("Fly the raid")
    player.press("Intercept")
    assert player.units("western-europe", "germany") == {"fighter": 1, "aa_gun": 1, "factory": 1}
    assert player.state.money["germany"] == 29


def test_a_breakthrough_on_the_two_dice_table(sit_down):
    player = sit_down("rules: [elf.technology]", dice=([6, 1, 3], 6))
    player.press("Research")
    assert "Super Submarines or Heavy Tanks" in player.reads()
    player.press("Roll")
    player.press("Make your choice")
    player.press("Heavy Tanks")
    assert player.state.technologies["ussr"] == ("heavy-tanks",)


def test_a_gun_fires_as_artillery_with_a_click_on_the_map(sit_down):
    setup = "rules: [elf.technology]\nturn: germany\nphase: combat\n"
    player = sit_down(setup + "technologies: {germany: [artillery]}", dice=([2], 6))
    player.press("Fire a gun as artillery")
    player.click(player.space("western-mediterranean-sz"))
    assert player.units("western-mediterranean-sz", "uk") == {}


def test_the_attacker_picks_the_ship_that_artillery_hits(sit_down):
    setup = RAID.format(rules="elf.technology", defenders="aa_gun: 1")
    player = sit_down(setup + "    technologies: {germany: [artillery]}", dice=([1], 6))
    player.move("united-kingdom", "infantry", "western-europe")
    player.press("Begin combat")
    player.press("Transport with 2 infantry")
    assert player.state.owners["western-europe"] == "germany"


def test_technologies_and_rockets_are_bought_and_the_damage_shows(sit_down):
    player = sit_down("rules: [realism.technology]\nturn: germany", dice=([3], 6))
    assert "Jet fighter" not in player.reads()
    player.set("Buy infantry", 1)
    player.press("Buy technologies")
    player.press("Buy Rockets")
    player.press("Buy Jet Fighters")
    player.press("Done")
    player.set("Buy jet fighters", 1)
    player.press("Buy a rocket")
    assert player.state.money["germany"] == 32 - 3 - 5 - 5 - 15 - 1
    player.press("Next: combat move")
    player.press("Begin combat")
    player.press("Fire a rocket at United Kingdom")
    assert "does 3 damage to its factory" in player.reads()
    assert [sign.text for sign in signs(player.pos)["united-kingdom"]] == ["Damage 3"]
