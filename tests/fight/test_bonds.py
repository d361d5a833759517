"""Bonds that damage breaks, and attacks that only follow another, in a fight's odds."""

from desfecho import fight, sns
from tests.book.bout import sheet
from tests.fight.helpers import brawler
from tests.fight.played import assert_agrees

NEWER = {"edition": "4.1b"}


def binder(way, jab=4):
    hold = {"name": "Bind", "precision": 30, "damage": 1, "condition": "stunned", "uses": 1}
    hold |= {"condition lasts": "scene", "escapes": [way]}
    return sheet("Binder", vitality=40, attacks=[hold, {"name": "Jab", "damage": jab}])


def test_a_way_out_that_its_victim_lacks_leaves_a_hold_worth_making():
    closed = [{"when": "has Juuken 3"}, {"broken by": "area"}]
    for way in closed:
        odds = fight.odds(
            [binder(way, 20)], [brawler(2, 300)], first="us", runs=50, seed=1, **NEWER
        )
        assert "Bind" in {each.name for each in odds.us[0].did}
        assert odds.win > 0.9


def test_shadow_needles_are_broken_as_they_are_with_dice():
    nara = sheet("Nara", intelligence=8, vitality=50, powers=["Kagejutsu 6"])
    victim = sheet("Victim", vitality=50, attacks=[{"name": "Axe", "damage": 9}])
    assert_agrees([nara], [victim], 20, simulated=200, **NEWER)


def test_an_area_frees_its_target_from_a_bond_that_it_breaks():
    blast = sns.Attack("Blast", "power", damage=40, area=True, precision=30)
    us = [binder({"hardness": 40}), brawler(vitality=20, attacks=[blast])]
    odds = assert_agrees(us, [brawler(12, 40, hardness=36)], 20, 200, first="us", **NEWER)
    assert odds.us[1].falls > 0.2
