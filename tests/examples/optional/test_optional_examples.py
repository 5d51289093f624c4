"""Each example here passes with its house rules, and fails without them."""

import re
from pathlib import Path

import pytest
import yaml

from rules.files.errors import FileProblem
from rules.files.setups import read_setup
from rules.optional.packs import rule_ids

EXAMPLES = {
    f"{path.stem}: {re.search(r'(?m)^title: (.*)', text)[1]}": text
    for path in sorted(Path(__file__).parent.glob("*.yaml"))
    for text in path.read_text(encoding="utf-8").split("\n---\n")
}
SAME_WITHOUT = "# Same without:"  # starts a comment in an example of what a rule leaves alone
TELLING = [name for name, text in EXAMPLES.items() if SAME_WITHOUT not in text]


def first_rule(text):
    """The rule that an example is about."""
    entry = yaml.load(text, yaml.CSafeLoader)["rules"][0]
    return entry if isinstance(entry, str) else next(iter(entry))


@pytest.mark.parametrize("name", EXAMPLES)
def test_example(name):
    read_setup(EXAMPLES[name], name)


@pytest.mark.parametrize("name", TELLING)
def test_it_comes_out_differently_with_its_first_rule_off(name):
    setup = yaml.load(EXAMPLES[name], yaml.CSafeLoader)
    without = setup | {"rules": setup["rules"][1:]}
    with pytest.raises(FileProblem):
        read_setup(yaml.dump(without, Dumper=yaml.CSafeDumper, sort_keys=False))


def test_every_rule_has_an_example():
    assert set(rule_ids()) == {first_rule(EXAMPLES[name]) for name in TELLING}
