"""A character as it stands at one moment, with all that it holds worked in."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import field
from functools import cached_property

from desfecho.errors import Forbidden
from desfecho.frozen import frozen, replace
from desfecho.sns.content.conditions import (
    Condition,
    as_facts,
    condition_for,
    forbidden_by,
    restricted_by,
    status_of,
    with_included,
    worsened,
)
from desfecho.sns.content.index import CONDITIONS
from desfecho.sns.content.predicates import Facts
from desfecho.sns.content.statuses import Status, Usable, forbidden
from desfecho.sns.content.words import words_of
from desfecho.sns.core.bleeding import Bleeding
from desfecho.sns.core.durations import TURNS, Clock
from desfecho.sns.core.editions import Edition
from desfecho.sns.core.modifiers import Rating, as_rating
from desfecho.sns.core.terms import Action
from desfecho.sns.core.turns import Cost, Reserves, check_enough
from desfecho.sns.ninja.character import Character
from desfecho.sns.play.held import Held, Tally
from desfecho.sns.resolve.checks import hindered

# The tallies that a character's formulas and limits read.
_COUNTED = ("own:", "pool:")


def overruling(condition: str) -> str:
    """The tally that records the narrator's lifting of an automatic condition."""
    return f"overruled:{condition}"


@frozen(kw_only=True)
class Standing:
    """`borne` and `tallies` may hold what has run out. `reserves` has the actions not yet spent.

    A partner has a `leader`, whose tallies it shares (SNS-54).
    """

    id: str
    sheet: Character
    reserves: Reserves
    edition: Edition
    clock: Clock = field(default_factory=Clock)
    wounds: Bleeding = field(default_factory=Bleeding)
    borne: tuple[Held, ...] = ()
    tallies: tuple[Tally, ...] = ()
    present: bool = True
    leader: str | None = None
    shared: tuple[Tally, ...] = ()

    @property
    def name(self) -> str:
        return self.sheet.name

    @cached_property
    def held(self) -> tuple[Held, ...]:
        """What has not run out."""
        return tuple(each for each in self.borne if not self.clock.has_passed(each.until))

    @cached_property
    def counts(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for each in (*self.tallies, *self.shared):
            if not self.clock.has_passed(each.until):
                counts[each.what] += each.count
        return counts

    def _as_it_runs(self, held: Held) -> Status:
        """With the turns that it has left, which a formula may read.

        An illusion has no name until it is noticed, since rolls and refusals would tell it.
        """
        status, until = held.status, held.until
        if any(way.notices for way in held.escapes) and not self.counts[f"noticed:{held.id}"]:
            status = replace(status, name="?", tags=(*status.tags, status.name))
        if not (status.turns and until and until.fighter):
            return status
        turns = max(TURNS.low, min(TURNS.high, self.clock.turns_left(until)))
        return status if turns == status.turns else replace(status, turns=turns)

    @cached_property
    def character(self) -> Character:
        statuses = (self._as_it_runs(each) for each in self.held if each.own)
        spent = {what: n for what, n in self.counts.items() if n and _is_counted(what)}
        copied = tuple(each.copied for each in self.held if each.copied)
        learnt = tuple(filter(None, (each.learnt for each in self.held)))
        own = self.sheet.under(self.edition, statuses, spent)
        return own.with_attacks(copied).with_copies(learnt)

    @property
    def is_surprised(self) -> bool:
        return bool(self.clock.round and self.id in self.clock.round.surprised)

    @cached_property
    def automatic(self) -> tuple[str, ...]:
        """The conditions of being surprised, and of having no vitality or chakra left (SNS-39)."""
        falls, left = self.edition.falling_gives_conditions, self.reserves
        causes = {
            "surprised": self.is_surprised,
            "fallen": falls and left.state != "standing",
            "drained": falls and left.chakra == 0 and self.sheet.max_chakra,
        }
        names = (condition_for(cause) for cause, holds in causes.items() if holds)
        return tuple(name for name in names if not self.counts[overruling(name)])

    @cached_property
    def given(self) -> tuple[tuple[Held, Condition], ...]:
        """Each of the book's conditions that it holds, as the earlier ones make it (SNS-36)."""
        listed = [each for each in self.held if each.kind == "book"]
        names = worsened([each.name for each in listed])
        return tuple(
            (held, held.condition if name == held.name else Condition(name))
            for held, name in zip(listed, names, strict=True)
        )

    def _bearing(self, given: Iterable[Condition]) -> tuple[Condition, ...]:
        listed: list[str | Condition] = [*given, *self.automatic]
        return self.character.bearing(listed) if listed or self.held or self.sheet.taken else ()

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        """The book's conditions that count now."""
        return self._bearing(condition for _, condition in self.given)

    def conditions_against(
        self, attacker: str | None, words: frozenset[str]
    ) -> tuple[Condition, ...]:
        """With the feints that serve an attack of these words."""
        if all(each.against is None for each in self.held):
            return self.conditions
        return self._bearing(
            c for held, c in self.given if held.against is None or held.serves(attacker, words)
        )

    def brings(self, held: Held, trait: str) -> bool:
        """Whether it, or a condition that it comes to or includes, has this trait."""
        own = (condition.name for each, condition in self.given if each is held)
        included = filter(None, map(CONDITIONS.find, held.status.includes))
        names = (name for each in (*own, *included) for name in with_included(each))
        return any(each.has_trait(trait) for each in (held.status, *map(status_of, names)))

    def without(self, held: Iterable[Held]) -> "Standing":
        gone = list(held)
        return replace(self, borne=tuple(each for each in self.borne if each not in gone))

    def under_dose(self, dose: int) -> "Standing":
        """As that dose finds it: without the others, and with its own points as the pools'."""
        if not dose:
            return self
        own = (replace(each, what=each.what.removesuffix(f"#{dose}")) for each in self.tallies)
        others = (each for each in self.borne if each.dose not in (0, dose))
        return replace(self.without(others), tallies=tuple(own))

    def facts(self, words: frozenset[str] = frozenset()) -> Facts:
        left, most = self.reserves.vitality, self.sheet.max_vitality
        known = {
            "badly hurt": int(left is not None and 2 * left < (most or 0)),
            "fighting": int(self.clock.round is not None),
        }
        return Facts(self.character, words, {**as_facts(self.conditions), **known})

    def rating(self, name: str, purposes: Iterable[str] = (), sight: bool | None = None) -> Rating:
        return as_rating(hindered(self.character.rating(name, purposes), self.conditions, sight))

    @property
    def bleeding(self) -> int:
        return self.wounds.in_force(self.reserves.state, self.edition)

    @property
    def is_hurt(self) -> bool:
        """Whether healing could do anything for it."""
        left, most = self.reserves.vitality, self.sheet.max_vitality
        is_low = left is None or (self.reserves.state != "dead" and left < (most or left))
        return is_low or bool(self.bleeding)

    @cached_property
    def can_act(self) -> bool:
        """Whoever cannot loses what they sustain, concentrate on or hold."""
        stands = self.reserves.state == "standing"
        return stands and not restricted_by(self.conditions, "no actions")

    @property
    def is_helpless(self) -> bool:
        stands = self.reserves.state == "standing"
        return not stands or bool(restricted_by(self.conditions, "no defence"))

    @cached_property
    def actions(self) -> tuple[Action, ...]:
        """Those that its conditions let it use. One who has fallen is refused for that instead."""
        left = self.reserves.actions
        return allowed_actions(left, self.conditions) if self.reserves.state == "standing" else left

    @cached_property
    def spendable(self) -> Reserves:
        same = self.actions == self.reserves.actions
        return self.reserves if same else replace(self.reserves, actions=self.actions)

    def check_can_pay(self, *costs: Cost) -> None:
        """Refuse what it is in no state to do, or lacks the actions or the chakra for."""
        if self.reserves.state != "standing":
            raise Forbidden("SNS-30", "{name} is out of the fight and cannot act.", name=self.name)
        if condition := restricted_by(self.conditions, "no actions"):
            raise Forbidden(
                "SNS-35",
                "{name} has no actions while this lasts: {condition}. End the condition first.",
                name=self.name,
                condition=condition,
            )
        if self.is_surprised:
            raise Forbidden(
                "SNS-50",
                "{name} was surprised and misses this round. Wait for the next.",
                name=self.name,
            )
        left = self.spendable
        for cost in costs[:-1]:
            left = left.paying(cost)
        check_enough(left, costs[-1])

    def check_can_use(self, usable: Usable) -> None:
        """Refuse it for anything but its action and its chakra."""
        if cause := forbidden_by(self.conditions, words_of(usable)):
            raise forbidden(cause, usable.name)
        self.character.check_can_use(usable)
        if usable.vitality and usable.vitality >= (self.reserves.vitality or 0):
            raise Forbidden(
                "SNS-66",
                "This costs {cost} vitality, with only {left} left.",
                cost=usable.vitality,
                left=self.reserves.vitality or 0,
            )

    def state_on(self, name: str) -> Held | None:
        """One that it started itself."""
        own = (each for each in self.held if each.kind == "own" and each.source in (None, self.id))
        return next((each for each in own if each.is_named(name)), None)


def _is_counted(what: str) -> bool:
    return what.startswith(_COUNTED) or ":" not in what


def allowed_actions(left: Sequence[Action], conditions: Sequence[Condition]) -> tuple[Action, ...]:
    if restricted_by(conditions, "no actions"):
        return ()
    lost = "move" if restricted_by(conditions, "no move action") else None
    return tuple(action for action in left if action != lost)
