from desktop.board.seating import CHIP, Seats
from maps.layout import Band, Plot, Row

BAND = Band(1, 11, 16)  # a land counter takes 30 pixels, and a ship 40
SIDES = {"uk": "allies", "usa": "allies", "ussr": "allies", "germany": "axis"}


def seats(*widths, columns=2, sea=False):
    rows = tuple(Row(17 * n, -width / 2, width / 2) for n, width in enumerate(widths))
    return Seats(BAND, Plot(None, 0, rows, columns, (0, 0)), sea, SIDES)


def army(counter, keys, power="uk", **more):
    return [counter("s", power, "infantry", key=key, **more) for key in keys]


def corners(seating):
    return {key: seat[0][:2] for key, seat in seating.seats.items()}


def loaded(counter, power="uk"):
    return counter("s", power, "transport", key=power, cargo=(counter("s", power, "armor"),))


def test_an_empty_space_fills_centred_rows_in_reading_order(counter):
    seating = seats(120, 120).arrange(army(counter, "abc"), {})
    assert corners(seating) == {"a": (0, -30), "b": (0, 0), "c": (1, -15)}


def test_the_sides_take_rows_of_their_own(counter):
    seating = seats(60, 60).arrange(army(counter, "a") + army(counter, "b", "germany"), {})
    assert corners(seating) == {"a": (0, -15), "b": (1, -15)}


def test_a_gun_and_a_factory_share_the_room_of_one_counter(counter):
    fixtures = [counter("s", "uk", kind, key=kind) for kind in ("aa_gun", "factory")]
    assert corners(seats(30).arrange(fixtures, {})) == {"aa_gun": (0, -15), "factory": (0, 0)}


def test_counters_move_over_only_to_let_another_be_seen(counter):
    before = seats(90).arrange(army(counter, "a"), {}).seats
    assert seats(90).arrange(army(counter, "ba"), before).seats["a"] == before["a"]
    assert corners(seats(60).arrange(army(counter, "ab"), before)) == {"a": (0, -30), "b": (0, 0)}


def test_a_ship_that_loads_keeps_its_place(counter):
    sea = seats(200, sea=True)
    before = sea.arrange([counter("s", "uk", "transport", key="uk")], {}).seats
    assert sea.arrange([loaded(counter)], before).seats["uk"] == (*before["uk"], (0, 20, 30))


def test_cargo_goes_below_its_ship_in_a_narrow_sea(counter):
    seating = seats(40, 40, sea=True).arrange([loaded(counter)], {})
    assert seating.seats == {"uk": ((0, -20, 40), (1, -20, 40))}


def test_counters_that_can_move_are_the_last_to_overflow(counter):
    seating = seats(90).arrange(army(counter, "abc") + army(counter, "d", ready=1), {})
    assert seating.seats.keys() == {"a", "d", CHIP}
    assert [each.key for each in seating.hidden] == ["b", "c"]


def test_overflow_never_hides_a_whole_side(counter):
    allies = [each for power in ("uk", "usa") for each in army(counter, [power], power, ready=1)]
    seating = seats(60).arrange(allies + army(counter, "ab", "germany"), {})
    assert seating.seats.keys() == {"uk", "a"}
    fleets = seats(40, 40, sea=True).arrange([loaded(counter), loaded(counter, "germany")], {})
    assert fleets.seats.keys() == {"uk", "germany"}
    assert [each.silhouette for each in fleets.hidden] == ["armor", "armor"]
