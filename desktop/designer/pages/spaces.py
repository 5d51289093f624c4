"""The selected spaces, edited together."""

from functools import partial
from itertools import groupby

from desktop import theme
from desktop.controller.counters import sample_counter
from desktop.controller.signs import signs
from desktop.designer.commands import Stack
from desktop.designer.fields import Choice
from desktop.designer.pages.base import Page, named
from desktop.panels.page import counter_icon
from desktop.panels.widgets import Button, Part, heading, label, note, row
from maps.topology import MAX_VALUE
from rules.design import pieces, terms
from rules.engine.combat.damage import hit_points
from rules.engine.records import record, recorded
from rules.engine.table import Table
from rules.engine.words import counted, listed
from rules.files.facts import MAX_COUNT
from rules.files.names import NEUTRAL
from rules.files.setups import Design

MOST_NAMED = 6
HOW = (
    ("Add units", "Drag them from the palette, or click one there and stamp it."),
    ("Change a count", "Turn the wheel over a counter."),
    ("Move or copy", "Drag a counter; hold Ctrl to copy. A double click picks the whole space."),
    ("Select several spaces", "Ctrl-click them, or drag a box around them."),
    ("Look around", "Drag with the right button, or use the minimap. The wheel zooms."),
)


class SpacesPage(Page):
    title, in_play = "Spaces", True

    def _stacks(self) -> dict[Stack, bool]:
        """All that stand in the selection, and whether they can be damaged."""
        pos, spaces = self.draft.pos, self.draft.selection
        units = {(u.owner, u.kind): u for space in spaces for u in pos.units(space)}
        every = ((power, kind) for power in pos.board.powers for kind in pos.rules.kinds)
        return {
            stack: not spaces[1:] and self._sturdy(stack, hit_points(pos, units[stack])[0])
            for stack in every
            if stack in units
        }

    def _sturdy(self, stack: Stack, hits: int) -> bool:
        """Damage that a rule no longer allows must still be in reach."""
        return hits > 1 or self._damaged(stack) > 0

    def shape(self) -> object:
        names = {id: self.design.board.spaces[id].name for id in self.draft.selection}
        return [*names.items()], self._stacks(), self._signs(), self._has_record()

    def _signs(self) -> list[str]:
        """What the rules say of a lone space, which explains its tags."""
        spaces = self.draft.selection
        found = signs(self.draft.in_play).get(spaces[0], ()) if len(spaces) == 1 else ()
        return [sign.detail for sign in found if sign.detail]

    def _has_record(self) -> bool:
        """Whether a rule keeps a word about the lone space, as of a factory that is disabled."""
        spaces = self.draft.selection
        kept = self.design.rules.records.get(spaces[0]) if len(spaces) == 1 else None
        if not (kept and kept.words):
            return False
        record(table := Table(self.draft.pos), dict.fromkeys(spaces, kept.words[0]))
        return spaces[0] in recorded(table)

    def _record(self, space: str) -> list[Part]:
        kept = self.design.rules.records[space]

        def state(word: str) -> None:
            text = f"change {kept.name[0].lower()}{kept.name[1:]}"
            self.draft.change(text, lambda design: terms.set_record(design, space, word))

        words = Choice(kept.name, {w: w.title() for w in kept.words}, state, "Asked in play")
        return [note(kept.name), self.bind(words, lambda: recorded(self.draft.pos).get(space))]

    def build(self) -> list[Part]:
        spaces, board, commands = self.draft.selection, self.design.board, self.kit.commands
        if not spaces:
            parts: list[Part] = [label("Click a space to edit it", 21, weight=500)]
            for task, how in HOW:
                parts += [2, label(task, 15, theme.GOLD, 600), -5, note(how)]
            return parts
        names = [board.spaces[space].name for space in spaces]
        parts = [label(counted(len(names), "space") if names[1:] else names[0], 21, weight=500)]
        if 1 < len(names) <= MOST_NAMED:
            parts.append(note(listed(names)))
        parts += map(note, self._signs())
        if land := [space for space in spaces if not board.spaces[space].sea]:
            parts += self._land(land)
        elif convoys := [space for space in spaces if board.spaces[space].owner]:
            parts.append(named("Convoy held by", self._owner(convoys, {})))
        if self._has_record():
            parts += self._record(spaces[0])
        parts += [6, heading("Units")]
        if names[1:]:
            parts.append(note("The most in any one space. A change applies to each."))
        stacks = self._stacks()
        for power, own in groupby(stacks, key=lambda stack: stack[0]):
            parts.append(label(board.powers[power].name, 14, theme.MUTED, 600))
            parts += (part for stack in own for part in self._stack(stack, stacks[stack]))
        if not stacks:
            return [*parts, note("None yet. Drag some here from the palette.")]
        return [*parts, 4, Button("Delete these units", partial(commands.clear, spaces))]

    def _owner(self, spaces: list[str], others: dict[str, str]) -> Choice:
        def owner() -> str | None:
            owners = {self.design.start.owners.get(space, NEUTRAL) for space in spaces}
            return owners.pop() if len(owners) == 1 else None

        def paint(power: str) -> None:
            self.kit.commands.paint(spaces, None if power == NEUTRAL else power)

        powers = {id: power.name for id, power in self.design.board.powers.items()}
        return self.bind(Choice("Owner", powers | others, paint, "Several"), owner)

    def _land(self, land: list[str]) -> list[Part]:
        def seated() -> str | None:
            powers = self.design.board.powers.items()
            return next((id for id, power in powers if power.capital == land[0]), None)

        def seat(power: str) -> None:
            self.draft.change("move a capital", lambda d: terms.set_capital(d, power, land[0]))

        powers = {id: power.name for id, power in self.design.board.powers.items()}
        parts = [named("Owner", self._owner(land, {NEUTRAL: "Neutral"}))]
        if self.draft.game:
            return parts
        if not land[1:]:
            capital = Choice("Capital of", powers, seat, "No power")
            parts.append(named("Capital of", self.bind(capital, seated)))
        value = self.dial(
            "Value",
            (0, MAX_VALUE),
            lambda: max(self.design.board.spaces[space].value for space in land),
            lambda design, value: terms.set_value(design, land, value),
        )
        return [*parts, named("Value (sets them all)" if land[1:] else "Value", value)]

    def _damaged(self, stack: Stack) -> int:
        damage = self.design.start.damage.get(self.draft.selection[0], {})
        return damage.get(stack[0], {}).get(stack[1], 0)

    def _stack(self, stack: Stack, sturdy: bool) -> list[Part]:
        (power, kind), spaces, board = stack, self.draft.selection, self.design.board
        counter = sample_counter(self.draft.pos, power, kind, 0)
        name = f"{board.powers[power].adjective} {self.design.rules.kinds[kind].plural}"
        # Troops are not put to sea because a zone is selected along with their land.
        afloat = {board.spaces[s].sea for s in spaces if pieces.count(self.design, s, *stack)}
        alike = [space for space in spaces if board.spaces[space].sea in afloat]

        def most() -> int:
            return max(pieces.count(self.design, space, *stack) for space in alike)

        def recount(design: Design, count: int) -> Design:
            return pieces.add(design, alike, {power: {kind: count - most()}})

        def damage(design: Design, count: int) -> Design:
            hit = design.start.damage.get(spaces[0], {})
            return pieces.set_damage(
                design, spaces[0], hit | {power: hit.get(power, {}) | {kind: count}}
            )

        dial = self.dial(f"The {name}", (0, MAX_COUNT), most, recount)
        parts: list[Part] = [row(counter_icon(counter), label(counter.name), dial, grow=1)]
        if sturdy:
            hurt = self.dial(
                f"Damaged {name}", (0, MAX_COUNT), partial(self._damaged, stack), damage
            )
            parts.append(row(58, note("Damaged"), hurt, grow=1))
        return parts
