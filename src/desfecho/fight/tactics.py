"""What a fighter chooses: whatever is worth most to its side, less the chakra that it takes."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from desfecho.fight.actions import MOVE, STANDARD
from desfecho.fight.bodies import Body, Lines
from desfecho.fight.cast import Cast, Member
from desfecho.fight.deeds import Deed, Deeds
from desfecho.fight.defending import Defending
from desfecho.fight.events import Events
from desfecho.fight.forms import Forms
from desfecho.fight.moves import Move
from desfecho.fight.ranking import Ranking
from desfecho.fight.stand_ins import is_in_stock
from desfecho.fight.strikes import LOSS_BY_BLEEDING
from desfecho.fight.weighing import SLIGHT, Offer, Weighing
from desfecho.fight.worth import HORIZONS, Appraiser
from desfecho.sns.core.turns import DEAD, Cost

_DOWN_THE_CHAIN = 0.5  # a chain's next target counts for less, since it may not be reached
_WARY = 2  # what it gives up counts for more: that is sure, and the blow may miss
_EVADED = 0.5  # of a blow that Kawarimi will take: the rest is the gain of using that up
_ASIDE = 0.8  # for an enemy that the others are not attacking
# The even part of an outlook, by half rounds.
_HORIZON_OF = [
    2 * min(range(len(HORIZONS)), key=lambda n: abs(HORIZONS[n] - halves / 2 - 0.5))
    for halves in range(2 * HORIZONS[-1])
]


class Choice(NamedTuple):
    worth: float
    what: Move | Deed
    targets: Sequence[Body]
    spends: int
    rough: Move | None = None  # the move as it was weighed


class Tactics:
    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self.forms = Forms(cast)
        self.events = Events(self.forms)
        self.ranking = ranking = Ranking(self.forms, self.events)
        appraiser = Appraiser(self.forms, self.events, ranking)
        self.deeds = Deeds(self.forms, self.events, ranking, appraiser)
        self._weighing = weighing = Weighing(self.forms, ranking, appraiser, self.deeds)
        self._openings, self.offence = weighing.openings, weighing.offence
        self._chakra_price, self._defending = weighing.chakra_price, Defending(weighing, self.deeds)
        self.guard = self._defending.guard
        self._escapes: dict[object, list[Deed]] = {}
        self._deeds: dict[tuple[object, object], list[Deed]] = {}

    def can_hurt(self, member: Member) -> bool:
        """With an attack that it can pay for, now or in one of its states."""
        ranking, fresh = self.ranking, self.ranking.fresh(member)
        chakra = max(0, (member.standing.reserves.chakra or 0) - member.kept_chakra)
        return any(each.kind == "state" for each in self.deeds.on(fresh.form, fresh.form)) or any(
            move.chakra <= chakra and ranking.harm(move, ranking.fresh(enemy))
            for enemy in ranking.sides[1 - member.side]
            for move in ranking.every(fresh, enemy.model)
        )

    def look_ahead(self, lines: Lines) -> float:
        """Set how long each has left, if its enemies work down the line. Gives the fight's."""
        times: list[list[float]] = []
        for side in (0, 1):
            pace = sum([e.pace for e in lines[1 - side] if not e.member.leader])
            total, own = 0.0, []
            for body in lines[side]:
                total += (body.vitality + body.absorption) * body.price
                own.append(total / pace if pace else inf)
            times.append(own)
        end = min(own[-1] if own else 0 for own in times)
        last = min(end, HORIZONS[-1] - 1)
        for line, own in zip(lines, times, strict=True):
            for body, time in zip(line, own, strict=True):
                body.horizon = _HORIZON_OF[int(2 * (time if time < last else last))]
        return end

    def attacks(
        self, body: Body, line: Sequence[Body], is_alone: bool, shared: int = 1
    ) -> list[Choice]:
        """On the first in the line that it can harm. What lasts may be aimed at any."""
        look = body.look
        found: list[Choice] = []
        actions, chakra = body.actions & look.actions, max(0, body.chakra)
        price = self._chakra_price(body) if chakra else 0
        for start, front in enumerate(line):
            for offer in self._weighing.menu(look.untroubled, front.look.as_target, shared):
                move, own, risk, lasts, spare, _, _ = offer
                spends = move.spending[actions]
                if spends < 0 or move.chakra > chakra or risk >= body.vitality:
                    continue
                if is_alone and chakra < move.chakra + spare:
                    continue
                base = (own[body.horizon + 1] if own else 0) - price * move.chakra
                targets: Sequence[Body] = line[start : start + move.most_targets]
                if len(targets) > 1:
                    worth = self._on_several(offer, targets)
                else:
                    worth = self._on_one(offer, front, 1, 0, move.blows) * move.blows
                    for other in line[start + 1 :] if lasts else ():
                        more = _ASIDE * move.blows * self._on_one(offer, other, 0, 0, move.blows)
                        if more > worth:
                            worth, targets = more, (other,)
                if worth > 0 and worth + base > 0:
                    is_evaded = not targets[1:] and self._defending.would_evade(move, targets[0])
                    share = 1 - is_evaded * _EVADED / move.blows
                    found.append(Choice((worth + base) * share, move, targets, spends))
            if found:
                break
        return found

    def _on_one(self, offer: Offer, target: Body, in_front: int, place: int, among: int) -> float:
        move, look = offer.move, target.look
        key = (look.as_target, place, among)
        worth = move.worths[key] if key in move.worths else self._weighing.worth_of(move, *key)
        if worth and offer.gives and not (look.can_act and offer.gives.isdisjoint(look.names)):
            aim = move.aim(*key)  # it is under that already, so only the damage counts
            return aim.harm * target.price if aim else 0
        if worth and offer.finishes:
            gain = worth[target.horizon + in_front]
            return max(SLIGHT * gain, gain - self._weighing.of_freeing(move, target))
        return worth[target.horizon + in_front] if worth else 0

    def _on_several(self, offer: Offer, targets: Sequence[Body]) -> float:
        total, move = 0.0, offer.move
        if len(targets) < move.blows:
            return 0
        for place, target in enumerate(targets):
            if move.is_divided and place and not target.member.standing.sheet.minion:
                return 0
            worth = self._on_one(offer, target, not place, 0, len(targets))
            total += worth * _DOWN_THE_CHAIN**place if move.is_chain else worth
        return total

    def _deeds_on(self, body: Body, target: Body) -> list[Deed]:
        key = (body.look.untroubled, None if target is body else target.look.as_target)
        if (deeds := self._deeds.get(key)) is None:
            doer, other = (self.forms.reduced(each.form) for each in (body, target))
            if target is not body:
                other = self.forms.bare_form(target.who).being(other.health, False)
            deeds = self._deeds[key] = self.deeds.on(doer, other)
        if target.who in body.form.links and body.form.is_gripped:
            if (key := (body.look, target.look)) not in self._deeds:
                self._deeds[key] = self.deeds.getting_free(body.form, target.form)
            return deeds + self._deeds[key]
        if target.form.has_escapes and target.side == body.side:
            which = body.who, body.look, target.form.untimed
            if which not in self._escapes:
                self._escapes[which] = self.deeds.ways_out(body.form, target.form)
            return deeds + self._escapes[which]
        return deeds

    def others(
        self, body: Body, allies: Sequence[Body], lines: Lines, is_alone: bool
    ) -> list[Choice]:
        """`allies` has the fallen too, whom healing may bring back."""
        look, found = body.look, []
        helps, hinders = self.deeds.reach(body.member.model) if look.can_act else (False, False)
        targets = [
            e for e in allies if e is body or helps or (e.form.has_escapes and e.vitality > 0)
        ]
        if hinders or body.form.is_gripped:
            targets += (e for e in lines[1 - body.side] if hinders or e.who in body.form.links)
        for target in targets:
            if deeds := self._deeds_on(body, target):
                found += self._doable(body, target, deeds, lines, is_alone)
        return [self._widened(body, each, found) for each in found] if found else found

    def _doable(
        self, body: Body, target: Body, deeds: list[Deed], lines: Lines, is_alone: bool
    ) -> list[Choice]:
        """Each with its chakra not yet taken off."""
        look, found = body.look, []
        for deed in deeds:
            is_bound = deed.test and target is body
            spends = deed.spending[body.actions & (-1 if is_bound else look.actions)]
            if spends < 0 or deed.risk >= body.vitality or not (is_bound or look.can_act):
                continue
            if deed.cost.chakra > max(0, body.chakra) or (deed.ties_up and is_alone):
                continue
            if deed.summons and not _has_room(body, deed):
                continue
            is_fit = target.look.can_act or deed.is_exact
            if deed.gives and not (is_fit and deed.gives.isdisjoint(target.look.names)):
                continue
            line = lines[target.side]
            worth = deed.worth[target.horizon + bool(line and line[0] is target)]
            if deed.heal or deed.staunches:
                worth += self._healing(deed, target)
            if deed.recovers:
                member = target.member
                missing = member.most_chakra - member.kept_chakra - target.chakra
                worth += min(deed.recovers, missing) * self._weighing.usual_chakra_price(member)
            if worth > 0:
                found.append(Choice(worth, deed, (target,), spends))
        return found

    def _through_openings(
        self, body: Body, target: Body, lines: Lines, shared: int
    ) -> list[Choice]:
        """These are weighed as the two stand, since that is what allows them."""
        look, found = body.look, []
        if not self._openings.between(look, target.look):
            return []
        if deeds := self._openings.deeds(body.form, target.form):
            found = self._doable(body, target, deeds, lines, len(lines[body.side]) == 1)
        found = [self._widened(body, each, [each]) for each in found]
        moves = self._openings.moves(look, target.look) if target.side != body.side else ()
        for move in self.ranking.moves(look, (e.recipe._replace(shared=shared) for e in moves)):
            offer = self._weighing.offer(move)
            spends = move.spending[body.actions & look.actions]
            worth = self._weighing.worth_of(move, target.look, 0, move.blows)
            if worth and spends >= 0 and offer.risk < body.vitality:
                gain = move.blows * worth[target.horizon + (lines[target.side][0] is target)]
                own = offer.own[body.horizon + 1] if offer.own else 0
                gain += min(own, _WARY * own)
                gain -= move.chakra * self._chakra_price(body)
                found.append(Choice(gain, move, (target,), spends))
        return found

    def follow_up(self, body: Body, enemy: Body, lines: Lines, shared: int = 0) -> Choice | None:
        """What it does at once, short of a standard action, after attacking or being attacked.

        `shared` is 0 outside its own turn. It then has only reactions, and what it would lose as
        its turn starts.
        """
        if not self._openings.ready(body.look) or min(body.vitality, enemy.vitality) <= 0:
            return None
        if body.side == enemy.side or not (lines[0] and lines[1]):
            return None
        found = self._through_openings(body, enemy, lines, shared or 1)
        found = [e for e in found if shared or e.what.cost.action == "reaction"]
        if not shared and (body.who, "start") in body.form.timed:
            found += self._through_openings(body, body, lines, 1)
        if not found:
            return None
        quick = (each for each in found if each.worth > 0 and not each.spends & STANDARD)
        ranked = sorted(quick, key=lambda each: -each.worth)
        return next(filter(None, (self.exactly(body, each) for each in ranked)), None)

    def bracing(self, choice: Choice, target: Body) -> Choice | None:
        """A state that the target of this attack switches on before it defends."""
        assert choice.rough
        found = self._defending.bracing(choice.rough, target)
        return found and Choice(0, found[0], (target,), found[1])

    def exactly(self, body: Body, choice: Choice) -> Choice | None:
        """The choice as the fighter stands. None if the rules refuse it then."""
        what, target = choice.what, choice.targets[0]
        if isinstance(what, Deed):
            return choice if self.deeds.allows(what, body.form, target.form) else None
        move = self.ranking.move(body.look, what.recipe)
        if move is None or (move.chakra and move.chakra > body.chakra):
            return None
        if move.written.consumes and not is_in_stock(body.look.standing, move.written):
            return None
        if not self.ranking.aim(move, target.look, 0, max(len(choice.targets), move.blows)):
            return None
        return Choice(choice.worth, move, choice.targets, choice.spends, what)

    def _widened(self, body: Body, choice: Choice, found: list[Choice]) -> Choice:
        """On as many as it reaches, and less its chakra."""
        deed, worth, targets = choice.what, choice.worth, choice.targets
        assert isinstance(deed, Deed)
        if deed.most_targets > 1:
            same = (e for e in found if isinstance(e.what, Deed) and e.what.event is deed.event)
            best = sorted(same, key=lambda each: -each.worth)[: deed.most_targets]
            worth, targets = sum(each.worth for each in best), [each.targets[0] for each in best]
        paid = deed.cost.chakra and deed.cost.chakra * self._chakra_price(body)
        return Choice(worth - paid, deed, targets, choice.spends)

    def _healing(self, deed: Deed, target: Body) -> float:
        missing = target.member.most_vitality - target.vitality
        gained = min(deed.heal, missing) + min(0, target.vitality)
        if target.vitality <= DEAD or gained < 0:
            return 0
        back = target.pace if target.vitality <= 0 < gained else 0
        return (gained + deed.staunches * target.bleeding * LOSS_BY_BLEEDING) * target.price + back

    def choose(
        self,
        body: Body,
        allies: Sequence[Body],
        lines: Lines,
        done: Sequence[object],
        shared: int = 1,
    ) -> Choice | None:
        """First what leaves it the actions for its best choice. It does nothing twice in a turn."""
        is_alone = len(lines[body.side]) == 1
        found = self.others(body, allies, lines, is_alone)
        if body.look.can_act and body.actions:
            found += self.attacks(body, lines[1 - body.side], is_alone, shared)
        if self._openings.ready(body.look):
            for target in (*lines[0], *lines[1]):
                found += self._through_openings(body, target, lines, shared)
        found = [e for e in found if e.worth > 0 and (e.what.name, e.what.kind) not in done]
        while found:
            best = quick = None
            for each in found:
                if each.spends & STANDARD:
                    best = each if not best or each.worth > best.worth else best
                elif not quick or each.worth > quick.worth:
                    quick = each
            if (
                best
                and quick
                and best.spends & quick.spends & MOVE
                and quick.worth < best.worth / 4
            ):
                quick = None
            first = quick or best
            assert first
            if choice := self.exactly(body, first):
                return choice
            found.remove(first)
        return None

    def lashing_out(self, body: Body, victim: Body, shared: int = 1) -> Choice | None:
        best = max(self.attacks(body, [victim], True, shared), key=lambda e: e.worth, default=None)
        return best and self.exactly(body, best)

    def keeps(
        self, keeper: Body, cost: Cost, ticks: bool, bearers: Sequence[Body], is_alone: bool
    ) -> bool:
        """Alone, it gains nothing from holding an enemy with the action that it attacks with."""
        is_idle = is_alone and cost.action == "standard" and not ticks
        standing = [each for each in bearers if each.vitality > 0]
        return bool(standing) and not (is_idle and standing[0].side != keeper.side)


def _has_room(body: Body, deed: Deed) -> bool:
    assert deed.summons
    there = sum(e.vitality > 0 and e.member.is_copy == deed.summons.copy for e in body.partners)
    return not body.member.leader and there + deed.summons.count <= deed.summons.most


def lined_up(bodies: Sequence[Body]) -> list[Body]:
    """Those standing. The helpless come first, and last those whom an attack would set free."""
    line = [each for each in bodies if each.vitality > 0 and not each.member.fleeting]
    line.sort(key=lambda each: each.look.is_left_alone - each.look.is_helpless)
    return line
