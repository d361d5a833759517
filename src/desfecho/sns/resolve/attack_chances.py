"""The exact odds of an attack: every roll is put to the `Judge` of the real one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from fractions import Fraction
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from desfecho.frozen import frozen
from desfecho.sns.core import rules
from desfecho.sns.core.damage import DamageWorking
from desfecho.sns.core.modifiers import Precision
from desfecho.sns.core.rules import NATURALS
from desfecho.sns.core.rules import grade as grade_of
from desfecho.sns.core.terms import DefenceKind
from desfecho.sns.core.turns import Cost
from desfecho.sns.resolve import consequences
from desfecho.sns.resolve.attack_rolls import AttackOutcome
from desfecho.sns.resolve.clash import Clash
from desfecho.sns.resolve.consequences import Affliction, Follows
from desfecho.sns.resolve.defences import CONCEALMENT_MISSES, cost_of
from desfecho.sns.resolve.judging import (
    ROLLS,
    Verdicts,
    Weight,
    chances_of,
    further_hits,
    naturals_of,
    verdicts,
)

# Reducing a fraction is the dearest step here, and the same few recur.
_fraction = lru_cache(maxsize=4096)(Fraction)


class Ending(NamedTuple):
    """One way in which an attack can end for its target. `grade` is 0 on a miss."""

    hit: bool
    grade: int
    damage: int
    bleeding_levels: int = 0


_NOTHING = Ending(False, 0, 0)


class Stop(NamedTuple):
    """How a defence stopped an attack. `natural` is the defender's, and 0 if it did not roll."""

    fumble: bool
    margin: int = 0
    natural: int = 0
    critical: bool = False

    @property
    def grade(self) -> int:
        return self.natural and (4 if self.critical else min(3, grade_of(self.natural)))


@frozen(slots=True)
class AttackOdds:
    """`grades`, `damage` and `endings` hold only what can happen; a miss is grade 0.

    `afflicted` is the chance of suffering the `affliction`, if the target's resistance is known.
    `leaves` has the chance of each condition, by its key, and of each other status, by its name.
    `drain` has that of each loss of chakra, if there can be one.
    """

    precision: Precision
    defender: Precision
    defence: DefenceKind
    technique: str
    difficulty: int | None
    working: DamageWorking
    cost: Cost | None
    outcomes: dict[AttackOutcome, Fraction]
    grades: dict[int, Fraction]
    damage: dict[int, Fraction]
    mean_damage: Fraction
    endings: dict[Ending, Fraction] = field(default_factory=dict)
    harmless: bool = False
    concealment: str | None = None
    through: DamageWorking | None = None
    affliction: Affliction | None = None
    resistance: Precision | None = None
    afflicted: Fraction | None = None
    leaves: dict[str, Fraction] = field(default_factory=dict)
    drain: dict[int, Fraction] = field(default_factory=dict)


@frozen(slots=True)
class BlowsOdds:
    """Each blow's odds, and those of all together. The outcome is "hit" if any blow hits."""

    blows: tuple[AttackOdds, ...]
    outcomes: dict[AttackOutcome, Fraction]
    damage: dict[int, Fraction]
    mean_damage: Fraction
    drain: dict[int, Fraction] = field(default_factory=dict)


def _verdicts(clash: Clash, natural: int | None) -> Verdicts:
    if not (unrolled := clash.judge_unrolled()):
        return verdicts(clash.judge, natural, clash.assumed)
    if not unrolled[0]:
        return {(False, 0): 1}
    grade = clash.grade_unrolled(unrolled[1])
    weights: dict[tuple[bool, int], Weight] = defaultdict(int)
    for each, ways in naturals_of(natural).items():
        weights[True, grade_of(each, clash.critical_from) if grade is None else grade] += ways
    return weights


def _chance_that_a_hit_stands(clash: Clash, grade: int) -> Weight:
    if clash.defence.kind == "resistance":
        return consequences.chance_to_fail(clash, clash.attack.consequences[0]) or 0
    if clash.concealment and grade < 4:
        misses = Fraction(CONCEALMENT_MISSES[clash.concealment], rules.SIDES)
        return 1 - misses**clash.concealment_dice
    return 1


def _workings(
    clash: Clash, natural: int | None, grade: int
) -> Iterable[tuple[DamageWorking, Weight]]:
    """The damage of a hit of this grade, and its share: with a follow-up, further rolls decide."""
    if not clash.followed_up:
        return [(clash.working, 1)]
    shares = further_hits(clash.judge, natural, clash.assumed, len(clash.followed_up), grade)
    return zip((clash.working, *clash.followed_up), shares, strict=True)


