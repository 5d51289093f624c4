"""Sending a mixed group to one place, with its troops flown or ferried."""

from collections.abc import Iterator

from rules.engine.actions import Move, Refused
from rules.engine.movement import passages
from rules.engine.movement.airlifts import AIRLIFT, deal, lifts
from rules.engine.movement.drags import Drag, parties_of
from rules.engine.movement.routes import legal_voyages
from rules.engine.state import Unit


class PassageDrag(Drag):
    def send_by_passage(self, units: list[Unit]) -> bool:
        """Fly or ferry the troops that there is room or cash for. The rest go as they can."""
        table, result = self.table, self.result
        troops = [unit for unit in units if passages.fresh(table, unit)]
        why = self._fly(troops, units) if self.mission == AIRLIFT else self._ferry(troops)
        if not result.moves:
            if why:
                raise why
            return False
        result.passage = self.mission
        sent = {id for move in result.moves for id in move.units}
        went = {unit.kind for unit in units if unit.id in sent}
        self.send([unit for unit in units if unit.id not in sent], gone=went)
        if why and any(unit in troops for unit in result.left_behind):
            result.why = why
        return True

    def _fly(self, troops: list[Unit], units: list[Unit]) -> Refused | None:
        pos, target, via = self.table, self.target, self.via
        held = [unit for unit in units if lifts(pos, unit)]
        planes = held or passages.on_call(pos, troops[0].owner, troops[0].space)
        why = None
        waiting = self._neediest_first(troops)
        # If that is enough, planes take no more than lets them fight as well.
        light = {plane.id: len(load) for plane, load in deal(pos, planes, waiting)[0]}
        for plane in planes:
            found = None
            for load in self._loads(plane, waiting, light.get(plane.id), bool(held)):
                found = passages.flight_to(pos, plane, load, target, via, bool(held))
                if isinstance(found, Move):
                    self._make(found)
                    waiting = [unit for unit in waiting if unit not in load]
                    why = Refused("There is no more room on planes.", lifts(pos, plane)[0].rule)
                    break
            if isinstance(found, Refused) and (held or passages.comes(pos, plane)):
                why = why or found
        return why

    def _loads(
        self, plane: Unit, troops: list[Unit], most: int | None, held: bool
    ) -> Iterator[tuple[Unit, ...]]:
        """Those to try, fullest first: the biggest may be allowed only on other terms."""
        for kind in dict.fromkeys(unit.kind for unit in troops):
            ordered = sorted(troops, key=lambda unit: unit.kind != kind)
            for _, load in deal(self.table, [plane], ordered)[0]:
                if load[0].kind == kind:
                    yield from (load[:count] for count in range(len(load[:most]), 0, -1))
        if held and troops and not any(passages.carries(self.table, plane, u) for u in troops):
            yield (troops[0],)  # for the judge's reason

    def _neediest_first(self, troops: list[Unit]) -> list[Unit]:
        """One of each kind that has no other way there, then the rest of those, then the others."""
        pos, firsts = self.table, {unit.kind: unit for unit in reversed(troops)}
        if len(firsts) < 2:
            return troops
        able = {
            kind: isinstance(self._route([unit]), tuple)
            or any(legal_voyages(pos, unit, self.target, self.via))
            for kind, unit in firsts.items()
        }
        return sorted(troops, key=lambda unit: (able[unit.kind], unit != firsts[unit.kind]))

    def _ferry(self, troops: list[Unit]) -> Refused | None:
        why = None
        for party in parties_of(self.table, troops):
            move = None
            for count in range(1, len(party) + 1):
                found = passages.ferry_to(self.table, party[:count], self.target, self.via)
                if not isinstance(found, Move):
                    why = found or why
                    break
                move = found
            if move:
                self._make(move)
        return why
