"""What a drag means."""

from itertools import permutations

import pytest

from maps.topology import load_board
from rules.engine import turn
from rules.engine.actions import EndPhase, Refused
from rules.engine.game import Game
from rules.engine.movement.foresight import foresee
from rules.engine.movement.plans import can_move, destinations, plan
from rules.engine.state import RAID
from tests.rules.tables import drag, pick, standing, table


def refusal(game, units, target, *via):
    assert target not in destinations(game.position, units, via)
    with pytest.raises(Refused) as caught:
        plan(game.position, units, target, via)
    return caught.value.rule


def test_land_units_light_only_their_attacks():
    game = table()
    infantry = pick(game, "caucasus")
    assert destinations(game.position, infantry) == {"ukraine", "turkey"}
    assert refusal(game, infantry, "russia") == "C3.1"


def test_nothing_lights_out_of_turn_or_phase():
    game = table()
    assert not destinations(game.position, game.position.units("ukraine"))
    game = table(phase="purchase")
    assert not destinations(game.position, pick(game, "russia"))


def test_a_route_goes_round_guns():
    game = table("uk")
    (move,) = drag(game, pick(game, "united-kingdom", bomber=1), "germany").moves
    assert move.path == ("united-kingdom", "north-sea-sz", "baltic-sz", "germany")


def test_a_route_goes_round_neutrals_even_if_that_is_longer():
    game = table(
        "japan",
        units={
            "novosibirsk": {"ussr": {"infantry": 1}},
            "manchuria": {"japan": {"bomber": 1}},
            "yakut": {},
        },
    )
    (move,) = drag(game, pick(game, "manchuria"), "novosibirsk").moves
    assert "mongolia" not in move.path
    game = table("germany", units={"gibraltar": {"uk": {"infantry": 1}}})
    (move,) = drag(game, pick(game, "western-europe", fighter=1), "gibraltar").moves
    assert move.path == ("western-europe", "western-mediterranean-sz", "gibraltar")


def test_a_gun_is_crossed_when_the_way_round_leaves_no_way_home():
    game = table("germany", units={"ukraine": {"germany": {"bomber": 1}}})
    (move,) = drag(game, pick(game, "ukraine"), "evenki-national-okrug").moves
    assert move.path == ("ukraine", "caucasus", "russia", "evenki-national-okrug")


def test_a_waypoint_overrides_the_route():
    game = table("uk")
    (move,) = drag(game, pick(game, "united-kingdom", bomber=1), "germany", "western-europe").moves
    assert move.path == ("united-kingdom", "north-sea-sz", "western-europe", "germany")


def test_a_waypoint_makes_a_blitz_out_and_back():
    game = table("germany", units={"caucasus": {}})
    drag(game, pick(game, "ukraine", armor=1), "ukraine", "caucasus")
    assert game.state.owners["caucasus"] == "germany"


def test_armor_blitzes_on_its_way_if_it_can():
    game = table("germany", owners={"karelia": "germany"}, units={"caucasus": {}, "karelia": {}})
    (move,) = drag(game, pick(game, "ukraine", armor=1), "russia").moves
    assert move.path == ("ukraine", "caucasus", "russia")


def test_a_bomber_attacks_or_raids_and_only_raids_an_empty_factory():
    game = table("germany", units={"russia": {"ussr": {"factory": 1}}})
    bomber = pick(game, "germany", bomber=1)
    assert {"karelia", "russia"} <= destinations(game.position, bomber)
    assert plan(game.position, bomber, "karelia").moves[0].mission is None
    with pytest.raises(Refused, match=r"C3\.1"):
        plan(game.position, bomber, "russia")
    assert drag(game, bomber, "russia", mission=RAID).moves[0].mission == RAID


def test_one_drag_loads_sails_and_lands():
    game = table("usa")
    drag(game, pick(game, "eastern-usa", infantry=2), "finland-norway")
    assert standing(game, "finland-norway") == {"infantry": 2}
    assert standing(game, "north-sea-sz") == {"transport": 1}
    assert not turn.unfinished(game.position)


def test_a_second_drag_tops_up_the_transport():
    game = table("usa", units={"eastern-canada": {"usa": {"infantry": 2}}})
    drag(game, pick(game, "eastern-usa", infantry=1), "finland-norway")
    result = drag(game, pick(game, "eastern-canada"), "finland-norway")
    assert standing(game, "finland-norway") == {"infantry": 2}
    assert (len(result.left_behind), result.why.rule) == (1, "C6.1")


