"""It makes use of what editions and house rules give it, where that is plainly right."""

import pytest

from rules.computer.gear import attacking
from rules.computer.levels import LEVELS, QUICK
from rules.computer.survey import Survey
from rules.engine.actions import EndPhase, Move, Research, Use
from rules.engine.purchase import purses, waiting
from rules.files.setups import read_setup
from tests.rules.computer.scenes import game_with, play_phase, play_turn


def purchase(setup, power="germany", base="classic"):
    game = read_setup(f"base: {base}\nround: 2\nturn: [{power}]\nphase: purchase\n{setup}")
    play_phase(game, QUICK)
    return game, waiting(game.position, power)


def own(units):
    return f"own-rules: [{{title: Ours, units: {units}}}]"


@pytest.mark.parametrize(
    ("power", "unit", "good"),
    [
        ("germany", "kind-of: armor, cost: 5, attack: 5, defense: 4", True),
        ("germany", "kind-of: armor, cost: 14, attack: 4", False),
        ("germany", "kind-of: fighter, cost: 5", True),
        ("ussr", "domain: land, cost: 2, attack: 1, defense: 2, move: 1", True),
        ("usa", "kind-of: transport, cost: 8, loads: [{infantry: 4}]", True),
        ("usa", "kind-of: transport, cost: 6, attack: 2", True),
    ],
)
def test_it_buys_a_new_unit_if_it_is_good_value(power, unit, good):
    assert bool(purchase(own(f"{{novelty: {{{unit}}}}}"), power)[1]["novelty"]) == good


def test_it_spends_the_rest_when_the_best_unit_is_rationed():
    game, bought = purchase(own("{tiger: {kind-of: armor, attack: 6, defense: 6, per-turn: 2}}"))
    assert bought["tiger"] == 2 and game.position.cash("germany") < 3


def test_both_british_treasuries_are_spent_and_placed():
    game, _ = purchase("", "uk", "pacific")
    assert all(purse.bought and purse.cash < 12 for purse in purses(game.position, "uk"))
    play_phase(game)
    play_turn(game, QUICK)
    assert not any("forfeit" in e.kind for entry in game.history for e in entry.events)


def test_it_buys_no_more_than_a_budget_lets_it_place():
    units = {"india": {"uk": {"factory": 1}}, "burma": {"japan": {"infantry": 3}}}
    more = "owners: {burma: japan}\nmoney: {uk: 60}"
    game = game_with(units, "ussr, uk, usa, china", "purchase", more, "europe-pacific")
    play_phase(game)
    kinds, bought = game.rules.kinds, waiting(game.position, "uk")
    assert 9 < sum(kinds[k].cost * n for k, n in bought.items() if kinds[k].troops) <= 12


def test_it_builds_warships_to_win_its_harbour_back():
    units = {
        "eastern-usa": {"usa": {"factory": 1, "infantry": 2}},
        "us-east-coast-sz": {"germany": {"submarine": 2}},
        "davis-strait-sz": {"germany": {"submarine": 2}},
    }
    game = game_with(units, "usa", "purchase", "money: {usa: 40}", "europe")
    play_turn(game, QUICK)
    assert any(unit.owner == "usa" for unit in game.position.units("us-east-coast-sz"))


def test_each_artillery_supports_one_infantry():
    survey = Survey(read_setup("base: europe").position, "germany", QUICK)
    infantry, artillery = (survey.gear("germany", kind) for kind in ("infantry", "artillery"))
    for foot, guns, pips in [(3, 1, 1 + 1 + 2 + 2), (1, 2, 2 + 2 + 2)]:
        assert attacking([(infantry, foot), (artillery, guns)])[0].fire == pytest.approx(pips / 6)


def test_the_surprise_of_one_turn_is_not_remembered_in_the_next():
    game = read_setup("base: pacific\nseed: 1")
    assert Survey(game.position, "japan", QUICK).gear("uk", "infantry").defence == 1 / 6
    play_turn(game, QUICK)
    assert Survey(game.position, "uk", QUICK).gear("uk", "infantry").defence == 2 / 6


@pytest.mark.parametrize(
    ("base", "power", "ship", "start", "owners", "convoy"),
    [
        ("europe", "germany", "submarine", "celtic-sea-sz", "", "us-convoy-2-sz"),
        ("europe", "uk", "destroyer", "celtic-sea-sz", "uk-convoy-3-sz: germany", "uk-convoy-3-sz"),
        ("pacific", "japan", "submarine", "sz-11", "", "sz-3"),
    ],
)
def test_it_takes_and_frees_convoys(base, power, ship, start, owners, convoy):
    game = game_with({start: {power: {ship: 1}}}, power, more=f"owners: {{{owners}}}", base=base)
    play_turn(game, QUICK)
    assert game.state.owners[convoy] == power


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_it_sends_kamikazes_at_an_invasion(level):
    units = {
        "sz-36": {"usa": {"carrier": 1, "transport": 1, "infantry": 2}},
        "japan": {"japan": {"infantry": 1}},
    }
    more = "play: [move: {units: {infantry: 2}, path: [sz-36, japan], power: usa}]"
    game = game_with(units, "usa, china", more=more, base="pacific")
    game.push(EndPhase())
    play_phase(game, level)
    assert any("kamikazes over" in e.text for entry in game.history for e in entry.events)


