from desktop.board.seating import Seats

ROW = Seats([(10, 0), (0, 0), (20, 0)], (10, 5))  # the middle slot is the best


def keys(counters):
    return [counter.key for counter in counters]


def test_an_empty_space_fills_in_reading_order(counter):
    army = [counter("s", "uk", kind, key=kind) for kind in ("infantry", "armor")]
    assert ROW.arrange(army[:1], {}).seats == {"infantry": (0, 1)}
    assert ROW.arrange(army, {}).seats == {"infantry": (2, 3), "armor": (0, 1)}


def test_a_gun_and_a_factory_share_a_slot(counter):
    kinds = ("aa_gun", "infantry", "factory")
    seats = ROW.arrange([counter("s", "uk", kind, key=kind) for kind in kinds], {}).seats
    assert seats == {"aa_gun": (2,), "factory": (3,), "infantry": (0, 1)}


def test_a_ship_that_loads_keeps_its_slot(counter):
    ship = counter("s", "uk", "transport", key="ship", cargo=(counter("s", "uk", "armor"),))
    assert ROW.arrange([ship], {"ship": (4, 5)}).seats == {"ship": (4, 5, 1)}


def test_cargo_goes_below_its_ship_in_a_narrow_sea(counter):
    ship = counter("s", "uk", "transport", key="ship", cargo=(counter("s", "uk", "armor"),))
    assert Seats([(0, 0), (0, 5)], (10, 5)).arrange([ship], {}).seats == {"ship": (0, 1, 2, 3)}


def test_counters_that_can_move_are_the_last_to_overflow(counter):
    army = [counter("s", "uk", "infantry", key=key, ready=int(key == "d")) for key in "abcd"]
    seating = ROW.arrange(army, {})
    assert seating.seats.keys() == {"a", "d"}
    assert keys(seating.hidden) == ["b", "c"]
