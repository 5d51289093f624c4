"""The rules as a whole: their ids, their text, and how people name them."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from desktop.cli import main
from rules.engine.actions import Choose
from rules.files import saves
from rules.files.presets import authors_presets
from rules.files.setups import read_setup
from rules.optional.catalogue import choose, conflicts_of, rule_named
from rules.optional.packs import PACKS, rule_ids
from rules.optional.reference import manual

ROOT = Path(__file__).parents[3]
PUBLISHED = {
    "printed": """soviet-restricted axis-technology no-new-factories hostile-placement
        total-victory""",
    "club": "bidding low-luck",
    "third": """edition no-research kamikaze always-active-aa two-hit-battleships one-panama-zone
        allied-economic-victory scorched-earth paratroopers""",
    "tmi": """no-trespassing economic-penalty baltic-straits turkish-straits malacca-strait
        gibraltar-strait sub-pens paratroopers merchant-marine coastal-battery anti-tank
        advanced-rockets multiple-aa neutrals-economic neutrals-military technology-b
        technology-c supply-tokens""",
    "thompson": """submersible-subs nasty-subs taxi-bombers earned-ipcs improved-prices
        super-flattops liberty-ships spruce-goose""",
    "elf": "destroyers panzers shock-troops paratroopers sub-pens technology atomic-weapons",
    "max": """soviet-first-turn factory-relocation night-bombers night-fighters pilots-over-land
        pilots-over-sea indian-independence supply-lines finland artillery-bombardment
        non-aggression-pact artillery alternate-targets interceptors improved-merchant-marine
        negotiated-peace""",
    "realism": "technology artillery combat-losses",
}
PARATROOPS = {"elf.paratroopers", "tmi.paratroopers", "third.paratroopers", "thompson.taxi-bombers"}


def run(*arguments):
    return CliRunner().invoke(main, arguments)


def test_every_published_rule_is_here():
    ids = {f"{pack}.{name}" for pack, names in PUBLISHED.items() for name in names.split()}
    assert f"{len(ids)} house rules" in (ROOT / "README.md").read_text("utf-8")
    assert {id for id in rule_ids() if id.partition(".")[0] in PUBLISHED} == ids


def test_neither_the_engine_nor_the_window_names_a_house_rule():
    technologies = [
        t for rule in choose({"tmi.technology-b": {}, "tmi.technology-c": {}}) for t in rule.parts()
    ]
    names = [*rule_ids(), *(f'"{rule.id}"' for rule in technologies)]
    names += [f'{id.partition(".")[2]}"' for id in rule_ids() if "-" in id]
    names += [f"rules.optional.{folder}" for folder in PACKS]
    for folder in ("rules/engine", "rules/editions", "desktop"):
        for path in (ROOT / folder).rglob("*.py"):
            text = path.read_text(encoding="utf-8")
            assert not [name for name in names if name in text], path


@pytest.mark.parametrize("id", rule_ids())
def test_each_rule_describes_itself(id):
    rule = rule_named(id)
    assert rule.title and rule.description.endswith(".")
    assert {*rule.needs, *rule.conflicts} <= set(rule_ids())
    assert all(why.endswith(".") for why in rule.conflicts.values())
    assert len({option.id for option in rule.options}) == len(rule.options)
    assert all(option.least <= option.default <= option.most for option in rule.options)


def test_the_sources_conflicts():
    assert "tmi.economic-penalty" in conflicts_of("tmi.no-trespassing")
    assert "tmi.neutrals-economic" in conflicts_of("tmi.neutrals-military")
    assert "thompson.earned-ipcs" in conflicts_of("tmi.supply-tokens")
    assert all(PARATROOPS - {id} <= set(conflicts_of(id)) for id in PARATROOPS)


def test_the_manual_is_what_the_rules_say():
    page = (ROOT / "docs" / "house-rules.md").read_text(encoding="utf-8")
    assert page == manual(), "run: python -m rules.optional.reference > docs/house-rules.md"


def test_each_authors_preset_is_a_source_with_that_authors_rules():
    for pack, preset in zip([p for p in PACKS if p != "joined"], authors_presets(), strict=True):
        assert {id.partition(".")[0] for id in preset.choices} >= {pack}
        assert run("show", pack).exit_code == 0


def test_the_rules_command():
    listed = {entry["id"]: entry for entry in json.loads(run("rules", "--json").stdout)}
    assert listed.keys() == set(rule_ids())
    assert listed["tmi.baltic-straits"]["options"]["kiel"]["default"] is False
    assert listed["third.edition"]["needs"] == ["printed.hostile-placement"]
    assert "club.low-luck: " in run("rules").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["tmi.paratropers"], "Did you mean tmi.paratroopers"),
        (["low luck"], "Did you mean club.low-luck"),
        (["tmi.supply-tokens", "thompson.earned-ipcs"], "earned-ipcs and tmi.supply-tokens can't"),
        (["tmi.baltic-straits:keel=true"], "Did you mean kiel"),
        (["tmi.baltic-straits:kiel=7"], "true or false"),
        (["club.low-luck:kiel=true"], "has no options"),
    ],
)
def test_a_bad_rule_gets_one_clear_message(arguments, message):
    result = run("show", "classic", *(word for rule in arguments for word in ("--rule", rule)))
    assert (result.exit_code, result.stdout) == (1, "") and message in result.stderr


def test_every_number_has_limits():
    for id in rule_ids():
        for option in rule_named(id).options[:2]:
            result = run("show", "classic", "--rule", f"{id}:{option.id}={option.most + 2}")
            assert result.exit_code == 1 and re.search("from|true or false", result.stderr)


def test_a_save_carries_its_rules_and_options_and_takes_no_more(tmp_path):
    path = tmp_path / "kiel.bridgehead"
    run("show", "classic", "--rule", "TMI.Baltic-Straits:Kiel=yes", "--save", str(path))
    (rule,) = saves.open_save(path).rules.optional
    assert (rule.id, rule.option["kiel"]) == ("tmi.baltic-straits", True)
    assert run("show", str(path), "--rule", "club.low-luck").exit_code == 1


def test_a_set_up_adds_to_its_bases_rules_and_needed_rules_come_on():
    game = read_setup("base: club\nrules: [third.edition]")
    ids = [rule.id for rule in game.rules.optional]
    assert ids == ["club.bidding", "club.low-luck", "printed.hostile-placement", "third.edition"]


def test_a_rule_that_is_off_costs_nothing():
    """It is not even imported, so no hook can reach it."""
    script = (
        "import sys, desktop.window; from rules.files.sources import open_source;"
        "open_source('classic'); print(*(m for m in sys.modules if 'rules.optional.' in m))"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True
    )
    machinery = {"additions", "catalogue", "offering", "packs"}
    assert {name.removeprefix("rules.optional.") for name in loaded.stdout.split()} == machinery


def test_a_secret_bid_cannot_be_undone():
    game = read_setup("base: classic\nrules: [club.bidding]")
    for bid in (10, 15):
        game.push(Choose("bid", number=bid))
        assert not game.can_undo
