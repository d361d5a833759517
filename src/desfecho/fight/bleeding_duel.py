"""A duel in which a fighter can bleed. Each one's state is its vitality and its bleeding."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from desfecho.fight.cast import Member, chance_to_stop_bleeding
from desfecho.fight.plain import Duellist
from desfecho.fight.records import Tally
from desfecho.fight.strikes import Strike
from desfecho.sns.core.bleeding import LOSS_PER_LEVEL

NEGLIGIBLE = 1e-13  # the chance still undecided at which a sum stops
_MOST_WORK = 500_000  # vitality times rounds; a longer duel is quicker to simulate
_TINY = 1e-18  # the chance of a bleeding level that is dropped


class _Wounds:
    """`chances[levels, v]` is that of standing with so much bleeding and `v + 1` vitality."""

    def __init__(self, member: Member, stops_bleeding: float) -> None:
        self._stops_bleeding = stops_bleeding
        self._vitality = np.arange(1, member.vitality + 1)
        self._fatal = -(-member.vitality // LOSS_PER_LEVEL)  # any more levels do the same
        self.chances = np.zeros(
            (min(member.standing.wounds.levels, self._fatal) + 1, member.vitality)
        )
        self.chances[-1, -1] = 1.0

    def standing(self) -> tuple[float, float]:
        """The chance that it stands, and its vitality times that."""
        by_vitality = self.chances.sum(axis=0)
        return float(by_vitality.sum()), float(by_vitality @ self._vitality)

    def bleed(self) -> float:
        """The start of its turn. Gives the chance that it falls."""
        before, falls = self.chances, 0.0
        after = np.zeros_like(before)
        after[0] = before[0]
        for levels in range(1, len(before)):
            loss = LOSS_PER_LEVEL * levels
            falls += float(before[levels, :loss].sum())
            left = before[levels, loss:]
            after[levels - 1, : len(left)] += self._stops_bleeding * left
            after[levels, : len(left)] += (1 - self._stops_bleeding) * left
        self._keep(after)
        return falls

    def suffer(self, strike: Strike) -> float:
        """Gives the chance that it falls."""
        before, falls = self.chances, 0.0
        most = min(self._fatal, max(each.bleeding_levels for each in strike.chances))
        after = np.zeros((len(before) + most, before.shape[1]))
        for ending, chance in strike.chances.items():
            falls += chance * float(before[:, : ending.damage].sum())
            left, added = before[:, ending.damage :], min(most, ending.bleeding_levels)
            after[added : added + len(left), : left.shape[1]] += chance * left
        self._keep(after)
        return falls

    def _keep(self, chances: np.ndarray) -> None:
        likely = np.flatnonzero(chances.sum(axis=1) > _TINY)
        self.chances = chances[: likely.max(initial=0) + 1]


def _is_small(attacker: Duellist) -> bool:
    """Whether its rival's states, over the rounds that it may last, are few enough to follow."""
    vitality = attacker.rival.vitality
    rounds = vitality / min((strike.harm(vitality) for _, strike in attacker.choices), default=1)
    return attacker.rival.size == vitality and vitality * rounds <= _MOST_WORK


def compute(listed: int, pair: Sequence[Duellist], at: list[int], early: float) -> Tally | None:
    """`at` has the pair's places among the `listed`; ours acts first with the chance `early`."""
    if not all(map(_is_small, pair)):
        return None
    stops = [chance_to_stop_bleeding(each.member.standing) for each in pair]
    tally = Tally([0.0, 0.0], 0.0, [0.0] * listed, [0.0] * listed, {})
    rounds: dict[int, float] = defaultdict(float)
    for order, weight in (((0, 1), early), ((1, 0), 1 - early)):
        wounds = [_Wounds(each.member, chance) for each, chance in zip(pair, stops, strict=True)]
        strikes = [each.strikes() for each in pair]
        number = 0
        while (
            undecided := weight * wounds[0].standing()[0] * wounds[1].standing()[0]
        ) > NEGLIGIBLE:
            number, eventful = number + 1, False
            for side in order:
                own, rival, strike = wounds[side], wounds[1 - side], next(strikes[side])
                eventful |= strike is not None or len(own.chances) > 1 or len(rival.chances) > 1
                bleeds_out = own.bleed()
                outcomes = [(1 - side, bleeds_out, rival.standing())]
                if strike:
                    acts = weight * own.standing()[0] * rival.standing()[0]
                    tally.attacked(pair[side].member.who, strike.name, acts)
                    outcomes.append((side, rival.suffer(strike), own.standing()))
                for winner, falls, (stands, vitality) in outcomes:
                    tally.wins[winner] += weight * falls * stands
                    tally.kept[at[winner]] += weight * falls * vitality
                    rounds[number] += weight * falls * stands
            if not eventful:
                tally.stalemate += undecided
                break
    tally.falls[at[1]], tally.falls[at[0]] = tally.wins
    tally.rounds = {number: chance for number, chance in sorted(rounds.items()) if chance}
    return tally
