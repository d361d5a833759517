"""Throwing the dice of an attack: at one target, at several (SNS-42), or in blows (SNS-43)."""

from collections.abc import Sequence
from typing import Literal

from desfecho.dice.sources import ACTOR, Dice
from desfecho.frozen import frozen, replace
from desfecho.sns.content.activities import Technique
from desfecho.sns.content.elements import Escape
from desfecho.sns.core import rules
from desfecho.sns.core.damage import DamageWorking
from desfecho.sns.core.rules import Reason
from desfecho.sns.core.terms import DefenceKind
from desfecho.sns.core.turns import Cost
from desfecho.sns.resolve.checks import Side, Throw, assume, throw, thrown
from desfecho.sns.resolve.clash import Clash
from desfecho.sns.resolve.consequences import Affliction, Follows, Suffering, drained
from desfecho.sns.resolve.defences import CONCEALMENT_MISSES, cost_of, is_paid

AttackOutcome = Literal["hit", "miss"]


@frozen(slots=True)
class Concealed:
    """SNS-47: the attacker's d8."""

    kind: str
    face: int


@frozen(slots=True)
class SecondRoll:
    """SNS-61: the attack rolled again after a hit, `rolls` times, for more damage. The outcome is
    a hit if any of them was. The defender has a throw only if it had not rolled before."""

    attacker: Side
    defender: Side
    outcome: AttackOutcome
    rolls: int = 1


@frozen(slots=True)
class AttackResult:
    """`difficulty` is for a target that rolls nothing.

    A miss has `grade` 0. If a barrier caused it, `damage` got through at `grade_through`.
    `affliction` is the first of those that it threatened, and `further` has the rest. `follows` is
    all that then happens, and `averted` what the target's tests kept off.
    """

    attacker: Side
    defender: Side
    defence: DefenceKind
    technique: str
    difficulty: int | None
    outcome: AttackOutcome
    reason: Reason
    working: DamageWorking
    grade: int
    damage: int
    cost: Cost | None
    defence_paid: bool
    bleeding: bool
    bleeding_levels: int = 0
    lethal: bool = True
    harmless: bool = False
    grade_through: int = 0
    concealment: Concealed | None = None
    second: SecondRoll | None = None
    affliction: Affliction | None = None
    further: tuple[Affliction, ...] = ()
    follows: Follows = ()
    averted: Follows = ()
    guard: Technique | None = None  # the sheet's technique that met it

    @property
    def chakra_drained(self) -> int:
        return drained(self.follows)

    @property
    def escape(self) -> Escape | None:
        """The first way out of what it leaves."""
        held = (
            way
            for c in self.follows
            for way in (*c.escapes, *(c.status.escapes if c.status else ()))
        )
        return next(held, None)


_NOTHING_FOLLOWS = Suffering()


def _first_throw(clash: Clash, source: Dice, faces: list[int]) -> Throw:
    """The attacker's roll. `faces` is filled for the first target, and serves the others."""
    if not faces:
        faces += source.throw(2, rules.SIDES, ACTOR)
    return thrown(faces[0], faces[1], clash.own.value, clash.critical_from)


def _contest(
    clash: Clash, source: Dice, roller: int, faces: list[int]
) -> tuple[list[Throw], list[Throw], bool, Reason]:
    mine, theirs = [_first_throw(clash, source, faces)], []
    while not (verdict := clash.judge.alone(mine[-1].natural)):
        theirs.append(throw(source, roller, clash.defender.value, clash.rival_critical_from))
        if verdict := clash.judge.both(mine[-1].natural, theirs[-1].natural):
            break
        mine.append(throw(source, ACTOR, clash.own.value, clash.critical_from))
    if verdict[0] and mine[-1].fumble:  # SNS-27: an automatic hit has no test to fumble
        mine[-1] = replace(mine[-1], fumble=False)
    return mine, theirs, *verdict


def _roll_again(
    clash: Clash, source: Dice, roller: int, replies: list[Throw]
) -> tuple[SecondRoll, int]:
    """With the number of further rolls that hit. The defender keeps its last roll, if it has one.

    After a tie, only the attacker rolls again.
    """
    mine, kept, hits = [], replies[-1:], 0
    for _ in clash.followed_up:
        verdict = None
        while not verdict:
            own = throw(source, ACTOR, clash.own.value, clash.critical_from)
            if not (verdict := clash.judge.alone(own.natural)):
                kept = kept or [
                    throw(source, roller, clash.defender.value, clash.rival_critical_from)
                ]
                verdict = clash.judge.both(own.natural, kept[0].natural)
        mine.append(replace(own, fumble=False) if verdict[0] else own)
        hits += verdict[0]
    sides = Side(clash.own, tuple(mine)), Side(clash.defender, () if replies else tuple(kept))
    return SecondRoll(*sides, "hit" if hits else "miss", len(mine)), hits


