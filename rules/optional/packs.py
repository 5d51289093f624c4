"""Our packs of house rules, and what is known of a rule without loading it."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from rules.editions import JOINED_GAME
from rules.engine.hooks import Rule

JOINED = "joined"  # the pack of the joined game's own options
OWN = "own"  # starts the id of a player's rule, unless they choose another word
TERMS = "setup.terms"  # the rule that stands for a set-up's own unit values and victory


class Pack(NamedTuple):
    title: str
    credit: str
    short: str


PACKS = {
    "printed": Pack("Printed options", "Milton Bradley's 2nd edition manual", "Printed"),
    "club": Pack("Club play", "The practice of Axis & Allies clubs", "Club"),
    "third": Pack("3rd edition", "Hasbro Interactive's CD-ROM edition", "3rd edition"),
    "tmi": Pack("Tacit Memnos Infinitum", "Ralph Boerke", "TMI"),
    "thompson": Pack("Thompson's rules", "Ron Thompson", "Thompson"),
    "elf": Pack("The Elf's rules", "The Elf", "Elf"),
    "max": Pack("Max's Advanced Rules", "Max", "Max"),
    "realism": Pack("Enhanced Realism", "R. D. Baker", "Realism"),
    JOINED: Pack("Europe + Pacific", "An unsigned post on an Axis & Allies forum", "Joined"),
}
RESERVED = (*PACKS, "classic", "setup")


class BadRules(Exception):
    """Its text is the whole message for a player."""


@cache
def rule_ids() -> tuple[str, ...]:
    """From the file names alone, so that a rule which is off is never even imported."""
    return tuple(rule_files())


@cache
def rule_files() -> dict[str, Path]:
    return {
        f"{pack}.{file.stem.replace('_', '-')}": file
        for pack in PACKS
        for file in sorted(Path(__file__).with_name(pack).glob("[!_]*.*"))
        if file.suffix in (".py", ".yaml")
    }


def credit_of(rule: Rule | type[Rule]) -> str:
    pack = PACKS.get(rule.id.partition(".")[0])
    return rule.credit or (pack.credit if pack else "")


def home_of(rule: Rule | type[Rule]) -> str:
    """The edition that a rule was written for."""
    usual = JOINED_GAME if rule.id.startswith(f"{JOINED}.") else "classic"
    return getattr(rule, "edition", usual)
