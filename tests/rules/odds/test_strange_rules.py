"""Plugins that the solver has never heard of are followed exactly or sampled, and never ignored."""

import pytest
from msgspec.structs import replace
from pytest import approx

from rules.engine.actions import Fight
from rules.engine.combat.forces import current, sides
from rules.engine.hooks import Rule
from rules.engine.hooks.battle import Salvo
from rules.engine.position import Position
from rules.odds import Survivors, Tactics, WhatIf, odds, odds_at_once, reading
from rules.odds.losses import usual_choice
from tests.rules.tables import standing, table


def under(rule, attack, defend):
    return odds(table("ussr", "combat-move", rule()).position, WhatIf(attack, defend), battles=20)


class Plugin(Rule):
    id, title = "test.plugin", "A plugin"


class Support(Plugin):
    """Each armor lifts one infantry to 6, recounted every round."""

    def hits_on(self, pos, unit, role, number):
        if role != "attack" or unit.kind != "infantry":
            return 0 if role == "attack" else number
        side = sides(pos)[0]
        infantry = [other.id for other in side if other.kind == "infantry"]
        return 6 if unit.id in infantry[: len(side) - len(infantry)] else 0


class Desperate(Plugin):
    """A lone attacker is hit for sure."""

    def hits_on(self, pos, unit, role, number):
        return 6 if role == "defend" and len(sides(pos)[0]) == 1 else number


class Escorts(Plugin):
    """A carrier cancels the first strike, and planes hit submarines only beside one."""

    def salvos(self, pos, battle, salvos):
        return [
            replace(s, countered_by=frozenset({"carrier"} if s.at_once else ())) for s in salvos
        ]

    def targeting(self, pos, unit, role, friends, enemies, aim):
        blind = pos.kind(unit).domain == "air" and "carrier" not in friends
        return replace(aim, tiers=(enemies - {"submarine"},)) if blind else aim


class Ambush(Plugin):
    """Defending armor fires before the first round, as well."""

    def salvos(self, pos, battle, salvos):
        first = Salvo("ambush", "ambush", "defend", frozenset({"armor"}), at_once=True)
        return salvos if battle.round else [first]


class Surprise(Plugin):
    """The defender does not fire in the first round."""

    def salvos(self, pos, battle, salvos):
        return [s for s in salvos if battle.round != 1 or s.side == "attack"]


def test_support_is_recounted_as_units_fall():
    # One sure hit a round for as long as the infantry lives, and the armor hits nothing.
    found = under(Support, {"infantry": 1, "armor": 1}, {"infantry": 2})
    assert found.exact and found.capture == approx(4 / 9)


def test_a_hit_number_that_depends_on_the_enemy():
    found = under(Desperate, {"infantry": 2}, {"infantry": 1})
    assert found.exact and (found.capture, found.draw) == approx((33 / 58, 25 / 58 / 6))


def test_a_first_strike_that_is_cancelled():
    found = under(Escorts, {"submarine": 1}, {"carrier": 1})
    assert found.exact and (found.attacker_wins, found.draw) == approx((1 / 4, 1 / 4))


def test_planes_that_cannot_hit_submarines():
    found = under(Escorts, {"fighter": 1}, {"submarine": 1})
    assert found.exact and found.standoff == 1


def test_hits_whose_targets_overlap_all_count():
    class Sure(Escorts):
        def hits_on(self, pos, unit, role, number):
            return 6 if role == "defend" else 0

    # The submarine leaves the transport to the fighter, so that the two cheapest are lost.
    attack, defend = {"transport": 1, "submarine": 1, "bomber": 1}, {"submarine": 1, "fighter": 1}
    battle = WhatIf(attack, defend, tactics=Tactics(("transport", "submarine"), retreat_at=3))
    found = odds(table("ussr", "combat-move", Sure()).position, battle, battles=1)
    assert found.exact and found.attacker.survivors == (Survivors({"bomber": 1}, 1.0),)


def test_opening_fire():
    found = under(Ambush, {"infantry": 1}, {"armor": 1})
    assert found.exact and found.capture == approx(2 / 3 * 1 / 4)


def test_a_first_round_unlike_the_others():
    found = under(Surprise, {"infantry": 1}, {"infantry": 1})
    assert found.exact and found.capture == approx(1 / 6 + 5 / 6 * 1 / 4)


def _rout(table, _=None):
    table.destroy(sides(table)[1])


class ExtraStep(Plugin):
    def steps(self):
        return {"rout": _rout}

    def round_steps(self, pos, steps):
        return ["rout", *steps]


class Reaction(Plugin):
    def react(self, table, event):
        if event.kind == "round":
            _rout(table)


class ByRound(Plugin):
    def hits_on(self, pos, unit, role, number):
        return 6 if role == "attack" and current(pos).round > 2 else 0 if role == "defend" else 1


class OwnDice(ExtraStep):
    def steps(self):
        return {"rout": lambda table, _: sum(table.roll(3)) > 2 and _rout(table)}

    def battle_steps(self, pos, steps):
        return ["rout", *steps]

    round_steps = Rule.round_steps