def test_a_transport_is_fetched():
    game = table("uk", units={"north-sea-sz": {}})
    (move,) = drag(game, pick(game, "united-kingdom", armor=1), "finland-norway").moves
    assert move.fetch == ("eastern-canada-sz", "north-sea-sz")
    assert standing(game, "finland-norway") == {"armor": 1}


def test_the_nearest_ship_goes_and_like_ships_need_no_question():
    game = table("uk", units={"north-sea-sz": {"uk": {"transport": 2}}})
    result = drag(game, pick(game, "united-kingdom", infantry=2), "finland-norway")
    assert not result.ships
    assert standing(game, "eastern-canada-sz") == {"transport": 1}


def test_which_ship_is_asked_when_it_matters():
    ships = {zone: {"uk": {"transport": 1}} for zone in ("karelia-sz", "eastern-canada-sz")}
    game = table("uk", units=ships | {"north-sea-sz": {}})
    asked = plan(game.position, pick(game, "united-kingdom", infantry=2), "finland-norway").ships
    assert {ship.space for ship in asked} == ships.keys()
    both = pick(game, "united-kingdom", infantry=2, armor=1)
    assert not plan(game.position, both, "finland-norway").ships
    for ship in asked:
        troops = pick(game, "united-kingdom", infantry=2)
        result = plan(game.position, troops, "finland-norway", ships=[ship.id])
        assert ([move.ship for move in result.moves], result.ships) == ([ship.id], [])


def test_kinds_share_the_ships():
    troops = {"uk": {"infantry": 4, "armor": 3}}
    game = table("uk", units={"united-kingdom": troops})
    assert "finland-norway" in destinations(game.position, pick(game, "united-kingdom"))
    result = drag(game, pick(game, "united-kingdom"), "finland-norway")
    assert standing(game, "finland-norway") == {"infantry": 2, "armor": 1}
    assert len(result.left_behind) == 4
    game = table("uk", units={"united-kingdom": troops, "eastern-canada-sz": {}})
    assert refusal(game, pick(game, "united-kingdom"), "finland-norway") in ("C6.1", "C6.2")


def test_as_many_fighters_go_as_can_land():
    fleet = {"japan": {"japan": {"fighter": 5}}, "caroline-islands-sz": {"japan": {"carrier": 1}}}
    game = table("japan", units=fleet)
    result = drag(game, pick(game, "japan"), "hawaii-sz")
    assert standing(game, "hawaii-sz") == {"fighter": 2}
    assert (len(result.left_behind), result.why.rule) == (3, "C5.3")


def test_kinds_that_need_two_fees_light_only_if_both_can_be_paid():
    def lit(cash):
        units = {"persia": {"germany": {"armor": 1, "fighter": 1}}}
        game = table("germany", owners={"persia": "germany"}, units=units, money={"germany": cash})
        return destinations(game.position, pick(game, "persia"))

    assert "turkey" in lit(3) and "turkey" not in lit(2)


def test_a_fleet_dropped_on_a_coast_lands_its_troops_and_escorts_them():
    fleet = {"usa": {"transport": 1, "infantry": 2, "battleship": 1}}
    game = table("usa", units={"western-usa-sz": fleet})
    drag(game, pick(game, "western-usa-sz", transport=1, battleship=1), "wake-island")
    assert standing(game, "wake-island") == {"infantry": 2}
    assert standing(game, "wake-island-sz") == {"transport": 1, "battleship": 1}


def test_escorts_sail_with_empty_transports_that_could_still_land_troops():
    ships = {"japan": {"transport": 1, "submarine": 1}}
    game = table("japan", units={"japan-sz": ships})
    fleet = pick(game, "japan-sz")
    for zone in destinations(game.position, fleet):
        Game(game.rules, game.state).push(*plan(game.position, fleet, zone).moves)


def test_a_carrier_and_its_fighter_move_together():
    game = table("usa", "noncombat-move")
    drag(game, pick(game, "hawaii-sz"), "alaska-sz")
    assert standing(game, "alaska-sz") == {"carrier": 1, "fighter": 1, "submarine": 1}
    assert not turn.warnings(game.position)


def test_fighters_that_wait_for_one_carrier_fly_on_only_together():
    units = {"japan": {"japan": {"fighter": 2}}, "caroline-islands-sz": {"japan": {"carrier": 1}}}
    game = table("japan", "noncombat-move", units=units)
    drag(game, pick(game, "japan"), "okinawa-sz")
    assert refusal(game, pick(game, "okinawa-sz", fighter=1), "wake-island-sz") == "C5.2"
    assert "wake-island-sz" in destinations(game.position, pick(game, "okinawa-sz"))
    drag(game, pick(game, "okinawa-sz"), "wake-island-sz")


