"""Plays every example in this folder. Each is a set-up whose steps say what the rulebook does."""

import re
from pathlib import Path

import pytest

from rules.files.setups import read_setup

HERE = Path(__file__).parent
EXAMPLES = {
    f"{path.stem}: {re.search(r'(?m)^title: (.*)', text)[1]}": text
    for path in sorted([*HERE.glob("*.yaml"), *HERE.glob("editions/*.yaml")])
    for text in path.read_text(encoding="utf-8").split("\n---\n")
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_example(name):
    read_setup(EXAMPLES[name], name)


def test_all_45_edge_cases_are_here():
    assert {int(n) for n in re.findall(r"Case (\d+)", " ".join(EXAMPLES))} == set(range(1, 46))
