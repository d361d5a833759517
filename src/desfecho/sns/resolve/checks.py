"""Tests (SNS-1 to SNS-6, SNS-10 to SNS-12, SNS-53), rolled or as exact odds."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from desfecho.dice.sources import ACTOR, Dice, DiceArgument, close_dice, open_dice
from desfecho.errors import BadInput
from desfecho.frozen import frozen, replace
from desfecho.limits import check_flags
from desfecho.sns.content.conditions import Conditions, check_conditions, penalties, restricted_by
from desfecho.sns.content.predicates import NOBODY
from desfecho.sns.core import rules
from desfecho.sns.core.editions import DEFAULT_EDITION, Edition, edition_named
from desfecho.sns.core.modifiers import (
    NEED_SIGHT,
    SIGHT,
    Modifier,
    Precision,
    Rating,
    as_rating,
    precision_of,
)
from desfecho.sns.core.rules import NATURALS, Outcome, Reason
from desfecho.sns.core.terms import ABILITIES, DIFFICULTY, LADDER, TAKES, Take

RIVAL = 1


@frozen(slots=True)
class Throw:
    """Two d8 and what they came to. `faces` is empty when the natural was assumed."""

    faces: tuple[int, ...]
    natural: int
    total: int
    critical: bool
    fumble: bool


@frozen(slots=True)
class Side:
    """All of one character's numbers in a roll. Ties add throws; the last one counts."""

    precision: Precision
    throws: tuple[Throw, ...]


@frozen(slots=True)
class Difficulty:
    """`value` is a number set (with SNS-4's `surcharge`), or 9 + a `target`'s precision."""

    value: int
    step: str | None = None
    surcharge: int = 0
    target: Precision | None = None


@frozen(slots=True)
class CheckResult:
    actor: Side
    difficulty: Difficulty
    take: Take | None
    outcome: Outcome
    reason: Reason

    @property
    def throw(self) -> Throw:
        return self.actor.throws[-1]

    @property
    def time_factor(self) -> int:
        return rules.TAKE_TWO_TIME if self.take == "two" else 1


@frozen(slots=True)
class CheckOdds:
    precision: Precision
    difficulty: Difficulty
    take: Take | None
    outcomes: dict[Outcome, Fraction]


@lru_cache(maxsize=4096)
def thrown(first: int, second: int, precision: int, critical_from: int) -> Throw:
    natural = first + second
    reason = rules.judge_test(natural, precision, 0, critical_from)[1]
    return Throw(
        (first, second), natural, natural + precision, reason == "critical", reason == "fumble"
    )


def throw(source: Dice, roller: int, precision: int, critical_from: int = rules.CRITICAL) -> Throw:
    first, second = source.throw(2, rules.SIDES, roller)
    return thrown(first, second, precision, critical_from)


def assume(take: Take, precision: int) -> Throw:
    natural = rules.ASSUMED[take]
    return Throw((), natural, natural + precision, critical=False, fumble=False)


def passive(target: Precision) -> Difficulty:
    """SNS-2."""
    return Difficulty(rules.PASSIVE + target.value, target=target)


@lru_cache(maxsize=128)
def _set_difficulty(value: int, step: str | None, ability: bool) -> Difficulty:
    surcharge = rules.ABILITY_SURCHARGE if ability else 0
    return Difficulty(value + surcharge, step, surcharge)


def read_difficulty(text: str) -> int | str:
    """A typed difficulty: a number, or the key of a step of the ladder."""
    return LADDER.read(text) if text.strip()[:1].isalpha() else DIFFICULTY.read(text)


def _prepare(
    rating: int | Rating,
    difficulty: int | str | None,
    ability: bool,
    target: int | Rating | None,
    modifiers: Iterable[Modifier],
    take: str | None,
    pressure: bool,
    risky: bool,
    edition: str | Edition,
) -> tuple[Precision, Difficulty, Take | None]:
    in_force = edition_named(edition)
    precision = precision_of(rating, modifiers, in_force)
    if ability is not False or pressure is not False or risky is not False:
        check_flags(ability=ability, pressure=pressure, risky=risky)
    if (difficulty is None) == (target is None):
        raise BadInput("A test needs a difficulty or a target: give exactly one.")
    ability = ability or (bool(precision.subject) and precision.subject in ABILITIES)
    if target is not None:
        against = passive(precision_of(target, (), in_force))
    elif isinstance(difficulty, str):
        step = LADDER.read(difficulty)
        against = _set_difficulty(rules.STEPS[step], step, ability)
    else:
        against = _set_difficulty(DIFFICULTY.check(difficulty), None, ability)
    if take is None:
        return precision, against, None
    taken = TAKES.read(take)
    rules.check_take(taken, precision.value, against.value, pressure, risky)
    return precision, against, taken


