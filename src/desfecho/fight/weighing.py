"""What each attack is worth, with all that follows it, and which are worth a thought."""

from collections import defaultdict
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from desfecho.fight.actions import STANDARD
from desfecho.fight.bodies import Body
from desfecho.fight.cast import Member
from desfecho.fight.deeds import Deeds, ties_up
from desfecho.fight.forms import Form, Forms, Look
from desfecho.fight.guards import Guard
from desfecho.fight.moves import Aim, Move, Recipe
from desfecho.fight.openings import Openings
from desfecho.fight.ranking import Ranking, best_of
from desfecho.fight.steps import NOTHING, Event
from desfecho.fight.worth import (
    HORIZONS,
    OUTLOOKS,
    USUAL_OUTLOOK,
    Appraiser,
    Viewpoint,
    Worth,
    nothing,
    plus,
)
from desfecho.sns.play.scene import FINISHING
from desfecho.sns.resolve.consequences import Follows

SLIGHT = 1e-9
_DARING = 0.1  # of an attack's worth, what is left however it may be answered
_BRIEF = 2  # the outlook of two rounds: a next step ends with what it waited for
_BEHIND = 8  # the outlook of an enemy that the others are not attacking
_WEIGHED_AT = (1, USUAL_OUTLOOK, _BEHIND, _BEHIND + 1)  # the outlooks that shortlist attacks


class Offer(NamedTuple):
    """A move, and what making it is worth by itself. `lasts` if it leaves something on a target.

    One who is alone needs `spare` chakra besides, or keeping up its hold would be all that it did.
    """

    move: Move
    own: Worth | None
    risk: int
    lasts: bool
    spare: float
    gives: frozenset[str]
    finishes: bool


