"""Whether an attack's dice hit: for one roll, and the weight of each verdict over all rolls.

That turns on a few small numbers, whoever attacks and with what, so each sum is worked out once.
"""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple, TypeVar

from desfecho.sns.core import rules
from desfecho.sns.core.rules import NATURALS, Reason

Key = TypeVar("Key")
Weight = int | Fraction
# By whether it hits, and the grade. A miss has one only if the defence stopped it.
Verdicts = Mapping[tuple[bool, int], Weight]
Shares = tuple[Fraction, ...]  # of each number of further rolls that hit, from none
ROLLS = NATURALS.total()


class Judge(NamedTuple):
    """`lead` is the attacker's precision, and it and `difficulty` are less the defender's."""

    lead: int
    difficulty: int | None
    critical_from: int
    rival_critical_from: int
    is_undefended: bool

    def alone(self, natural: int) -> tuple[bool, Reason] | None:
        """Whether the attacker's dice hit. None means that the defender rolls."""
        if self.is_undefended:
            return True, "automatic"
        if self.difficulty is not None:
            return rules.judge_test(natural, self.lead, self.difficulty, self.critical_from)
        return rules.judge_before_defence(natural, self.critical_from)

    def both(self, natural: int, reply: int) -> tuple[bool, Reason] | None:
        """None is a tie."""
        verdict = rules.judge_opposed(
            natural, self.lead, reply, 0, self.critical_from, self.rival_critical_from
        )
        return verdict and (verdict[0] == "win", verdict[1])

    def again(self, natural: int, reply: int) -> tuple[bool, Reason] | None:
        """SNS-61: a further roll, against the roll that the defender keeps."""
        return self.alone(natural) or self.both(natural, reply)

    def grade(self, natural: int) -> int:
        return rules.grade(natural, self.critical_from)


def chances_of(weights: Mapping[Key, Weight]) -> dict[Key, Fraction]:
    whole = sum(weights.values())
    return {key: Fraction(ways, whole) for key, ways in weights.items() if ways}


def naturals_of(natural: int | None) -> Mapping[int, int]:
    return NATURALS if natural is None else {natural: 1}


@lru_cache(maxsize=4096)
def verdicts(judge: Judge, natural: int | None, assumed: int | None) -> Verdicts:
    """Over every roll of the attacker's, or with `natural` once it has rolled that."""
    weights: dict[tuple[bool, int], Weight] = defaultdict(int)
    for (hit, grade, _), ways in _by_reply(judge, natural, assumed).items():
        weights[hit, grade] += ways
    return dict(sorted(weights.items()))


def _by_reply(
    judge: Judge, natural: int | None, assumed: int | None
) -> dict[tuple[bool, int, int], Weight]:
    """Also by the defender's natural, rolled or yet to be.

    With `assumed`, the defender's dice decide, and the attacker's only set the grade.
    """
    weights: dict[tuple[bool, int, int], Weight] = defaultdict(int)
    ties = 0
    for own, ways in naturals_of(natural).items():
        alone, grade = None if assumed else judge.alone(own), judge.grade(own)
        if alone and not alone[0]:
            weights[False, 0, 0] += ways * ROLLS
            continue
        for reply, reply_ways in NATURALS.items():
            if verdict := alone or judge.both(assumed or own, reply):
                weights[verdict[0], grade, reply] += ways * reply_ways
            else:
                ties += ways * reply_ways
    # A tie is rolled afresh. Over all naturals that has the same odds, so ties leave the count.
    if natural is not None and ties and not assumed:
        for key, chance in chances_of(_by_reply(judge, None, None)).items():
            weights[key] += ties * chance
    return weights


@lru_cache(maxsize=1024)
def _shares_against(judge: Judge, reply: int, rolls: int) -> Shares:
    decided = [(v[0], ways) for own, ways in NATURALS.items() if (v := judge.again(own, reply))]
    hits = Fraction(sum(ways for hit, ways in decided if hit), sum(ways for _, ways in decided))
    return tuple(comb(rolls, n) * hits**n * (1 - hits) ** (rolls - n) for n in range(rolls + 1))


@lru_cache(maxsize=4096)
def further_hits(
    judge: Judge, natural: int | None, assumed: int | None, rolls: int, grade: int
) -> Shares:
    """After a hit of this grade, which says something of the roll that the defender keeps."""
    if judge.is_undefended or judge.difficulty is not None:  # the defender never rolls
        return _shares_against(judge, 0, rolls)
    weights = _by_reply(judge, natural, assumed)
    beaten = {reply: ways for (hit, own, reply), ways in weights.items() if hit and own == grade}
    mixed = [(p, _shares_against(judge, reply, rolls)) for reply, p in chances_of(beaten).items()]
    return tuple(
        sum((part * shares[hits] for part, shares in mixed), Fraction(0))
        for hits in range(rolls + 1)
    )
