"""One attack on one target with every number settled and no die thrown.

Rolls and odds both start from a `Clash`, and both ask it for each verdict.
"""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from desfecho.errors import BadInput, Forbidden
from desfecho.frozen import replace
from desfecho.sns.content.activities import Attack, beats
from desfecho.sns.content.adjusting import Applied, total, with_numbers
from desfecho.sns.content.conditions import check_conditions, restricted_by
from desfecho.sns.content.elements import POINTS, RESISTED_WITH
from desfecho.sns.content.predicates import NOBODY, Facts, holds
from desfecho.sns.content.statuses import Consequence
from desfecho.sns.core import damage as damages
from desfecho.sns.core import rules
from desfecho.sns.core.damage import Damage, DamageWorking, work_out
from desfecho.sns.core.editions import Edition
from desfecho.sns.core.modifiers import Precision, as_rating, precision_of
from desfecho.sns.core.rules import Reason, half_up
from desfecho.sns.core.terms import ATTRIBUTES, CRITICAL_FROM, TAKES, Take
from desfecho.sns.resolve import situation
from desfecho.sns.resolve.approach import USUAL
from desfecho.sns.resolve.checks import hindered
from desfecho.sns.resolve.defences import AUTOMATIC, CONCEALMENTS, IN_THE_OPEN, Defence, Target
from desfecho.sns.resolve.judging import Judge
from desfecho.sns.resolve.situation import Offence

if TYPE_CHECKING:
    from desfecho.sns.ninja.character import Character

_MOST_TESTS = 6  # each doubles the ways that the odds go through
_DIFFICULTY_STARTS = {"dodge": rules.PASSIVE, "helpless": rules.ABILITY_SURCHARGE}
_NO_DAMAGE = DamageWorking(None, 0, 0, False, 0, (), 0, 0)


class Clash(NamedTuple):
    edition: Edition
    attack: Attack
    defence: Defence
    own: Precision
    defender: Precision
    difficulty: int | None
    critical_from: int
    rival_critical_from: int
    take: Take | None
    concealment: str | None
    working: DamageWorking
    followed_up: tuple[DamageWorking, ...]  # if one further roll hits, if two do, and so on
    through: DamageWorking | None  # if a barrier wins
    resistances: Mapping[tuple[str, ...], Precision | None]  # by what a consequence tests
    target_fails_tests: bool
    facts: Facts
    caught: "Clash | None" = None  # if the target fails the test before its defence

    def judge_unrolled(self) -> tuple[bool, Reason] | None:
        """Whether it hits, if the attacker's dice have no say in that."""
        if self.defence.kind == "kawarimi":
            return False, "kawarimi"
        if self.defence.technique and self.defence.technique.automatic:
            return False, "evaded"
        if self.defence.kind == "resistance":
            return True, "resistance"
        if self.attack.traits and self.attack.has_trait("finishing"):
            return True, "finishing"
        if self.take and self.difficulty is not None:
            return rules.ASSUMED[self.take] + self.own.value >= self.difficulty, "assumed"
        return None

    @property
    def assumed(self) -> int | None:
        """SNS-53: the natural that the attacker takes against a defence that is rolled."""
        return rules.ASSUMED[self.take] if self.take and self.defence.kind != "none" else None

    @property
    def concealment_dice(self) -> int:
        """It misses only if each of them does."""
        return 2 if self.attack.has_trait("rerolls concealment") else 1

    def grade_unrolled(self, reason: Reason) -> int | None:
        """The grade of such a hit. None means that dice set it (SNS-53)."""
        if reason == "assumed":
            return 1 if self.take == "half" else None
        return 4 if reason == "finishing" else 0

    @property
    def judge(self) -> Judge:
        theirs = self.defender.value
        return Judge(
            self.own.value - theirs,
            None if self.difficulty is None else self.difficulty - theirs,
            self.critical_from,
            self.rival_critical_from,
            self.defence.kind == "none",
        )

    def defence_won(self, reason: Reason) -> bool:
        """SNS-45: whether a miss for this reason was the defender's doing."""
        return reason in ("total", "precision", "rival_critical")

    def bleeding_levels(self, working: DamageWorking, grade: int) -> int:
        """SNS-38, for a hit."""
        bleeds = (
            grade == self.graded(grade) == 4 and self.attack.lethal and self.edition.critical_bleeds
        )
        return damages.bleeding_levels(working) if bleeds else 0

    def graded(self, rolled: int) -> int:
        """The grade of a hit. A least grade makes no critical."""
        least = self.attack.least_grade
        return rolled and (
            least if least and self.attack.has_trait("set grade") else max(rolled, least)
        )

    def threats(self, hit: bool, grade: int = 0, unbroken: bool = False) -> tuple[Consequence, ...]:
        """What follows this ending. `unbroken` says that every earlier blow hit."""
        listed = self.attack.consequences if hit else self.attack.on_miss
        if not listed or (self.attack.has_trait("only if it hurts") and not self.working.at(grade)):
            return ()
        last = self.facts.situation and self.facts.situation.get("last blow")
        known = {"grade": grade, "every blow": int(bool(hit and unbroken and last))}
        return self._with_damage(sifted_consequences(listed, self.facts.knowing(known)))

    def _with_damage(self, listed: tuple[Consequence, ...]) -> tuple[Consequence, ...]:
        return tuple(
            replace(each, on_failure=self._with_damage(each.on_failure))
            if each.on_failure
            else replace(each, damage=min(POINTS.high, self.working.at(each.grade)))
            if each.grade
            else each
            for each in listed
        )

    def after(self, landed: bool, critical: bool) -> "Clash":
        """SNS-43: this blow, once an earlier one has hit, or has been a critical."""
        clash = self
        if landed:
            followed_up = tuple(replace(each, fixed=0) for each in self.followed_up)
            clash = clash._replace(working=replace(self.working, fixed=0), followed_up=followed_up)
        if critical and self.attack.has_trait("critical carries"):
            clash = clash._replace(defence=AUTOMATIC, difficulty=None, take=None, concealment=None)
        return clash


