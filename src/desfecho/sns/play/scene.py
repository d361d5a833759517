"""Those who take part, and the smallest changes that can be made to them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from itertools import count
from typing import Any, Literal, NamedTuple, Protocol, Self

from desfecho.frozen import frozen, replace
from desfecho.sns.content.activities import Attack
from desfecho.sns.content.conditions import condition_for
from desfecho.sns.content.elements import Period
from desfecho.sns.content.partners import Partner
from desfecho.sns.content.statuses import Consequence
from desfecho.sns.content.words import words_of
from desfecho.sns.core.bleeding import Bleeding
from desfecho.sns.core.durations import Clock, Moment
from desfecho.sns.core.editions import DEFAULT_EDITION, Edition, edition_named
from desfecho.sns.core.terms import Action
from desfecho.sns.core.turns import FREE, Cost, Reserves, actions_spent
from desfecho.sns.ninja.character import Character
from desfecho.sns.play.held import Cause, Held, Tally
from desfecho.sns.play.standing import Standing
from desfecho.sns.resolve.approach import USUAL, Approach, Attempt
from desfecho.sns.resolve.matchup import Matchup

KAWARIMI = "kawarimi"  # as its use is counted
FINISHING = "finishing"  # the trait, and the word for such an attack
TrialKind = Literal["resist", "escape", "notice", "focus"]
_NUMBERS = count(1)


class Change(NamedTuple):
    """A number before and after. For "conditions" and "uses": those lost, and those gained.

    For "actions", `after` has those spent, and `before` the status that they keep up, if any.
    """

    who: str
    track: str
    before: Any
    after: Any


@frozen(kw_only=True)
class Trial:
    """A test that someone must or may make, outside an attack's own roll.

    `who` rolls the best of `subjects`; with none, paying its `cost` is enough. An "escape" that
    passes, or a "focus" that fails, ends what it is `about`: statuses by their bearers and ids.
    """

    kind: TrialKind
    who: str
    name: str
    subjects: tuple[str, ...] = ()
    difficulty: int = 0
    cost: Cost = FREE
    way: str = ""
    about: tuple[tuple[str, str], ...] = ()
    cause: Cause | None = None
    target: str | None = None  # of what follows
    on_failure: tuple[Consequence, ...] = ()
    on_success: tuple[Consequence, ...] = ()
    price: int | None = None  # the chakra of its cause, if that had no other target
    when: tuple[str, ...] = ()  # of another's way out, whose rival is who tries it
    blow: int = 0  # of an attack on what holds it: the base damage

    @property
    def is_optional(self) -> bool:
        return self.kind in ("escape", "notice")


class Arrival(NamedTuple):
    owner: str
    partner: Partner


class Outcome(Protocol):
    def happen(self, scene: "Scene") -> None: ...


class Scene:
    """Standings by their ids. `apply` gives a new scene, and leaves this one as it is.

    `changes`, `trials` and `arrivals` are what that one application brought. `holders` may name
    the only ones who hold anything, so that a large scene is not searched. With
    `gives_conditions` off, only people give them.
    """

    def __init__(
        self,
        standings: Mapping[str, Standing],
        holders: Callable[[], Iterable[str]] | None = None,
        new_id: Callable[[], str] = lambda: f"{next(_NUMBERS):012}",
        gives_conditions: bool = True,
    ) -> None:
        self._first = standings
        self._changed: dict[str, Standing] = {}
        self._holders = holders or standings.keys
        self.new_id = new_id
        self.gives_conditions = gives_conditions
        self.changes: list[Change] = []
        self.trials: list[Trial] = []
        self.arrivals: list[Arrival] = []

    @classmethod
    def of(
        cls, characters: Mapping[str, Character], edition: str | Edition = DEFAULT_EDITION
    ) -> Self:
        """Each unhurt, and holding the states that it has on."""
        rules = edition_named(edition)

        def standing(who: str, sheet: Character) -> Standing:
            on = (Held(id=each.name, kind="own", name=each.name, own=each) for each in sheet.active)
            return Standing(
                id=who, sheet=sheet, reserves=sheet.reserves(), edition=rules, borne=tuple(on)
            )

        return cls({who: standing(who, sheet) for who, sheet in characters.items()})

    def __getitem__(self, who: str) -> Standing:
        return self._changed.get(who) or self._first[who]

    def get(self, who: str | None) -> Standing | None:
        return self._changed.get(who or "") or self._first.get(who or "")

    def fork(self) -> Self:
        other = copy(self)
        other._changed, other.changes, other.trials, other.arrivals = (
            dict(self._changed),
            [],
            [],
            [],
        )
        return other

    def at(self, clock: Clock) -> Self:
        """At another moment. A new round gives everyone its actions."""
        other = self.fork()
        for who in self._first:
            now, before = clock.round, self[who].clock.round
            reserves = self[who].reserves
            if now and (before is None or now.number != before.number):
                reserves = replace(reserves, actions=now.actions_of(who))
            other._changed[who] = replace(self[who], clock=clock, reserves=reserves)
        return other

    def everything_held(self) -> Iterator[tuple[Standing, Held]]:
        for who in list(dict.fromkeys((*self._holders(), *self._changed))):
            yield from ((self[who], each) for each in self[who].held)

    def matchup(
        self,
        attacker: str | Character,
        attack: str | Attack,
        target: str | Character,
        *,
        approach: Approach = USUAL,
        flanking: bool = False,
        **options: Any,
    ) -> Matchup:
        """One attack as both sides stand. One who is not in the scene is given as a sheet."""
        own, other = (self[each] if isinstance(each, str) else None for each in (attacker, target))
        sheet = own.character if own else attacker
        assert isinstance(sheet, Character)
        if isinstance(attack, str):
            attack = sheet.attack_named(attack, options.pop("level", None))
        if own and own.conditions:
            approach = replace(approach, conditions=own.conditions)
        conditions: list[Any] = [*options.pop("target_conditions", ())]
        conditions += [condition_for("flanked")] * flanking
        if other and other.held:
            other, attack, approach = _as_met(
                other, own.id if own else None, sheet, attack, approach
            )
        if other:
            conditions += other.conditions_against(own.id if own else None, words_of(attack))
            conditions += [condition_for("fallen")] * (other.reserves.state != "standing")
            options = {
                "reserves": other.spendable,
                "kawarimi_used": other.counts[KAWARIMI] > other.character.adjusted("kawarimi uses"),
            } | options
        if own and other and attack.has_trait("hits its captor"):
            options["unopposed"] = any(
                h.duration == "grip" and h.keeper == other.id for h in own.held
            )
        rival = other.character if other else target
        assert isinstance(rival, Character)
        options.setdefault("edition", (own or other).edition if own or other else DEFAULT_EDITION)  # type: ignore[union-attr]
        return Matchup(
            sheet, attack, rival, approach=approach, target_conditions=conditions, **options
        )

    # Changes. Only an outcome makes them, to a fork.

    def _set(self, who: str, **fields: Any) -> None:
        self._changed[who] = replace(self[who], **fields)

    def set_reserves(self, who: str, after: Reserves) -> None:
        before = self[who].reserves
        if after != before:
            for track in ("absorption", "vitality", "chakra"):
                if (old := getattr(before, track)) != (new := getattr(after, track)):
                    self.changes.append(Change(who, track, old, new))
            self._set(who, reserves=after)

    def set_wounds(self, who: str, after: Bleeding) -> None:
        before = self[who].wounds
        if after.levels != before.levels:
            self.changes.append(Change(who, "bleeding", before.levels, after.levels))
        if after.stable != before.stable:
            self.changes.append(Change(who, "stable", int(before.stable), int(after.stable)))
        if after != before:
            self._set(who, wounds=after)

    def swap_held(self, who: str, lost: Iterable[Held], gained: Iterable[Held] = ()) -> None:
        gone, new = tuple(lost), tuple(gained)
        if gone or new:
            self.changes.append(Change(who, "conditions", gone, new))
            self._set(who, borne=(*(each for each in self[who].borne if each not in gone), *new))

    def swap_tallies(self, who: str, lost: Iterable[Tally], gained: Iterable[Tally] = ()) -> None:
        gone, new = tuple(lost), tuple(gained)
        if gone or new:
            self.changes.append(Change(who, "uses", gone, new))
            self._set(who, tallies=(*(t for t in self[who].tallies if t not in gone), *new))

    def consume(self, who: str, item: str, count: int) -> None:
        sheet = self[who].sheet
        if (left := sheet.items_without(item, count)) != sheet.items:
            self.changes.append(Change(who, "items", sheet.items, left))
            self._set(who, sheet=replace(sheet, items=left))

    def tally(self, who: str, what: str, until: Period | Moment, count: int = 1) -> None:
        """A partner's is its owner's, but for one of the round. Outside a fight that is let go."""
        standing = self[who]
        moment = until if isinstance(until, Moment) else Moment()
        if until == "round":
            if (end := standing.clock.end_of_round()) is None:
                return
            moment = end
        elif isinstance(until, str):
            moment = standing.clock.end_of_scene() if until == "scene" else moment
            who = standing.leader if standing.leader and self.get(standing.leader) else who
        new = Tally(id=self.new_id(), what=what, until=moment, count=count, daily=until == "day")
        if count:
            self.swap_tallies(who, (), (new,))

    def pay(self, who: str, cost: Cost, keeps: str | None = None, bound: bool = False) -> None:
        """What is not there to spend is let go. One who is `bound` spends actions to get free."""
        standing = self[who]
        left = standing.reserves
        spent: tuple[Action, ...] = (
            actions_spent(left.actions if bound else standing.actions, cost.action) or ()
        )
        if spent and standing.clock.round:
            self.changes.append(Change(who, "actions", keeps, spent))
            left = replace(left, actions=tuple(each for each in left.actions if each not in spent))
            self._set(who, reserves=left)
        if cost.chakra and left.chakra is not None:
            self.set_reserves(who, replace(left, chakra=max(0, left.chakra - cost.chakra)))


def _as_met(
    target: Standing, attacker: str | None, sheet: Character, attack: Attack, approach: Approach
) -> tuple[Standing, Attack, Approach]:
    """The target without what this attack breaks, nor what is there for another's attack.

    A finishing blow that frees its victim is a plain attack, though still a full action.
    """
    attempt = Attempt(attack, approach, target.edition, sheet)
    shaped = attempt.shaped()
    finishes = shaped.has_trait(FINISHING)
    words = words_of(shaped) | ({FINISHING} if finishes else set())
    gone = [
        each
        for each in target.held
        if each.is_broken_by(words) or (each.own and each.against not in (None, attacker))
    ]
    met = target.without(gone) if gone else target
    if finishes and target.is_helpless and not met.is_helpless:
        kept = [each.name for each in attempt.manoeuvres if not each.has_trait(FINISHING)]
        attack = replace(attack, action="full", tags=(*attack.tags, FINISHING))
        approach = replace(approach, manoeuvres=kept)
    return met, attack, approach


def apply(scene: Scene, *outcomes: Outcome) -> Scene:
    """The scene once these have happened, with the `changes` that they made."""
    after = scene.fork()
    for outcome in outcomes:
        outcome.happen(after)
    return after
