"""Lists as players post them."""

import pytest

from rules.design import pieces
from rules.design.forum_lists import as_list, paste_list
from rules.design.opening import blank, built_in_design
from rules.files.errors import FileProblem

CLASSIC, EMPTY = built_in_design("classic"), blank("classic")


@pytest.mark.parametrize(
    "text",
    [
        "USSR\nKarelia - 3inf, 1arm, 1IC",
        "\ufeffMy 1942 set-up\r\n\r\n RUSSIA:\r\n karelia s.s.r. – 3 Infantry, tank, ic.\r\n",
        "[b]Soviet Union[/b]\n* Karelia: 3 inf and 1 armour + 1 industrial complex",
        "**USSR**\nKarelia 3inf 1arm 1IC(disabled)",
        "Soviets\nKarelia-2inf,1inf,1arm,1IC",
        "USSR\nKarelia\tinf x3; arm x1; IC",
        "USSR\n- Karelia = 3 x infantry, 1 x armor, 1x factory",
        "ALLIES\nSoviet set-up\nLand:\n1. Karelia...three inf, a tank, an IC\n\nWhat do you think?",
        "USSR\n3 inf, 1 arm and 1 IC in Karelia",
        "USSR\nKarelia (3 IPCs) - 1 IC (with 3 inf, 1 arm)",
    ],
)
def test_the_ways_in_which_people_write_a_line(text):
    start = paste_list(EMPTY, text).start
    assert start.units == {"karelia": {"ussr": {"infantry": 3, "armor": 1, "factory": 1}}}
    assert start.owners["karelia"] == "ussr"


@pytest.mark.parametrize(
    ("board", "line", "space"),
    [
        ("classic", "E. Europe - 1inf", "eastern-europe"),
        ("classic", "Moscow - 1inf", "russia"),
        ("classic", "Philippines - 1ftr", "philippine-islands"),
        ("classic", "South Africa - 1inf", "union-of-south-africa"),
        ("classic", "South Africa - 1trn w/ 1inf", "south-africa-sz"),
        ("classic", "Sea of Japan - 1bb", "japan-sz"),
        ("europe", "Moscow - 1inf", "moscow"),
        ("pacific", "Palau Is. - 1inf", "palau"),
        ("pacific", "Us West - Marine", "western-usa"),
    ],
)
def test_a_shortened_name_is_read_when_one_space_fits(board, line, space):
    assert list(paste_list(blank(board), f"UK\n{line}").start.units) == [space]


@pytest.mark.parametrize("text", ["UK ($12)", "UK 12", "UK\nIPCs: 12", "UK\n12 IPCs"])
def test_the_ways_in_which_people_write_cash(text):
    assert paste_list(EMPTY, text).start.money == {"uk": 12}


def test_a_bid_adds_to_what_stands_there_and_guests_keep_their_power():
    units = paste_list(CLASSIC, "Germany\nLibya, Algeria +2 inf (1 Japanese ftr)").start.units
    assert units["libya"] == {"germany": {"infantry": 3, "armor": 1}, "japan": {"fighter": 1}}
    assert units["algeria"] == {"germany": {"infantry": 3}, "japan": {"fighter": 1}}


def test_a_power_and_a_territory_of_one_name_are_told_apart():
    text = "Germany (20 IPCs)\nGermany - 2inf\nFinland-Norway - 1ftr\nJapan - 9 IPCs\nJapan 1bmr"
    start = paste_list(EMPTY, text).start
    assert start.money == {"germany": 20, "japan": 9}
    assert start.units == {
        "germany": {"germany": {"infantry": 2}},
        "finland-norway": {"germany": {"fighter": 1}},
        "japan": {"japan": {"bomber": 1}},
    }


def test_a_guest_leaves_the_owner_and_an_enemy_takes_over():
    start = paste_list(CLASSIC, "USA\nIndia - 1ftr\nLibya - 1inf\nUK\nIndia - 1inf").start
    assert (start.owners["india"], start.owners["libya"]) == ("uk", "usa")
    assert start.units["india"] == {"usa": {"fighter": 1}, "uk": {"infantry": 1}}
    assert start.units["libya"] == {"usa": {"infantry": 1}}


def test_a_copied_list_lays_out_the_same_board():
    design = pieces.add(CLASSIC, ["persia", "russia"], {"usa": {"fighter": 1}})
    text = as_list(design)
    assert "\nKarelia S.S.R. - 3inf, 1arm, 1ftr, 1AA, 1IC\n" in text
    assert paste_list(EMPTY, text).start == design.start


def test_some_spaces_are_copied_alone():
    assert as_list(CLASSIC, ["libya", "persia"]) == "Germany\nLibya - 1inf, 1arm\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("USSR\nKarellia - 1inf", "line 2: Unknown space 'Karellia'. Did you mean karelia?"),
        ("USSR\n\nKarelia - 1bomer", "line 3: Unknown unit 'bomer'. Did you mean bomber?"),
        ("Germny\nLibya - 1inf", "line 1: Unknown power 'Germny'. Did you mean germany?"),
        ("Karelia - 1inf", "line 1: Whose units are these?"),
        ("UK\nIndia - 1inf\nINDIA - 1arm", "line 3: INDIA is given twice: here and on line 2."),
        ("UK\nIndia", "line 2: What stands in India?"),
        ("UK\nIndia - 5000inf", "line 2: The count of infantry must be"),
        ("UK\n" + "a " * 400, "line 2: A line may have at most 500"),
        ("UK\nCanada - 1inf", "line 2: Which space is 'Canada'? Write one such as: Eastern"),
        ("UK\nIndia - 1inf\nPersia tank", "line 3: Where do these stand?"),
        ("UK\nIndia - 1inf\nAnd now for the other side\nLibya - 1inf", "line 4: Whose units"),
        ("  \n", "names no units"),
    ],
)
def test_a_mistake_is_reported_with_its_line(text, message):
    with pytest.raises(FileProblem) as caught:
        paste_list(EMPTY, text)
    assert message in str(caught.value)
