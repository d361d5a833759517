"""The exact odds of an attack: every roll is put to the `Clash` that judges the real one."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from fractions import Fraction
from functools import cache, lru_cache, partial
from math import comb
from typing import Any, NamedTuple, TypeVar

from desfecho.frozen import frozen
from desfecho.sns.core import rules
from desfecho.sns.core.damage import DamageWorking
from desfecho.sns.core.modifiers import Precision
from desfecho.sns.core.rules import NATURALS, judge_opposed
from desfecho.sns.core.rules import grade as grade_of
from desfecho.sns.core.terms import DefenceKind
from desfecho.sns.core.turns import Cost
from desfecho.sns.resolve import consequences
from desfecho.sns.resolve.attack_rolls import AttackOutcome
from desfecho.sns.resolve.clash import Clash
from desfecho.sns.resolve.consequences import Affliction, Follows
from desfecho.sns.resolve.defences import CONCEALMENT_MISSES, cost_of

Key = TypeVar("Key")
Weight = int | Fraction
# By whether it hits, and the grade at which damage lands: on a miss, what a barrier lets through.
Verdicts = dict[tuple[bool, int], Weight]
_MISS = (False, 0)
_ROLLS = NATURALS.total()
# Reducing a fraction is the dearest step here, and the same few recur.
_fraction = lru_cache(maxsize=4096)(Fraction)
_REPLIES = tuple(NATURALS.items())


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


@lru_cache(maxsize=4096)
def _replies(natural: int, lead: int, critical_from: int, rival_from: int) -> tuple[int, int]:
    """The defender's rolls that this one beats, and those that beat it. Only the lead matters."""
    verdicts = (
        (judge_opposed(natural, lead, reply, 0, critical_from, rival_from), ways)
        for reply, ways in _REPLIES
    )
    decided = [(verdict[0] == "win", ways) for verdict, ways in verdicts if verdict]
    won = sum(ways for wins, ways in decided if wins)
    return won, sum(ways for _, ways in decided) - won


def _contest(clash: Clash, naturals: Mapping[int, int] = NATURALS) -> tuple[Verdicts, int]:
    """The ways to each verdict from the attacker's `naturals`, and the ways to a tie."""
    hits, stopped, ties = [0] * 5, [0] * 5, 0  # by grade; `stopped` at 0 is a plain miss
    own, rival, judge_alone = clash.own.value, clash.defender.value, clash.judge_alone
    critical_from, rival_critical_from = clash.critical_from, clash.rival_critical_from
    for natural, ways in naturals.items():
        grade = grade_of(natural, critical_from)
        if alone := judge_alone(natural):
            if alone[0]:
                hits[grade] += ways * _ROLLS
            else:
                stopped[0] += ways * _ROLLS
            continue
        won, lost = _replies(natural, own - rival, critical_from, rival_critical_from)
        hits[grade] += ways * won
        stopped[grade if clash.through else 0] += ways * lost
        ties += ways * (_ROLLS - won - lost)
    weights: Verdicts = {(False, grade): ways for grade, ways in enumerate(stopped) if ways}
    weights |= {(True, grade): ways for grade, ways in enumerate(hits) if ways}
    return weights, ties


def _after_assuming(clash: Clash, assumed: int, naturals: Mapping[int, int]) -> Verdicts:
    """The defender's dice decide, and the attacker's only set the grade."""
    weights: Verdicts = defaultdict(int)
    for reply, reply_ways in _REPLIES:
        if verdict := clash.judge_both(assumed, reply):
            for natural, ways in naturals.items():
                grade = grade_of(natural, clash.critical_from) if verdict[0] or clash.through else 0
                weights[verdict[0], grade] += ways * reply_ways
    return weights


def _verdicts(clash: Clash, natural: int | None = None) -> Verdicts:
    """The weight of each verdict; with `natural`, once the attacker has rolled that."""
    naturals = NATURALS if natural is None else {natural: 1}
    if unrolled := clash.judge_unrolled():
        if not unrolled[0]:
            return {_MISS: 1}
        grade = clash.grade_unrolled(unrolled[1])
        weights: Verdicts = defaultdict(int)
        for each, ways in naturals.items():
            weights[True, grade_of(each, clash.critical_from) if grade is None else grade] += ways
        return weights
    if clash.assumed:
        return _after_assuming(clash, clash.assumed, naturals)
    weights, ties = _contest(clash, naturals)
    # A tie is rolled afresh. Over all naturals that has the same odds, so ties leave the count.
    if natural is not None and ties:
        for verdict, chance in _chances(_contest(clash)[0]).items():
            weights[verdict] = weights.get(verdict, 0) + ties * chance
    return weights


def _chances(weights: Mapping[Key, Weight]) -> dict[Key, Fraction]:
    whole = sum(weights.values())
    return {key: Fraction(ways, whole) for key, ways in weights.items() if ways}


