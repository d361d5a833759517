"""One against one, computed.

While no defence uses up what an attack needs, the damage that each fighter suffers does not depend
on the other's. The duel then follows from the round in which each would fall.
"""

from collections import defaultdict
from itertools import groupby, islice
from math import gcd

import numpy as np
from numpy.typing import NDArray

from desfecho.fight import bleeding_duel
from desfecho.fight.bleeding_duel import NEGLIGIBLE
from desfecho.fight.plain import Duellist, Plain
from desfecho.fight.records import Tally
from desfecho.fight.strikes import Strike

Floats = NDArray[np.float64]

_BLOCK = 63  # rounds worked out at a time: with the row before them, 2⁶ rows
_SMALL = 64  # up to this many states, powers of a matrix beat going round by round
_TINY = 1e-60  # zeroed before it becomes subnormal, which is slow


def compute(plain: Plain) -> Tally | None:
    """None if the fight is no duel, or is one that has to be simulated."""
    cast = plain.cast
    if len(cast.fighting) != 2:
        return None
    us, them = cast.fighting
    at = [cast.listed.index(us), cast.listed.index(them)]
    pair = Duellist(plain, us, them), Duellist(plain, them, us)
    early = float(cast.first == "us") if cast.first else _chance_to_lead(*cast.places([us, them]))
    if pair[0].makes_bleed() or pair[1].makes_bleed():
        return bleeding_duel.compute(len(cast.listed), pair, at, early)

    ours, theirs = _Damage(pair[1]), _Damage(pair[0])
    while True:
        undecided = ours.advance() * theirs.advance()
        stalled = ours.ended and theirs.ended
        if stalled or undecided < NEGLIGIBLE:
            break
    ours_by_round, theirs_by_round = (np.concatenate(each.blocks, 1) for each in (ours, theirs))
    won, we_keep = _victories(ours_by_round, theirs_by_round, early)
    lost, they_keep = _victories(theirs_by_round, ours_by_round, 1 - early)

    win, loss, stalemate = float(won.sum()), float(lost.sum()), undecided if stalled else 0.0
    falls, kept = [0.0] * len(cast.listed), [0.0] * len(cast.listed)
    falls[at[0]], falls[at[1]] = loss, win
    kept[at[0]], kept[at[1]] = we_keep, they_keep
    rounds = {n: chance for n, chance in enumerate((won + lost).tolist(), 1) if chance}
    tally = Tally([win, loss], stalemate, falls, kept, rounds)
    for own, rival, leads, fighter in (
        (ours_by_round, theirs_by_round, early, pair[0]),
        (theirs_by_round, ours_by_round, 1 - early, pair[1]),
    ):
        acts = (leads * own[1, :-1] + (1 - leads) * own[1, 1:]) * rival[1, :-1]
        start = 0
        for strike, run in groupby(islice(fighter.strikes(), len(acts))):
            stop = start + len(list(run))
            if strike:
                tally.attacked(fighter.member.who, strike.name, float(acts[start:stop].sum()))
            start = stop
    return tally


def _chance_to_lead(own: tuple[int, ...], rival: tuple[int, ...]) -> float:
    return sum((a < b) + (a == b) / 2 for a in own for b in rival) / len(own) / len(rival)


def _victories(own: Floats, rival: Floats, early: float) -> tuple[Floats, float]:
    """A fighter's chance to win in each round, and the vitality kept times the chance of it."""
    # Acting second, it must first survive that round's attack.
    stands, has = early * own[1:, :-1] + (1 - early) * own[1:, 1:]
    rival_falls = rival[0, :-1]
    return rival_falls * stands, float(rival_falls @ has)


class _Damage:
    """What becomes of a target that never strikes back.

    `blocks` have a column for each number of attacks suffered, from 0. Their rows are the chance
    that the next attack fells the target, the chance that it stands, and its vitality times that.
    """

    def __init__(self, attacker: Duellist) -> None:
        target, self._strikes = attacker.rival, attacker.strikes()
        self._unit = gcd(*[end.damage for _, each in attacker.choices for end in each.chances]) or 1
        # Absorption is lost first, so it is vitality that does not count as kept.
        self._vitality = np.arange(target.size, 0, -self._unit)
        # Column n is the chance of standing with n units of damage. One more is always 0.
        self._rows = np.zeros((_BLOCK + 1, len(self._vitality) + 1))
        self._rows[0, 0] = 1.0
        self._measures = np.zeros((3, len(self._vitality)))
        self._measures[1], self._measures[2] = 1, np.minimum(self._vitality, target.vitality)
        self.blocks = [self._measures[:, :1].copy()]
        self.ended = False

    def advance(self) -> float:
        """Work out a block of rounds, and give the chance that the target then stands."""
        rows = self._rows
        for strike, run in groupby(islice(self._strikes, _BLOCK)):
            times = len(list(run))
            self.ended = strike is None
            if strike is None:
                rows[1 : times + 1] = rows[0]
                self._measures[0] = 0
            else:
                self._suffer(strike, times)
            block = self._measures @ rows[: times + 1, :-1].T
            self.blocks[-1][0, -1] = block[0, 0]  # that column's next attack is this block's first
            self.blocks.append(block[:, 1:])
            rows[0] = rows[times] * (rows[times] > _TINY)
        return float(self.blocks[-1][1, -1])

    def _suffer(self, strike: Strike, times: int) -> None:
        size = len(self._vitality)
        steps: dict[int, float] = defaultdict(float)
        for ending, chance in strike.chances.items():
            steps[min(ending.damage // self._unit, size)] += chance
        self._measures[0] = fatal = 0.0
        for step in sorted(steps, reverse=True):  # a step is fatal with no more than that left
            fatal += steps[step]
            self._measures[0, size - step :] = fatal
        fill = _by_powers if size <= _SMALL else _by_rounds
        fill(self._rows[: times + 1], steps)


def _by_rounds(rows: Floats, steps: dict[int, float]) -> None:
    """Fill in the rows after the first, from the chance of each step of damage."""
    chances = np.array(list(steps.values()))
    sources = np.maximum(np.arange(rows.shape[1] - 1) - np.array(list(steps))[:, None], -1)
    for before, after in zip(rows, rows[1:, :-1], strict=False):
        chances.dot(before.take(sources), after)


def _by_powers(rows: Floats, steps: dict[int, float]) -> None:
    """The same, doubling the rows known with each power of one round's matrix."""
    count, width = rows.shape
    cells = np.zeros(width * width)
    for step, chance in steps.items():  # each is a diagonal, short of the last column
        cells[step : (width - 1 - step) * (width + 1) : width + 1] = chance
    power, known = cells.reshape(width, width), 1
    while True:
        rows[: min(known, count - known)].dot(power, rows[known : 2 * known])
        known *= 2
        if known >= count:
            return
        power = power.dot(power)