def ending_weights(clash: Clash, natural: int | None = None) -> dict[Ending, Weight]:
    """Some may be 0. With `natural`, once the attacker has rolled that for all its targets."""
    endings: dict[Ending, Weight] = defaultdict(int)
    if clash.caught and (fails := consequences.chance_to_fail(clash, clash.attack.before[0])):
        for each, part in ((clash.caught, fails), (clash._replace(caught=None), 1 - fails)):
            for ending, chance in chances_of(ending_weights(each, natural)).items():
                endings[ending] += part * chance
        return endings
    may_not_stand = clash.concealment or clash.defence.kind == "resistance"
    for (hit, grade), ways in _verdicts(clash, natural).items():
        if not hit:
            through = clash.through.at(grade) if clash.through else 0
            endings[Ending(False, 0, through)] += ways
            continue
        if may_not_stand:
            stands = _chance_that_a_hit_stands(clash, grade)
            endings[_NOTHING] += ways * (1 - stands)
            ways *= stands
        for working, share in _workings(clash, natural, grade):
            final = clash.graded(grade)
            ending = Ending(True, final, working.at(final), clash.bleeding_levels(working, grade))
            endings[ending] += ways * share
    return endings


def follow_odds(clash: Clash, ending: Ending, unbroken: bool = True) -> dict[Follows, Fraction]:
    """What else may happen, given this ending."""
    threats = clash.threats(ending.hit, ending.grade, unbroken)
    if clash.defence.kind == "resistance":  # that test was the hit
        threats = threats[0].on_failure if ending.hit else threats
    return consequences.branches(clash, threats)


def _aftermath(
    clash: Clash, endings: Mapping[Ending, Fraction], unbroken: Mapping[Ending, Weight]
) -> dict[str, Any]:
    """`unbroken` is the part of each ending's chance in which every earlier blow hit."""
    if not (clash.attack.consequences or clash.attack.on_miss):
        return {}
    told = (
        (each, consequences.affliction_of(clash, each)) for each in clash.threats(True, 4, True)
    )
    first, affliction = next((pair for pair in told if pair[1]), (None, None))
    fails = consequences.chance_to_fail(clash, first) if first else None
    leaves: dict[str, Fraction] = defaultdict(Fraction)
    drain: dict[int, Fraction] = defaultdict(Fraction)
    threatened = Fraction(0)
    for ending, whole in endings.items():
        part = unbroken.get(ending, 0)
        for is_unbroken, chance in ((True, part), (False, whole - part)):
            if chance and first in clash.threats(ending.hit, ending.grade, is_unbroken):
                threatened += chance
            for follows, further in (
                follow_odds(clash, ending, is_unbroken).items() if chance else ()
            ):
                drain[consequences.drained(follows)] += chance * further
                for name in consequences.given(follows):
                    leaves[name] += chance * further
    afflicted = None if fails is None else threatened * fails
    return {
        "affliction": affliction,
        "resistance": clash.resistances.get(first.test) if first else None,
        "afflicted": threatened if clash.defence.kind == "resistance" else afflicted,
        "leaves": dict(sorted(leaves.items())),
        "drain": dict(sorted(drain.items())) if any(drain) else {},
    }


def _odds(
    clash: Clash, weights: Mapping[Ending, Weight], unbroken: Mapping[Ending, Weight] | None = None
) -> AttackOdds:
    whole = sum(weights.values())
    endings: dict[Ending, Fraction] = {}
    grades: dict[int, Fraction] = {}
    damage: dict[int, Fraction] = {}
    hits: Weight = 0
    all_damage: Weight = 0
    for ending, ways in sorted(weights.items()):
        if ways:
            is_hit, grade, amount, _ = ending
            endings[ending] = chance = _fraction(ways, whole)
            grades[grade] = grades[grade] + chance if grade in grades else chance
            damage[amount] = damage[amount] + chance if amount in damage else chance
            hits += ways * is_hit
            all_damage += ways * amount
    hit = _fraction(hits, whole)
    return AttackOdds(
        precision=clash.own,
        defender=clash.defender,
        defence=clash.defence.kind,
        technique=clash.defence.name,
        difficulty=clash.difficulty,
        working=clash.working,
        cost=cost_of(clash.defence, clash.edition),
        outcomes={"hit": hit, "miss": _fraction(whole - hits, whole)},
        grades=grades,
        damage=damage,
        mean_damage=_fraction(all_damage, whole),
        endings=endings,
        harmless=clash.attack.harmless or clash.attack.resist_only,
        concealment=clash.concealment,
        through=clash.through,
        **_aftermath(clash, endings, endings if unbroken is None else unbroken),
    )