def is_resisted(consequence: Consequence) -> bool:
    """Whether the target tests against it as part of the attack."""
    return bool(consequence.test) and consequence.to == "target"


def sifted_consequences(listed: tuple[Consequence, ...], facts: Facts) -> tuple[Consequence, ...]:
    """Those whose clauses hold, at any depth."""
    return tuple(
        replace(
            each,
            when=(),
            on_failure=sifted_consequences(each.on_failure, facts),
            on_success=sifted_consequences(each.on_success, facts),
        )
        if each.when or each.test
        else each
        for each in listed
        if holds(each.when, facts)
    )


def _tests_in(listed: tuple[Consequence, ...]) -> Iterator[Consequence]:
    for each in filter(is_resisted, listed):
        yield each
        yield from _tests_in(each.on_failure + each.on_success)


def _take(typed: str, offence: Offence, target: Target, own: int, difficulty: int | None) -> Take:
    take = TAKES.read(typed)
    if take == "half" and not offence.edition.attack_may_take_half:
        raise Forbidden("SNS-10", "In this edition an attack cannot take half. Roll instead.")
    if take == "half" and difficulty is None:
        raise Forbidden("SNS-10", "An attack can take half only against a dodge. Roll instead.")
    at_ease = take == "one" and target.minion and not offence.attempt.approach.minion  # SNS-53
    if at_ease and difficulty is None and not offence.edition.follows_book:
        raise rules.no_take_when_opposed()
    rules.check_take(take, own, difficulty or 0, pressure=not at_ease, risky=True)
    return take


