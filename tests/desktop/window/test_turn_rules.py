"""Bids, free picks and long lists of choices."""

from msgspec.structs import replace
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.panels.decision import DecisionCard
from desktop.panels.side import LongList
from rules.engine.actions import Choose
from rules.engine.decisions import Decision, Option, Step


def press(player, *names):
    for name in names:
        player.press(name)


def test_the_players_bid_in_secret_and_the_winner_places_the_bid(sit_down):
    player = sit_down("rules: [club.bidding]\nplayers: {ussr: Ann, germany: Bob}")
    press(player, "+5", "+5", "−1")
    assert player.widget("Number").text() == "9"
    player.press("Bid")
    assert "(Bob) to decide" in player.reads() and "9" not in player.reads()
    assert player.widget("Before play: Germany (Bob)") and player.widget("Number").text() == "0"
    for typed, allowed in (("61", False), ("10", True)):
        player.click(player.on(player.widget("Number")))
        QTest.keyClicks(QApplication.focusWidget(), typed)
        assert player.button("Bid").isEnabled() == allowed
    player.press("Bid")
    assert "Germany (Ann) to decide" in player.reads()
    press(player, "−1", "−1", "−1", "Give to Germany")
    assert "Factories can place" not in player.reads()
    player.set("Buy infantry", 2)
    player.press("Next: place the bid")
    player.place("Infantry", "libya")
    player.press("End turn")
    assert "3 IPCs left" in player.reads()
    player.press("Buy no units")
    assert player.units("libya", "germany")["infantry"] == 3
    assert (player.state.turn, player.state.phase) == (("ussr",), "research")
    assert (player.state.money["germany"], player.state.money["japan"]) == (32, 28)


def test_a_free_pick_is_made_from_a_list_that_scrolls(sit_down):
    player = sit_down("rules: [tmi.technology-b, tmi.technology-c]", dice=([6, 6, 6], None))
    press(player, "Research", "Roll")
    assert "Free Pick" in player.reads()
    player.press("Make your choice")
    assert player.visible(LongList)[0].height() > 380 and player.window.height() == 740
    player.press("Coastal")
    assert player.state.technologies == {"ussr": ("coastal-battery",)}


def test_supply_tokens_are_collected_on_the_card_that_hands_the_turn_over(sit_down):
    player = sit_down("rules: [tmi.supply-tokens]\nturn: [usa]\nphase: place")
    player.press("End turn")
    assert player.sheet and "collects 24 IPCs" in player.reads()


def ask(player, decision):
    """Show a made-up decision, and collect what is answered."""
    session, answers = player.window.session, []
    session.game._go_to(
        replace(session.game.state, decision=decision, steps=(Step(decision.topic),))
    )
    session.do = answers.append
    session.changed.emit()
    player.wait()
    return answers


def test_one_of_many_places_is_picked_on_the_map_or_in_the_list(sit_down):
    player = sit_down("")
    spaces = [space for space, owner in player.state.owners.items() if owner == "germany"]
    places = (Option(space, f"Fire at {player.pos.name(space)}", space) for space in spaces)
    options = (Option("hold", "Hold fire"), *places)
    answers = ask(player, Decision("aim", ("ussr",), "Where?", options, Choose("hold")))
    assert player.window.height() == 740
    player.click(player.space("libya"))
    press(player, "Fire at Western Europe", "Hold fire")
    assert [answer.option for answer in answers] == ["libya", "western-europe", "hold"]


def test_twin_rows_say_which_ship_is_damaged(sit_down):
    player = sit_down(
        "rules: [third.two-hit-battleships]\nunits: {karelia-sz: {ussr: {battleship: 2}}}"
    )
    game, (sound, hurt) = player.window.session.game, player.pos.units("karelia-sz")
    units = game.state.units | {"karelia-sz": (sound, replace(hurt, damage=1))}
    game._go_to(replace(game.state, units=units))
    lose, ids = (Option("lose", "Remove", takes_units=True),), (sound.id, hurt.id)
    ask(player, Decision("lose", ("ussr",), "Which?", lose, Choose("lose", ids[:1]), ids, 1, 1))
    assert player.visible(DecisionCard)
    assert {"damaged", "undamaged"} <= set(player.reads().splitlines())
