"""One attack on one target, as a table of how it can end. Every chance is the rules' exact one."""

from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate
from typing import Generic, TypeVar

from desfecho.errors import Forbidden
from desfecho.sns import AUTOMATIC, Defence, Matchup
from desfecho.sns.core.bleeding import LOSS_PER_LEVEL
from desfecho.sns.core.turns import FREE
from desfecho.sns.resolve.attack_chances import (
    Ending,
    ending_weights,
    follow_odds,
)
from desfecho.sns.resolve.clash import Clash
from desfecho.sns.resolve.consequences import Follows
from desfecho.sns.resolve.defences import cost_of, is_paid
from desfecho.sns.resolve.judging import Weight
from desfecho.sns.resolve.matchup import clash_of

T = TypeVar("T")
LOSS_BY_BLEEDING = 2 * LOSS_PER_LEVEL  # a level is taken to last two turns


def _chances(weights: Mapping[T, Weight]) -> dict[T, float]:
    whole = float(sum(weights.values()))
    return {each: float(ways) / whole for each, ways in weights.items() if ways}


class Lots(Generic[T]):
    """`values[bisect(bounds, random())]` draws one."""

    __slots__ = ("bounds", "values")

    def __init__(self, weights: Mapping[T, Weight] | Mapping[T, float]) -> None:
        whole = float(sum(weights.values()))
        self.values = [each for each, ways in weights.items() if ways]
        self.bounds = list(accumulate(float(weights[each]) / whole for each in self.values[:-1]))


class Strike:
    """One attack, or one blow, against the defence that it meets."""

    def __init__(self, clash: Clash) -> None:
        self.clash, self.name = clash, clash.attack.name
        self.chances = _chances(ending_weights(clash))
        self._by_natural: dict[int, Lots[Ending]] = {}
        self._after: dict[tuple[bool, bool], Strike] = {}
        self._follows: dict[tuple[Ending, bool], dict[Follows, float]] = {}

    def harm(self, size: int) -> float:
        """The mean loss of a target with so much to lose."""
        return sum(
            chance * min(size, each.damage + LOSS_BY_BLEEDING * each.bleeding_levels)
            for each, chance in self.chances.items()
        )

    @cached_property
    def most_damage(self) -> int:
        return max(each.damage for each in self.chances)

    @cached_property
    def lots(self) -> Lots[Ending]:
        return Lots(self.chances)

    def lots_after(self, natural: int) -> Lots[Ending]:
        if (lots := self._by_natural.get(natural)) is None:
            lots = self._by_natural[natural] = Lots(ending_weights(self.clash, natural))
        return lots

    @cached_property
    def is_paid(self) -> tuple[bool, bool]:
        """Whether the defence is paid for after a miss, and after a hit."""
        defence, edition = self.clash.defence, self.clash.edition
        return is_paid(defence, False, edition), is_paid(defence, True, edition)

    @cached_property
    def has_follows(self) -> bool:
        return bool(self.clash.attack.consequences or self.clash.attack.on_miss)

    def follows(self, ending: Ending, unbroken: bool) -> dict[Follows, float]:
        if (key := (ending, unbroken)) not in self._follows:
            self._follows[key] = _chances(follow_odds(self.clash, ending, unbroken))
        return self._follows[key]

    def after(self, landed: bool, critical: bool) -> "Strike":
        """This blow, once an earlier one has hit, or has been a critical."""
        if (key := (landed, critical)) not in self._after:
            self._after[key] = Strike(self.clash.after(landed, critical))
        return self._after[key]


def is_free(defence: Defence, matchup: Matchup) -> bool:
    return (cost_of(defence, matchup.attempt.edition) or FREE) == FREE


def free_defence(matchup: Matchup) -> Defence:
    """Its standing one, if that is a basic defence that costs nothing; else a dodge."""
    usual = matchup.defence()
    return usual if not usual.technique and is_free(usual, matchup) else matchup.defence("dodge")


def strike_of(matchup: Matchup, defence: Defence, may_take: bool = True) -> Strike:
    """Against a minion it takes one, where that is sure to hit."""
    if may_take and matchup.target.minion and not matchup.attacker.minion:
        try:
            taken = Strike(clash_of(matchup, defence, "one"))
        except Forbidden:
            pass
        else:
            if all(each.hit for each in taken.chances):
                return taken
    return Strike(clash_of(matchup, defence))


def unopposed(matchup: Matchup) -> Defence | None:
    """A helpless target is hit automatically, in either edition."""
    return matchup.foregone or (AUTOMATIC if matchup.helpless else None)
