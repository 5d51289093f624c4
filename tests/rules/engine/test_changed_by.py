"""Which rules changed a figure."""

from rules.engine.hooks import Rule
from rules.files.setups import read_setup

TECHNOLOGIES = """
base: classic
technologies:
  germany: [jet-power, long-range-aircraft, industrial-technology, heavy-bombers]
"""


def test_only_the_rules_that_changed_a_figure_are_named():
    pos = read_setup(TECHNOLOGIES).position
    planes = {unit.kind: unit for unit in pos.forces("germany")}
    fighter, bomber = planes["fighter"], planes["bomber"]
    assert pos.changed_by(Rule.price, "germany", "armor") == ["industrial-technology"]
    assert pos.changed_by(Rule.price, "uk", "armor") == []
    assert pos.changed_by(Rule.hits_on, fighter, "defend") == ["jet-power"]
    assert pos.changed_by(Rule.hits_on, fighter, "attack") == []
    assert pos.changed_by(Rule.dice, bomber, "raid") == ["heavy-bombers"]
    assert pos.changed_by(Rule.movement, bomber) == ["long-range-aircraft"]
    assert pos.changed_by(Rule.worth, "germany") == []
    assert pos.changed_by(Rule.income, "germany") == []
