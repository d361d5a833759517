"""What an event is worth to a side, judged from its step: never from what it is called."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from desfecho.fight.cast import Member
from desfecho.fight.events import Events
from desfecho.fight.forms import Form, Forms, Look
from desfecho.fight.ranking import Ranking
from desfecho.fight.repertoire import acts_each_turn
from desfecho.fight.stand_ins import Item, Left
from desfecho.fight.steps import Event
from desfecho.fight.strikes import LOSS_BY_BLEEDING
from desfecho.frozen import replace
from desfecho.sns.play import trials
from desfecho.sns.play.held import Held
from desfecho.sns.play.scene import Scene, Trial

# The rounds that a fighter may have left. An *outlook* is twice a place in these, plus 1 for the
# fighter whom its enemies are attacking. A `Worth` has a value for each outlook.
HORIZONS = (1, 2, 3, 5, 8, 13)
OUTLOOKS = range(2 * len(HORIZONS))
USUAL_OUTLOOK = 5
Worth = list[float]
_FOR_EVER = 99.0
_FURTHEST = 5  # rounds through which a status that worsens is followed
_DEEPEST = 3  # tests that lead to tests
_LEFT_WHEN_KILLED = 0.6
_BEHIND = 0.15  # of the attacks on a side, those that reach one who is not in front
_SURE_LOSS = 1.3  # what its own state takes counts for more, as its gain may be defended against
_LONGER = 1.4  # a fight outlasts its horizon, which allows for no paid defence or spent chakra
_LEAST_CHAKRA_PRICE = 0.1  # in points of vitality


def nothing() -> Worth:
    return [0.0 for _ in OUTLOOKS]


def plus(worth: Worth, more: Worth, times: float = 1) -> Worth:
    return [a + times * b for a, b in zip(worth, more, strict=True)]


def _at_worst(worth: Worth) -> Worth:
    """As if the fight went on to the next horizon, where that is worse."""
    return list(map(min, worth, worth[2:] + worth[-2:]))


class Span(NamedTuple):
    """In rounds: how long a status bears on its bearer's attacks, and on those against it."""

    attacking: float
    attacked: float


class Viewpoint(NamedTuple):
    """Who acts, and whose outlook counts. It is `late` if this turn's attack is gone."""

    acting: str
    about: str
    late: bool = True


