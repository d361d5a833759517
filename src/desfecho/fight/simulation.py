"""A fight played many times, in batches of a fixed size so that memory stays flat."""

from collections import defaultdict
from collections.abc import Iterator
from math import inf
from random import Random
from typing import Protocol

from desfecho.errors import BadInput
from desfecho.fight.luck import Allowance
from desfecho.fight.records import Effort, Tally, too_long
from desfecho.fight.run import Run
from desfecho.fight.tactics import Tactics

MOST_TURNS = 2_000_000_000
MOST_TURNS_IN_A_FIGHT = 50_000
_MOST_QUICK_TURNS = 3000  # in a fight whose effort limits its rounds
_PLAYED_TURN = 100  # takes as long as so many in arrays
_LEAST_ROUNDS = 60  # a run that is undecided after these, and four times as long as foreseen


class Player(Protocol):
    first_batch: int
    batch: int

    def play(self, runs: int) -> float: ...

    def tally(self) -> Tally: ...


def most_rounds(fighters: int, effort: Effort) -> int:
    if effort.rounds:
        return min(effort.rounds, _MOST_QUICK_TURNS // fighters)
    return MOST_TURNS_IN_A_FIGHT // fighters


def simulate(
    player: Player, runs: int | None, usual_runs: int, effort: Effort
) -> Iterator[tuple[Tally, int, int]]:
    """After each batch: the counts, the runs that they are of, and the runs that there will be.

    The first runs show how long the fight is.
    """
    done = min(runs or usual_runs, player.first_batch)
    turns_each = player.play(done) / done
    if runs is None:
        runs = min(usual_runs, max(done, _rounded(effort.turns / turns_each)))
    elif runs * turns_each > MOST_TURNS:
        raise BadInput(
            "This fight is too long to simulate so many times. Ask for at most {most} runs.",
            most=_rounded(0.8 * MOST_TURNS / turns_each),  # the next estimate may differ a little
        )
    yield player.tally(), done, runs
    while done < runs:
        player.play(more := min(player.batch, runs - done))
        done += more
        yield player.tally(), done, runs


def _rounded(runs: float) -> int:
    """Down, to two figures."""
    return int(str(int(runs))[:2].ljust(len(str(int(runs))), "0"))


class Runs:
    """Plays one run after another, and adds up how they end."""

    first_batch, batch = 10, 30

    def __init__(self, tactics: Tactics, seed: int | None, most: int) -> None:
        self._run, self._listed = Run(tactics, Random(seed)), tactics.cast.listed
        self._run.set_up()
        foreseen = tactics.look_ahead(self._run.lines)
        foreseen = 0 if foreseen == inf else foreseen
        if 2 * foreseen > most:
            raise too_long(most)
        self._most_rounds = int(min(most, max(_LEAST_ROUNDS, 4 * foreseen)))
        count = len(self._listed)
        self._tally = Tally([0, 0], 0, [0] * count, [0] * count, defaultdict(float))
        self._wins, self._falls = Allowance(), [Allowance() for _ in self._listed]

    def play(self, runs: int) -> float:
        tally, rounds = self._tally, 0
        for _ in range(runs):
            winner, number = self._run.play(self._most_rounds)
            rounds += number
            luck = self._run.luck.total
            self._wins.add(luck, None if winner is None else winner == 0)
            if winner is None:
                tally.stalemate += 1
            else:
                tally.wins[winner] += 1
                tally.rounds[number] += 1
            for place, body in enumerate(self._run.bodies[each.who] for each in self._listed):
                self._falls[place].add(luck, body.vitality <= 0)
                if body.vitality <= 0:
                    tally.falls[place] += 1
                elif body.side == winner:
                    tally.kept[place] += body.vitality
        return rounds * len(self._listed) * _PLAYED_TURN

    def tally(self) -> Tally:
        self._tally.did = {who: dict(did) for who, did in self._run.did.items()}
        self._tally.lucky_wins, self._tally.margin_left = self._wins.worked_out()
        self._tally.lucky_falls = [each.worked_out()[0] for each in self._falls]
        return self._tally
