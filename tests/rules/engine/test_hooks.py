"""Each hook, through a tiny rule."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from rules.engine import turn
from rules.engine.actions import Buy, Choose, EndPhase, Fight, Move, Refused, Research, Use
from rules.engine.decisions import Decision, Option, Step
from rules.engine.events import Notice
from rules.engine.hooks import HOOKS, Gauge, Offer, Phase, Rule, Technology
from rules.engine.movement.plans import destinations
from rules.engine.state import Victory
from tests.rules.tables import drag, pick, standing, table

ROOT = Path(__file__).parents[3]


def rule(id="test", **members):
    return type("Tiny", (Rule,), {"id": id, "title": id} | members)()


def attack(*rules, dice):
    """One round of 3 infantry against 3 infantry, 2 armor and a fighter. Returns what was fired."""
    game = table("ussr", "combat-move", *rules)
    drag(game, pick(game, "caucasus", infantry=3), "ukraine")
    game.load_dice(always=dice)
    return [e for e in game.push(EndPhase(), Fight("ukraine")) if e.kind == "fired"]


def test_every_hook_is_answered_by_a_shipped_rule_or_tested_here():
    sources = [
        *Path(__file__).parents[1].rglob("*.py"),
        *(ROOT / "rules" / "optional").rglob("*.py"),
    ]
    sources += (ROOT / "rules" / "editions").rglob("*.py")
    sources += (ROOT / "rules" / "mechanisms").rglob("*.py")
    text = "".join(path.read_text(encoding="utf-8") for path in sources)
    assert not [name for name in HOOKS if f"def {name}(" not in text and f"{name}=" not in text]


def test_a_misspelt_hook_fails_at_load():
    with pytest.raises(TypeError, match="prise is not a hook"):
        rule(prise=lambda *_: 1)
    rule(_helper=lambda *_: 1)


def test_needs_and_conflicts():
    with pytest.raises(ValueError, match="test needs other"):
        table("ussr", "place", rule(needs=("other",)))
    with pytest.raises(ValueError, match="test conflicts with rockets"):
        table("ussr", "place", rule(conflicts=("rockets",)))


def test_the_order_of_switching_on_never_matters():
    double, plus = rule("a", price=lambda *a: a[-1] * 2), rule("b", price=lambda *a: a[-1] + 1)
    for rules in ((double, plus), (plus, double)):
        assert table("ussr", "place", *rules).position.price("ussr", "armor") == 11


def test_unit_kinds():
    def add(_, kinds):
        return kinds | {"panzer": replace(kinds["armor"], cost=7, kind_of="armor")}

    game = table("ussr", "purchase", rule(unit_kinds=add))
    game.push(Buy({"panzer": 2}))
    assert game.state.money["ussr"] == 10
    assert game.position.fits(*pick(game, "karelia-sz", transport=1), ["panzer"])


def test_technologies():
    game = table(
        "ussr", "research", rule(technologies=lambda _: [Technology("radar", "R", "E", 1)])
    )
    game.load_dice([6, 1])
    game.push(Research(1))
    assert game.position.knows("ussr", "radar")


def test_turns():
    order = [("ussr",), ("uk", "usa"), ("germany",), ("japan",)]
    game = table("ussr", "place", rule(turns=lambda *_: order))
    game.push(EndPhase(), EndPhase())
    with pytest.raises(Refused, match="Several powers"):
        game.push(Buy({"infantry": 1}))
    game.push(Buy({"infantry": 1}, "usa"))
    assert game.state.money["usa"] == 33


def test_phases_and_steps():
    def pay(table, _):
        table.earn("ussr", 1, "income", "A gift")

    aid = rule(
        phases=lambda _, pos, phases: [phases[0], Phase("aid", "Aid", ("gift",)), *phases[1:]],
        steps=lambda _: {"gift": pay},
    )
    game = table("ussr", "research", aid)
    game.push(EndPhase())
    assert (game.state.phase, game.state.money["ussr"]) == ("aid", 25)


def test_at_war():
    pact = rule(at_war=lambda _, pos, a, b, war: war and {a, b} != {"ussr", "japan"})
    game = table("ussr", "combat-move", pact)
    assert game.position.enemies("ussr") == {"germany"}
    assert "manchuria" not in destinations(game.position, pick(game, "yakut"))
    with pytest.raises(Refused):
        game.push(Move((pick(game, "yakut")[0].id,), ("yakut", "manchuria")))


def test_veto():
    no_buying = rule(veto=lambda _, pos, a: Refused("No.", "H1") if isinstance(a, Buy) else None)
    game = table("ussr", "purchase", no_buying)
    with pytest.raises(Refused, match="H1"):
        game.push(Buy({"infantry": 1}))
    game.push(EndPhase())


def test_a_veto_puts_out_the_light():
    def veto(_, pos, action):
        return Refused("No.") if isinstance(action, Move) and "ukraine" in action.path else None

    game = table("ussr", "combat-move", rule(veto=veto))
    assert destinations(game.position, pick(game, "caucasus")) == {"turkey"}


def test_offers():
    def loan(table, step):
        if not step.answer:
            options = (Option("1", "One"), Option("9", "Nine"))
            table.ask(step, Decision("loan", ("usa",), "How much?", options, Choose("1")))
        else:
            table.earn("ussr", int(step.answer.option), "income", "A loan")

    bank = rule(
        offers=lambda *_: [Offer("loan", "Borrow", Step("loan"))], steps=lambda _: {"loan": loan}
    )
    game = table("ussr", "purchase", bank)
    game.push(Use("loan"))
    assert (game.position.deciders, turn.offers(game.position)) == (("usa",), [])
    game.push(Choose("9"))
    assert game.state.money["ussr"] == 33


def test_react_and_undo_of_all_that_a_rule_did():
    def loot(self, table, event):
        if event.kind == "captured":
            table.remember(self, {"looted": [event.space]})
            table.earn(event.power, 2, "paid", "Loot")

    game = table("germany", "combat-move", rule(react=loot), units={"caucasus": {}})
    before = game.state
    drag(game, pick(game, "ukraine", armor=1), "persia")
    after = game.state
    assert (after.money["germany"], after.memory) == (36, {"test": {"looted": ["persia"]}})
    game.undo()
    assert game.state == before
    game.redo()
    assert game.state == after


def test_treasury_and_price():
    game = table("ussr", "purchase", rule(treasury=lambda *_: "usa", price=lambda *a: a[-1] + 1))
    game.push(Buy({"infantry": 9}))
    assert (game.state.money["usa"], game.state.money["ussr"]) == (0, 24)


def test_entry_fee():
    game = table("ussr", "combat-move", rule(entry_fee=lambda *_: 10))
    drag(game, pick(game, "caucasus"), "turkey")
    assert game.state.money["ussr"] == 14


def test_income():
    game = table("ussr", "place", rule(income=lambda *a: a[-1] + 5))
    game.push(EndPhase())
    assert game.state.money["ussr"] == 53


def test_movement():
    game = table("ussr", "noncombat-move", rule(movement=lambda *a: a[-1] + 1))
    drag(game, pick(game, "yakut"), "russia")
    assert standing(game, "russia")["infantry"] == 7


def test_border_cost():
    mud = rule(border_cost=lambda _, pos, unit, origin, space, cost: cost + (space == "kazakh"))
    game = table("ussr", "noncombat-move", mud)
    assert "kazakh" not in destinations(game.position, pick(game, "russia", infantry=1))
    drag(game, pick(game, "russia", armor=1), "kazakh")
    assert pick(game, "kazakh")[0].spent == 2


def test_closed_border():
    def closed(_, pos, unit, origin, space):
        return Refused("Shut.", "H2") if (origin, space) == ("russia", "karelia") else None

    game = table("ussr", "noncombat-move", rule(closed_border=closed))
    with pytest.raises(Refused, match="H2"):
        drag(game, pick(game, "russia", infantry=1), "karelia")
    assert drag(game, pick(game, "russia", armor=1), "karelia").moves[0].path[1] == "caucasus"


def test_combat_purpose():
    game = table("ussr", "combat-move", rule(combat_purpose=lambda _, pos, u: u.space == "kazakh"))
    drag(game, pick(game, "russia", infantry=1), "kazakh")
    game.push(EndPhase())


def test_loads():
    bigger = rule(loads=lambda _, pos, ship, loads: loads and (*loads, {"infantry": 3}))
    game = table("ussr", "noncombat-move", bigger)
    drag(game, pick(game, "karelia", infantry=3), "karelia-sz")
    assert standing(game, "karelia-sz")["infantry"] == 3


def test_battle_steps():
    ambush = rule(battle_steps=lambda _, pos, steps: ["defender-fires", *steps])
    assert [e.power for e in attack(ambush, dice=6)] == ["germany", "ussr", "germany"]


def test_round_steps():
    surprise = rule(round_steps=lambda _, pos, steps: [s for s in steps if s != "defender-fires"])
    assert [e.power for e in attack(surprise, dice=6)] == ["ussr"]


def test_hits_on_and_dice():
    elite = rule(hits_on=lambda *_: 5, dice=lambda *_: 2)
    assert [die.hit for die in attack(elite, dice=5)[0].dice] == [True] * 6


@pytest.mark.parametrize("when", ["turn-end", "round-end", "turn-start"])
def test_victory(when):
    sudden = rule(victory=lambda _, pos, moment, v: Victory("axis", "So.") if moment == when else v)
    game = table("usa", "place", sudden)
    game.push(EndPhase())
    assert (game.state.victory.side, game.state.round) == ("axis", 1 + (when == "turn-start"))


def test_gauges():
    gauge = Gauge("Oil", {"uk": 1}, 3, "wells")
    assert gauge in turn.gauges(table("ussr", "place", rule(gauges=lambda *_: [gauge])).position)


def test_a_rule_can_hold_a_phase_open():
    chores = rule(unfinished=lambda self, pos: [Notice("Feed the horses first.", "test")])
    with pytest.raises(Refused, match="Feed the horses"):
        table("ussr", "place", chores).push(EndPhase())
