"""Many runs of a plain fight at once, in arrays, played a turn at a time.

Fighters are numbered in the order in which their enemies attack them, so a set of fighters is the
bits of a number, and its lowest bit is the front of the line.
"""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from desfecho.fight.cast import chance_to_stop_bleeding
from desfecho.fight.plain import Plain
from desfecho.fight.records import Tally, too_long
from desfecho.fight.strikes import Strike
from desfecho.sns.core.bleeding import LOSS_PER_LEVEL
from desfecho.sns.core.rules import SIDES

Numbers = NDArray[np.intp]
_BRACKETS = 4  # of chakra, each of which pays for more of a fighter's attacks


class Batches:
    """A fighter's *state* is its number and its bracket. A *row* is one strike; row 0 is none."""

    first_batch, batch = 1000, 4000

    def __init__(self, plain: Plain, seed: int | None, most_rounds: int) -> None:
        self._cast, self._most_rounds = plain.cast, most_rounds
        self._random = np.random.default_rng(seed)
        self._members = members = sorted(plain.cast.fighting, key=lambda each: each.size)
        self._bits = 1 << np.arange(count := len(members))
        self._side = np.array([each.side for each in members])
        self._sides = [int(self._bits[self._side == side].sum()) for side in (0, 1)]
        self._enemies = np.array([self._sides[1 - each.side] for each in members])
        self._start = {
            "vitality": [each.vitality for each in members],
            "absorption": [each.size - each.vitality for each in members],
            "chakra": [plain.chakra[each] for each in members],
            "bleeding": [each.standing.wounds.levels for each in members],
        }
        self._stops = np.array([chance_to_stop_bleeding(each.standing) for each in members])
        self._places = np.array(plain.cast.places(members))
        self._rolls_with = plain.cast.rolls_with(members)

        self._prices = np.full((_BRACKETS - 1, count), np.iinfo(np.intp).max)
        self._can_hurt = np.zeros(count * _BRACKETS, np.intp)
        self._rows = np.zeros(count * _BRACKETS * count, np.intp)
        rows: dict[tuple[int, Strike], int] = {}
        for own, member in enumerate(members):
            for other, target in enumerate(members):
                choices = plain.choices.get((member.model, target.model), [])
                prices = sorted(cost for cost, _ in choices if cost)
                self._prices[: len(prices), own] = prices
                for bracket, chakra in enumerate([0, *prices, *prices[-1:]]):
                    if best := next((each for each in choices if each[0] <= chakra), None):
                        state = own * _BRACKETS + bracket
                        self._can_hurt[state] |= 1 << other
                        self._rows[state * count + other] = rows.setdefault(best, len(rows) + 1)
        self._list_endings(list(rows))
        self._names = [strike.name for _, strike in rows]
        self._made = np.zeros(count * (len(rows) + 1), np.intp)  # by fighter, then by row
        if not self._costs.any():
            del self._start["chakra"]
        for name in ("absorption", "bleeding"):
            if not (any(self._start[name]) or (name == "bleeding" and self._bleeds.any())):
                del self._start[name]

        self._wins, self._stalemates = [0.0, 0.0], 0
        self._rounds: dict[int, float] = defaultdict(float)
        self._falls, self._kept = np.zeros(count), np.zeros(count)

    def _list_endings(self, rows: list[tuple[int, Strike]]) -> None:
        self._width = max((len(strike.chances) for _, strike in rows), default=1)
        self._costs = np.array([0, *(cost for cost, _ in rows)])
        self._bounds = np.ones((self._width - 1, len(rows) + 1))
        self._damage, self._bleeds = np.zeros((2, (len(rows) + 1) * self._width), np.intp)
        for row, (_, strike) in enumerate(rows, 1):
            self._bounds[: len(strike.lots.bounds), row] = strike.lots.bounds
            for place, ending in enumerate(strike.lots.values, row * self._width):
                self._damage[place], self._bleeds[place] = ending.damage, ending.bleeding_levels

    def play(self, runs: int) -> float:
        """Play so many to their end, and say how many turns that took."""
        count, turns = len(self._members), 0
        # Each array is flat: a run's fighters start at `run * count`.
        self._state = {name: np.tile(each, runs) for name, each in self._start.items()}
        self._standing = np.full(runs, sum(self._sides))
        rolls = self._random.random((runs, count))[:, self._rolls_with] * SIDES
        places = self._places[np.arange(count), rolls.astype(np.intp)] + rolls % 1
        order = np.ascontiguousarray(places.argsort(axis=1, kind="stable").T)
        for number in range(1, self._most_rounds + 1):
            turns += order.size
            self._eventful = np.zeros(len(self._standing), np.bool_)
            for actor in order:
                if "bleeding" in self._state:
                    self._bleed(actor)
                self._attack(actor)
            going = self._count_ended(number)
            if not len(going):
                return turns
            if len(going) < len(self._standing):
                self._standing, order = self._standing[going], order.take(going, axis=1)
                for name, values in self._state.items():
                    self._state[name] = values.reshape(-1, count).take(going, axis=0).ravel()
        raise too_long(self._most_rounds)

    def _bleed(self, actor: Numbers) -> None:
        bleeding, standing = self._state["bleeding"], self._standing
        at = np.arange(len(actor)) * len(self._members) + actor
        fighting = (standing & self._bits[actor] != 0) & (standing & self._enemies[actor] != 0)
        runs = np.flatnonzero((bleeding[at] != 0) & fighting)
        actor, at = actor[runs], at[runs]
        self._eventful[runs] = True
        self._lose(runs, actor, at, LOSS_PER_LEVEL * bleeding[at])
        bleeding[at] -= self._random.random(len(at)) < self._stops[actor]

    def _attack(self, actor: Numbers) -> None:
        state, count = self._state, len(self._members)
        own = actor * _BRACKETS
        if "chakra" in state:
            actor_at = np.arange(len(actor)) * count + actor
            own += (state["chakra"][actor_at] >= self._prices[:, actor]).sum(axis=0)
        enemies = self._standing & self._can_hurt[own]
        runs = np.flatnonzero((self._standing & self._bits[actor] != 0) & (enemies != 0))
        enemies = enemies[runs]
        target = np.bitwise_count((enemies & -enemies) - 1).astype(np.intp)
        rows, at = self._rows[own[runs] * count + target], runs * count + target
        self._eventful[runs] = True
        self._made += np.bincount(actor[runs] * len(self._costs) + rows, minlength=len(self._made))
        drawn, ending = self._random.random(len(rows)), np.zeros(len(rows), np.uint8)
        for bound in self._bounds:
            ending += (drawn >= bound[rows]).view(np.uint8)
        result = rows * self._width + ending
        if "chakra" in state:
            state["chakra"][actor_at[runs]] -= self._costs[rows]
        if "bleeding" in state:
            state["bleeding"][at] += self._bleeds[result]
        damage = self._damage[result]
        if "absorption" in state:
            absorbed = np.minimum(damage, state["absorption"][at])
            state["absorption"][at] -= absorbed
            damage -= absorbed
        self._lose(runs, target, at, damage)

    def _lose(self, runs: Numbers, fighter: Numbers, at: Numbers, loss: Numbers) -> None:
        vitality = self._state["vitality"]
        vitality[at] = left = vitality[at] - loss
        fallen = np.flatnonzero(left <= 0)
        self._standing[runs[fallen]] &= ~self._bits[fighter[fallen]]

    def _count_ended(self, number: int) -> Numbers:
        """Gives the runs that go on. A round in which nothing happens would repeat for ever."""
        won = [self._standing & self._sides[1 - side] == 0 for side in (0, 1)]
        over = won[0] | won[1] | ~self._eventful
        vitality = self._state["vitality"].reshape(len(over), -1).compress(over, axis=0)
        left = np.maximum(vitality, 0).astype(np.float64)
        self._falls += len(left) - np.ones(len(left)) @ np.sign(left)
        self._stalemates += len(left)
        for side in (0, 1):
            if wins := int(np.count_nonzero(own := won[side][over])):
                self._wins[side] += wins
                self._stalemates -= wins
                self._rounds[number] += wins
                self._kept += (own @ left) * (self._side == side)
        return np.flatnonzero(~over)

    def tally(self) -> Tally:
        falls, kept = np.zeros((2, len(self._cast.listed)))
        at = [self._cast.listed.index(each) for each in self._members]
        falls[at], kept[at] = self._falls, self._kept
        tally = Tally(self._wins, self._stalemates, falls.tolist(), kept.tolist(), self._rounds)
        for made in np.flatnonzero(self._made).tolist():
            own, row = divmod(made, len(self._costs))
            tally.attacked(self._members[own].who, self._names[row - 1], int(self._made[made]))
        return tally
