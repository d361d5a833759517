"""The computed duel against exact answers; the simulation against it and against played fights."""

import subprocess
import sys
from fractions import Fraction
from functools import cache
from statistics import fmean

import pytest

from desfecho import Refusal, fight, sheets, sns
from desfecho.fight import Fighter, simulation
from tests.fight.helpers import brawler
from tests.fight.played import assert_agrees

CAST = sheets.samples("sns")
AIKO, BANDIT = CAST["aiko"], CAST["bandido"]
BOLT = sns.Attack("Bolt", "power", damage=6, chakra=4)


def caster(vitality=30, chakra=8):
    """It has nothing left once its chakra is gone."""
    return brawler(vitality=vitality, chakra=chakra, attacks=[BOLT])


def warded(action, chakra, vitality=30):
    ward = sns.Technique("Ward", action, chakra, precision=12)
    return brawler(4, vitality, chakra=9, techniques=[ward], defence="Ward")


def test_the_known_duel():
    odds = fight.odds([brawler(5)], [brawler(6)], first="us")
    assert odds.win == pytest.approx(0.402629537353, abs=1e-11)
    assert (odds.method, odds.margin, odds.runs, odds.stalemate) == ("computed", None, None, 0)
    assert sum(odds.rounds.values()) == pytest.approx(1, abs=1e-12)
    assert min(odds.rounds) == 3  # two criticals deal less than 60
    mirrored = fight.odds([brawler(6)], [brawler(5)], first="them")
    assert mirrored.loss == pytest.approx(odds.win, abs=1e-12)


def exactly(us, them):
    """The chance that `us` wins and the vitality kept, from a recursion over both vitalities."""
    ours, theirs = (
        sns.Matchup(a, a.attacks[0], b).odds().damage for a, b in ((us, them), (them, us))
    )

    @cache
    def before_our_attack(we, they):
        win = kept = Fraction(0)
        for dealt, chance in ours.items():
            if dealt >= they:
                win, kept = win + chance, kept + chance * we
                continue
            for taken, reply in theirs.items():
                if taken < we and (dealt or taken):
                    later = before_our_attack(we - taken, they - dealt)
                    win, kept = win + chance * reply * later[0], kept + chance * reply * later[1]
        moves_on = 1 - ours.get(0, 0) * theirs.get(0, 0)
        return win / moves_on, kept / moves_on

    win, kept = before_our_attack(us.max_vitality, them.max_vitality)
    return float(win), float(kept / win)


@pytest.mark.parametrize(
    ("us", "them"),
    [
        (CAST["chefe"], CAST["ogro"]),
        (BANDIT, brawler(2, 21, defence="block")),
        (brawler(1, 9, abilities={"cc": -50, "esq": 50}), brawler(1, 9)),
        (brawler(attacks=[sns.Attack("Gas", "power", damage=2, automatic=True)]), brawler()),
        (brawler(1000, 1), brawler(1000, 1)),
        (brawler(attacks=[sns.Attack("Axe", damage=9, fixed=1)]), brawler(20, 150)),
        (brawler(attacks=[sns.Attack("Sting", damage=0, fixed=7)]), brawler(20, 30)),
    ],
)
def test_a_duel_agrees_with_exact_fractions(us, them):
    odds = fight.odds([us], [them], first="us")
    assert (odds.win, odds.us[0].kept) == pytest.approx(exactly(us, them), abs=1e-9)


@pytest.mark.parametrize(("lead", "ways"), [(0, 32), (1, 43), (-1, 21), (7, 64), (-7, 0)])
def test_initiative_weighs_the_two_orders(lead, ways):
    sides = [brawler(initiative=lead)], [brawler(6)]
    early, late = (fight.odds(*sides, first=first).win for first in ("us", "them"))
    expected = (ways * early + (64 - ways) * late) / 64
    assert fight.odds(*sides).win == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("edition", ["2018", "4.1b"])
