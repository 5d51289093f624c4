"""Supply, redeployment, relocation, the pact and the peace, with the mouse."""

from rules.engine import turn

GERMAN_ATTACK = "round: 2\nturn: germany\nphase: combat-move\n"


def tags(player):
    return {tag.space: tag.text for tag in player.view.picture.tags}


def lines(player):
    arrows = player.view.picture.arrows
    return {arrow.path: arrow.style for arrow in arrows if arrow.style.endswith("-line")}


def test_only_as_many_attack_as_the_chain_supplies(sit_down):
    units = "units: {libya: {germany: {infantry: 5}}}"
    player = sit_down(GERMAN_ATTACK + "rules: [max.supply-lines]\n" + units)
    chain = ("southern-europe", "central-mediterranean-sz", "libya")
    assert (tags(player)["libya"], lines(player)[chain]) == ("Supply 2", "plain-line")
    player.move("libya", "infantry", "anglo-egypt-sudan")
    assert player.units("anglo-egypt-sudan", "germany") == {"infantry": 2}
    assert "room for 2 in Central Mediterranean" in player.toast
    assert (tags(player)["algeria"], lines(player)[chain]) == ("No supply", "good-line")
    player.click(player.counter("algeria", "infantry"))
    assert "french-west-africa" not in player.lit


def test_a_gap_holds_up_the_phase_until_a_transport_closes_it(sit_down):
    player = sit_down(
        """\
        turn: uk
        phase: combat-move
        rules: [max.supply-lines]
        owners: {western-europe: uk}
        units: {western-europe: {uk: {infantry: 2}}, north-sea-sz: {}}
        """
    )
    player.move("western-europe", "infantry", "germany")
    assert "2 infantry from Western Europe: out of supply" in player.reads()
    assert tags(player)["north-sea-sz"] == "Gap"
    player.press("1 thing to finish")
    assert player.state.phase == "combat-move"
    player.move("eastern-canada-sz", "transport", "north-sea-sz")
    player.press("Begin combat")
    assert player.state.phase == "combat"


def test_soviet_units_are_dragged_any_distance_and_the_turn_ends_unpaid(sit_down):
    player = sit_down("rules: [max.soviet-first-turn]")
    assert "to any Soviet territory" in player.reads()
    player.double_click(player.counter("soviet-far-east", "armor"))
    soviet = {space for space, owner in player.state.owners.items() if owner == "ussr"}
    assert player.lit == soviet - {"soviet-far-east"}
    player.click(player.space("caucasus"))
    assert player.units("caucasus", "ussr") == {"infantry": 7, "armor": 1}
    player.move("karelia", "fighter", "soviet-far-east")
    player.press("End turn")
    assert (player.state.turn, player.state.money["ussr"]) == (("germany",), 24)


def test_a_factory_is_relocated_by_a_click_on_the_map(sit_down):
    player = sit_down("rules: [max.factory-relocation]")
    player.click(player.space("novosibirsk"))
    player.press("Take it along")
    player.press("Leave it where it is")
    assert player.units("novosibirsk", "ussr") == {"factory": 1, "aa_gun": 1}
    assert (tags(player)["novosibirsk"], player.state.decision) == ("Relocated", None)


def test_the_pact_is_bought_off_with_a_button(sit_down):
    player = sit_down("phase: combat-move\nrules: [{max.non-aggression-pact: {break_fee: 9}}]")
    player.drag("yakut", "infantry", "manchuria")
    assert "The pact keeps Soviet units out" in player.toast
    assert tags(player)["manchuria"] == "Pact"
    player.press("End the pact for 9 IPCs")
    player.move("yakut", "infantry", "manchuria")
    assert (player.state.money["ussr"], tags(player)) == (15, {})


def test_the_peace_shows_its_progress_and_ends_the_game(sit_down):
    player = sit_down(
        GERMAN_ATTACK
        + """\
rules: [max.finland]
owners: {gibraltar: germany, persia: germany, italian-east-africa: germany}
units: {caucasus: {}}
"""
    )
    gauge = next(gauge for gauge in turn.gauges(player.pos) if gauge.title == "German peace")
    assert (gauge.shares, gauge.goal) == ({"germany": 7 + 4}, 7 + 5)
    assert (tags(player)["caucasus"], tags(player)["persia"]) == ("Peace goal", "Peace 4 of 5")
    player.move("ukraine", "armor", "caucasus")
    player.press("End turn")
    assert player.state.victory.champions == ("germany",)


def test_a_bomber_drops_two_paratroopers(sit_down):
    units = "units: {western-europe: {germany: {paratrooper: 3, bomber: 1}}, baltic-sz: {}}"
    player = sit_down(GERMAN_ATTACK + "rules: [elf.paratroopers]\n" + units)
    player.double_click(player.counter("western-europe", "bomber"))
    player.click(player.space("united-kingdom"))
    assert player.units("united-kingdom", "germany") == {"paratrooper": 2, "bomber": 1}
    assert "Dropped paratroopers hit on 2" in player.reads()


def test_the_search_for_a_pilot_is_told_as_the_turn_is_handed_over(sit_down):
    units = "units: {caucasus: {ussr: {fighter: 1}}}"
    player = sit_down(GERMAN_ATTACK + "rules: [max.pilots-over-land]\n" + units, dice=([], 1))
    player.move("ukraine", "infantry", "caucasus")
    for name in ("Begin combat", "Fight to the end", "Next: non-combat move", "End turn"):
        player.press(name)
    assert "U.S.S.R. saves 1 of 1 pilot shot down over Caucasus" in player.reads()