@pytest.mark.parametrize("rule", [ExtraStep, Reaction, ByRound, OwnDice])
def test_what_the_solver_cannot_follow_is_sampled(rule):
    found = under(rule, {"infantry": 1}, {"infantry": 3})
    assert (found.exact, found.battles, found.capture) == (False, 20, 1)
    # The true chance may be as low as that at which 20 wins in a row come one time in 40.
    assert found.why_sampled and 1 - 0.025 ** (1 / 20) <= found.margin < 0.2
    pos = table("ussr", "combat-move", rule()).position
    assert odds_at_once(pos, WhatIf({"infantry": 1}, {"infantry": 3})) is None


def test_a_reaction_to_other_events_is_no_obstacle():
    class Banker(Plugin):
        def react(self, table, event):
            if event.kind == "income":
                table.remember(self, event.money)

    found = under(Banker, {"infantry": 1}, {"infantry": 1})
    assert found.exact and found.capture == approx(1 / 4)


def test_a_step_that_acts_only_in_a_retreat():
    class Rearguard(ExtraStep):
        def steps(self):
            return {"rout": lambda table, _: current(table).retreated and _rout(table)}

        def round_steps(self, pos, steps):
            return [*steps, "rout"]

    pos, duel = table("ussr", "combat-move", Rearguard()).position, ({"armor": 1}, {"armor": 1})
    assert odds_at_once(pos, WhatIf(*duel)).capture == approx(1 / 2)
    assert odds_at_once(pos, WhatIf(*duel, tactics=Tactics(retreat_at=1))) is None


def test_a_reaction_to_the_capture_is_played_out():
    class BoobyTrap(Plugin):
        def react(self, table, event):
            if event.kind == "captured":
                table.destroy(table.units(event.space))

    found = under(BoobyTrap, {"infantry": 1}, {"infantry": 1})
    assert found.exact and found.attacker.ipc_loss == approx(3)


def test_a_new_hook_is_sampled_until_the_solver_is_taught_it(monkeypatch):
    assert not reading.UNKNOWN, "list each in FOLLOWED or OUTSIDE_ROUNDS, as is true of it"
    monkeypatch.setattr(reading, "UNKNOWN", [Rule.targeting])
    assert not under(Escorts, {"infantry": 1}, {"infantry": 1}).exact


class Winter(Plugin):
    def hits_on(self, pos, unit, role, number):
        return 3 if role == "defend" and unit.space == "karelia" else number


def test_a_what_if_is_fought_in_the_space_that_it_names():
    pos, duel = table("ussr", "combat-move", Winter()).position, {"infantry": 1}
    assert odds(pos, WhatIf(duel, duel, space="karelia")).capture == approx(1 / 7)
    assert odds(pos, WhatIf(duel, duel, space="caucasus")).capture == approx(1 / 4)
    # An island is reached by a landing, from which there is no retreat.
    landing = WhatIf(duel, duel, space="japan", tactics=Tactics(retreat_at=1))
    assert odds(pos, landing).capture == approx(1 / 4)


def test_a_what_if_knows_what_the_rules_remember():
    class Veterans(Plugin):
        def hits_on(self, pos, unit, role, number):
            return pos.state.memory.get(self.id, number) if role == "attack" else number

    pos = table("ussr", "combat-move", Veterans()).position
    pos = Position(pos.rules, replace(pos.state, memory={Plugin.id: 3}))
    assert odds(pos, WhatIf({"infantry": 1}, {"infantry": 1})).capture == approx(1 / 2)


def test_a_step_in_the_place_of_a_printed_one_is_not_passed_over():
    class Pacifists(Plugin):
        def steps(self):
            return {"defender-fires": lambda table, step: None}

    assert under(Pacifists, {"infantry": 1}, {"infantry": 1}).capture == 1


def test_lost_planes_are_sampled_only_if_a_rule_does_more_than_note_them():
    class Notes(Plugin):
        def shot_down(self, table, planes, space):
            table.remember(self, table.state.memory.get(self.id, 0) + 1)

    class Revenge(Notes):
        def hits_on(self, pos, unit, role, number):
            return 6 if self.id in pos.state.memory else number

    assert under(Notes, {"fighter": 1}, {"infantry": 1}).attacker_wins == approx(1 / 2)
    assert not under(Revenge, {"fighter": 2}, {"infantry": 1}).exact


def test_the_usual_choice_puts_two_hits_on_a_cheap_unit_as_the_odds_suppose():
    class Sturdy(Plugin):
        def hit_points(self, pos, unit, hits):
            return 2 if unit.kind == "armor" else hits

    forces = {"ussr": {"armor": 1, "fighter": 1}, "germany": {"infantry": 2}}
    game = table("ussr", "combat", Sturdy(), units={"ukraine": forces})
    game.load_dice([6, 6, 1, 1])
    game.push(Fight("ukraine"))
    while game.state.decision.topic == "casualties":
        game.push(usual_choice(game.position, Tactics()))
    assert standing(game, "ukraine") == {"fighter": 1}