@pytest.mark.parametrize(
    ("us", "them"),
    [
        (brawler(5, 20, initiative=1), brawler(6, 20)),
        (AIKO, CAST["chefe"]),
        (CAST["daigo"], CAST["hotaru"]),
        (caster(), caster(20, 12)),
        (caster(480, 300), brawler(1, 700, chakra=70, attacks=[BOLT, sns.Attack("Jab", damage=2)])),
    ],
)
def test_the_simulation_agrees_with_the_computed_duel(us, them, edition):
    exact = fight.odds([us], [them], edition=edition)
    assert exact.method == "computed"
    sampled = fight.odds([us], [them], edition=edition, runs=40_000, seed=1)
    assert (exact.method, sampled.method) == ("computed", "simulated")
    for figure in ("win", "loss", "stalemate"):
        assert getattr(sampled, figure) == pytest.approx(getattr(exact, figure), abs=0.01)
    for number, chance in exact.rounds.items():
        assert sampled.rounds.get(number, 0) == pytest.approx(chance, abs=0.01)
    for ours, expected in zip(sampled.us + sampled.them, exact.us + exact.them, strict=True):
        assert ours.falls == pytest.approx(expected.falls, abs=0.01)
        assert ours.kept == pytest.approx(expected.kept, abs=0.6, rel=0.05)


@pytest.mark.parametrize(
    ("us", "them", "options"),
    [
        ([AIKO], [BANDIT] * 3, {}),
        ([CAST["ren"], CAST["hotaru"]], [CAST["chefe"], BANDIT, BANDIT], {"edition": "4.1b"}),
        ([warded("partial", 3)], [brawler(4, 30)], {}),
        ([warded("partial", 3)], [brawler(4, 30)], {"edition": "4.1b"}),
        ([warded("standard", 0)], [brawler(4, 30)], {}),
        # Anticipating three blows in a round leaves no action to attack with.
        ([brawler(6, 30, defence="anticipate")], [brawler(1, 6)] * 5, {"first": "them"}),
        ([caster(), caster(10)], [caster(25), caster(12, 4)], {}),
        (
            [Fighter(AIKO, sns.Reserves(30, 4)), Fighter(CAST["daigo"], sns.Reserves(-3, 0))],
            [BANDIT, Fighter(BANDIT, sns.Reserves(5, None))],
            {"first": "us"},
        ),
    ],
)
def test_the_simulation_agrees_with_fights_played_through_the_attack(us, them, options):
    assert assert_agrees(us, them, 50, **options).method == "simulated"


@pytest.mark.parametrize("runs", [None, 50])
@pytest.mark.parametrize("idle", [brawler(0), brawler(attacks=[]), caster(chakra=3), caster(500)])
def test_a_fight_that_nobody_can_win_is_a_stalemate(idle, runs):
    odds = fight.odds([idle], [idle], runs=runs)
    assert (odds.win, odds.loss, odds.stalemate) == (0, 0, 1)
    assert (odds.rounds, odds.mean_rounds, odds.us[0].kept) == ({}, None, None)


def test_a_stalemate_when_the_chakra_runs_out_has_its_exact_chance():
    miss = sns.attack_odds(8, sns.dodge(8), 6).outcomes["miss"]
    odds = fight.odds([caster(chakra=8)], [brawler(0, 1)])
    assert odds.stalemate == pytest.approx(float(miss**2), abs=1e-12)
    assert (odds.loss, odds.us[0].harmless, odds.them[0].harmless) == (0, False, True)


def test_a_duel_among_the_fallen_is_still_computed():
    fallen = Fighter(sns.Character("Fallen"), sns.Reserves(0, None))
    odds = fight.odds([fallen, brawler(5)], [brawler(6)], first="us")
    assert odds.win == pytest.approx(0.402629537353, abs=1e-11)
    assert (odds.us[0].falls, odds.us[0].kept) == (1, 0)


