"""What an attack and its defence did, as values for `apply`."""

from collections.abc import Iterator, Sequence

from desfecho.frozen import frozen
from desfecho.sns.content.activities import Attack, Technique
from desfecho.sns.content.elements import POINTS
from desfecho.sns.content.predicates import SITUATIONS, Clause, atoms_of, undecided
from desfecho.sns.content.statuses import Consequence, Status, Usable
from desfecho.sns.content.templates import parts_of
from desfecho.sns.content.words import words_of
from desfecho.sns.core.damage import DamageWorking
from desfecho.sns.core.rules import grade
from desfecho.sns.core.turns import FREE, Cost
from desfecho.sns.ninja.character import Character
from desfecho.sns.ninja.features import pool_key
from desfecho.sns.play import following
from desfecho.sns.play.following import cause_of, follow
from desfecho.sns.play.held import Cause, Held
from desfecho.sns.play.outcomes import Followed, Paid, Spent, take_stance
from desfecho.sns.play.scene import KAWARIMI, Outcome, Scene
from desfecho.sns.play.standing import Standing
from desfecho.sns.resolve.approach import Attempt
from desfecho.sns.resolve.attack_chances import Stop
from desfecho.sns.resolve.attack_rolls import AttackResult
from desfecho.sns.resolve.clash import sifted_consequences
from desfecho.sns.resolve.exchange import Exchange
from desfecho.sns.resolve.matchup import Matchup

_LAST_BLOW = pool_key("last blow")


@frozen()
class Attempted:
    """What an attack does to its maker, but for its actions and chakra."""

    who: str
    attempt: Attempt

    def happen(self, scene: Scene) -> None:
        who = self.who
        take_stance(scene, who, self.attempt.stance)
        following.end(scene, who, _with_trait(scene[who], "ends when attacking"))
        for each in (self.attempt.attack, *self.attempt.manoeuvres):
            Spent(who, each).happen(scene)


def _with_trait(standing: Standing, trait: str) -> list[Held]:
    return [each for each in standing.held if standing.brings(each, trait)]


@frozen()
class Attacked:
    """What being attacked ends or uses up, hit or miss."""

    who: str
    attacker: str | None
    words: frozenset[str]
    finishing: bool = False
    kawarimi: bool = False
    guard: Usable | None = None

    def happen(self, scene: Scene) -> None:
        standing = scene[self.who]
        ended = _with_trait(standing, "ends when attacked")
        ended += (each for each in standing.held if each.serves(self.attacker, self.words))
        ended += (each for each in standing.held if each.is_broken_by(self.words))
        if self.finishing and standing.edition.follows_book:
            ended += _with_trait(standing, "no defence")
        following.end(scene, self.who, dict.fromkeys(ended))
        if self.kawarimi:
            scene.tally(self.who, KAWARIMI, "scene")
        if self.guard:
            Spent(self.who, self.guard).happen(scene)


@frozen(kw_only=True)
class Landed:
    """One blow on one target: what its defence cost, its damage, and what follows."""

    who: str | None
    cause: Cause
    paid: Cost = FREE
    damage: int = 0
    lethal: bool = True
    bleeding: int = 0
    follows: tuple[Consequence, ...] = ()
    critical: bool = False

    def _survived(self, scene: Scene, who: str) -> int:
        """The damage, less what a status shrugs off to keep its bearer standing."""
        left, character = scene[who].reserves, scene[who].character
        falls = left.state == "standing" and left.hurt(self.damage).state != "standing"
        for each in character.statuses if falls and not self.critical else ():
            if each.survives_with and left.vitality and character.uses_left(each) != 0:
                Spent(who, each).happen(scene)
                kept = each.survives_with if left.vitality > each.survives_with else 1
                return left.absorption + left.vitality - kept
        return self.damage

    def happen(self, scene: Scene) -> None:
        if self.who:
            scene.pay(self.who, self.paid)
            bleeding = self.bleeding if scene[self.who].edition.critical_bleeds else 0
            following.hurt(scene, self.who, self._survived(scene, self.who), self.lethal, bleeding)
        follow(scene, self.cause, self.who, self.follows)


@frozen()
class Struck:
    """The damage of one of `by`'s attacks, at a grade that another roll set."""

    who: str
    by: str
    attack: str
    grade: int

    def happen(self, scene: Scene) -> None:
        by, target = scene[self.by], scene[self.who]
        matchup = Matchup(by.character, self.attack, target.character, edition=by.edition)
        damage = matchup.damage_of_a_hit.at(self.grade)
        following.hurt(scene, self.who, damage, matchup.attack.lethal)


@frozen()
class Noted:
    """For one who has a use for it, the pool `last blow` counts this damage until its next turn."""

    who: str
    damage: int

    def happen(self, scene: Scene) -> None:
        standing, pool = scene[self.who], _LAST_BLOW
        if notes_blows(standing.character):
            scene.swap_tallies(self.who, (each for each in standing.tallies if each.what == pool))
            scene.tally(self.who, pool, standing.clock.next_turn(self.who, "start"), self.damage)


def notes_blows(sheet: Character) -> bool:
    pools = (each.template.get("pool") for each in sheet.arsenal.uses)
    return _LAST_BLOW in map(pool_key, filter(None, pools))


