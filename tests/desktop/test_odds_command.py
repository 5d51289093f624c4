"""`bridgehead odds`."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from pytest import approx

from desktop.cli import main


def run(attack, defend, *more):
    return CliRunner().invoke(main, ["odds", "--attack", attack, "--defend", defend, *more])


def figures(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_the_figures():
    found = figures("1 infantry", "1 infantry, 1 aa_gun", "--order", "cheapest")
    keys = ("attacker_wins", "defender_wins", "draw", "capture", "margin")
    assert [found[key] for key in keys] == approx([1 / 4, 5 / 8, 1 / 8, 1 / 4, 0])
    assert found["exact"] is True and found["attacker"]["spread"] == approx([3 / 4, 1 / 4])
    assert "25.0%" in run("infantry", "infantry").stdout


@pytest.mark.parametrize(
    "typed",
    [
        "6 Infantry,4 TANKS",
        " 3inf + 4 x armour;\r\n3 inf, ",
        "infantry: 6 and armor x4, 0 bombers",
        "\ufeff6inf 4 tanks",
        "{infantry=6 armor=4}",
        "6 inf & a tank / 3 armor",
    ],
)
def test_units_may_be_typed_in_many_ways(typed):
    assert round(figures(typed, "10 infantry")["attacker_wins"], 6) == 0.561442


@pytest.mark.parametrize(
    ("arguments", "key", "expected"),
    [
        (("infantry", "infantry", "--bombard", "1"), "capture", 19 / 36),
        (("sub", "transport", "--attack-tech", "Super Subs"), "attacker_wins", 6 / 7),
        (("armor", "fighter", "--defend-tech", "jet-power"), "attacker_wins", 1 / 11),
        (("2 armor", "infantry", "--rule", "club.low-luck"), "capture", 1),
        (("infantry", "infantry", "--retreat-at", "1"), "retreat", 20 / 36),
        (("infantry", "infantry", "--then", "infantry"), "capture", 17 / 32),
        (("bomber", "aa gun", "--raid"), "expected_damage", 5 / 6 * 3.5),
        (("infantry, bomber", "infantry", "--keep-land"), "capture", 161 / 176),
        (("infantry, bomber", "infantry", "--order", "bomber"), "capture", 161 / 176),
    ],
)
def test_each_option(arguments, key, expected):
    assert figures(*arguments)[key] == approx(expected)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("3 infantri", "1 armor"), "Did you mean infantry?"),
        (("-3 infantry", "1 armor"), "write units as in"),
        (("infantry 3 armor", "1 armor"), "write units as in"),
        (("armor", "armor", "--space", "North Sea"), "can't fight in"),
        (("", "1 armor"), "no units"),
        (("9999999 armor", "1 armor"), "at most 500"),
        (("armor", "armor", "--bombard", "99999"), "at most 500"),
        (("armor", "armor", "--attack-tech", "lasers"), "Unknown technology"),
        (("armor", "armor", "--rule", "nonsense"), "nonsense"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, message):
    result = run(*arguments, "--json")
    assert (result.exit_code, result.stdout) == (1, "") and message in result.stderr


def test_numpy_is_loaded_only_by_a_question():
    script = "import sys, desktop.cli, rules.odds; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