class Appraiser:
    def __init__(self, forms: Forms, events: Events, ranking: Ranking) -> None:
        self._forms, self._events, self._ranking = forms, events, ranking
        self._members = forms.cast.members

    def chakra_price(self, look: Look, chakra: int, rounds: float) -> float:
        """What its best attack gains for a point, scaled down while there is chakra to spare."""
        best, free, cost = self._ranking.offence(look)
        if not cost or chakra < cost:
            return 0.0
        return 0.9 * (best - free) / cost * min(1.0, cost * _LONGER * rounds / chakra) ** 2

    def usual_chakra_price(self, member: Member) -> float:
        look, chakra = self._ranking.fresh(member), member.standing.reserves.chakra or 0
        least = _LEAST_CHAKRA_PRICE * self._ranking.price(member)
        return max(least, self.chakra_price(look, chakra, 4))

    def _sums(self, sums: Iterable[tuple[str, str, Any]], side: int) -> float:
        """Actions, and the healing of bleeding, are for the caller to weigh."""
        total = 0.0
        for who, track, amount in sums:
            member = self._members[who]
            price, gain = self._ranking.price(member), 0.0
            if track in ("vitality", "absorption"):
                gain = price * max(-member.size, min(amount, member.size))
            elif track == "dead":
                gain = -price * member.size * _LEFT_WHEN_KILLED
            elif track == "bleeding" and amount > 0:
                gain = -price * amount * LOSS_BY_BLEEDING
            elif track == "chakra":
                most = member.standing.reserves.chakra or 0
                gain = self.usual_chakra_price(member) * max(-most, amount)
            total += gain if member.side == side else -gain
        return total

    def foresee(
        self, event: Event, forms: tuple[Form, ...], view: Viewpoint, depth: int = 0
    ) -> Worth:
        """To the side of whoever acts."""
        side, step = self._members[view.acting].side, self._forms.step(event, view.acting, forms)
        worth = [self._sums(step.sums, side)] * len(OUTLOOKS)
        before = {each.who: each for each in forms}
        after = before | {each.who: each for each in step.forms}
        for form in step.forms:
            sign = 1 if self._members[form.who].side == side else -1
            worth = plus(worth, self._change(before[form.who], form, after, view), sign)
        for test in step.tests if depth < _DEEPEST else ():
            among = tuple(after.values())
            if test.trial.kind == "resist" and (p := self._forms.chance(test, among)) is not None:
                for passed, chance in enumerate((1 - p, p)):
                    then = self.foresee(test.events[passed], among, view, depth + 1)
                    worth = plus(worth, then, chance)
        return worth

    def each_turn(self, form: Form, others: Mapping[str, Form]) -> list[tuple[str, str, Any]]:
        """What a round of bearing it does to the numbers."""
        events, who = self._events, form.who
        steps = [self._forms.step(e, who, (form,)) for e in (events.turn_start, events.turn_end)]
        for keeper in filter(None, map(others.get, form.links)):
            steps.append(self._forms.step(events.turn_end, keeper.who, (keeper, form)))
        return [each for step in steps for each in step.sums]

    def _flow(self, form: Form, others: Mapping[str, Form]) -> float:
        """What it gives its side each round."""
        member = self._members[form.who]
        sums = self.each_turn(form, others) if form.held else []
        is_busy = any(track == "actions" and "standard" in spent for _, track, spent in sums)
        best, free, cost = (0.0, 0.0, 0) if is_busy else self._ranking.offence(form.look)
        offence = max(free, best - cost * self.usual_chakra_price(member))
        gain = self._sums(sums, member.side)
        is_chosen = all(each.source in (None, form.who) for each in form.held)
        return offence + (_SURE_LOSS * gain if is_chosen and gain < 0 else gain)

    def _change(
        self,
        before: Form,
        after: Form,
        others: Mapping[str, Form],
        view: Viewpoint,
        wait: float = 0,
    ) -> Worth:
        """To the bearer's side. It begins after `wait` rounds."""
        had, has = ({each.name for each in form.items} for form in (before, after))
        if had == has:
            return nothing()
        member, ranking = self._members[after.who], self._ranking
        gained = [(h, i) for h, i in zip(after.held, after.items, strict=True) if h.id not in had]
        spans = [self._span(after, held, item, view) for held, item in gained] or [
            _timed(each.until, after.who, view) for each in before.items if each.name not in has
        ]
        # What lasts for ever, beside something that does not, is weighed again once that is over.
        brief = [each for each in spans if each.attacked < _FOR_EVER] if gained and not wait else []
        span = Span(*map(max, zip(*(brief or spans), strict=True)))
        flow = self._flow(after, others) - self._flow(before, others)
        busy = {h.keeper for h, _ in gained if h.cost_each_turn.action == "standard"} - {after.who}
        kept = sum(self._keeping(held, member, others) for held, _ in gained)
        exposed = sum(
            ranking.exposure(after.look, enemy) - ranking.exposure(before.look, enemy)
            for enemy in ranking.sides[1 - member.side]
            if enemy.who not in busy
        )
        unbroken = [ranking.rounds_undisturbed(after.look, each) for each in (False, True)]
        is_own, worth = after.who == view.acting, []
        for outlook in OUTLOOKS:
            in_front = outlook % 2 if after.who == view.about else 0.5
            left = max(0.0, HORIZONS[outlook // 2] - wait)
            turns = min(span.attacking, max(0.0, left - (view.late if is_own else 0.5)))
            rounds = min(span.attacked, max(0.0, left - 0.5))
            turns, rounds = (min(each, unbroken[bool(in_front)]) for each in (turns, rounds))
            share = 1 if after.look.is_helpless else max(in_front, _BEHIND)
            most = ranking.price(member) * member.size
            suffered = min(most, exposed * share * rounds)
            worth.append(flow * turns + kept * max(0.0, turns - 1) - suffered)
        if wait < _FURTHEST and any(acts_each_turn(h.status) for h, _ in gained):
            worse, chance, rounds = after, 1.0, 0
            stays = max(0.0, 1 - 1 / max(1.0, span.attacked + 0.5))
            while wait + rounds < _FURTHEST:  # it may only count its turns at first
                earlier, (worse, failing) = worse, self._next_round(worse, others)
                chance, rounds = chance * failing * stays, rounds + 1
                if worse is earlier or {each.name for each in worse.items} != has:
                    break
            worth = plus(worth, self._change(after, worse, others, view, wait + rounds), chance)
        if brief and (brief != spans or any(h.status.on_end for h, _ in gained)):
            ending = [item for (_, item), own in zip(gained, spans, strict=True) if own in brief]
            items = tuple(
                Item(i.name, Left("", "end", 0)) if i in ending else i for i in after.items
            )
            over = self._forms.form(after.key._replace(items=items))
            for ended, chance in self._ways_to_end(over).items():
                then = self._change(before, ended, others, view, span.attacked + 0.5)
                worth = plus(worth, _at_worst(then) if is_own else then, chance)
        return worth

    def _ways_to_end(self, form: Form) -> dict[Form, float]:
        """What it may become as its statuses run out, by the tests that this brings."""
        step = self._forms.step(self._events.run_out, "", (form,))
        found = {step.forms[0] if step.forms else form: 1.0}
        for test in step.tests:
            earlier, found = found, defaultdict(float)
            for now, chance in earlier.items():
                passes = self._forms.chance(test, (now,))
                for passed, part in enumerate(() if passes is None else (1 - passes, passes)):
                    (after,) = self._forms.step(test.events[passed], "", (now,)).forms or (now,)
                    found[after] += chance * part
            found = found or earlier
        return found

    def _next_round(self, form: Form, others: Mapping[str, Form]) -> tuple[Form, float]:
        """What a round makes of it if it fails each test, and the chance of that."""
        events, who, chance = self._events, form.who, 1.0
        keepers = tuple(filter(None, map(others.get, form.links)))
        due = [(events.turn_start, ()), (events.turn_end, ())]
        due += [(events.turn_end, (each,)) for each in keepers]  # type: ignore[misc]
        for event, keeper in due:
            forms = (*keeper, form, *(each for each in keepers if each not in keeper))
            step = self._forms.step(event, forms[0].who, forms)
            form = next((each for each in step.forms if each.who == who), form)
            for test in step.tests:
                if (passes := self._forms.chance(test, (form, *keepers))) is not None:
                    failed = self._forms.step(test.events[False], who, (form, *keepers))
                    form = next((each for each in failed.forms if each.who == who), form)
                    chance *= 1 - passes
        return form, chance

    def _keeping(self, held: Held, bearer: Member, others: Mapping[str, Form]) -> float:
        """What its upkeep is worth each round to the bearer's side, if another pays it."""
        keeper, cost = others.get(held.keeper or ""), held.cost_each_turn
        if keeper is None or keeper.who == bearer.who:
            return 0.0
        member = self._members[keeper.who]
        lost = self._ranking.offence(keeper.look)[0] * (cost.action == "standard")
        lost += cost.chakra * self.usual_chakra_price(member)
        return -lost if member.side == bearer.side else lost

    def _span(self, form: Form, held: Held, item: Item, view: Viewpoint) -> Span:
        """Until its time is up, or its bearer gets out of what an enemy gave."""
        span, giver = _timed(item.until, form.who, view), self._members.get(held.source or "")
        if not (held.escapes and giver and giver.side != self._members[form.who].side):
            return span
        scene, noticing, best = self._forms.scene((form,), form.who), 0.0, span
        bearer = scene[form.who]
        ways = (e for e in held.escapes if trials.is_for(bearer, e) and not e.hardness)
        for way in sorted(ways, key=lambda each: not each.notices):
            trial = Trial(
                kind="escape",
                who=form.who,
                name=held.name,
                subjects=way.test,
                difficulty=way.at,
                about=((form.who, held.id),),
                cause=held.cause,
            )
            tries = _mean_tries(scene, trial, way.easier)
            if way.notices:
                noticing = tries - 1
                continue
            turns = tries + way.waits + noticing * way.once_noticed
            own = Span(turns - (way.action not in ("standard", "full")), turns - 0.5)
            best = Span(*map(min, zip(best, own, strict=True)))
        return best


def _mean_tries(scene: Scene, trial: Trial, easier: int) -> float:
    """A test that gets easier is taken to stay as it is on the third try."""
    later = replace(trial, difficulty=trial.difficulty - 2 * easier) if easier else trial
    first, then = (float(trials.chance_to_pass(scene, each) or 0) for each in (trial, later))
    return min(_FOR_EVER, 1 + (1 - first) / then) if then else _FOR_EVER


def _timed(left: Left | None, bearer: str, view: Viewpoint) -> Span:
    if left is None:
        return Span(_FOR_EVER, _FOR_EVER)
    at_start = left.edge == "start"
    if left.fighter != view.acting:
        return Span(left.edges - (at_start and left.fighter == bearer), left.edges - 0.5)
    rounds = left.edges - (not at_start)
    return Span(rounds - at_start + (not view.late) if bearer == view.acting else rounds, rounds)