def clash_odds(clash: Clash) -> AttackOdds:
    return _odds(clash, ending_weights(clash))


def stop_weights(clash: Clash, by_margin: bool) -> dict[Stop | None, Weight]:
    """The ways in which it misses. None is a hit that concealment undoes."""
    if clash.judge_unrolled() or clash.assumed:
        return {Stop(False): 1}
    weights: dict[Stop | None, Weight] = defaultdict(int)
    judge = clash.judge
    for natural, ways in NATURALS.items():
        alone = judge.alone(natural)
        undone = 1 - _chance_that_a_hit_stands(clash, grade_of(natural, clash.critical_from))
        for reply, reply_ways in ((0, ROLLS),) if alone else NATURALS.items():
            verdict = alone or judge.both(natural, reply)
            if verdict and verdict[0]:
                weights[None] += ways * reply_ways * undone
            elif verdict:
                rolled = (
                    by_margin * (reply - natural - judge.lead),
                    reply,
                    reply >= clash.rival_critical_from,
                )
                weights[Stop(verdict[1] == "fumble", *(rolled if reply else ()))] += (
                    ways * reply_ways
                )
    return weights


def odds_together(clashes: Sequence[Clash]) -> tuple[AttackOdds, ...]:
    """Each target's odds. In a chain they depend on those before it, through the one roll."""
    if len(clashes) == 1 or clashes[0].attack.spread != "chain":
        return tuple(map(clash_odds, clashes))
    weights: list[dict[Ending, Weight]] = [defaultdict(int) for _ in clashes]
    for natural, ways in NATURALS.items():
        reached = Fraction(ways)
        for clash, own in zip(clashes, weights, strict=True):
            own[_NOTHING] += ways - reached
            chances = chances_of(ending_weights(clash, natural))
            for ending, chance in chances.items():
                own[ending] += reached * chance
            reached *= sum(chance for ending, chance in chances.items() if ending.hit)
    return tuple(map(_odds, clashes, weights))


class _SoFar(NamedTuple):
    landed: bool = False
    unbroken: bool = True
    critical: bool = False
    damage: int = 0
    drained: int = 0


def blows_odds(clashes: Sequence[Clash]) -> BlowsOdds:
    so_far: dict[_SoFar, Fraction] = {_SoFar(): Fraction(1)}
    blows = []
    for clash in clashes:
        carries = clash.attack.has_trait("critical carries")
        depends = bool(clash.attack.consequences)
        chances = cache(
            lambda *earlier, clash=clash: chances_of(ending_weights(clash.after(*earlier)))
        )
        follows = cache(partial(follow_odds, clash))
        own: dict[Ending, Weight] = defaultdict(int)
        unbroken: dict[Ending, Weight] = defaultdict(int)
        after: dict[_SoFar, Fraction] = defaultdict(Fraction)
        for was, before in so_far.items():
            for ending, chance in chances(was.landed, was.critical).items():
                own[ending] += before * chance
                unbroken[ending] += before * chance * was.unbroken
                for then, further in follows(ending, was.unbroken).items():
                    now = _SoFar(
                        was.landed or ending.hit,
                        depends and was.unbroken and ending.hit,
                        carries and (was.critical or ending.grade == 4),
                        was.damage + ending.damage,
                        was.drained + consequences.drained(then),
                    )
                    after[now] += before * chance * further
        blows.append(_odds(clash, own, unbroken))
        so_far = after
    damage: dict[int, Fraction] = defaultdict(Fraction)
    drain: dict[int, Fraction] = defaultdict(Fraction)
    for end, chance in so_far.items():
        damage[end.damage] += chance
        drain[end.drained] += chance
    hit = sum((chance for end, chance in so_far.items() if end.landed), Fraction(0))
    return BlowsOdds(
        tuple(blows),
        {"hit": hit, "miss": 1 - hit},
        dict(sorted(damage.items())),
        sum((blow.mean_damage for blow in blows), Fraction(0)),
        dict(sorted(drain.items())) if any(drain) else {},
    )
