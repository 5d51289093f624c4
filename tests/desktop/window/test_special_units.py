"""Telling house rules' units apart, and finding what the rules offer."""

from desktop.panels.stepper import Stepper


def test_special_units_are_sold_beside_their_models_with_what_sets_them_apart(sit_down):
    rules = "elf.paratroopers, elf.destroyers, max.improved-merchant-marine, realism.artillery"
    player = sit_down(f"rules: [{rules}]")
    rows = sorted(player.visible(Stepper), key=lambda row: row.y())
    names = [row.accessibleName().removeprefix("Buy ") for row in rows]
    assert names[:2] == ["infantry", "paratroopers"] and names[-2:] == ["destroyers", "factories"]
    assert "Holds 3 infantry, or 1 infantry and 1 armor" in player.reads()
    assert "AA gun" not in player.reads().replace("1 AA gun", "")


def test_the_shop_keeps_still_when_the_cash_for_an_offer_is_spent(sit_down):
    player = sit_down("technologies: {ussr: [Industrial]}", base="realism")
    before = player.on(player.widget("Buy infantry"))
    player.set("Buy infantry", 8)
    assert player.on(player.widget("Buy infantry")) == before
    assert not player.button("Make units heavy").isEnabled()


def test_a_rocket_is_offered_above_the_battle_that_would_waste_it(sit_down):
    setup = """
        turn: germany
        phase: purchase
        technologies: {germany: [rockets]}
        play:
          - use: buy-rocket
          - end: phase
    """
    player = sit_down(setup, base="realism")
    assert "1 rocket to fire this turn" in player.reads()
    player.move("ukraine", "armor", "caucasus")
    player.press("Begin combat")
    assert not player.button("Fire a rocket").visibleRegion().isEmpty()
    assert player.button("Fire a rocket").y() < 50
