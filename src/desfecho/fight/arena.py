"""The fighters of one run, and what each step that `apply` gave does to their numbers."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from desfecho.fight.actions import spending
from desfecho.fight.bodies import Body
from desfecho.fight.cast import Member
from desfecho.fight.forms import Form
from desfecho.fight.steps import NOTHING, Event, Step, Test
from desfecho.fight.tactics import Tactics, lined_up
from desfecho.sns.content.partners import Partner
from desfecho.sns.core.turns import DEAD, restored, wounded
from desfecho.sns.resolve.attack_chances import Ending

_DEEPEST = 8  # of events that cause events


class Arena:
    """`set_up` starts afresh. `did` counts each fighter's choices over all the runs."""

    def __init__(self, tactics: Tactics, random: Random) -> None:
        self.tactics, self._forms, self._events = tactics, tactics.forms, tactics.events
        self._random, self.cast = random.random, tactics.cast
        self.did: dict[str, dict[Any, int]] = defaultdict(lambda: defaultdict(int))
        by_size = sorted(self.cast.listed, key=lambda each: (bool(each.leader), each.size))
        self._start = list(map(self._as_it_starts, by_size))
        self._minds_wounds = any(map(self._forms.badly_hurt_at, self.cast.listed))
        self._acting, self._depth, self._is_eventful = "", 0, False

    def _as_it_starts(self, member: Member) -> Callable[[], Body]:
        form, price = self._forms.of(member.standing), self.tactics.ranking.price(member)
        return partial(
            Body, member, form, price, self.tactics.offence(member), self.did[member.who]
        )

    def set_up(self) -> None:
        self.bodies = {body.who: body for body in (start() for start in self._start)}
        everyone = self.bodies.values()
        self.sides = [[each for each in everyone if each.side == side] for side in (0, 1)]
        for body in everyone:
            if leader := self.bodies.get(body.member.leader or ""):
                leader.partners.append(body)
        self.watch()

    def watch(self) -> None:
        """After forms have changed."""
        self.lines = [lined_up(side) for side in self.sides]
        self._marked = [each for each in self.bodies.values() if each.form.is_marked]
        self._keepers = {who for each in self._marked for who in each.form.links}

    def fell(self, body: Body, ending: Ending) -> None:
        """What it is left with depends on its vitality, so its stand-in has the real one."""
        event = self._events.felling(ending.damage - body.absorption, ending.grade == 4)
        body.absorption, body.form = 0, body.form.being(body.vitality, body.form.drained)
        self.happen(event, body, keeping=True)
        self._refresh(body)

    def hurt(self, body: Body, damage: int, lethal: bool) -> None:
        """`apply` is asked only if damage can do more to this form than lower its numbers."""
        if body.form.items or body.who in self._keepers:
            forms = self._among(body, None, True)
            worst = self._forms.step(self._events.worst_damage, "", forms)
            if worst.forms or worst.tests:
                self._apply(self._forms.step(self._events.damage(damage), self._acting, forms))
                return
        self._lose(body, damage, lethal)

    def _lose(self, body: Body, damage: int, lethal: bool = True) -> None:
        absorbed = min(body.absorption, damage)
        body.absorption -= absorbed
        self.set_vitality(body, wounded(body.vitality, damage - absorbed, lethal))

    def set_vitality(self, body: Body, vitality: int) -> None:
        body.vitality = vitality
        if (vitality <= 0) != body.form.down or self._minds_wounds:
            self._refresh(body)
            for partner in body.partners if vitality <= 0 else ():
                if partner.member.fleeting:
                    self.set_vitality(partner, DEAD)

    def _refresh(self, body: Body) -> None:
        """Its form follows its numbers."""
        form = body.form.being(self._forms.health(body.member, body.vitality), body.chakra < 0)
        if form is not body.form:
            self._become((form,))

    def _become(self, forms: tuple[Form, ...]) -> None:
        for form in forms:
            body = self.bodies[form.who]
            body.form, body.look = form, form.look
        self.watch()
        for body in self._marked:
            if body.form.may_lapse:
                self.happen(self._events.lapse, body)

    def _linked(self, forms: tuple[Form, ...], keepers: Sequence[str]) -> tuple[Form, ...]:
        """Of those who keep up what these bear, and of those who bear what `keepers` keep up."""
        found = [self.bodies[who].form for f in forms for who in f.links if who in self.bodies]
        found += [b.form for b in self._marked for who in keepers if who in b.form.links]
        return tuple([each for each in dict.fromkeys(found) if each not in forms]) if found else ()

    def _among(self, body: Body, other: Body | None, keeping: bool) -> tuple[Form, ...]:
        forms = (body.form, other.form) if other else (body.form,)
        if forms[0].links or forms[-1].links or (keeping and body.who in self._keepers):
            return forms + self._linked(forms, (body.who,) if keeping else ())
        return forms

    def happen(
        self, event: Event, body: Body, other: Body | None = None, keeping: bool = False
    ) -> None:
        self.happen_to(event, self._among(body, other, keeping or bool(other)))

    def happen_to(self, event: Event, forms: tuple[Form, ...]) -> None:
        step = event.steps.get((self._acting, *forms))
        if step is not NOTHING:
            self._apply(step or self._forms.step(event, self._acting, forms))

    def _apply(self, step: Step) -> None:
        if self._depth > _DEEPEST:
            return
        self._depth += 1
        if step.forms:
            self._become(step.forms)
        for who, track, amount in step.sums:
            if body := self.bodies.get(who):
                self._add(body, track, amount)
        for test in step.tests:
            self._try(test)
        for owner, partner in step.arrivals:
            self._arrive(self.bodies[owner], partner)
        self._depth -= 1

    def _add(self, body: Body, track: str, amount: Any) -> None:
        member = body.member
        if track == "actions":
            body.actions -= max(0, spending(*amount)[body.actions])
        elif track == "chakra":
            most, least = member.most_chakra - member.kept_chakra, -member.kept_chakra
            gained = restored(body.chakra, amount, most) if amount > 0 else body.chakra + amount
            body.chakra = max(least, gained)
            self._refresh(body)
        elif track == "bleeding":
            body.bleeding = max(0, body.bleeding + amount)
        elif track == "absorption" and amount > 0:
            body.absorption += amount
        elif track == "absorption":
            self._lose(body, -amount)
        elif track == "dead" or body.vitality <= DEAD:
            self.set_vitality(body, min(body.vitality, DEAD))
        elif amount > 0:
            self.set_vitality(body, restored(body.vitality, amount, member.most_vitality))
        else:
            self._is_eventful |= body.vitality > 0
            self.set_vitality(body, wounded(body.vitality, -amount))

    def _try(self, test: Test) -> None:
        forms = tuple([self.bodies[who].form for who in test.among if who in self.bodies])
        forms += self._linked(forms, test.among)
        if (chance := self._forms.chance(test, forms)) is not None:
            self._apply(self._forms.step(test.events[self._random() < chance], self._acting, forms))

    def _arrive(self, owner: Body, partner: Partner) -> None:
        leader, arrived = self.bodies.get(owner.member.leader or "", owner), 0
        for place in range(partner.most):
            member: Member = self.tactics.deeds.partner(owner.member, partner, place)
            there = self.bodies.get(member.who)
            if arrived < partner.count and not (there and there.vitality > 0):
                body = self.bodies[member.who] = self._as_it_starts(member)()
                for listed in (leader.partners, self.sides[owner.side]):
                    listed[:] = [*(each for each in listed if each is not there), body]
                arrived += 1
        self.watch()
