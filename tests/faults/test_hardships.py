"""Short runs of the kills, the failing disks and the fuzzer. docs/testing.md has long ones."""

import sys

import pytest

from tests.processes import run_module

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="They fork, and set limits.")


def output(*command):
    done = run_module(*command)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_kill_costs_at_most_one_action_and_so_do_two_copies():
    tallies = output("tests.faults.kills", 3)
    assert tallies.count("sound 1") == 4 and "two copies: sound 2" in tallies


def test_a_full_or_read_only_disk_loses_nothing():
    assert output("tests.faults.disks").count("nothing lost") == 2


def test_a_damaged_file_gives_a_game_or_a_message():
    tallies = output("tests.faults.fuzz", 4)
    assert "opened" in tallies and "refused" in tallies
