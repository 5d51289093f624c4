"""One full round under each author's preset, with nothing but the mouse."""

import pytest

from rules.files.presets import authors_presets

HIT, MISS = 1, 6
POWERS = ("ussr", "germany", "uk", "japan", "usa")


def press(player, *names):
    for name in names:
        player.press(name)


def load_dice(player, *faces):
    player.window.session.game.load_dice(faces, MISS)


def go_on(player, phase=None):
    """Presses the main button as far as a phase, or to the next power's turn."""
    turn = player.state.turn
    for _ in range(6):
        if player.state.phase == phase:
            return
        if player.state.turn != turn:
            return player.press("Begin turn")
        player.click(player.on(player.window.table.side.primary))
    pytest.fail(player.reads())


def reinforce(player, unit, space):
    go_on(player, "place")
    player.place(unit, space)
    go_on(player)


def bid(player):
    press(player, "+5", "Bid", "+5", "+5", "Bid", "−5", "Give to Germany")  # so Japan gets all 5
    player.set("Buy infantry", 1)
    player.press("Next: place the bid")
    player.place("Infantry", "manchuria")
    player.press("End turn")


def relocate(player):
    player.click(player.space("novosibirsk"))
    press(player, "Take it along", "Leave it where it is")


def soviet_turn(player, preset):
    if preset == "max":  # it only redeploys
        player.move("yakut", "infantry", "caucasus")
        return go_on(player)
    player.set("Buy infantry", 2)
    go_on(player, "noncombat-move")
    player.move("russia", "infantry", "caucasus")
    reinforce(player, "Infantry", "karelia")


def german_turn(player, preset):
    """It buys the author's own unit, if there is one, and takes Egypt without loss."""
    unit = {"elf": "Panzer", "max": "Night fighter", "realism": "Heavy tank"}.get(preset, "Armor")
    if preset == "realism":
        press(player, "Buy technologies", "Buy Industrial", "Done")
    player.set(f"Buy {unit.lower()}", 1)
    go_on(player, "combat-move")
    player.double_click(player.space("libya"))
    player.click(player.space("anglo-egypt-sudan"))
    go_on(player, "combat")
    # Low Luck rolls one die for each side's total, so it takes a round for each defender.
    load_dice(player, *((HIT, MISS, HIT) if preset == "club" else (HIT, HIT)))
    player.press("Fight to the end")
    assert player.units("anglo-egypt-sudan", "germany") == {"infantry": 1, "armor": 1}
    reinforce(player, unit, "germany")
    assert unit in {player.pos.kind(each).name.capitalize() for each in player.pos.units("germany")}


def british_turn(player, preset):
    """A raid on Germany, whose bomb die is a 5."""
    go_on(player, "combat-move")
    player.drag("united-kingdom", "bomber", "germany")
    player.choose("Raid by night" if preset == "max" else "Raid")
    go_on(player, "combat")
    load_dice(player, *[MISS] * (2 if preset == "max" else 1), 5)
    player.press("Fly the raid")
    if preset == "max":
        player.press("Stay down")
    go_on(player, "noncombat-move")
    player.move("germany", "bomber", "united-kingdom")
    go_on(player)


def japanese_turn(player):
    player.set("Buy transports", 1)
    go_on(player, "noncombat-move")
    player.move("japan", "fighter", "manchuria")
    reinforce(player, "Transport", "japan-sz")


def american_turn(player):
    player.set("Buy fighters", 1)
    reinforce(player, "Fighter", "eastern-usa")


# Cash after the round: what each began with, less its purchases and the raid, plus its income.
USUAL = (24 - 6 + 24, 32 - 5 - 5 + 34, 30 + 28, 25 - 8 + 25, 36 - 12 + 36)
CASH = {
    "club": (*USUAL[:3], USUAL[3] + 5 - 3, USUAL[4]),  # Japan keeps the rest of the bid
    "thompson": (USUAL[0], 32 - 5 - 5 + 32, *USUAL[2:]),  # Egypt has not been held for a round
    "tmi": (USUAL[0], 32 - 5 - 5, 30, 25 - 8, 36 - 12),  # income comes as a turn begins
    "elf": (USUAL[0], 32 - 6 - 5 + 34, *USUAL[2:]),
    # No Soviet income; a 5 counts 3 by night; India pays 2 for its two infantry.
    "max": (24, 32 - 14 - 3 + 34, 30 + 27, *USUAL[3:]),
    "realism": (USUAL[0], 32 - 5 - 7 - 5 + 34, *USUAL[2:]),
}


@pytest.mark.parametrize("preset", [preset.path.stem for preset in authors_presets()])
def test_a_full_round_under_an_authors_preset(sit_down, preset):
    player = sit_down("", base=preset)
    if before_play := {"club": bid, "max": relocate}.get(preset):
        before_play(player)
    soviet_turn(player, preset)
    german_turn(player, preset)
    british_turn(player, preset)
    japanese_turn(player)
    american_turn(player)
    assert (player.state.round, player.state.turn) == (2, ("ussr",))
    assert tuple(map(player.pos.cash, POWERS)) == CASH.get(preset, USUAL)
