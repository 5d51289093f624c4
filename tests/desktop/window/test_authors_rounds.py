"""A full round under each author's preset, with nothing but the mouse."""

import pytest

HOMES = {
    "ussr": "russia",
    "germany": "germany",
    "uk": "united-kingdom",
    "japan": "japan",
    "usa": "eastern-usa",
}


def press_any(player, *names):
    for name in names:
        if name in player.reads():
            player.press(name)


def play_turn(player, power, unit, plural):
    """It buys and places one unit. Japan takes China on the way, every die showing 1."""
    assert player.state.turn == (power,)
    before = player.units(HOMES[power], power).get(unit, 0)
    player.set(f"Buy {plural}", 1)
    player.press("Next: combat move")
    if power == "japan":
        player.move("manchuria", "infantry", "china")
        player.move("kwangtung", "infantry", "china")
        player.press("Begin combat")
        player.press("Fight to the end")
        while player.state.decision:
            press_any(player, "Hit it", "Remove casualties")
        assert player.state.owners["china"] == "japan"
    player.press("Next: non-combat move")
    player.press("Next: place units")
    player.place(unit.capitalize(), HOMES[power])
    assert player.units(HOMES[power], power)[unit] == before + 1
    player.press("End turn")
    player.press("Begin turn")


@pytest.mark.parametrize(
    ("preset", "unit", "plural"),
    [
        ("elf", "paratrooper", "paratroopers"),
        ("max", "artillery", "artillery"),
        ("realism", "artillery", "artillery"),
        ("tmi", "armor", "armor"),
        ("thompson", "armor", "armor"),
    ],
)
def test_a_full_round(sit_down, preset, unit, plural):
    player, powers = sit_down("", dice=([], 1), base=preset), list(HOMES)
    if preset == "max":
        player.click(player.space("novosibirsk"))
        player.press("Take it along")
        player.press("Leave it where it is")
        player.move("soviet-far-east", "armor", "caucasus")
        player.press("End turn")
        player.press("Begin turn")
        powers.remove("ussr")
    assert ("AA gun" in player.reads()) == (preset != "realism")
    for power in powers:
        play_turn(player, power, unit, plural)
    assert (player.state.round, player.state.turn) == (2, ("ussr",))
