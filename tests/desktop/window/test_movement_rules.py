"""Flying, ferrying, paying tolls and lurking, with the mouse."""

import pytest

from rules.engine.hooks.movement import DROPPED, SUBMERGED
from tests.desktop.player import RIGHT

GERMAN_ATTACK = "round: 2\nturn: germany\nphase: combat-move\n"
GERMAN_REGROUPING = "round: 2\nturn: germany\nphase: noncombat-move\n"


@pytest.fixture
def caption(monkeypatch):
    """What the cursor says over a space."""

    def read(player, space):
        said, show = [], player.view.set_caption
        monkeypatch.setattr(player.view, "set_caption", lambda *a: (said.append(a[0]), show(*a)))
        player.hover(player.space(space))
        return said[-1]

    return read


def marks(player, space, kind):
    units = player.pos.units(space)
    return {m for u in units if (u.owner, u.kind) == ("germany", kind) for m in u.marks}


def test_infantry_picked_with_a_bomber_is_dropped(sit_down, caption):
    player = sit_down(GERMAN_ATTACK + "rules: [tmi.paratroopers]\nunits: {baltic-sz: {}}")
    player.click(player.counter("germany", "infantry"))
    player.lift(player.counter("germany", "bomber"))
    assert {"united-kingdom", "caucasus"} <= player.lit and "algeria" not in player.lit
    said = caption(player, "united-kingdom")
    assert said.startswith("Drop on United Kingdom\nOnly 1 infantry and 1 bomber can go.")
    assert "A loaded bomber does not fight\nAA fire over United Kingdom\n3 moves left" in said
    player.let_go(player.space("united-kingdom"))
    assert player.units("united-kingdom", "germany") == {"infantry": 1, "bomber": 1}
    player.menu("Edit", "Undo")
    assert not player.units("united-kingdom", "germany")


def test_the_drop_asks_when_the_infantry_could_walk(sit_down):
    units = "units: {ukraine: {germany: {infantry: 1, bomber: 1}}}"
    player = sit_down(GERMAN_ATTACK + "rules: [third.paratroopers]\n" + units)
    player.double_click(player.counter("ukraine", "bomber"))
    player.click(player.space("caucasus"))
    assert player.choices() == ["Attack overland", "Drop 1 infantry"]
    player.choose("Drop")
    assert DROPPED in marks(player, "caucasus", "infantry")


def test_a_taxi_fetches_infantry_that_has_no_other_way(sit_down, caption):
    player = sit_down(GERMAN_REGROUPING + "rules: [thompson.taxi-bombers]")
    player.click(player.counter("ukraine", "infantry"), RIGHT)
    assert "By air, on the bomber from Germany" in caption(player, "libya")
    before = player.state
    player.click(player.space("libya"))
    asked = ["This takes 1 bomber now in Germany.", "Airlift 1 infantry", "Stay here"]
    assert (player.choices(), player.state) == (asked, before)
    player.choose("Stay here")
    assert player.state == before
    player.click(player.counter("ukraine", "infantry"), RIGHT)
    player.click(player.space("libya"))
    player.choose("Airlift")
    assert player.units("libya", "germany") == {"infantry": 2, "armor": 1, "bomber": 1}


def test_a_spruce_goose_takes_the_kind_that_cannot_sail(sit_down):
    player = sit_down(
        GERMAN_REGROUPING
        + """\
rules: [thompson.spruce-goose]
technologies: {germany: [thompson.spruce-goose]}
units:
  germany: {germany: {infantry: 1, armor: 1, bomber: 1}}
  baltic-sz: {}
"""
    )
    player.double_click(player.counter("germany", "bomber"))
    assert "ukraine" in player.lit and "libya" not in player.lit
    player.click(player.space("ukraine"))
    assert not player.units("germany", "germany")


def test_infantry_is_ferried_for_a_price(sit_down, caption):
    player = sit_down("phase: noncombat-move\nrules: [tmi.merchant-marine]\nmoney: {ussr: 9}")
    player.lift(player.counter("caucasus", "infantry"))
    assert "kazakh" in player.lit
    assert "Pays 8 IPCs for the merchant marine" in caption(player, "kazakh")
    player.let_go(player.space("kazakh"))
    assert (player.units("kazakh", "ussr"), player.state.money["ussr"]) == ({"infantry": 2}, 1)


def test_the_drop_asks_between_a_ferry_and_a_transport(sit_down):
    player = sit_down(GERMAN_REGROUPING + "rules: [tmi.merchant-marine]")
    player.drag("germany", "infantry", "finland-norway")
    assert player.choices() == ["Go by transport", "Ferry 4 infantry for 16 IPCs"]
    player.choose("Ferry")
    assert player.state.money["germany"] == 32 - 16


def test_a_toll_is_named_and_paid_on_the_drop(sit_down, caption):
    player = sit_down(GERMAN_REGROUPING + "rules: [tmi.turkish-straits]")
    straits = player.pos.rules.by_id["tmi.turkish-straits"]
    assert [sign.text for sign in straits.signs(player.pos)] == ["Toll 3"]
    player.lift(player.counter("central-mediterranean-sz", "battleship"))
    assert "Pays 3 IPCs to pass the Turkish straits" in caption(player, "black-sea-sz")
    player.let_go(player.space("black-sea-sz"))
    assert player.state.money["germany"] == 29
    assert [sign.text for sign in straits.signs(player.pos)] == ["Strait open"]


def test_a_liberty_ship_takes_infantry_and_armor_in_one_drag(sit_down):
    known = "technologies: {germany: [thompson.liberty-ships]}"
    player = sit_down(GERMAN_REGROUPING + "rules: [thompson.liberty-ships]\n" + known)
    player.click(player.counter("germany", "armor"), RIGHT)
    player.click(player.counter("germany", "infantry"), RIGHT)
    assert "finland-norway" in player.lit
    player.click(player.space("finland-norway"))
    assert player.units("finland-norway", "germany") == {"infantry": 4, "armor": 2, "fighter": 1}


def test_a_one_way_flight_says_so(sit_down, caption):
    player = sit_down("turn: uk\nphase: combat-move\nrules: [third.kamikaze]")
    player.lift(player.counter("united-kingdom", "fighter"))
    assert "one-way flight" in caption(player, "germany")
    player.let_go(player.space("germany"))
    assert player.units("germany", "uk") == {"fighter": 2}


def test_a_submarine_attacks_or_lurks(sit_down):
    player = sit_down(GERMAN_ATTACK + "rules: [thompson.submersible-subs]")
    player.drag("baltic-sz", "submarine", "north-sea-sz")
    assert player.choices() == ["Attack", "Stay submerged"]
    player.choose("Stay submerged")
    assert SUBMERGED in marks(player, "north-sea-sz", "submarine")


@pytest.mark.parametrize(("answer", "landed"), [("Go anyway", {"bomber": 1}), ("Stay here", {})])
def test_a_caution_is_shown_and_must_be_accepted(sit_down, caption, answer, landed):
    player = sit_down("turn: uk\nphase: noncombat-move\nrules: [tmi.no-trespassing]")
    player.lift(player.counter("united-kingdom", "bomber"))
    assert "interned" in caption(player, "karelia")
    player.let_go(player.space("karelia"))
    assert "interned" in player.choices()[0]
    player.choose(answer)
    assert player.units("karelia", "uk") == landed