def noted(who: str, attack: Attack, grade: int, damage: int) -> Noted:
    """A critical or an area counts as no damage."""
    return Noted(who, 0 if attack.area or grade == 4 else damage)


@frozen()
class Resisted:
    """An attack's only target has passed its `test`."""

    who: str
    cause: Cause
    test: Consequence
    chakra: int

    def happen(self, scene: Scene) -> None:
        following.send_back(scene, self.who, self.cause, self.test, self.chakra)


class Answers:
    """What a defender's statuses do to an attacker whom one defence stops; false if nothing."""

    def __init__(
        self, standing: Standing, attempt: Attempt, defence: str, guard: Technique | None
    ) -> None:
        self._open: list[tuple[Status, tuple[Consequence, ...]]] = []
        if answering := [each for each in standing.character.statuses if each.on_defence]:
            facts = standing.facts(words_of(guard) if guard else frozenset())
            self._facts = facts.knowing({defence: 1})._replace(rival=attempt.facts())
            unrolled = facts._replace(situation=None)
            for status in answering:
                listed = (e for e in status.on_defence if undecided(e.when, unrolled) is not None)
                if possible := tuple(listed):
                    self._open.append((status, possible))

    def __bool__(self) -> bool:
        return bool(self._open)

    @property
    def reads_margin(self) -> bool:
        clauses = parts_of(tuple(listed for _, listed in self._open), Clause)
        return any(SITUATIONS.find(a.name) == "margin" for each in clauses for a in atoms_of(each))

    def to(self, stop: Stop) -> Iterator[tuple[Status, tuple[Consequence, ...]]]:
        for status, possible in self._open:
            known = {"fumble": stop.fumble, "margin": stop.margin, "grade": stop.grade}
            if follows := sifted_consequences(possible, self._facts.knowing(known)):
                yield status, follows


@frozen()
class Defended:
    who: str
    attacker: str
    attempt: Attempt
    result: AttackResult

    def happen(self, scene: Scene) -> None:
        answers = Answers(scene[self.who], self.attempt, self.result.defence, self.result.guard)
        for status, follows in answers.to(_stop_of(self.result)):
            follow(scene, cause_of(self.who, status), self.attacker, follows)


def _stop_of(result: AttackResult) -> Stop:
    if not (result.defender.throws and result.attacker.throws):
        return Stop(result.reason == "fumble")
    own, theirs = result.defender.throws[-1], result.attacker.throws[-1]
    return Stop(result.reason == "fumble", own.total - theirs.total, own.natural, own.critical)


def battering(attack: Attack, working: DamageWorking) -> tuple[Consequence, ...]:
    """What an area does to its target's bonds: its base damage, before the body's hardness."""
    if not attack.area or attack.harmless or attack.resist_only:
        return ()
    stopped = (each.before - each.after for each in working.steps if each.kind == "hardness")
    return (Consequence(batter=min(POINTS.high, working.base + sum(stopped))),)


def met(
    exchange: Exchange, result: AttackResult, attacker: str | None, target: str
) -> Iterator[Outcome]:
    """All that one result does to its target, before it lands."""
    if result.reason != "unreached":
        attack, guard = exchange.attack, result.guard if result.defence_paid else None
        finishing, kawarimi = result.reason == "finishing", result.reason == "kawarimi"
        told = result.affliction
        if result.averted and told and told.resist and len(exchange.matchups) == 1:
            at = told.difficulty or 0
            test = Consequence(test=(told.resist,), at=at, on_failure=result.averted)
            yield Resisted(target, cause_of(attacker, attack), test, attack.chakra)
        yield Attacked(target, attacker, words_of(attack), finishing, kawarimi, guard)
        if result.damage:
            yield noted(target, attack, result.grade, result.damage)
        if result.guard and result.outcome == "miss":
            yield Followed(attacker, cause_of(target, result.guard), result.guard.on_success)
            if attacker and result.guard.strikes and (throws := result.defender.throws):
                yield Struck(attacker, target, result.guard.strikes, grade(throws[-1].natural))
        if blast := battering(attack, result.working):
            yield Followed(target, Cause(), blast)
        if attacker and result.outcome == "miss" and result.reason != "concealment":
            yield Defended(target, attacker, exchange.matchups[0].attempt, result)


def outcomes_of(
    exchange: Exchange,
    results: Sequence[AttackResult],
    attacker: str,
    targets: Sequence[str | None],
) -> list[Outcome]:
    """All that a rolled attack does. A target that is not in the scene is None."""
    attempt, cause = exchange.matchups[0].attempt, cause_of(attacker, exchange.attack)
    outcomes: list[Outcome] = [Paid(attacker, each) for each in attempt.costs]
    outcomes.append(Attempted(attacker, attempt))
    for target, result in zip(targets, results, strict=True):
        outcomes += met(exchange, result, attacker, target) if target else ()
        outcomes.append(
            Landed(
                who=target,
                cause=cause,
                paid=result.cost if result.cost and result.defence_paid else FREE,
                damage=result.damage,
                lethal=result.lethal,
                bleeding=result.bleeding_levels,
                follows=result.follows,
                critical=result.grade == 4,
            )
        )
    return outcomes
