"""Which rules each edition offers, and what it says of the others."""

import pytest
from click.testing import CliRunner

from desktop.cli.commands import main
from rules.engine import turn
from rules.files import saves
from rules.files.errors import FileProblem
from rules.files.setups import read_setup
from rules.optional.catalogue import game_with, rule_named
from rules.optional.offering import why_not
from rules.optional.packs import rule_ids
from rules.optional.premises import PREMISES

# From each rule's text and the editions' rulebooks. The Classic rules not named here fit none.
EVERYWHERE = """club.low-luck third.always-active-aa third.kamikaze third.paratroopers
    third.scorched-earth tmi.anti-tank tmi.coastal-battery tmi.merchant-marine tmi.multiple-aa
    tmi.paratroopers thompson.nasty-subs thompson.submersible-subs thompson.taxi-bombers
    elf.paratroopers elf.sub-pens max.alternate-targets max.improved-merchant-marine
    max.night-bombers max.pilots-over-land max.pilots-over-sea realism.combat-losses
    max.artillery-bombardment """
OWN_TURNS = "club.bidding tmi.supply-tokens thompson.earned-ipcs "
WEST = "tmi.economic-penalty tmi.gibraltar-strait tmi.no-trespassing elf.panzers elf.shock-troops "
EAST = "printed.no-new-factories max.indian-independence "
EUROPE = "printed.soviet-restricted max.soviet-first-turn max.supply-lines"
OFFERED = {
    "europe": EVERYWHERE + OWN_TURNS + WEST + EUROPE,
    "pacific": EVERYWHERE + OWN_TURNS + EAST,
    "europe-pacific": EVERYWHERE + WEST + EAST,
}
JOINED = {id for id in rule_ids() if id.startswith("joined.")}


@pytest.mark.parametrize("edition", [*OFFERED, "classic"])
def test_what_an_edition_offers(edition):
    expected = set(OFFERED[edition].split()) if edition in OFFERED else set(rule_ids()) - JOINED
    expected |= JOINED if edition == "europe-pacific" else set()
    assert {id for id in rule_ids() if not why_not(rule_named(id), edition)} == expected


def test_classic_has_all_that_its_rules_assume():
    classic = game_with()
    known = {*classic.board.spaces, *classic.board.powers, *classic.board.canals}
    known |= {id for id, premise in PREMISES.items() if premise.holds(classic)}
    assert {id for rule in set(rule_ids()) - JOINED for id in rule_named(rule).assumes} <= known


@pytest.mark.parametrize(
    ("base", "rule", "reason"),
    [
        ("europe", "elf.destroyers", "Europe has its own destroyers"),
        ("pacific", "elf.panzers", "Pacific has no German forces"),
        ("pacific", "tmi.technology-b", "has no research"),
        ("europe", "max.finland", "builds on “Negotiated peace”"),
        ("classic", "joined.advanced", "belongs to Europe . Pacific alone"),
    ],
)
def test_a_set_up_and_the_command_line_say_why_not(base, rule, reason):
    with pytest.raises(FileProblem, match=reason):
        read_setup(f"base: {base}\nrules: [{rule}]")
    with pytest.raises(FileProblem, match=reason):
        read_setup(f"base: {base}", rules=[rule])


def test_an_editions_own_artillery_bombards():
    read_setup("""
        base: europe
        round: 2
        phase: combat-move
        rules: [max.artillery-bombardment]
        units: {east-poland: {ussr: {infantry: 1}}}
        play:
          - move: {units: {artillery: 1}, path: poland > east-poland}
          - end: phase
          - dice: 1
          - fight: east-poland
          - expect: {units: {east-poland: {germany: {artillery: 1}}}}
    """)


def test_the_rules_command_takes_an_edition():
    lines = CliRunner().invoke(main, ["rules", "--edition", "Europe"]).output
    assert "Not offered. Europe has two-hit battleships already." in lines


def test_a_rule_file_goes_wherever_its_names_do():
    rule = "own-rules: [{title: Aid, income: [{power: ussr, ipcs: 3, hold: [%s]}]}]"
    assert turn.income(read_setup("base: europe\n" + rule % "karelia").position, "ussr") == 27
    with pytest.raises(FileProblem, match="Europe has no Yakut"):
        read_setup("base: europe\n" + rule % "yakut")


def test_a_rule_file_and_a_set_ups_terms_may_be_written_for_an_edition():
    game = read_setup(
        "base: europe\nround: 2\nunit-values: {artillery: {cost: 5}}\n"
        "own-rules: [{title: Escorts, edition: europe, units: {destroyer: {cost: 9}}}]\n"
        "victory: {printed: false, goals: [{side: axis, hold: [stalingrad]}]}"
    )
    pos = saves.read_save(saves.encode(game), "the save").position
    assert (pos.price("uk", "destroyer"), pos.price("uk", "artillery")) == (9, 5)
    assert "europe.victory" not in pos.rules.by_id
