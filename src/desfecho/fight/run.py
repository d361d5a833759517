"""One run of a fight, played on plain numbers with the steps that `apply` gave."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from desfecho.fight.actions import ALL_ACTIONS, STANDARD, bits_of, spending
from desfecho.fight.bodies import Body
from desfecho.fight.cast import Member
from desfecho.fight.deeds import Deed
from desfecho.fight.forms import Form
from desfecho.fight.guards import Guard
from desfecho.fight.luck import Luck
from desfecho.fight.moves import Aim, Move
from desfecho.fight.stand_ins import ROUND_END
from desfecho.fight.steps import NOTHING, Event, Step, Test
from desfecho.fight.strikes import Lots
from desfecho.fight.tactics import Choice, Tactics, lined_up
from desfecho.sns.content.partners import Partner
from desfecho.sns.core.bleeding import LOSS_PER_LEVEL
from desfecho.sns.core.durations import Edge
from desfecho.sns.core.rules import NATURALS, SIDES
from desfecho.sns.core.turns import DEAD, restored, wounded
from desfecho.sns.play.passing import behaviour_on
from desfecho.sns.resolve.attack_chances import Ending

MOST_IN_A_TURN = 6
_NATURALS = Lots(NATURALS)
_DEEPEST = 8  # of events that cause events


class Run:
    """`play` starts afresh each time. `did` counts each fighter's choices over all the runs."""

    def __init__(self, tactics: Tactics, random: Random) -> None:
        self.tactics, self._forms, self._events = tactics, tactics.forms, tactics.events
        self._random, self.cast = random.random, tactics.cast
        cast = tactics.cast
        self.did: dict[str, dict[Any, int]] = defaultdict(lambda: defaultdict(int))
        by_size = sorted(cast.listed, key=lambda each: (bool(each.leader), each.size))
        self._start = list(map(self._as_it_starts, by_size))
        self._leaders = [each for each in cast.listed if each.leader not in cast.members]
        self._places, self._rolls_with = cast.places(self._leaders), cast.rolls_with(self._leaders)
        self._minds_wounds = any(map(self._forms.badly_hurt_at, cast.listed))
        self._acting, self._depth = "", 0
        self.luck = Luck()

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

    def _order(self) -> list[Body]:
        if now := self.cast.round:
            listed = (self.bodies[who] for who in now.order if who in self.bodies)
            return [each for each in listed if each.member.leader not in self.bodies]
        rolls = [self._random() * SIDES for _ in self._leaders]
        places = [
            self._places[n][int(rolls[own])] + rolls[own] % 1
            for n, own in enumerate(self._rolls_with)
        ]
        order = sorted(range(len(places)), key=places.__getitem__)
        return [self.bodies[self._leaders[n].who] for n in order]

    def play(self, most_rounds: int) -> tuple[int | None, int]:
        """The side that wins, or None for a stalemate; and the round in which it ends."""
        self.set_up()
        self.luck.total = 0.0
        order, now = self._order(), self.cast.round
        turns, begun = order, ()
        if now:
            turns = [
                self.bodies[w] for w in (now.turn, *now.waiting) if self.bodies.get(w) in order
            ]
            turns, begun = list(dict.fromkeys(turns)), now.started  # type: ignore[assignment]
            for body in self.bodies.values():
                body.actions = bits_of(body.member.standing.reserves.actions)
                body.has_acted = body not in turns
        for number in range(1, most_rounds + 1):
            self._is_eventful = bool(now) and number == 1
            self.tactics.look_ahead(self.lines)
            for body in turns:
                self._turn(body, body.who in begun)
                if not (self.lines[0] and self.lines[1]):
                    return 0 if self.lines[0] else 1 if self.lines[1] else None, number
            if not self._is_eventful:
                break
            if self._marked:
                self._pass(ROUND_END)
            turns, begun = order, ()
            for body in self.bodies.values():
                body.actions, body.has_acted = ALL_ACTIONS, False
        return None, number

    # Turns

    def _turn(self, leader: Body, has_begun: bool) -> None:
        team = (leader, *leader.partners) if leader.partners else (leader,)
        for body in () if has_begun else team:
            self._acting = body.who
            if self._marked:
                self._pass((body.who, "start"))
            if body.bleeding and body.vitality > DEAD:
                self._bleed(body)
            if body.vitality > 0 or body.form.items:
                self._keep_up(body)
        for body in team if has_begun else ():
            self._take_up(body)
        if leader.partners:
            self._act_together([each for each in team if each.vitality > 0])
        elif leader.vitality > 0:
            self._act(leader)
        for body in team:
            self._acting, body.has_acted = body.who, True
            if body.vitality > 0 or body.form.items:
                self.happen(self._events.turn_end, body, keeping=True)
            self._acting = ""
            if self._marked:
                self._pass((body.who, "end"))

    def _take_up(self, body: Body) -> None:
        """What it has already done in this turn may have left its enemies a counter."""
        self._acting = body.who
        for enemy in self.lines[1 - body.side] if body.actions != ALL_ACTIONS else ():
            self._react(enemy, body, 0)

    def _pass(self, edge: tuple[str, Edge]) -> None:
        for body in self._marked:
            if edge in (form := body.form).timed:
                self._is_eventful = True
                body.form = form = form.timed[edge] or form.aged(edge)
                if form.runs_out:
                    self.happen(self._events.run_out, body)
                else:
                    body.look = form.look

    def _bleed(self, body: Body) -> None:
        self._is_eventful |= body.vitality > 0
        self._set_vitality(body, wounded(body.vitality, LOSS_PER_LEVEL * body.bleeding))
        body.bleeding -= self._random() < body.look.stops_bleeding

    def _keep_up(self, body: Body) -> None:
        event, dropped = self._events.turn_start, []
        if body.form.items or body.who in self._keepers:
            actions, chakra = body.actions & body.look.actions, body.chakra
            for upkeep in self._events.upkeeps(self._among(body, None, True)):
                spends, bearers = spending(upkeep.cost.action)[actions], upkeep.bearers
                is_alone = len(self.lines[body.side]) == 1
                wants = self.tactics.keeps(
                    body, upkeep.cost, upkeep.ticks, [self.bodies[b] for b in bearers], is_alone
                )
                if wants and spends >= 0 and upkeep.cost.chakra <= max(0, chakra):
                    actions, chakra = actions - spends, chakra - upkeep.cost.chakra
                else:
                    dropped.append(upkeep.id)
        self.happen(self._events.dropping(tuple(dropped)) if dropped else event, body, keeping=True)

    def _act_together(self, team: list[Body]) -> None:
        """SNS-54 divides their damage, so they all attack only if that beats the best one alone."""
        busy = [each for each in team if not each.actions & STANDARD]
        able = [each for each in team if each not in busy]

        def worth(body: Body, shared: int) -> float:
            choice = self.tactics.choose(body, self.sides[body.side], self.lines, (), shared)
            return choice.worth if choice else 0

        if able and self.lines[1 - team[0].side]:
            few = [max(able, key=lambda each: worth(each, len(busy) + 1))]
            together = sum(worth(each, len(team)) for each in able)
            acting = able if together >= worth(few[0], len(busy) + 1) else few
            for body in acting:
                self._acting = body.who
                self._act(body, len(busy) + len(acting))

    def _act(self, body: Body, shared: int = 1) -> None:
        lines = self.lines
        done: list[tuple[str, str]] = []
        if body.look.acts_at_random:
            self._is_eventful, behaviour = True, behaviour_on(int(self._random() * SIDES) + 1)
            if behaviour == "attacks_nearest":  # with no map, anyone
                others = [each for line in lines for each in line if each is not body]
                victim = others[int(self._random() * len(others))] if others else None
                if attack := victim and self.tactics.lashing_out(body, victim, shared):
                    self._do(body, attack)
            if behaviour != "acts_freely":
                return
        while len(done) < MOST_IN_A_TURN and body.vitality > 0 and self.lines[1 - body.side]:
            choice = self.tactics.choose(body, self.sides[body.side], self.lines, done, shared)
            if choice is None:
                return
            done.append(did := (choice.what.name, choice.what.kind))
            body.did[did] += 1
            self._do(body, choice)
            if isinstance(choice.what, Move):
                self._follow_up(body, choice.targets, shared)
            if choice.spends & STANDARD and did[1] != "escape":
                return

    def _follow_up(self, body: Body, targets: Sequence[Body], shared: int) -> None:
        """One for each side of the exchange. A follow-up leads to no other."""
        for target in targets:
            if target.form.is_marked or body.form.is_marked:
                self._react(target, body, 0)
                self._react(body, target, shared)

    def _react(self, body: Body, enemy: Body, shared: int) -> None:
        if choice := self.tactics.follow_up(body, enemy, self.lines, shared):
            body.did[choice.what.name, choice.what.kind] += 1
            self._do(body, choice)

    def _do(self, body: Body, choice: Choice) -> None:
        self._is_eventful, what, targets = True, choice.what, choice.targets
        if isinstance(what, Move):
            body.actions -= choice.spends
            body.chakra -= what.chakra
            for target in targets:
                if state := self.tactics.bracing(choice, target):
                    target.did[state.what.name, state.what.kind] += 1
                    self._do(target, state)
            self._attack(body, what, choice.rough or what, targets)
            return
        deed: Deed = what
        event = deed.event
        if deed.otherwise and self._random() >= deed.chance:
            event = deed.otherwise
        elif len(targets) > 1:
            event = self.tactics.deeds.using(deed.usable, len(targets))  # type: ignore[arg-type]
        forms = (body.form, *(each.form for each in targets))
        actions = body.actions - choice.spends
        self._apply(self._forms.step(event, self._acting, forms + self._linked(forms, ())))
        body.actions = actions

    # Attacks

    def _attack(self, body: Body, move: Move, rough: Move, targets: Sequence[Body]) -> None:
        random, count = self._random, max(len(targets), move.blows)
        if len(targets) == 1 and targets[0].partners:  # nobody can tell a copy from its maker
            alike = [e for e in targets[0].partners if e.member.is_copy and e.vitality > 0]
            targets = [(*targets, *alike)[int(random() * (len(alike) + 1))]]
        aiming = self.tactics.ranking.aim
        aims = [aiming(move, targets[n % len(targets)].look, n, count) for n in range(count)]
        self._happen_to(move.attempted, (body.form,))
        self.luck.weigh(self.lines)
        natural = None
        if count > move.blows:
            natural = _NATURALS.values[bisect(_NATURALS.bounds, random())]
        landed, critical, unbroken = False, False, True
        for place, aim in enumerate(aims):
            if aim is None:
                continue
            target = targets[place % len(targets)]
            earlier = (landed, critical) if landed and natural is None else None
            guard = self.tactics.guard(aim, rough, target)
            ending = self._strike(
                body, target, aim, guard, natural, earlier, unbroken or bool(natural)
            )
            if ending.hit:
                landed, critical = True, critical or ending.grade == 4
            elif move.is_chain:
                return
            else:
                unbroken = False

    def _strike(
        self,
        body: Body,
        target: Body,
        aim: Aim,
        guard: Guard,
        natural: int | None,
        earlier: tuple[bool, bool] | None,
        unbroken: bool,
    ) -> Ending:
        strike = guard.strike.after(*earlier) if earlier else guard.strike
        lots = strike.lots if natural is None else strike.lots_by_natural[natural]
        ending = lots.values[bisect(lots.bounds, self._random())]
        # A chain goes on only with a good roll, so its later strikes are better than average.
        if not (natural and aim.place and aim.move.is_chain):
            self.luck.note(target, strike, ending)
        if guard is not aim.free:
            target.did[guard.name, "defence"] += 1
            if strike.is_paid[ending.hit]:
                target.actions -= spending(guard.cost.action)[target.actions & target.look.actions]
                target.chakra -= guard.cost.chakra
        sent_back = followed = None
        if strike.has_follows:
            then = guard.follows(ending, unbroken)
            sent_back, followed = then.values[bisect(then.bounds, self._random())]
        if sent_back:
            self.happen(sent_back, target, body)
        if guard is not aim.free or target.form.items:
            own = guard.defence.technique
            if own and (own.on_success or own.on_use):
                self.happen(guard.met[ending.hit], target, body)
            else:  # only who attacks matters, and not how it stands
                self._happen_to(guard.met[ending.hit], (target.form, body.bare))
        if not ending.hit and guard.answers:
            answers = guard.answer_lots
            if answer := answers.values[bisect(answers.bounds, self._random())]:
                self.happen(answer, target, body)
        if ending.damage:
            if target.member.notes_blows:
                self.happen(guard.noted(ending), target)
            target.bleeding += ending.bleeding_levels
            if target.member.survives and 0 < target.vitality <= ending.damage - target.absorption:
                self._fell(target, ending)
            else:
                self._hurt(target, ending.damage, aim.move.attack.lethal)
        if followed:
            self.happen(followed, target, body)
        return ending

    def _fell(self, body: Body, ending: Ending) -> None:
        """What it is left with depends on its vitality, so its stand-in has the real one."""
        event = self._events.felling(ending.damage - body.absorption, ending.grade == 4)
        body.absorption, body.form = 0, body.form.being(body.vitality, body.form.drained)
        self.happen(event, body, keeping=True)
        self._refresh(body)

    def _hurt(self, body: Body, damage: int, lethal: bool) -> None:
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
        self._set_vitality(body, wounded(body.vitality, damage - absorbed, lethal))

    # Steps

    def _set_vitality(self, body: Body, vitality: int) -> None:
        body.vitality = vitality
        if (vitality <= 0) != body.form.down or self._minds_wounds:
            self._refresh(body)
            for partner in body.partners if vitality <= 0 else ():
                if partner.member.fleeting:
                    self._set_vitality(partner, DEAD)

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
        self._happen_to(event, self._among(body, other, keeping or bool(other)))

    def _happen_to(self, event: Event, forms: tuple[Form, ...]) -> None:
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
            self._set_vitality(body, min(body.vitality, DEAD))
        elif amount > 0:
            self._set_vitality(body, restored(body.vitality, amount, member.most_vitality))
        else:
            self._is_eventful |= body.vitality > 0
            self._set_vitality(body, wounded(body.vitality, -amount))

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