class Weighing:
    def __init__(self, forms: Forms, ranking: Ranking, appraiser: Appraiser, deeds: Deeds) -> None:
        self.cast, self.forms, self.ranking, self._worth = forms.cast, forms, ranking, appraiser
        self.usual_chakra_price = appraiser.usual_chakra_price
        self.openings = Openings(ranking, deeds)
        self._shortlists: dict[tuple[Look, Member], list[Recipe]] = {}
        self._menus: dict[tuple[Look, Member, bool, int], list[Offer]] = {}
        self._offers: dict[Move, Offer] = {}
        self._follows: dict[object, tuple[Worth, float | None]] = {}
        self._answers: dict[object, float] = {}
        self._freeing: dict[tuple[Event, Form], Worth] = {}
        self._tying: dict[Move, float] = {}
        self._gives: dict[Move, set[str]] = defaultdict(set)
        self._chakra_prices: dict[tuple[Look, int, int], float] = {}
        self._best: dict[tuple[Look, int], float] = {}
        self._offence: dict[Member, float] = {}

    def _follow_up(self, event: Event, forms: tuple[Form, Form], doer: int) -> tuple[Worth, float]:
        """The best that this event lets one of the two do at once, and the most chakra for that."""
        step, best = self.forms.step(event, forms[1].who, forms), nothing()
        after = {each.who: each for each in (*forms, *step.forms)}
        own, other = (after[forms[n].who] for n in (doer, 1 - doer))
        if not (step.forms and self.openings.ready(own.look)):
            return best, inf
        costs = []
        price, ranking = self._worth.usual_chakra_price(own.look.member), self.ranking
        for move in self.openings.moves(own.look, other.look):
            if move.takes_no_action and (aim := ranking.aim(move, other.look, 0, move.blows)):
                gain = aim.harm * move.blows * ranking.price(other.look.member)
                best = [max(each, gain - price * move.chakra) for each in best]
        for deed in self.openings.deeds(own, other):
            if deed.cost.action not in ("standard", "full"):
                brief = (deed.worth[min(each, _BRIEF + each % 2)] for each in OUTLOOKS)
                gains = (each - price * deed.cost.chakra for each in brief)
                best = list(map(max, best, gains))
                costs.append(deed.cost.chakra)
        return best, max(costs) if costs and any(best) else inf

    def _answered(self, aim: Aim, event: Event) -> float:
        """What an event of the defender's is worth to it."""
        forms = aim.target.form, self.forms.bare_form(aim.move.look.member.who)
        if (key := (event, *forms)) not in self._answers:
            worth = self._worth.foresee(event, forms, Viewpoint(forms[0].who, forms[1].who))
            self._answers[key] = plus(worth, self._follow_up(event, forms, 0)[0])[USUAL_OUTLOOK]
        return self._answers[key]

    def _followed(self, aim: Aim, follows: Follows) -> Worth:
        """As on a target with nothing on it. A status adds nothing to one who is helpless."""
        attacker, target = aim.move.look.member, aim.target.member
        event, bare = aim.move.followed(follows), self.forms.bare_form
        forms = bare(target.who), bare(attacker.who)
        if (key := (event, attacker, target)) not in self._follows:
            worth = self._worth.foresee(event, forms, Viewpoint(attacker.who, target.who))
            step = self.forms.step(event, attacker.who, forms)
            more, chakra = self._follow_up(event, (forms[0], aim.move.look.armed.form), 1)
            is_tying = ties_up(step.forms, attacker.who)
            self._follows[key] = plus(worth, more), chakra if is_tying else None
        worth, spare = self._follows[key]
        if spare is not None:
            self._tying[aim.move] = spare
        step = self.forms.step(event, attacker.who, forms)
        given = {name for form in step.forms if form.who == target.who for name in form.names}
        self._gives[aim.move] |= given
        return nothing() if given and aim.target.is_helpless else worth

    def against(self, aim: Aim, guard: Guard, daring: bool = False) -> Worth:
        """To the attacker. One who is `daring` would rather be answered than do nothing."""
        strike, target, answered = guard.strike, aim.target.member, 0.0
        chances: dict[Follows, float] = {}
        for ending, chance in strike.chances.items():
            for event, further in () if ending.hit else guard.answers.items():
                answered += chance * further * self._answered(aim, event) if event else 0
            for follows, further in (
                strike.follows(ending, True).items() if strike.has_follows else ()
            ):
                chances[follows] = chances.get(follows, 0) + chance * further
                if event := guard.sent_back(ending, follows):
                    answered += chance * further * self._answered(aim, event)
        worth = [strike.harm(target.size) * self.ranking.price(target)] * len(OUTLOOKS)
        for follows, chance in chances.items():
            worth = plus(worth, self._followed(aim, follows), chance) if follows else worth
        if daring and answered:
            return [max(each - answered, min(each, _DARING * each)) for each in worth]
        return [each - answered for each in worth] if answered else worth

    def worth_of(self, move: Move, target: Look, place: int, among: int) -> Worth | None:
        key = (target, place, among)
        if key not in move.worths:
            aim = self.ranking.aim(move, *key)
            move.worths[key] = self.against(aim, aim.free, True) if aim else None
        return move.worths[key]

    def of_freeing(self, move: Move, target: Body) -> float:
        """What a finishing blow is worth to its victim, whom another would leave helpless."""
        look, form = target.look, target.form
        aim = self.ranking.aim(move, look.as_target, 0, 1)
        if not aim or look.wakes or look.breaks_free or form.has_escapes or form.links:
            return 0.0
        if (key := (aim.free.met[True], form)) not in self._freeing:
            forms = form, self.forms.bare_form(move.look.member.who)
            view = Viewpoint(form.who, form.who, late=False)
            self._freeing[key] = self._worth.foresee(key[0], forms, view)
        return self._freeing[key][target.horizon + 1]

    def offer(self, move: Move) -> Offer:
        if move not in self._offers:
            own, risk, form = None, move.vitality, move.look.form
            if (step := self.forms.step(move.attempted, form.who, (form,))) is not NOTHING:
                own = self._worth.foresee(move.attempted, (form,), Viewpoint(form.who, form.who))
                if step.forms and step.forms[0].names < form.names and not step.sums:
                    # It can switch on again what attacking ends, and must not wait for ever.
                    paid = sum(e.status.chakra for e in form.held if e not in step.forms[0].held)
                    least = -paid * self.usual_chakra_price(move.look.member)
                    own = [max(each, least) for each in own]
                risk = -sum(min(0, n) for _, track, n in step.sums if track == "vitality")
            chief = self.ranking.fresh(self.ranking.chiefs[1 - move.look.member.side])
            worth = move.attack.consequences and self.worth_of(move, chief, 0, move.blows)
            lasts = bool(worth and worth[_BEHIND] > 1.5 * worth[0])
            spare, gives = self._tying.get(move, 0), frozenset(self._gives[move])
            finishes = move.attack.has_trait(FINISHING)
            self._offers[move] = Offer(move, own, risk, lasts, spare, gives, finishes)
        return self._offers[move]

    def _pick(self, moves: list[Move], target: Look) -> Iterator[Move]:
        def score(move: Move, outlook: int, among: int) -> float:
            among = min(among, self.ranking.reached(move))
            strikes = max(among, move.blows)
            if among > 1 and move.is_divided and not target.standing.sheet.minion:
                return 0
            worth = self.worth_of(move, target, 0, strikes)
            own = worth and self.offer(move).own
            return strikes * worth[outlook] + (own[outlook] if own else 0) if worth else 0

        for move in moves:
            score(move, 0, 1)  # which finds those that tie their maker up
        groups: dict[object, list[Move]] = {}
        for move in moves:
            is_quick = move.costs[0].action not in ("standard", "full")
            # What a target may be proof against must not crowd out what comes next.
            own = move.attack.when and move.attack.consequences and move.recipe.name
            key = (is_quick, move.is_steady, move in self._tying, own or None)
            groups.setdefault(key, []).append(move)
        cases = [(outlook, 1) for outlook in _WEIGHED_AT] + [(USUAL_OUTLOOK, self.cast.reach)]
        for group in groups.values():
            for outlook, among in cases:
                yield from best_of(group, lambda move: score(move, outlook, among))  # noqa: B023
        standard = [each for each in moves if each.spending[STANDARD] >= 0 and each.is_steady]
        yield from best_of(standard, lambda move: score(move, 1, 1))

    def menu(self, look: Look, target: Look, shared: int = 1) -> list[Offer]:
        key = (look, target.member, target.is_helpless, shared)
        if key not in self._menus:
            ranking, chief = self.ranking, self.ranking.chiefs[1 - look.member.side]
            model = target.member if target.standing.sheet.minion else chief
            moves = ranking.shortlist(look, model, self._shortlists, self._pick)
            if model is not chief:
                others = ranking.shortlist(look, chief, self._shortlists, self._pick)
                moves += [each for each in others if each.attack.consequences]
            moves += ranking.steady(look, target.member)
            moves += ranking.finishing(look, model) if target.is_helpless else ()
            moves = ranking.moves(look, (each.recipe._replace(shared=shared) for each in moves))
            moves.sort(key=lambda move: move.chakra)
            self._menus[key] = list(map(self.offer, moves))
        return self._menus[key]

    def _best_attack(self, look: Look, actions: int) -> float:
        if (key := (look, actions)) not in self._best:
            chief = self.ranking.fresh(self.ranking.chiefs[1 - look.member.side])
            moves = [e.move for e in self.menu(look, chief) if e.move.spending[actions] >= 0]
            worths = ((self.worth_of(each, chief, 0, each.blows), each.blows) for each in moves)
            gains = (blows * worth[USUAL_OUTLOOK] for worth, blows in worths if worth)
            self._best[key] = max([self.offence(look.member) * bool(actions & STANDARD), *gains])
        return self._best[key]

    def forgone(self, body: Body, spends: int) -> float:
        """What its attack loses if it spends these actions before its turn."""
        if body.has_acted or not spends:
            return 0.0
        look, actions = body.look.untroubled, body.actions & body.look.actions
        return self._best_attack(look, actions) - self._best_attack(look, actions - spends)

    def offence(self, member: Member) -> float:
        if member not in self._offence:
            self._offence[member] = self.ranking.offence(self.ranking.fresh(member))[0]
        return self._offence[member]

    def chakra_price(self, body: Body) -> float:
        key = (body.look, body.chakra, body.horizon)
        if (price := self._chakra_prices.get(key)) is None:
            look, rounds = body.look.untroubled, HORIZONS[body.horizon // 2]
            price = self._worth.chakra_price(look, body.chakra, rounds) + SLIGHT
            self._chakra_prices[key] = price
        return price