def _base_damage(offence: Offence, attack: Attack, adjusted: list[Applied]) -> DamageWorking:
    damage = offence.damage
    if adjusted:
        damage = damage if isinstance(damage, Damage) else Damage(damage)
        added = (a.modifier(a.to) for a in adjusted if a.to == "damage" or a.to in ATTRIBUTES)
        weapon = max(damage.weapon, attack.weapon or damage.weapon) if damage.base is None else 0
        fixed = damage.fixed + attack.fixed - offence.attack.fixed
        damage = replace(damage, modifiers=(*damage.modifiers, *added), weapon=weapon, fixed=fixed)
    working = work_out(damage, offence.edition)
    return replace(working, half_grade=True) if attack.has_trait("half a grade more") else working


def _dealt(working: DamageWorking, offence: Offence, hardness: int) -> DamageWorking:
    """What is left for this target and this blow."""
    attack = offence.attack
    if attack.halved:
        working = damages.divided(working, "halved", 2)
    sharers = offence.attempt.approach.shared_by
    sharers = half_up(sharers) if attack.has_trait("shares by half") else sharers
    working = damages.divided(working, "partners", sharers)
    if attack.spread == "shared":
        working = damages.shared(working, "targets", *offence.aim)
    if hardness:
        most = half_up(hardness) if attack.has_trait("pierces half at most") else hardness
        working = damages.hardened(working, "hardness", hardness - min(attack.pierce, most))
    return damages.shared(working, "blows", *offence.blow)


def _through(
    working: DamageWorking, offence: Offence, hardness: int, defence: Defence
) -> DamageWorking:
    """SNS-45."""
    attack, barrier = offence.attack, defence.hardness or 0
    if beats(attack.element, defence.element):
        barrier = half_up(barrier)
    elif beats(defence.element, attack.element):
        working = damages.divided(working, "element", 2)
    if attack.has_trait("pierces barriers") and not beats(defence.element, attack.element):
        barrier = half_up(barrier) if attack.element == defence.element else 0
    dealt = _dealt(working, offence, hardness)
    if offence.blow[1] > 1:  # SNS-43: the fixed damage waits for a blow that hits
        dealt = replace(dealt, fixed=0)
    holds_firm = defence.technique and defence.technique.has_trait("unpierced")
    return damages.hardened(
        dealt, "barrier", barrier - (0 if holds_firm else attack.barrier_pierce)
    )


def _resistance(
    subjects: tuple[str, ...], offence: Offence, target: Target, facts: Facts
) -> Precision | None:
    given = target.resistance
    if given is None and offence.rival:
        given = offence.rival.resistance(subjects, facts._replace(rival=None))
    if given is None and not target.minion:
        return None
    rating = as_rating(given or 0)
    subject = rating.subject if rating.subject in subjects else subjects[0]
    rating = replace(rating, subject=subject, scopes=rating.scopes or (subject,))
    return precision_of(hindered(rating, target.conditions), (), offence.edition)


def _resistances(
    offence: Offence, target: Target, defence: Defence, facts: Facts
) -> Mapping[tuple[str, ...], Precision | None]:
    attack = offence.attack
    tests = list(_tests_in(attack.consequences + attack.on_miss + attack.before))
    if len(tests) > _MOST_TESTS:
        raise BadInput(
            "{name} asks for more than {most} tests.", name=attack.name, most=_MOST_TESTS
        )
    found = {each.test: _resistance(each.test, offence, target, facts) for each in tests}
    if defence.kind == "resistance" and found[tests[0].test] is None:
        raise BadInput(
            "This attack needs the target's {subject}, which it resists with.",
            subject=RESISTED_WITH[tests[0].test[0]],
        )
    return found


def _with_easier_test(attack: Attack, rival: "Character") -> Attack:
    other = attack.instead[0]
    usual, rating = rival.resistance(filter(None, [attack.resist])), rival.resistance(other.test)
    needed = (attack.resist_difficulty or 0) - usual.likely if usual else None
    if rating and (needed is None or other.at - rating.likely < needed):
        return replace(attack, resist=rating.subject, resist_difficulty=other.at)
    return attack


