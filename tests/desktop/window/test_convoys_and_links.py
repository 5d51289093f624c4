"""Convoys, bases, links and land changing hands in the later editions, played with the mouse."""

from textwrap import dedent

import pytest

from desktop.window import MainWindow
from rules.files.setups import read_setup
from tests.desktop.draughtsman import Draughtsman
from tests.desktop.player import Player


@pytest.fixture
def sit_at(qtbot, dressed):
    def open_window(setup):
        window = MainWindow(read_setup(dedent(setup)))
        qtbot.addWidget(window)
        window.resize(1366, 740)
        window.show()
        qtbot.waitExposed(window)
        return Player(window)

    return open_window


@pytest.fixture
def send(monkeypatch):
    """Picks a stack up and puts it down. Gives what the cursor said over the target."""

    def go(player, power, origin, kind, target):
        said, show = [], player.view.set_caption
        monkeypatch.setattr(player.view, "set_caption", lambda *a: (said.append(a[0]), show(*a)))
        player.click(player.counter(origin, kind, power))
        assert target in player.lit
        player.hover(player.space(target))
        caption = said[-1]
        player.click(player.space(target))
        return caption

    return go


def test_a_submarine_takes_a_convoy_and_another_is_asked_to_stay_for_one(sit_at, send):
    player = sit_at("""
        base: europe
        turn: germany
        phase: combat-move
        units: {uk-convoy-2-sz: {germany: {submarine: 1}}}
    """)
    caption = send(player, "germany", "mid-atlantic-sz", "submarine", "uk-convoy-3-sz")
    assert "Takes the convoy centre in British Convoy 3, worth 5 IPCs" in caption
    assert player.view.picture.owners["uk-convoy-3-sz"] == "germany"
    player.press("Begin combat")
    assert "Take the convoy in British Convoy 2?" in player.reads()
    player.press("Take the convoy")
    assert player.state.owners["uk-convoy-2-sz"] == "germany"


def test_the_soviets_pick_the_units_to_take_over(sit_at):
    player = sit_at("""
        base: europe
        turn: ussr
        phase: noncombat-move
        units: {moscow: {uk: {fighter: 2}}}
    """)
    player.press("End this phase")
    player.set("Pick fighter", 1)
    player.press("Make them Soviet")
    assert player.units("moscow", "ussr") == player.units("moscow", "uk") == {"fighter": 1}


def test_captions_tell_of_bases_and_links_and_a_button_cedes_land(sit_at, send):
    player = sit_at("""
        base: europe-pacific
        rules: [joined.advanced]
        round: 2
        turn: usa
        phase: noncombat-move
    """)
    assert "naval base" in send(player, "usa", "sz-5", "destroyer", "sz-11")
    assert "Takes off from an air base" in send(player, "usa", "hawaii", "fighter", "midway")
    assert "By the link from" in send(player, "usa", "sz-5", "submarine", "us-east-coast-sz")
    assert player.units("us-east-coast-sz", "usa")["submarine"] == 1
    assert "for 3 moves" in send(player, "ussr", "ukraine", "bomber", "tsinghai")
    player.press("Cede Iran to U.S.S.R.")
    assert player.view.picture.owners["iran"] == "ussr"
    player.press("Take back Ukraine")
    assert (
        player.units("ukraine", "ussr")["bomber"] and player.view.picture.owners["iran"] == "ussr"
    )
    player.press("Take back United Kingdom cedes Iran")
    assert player.view.picture.owners["iran"] == "uk"


def test_the_designer_paints_a_convoy(sit_down):
    window = sit_down().window
    hand = Draughtsman(window)
    hand.begin("Europe")
    hand.press("Paint")
    hand.press("Palette Germany")
    hand.click(hand.space("uk-convoy-3-sz"))
    hand.click(hand.space("celtic-sea-sz"))
    owners = hand.design.start.owners
    assert owners["uk-convoy-3-sz"] == "germany" and "celtic-sea-sz" not in owners
    hand.press("Palette Neutral")
    hand.click(hand.space("uk-convoy-3-sz"))
    assert hand.design.start.owners["uk-convoy-3-sz"] == "uk"
    window.studio.drop_all()