def test_a_fighter_patrols_over_a_transport_that_cannot_get_away():
    units = {
        "hawaii": {"usa": {"fighter": 1, "infantry": 3}},
        "sz-9": {"uk": {"transport": 2}},
        "sz-20": {"japan": {"destroyer": 1}},
    }
    game = game_with(units, "usa, china", "noncombat-move", base="pacific")
    assert any(isinstance(a, Move) and a.mission == "patrol" for a in play_phase(game))


def test_japan_prefers_the_territory_that_wins_the_game():
    units = {"queensland": {"japan": {"infantry": 2}}, "new-south-wales": {"uk": {"infantry": 2}}}
    game = game_with(units, "japan", more="owners: {queensland: japan}", base="pacific")
    play_phase(game)
    assert any(unit.owner == "japan" for unit in game.position.units("new-south-wales"))


def test_it_buys_a_cheap_bomb_and_drops_it():
    units = {
        "western-europe": {"germany": {"bomber": 1}},
        "united-kingdom": {"uk": {"fighter": 6}},
    }
    more = "rules: [tmi.technology-b]\ntechnologies: {germany: [atomic]}\nmoney: {germany: 20}"
    game = game_with(units, phase="purchase", more=more)
    game.load_dice(always=3)
    play_turn(game, QUICK)
    assert not game.position.forces("uk") and game.position.forces("germany")


def test_it_buys_no_bomb_without_a_bomber():
    more = "rules: [tmi.technology-b]\ntechnologies: {germany: [atomic]}\nmoney: {germany: 90}"
    game = game_with({}, phase="purchase", more=more)
    assert not any(isinstance(action, Use) for action in play_phase(game))


@pytest.mark.parametrize(
    ("rule", "target", "guard"),
    [
        ("max.night-bombers", "united-kingdom", {"factory": 1, "aa_gun": 1, "infantry": 5}),
        ("max.alternate-targets", "united-kingdom", {"infantry": 5}),
    ],
)
def test_it_flies_the_raids_that_a_rule_adds(rule, target, guard):
    units = {"western-europe": {"germany": {"bomber": 1}}, target: {"uk": guard}}
    options = "gun_total: 2" if "night" in rule else "limit: 1"
    moves = play_phase(game_with(units, more=f"rules: [{{{rule}: {{{options}}}}}]"), QUICK)
    assert [m.mission for m in moves if isinstance(m, Move)] == [
        "night-raid" if "night" in rule else "raid"
    ]


def test_a_bomber_gives_up_a_small_prize_to_drop_a_full_load_on_a_capital():
    units = {
        "western-europe": {"germany": {"bomber": 1, "paratrooper": 2}},
        "united-kingdom": {"uk": {"infantry": 1}},
        "russia": {"ussr": {"infantry": 9}},
        "north-sea-sz": {"uk": {"transport": 1}},
    }
    game = game_with(units, more="rules: [elf.paratroopers]")
    play_phase(game)
    assert sum(u.kind == "paratrooper" for u in game.position.units("united-kingdom")) == 2


def test_it_buys_paratroopers_for_a_bomber_that_has_none():
    assert purchase("rules: [elf.paratroopers]")[1]["paratrooper"] == 2


def test_it_researches_with_cash_that_it_cannot_spend():
    game = game_with({}, phase="research", more="money: {germany: 60}")
    assert any(isinstance(action, Research) for action in play_phase(game))


def test_it_keeps_its_cash_for_units_where_some_are_rationed():
    game = read_setup("base: classic\nturn: [germany]\nrules: [elf.panzers]")
    assert not any(isinstance(action, Research) for action in play_phase(game))


def test_a_landlocked_power_buys_no_better_submarines():
    game = read_setup("base: classic\nrules: [realism.technology]")
    play_phase(game)
    assert not game.position.knows("ussr", "super-submarines") and game.position.cash("ussr") > 15


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_it_keeps_out_of_places_where_its_units_would_be_interned(level):
    units = {
        "united-kingdom": {"uk": {"infantry": 2, "fighter": 2, "bomber": 1}},
        "north-sea-sz": {"uk": {"transport": 1}},
        "persia": {"uk": {"armor": 1}},
        "karelia": {"germany": {"infantry": 1}},
        "russia": {"ussr": {"infantry": 12}},
    }
    more = "rules: [tmi.no-trespassing]\nowners: {karelia: germany, caucasus: germany}"
    game = game_with(units, turn="uk", more=more)
    play_turn(game, level)
    assert not [e for entry in game.history for e in entry.events if "internment" in str(e)]
