"""What follows an attack beside its damage, rolled or as exact odds (SNS-49)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from desfecho.dice.sources import Dice
from desfecho.frozen import frozen, replace
from desfecho.sns.content.index import CONDITIONS
from desfecho.sns.content.statuses import Consequence
from desfecho.sns.resolve.checks import (
    CheckResult,
    Difficulty,
    chance_to_pass,
    minion_failure,
    roll_against,
)
from desfecho.sns.resolve.clash import Clash, is_resisted

Follows = tuple[Consequence, ...]


@frozen(slots=True)
class Affliction:
    """What an attack leaves on its target besides damage, and the test against it.

    `status` names one that is not among the book's conditions. `suffered` is None while the test
    is unrolled: the target's precision in it was not known.
    """

    condition: str | None = None
    turns: int | None = None
    resist: str | None = None
    difficulty: int | None = None
    test: CheckResult | None = None
    suffered: bool | None = None
    concentration: bool = False
    status: str = ""
    takes: Literal["chakra", "vitality"] | None = None  # where it gives no status


def _gifts(consequences: Iterable[Consequence]) -> Iterator[Consequence]:
    return (each for each in consequences if each.to == "target" and (each.give or each.status))


def left_by(gift: Consequence) -> str | None:
    """The book's condition that it gives, or the first that its status includes."""
    included = map(CONDITIONS.find, gift.status.includes if gift.status else ())
    return gift.give or next(filter(None, included), None)


def affliction_of(clash: Clash, threat: Consequence) -> Affliction | None:
    gift = next(_gifts(threat.on_failure if threat.test else (threat,)), None)
    if not (gift or is_resisted(threat)):
        return None
    known = clash.resistances.get(threat.test)
    told = Affliction(
        resist=(known.subject if known else threat.test[0]) if threat.test else None,
        difficulty=threat.at if threat.test else None,
    )
    if gift is None:
        if any(each.damage or each.grade or each.harm or each.fell for each in threat.on_failure):
            return replace(told, takes="vitality")
        return replace(told, takes="chakra") if drained(threat.on_failure) else told
    duration = gift.duration or (gift.status and gift.status.duration)
    return replace(
        told,
        condition=left_by(gift),
        turns=gift.turns or (gift.status.turns if gift.status else None),
        concentration=duration == "concentration",
        status=gift.status.name if gift.status else "",
    )


@dataclass
class Suffering:
    """`follows` is what happens, and `averted` what a test kept off."""

    afflictions: tuple[Affliction, ...] = ()
    follows: Follows = ()
    averted: Follows = ()

    def roll(
        self, clash: Clash, threats: Follows, source: Dice, roller: int, inner: bool = False
    ) -> None:
        for threat in threats:
            told = affliction_of(clash, threat)
            if not is_resisted(threat):
                self.follows += (threat,)
                if told and not inner:
                    self.afflictions += (replace(told, suffered=True),)
                continue
            assert told
            if (own := clash.resistances[threat.test]) is None:
                self.afflictions += (told,)
                continue
            against = Difficulty(threat.at)
            if clash.target_fails_tests:
                test = minion_failure(own, against)
            else:
                test = roll_against(own, against, source, roller)
            failed = test.outcome == "failure"
            self.afflictions += (replace(told, test=test, suffered=failed),)
            self.averted += () if failed else threat.on_failure
            self.roll(
                clash, threat.on_failure if failed else threat.on_success, source, roller, True
            )


def chance_to_fail(clash: Clash, threat: Consequence) -> Fraction | None:
    if not is_resisted(threat) or clash.target_fails_tests:
        return Fraction(1)
    own = clash.resistances[threat.test]
    return None if own is None else 1 - chance_to_pass(own, threat.at)


def branches(clash: Clash, threats: Follows) -> dict[Follows, Fraction]:
    """Each list of what may happen, with its chance. A test that cannot be rolled does nothing."""
    found: dict[Follows, Fraction] = {(): Fraction(1)}
    for threat in threats:
        own: list[tuple[Follows, Fraction]] = [((threat,), Fraction(1))]
        if is_resisted(threat):
            if (fails := chance_to_fail(clash, threat)) is None:
                continue
            sides = ((threat.on_failure, fails), (threat.on_success, 1 - fails))
            own = [(f, odds * p) for then, odds in sides for f, p in branches(clash, then).items()]
        joined: dict[Follows, Fraction] = defaultdict(Fraction)
        for before, chance in found.items():
            for after, further in own:
                if further:
                    joined[before + after] += chance * further
        found = joined
    return found


def drained(follows: Follows) -> int:
    return sum(each.drain for each in follows if each.to == "target")


def given(follows: Follows) -> set[str]:
    """The conditions by their keys, and other statuses by their names."""
    named = (each.status.name if each.status else each.give for each in _gifts(follows))
    return set(filter(None, named))
