"""Asking players to divide a sum, with one question for each share that leaves a choice."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.decisions import Decision, Option, Step
from rules.engine.table import Table
from rules.engine.words import listed


class Party(Struct, frozen=True):
    name: str
    most: int
    usual: int  # its share if the players take every default, as far as the sum allows


def divide(
    table: Table,
    step: Step,
    total: int,
    parties: Mapping[str, Party],
    deciders: Sequence[str],
    lead: str,
    paying: bool = False,
) -> dict[str, int] | None:
    """The shares, or None while a question is open. The step's `detail` keeps the answers.

    The parties must have room for the total. `lead` is the sentence before each question.
    """
    answers = [int(number) for number in step.detail.split()]
    answers += [step.answer.number] if step.answer else []
    given, shares, later = iter(answers), {}, list(parties.values())
    for id, party in parties.items():
        later.pop(0)
        least, most = max(total - sum(p.most for p in later), 0), min(party.most, total)
        share = least if least >= most else next(given, None)
        if share is None:
            others = listed(p.name for p in later if p.most)
            if paying:
                ask, label = f"does {party.name} pay? The rest falls on {others}", "Charge"
            else:
                ask, label = f"goes to {party.name}? The rest goes to {others}", "Give to"
            asked = Decision(
                step.name,
                tuple(deciders),
                f"{lead} How much of the {total} {ask.removesuffix('.')}.",
                (Option(step.name, f"{label} {party.name}", takes_number=True),),
                Choose(step.name, number=min(max(party.usual, least), most)),
                least=least,
                most=most,
                rule=table.rules.step_owners[step.name],
            )
            table.ask(replace(step, detail=" ".join(map(str, answers))), asked)
            return None
        shares[id], total = share, total - share
    return shares