def test_a_spent_transport_can_move_while_it_has_troops_to_land():
    game = table("usa")
    drag(game, pick(game, "eastern-usa", infantry=2), "north-sea-sz")
    (ship,) = pick(game, "north-sea-sz", transport=1)
    assert can_move(game.position, ship)
    assert [notice.rule for notice in turn.unfinished(game.position)] == ["C6.5"]
    drag(game, [ship], "western-europe")
    assert not any(can_move(game.position, unit) for unit in pick(game, "north-sea-sz"))


def test_a_carrier_with_a_fighter_down_is_never_asked_to_sail():
    """One deck for three survivors: it must not be both tied down (C5.5) and due (C5.4)."""
    far = "philippine-islands > philippines-sz > okinawa-sz > wake-island-sz > hawaii-sz"
    near = "japan > japan-sz > north-pacific-sz > alaska-sz > midway-sz"
    game = table(
        "japan",
        units={
            "philippine-islands": {"japan": {"fighter": 2}},
            "hawaii-sz": {"usa": {"submarine": 1}},
            "midway-sz": {"usa": {"submarine": 1}},
            "caroline-islands-sz": {},
            "north-pacific-sz": {"japan": {"carrier": 2}},
        },
        play=[
            {"move": {"units": {"fighter": 2}, "path": far}},
            {"move": {"units": {"fighter": 1}, "path": near}},
            {"move": {"units": {"carrier": 1}, "path": "north-pacific-sz > midway-sz"}},
            {"dice": [1, 1, 1, 1, 1]},
            {"end": "phase"},
            {"end": "phase"},
        ],
    )
    assert standing(game, "midway-sz") == {"fighter": 1}
    assert [notice.rule for notice in turn.unfinished(game.position)] == ["C5.4"]
    assert refusal(game, pick(game, "japan", bomber=1), "north-pacific-sz") == "C5.2"
    assert refusal(game, pick(game, "manchuria", fighter=1), "north-pacific-sz") == "C5.4"
    drag(game, pick(game, "north-pacific-sz"), "hawaii-sz")
    game.push(EndPhase())
    assert standing(game, "hawaii-sz") == {"carrier": 1, "fighter": 2}


ORDERS = {
    "an assault": (
        "germany",
        {},
        [
            ("southern-europe", {"infantry": 1}, "anglo-egypt-sudan"),
            ("southern-europe", {"infantry": 1}, "anglo-egypt-sudan"),
            ("central-mediterranean-sz", {"battleship": 1}, "eastern-mediterranean-sz"),
            ("libya", {"armor": 1}, "anglo-egypt-sudan"),
        ],
    ),
    "an empty coast": (
        "uk",
        {"finland-norway": {}},
        [
            ("united-kingdom", {"fighter": 1}, "finland-norway"),
            ("united-kingdom", {"infantry": 2}, "finland-norway"),
            ("eastern-canada", {"armor": 1}, "finland-norway"),
        ],
    ),
    "a carrier strike": (
        "japan",
        {},
        [
            ("japan", {"fighter": 1}, "hawaii-sz"),
            ("philippine-islands", {"fighter": 1}, "hawaii-sz"),
            ("caroline-islands-sz", {"carrier": 1}, "hawaii-sz"),
            ("solomon-islands-sz", {"submarine": 1}, "hawaii-sz"),
        ],
    ),
    "a blitz through a capture": (
        "germany",
        {"caucasus": {}},
        [
            ("ukraine", {"infantry": 1}, "caucasus"),
            ("ukraine", {"armor": 1}, "persia"),
            ("ukraine", {"fighter": 1}, "caucasus"),
        ],
    ),
}


@pytest.mark.parametrize("name", ORDERS)
def test_the_order_of_clicks_never_matters(name):
    power, units, orders = ORDERS[name]
    start, results = table(power, units=units), []
    for order in permutations(orders):
        game = Game(start.rules, start.state)
        for space, counts, target in order:
            drag(game, pick(game, space, **counts), target)
        assert not turn.unfinished(game.position)
        pieces = sorted(map(game.position.likeness, game.position.active_units()), key=str)
        results.append((pieces, game.state.owners, game.state.money))
    assert all(result == results[0] for result in results)


NORTH_SEA = "north-sea-sz"
ASSAULTS = [
    ("united-kingdom", "infantry", "finland-norway"),
    ("united-kingdom", "infantry", "finland-norway"),
    (NORTH_SEA, "infantry", "western-europe"),
    ("united-kingdom", "armor", "germany"),
]
FERRYING = [
    ("united-kingdom", "armor", NORTH_SEA),
    ("united-kingdom", "infantry", "karelia"),
    ("united-kingdom", "infantry", "karelia"),
]