def hindered(
    rating: int | Rating, conditions: Conditions, sight: bool | None = None
) -> int | Rating:
    """A rating for a test outside an attack, with what its bearer's conditions take from it.

    `sight` says whether the test needs it; by default, tests of noticing things do.
    """
    if sight is not None:
        check_flags(sight=sight)
    held = check_conditions(conditions)
    if not held:
        return rating
    own = as_rating(rating)
    added = penalties(held, NOBODY, ("tests", *own.scopes), own.scopes)
    if own.subject not in ABILITIES:
        added += (replace(each, purpose=SIGHT.en) for each in penalties(held, NOBODY, ("sight",)))
    needs_sight = own.subject in NEED_SIGHT if sight is None else sight
    return replace(
        own,
        modifiers=(*own.modifiers, *added),
        purposes=(*own.purposes, SIGHT.en) if needs_sight else own.purposes,
        loses_bonuses=own.subject == "esq" and bool(restricted_by(held, "no dodge bonus")),
    )


def is_minion(rating: int | Rating | None) -> bool:
    return isinstance(rating, Rating) and rating.minion


def always_fails(rating: int | Rating) -> bool:
    """SNS-53: a minion fails every attribute and skill test. A status can make anyone fail."""
    if not isinstance(rating, Rating):
        return False
    return rating.fails or (rating.minion and rating.subject not in ABILITIES)


def unrolled(precision: Precision) -> Side:
    return Side(precision, (Throw((), 0, precision.value, critical=False, fumble=False),))


def roll_against(
    own: Precision,
    against: Difficulty,
    source: Dice,
    roller: int = ACTOR,
    critical_from: int = rules.CRITICAL,
) -> CheckResult:
    throws = []
    for _ in range(1 + own.second_try):
        throws.append(rolled := throw(source, roller, own.value, critical_from))
        passed, reason = rules.judge_test(rolled.natural, own.value, against.value, critical_from)
        if passed or rolled.fumble:
            break
    outcome: Outcome = "success" if passed else "failure"
    return CheckResult(Side(own, tuple(throws)), against, None, outcome, reason)


def minion_failure(own: Precision, against: Difficulty) -> CheckResult:
    return CheckResult(unrolled(own), against, None, "failure", "minion")


def chance_to_pass(
    own: Precision, difficulty: int, critical_from: int = rules.CRITICAL
) -> Fraction:
    passes = tries_again = 0
    for natural, ways in NATURALS.items():
        passed, reason = rules.judge_test(natural, own.value, difficulty, critical_from)
        passes += ways * passed
        tries_again += ways * (own.second_try and not passed and reason != "fumble")
    rolls = NATURALS.total()
    return Fraction(passes * (rolls + tries_again), rolls * rolls)


def _without_dice(precision: Precision, difficulty: Difficulty, take: Take) -> CheckResult:
    assumed = assume(take, precision.value)
    outcome: Outcome = "success" if assumed.total >= difficulty.value else "failure"
    return CheckResult(Side(precision, (assumed,)), difficulty, take, outcome, "assumed")


def test(
    precision: int | Rating,
    *,
    difficulty: int | str | None = None,
    ability: bool = False,
    target: int | Rating | None = None,
    modifiers: Iterable[Modifier] = (),
    take: str | None = None,
    pressure: bool = False,
    risky: bool = False,
    conditions: Conditions = (),
    sight: bool | None = None,
    edition: str | Edition = DEFAULT_EDITION,
    dice: DiceArgument = None,
) -> CheckResult:
    """Roll against a `difficulty` (a number or a step of the ladder) or a `target`'s precision."""
    own, against, taken = _prepare(
        hindered(precision, conditions, sight),
        difficulty,
        ability,
        target,
        modifiers,
        take,
        pressure,
        risky,
        edition,
    )
    source = open_dice(dice)
    minion = is_minion(precision)
    if always_fails(precision):
        result = minion_failure(own, against)
        result = result if minion else replace(result, reason="automatic")
    elif taken:
        result = _without_dice(own, against, taken)
    else:
        critical_from = rules.lowest_critical(minion, minion and is_minion(target))
        result = roll_against(own, against, source, ACTOR, critical_from)
    close_dice(source)
    return result


def test_odds(
    precision: int | Rating,
    *,
    difficulty: int | str | None = None,
    ability: bool = False,
    target: int | Rating | None = None,
    modifiers: Iterable[Modifier] = (),
    take: str | None = None,
    pressure: bool = False,
    risky: bool = False,
    conditions: Conditions = (),
    sight: bool | None = None,
    edition: str | Edition = DEFAULT_EDITION,
) -> CheckOdds:
    """The exact odds of `test` with the same arguments."""
    own, against, taken = _prepare(
        hindered(precision, conditions, sight),
        difficulty,
        ability,
        target,
        modifiers,
        take,
        pressure,
        risky,
        edition,
    )
    if always_fails(precision):
        chance = Fraction(0)
    elif taken:
        chance = Fraction(_without_dice(own, against, taken).outcome == "success")
    else:
        critical_from = rules.lowest_critical(is_minion(precision), is_minion(target))
        chance = chance_to_pass(own, against.value, critical_from)
    return CheckOdds(own, against, taken, {"success": chance, "failure": 1 - chance})
