"""Allowing for the dice's luck, so that about half the runs give the same margin.

A run's luck is what each attack did less what it does on average, so its mean is exactly 0 whatever
the weights. A sample with more luck than that has won too often, by an amount that regression
gives (a control variate). The weights only decide how much of the error this removes.
"""

from math import atanh, cosh, log, sqrt

from desfecho.fight.bodies import Body, Lines
from desfecho.fight.strikes import LOSS_BY_BLEEDING, Strike
from desfecho.sns.resolve.attack_chances import Ending

_EVEN = 0.6  # the lead, as a logarithm, within which a whole fight is still in the balance
_LEAST_LEFT = 0.15  # of a side's vitality; a last few points would outweigh all the rest
_FELLED, _HELD = 0.45, 0.55  # of what a fighter deals, the share that is then lost
_FEWEST = 20  # of each outcome, for the regression to be trusted


class Luck:
    """Our side's, in the run under way."""

    def __init__(self) -> None:
        self.total = 0.0
        self._lucks: dict[tuple[Strike, int], dict[Ending, tuple[float, float]]] = {}
        self._weights = [(0.0, 0.0)] * 2
        self._wins = [1, 1]
        self._misjudged = 0.0

    def begin(self, lines: Lines) -> None:
        """Pace leaves out states and holds, so the earlier runs say who leads at the start."""
        self.total = 0.0
        left, pace = _strengths(lines)
        wins, losses = self._wins
        if min(*left, *pace) > 0:
            lead = _EVEN * atanh((wins - losses) / (wins + losses))
            self._misjudged = lead - _lead(left, pace)

    def count(self, winner: int | None) -> None:
        if winner is not None:
            self._wins[winner] += 1

    def weigh(self, lines: Lines) -> None:
        """Before an attack's dice. They count for more in a close fight, and near its end."""
        left, pace = _strengths(lines)
        if min(*left, *pace) <= 0:
            self._weights = [(0.0, 0.0)] * 2
            return
        doubt = _EVEN / sqrt((left[0] + left[1]) / 2)
        lead = abs(_lead(left, pace) + self._misjudged) / doubt
        weight = 1 / cosh(min(lead, 30)) ** 2 / doubt
        self._weights = [
            (-weight / max(left[0], _LEAST_LEFT), -weight / pace[0]),
            (weight / max(left[1], _LEAST_LEFT), weight / pace[1]),
        ]

    def note(self, target: Body, strike: Strike, ending: Ending) -> None:
        """Before the target suffers it."""
        left = min(max(0, target.vitality + target.absorption), strike.most_damage + 1)
        if (lucks := self._lucks.get((strike, left))) is None:
            lucks = self._lucks[strike, left] = _beyond_the_mean(strike, left)
        harm, stopped = lucks[ending]
        of_vitality, of_pace = self._weights[target.side]
        self.total += of_vitality * target.price * harm
        self.total += of_pace * target.pace * stopped


def _strengths(lines: Lines) -> tuple[list[float], list[float]]:
    """Of each side: the worth of the vitality that it has left, and its pace."""
    left, pace = [0.0, 0.0], [0.0, 0.0]
    for side, line in enumerate(lines):
        for each in line:
            left[side] += (each.vitality + each.absorption) * each.price
            pace[side] += each.pace
    return left, pace


def _lead(left: list[float], pace: list[float]) -> float:
    return log(left[0] * pace[0] / (left[1] * pace[1]))


def _beyond_the_mean(strike: Strike, left: int) -> dict[Ending, tuple[float, float]]:
    """For each ending: the harm to one with so much left, and the share of its attacks lost."""

    def effects(ending: Ending) -> tuple[float, float]:
        if not strike.most_damage:
            return 0, _HELD * ending.hit
        harm = min(left, ending.damage) + LOSS_BY_BLEEDING * ending.bleeding_levels
        return harm, _FELLED * (0 < left <= ending.damage)

    own = {ending: effects(ending) for ending in strike.chances}
    means = [sum(chance * own[each][n] for each, chance in strike.chances.items()) for n in (0, 1)]
    return {ending: (harm - means[0], lost - means[1]) for ending, (harm, lost) in own.items()}


class Allowance:
    """How one outcome, such as a win or a fighter's fall, goes with luck over all the runs."""

    def __init__(self) -> None:
        self._runs = self._times = self._otherwise = 0
        self._sum = self._squares = self._when_so = 0.0

    def add(self, luck: float, happened: bool | None) -> None:
        """With None, neither it nor its opposite did."""
        self._runs += 1
        self._times += happened is True
        self._otherwise += happened is False
        self._sum += luck
        self._squares += luck * luck
        self._when_so += luck * bool(happened)

    def worked_out(self) -> tuple[float, float]:
        """The times that were only luck, and the share of the margin that is left."""
        runs, times, fewest = self._runs, self._times, min(self._times, self._otherwise)
        variation = self._squares - self._sum**2 / runs
        if fewest < _FEWEST or variation <= 0:
            return 0.0, 1.0
        slope = (self._when_so - self._sum * times / runs) / variation
        explained = slope**2 * variation / (times * (runs - times) / runs)
        lucky = max(1 - fewest, min(fewest - 1, slope * self._sum))
        # The slope is itself an estimate, and a rough one while either outcome is rare.
        return lucky, min(1.0, sqrt(max(0.0, 1 - explained) * fewest / (fewest - 4)))
