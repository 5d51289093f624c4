"""The joined game, with nothing but the mouse."""

from PySide6.QtCore import QPoint

from desktop.panels.factories import factory_facts

HIT, MISS = 1, 6
JOINED = "europe-pacific"


def load_dice(player, *faces):
    player.window.session.game.load_dice(faces, MISS)


def name_number(player, clicks, answer):
    for click in clicks.split():
        player.press(click.replace("-", "−"))
    player.press(answer)


def near(player, *spaces):
    """The whole world is too small a scale for its counters."""
    player.view.zoom_to(spaces)
    player.wait()


def move(player, power, origin, kind, target):
    near(player, origin, target)
    before = player.state
    player.lift(player.counter(origin, kind, power))
    player.let_go(player.space(target))
    assert player.state != before, player.toast


def place(player, name, *spaces, count=1):
    for space in spaces:
        near(player, space)
        before = player.state
        player.set(f"Place {name}", count)
        player.click(player.space(space))
        assert player.state != before, player.toast


def skip_to_placing(player):
    for name in ("Next: combat move", "Next: non-combat move", "Next: place units"):
        player.press(name)


def end_turn(player):
    player.press("End turn")
    recap = player.reads()
    player.press("Begin turn")
    return recap


def cash(player):
    return [player.pos.cash(power) for power in ("germany", "japan", "ussr", "uk", "usa")]


def test_two_full_rounds_of_the_advanced_set(sit_down):
    player = sit_down("rules: [joined.advanced]", base=JOINED)

    # Sealed bids of 19 and 20: Germany places 13, the Allies 10, and Japan gets 2.
    player.press("Make sealed bids")
    name_number(player, "-1 -1 -1", "Bid")
    assert "19" not in player.reads() and "look away" in player.reads()
    name_number(player, "-1 -1", "Bid")
    assert "13 IPCs left" in player.reads()
    player.press("Upgrade a ship")
    near(player, "danish-sea-sz")
    player.click(player.space("danish-sea-sz"))
    player.press("Submarine to destroyer")
    player.set("Buy infantry", 3)
    player.press("Next: place")
    place(player, "Infantry", "poland", count=3)
    player.press("End")
    player.press("Give to U.S.S.R.")
    player.set("Buy armor", 2)
    player.press("Next: place")
    place(player, "Armor", "moscow", count=2)
    player.press("End")
    assert not player.sheet and cash(player) == [40, 21, 0, 33, 0]
    assert player.units("danish-sea-sz", "germany") == {"submarine": 2, "destroyer": 1}

    # Round 1, the Axis. Germany walks into Vyborg, and Japan cuts the Burma Road.
    player.set("Buy infantry", 3)
    player.press("Next: Japan")
    assert "21 IPCs left" in player.reads()
    player.set("Buy armor", 1)
    player.press("Buy a kamikaze")
    player.press("Next: combat move")
    move(player, "japan", "french-indochina", "armor", "yunnan")
    assert player.button("Germany has moved nothing") and player.button("Japan has moved 1 unit")
    move(player, "germany", "finland", "infantry", "vyborg")
    player.press("Begin combat")
    load_dice(player, HIT)
    player.press("Fight to the end")
    player.press("Next: non-combat move")
    player.press("Next: place units")
    place(player, "Infantry", "germany")
    player.set("Place Infantry", 1)
    player.click(player.space("germany"))
    assert "keep units for France and Northern Italy" in player.toast
    player.click(player.space("france"))
    place(player, "Infantry", "northern-italy")
    place(player, "Armor", "japan")  # Japan's tray has come up by itself
    recap = end_turn(player)
    assert "Allies to play" in recap and "6 IPCs in debt" in recap and "captures Yunnan" in recap
    assert cash(player) == [31 + 40, 12 + 19, 24, 33, -6]

    # Round 1, the Allies. Britain lends the USSR 6, and buys it a fighter.
    player.press("United States")
    assert "6 IPCs owed" in player.reads() and "buys nothing in round 1" in player.reads()
    player.press("United Kingdom")
    player.press("Fighter for the USSR")
    player.press("Lend-lease")
    name_number(player, "+5 +1", "Give")
    player.set("Buy armor", 1)
    player.press("U.S.S.R.")
    player.set("Buy infantry", 5)
    assert "15 IPCs left" in player.reads()
    skip_to_placing(player)
    place(player, "Fighter", "moscow")
    place(player, "Infantry", "leningrad", "stalingrad", "archangel")
    place(player, "Infantry", "siberia", count=2)
    assert "8 of 8 left" in player.reads()
    place(player, "Armor", "egypt")
    assert "3 of 8 left" in player.reads()
    end_turn(player)
    assert player.units("sikang", "china")["infantry"] == 2
    assert cash(player) == [71, 31, 15, 10, -6]

    # Round 2, the Axis. Germany takes Leningrad, and switches both spare factories.
    player.press("Next: Japan")
    player.press("Buy no units")
    move(player, "germany", "vyborg", "infantry", "leningrad")
    player.press("Begin combat")
    load_dice(player, HIT, HIT, HIT)
    player.press("Fight to the end")
    assert player.pos.cash("ussr") == 15 - 4
    player.press("Next: non-combat move")
    player.press("Next: place units")
    player.press("Enable Leningrad")
    player.press("Disable France")
    assert "The factory in France is disabled." in player.reads()
    end_turn(player)
    assert cash(player) == [71 + 41, 31 + 19, 11 + 23, 10 + 80, -12 + 115]

    # Round 2, the Allies. America pays for China, and enables the Philippines.
    open_the_track(player)
    assert all(text in player.reads() for text in ("4 of 20", "Factory in Leningrad", "18"))
    player.press("Close")
    player.press("Next: United Kingdom")
    player.set("Buy infantry", 8)
    player.press("Next: United States")
    player.set("Buy marines", 1)
    player.press("Next: China")
    player.set("Buy infantry", 1)
    assert "96 IPCs left" in player.reads()
    player.press("Next: combat move")
    move(player, "uk", "burma", "infantry", "yunnan")
    move(player, "china", "kwangsi", "infantry", "yunnan")
    player.press("Begin combat")
    load_dice(player, HIT)
    player.press("Fight all")
    assert player.state.owners["yunnan"] == "china"
    player.press("Next: non-combat move")
    player.press("Next: place units")
    place(player, "Infantry", "india", count=4)
    assert "2 of 14 left" in player.reads()
    budget = "Its factory places 14 IPCs of ground troops a turn"
    assert factory_facts(player.pos, "uk", "india") == [budget]
    place(player, "Infantry", "new-south-wales", "egypt", "eastern-canada", "united-kingdom")
    player.press("Enable Philippines")
    place(player, "Marine", "hawaii")
    place(player, "Infantry", "szechwan")
    assert "Axis to play" in end_turn(player)
    assert (player.state.round, cash(player)) == (3, [112, 50, 34, 66, 96])
    assert "United States enables the factory in Philippines." in " ".join(player.history())


