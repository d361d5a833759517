"""Tests to resist, to escape, to notice an illusion and to keep concentrating (SNS-37, SNS-49)."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from desfecho.dice.sources import DiceArgument
from desfecho.errors import Forbidden, Refusal
from desfecho.frozen import frozen, replace
from desfecho.names import fold
from desfecho.sns.content.elements import RESISTED_WITH, Escape
from desfecho.sns.content.predicates import NOBODY, holds
from desfecho.sns.content.statuses import Consequence
from desfecho.sns.content.words import spelled
from desfecho.sns.core.modifiers import Rating, as_rating
from desfecho.sns.core.turns import check_enough
from desfecho.sns.ninja.character import Character
from desfecho.sns.play import following
from desfecho.sns.play.held import Cause, Held
from desfecho.sns.play.scene import Scene, Trial
from desfecho.sns.play.standing import Standing
from desfecho.sns.resolve.checks import CheckResult, hindered, test, test_odds
from desfecho.sns.resolve.matchup import Matchup

_A_THING = Character("?")
_STILL_THING = 5  # the difficulty of hitting one


def _tries(held: str, way: str) -> str:
    return f"tried:{held}:{way}"


def _this_turn(held: str, way: str) -> str:
    return f"tried now:{held}:{way}"


def _noticed(held: str) -> str:
    return f"noticed:{held}"


def is_seen_through(bearer: Standing, held: Held) -> bool:
    """Whether its bearer or an onlooker has passed a test to notice it."""
    return any(bearer.counts[_noticed(by)] for by in (held.id, f"{held.id}:onlooker"))


def is_for(bearer: Standing, way: Escape) -> bool:
    """Whether its bearer has the means to try this way itself."""
    has_power = not way.power or bearer.character.rank(fold(way.power)) >= way.chakra
    return has_power and not (way.by_another or way.broken_by) and holds(way.when, bearer.facts())


def ways_out(bearer: Standing, held: Held, helper: str | None = None) -> Iterator[Trial]:
    """Those open now to the bearer; or to a `helper`."""
    noticed = bool(bearer.counts[_noticed(held.id)])
    for place, way in enumerate(held.escapes):
        name = way.name or str(place)
        is_early = way.waits and bearer.clock.round and not bearer.clock.has_passed(held.first_turn)
        is_shut = (way.notices and noticed) or (way.once_noticed and not noticed)
        is_done = not helper and bearer.counts[_this_turn(held.id, name)]
        is_theirs = way.by_another if helper else is_for(bearer, way)
        if is_theirs and not (is_early or is_shut or is_done):
            trial = Trial(
                kind="notice" if way.notices else "escape",
                who=helper or bearer.id,
                name=held.name,
                subjects=way.test,
                difficulty=way.at - way.easier * bearer.counts[_tries(held.id, name)],
                cost=way.cost,
                way=name,
                about=((bearer.id, held.id),),
                cause=held.cause,
                when=way.when if helper else (),
            )
            yield from _blows(bearer, trial) if way.hardness else (trial,)


def _blows(bearer: Standing, trial: Trial) -> Iterator[Trial]:
    """At a bond: its hardest plain attack that costs no chakra, and a harder one that does."""
    own, best = bearer.character, 0
    found = []
    for attack in own.all_attacks:
        is_plain = not (attack.when or attack.uses or attack.pool or attack.on_use)
        if is_plain and attack.action == "standard" and not (attack.consumes or attack.vitality):
            with suppress(Refusal):
                bearer.check_can_use(attack)
                matchup = Matchup(own, attack, _A_THING, edition=bearer.edition)
                found.append((matchup.damage_of_a_hit.base, attack))
    for costs in (False, True):
        alike = (each for each in found if bool(each[1].chakra) == costs and each[0] > best)
        if hardest := max(alike, key=lambda each: (each[0], -each[1].chakra), default=None):
            best, attack = hardest
            aimed = replace(trial, subjects=(attack.rolled_with,), difficulty=_STILL_THING)
            yield replace(aimed, way=attack.name, cost=attack.cost, blow=best)


def at_stake(scene: Scene, trial: Trial) -> list[tuple[str, Held]]:
    """What it is about, and is still there."""
    bearers = ((scene.get(who), held) for who, held in trial.about)
    return [(b.id, each) for b, held in bearers if b for each in b.held if each.id == held]


def is_idle(scene: Scene, trial: Trial) -> bool:
    tester = scene.get(trial.who)
    gone = tester is None or tester.reserves.state == "dead"
    return gone or bool(trial.about and not at_stake(scene, trial))


def _unbound(scene: Scene, trial: Trial) -> Standing:
    """SNS-36: a status takes nothing from the test to be rid of it."""
    own = [held for who, held in at_stake(scene, trial) if who == trial.who]
    return scene[trial.who].without(own) if own and trial.is_optional else scene[trial.who]


def check_can_try(scene: Scene, trial: Trial) -> None:
    """One who is held by several things may still spend actions on getting out of each."""
    tester = scene[trial.who]
    if not trial.is_optional:
        return
    if trial.about[0][0] != trial.who:
        tester.check_can_pay(trial.cost)
        bearer = scene[trial.about[0][0]]
        facts = bearer.facts().knowing({"knows it": tester.character.rank(fold(trial.name))})
        if not holds(trial.when, facts._replace(rival=tester.facts())):
            raise Forbidden(
                "SNS-66",
                "{name} cannot be used on {target} now.",
                name=trial.way,
                target=bearer.name,
            )
    elif tester.reserves.state != "standing":
        raise Forbidden("SNS-30", "{name} is out of the fight and cannot act.", name=tester.name)
    else:
        rest = tester.without(each for each in tester.held if each.escapes)
        if trial.cost.action != "reaction":
            rest.check_can_pay(trial.cost)
        check_enough(tester.reserves, trial.cost)


def can_try(scene: Scene, trial: Trial) -> bool:
    try:
        check_can_try(scene, trial)
    except Refusal:
        return False
    return True


def rating_for(scene: Scene, trial: Trial) -> Rating | None:
    """None if the sheet has none of its subjects."""
    tester, cause = _unbound(scene, trial), trial.cause or Cause()
    rival = NOBODY._replace(words=spelled((cause.name, *cause.tags)))
    rating = tester.character.resistance(trial.subjects, rival)
    if rating is None and trial.subjects and tester.sheet.minion:
        rating = Rating(0, trial.subjects[0], minion=True)
    return rating and as_rating(hindered(rating, tester.conditions))


def chance_to_pass(scene: Scene, trial: Trial) -> Fraction | None:
    if not trial.subjects:
        return Fraction(1)
    rating, edition = rating_for(scene, trial), scene[trial.who].edition
    odds = rating and test_odds(rating, difficulty=trial.difficulty, edition=edition)
    return odds.outcomes["success"] if odds else None


def roll(
    scene: Scene, trial: Trial, dice: DiceArgument = None, given: int | None = None
) -> CheckResult:
    """`given` is the precision of a tester whose sheet has none of its subjects."""
    rating = rating_for(scene, trial) if given is None else given
    if rating is None:
        raise scene[trial.who].sheet.lacks(RESISTED_WITH[trial.subjects[0]])
    return test(rating, difficulty=trial.difficulty, edition=scene[trial.who].edition, dice=dice)


@frozen()
class Began:
    """What a trial costs, whatever comes of it."""

    trial: Trial

    def happen(self, scene: Scene) -> None:
        trial = self.trial
        if trial.is_optional:
            (bearer, held), clock = trial.about[0], scene[trial.who].clock
            scene.pay(trial.who, trial.cost, bound=bearer == trial.who)
            if scene.get(bearer):
                scene.tally(bearer, _tries(held, trial.way), clock.end_of_scene())
                if bearer == trial.who:
                    scene.tally(bearer, _this_turn(held, trial.way), "round")


@frozen()
class Tried:
    """What comes of it. `margin` is what the roll had to spare."""

    trial: Trial
    passed: bool
    margin: int = 0

    def happen(self, scene: Scene) -> None:
        trial, stakes = self.trial, at_stake(scene, self.trial)
        if trial.kind == "resist":
            then = trial.on_success if self.passed else trial.on_failure
            if self.passed and any(each.fall for each in then):
                times = 1 + scene[trial.who].character.has_trait("breaks falls")
                less = max(0, self.margin) // 2 * times
                then = tuple(replace(each, fall=max(0, each.fall - less)) for each in then)
            following.follow(scene, trial.cause or Cause(), trial.target, then)
            if self.passed and trial.cause and trial.price is not None:
                same = Consequence(
                    test=trial.subjects,
                    at=trial.difficulty,
                    on_failure=trial.on_failure,
                    on_success=trial.on_success,
                )
                following.send_back(scene, trial.who, trial.cause, same, trial.price)
        elif trial.kind == "notice":
            # What an onlooker notices opens nothing to the bearer.
            for bearer, held in stakes if self.passed else ():
                by = held.id if bearer == trial.who else f"{held.id}:onlooker"
                scene.tally(bearer, _noticed(by), scene[bearer].clock.end_of_scene())
        elif trial.blow:
            bonds = (held for _, held in stakes if self.passed)
            following.batter(scene, trial.who, bonds, trial.blow)
        elif self.passed == (trial.kind == "escape"):
            for bearer, held in stakes:
                following.end(scene, bearer, [held])