def _concealment(
    offence: Offence, target: Target, facts: Facts, adjusted: list[Applied]
) -> str | None:
    """SNS-47. What sees through the surroundings does not see through blindness or illusions."""
    kinds = (None, *CONCEALMENTS)
    around = kinds.index(target.concealment)
    partial = around == 1 and situation.has_trait(
        offence.attack, "ignores partial concealment", facts
    )
    if partial or situation.has_trait(offence.attack, "ignores concealment", facts):
        around = 0
    blind = restricted_by(check_conditions(offence.attempt.approach.conditions), "cannot see")
    blind = None if offence.attack.has_trait("needs no sight") else blind
    own = offence.rival.adjusted_for("concealment", situation.turned(facts)) if offence.rival else 0
    most = max(around, own, total(adjusted, "rival concealment"), 2 if blind else 0)
    return None if offence.attack.resist_only else kinds[min(most, 2)]


_NO_TESTS: Mapping[tuple[str, ...], Precision | None] = MappingProxyType({})


def prepare(offence: Offence, aimed_at: Defence | Target, take: str | None = None) -> Clash:
    target, chosen = (
        (IN_THE_OPEN, aimed_at) if isinstance(aimed_at, Defence) else (aimed_at, aimed_at.defence)
    )
    attempt, attack = offence.attempt, offence.attack
    edition, approach = attempt.edition, attempt.approach
    defence = situation.defence_met(offence, target, chosen)
    modifiers, rating, critical_from = offence.modifiers, defence.rating, offence.critical_from
    facts, concealment, resistances, hardness = NOBODY, None, _NO_TESTS, target.hardness
    adjusted: list[Applied] = []
    if approach is not USUAL or target is not IN_THE_OPEN or attempt.sheet:
        facts = offence.facts(target, defence.kind, situation.defence_words(offence, defence))
        adjusted = situation.adjustments(offence, facts)
        modifiers += tuple(
            situation.attack_modifiers(offence, target, defence.kind, facts, adjusted)
        )
        rating = situation.defence_rating(offence, target, defence, facts, adjusted)
        concealment = _concealment(offence, target, facts, adjusted)
        attack = with_numbers(attack, adjusted)
        critical_from = max(CRITICAL_FROM.low, critical_from - total(adjusted, "critical"))
        if offence.rival:
            hardness = max(hardness, offence.rival.hardness_against(situation.turned(facts)))
    own = precision_of(offence.rating, modifiers, edition)
    defender = precision_of(rating, (), edition)
    start = _DIFFICULTY_STARTS.get(defence.kind)
    difficulty = None if start is None else start + defender.value
    working, through = _NO_DAMAGE, None
    followed_up: tuple[DamageWorking, ...] = ()
    if attack.instead and offence.rival and target.resistance is None:
        attack = _with_easier_test(attack, offence.rival)
    base = (
        None if attack.harmless or attack.resist_only else _base_damage(offence, attack, adjusted)
    )
    if attack is not offence.attack:
        offence = offence._replace(attack=attack)
    if base:
        working = _dealt(base, offence, hardness)
        if attack.follow_up:
            followed_up = tuple(
                damages.raised(working, more)  # SNS-43: all of it goes to this blow
                if offence.blow[1] > 1
                else _dealt(damages.raised(base, more), offence, hardness)
                for more in (attack.follow_up * (hits + 1) for hits in range(attack.follow_ups))
            )
        if defence.hardness is not None:
            through = _through(base, offence, hardness, defence)
    if attack.consequences or attack.on_miss or attack.before:
        resistances = _resistances(offence, target, defence, facts)
    return Clash(
        edition,
        attack,
        defence,
        own,
        defender,
        difficulty,
        rules.lowest_critical(approach.minion, target.minion, critical_from),
        rules.lowest_critical(target.minion, approach.minion),
        None if take is None else _take(take, offence, target, own.value, difficulty),
        concealment,
        working,
        followed_up,
        through,
        resistances,
        target.minion and (offence.rival is None or offence.rival.fails_tests),
        facts,
    )
