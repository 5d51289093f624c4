"""Odds in Europe and Pacific battles, against figures worked out by hand."""

import pytest

from rules.files.setups import read_setup
from rules.odds import Attack, Tactics, WhatIf, odds

ONE_ROUND = Tactics(retreat_at=99)


def chances(base, attack, defend, **more):
    found = odds(read_setup(f"base: {base}").position, WhatIf(attack, defend, **more))
    assert found.exact
    return found


def test_artillery_lifts_one_infantry_of_two():
    found = chances("europe", {"infantry": 2, "artillery": 1}, {"infantry": 1}, tactics=ONE_ROUND)
    assert found.attacker_wins == pytest.approx(1 - 5 / 6 * 4 / 6 * 4 / 6)


def test_a_destroyer_fires_back_at_a_submarine():
    found = chances("europe", {"submarine": 1}, {"destroyer": 1})
    # Each round: the submarine alone hits 1/6, both 1/6, the destroyer alone 2/6.
    assert (found.attacker_wins, found.draw) == pytest.approx((1 / 4, 1 / 4))


def test_planes_alone_never_sink_a_submarine():
    assert chances("pacific", {"fighter": 3}, {"submarine": 1}).standoff == pytest.approx(1)


def test_a_countered_submarine_and_a_plane_both_score():
    attack, defend = {"submarine": 1, "fighter": 1}, {"submarine": 1, "destroyer": 1}
    found = chances("europe", attack, defend, tactics=ONE_ROUND)
    assert found.attacker_wins + found.draw == pytest.approx(2 / 6 * 3 / 6)


def test_china_and_america_are_one_force():
    game = read_setup(
        """
        base: pacific
        round: 2
        turn: usa
        phase: combat-move
        units:
          anhwe: {china: {infantry: 1}, usa: {artillery: 1}}
          shantung: {japan: {infantry: 1}}
        play:
          - move: {units: {infantry: 1}, path: anhwe > shantung, power: china}
          - move: {units: {artillery: 1}, path: anhwe > shantung, power: usa}
        """
    )
    found = odds(game.position, Attack("shantung", "china", tactics=ONE_ROUND))
    assert found.exact and found.capture == pytest.approx(1 - 4 / 6 * 4 / 6)


def test_a_joint_assault_counts_every_force():
    game = read_setup(
        """
        base: europe-pacific
        round: 2
        turn: uk
        phase: combat-move
        units: {karelia: {uk: {armor: 1}, usa: {armor: 1}}, finland: {germany: {infantry: 1}}}
        play:
          - move: {units: {armor: 1}, path: karelia > finland, power: uk}
          - move: {units: {armor: 1}, path: karelia > finland, power: usa}
        """
    )
    # The first armor wins 1/2; 1/4 both die, and the second walks in; 1/4 the second must win.
    assert odds(game.position, Attack("finland")).capture == pytest.approx(1 / 2 + 1 / 4 + 1 / 8)