def _reply_to_assumed(
    clash: Clash, source: Dice, roller: int, natural: int
) -> tuple[list[Throw], bool, Reason]:
    """After a tie, only the defender rolls again."""
    theirs, verdict = [], None
    while not verdict:
        theirs.append(throw(source, roller, clash.defender.value, clash.rival_critical_from))
        verdict = clash.judge.both(natural, theirs[-1].natural)
    return theirs, verdict[0], "assumed" if verdict[0] else verdict[1]


def roll_clash(
    clash: Clash,
    source: Dice,
    roller: int,
    faces: list[int],
    reached: bool = True,
    unbroken: bool = True,
) -> AttackResult:
    mine: list[Throw] = []
    theirs: list[Throw] = []
    reason: Reason
    grade: int | None = None
    noticing = _NOTHING_FOLLOWS
    if clash.caught and reached:
        noticing = Suffering()
        noticing.roll(clash, clash.attack.before, source, roller)
        clash = clash.caught if noticing.afflictions[0].suffered else clash
    if not reached:
        hit, reason = False, "unreached"
    elif unrolled := clash.judge_unrolled():
        hit, reason = unrolled
        grade = clash.grade_unrolled(reason)
        if clash.take:
            mine.append(assume(clash.take, clash.own.value))
        if hit and grade is None:
            mine.append(replace(_first_throw(clash, source, faces), fumble=False))
    elif clash.take and clash.assumed:
        theirs, hit, reason = _reply_to_assumed(clash, source, roller, clash.assumed)
        mine.append(assume(clash.take, clash.own.value))
        if hit or clash.through:
            mine.append(replace(_first_throw(clash, source, faces), fumble=False))
    else:
        mine, theirs, hit, reason = _contest(clash, source, roller, faces)
    if grade is None:
        grade = rules.grade(mine[-1].natural, clash.critical_from) if mine else 0

    working, through = clash.working, 0
    concealed = second = None
    if not hit and clash.through and clash.defence_won(reason):
        working, through = clash.through, grade
    if hit and clash.concealment and grade < 4:
        for _ in range(clash.concealment_dice):
            concealed = Concealed(clash.concealment, source.throw(1, rules.SIDES, ACTOR)[0])
            if concealed.face > CONCEALMENT_MISSES[concealed.kind]:
                break
        else:
            hit, reason = False, "concealment"
    if hit and clash.followed_up:
        second, hits = _roll_again(clash, source, roller, theirs)
        working = (working, *clash.followed_up)[hits]
    bleeding = clash.bleeding_levels(working, grade) if hit else 0
    grade, suffering = clash.graded(grade), _NOTHING_FOLLOWS
    if reached and (threats := clash.threats(hit, grade if hit else 0, unbroken)):
        suffering = Suffering()
        suffering.roll(clash, threats, source, roller)
        if reason == "resistance":
            hit = bool(suffering.afflictions[0].suffered)
    return AttackResult(
        attacker=Side(clash.own, tuple(mine)),
        defender=Side(clash.defender, tuple(theirs)),
        defence=clash.defence.kind,
        technique=clash.defence.name,
        difficulty=clash.difficulty,
        outcome="hit" if hit else "miss",
        reason=reason,
        working=working,
        grade=grade if hit else 0,
        damage=working.at(grade if hit else through),
        cost=cost_of(clash.defence, clash.edition),
        defence_paid=reached and is_paid(clash.defence, hit, clash.edition),
        bleeding=bleeding > 0,
        bleeding_levels=bleeding,
        lethal=clash.attack.lethal,
        harmless=clash.attack.harmless or clash.attack.resist_only,
        grade_through=through,
        concealment=concealed,
        second=second,
        affliction=suffering.afflictions[0] if suffering.afflictions else None,
        further=(*suffering.afflictions[1:], *noticing.afflictions),
        follows=suffering.follows,
        averted=suffering.averted,
        guard=clash.defence.technique,
    )


def roll_together(clashes: Sequence[Clash], source: Dice) -> tuple[AttackResult, ...]:
    """SNS-42: one roll for all the targets. A chain stops at the first that is not hit."""
    faces: list[int] = []
    results: list[AttackResult] = []
    for roller, clash in enumerate(clashes, 1):
        stopped = clash.attack.spread == "chain" and results and results[-1].outcome == "miss"
        results.append(roll_clash(clash, source, roller, faces, not stopped))
    return tuple(results)


def roll_blows(clashes: Sequence[Clash], source: Dice) -> tuple[AttackResult, ...]:
    """SNS-43: each blow by itself. Its target rolls as the blow's number."""
    results: list[AttackResult] = []
    for roller, clash in enumerate(clashes, 1):
        hits = [each for each in results if each.outcome == "hit"]
        clash = clash.after(bool(hits), any(each.grade == 4 for each in hits))
        results.append(roll_clash(clash, source, roller, [], True, len(hits) == len(results)))
    return tuple(results)
