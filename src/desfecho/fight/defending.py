"""What a fighter chooses as it is attacked: a state to switch on, and then a defence."""

from typing import Any

from desfecho.fight.actions import STANDARD, UNPAYABLE, spending
from desfecho.fight.bodies import Body
from desfecho.fight.deeds import Deed, Deeds
from desfecho.fight.forms import Form, Look
from desfecho.fight.guards import Guard
from desfecho.fight.moves import Aim, Move
from desfecho.fight.weighing import SLIGHT, Weighing
from desfecho.fight.worth import USUAL_OUTLOOK

_WORTH_KAWARIMI = 2.5  # usual attacks


def _could_fell(guard: Guard, target: Body) -> bool:
    return guard.strike.most_damage >= target.vitality + target.absorption


class Defending:
    def __init__(self, weighing: Weighing, deeds: Deeds) -> None:
        self._weighing, self._deeds = weighing, deeds
        self._forms, self._ranking = weighing.forms, weighing.ranking
        self._guards: dict[object, list[tuple[float, Guard, tuple[int, ...]]]] = {}
        self._kawarimi: dict[Form, bool] = {}
        self._states: dict[Look, list[tuple[Deed, Look]]] = {}
        self._savings: dict[tuple[Move, Look], list[tuple[float, Deed]]] = {}

    def _loss(self, move: Move, look: Look) -> float:
        """To its best defence but Kawarimi, with that one's chakra."""
        if (aim := self._ranking.aim(move, look, 0, move.blows)) is None:
            return 0.0
        price = self._weighing.usual_chakra_price(look.member)
        guards = self._guards_against(move, look, 0, move.blows)
        saved = (s - price * guard.cost.chakra for s, guard, _ in guards if not guard.is_kawarimi)
        return self._weighing.against(aim, aim.free)[USUAL_OUTLOOK] - max([0.0, *saved])

    def _states_of(self, look: Look) -> list[tuple[Deed, Look]]:
        if look not in self._states:
            form = look.form
            self._states[look] = [
                (deed, after.look.untroubled)
                for deed in self._deeds.in_defence(form)
                for after in self._forms.step(deed.event, form.who, (form, form)).forms
            ]
        return self._states[look]

    def bracing(self, rough: Move, target: Body) -> tuple[Deed, int] | None:
        """A state that lessens this attack and is worth its cost, and the actions that it takes."""
        look = target.look.untroubled
        if (savings := self._savings.get((rough, look))) is None:
            states = self._states_of(look)
            saved = ((self._loss(rough, look) - self._loss(rough, on), d) for d, on in states)
            savings = self._savings[rough, look] = [each for each in saved if each[0] > SLIGHT]
        best, most = None, 0.0
        for worth, deed in savings if target.look.can_act else ():
            spends, chakra = deed.spending[target.actions & target.look.actions], deed.cost.chakra
            if (
                spends == UNPAYABLE
                or chakra > max(0, target.chakra)
                or deed.risk >= target.vitality
            ):
                continue
            worth += deed.worth[target.horizon + 1] - chakra * self._weighing.chakra_price(target)
            worth -= self._weighing.forgone(target, spends)
            if worth > most and self._deeds.allows(deed, target.form, target.form):
                best, most = (deed, spends), worth
        return best

    def _better_guards(self, aim: Aim) -> list[tuple[float, Guard, tuple[int, ...]]]:
        """With what each saves. Kawarimi comes last."""
        free, found = self._weighing.against(aim, aim.free)[USUAL_OUTLOOK], []
        for guard in aim.others:
            saved = free - self._weighing.against(aim, guard)[USUAL_OUTLOOK]
            if saved > SLIGHT:
                found.append((saved, guard, spending(guard.cost.action)))
        return sorted(found, key=lambda each: each[1].is_kawarimi)

    def _guards_against(self, *key: Any) -> list[tuple[float, Guard, tuple[int, ...]]]:
        if (guards := self._guards.get(key)) is None:
            aim = self._ranking.aim(*key)
            guards = self._guards[key] = self._better_guards(aim) if aim else []
        return guards

    def _has_kawarimi(self, aim: Aim, form: Form) -> bool:
        if form not in self._kawarimi:
            self._kawarimi[form] = aim.allows_kawarimi(self._forms.stand_in(form))
        return self._kawarimi[form]

    def would_evade(self, move: Move, target: Body) -> bool:
        """Whether it has Kawarimi left for this attack's first blow, which could take it out."""
        aim = move.aims.get((target.look.as_target, 0, move.blows))
        if not (aim and _could_fell(aim.free, target)):
            return False
        guard = aim.guard("kawarimi") if aim.matchup.target.kawarimi else None
        if not guard or guard.cost.chakra > target.chakra:
            return False
        return self._has_kawarimi(aim, target.form)

    def guard(self, aim: Aim, rough: Move, target: Body) -> Guard:
        """Kawarimi is kept for what could take it out, or is far worse than a usual attack."""
        guards = self._guards_against(rough, target.look.untroubled, aim.place, aim.among)
        best, most = aim.free, 0.0
        for saved, guard, paying in guards if best.name else ():
            spends, chakra = paying[target.actions & target.look.actions], guard.cost.chakra
            if spends == UNPAYABLE or (chakra and chakra > target.chakra):
                continue
            if guard.is_kawarimi:
                is_fatal = _could_fell(best, target)
                is_grave = saved - most > _WORTH_KAWARIMI * self._ranking.typical(target.side)
                if (is_fatal or is_grave) and (own := aim.guard(guard.name)):
                    return own if self._has_kawarimi(aim, target.form) else best
                continue
            if chakra:
                saved -= chakra * self._weighing.chakra_price(target)
            if spends and saved > most:
                is_idled = spends & STANDARD and not target.has_acted
                saved -= max(self._weighing.forgone(target, spends), saved / 2 if is_idled else 0)
            if saved > most and guard.risk < target.vitality:
                own = aim.guard(guard.name)
                if own and own.cost == guard.cost:
                    best, most = own, saved
        return best