def _chance_that_a_hit_stands(clash: Clash, grade: int) -> Weight:
    if clash.defence.kind == "resistance":
        return consequences.chance_to_fail(clash, clash.attack.consequences[0]) or 0
    if clash.concealment and grade < 4:
        misses = Fraction(CONCEALMENT_MISSES[clash.concealment], rules.SIDES)
        return 1 - misses**clash.concealment_dice
    return 1


def _beaten(clash: Clash, natural: int | None = None) -> dict[tuple[int, int], Weight]:
    """The weight of each hit, by its grade and by the defender's natural, rolled or yet to be."""
    weights: dict[tuple[int, int], Weight] = defaultdict(int)
    ties = 0
    for own, ways in NATURALS.items() if natural is None else ((natural, 1),):
        for reply, reply_ways in _REPLIES:
            judge = clash.judge_both if clash.assumed else clash.judge_again
            if verdict := judge(clash.assumed or own, reply):
                grade = grade_of(own, clash.critical_from) if verdict[0] else 0
                weights[grade, reply] += ways * reply_ways
            else:
                ties += ways * reply_ways
    if natural is not None and ties and not clash.assumed:
        for key, chance in _chances(_beaten(clash)).items():
            weights[key] += ties * chance
    return weights


def _follow_up_chances(clash: Clash, reply: int) -> list[Fraction]:
    """Of each number of further rolls that hit, from none."""
    verdicts = [(v[0], ways) for own, ways in _REPLIES if (v := clash.judge_again(own, reply))]
    hits = Fraction(sum(ways for hit, ways in verdicts if hit), sum(ways for _, ways in verdicts))
    rolls = len(clash.followed_up)
    return [comb(rolls, n) * hits**n * (1 - hits) ** (rolls - n) for n in range(rolls + 1)]


def _workings(
    clash: Clash, natural: int | None, chances: Callable[[int], list[Fraction]]
) -> Callable[[int], list[tuple[DamageWorking, Weight]]]:
    """The damage of a hit of each grade, and its share: with a follow-up, further rolls decide."""
    if not clash.followed_up:
        return lambda _: [(clash.working, 1)]
    workings = (clash.working, *clash.followed_up)
    if clash.difficulty is not None or clash.defence.kind == "none":  # the defender never rolls
        return lambda _: list(zip(workings, chances(0), strict=True))
    beaten = _beaten(clash, natural)

    def at(grade: int) -> list[tuple[DamageWorking, Weight]]:
        replies = _chances({reply: ways for (own, reply), ways in beaten.items() if own == grade})
        mixed = [(part, chances(reply)) for reply, part in replies.items()]
        return [
            (working, sum(part * each[hits] for part, each in mixed))
            for hits, working in enumerate(workings)
        ]

    return at


def _endings(
    clash: Clash, natural: int | None = None, chances: Callable[[int], list[Fraction]] | None = None
) -> dict[Ending, Weight]:
    endings: dict[Ending, Weight] = defaultdict(int)
    if clash.caught and (fails := consequences.chance_to_fail(clash, clash.attack.before[0])):
        for each, part in ((clash.caught, fails), (clash._replace(caught=None), 1 - fails)):
            for ending, chance in _chances(_endings(each, natural)).items():
                endings[ending] += part * chance
        return endings
    workings = _workings(clash, natural, chances or partial(_follow_up_chances, clash))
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
        for working, share in workings(grade):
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
    return _odds(clash, _endings(clash))


def ending_weights(clash: Clash) -> dict[Ending, Weight]:
    """`clash_odds(clash).endings` as weights, some of them 0, in half the time."""
    return _endings(clash)


def ending_weights_by_natural(clash: Clash) -> dict[int, dict[Ending, Weight]]:
    """SNS-42: the same once the attacker has rolled each natural, which its targets share."""
    chances = cache(partial(_follow_up_chances, clash))
    return {natural: _endings(clash, natural, chances) for natural in NATURALS}


def stop_weights(clash: Clash, by_margin: bool) -> dict[Stop | None, Weight]:
    """The ways in which it misses. None is a hit that concealment undoes."""
    if clash.judge_unrolled() or clash.assumed:
        return {Stop(False): 1}
    weights: dict[Stop | None, Weight] = defaultdict(int)
    lead = clash.defender.value - clash.own.value
    for natural, ways in NATURALS.items():
        alone = clash.judge_alone(natural)
        undone = 1 - _chance_that_a_hit_stands(clash, grade_of(natural, clash.critical_from))
        for reply, reply_ways in ((0, _ROLLS),) if alone else _REPLIES:
            verdict = alone or clash.judge_both(natural, reply)
            if verdict and verdict[0]:
                weights[None] += ways * reply_ways * undone
            elif verdict:
                rolled = (
                    by_margin * (lead + reply - natural),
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
            chances = _chances(_endings(clash, natural))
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
        chances = cache(lambda *earlier, clash=clash: _chances(_endings(clash.after(*earlier))))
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