@pytest.mark.parametrize(
    ("phase", "fleet", "drags"),
    [
        ("combat-move", {"uk": {"transport": 3, "infantry": 1}}, ASSAULTS),
        ("noncombat-move", {"uk": {"transport": 1}, "usa": {"transport": 1}}, FERRYING),
    ],
)
def test_drags_that_need_every_ship_are_lit_and_accepted_in_any_order(phase, fleet, drags):
    start = table("uk", phase, units={NORTH_SEA: fleet})
    for order in set(permutations(drags)):
        game = Game(start.rules, start.state)
        for origin, kind, target in order:
            ids = (unit.id for unit in pick(start, origin) if unit.kind == kind)
            unit = next(unit for unit in game.position.find(ids) if not unit.route)
            assert target in destinations(game.position, [unit]), order
            drag(game, [unit], target)
        game.push(EndPhase())


def test_a_drag_of_fighters_and_bombers_leaves_a_deck_for_each_kind():
    units = {"japan-sz": {"japan": {"carrier": 2}}, "caroline-islands-sz": {}}
    units["japan"] = {"japan": {"fighter": 6, "bomber": 2}}
    big = ["thompson.super-flattops"]
    game = table("japan", "noncombat-move", units=units, rules=big, technologies={"japan": big})
    assert "japan-sz" in destinations(game.position, pick(game, "japan"))
    assert len(drag(game, pick(game, "japan"), "japan-sz").left_behind) == 4
    assert standing(game, "japan-sz") == {"carrier": 2, "fighter": 3, "bomber": 1}


@pytest.mark.parametrize("phase", ["combat-move", "noncombat-move"])
def test_a_refusal_names_the_fleet_that_stops_the_transport(phase):
    game = table("germany", phase, owners={"algeria": "uk"} if phase == "combat-move" else {})
    with pytest.raises(Refused, match=r"Enemy ships in North Sea.* are in the way"):
        plan(game.position, pick(game, "germany", infantry=1), "algeria")


def test_a_refusal_names_the_canal_that_stops_the_transport():
    units = {"eastern-mediterranean-sz": {}}
    game = table("germany", units=units)
    with pytest.raises(Refused, match=r"No transport can take.*Suez"):
        plan(game.position, pick(game, "southern-europe", infantry=1), "italian-east-africa")


def test_a_blitz_is_warned_of_what_it_passes_through():
    units = {"caucasus": {}, "persia": {"uk": {"armor": 1}}}
    owners = {"caucasus": "germany"}
    game = table("uk", units=units, owners=owners, rules=["tmi.no-trespassing"])
    moves = plan(game.position, pick(game, "persia"), "ukraine").moves
    assert "interned" in foresee(game.position, moves).cautions[0].text


@pytest.mark.parametrize(("die", "owner", "cash"), [(1, None, 5), (6, "uk", 2)])
def test_a_drop_on_a_neutral_is_paid_for_only_if_it_arrives(die, owner, cash):
    game = table("uk", rules=["third.paratroopers"], money={"uk": 5})
    group = pick(game, "united-kingdom", infantry=1, bomber=1)
    drag(game, group, "spain", "western-europe", mission="airlift")
    assert game.position.neutral("spain") and game.position.cash("uk") == 5
    assert refusal(game, pick(game, "united-kingdom", armor=1), "eire") == "C4.2"
    game.load_dice(always=die)
    game.push(EndPhase())
    assert (game.state.owners.get("spain"), game.position.cash("uk")) == (owner, cash)


def test_a_stack_leaves_room_for_the_deal_of_the_cargo_that_lit_its_target():
    zones = {id: {} for id, space in load_board("pacific").spaces.items() if space.sea}
    units = zones | {
        "japan": {"japan": {"infantry": 8, "armor": 1}},
        "sz-36": {"japan": {"transport": 3, "destroyer": 1}},
        "sz-24": {"japan": {"destroyer": 1, "infantry": 1}},
    }
    game = table("japan", "noncombat-move", base="pacific", units=units)
    for target in ("shantung", "korea", "shantung", "sz-36"):
        drag(game, pick(game, "japan", infantry=1), target)
    hand = pick(game, "japan", infantry=3, armor=1)
    assert "manchuria" in destinations(game.position, hand)
    drag(game, hand, "manchuria")
    assert {"infantry", "armor"} <= {
        u.kind for u in game.position.find(u.id for u in hand) if u.space == "manchuria"
    }
