"""Whole turns and whole games, with nothing but the mouse."""

HIT, MISS = 1, 6


def load_dice(player, *faces, then=MISS):
    player.window.session.game.load_dice(faces, then)


def pass_the_turn(player, to):
    player.press("End turn")
    assert player.state.turn == (to,)
    recap = player.reads()
    player.press("Begin turn")
    return recap


def test_a_full_round_for_all_five_powers(sit_down):
    player = sit_down()
    player.press("New game")
    assert player.gestures == 1 and player.state.turn == ("ussr",)

    # The U.S.S.R. probes Ukraine, and retreats.
    player.set("Buy infantry", 8)
    player.press("Next: combat move")
    player.move("caucasus", "infantry", "ukraine")
    player.move("karelia", "armor", "ukraine")
    player.press("Begin combat")
    load_dice(player, HIT, *[MISS] * 5, HIT)
    player.press("Fight round by round")
    assert "Germany to decide" in player.reads()
    player.press("Remove casualties")
    assert "U.S.S.R. to decide" in player.reads()
    player.press("Remove casualties")
    player.press("Retreat to Karelia")
    assert player.units("ukraine", "germany") == {"infantry": 2, "armor": 2, "fighter": 1}
    assert player.units("karelia", "ussr")["infantry"] == 3 + 4
    player.press("Next: non-combat move")
    player.move("russia", "infantry", "caucasus")
    player.press("Next: place units")
    player.place("Infantry", "russia")
    recap = pass_the_turn(player, "germany")
    assert "U.S.S.R. retreats from Ukraine" in recap and "collects 24 IPCs" in recap
    assert player.units("russia", "ussr")["infantry"] == 8

    # Germany researches in vain, and takes Egypt by land and sea.
    player.press("Research")
    load_dice(player, 3)
    player.press("Roll")
    assert "No breakthrough" in player.reads()
    player.press("On to buying")
    player.set("Buy armor", 5)
    player.press("Next: combat move")
    player.double_click(player.space("libya"))
    player.click(player.space("anglo-egypt-sudan"))
    player.move("southern-europe", "infantry", "anglo-egypt-sudan")
    player.move("central-mediterranean-sz", "battleship", "eastern-mediterranean-sz")
    player.press("Begin combat")
    load_dice(player, HIT, MISS, HIT, HIT)  # the battleship, the submarine, then two infantry
    player.press("Fight all")
    assert player.state.owners["anglo-egypt-sudan"] == "germany"
    assert player.units("anglo-egypt-sudan", "germany") == {"infantry": 3, "armor": 1}
    player.press("Next: non-combat move")
    player.press("Next: place units")
    player.place("Armor", "germany")
    pass_the_turn(player, "uk")
    assert player.state.money["germany"] == 32 - 5 - 25 + 34

    # The United Kingdom raids Germany, and builds a carrier.
    player.set("Buy carriers", 1)
    player.press("Next: combat move")
    player.drag("united-kingdom", "bomber", "germany")
    assert player.choices() == ["Attack", "Raid the factory"]
    player.choose("Raid")
    player.press("Begin combat")
    load_dice(player, MISS, 5)
    player.press("Fly the raid")
    assert player.state.money["germany"] == 36 - 5
    player.press("Next: non-combat move")
    player.move("germany", "bomber", "united-kingdom")
    player.press("Next: place units")
    player.place("Carrier", "north-sea-sz")
    pass_the_turn(player, "japan")
    assert player.state.money["uk"] == 30 - 18 + 28

    # Japan strikes Hawaii's fleet, and its fighter lands on the carrier that follows.
    player.press("Buy no units")
    player.move("japan", "fighter", "hawaii-sz")
    player.move("solomon-islands-sz", "submarine", "hawaii-sz")
    player.move("caroline-islands-sz", "battleship", "hawaii-sz")
    player.press("Begin combat")
    load_dice(player, HIT, HIT, HIT)
    player.press("Fight to the end")
    assert player.units("hawaii-sz", "usa") == {}
    player.press("Next: non-combat move")
    assert "a carrier must come" in player.reads()
    player.move("caroline-islands-sz", "carrier", "hawaii-sz")
    pass_the_turn(player, "usa")
    fleet = {unit.id: unit for unit in player.pos.units("hawaii-sz")}
    decks = [fleet[unit.aboard].kind for unit in fleet.values() if unit.kind == "fighter"]
    assert decks == ["carrier", "carrier"]

    # The United States lands a fighter on the British carrier, and ferries troops.
    player.set("Buy transports", 2)
    player.press("Next: combat move")
    player.press("Next: non-combat move")
    player.move("eastern-usa", "fighter", "north-sea-sz")
    player.move("eastern-usa", "infantry", "united-kingdom")
    player.press("Next: place units")
    player.place("Transport", "eastern-usa-sz")
    pass_the_turn(player, "ussr")
    assert player.state.round == 2
    assert player.units("north-sea-sz", "usa") == {"fighter": 1, "transport": 1}
    assert player.units("united-kingdom", "usa") == {"infantry": 2}
    assert player.state.money == {"ussr": 24, "germany": 31, "uk": 40, "japan": 50, "usa": 56}


def test_a_set_up_played_to_the_victory_screen(sit_down):
    player = sit_down(
        """
        turn: [uk]
        owners: {japan: usa, western-europe: uk}
        units:
          japan: {usa: {infantry: 1}}
          western-europe: {uk: {armor: 3}}
          germany: {germany: {infantry: 1, factory: 1}}
        """,
        dice=([HIT, MISS, MISS], MISS),
    )
    player.press("Buy no units")
    player.move("western-europe", "armor", "germany")
    player.press("Begin combat")
    player.press("Fight to the end")
    player.press("Next: non-combat move")
    assert player.state.victory is None  # not until the turn ends (C14.2)
    player.press("End turn")
    screen = player.reads()
    assert "Victory for the Allies" in screen and "Germany and Japan" in screen
    assert "income 30 › 46" in screen  # 6 for Western Europe and 10 for Germany
    assert player.state.victory.champions == ("uk",)
    player.press("New game")
    player.press("New game")
    assert (player.state.victory, player.state.turn) == (None, ("ussr",))


def test_conceding_ends_the_game(sit_down):
    player = sit_down("")
    player.menu("Game", "Concede")
    player.press("Concede for the Allies")
    assert "Victory for the Axis" in player.reads()
    player.press("Look at the board")
    player.drag("russia", "infantry", "karelia")
    assert player.units("russia", "ussr")["infantry"] == 4
