"""The book's illusions and shadows change the odds as they change a played fight."""

from dataclasses import replace
from math import hypot

import pytest

from desfecho import fight, sns
from tests.fight.helpers import brawler
from tests.fight.played import assert_agrees
from tests.table.pack_moves import sheet_of

NEWER = {"edition": "4.1b"}
ILLUSIONIST = sns.starting_point("genjutsu", level=8)
CURRENTS = ["Correnteza", "Correnteza 8"]
DULL = {"attributes": {"intelligence": 0, "vigour": 0, "strength": 0}}


def knowing(*effects):
    (magen,) = (each for each in ILLUSIONIST.powers if each.name == "Magen")
    known = [each for each in magen.effects if each.name in effects]
    return replace(ILLUSIONIST, powers=[replace(magen, effects=known)])


def chosen(fighter):
    return {each.name for each in fighter.did}


def test_an_illusion_that_worsens_puts_its_victim_to_sleep():
    nimble = brawler(2, 20, abilities={"cc": 8, "esq": 20}, **DULL)
    odds = assert_agrees([knowing("Adormecer")], [nimble], 12, simulated=200, **NEWER)
    assert {"Adormecer", "finishing blow"} <= chosen(odds.us[0])


def test_an_illusion_that_is_spent_leaves_the_other_attacks():
    odds = fight.odds([ILLUSIONIST], [sns.starting_point("taijutsu", level=8)], runs=50, seed=1)
    assert {"Confundir", "Canhão"} <= chosen(odds.us[0])


@pytest.mark.parametrize(("start", "gain"), [("nara", 0.2), ("genjutsu", None), ("medic", None)])
def test_a_power_of_the_book_does_not_make_its_side_worse(start, gain):
    numbers = {
        "attributes": dict.fromkeys(("strength", "vigour", "intelligence", "perception"), 5),
        "abilities": {"cc": 10, "cd": 10, "esq": 9, "lm": 9},
    }
    ninja, ally = sns.starting_point(start, level=8), brawler(7, 60, **numbers)
    after, before = (
        fight.odds([each, ally], [ally] * 2, runs=200, seed=1, **NEWER)
        for each in (ninja, replace(ninja, powers=ninja.powers[1:]))
    )
    assert after.win - before.win >= (gain or -hypot(before.margin, after.margin))


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("Colisão", {"powers": [{"name": "Suiton", "level": 8, "effects": CURRENTS}]}),
        ("Morte Rubra", {"items": ["Morte Rubra"], "skill_points": {"poisons": 10}}),
    ],
)
def test_what_takes_a_wall_or_a_meal_is_named_and_not_used_at_will(name, keys):
    odds = fight.odds([sheet_of([], **keys)], [brawler(9, 300)], runs=5, seed=1, **NEWER)
    assert (name, "effect") not in {(each.name, each.kind) for each in odds.us[0].did}
    assert any(each.kind == "map" and name in each.names for each in odds.left_out)