def test_a_seed_repeats_and_progress_reaches_the_end():
    calls = []
    sides = [AIKO], [BANDIT] * 3
    odds = fight.odds(*sides, runs=9001, seed=-7, progress=lambda *call: calls.append(call))
    assert odds == fight.odds(*sides, runs=9001, seed=-7) != fight.odds(*sides, runs=9001, seed=7)
    assert calls == sorted(set(calls)) and len(calls) > 1 and calls[-1] == (9001, 9001)


def test_the_margin_covers_the_truth_95_times_in_100():
    sides = [brawler(5, 12)], [brawler(6, 12)]
    truth = fight.odds(*sides).win
    sampled = (fight.odds(*sides, runs=400, seed=seed) for seed in range(900))
    assert 0.92 < fmean(abs(odds.win - truth) <= odds.margin for odds in sampled) < 0.98
    assert fight.odds([brawler()], [brawler(0)], runs=100).margin > 0


def test_fifty_fighters_fit():
    odds = fight.odds([BANDIT] * 25, [BANDIT] * 25, runs=1000, seed=1)
    assert odds.win == pytest.approx(0.5, abs=0.06)


ARSENAL = [sns.Attack(f"Blow {n}", damage=1) for n in range(100)]


@pytest.mark.parametrize(
    ("us", "them", "options", "said"),
    [
        ([BANDIT] * 26, [BANDIT] * 25, {}, "at most 50"),
        ([], [BANDIT], {}, "at least one"),
        ([Fighter(AIKO, sns.Reserves(0, 0))], [BANDIT], {}, "still standing"),
        ([sheets.samples("td")["marta"]], [BANDIT], {}, "Marta's sheet is for another game"),
        (["aiko"], [BANDIT], {}, "expected Character"),
        ([brawler(vitality=None)], [BANDIT], {}, "Brawler's sheet has no Vitality"),
        ([brawler(initiative=None)], [BANDIT], {}, "no Initiative.* which side acts first"),
        ([brawler(abilities={"cc": 1})], [BANDIT], {}, "Brawler's sheet has no ESQ"),
        ([caster(chakra=None)], [BANDIT], {}, "Brawler's sheet has no Chakra"),
        ([AIKO], [BANDIT], {"runs": 0}, "Runs"),
        ([AIKO], [BANDIT], {"seed": "x"}, "Seed"),
        ([AIKO], [BANDIT], {"first": "both"}, "First"),
        ([AIKO], [BANDIT], {"edition": "5"}, "Edition"),
        ([AIKO] * 25, [AIKO] * 25, {"runs": 10_000_000}, "Ask for at most"),
        (*[[brawler(name=str(n), attacks=ARSENAL) for n in range(8)]] * 2, {}, "pairs"),
    ],
)
def test_a_bad_question_is_refused(us, them, options, said):
    with pytest.raises(Refusal, match=said):
        fight.odds(us, them, **options)


def test_an_endless_fight_is_refused(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_TURNS_IN_A_FIGHT", 400)
    with pytest.raises(Refusal, match="more than 100 rounds"):
        fight.odds([brawler(1, 10_000)] * 2, [brawler(1, 10_000)] * 2)


def test_numpy_is_loaded_only_to_answer():
    code = "import sys, desfecho.fight, desfecho.text.sns.fight; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("edition", ["2018", "4.1b"])
def test_a_plain_fight_says_what_each_one_did(edition):
    attacks = [sns.Attack("Blow", damage=4), sns.Attack("Bolt", damage=8, chakra=4)]
    us, them = [brawler(attacks=attacks, chakra=9)], [brawler(5, 90)]
    computed, simulated = (
        fight.odds(us, them, runs=runs, seed=1, edition=edition) for runs in (None, 4000)
    )
    assert computed.method == "computed"
    assert [each.name for each in computed.us[0].did] == ["Blow", "Bolt"]
    assert computed.us[0].did[1].times == pytest.approx(2, abs=0.01)
    for exact, counted in zip(
        computed.us + computed.them, simulated.us + simulated.them, strict=True
    ):
        assert [e.times for e in counted.did] == pytest.approx(
            [e.times for e in exact.did], abs=0.2
        )
