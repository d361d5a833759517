"""A side meets its own copy, which has one option fewer, and so should not lose more often."""

import pytest

from desfecho import fight, sns
from desfecho.fight.moves import Aim
from desfecho.fight.tactics import Tactics


@pytest.fixture
def against_itself(monkeypatch):
    exactly, guard = Tactics.exactly, Aim.guard

    def odds(starts, level, without=""):
        def allowed(tactics, body, choice):
            is_barred = body.side == 1 and choice.what.name == without
            return None if is_barred else exactly(tactics, body, choice)

        def legal(aim, name):
            return None if aim.target.member.side == 1 and name == without else guard(aim, name)

        monkeypatch.setattr(Tactics, "exactly", allowed)
        monkeypatch.setattr(Aim, "guard", legal)
        side = [sns.starting_point(each, level=level) for each in starts.split(" and ")]
        return fight.odds(side, side, runs=200, seed=1, edition="4.1b")

    return odds


@pytest.mark.parametrize(
    ("starts", "level", "option"),
    [
        ("akimichi", 10, "Pílula Vermelha"),  # a test at its end may knock its user out
        ("akimichi and taijutsu", 10, "Nikudan Sensha"),  # one blow, for Kawarimi to take whole
        ("uchiha", 14, "Evadir"),  # it takes the move action of the best attack
        ("aburame", 10, "Barreira"),  # it takes the chakra of the last attacks
        ("hachimon tonkou", 14, "Hachimon Tonkou"),  # it hurts each turn
    ],
)
def test_an_option_with_a_price_is_taken_only_if_it_pays(against_itself, starts, level, option):
    sheet = sns.starting_point(starts.split(" and ")[0], level=level)
    assert option in [each.name for each in sheet.under("4.1b").arsenal.uses]
    odds = against_itself(starts, level, option)
    assert odds.win >= 0.5 - odds.margin


def test_a_state_that_attacking_ends_does_not_keep_its_user_from_attacking(against_itself):
    assert against_itself("hatake", 12).stalemate == 0


def test_the_unconscious_are_not_woken_by_a_finishing_blow_that_cannot_fell_them():
    attacker, victim = (sns.starting_point(each, level=10) for each in ("taijutsu", "akimichi"))
    asleep = fight.Fighter(victim, conditions=["unconscious"])
    odds = fight.odds([attacker], [asleep], runs=30, seed=1, edition="4.1b")
    assert odds.win == 1 and not odds.them[0].did