def open_the_track(player):
    bar = player.widget("Powers")
    minimap = bar.layout().itemAt(1).widget()
    player.click(player.on(bar, QPoint(minimap.x() - 30, bar.height() // 2)))


def test_civil_strife_the_fleets_and_new_communists(sit_down):
    setup = """
    rules: [joined.chinese-civil-war, joined.fleet-reinforcement]
    round: 2
    phase: place
    units:
      suiyuan: {china: {infantry: 1}, communists: {infantry: 1}}
      shansi: {communists: {infantry: 1}}
    """
    player = sit_down(setup, base=JOINED)
    end_turn(player)
    player.press("China's")
    player.press("Reinforce them")
    assert not player.sheet and "27 IPCs left" in player.reads()
    player.set("Buy fighters", 2)
    player.press("Next: place")
    place(player, "Fighter", "sz-50", count=2)
    assert all(unit.aboard for unit in player.pos.units("sz-50") if unit.kind == "fighter")
    player.press("End")
    player.press("Buy no units")
    assert not player.sheet and player.pos.cash("uk") == 33 + 80 - 24
    for name in ("United Kingdom", "United States", "China", "Buy no units", "Next: non-combat"):
        player.press(name)
    player.press("Next: place units")
    near(player, "shansi")
    player.click(player.space("shansi"))
    assert player.units("shansi", "communists") == {"infantry": 2}
