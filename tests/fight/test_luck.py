"""Allowing for luck narrows the margin, and moves no answer on average."""

from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from desfecho import fight, sns
from desfecho.fight.api import estimates
from desfecho.fight.cast import Cast
from desfecho.fight.luck import Allowance
from desfecho.fight.records import QUICK
from desfecho.fight.run import Run
from desfecho.fight.tactics import Tactics
from desfecho.sns.core.editions import edition_named
from tests.fight.helpers import brawler

SWEEP = sns.Attack("Sweep", damage=4, area=True)
US, THEM = [brawler(attacks=[SWEEP], vitality=30)] * 2, [brawler(5, 30)] * 2


@pytest.fixture(scope="module")
def played():
    sides = [[fight.Fighter(each) for each in side] for side in (US, THEM)]
    run = Run(Tactics(Cast(sides, None, edition_named("4.1b"), 3)), Random(1))
    return [(run.play(60)[0], run.luck.total) for _ in range(4000)]


def test_luck_averages_nothing(played):
    lucks = [luck for _, luck in played]
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / sqrt(len(lucks))
    assert fmean(luck for winner, luck in played if winner == 0) > 0


def test_the_narrower_margin_covers_the_truth_95_times_in_100(played):
    truth, mean = fmean(winner == 0 for winner, _ in played), fmean(luck for _, luck in played)
    chance, covered, runs = Random(2), [], 300
    for _ in range(600):
        allowance, sample = Allowance(), chance.choices(played, k=runs)
        for winner, luck in sample:
            allowance.add(luck - mean, winner == 0)
        won = fmean(winner == 0 for winner, _ in sample)
        lucky, left = allowance.worked_out()
        assert left < 0.8
        covered.append(
            abs(won - lucky / runs - truth) <= 1.96 * left * sqrt(won * (1 - won) / runs)
        )
    assert 0.92 < fmean(covered) < 0.98


def test_an_even_fight_stops_once_it_is_close_enough(played):
    *earlier, last = estimates(QUICK, US, THEM, seed=3, edition="4.1b")
    odds = last.odds
    assert last.is_final and not any(each.is_final for each in earlier)
    assert odds.margin <= 0.02 and odds.runs < QUICK.played / 2
    assert odds.win + odds.loss + odds.stalemate == pytest.approx(1)
    assert odds.win == pytest.approx(fmean(winner == 0 for winner, _ in played), abs=0.03)


def test_luck_still_counts_when_a_state_decides_who_leads():
    sides = [[sns.starting_point(clan, level=8)] for clan in ("uchiha", "hyuuga")]
    odds = fight.odds(*sides, runs=400, seed=1, edition="4.1b")
    assert odds.margin < 0.8 * 1.96 * sqrt(odds.win * odds.loss / 400)


def test_in_a_duel_one_wins_as_often_as_the_other_falls():
    stun = sns.Attack("Stun", damage=5, condition="prone")
    odds = fight.odds([brawler(attacks=[stun])], [brawler(6)], runs=200, seed=1, edition="4.1b")
    assert odds.win * 200 != pytest.approx(round(odds.win * 200))  # luck was allowed for
    assert (odds.them[0].falls, odds.us[0].falls) == pytest.approx((odds.win, odds.loss))
