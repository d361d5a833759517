"""All that a fighter can do but attack: states, effects, opposed manoeuvres, and ways out."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from desfecho.errors import Refusal
from desfecho.fight.actions import spending
from desfecho.fight.cast import Member
from desfecho.fight.events import Events
from desfecho.fight.forms import Form, Forms, Look
from desfecho.fight.ranking import Ranking
from desfecho.fight.repertoire import SITUATIONAL, acts_each_turn, does_something, uses_of
from desfecho.fight.stand_ins import is_in_stock
from desfecho.fight.steps import Event, Test
from desfecho.fight.worth import HORIZONS, OUTLOOKS, Appraiser, Viewpoint, Worth, nothing, plus
from desfecho.frozen import replace
from desfecho.sns import Activity, Cost, Status, Technique, opposed_odds
from desfecho.sns.content.manoeuvres import Manoeuvre
from desfecho.sns.content.partners import Partner
from desfecho.sns.content.predicates import holds
from desfecho.sns.core.modifiers import Rating
from desfecho.sns.ninja.minions import partner_of
from desfecho.sns.ninja.uses import Use
from desfecho.sns.play.outcomes import Ended, Paid, Spent, Started, Stood, Used, Won
from desfecho.sns.play.scene import Outcome, Scene
from desfecho.sns.play.standing import Standing

_MOST_STAGES = 3
_UNLOCKING = 0.3  # of an attack's worth, for a state that a defence needs
_BOTHER = 0.08  # of an attack's worth: what a deed must gain to be worth doing
_DECOY = 0.8  # the usual attacks that a copy draws away from its maker


@dataclass(eq=False, slots=True)
class Deed:
    """Its `event` is about the doer and then its targets, and pays for it.

    With a `chance`, `otherwise` happens if that fails. It takes more vitality than its `risk`.
    `heal`, `staunches` and `recovers` are worth only what its target lacks, so `worth` leaves
    them out.
    """

    kind: Literal["state", "effect", "manoeuvre", "escape"]
    name: str
    cost: Cost
    event: Event
    worth: Worth
    usable: Activity | Status | Manoeuvre | None = None
    test: Test | None = None
    chance: float = 1.0
    otherwise: Event | None = None
    risk: int = 0
    heal: int = 0
    staunches: bool = False
    recovers: int = 0  # chakra
    summons: Partner | None = None
    ties_up: bool = False
    most_targets: int = 1
    gives: frozenset[str] = frozenset()  # the statuses that it leaves on its target
    is_exact: bool = False  # weighed on a target that bore what it waits for
    spending: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        self.spending = spending(self.cost.action)

    @property
    def is_useful(self) -> bool:
        return bool(self.heal or self.staunches or self.recovers or max(self.worth) > 0)


def ties_up(forms: Sequence[Form], keeper: str) -> bool:
    """Whether keeping these up takes all its attacks, and does nothing by itself."""
    kept = [held for form in forms for held in form.held if held.keeper == keeper != form.who]
    return any(each.cost_each_turn.action == "standard" for each in kept) and not any(
        acts_each_turn(each.status) for each in kept
    )


def best_rating(standing: Standing, subjects: Sequence[str]) -> Rating | None:
    known = (each for each in subjects if standing.character.value(each) is not None)
    return max(map(standing.rating, known), key=lambda each: each.likely, default=None)


def _levels(use: Use, most: int) -> list[int | None]:
    """A few, from the lowest to the highest."""
    count = min(most, len(use.levels))
    if count < 2:
        return [None]
    return [use.levels[n * (len(use.levels) - 1) // (count - 1)] for n in range(count)]


class Deeds:
    def __init__(self, forms: Forms, events: Events, ranking: Ranking, appraiser: Appraiser):
        self._forms, self._events, self._ranking, self._worth = forms, events, ranking, appraiser
        self._members = forms.cast.members
        self._partners: dict[tuple[str, Partner, int], Member] = {}
        self._allowed: dict[tuple[Deed, Look, Look], bool] = {}
        self._useless: set[object] = set()
        self._reaches: dict[Member, tuple[bool, bool]] = {}
        self._relief: dict[object, Worth] = {}
        self._uses: dict[Member, list[tuple[str, type, int | None]]] = {}

    def _listed(self, look: Look) -> list[tuple[str, type, int | None]]:
        """Its states and the effects that are not narrated, each at a few levels."""
        if look.member not in self._uses:
            uses = uses_of(self._ranking.fresh(look.member).standing.character)
            self._uses[look.member] = [
                (use.name, use.kind, level)
                for use in uses
                if isinstance(usual := use.usual, Status | Activity)
                and (isinstance(usual, Status) or usual.does or usual.on_use)
                and SITUATIONAL not in usual.tags
                for level in _levels(use, _MOST_STAGES if use.kind is Status else 2)
            ]
        return self._uses[look.member]

    def reach(self, member: Member) -> tuple[bool, bool]:
        """Whether it can do anything for an ally, and to an enemy."""
        if member not in self._reaches:
            sheet, bare = self._ranking.fresh(member).standing.character, self._forms.bare_form
            listed = self._listed(self._ranking.fresh(member))
            effects = [sheet.arsenal.move(n, Activity) for n, kind, _ in listed if kind is Activity]
            waits = any(
                e.targets and (e.requires or e.healing) for e in effects if does_something(e)
            )

            def is_useful(side: int) -> bool:
                others = (each for each in self._ranking.sides[side] if each is not member)
                return waits or any(self.on(bare(member.who), bare(e.who)) for e in others)

            self._reaches[member] = is_useful(member.side), is_useful(1 - member.side)
        return self._reaches[member]

    def on(self, doer: Form, target: Form) -> list[Deed]:
        """Those that could be of use on this target, who may be the doer.

        One that is allowed and of no use is not weighed again with other states on.
        """
        found, look = [], doer.look
        rows = self._ranking.manoeuvres(look.member)
        listed = [(each.name, Manoeuvre, None) for each in rows if each.kind in ("stance", "test")]
        for name, kind, level in (*self._listed(look), *listed) if look.can_act else ():
            key = (look.member, name, level, target is doer or target.look)
            if key in self._useless or (kind is Status and target is not doer):
                continue
            with suppress(Refusal):
                if (deed := self._weighed(doer, target, name, kind, level)) and deed.is_useful:
                    found.append(deed)
                elif not doer.items:
                    self._useless.add(key)
        return found

    def _weighed(
        self, doer: Form, target: Form, name: str, kind: type, level: int | None
    ) -> Deed | None:
        arsenal = doer.look.standing.character.arsenal
        if kind is Manoeuvre:
            return self._manoeuvre(doer, target, name)
        if kind is Activity:
            return self._effect(doer, target, arsenal.move(name, Activity, level))
        return self._state(doer, arsenal.move(name, Status, level)) if target is doer else None

    def opened(self, doer: Form, target: Form, name: str, kind: type) -> list[Deed]:
        """One that waits for what these two now bear, weighed as they are."""
        found = []
        use = doer.look.standing.character.arsenal.find(name, kind)
        for level in _levels(use, 2) if use else [None]:
            with suppress(Refusal):
                found.append(self._weighed(doer, target, name, kind, level))
        return [replace(each, is_exact=True) for each in found if each and each.is_useful]

    def in_defence(self, doer: Form) -> list[Deed]:
        """The states that it may switch on as it is attacked, whatever they are worth alone."""
        found, arsenal = [], doer.look.standing.character.arsenal
        for name, kind, level in self._listed(doer.look):
            with suppress(Refusal):
                if kind is Status and (state := arsenal.move(name, Status, level)).in_defence:
                    found.append(self._state(doer, state))
        return [each for each in found if each]

    def allows(self, deed: Deed, doer: Form, target: Form) -> bool:
        if (key := (deed, doer.look, target.look)) not in self._allowed:
            self._allowed[key] = self._is_allowed(deed, doer, target)
        return self._allowed[key]

    def _is_allowed(self, deed: Deed, doer: Form, target: Form) -> bool:
        scene, usable = self._forms.scene((doer, target), doer.who), deed.usable
        try:
            if isinstance(usable, Status):
                Started(doer.who, usable).check(scene)
            elif isinstance(usable, Activity):
                Used(doer.who, usable, (target.who,)).check(scene)
            elif usable:
                scene[doer.who].check_can_use(usable)
        except Refusal:
            return False
        return not usable or is_in_stock(scene[doer.who], usable)

    def _deed(self, deed: Deed, doer: Form, target: Form) -> Deed:
        """With what its event is worth, but for the chakra that it costs."""
        forms, member = (doer, target), self._members[doer.who]
        view = Viewpoint(doer.who, target.who, deed.cost.action in ("standard", "full"))
        step = self._forms.step(deed.event, doer.who, forms)
        own = [(track, amount) for who, track, amount in step.sums if who == target.who]
        gained = sum(amount for track, amount in own if track == "vitality" and amount > 0)
        patient = self._members[target.who]
        refund = self._worth.usual_chakra_price(member) * deed.cost.chakra
        if patient.side == member.side:
            deed.heal, deed.staunches = gained, any(t == "bleeding" and n < 0 for t, n in own)
            deed.recovers = sum(amount for track, amount in own if track == "chakra" and amount > 0)
            refund -= self._ranking.price(patient) * min(gained, patient.size)
            refund -= self._worth.usual_chakra_price(patient) * deed.recovers
        foreseen = self._worth.foresee(deed.event, forms, view)
        deed.worth = plus(deed.worth, [each + refund for each in foreseen], deed.chance)
        after = next((each for each in step.forms if each.who == doer.who), None)
        sums = [*step.sums, *(2 * self._worth.each_turn(after, {}) if after else ())]
        deed.risk = -sum(min(0, n) for who, t, n in sums if (who, t) == (doer.who, "vitality"))
        bother = _BOTHER * self._ranking.typical(1 - member.side)
        deed.worth = [each - bother for each in deed.worth]
        if deed.kind != "state":
            now = (each for form in step.forms if form.who == target.who for each in form.held)
            deed.gives = frozenset(each.name for each in now) - target.look.names
        deed.ties_up = ties_up(step.forms, doer.who)
        for arrival in step.arrivals:
            deed.summons = arrival.partner
            deed.worth = plus(deed.worth, self._company(doer, arrival.partner))
        return deed

    def _event(self, key: object, outcomes: Callable[[Sequence[str]], list[Outcome]]) -> Event:
        return self._events.named(key, lambda _, ids: outcomes(ids))

    def _state(self, doer: Form, state: Status) -> Deed | None:
        member, on = doer.look.member, doer.look.standing.state_on(state.name)
        guards = state.name in member.needed_by(Technique)
        does = guards or state.name in member.arming or does_something(state)
        if not does or (on and (on.status.level or 0) >= (state.level or 0)):
            return None
        Started(doer.who, state).check(self._forms.scene((doer,), doer.who))
        bonus = (guards and not on) * _UNLOCKING * self._ranking.typical(member.side)
        event = self._event(state, lambda ids: [Started(ids[0], state)])
        deed = Deed("state", state.name, state.cost, event, [bonus] * len(OUTLOOKS), state)
        return self._deed(deed, doer, doer)

    def using(self, activity: Activity, targets: int) -> Event:
        return self._event(
            (activity, targets), lambda ids: [Used(ids[0], activity, tuple(ids[1 : targets + 1]))]
        )

    def _effect(self, doer: Form, target: Form, activity: Activity) -> Deed | None:
        if not does_something(activity) or (target is not doer and not activity.targets):
            return None
        Used(doer.who, activity, (target.who,)).check(self._forms.scene((doer, target), doer.who))
        event = self.using(activity, 1)
        deed = Deed("effect", activity.name, activity.cost, event, nothing(), activity)
        deed.most_targets = max(1, min(activity.targets, self._forms.cast.reach))
        deed = self._deed(deed, doer, target)
        return None if deed.summons and target is not doer else deed

    def _manoeuvre(self, doer: Form, rival: Form, key: str) -> Deed | None:
        own, other = doer.look.standing, rival.look.standing
        row, is_enemy = (
            own.character.manoeuvre(key),
            doer.look.member.side != rival.look.member.side,
        )
        if row.kind != ("stance" if rival is doer else "test" if is_enemy else None):
            return None
        own.check_can_use(row)
        if not holds(row.when, own.facts()._replace(rival=other.facts())):
            return None
        if rival is doer:
            event = self._event(row, lambda ids: [Stood(ids[0], row)])
            return self._deed(Deed("manoeuvre", key, row.cost, event, nothing(), row), doer, doer)
        ratings = best_rating(own, row.tests), best_rating(other, row.against)
        is_getting_free = all(each.to == "user" for each in row.on_hit)
        if not (ratings[0] and ratings[1]) or (is_getting_free and rival.who not in doer.links):
            return None

        def tried(ids: Sequence[str]) -> list[Outcome]:
            return [Paid(ids[0], row.cost), Spent(ids[0], row)]

        event = self._event((row, True), lambda ids: [*tried(ids), Won(ids[0], row, ids[1])])
        deed = Deed("manoeuvre", key, row.cost, event, nothing(), row)
        deed.chance = float(
            opposed_odds(ratings[0], ratings[1], edition=own.edition).outcomes["win"]
        )
        deed.otherwise = self._event((row, False), tried)
        return self._deed(deed, doer, rival)

    def getting_free(self, doer: Form, holder: Form) -> list[Deed]:
        """The opposed tests that end a grip."""
        grips = (each.id for each in doer.held if each.keeper == holder.who)
        held, found = self._forms.reduced(doer, *grips), []
        for row in self._ranking.manoeuvres(doer.look.member):
            if row.kind == "test" and all(each.to == "user" for each in row.on_hit):
                with suppress(Refusal):
                    found.append(self._manoeuvre(held, self._forms.reduced(holder), row.name))
        return [each for each in found if each]

    def _relieved(self, doer: Form, bearer: Form, held: str, late: bool) -> Worth:
        """What being rid of one status is worth, whatever else it bears."""
        under = self._forms.reduced(bearer, held)
        if (key := (under, doer.who == bearer.who, late)) not in self._relief:
            event = self._events.named(
                ("end", held),
                lambda scene, ids: [Ended(ids[0], [e for e in scene[ids[0]].held if e.id == held])],
            )
            worth = self._worth.foresee(event, (under,), Viewpoint(doer.who, bearer.who, late))
            # Even in its last round, one who is held has nothing better to do.
            self._relief[key] = [max(each, 1e-6) for each in worth] if max(worth) > 0 else worth
        return self._relief[key]

    def ways_out(self, doer: Form, bearer: Form) -> list[Deed]:
        """Noticing an illusion is worth what getting out of it is."""
        found = []
        for trial in self._events.ways_out(bearer, doer) if bearer.has_escapes else ():
            test, late = self._forms.test(trial), trial.cost.action in ("standard", "full")
            chance = self._forms.chance(test, (doer, bearer)) or 0
            worth = plus(nothing(), self._relieved(doer, bearer, trial.about[0][1], late), chance)
            deed = Deed("escape", trial.name, trial.cost, test.events[True], worth, None, test)
            deed.chance, deed.otherwise = chance, test.events[False]
            found.append(deed)
        return [each for each in found if max(each.worth) > 0]

    def partner(self, owner: Member, partner: Partner, place: int) -> Member:
        if (key := (owner.who, partner, place)) not in self._partners:
            sheet, who = partner_of(owner.standing.sheet, partner), f"+{len(self._partners)}"
            standing = Scene.of({who: sheet}, owner.standing.edition)[who]
            member = self._partners[key] = self._forms.cast.add(standing, owner.side)
            member.leader, member.fleeting = owner.leader or owner.who, partner.fleeting
            member.is_copy = partner.copy
        return self._partners[key]

    def _company(self, doer: Form, partner: Partner) -> Worth:
        """A team shares its damage, so a partner adds only what it deals beyond its owner."""
        owner, ranking = self._members[doer.who], self._ranking
        member = self.partner(owner, partner, 0)
        gain = max(0, ranking.offence(ranking.fresh(member))[0] - ranking.offence(doer.look)[0])
        decoys = partner.copy * partner.count * _DECOY * ranking.typical(owner.side)
        stays = 0 if partner.fleeting else member.size * ranking.price(member) / 2
        rounds = (HORIZONS[outlook // 2] - 1 for outlook in OUTLOOKS)
        return [gain * n + min(1, n) * (decoys * (o % 2) + stays) for o, n in enumerate(rounds)]
