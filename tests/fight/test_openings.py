"""What waits for a defence, a blow or a hold is played as it is with dice through the rules."""

from contextlib import closing
from dataclasses import replace

import pytest

from desfecho import fight, sheets, sns
from desfecho.fight.api import estimates
from desfecho.fight.records import QUICK
from tests.book.bout import Bout, sheet
from tests.fight.played import assert_agrees
from tests.table.helpers import open_tables

NEWER = {"edition": "4.1b"}
EYES = ["Sharingan", "Nidan Sharingan", "Sandan Sharingan", "Fascinar", "Ilusão Profunda"]
GAZE = {"perception": 10, "intelligence": 10, "spirit": 12}


def thug(**keys):
    return sheet("Thug", **{"vitality": 60, "weapons": ["Kunai"], **keys})


def power(name, level, *effects):
    return [{"name": name, "level": level, "effects": list(effects)}]


AXE = [sns.Attack("Axe", damage=7)]
SCRATCH = [{"name": "Scratch", "damage": 1}]
WOLF = {
    "skills": {"animal handling": 6, "disguise": 12},
    "aptitudes": ["Companheiro Animal", "Hakken no Jutsu"],
    "powers": ["Shikakyu 5"],
}
MEDIC = {
    "skills": {"medicine": 9},
    "aptitudes": ["Perito (Medicina)", "Perícia Inata (Medicina)"],
    "powers": ["Iryou Ninjutsu 6"],
}
CASES = {
    "strike back": (thug(strength=9, aptitudes=["Contragolpe"]), sheet(vitality=60)),
    "Giro do Kaiten": (
        sheet(vitality=40, aptitudes=["Byakugan"], powers=["Juuken 5"], perception=10),
        thug(strength=8),
    ),
    "Mordida extra": (sheet(vitality=40, **WOLF).switching_on("Sotorou"), thug()),
    "Flechas de novo": (
        sheet(vitality=60, powers=power("Ninpou", 6, "Flechas", "Flechas 6")),
        sheet("Nimble", vitality=60, agility=8, attacks=SCRATCH),
    ),
    "Kage Kubishibari no Jutsu": (
        sheet(vitality=40, intelligence=12, spirit=12, powers=["Kagejutsu 5"]),
        thug(strength=2, agility=3),
    ),
    "Roubar Técnica": (
        sheet(vitality=90, clan="Uchiha", aptitudes=EYES, **GAZE),
        thug(intelligence=0, spirit=4, vitality=40, powers=power("Katon", 5, "Sopro Destrutivo")),
    ),
    "In'yu Shōmetsu": (
        sheet(vitality=70, spirit=10, weapons=["Kunai"], **MEDIC),
        thug(attacks=[{"name": "Axe", "damage": 12}]),
    ),
    "Reverter Ilusão": (
        sheet(
            vitality=25, aptitudes=EYES, weapons=["Kunai"], perception=16, intelligence=2
        ).switching_on("Sharingan"),
        thug(vitality=25, aptitudes=EYES, **GAZE),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_it_is_used_and_plays_as_with_dice(name):
    own, rival = CASES[name]
    odds = assert_agrees([own], [rival], 12, 150, first="them", **NEWER)
    assert name in {each.name for each in odds.us[0].did}


@pytest.mark.parametrize("name", ["Kage Kubishibari no Jutsu", "strike back"])
def test_it_raises_the_odds(name):
    own, rival = CASES[name]
    rival = replace(rival, vitality=110 if own.aptitudes else 60, attacks=AXE)
    with_it, without = (
        fight.odds([each], [rival], runs=300, seed=1, **NEWER)
        for each in (own, replace(own, aptitudes=(), powers=()))
    )
    assert with_it.win > without.win + with_it.margin


@pytest.mark.parametrize(
    ("start", "level", "rival", "least"),
    [("hyuuga", 9, 9, 0.72), ("hyuuga", 18, 18, 0.63), ("hachimon tonkou", 14, 11, 0.97)],
)
def test_a_counter_or_a_last_blow_is_not_bought_with_better_attacks(start, level, rival, least):
    own, other = sns.starting_point(start, level=level), sns.starting_point("taijutsu", level=rival)
    assert fight.odds([own], [other], runs=150, seed=1, **NEWER).win > least


def test_a_counter_that_is_open_at_the_table_is_taken(tmp_path):
    with closing(open_tables(tmp_path, seed=1)) as tables:
        bout = Bout(tables, b=sheet(vitality=3), a=CASES["strike back"][0])
        bout.fight()
        bout.attack("b", "Desarmado", "a", dice=[1, 1], defence="block")
        *_, (odds, _) = estimates(QUICK, [bout["a"]], [bout["b"]], runs=20, seed=1, **NEWER)
    assert [(each.name, each.times) for each in odds.us[0].did] == [("strike back", 1)]


RIPOSTE = """
entries:
  - kind: aptitude
    name: Riposte
    always:
      on defence:
        - to: user
          status: {name: Poised, duration: scene, traits: ends when attacking}
          until: start
    attacks:
      - {name: Payback, ability: cc, damage: 12, action: reaction, %s}
"""


@pytest.mark.parametrize("wait", ["needs: while Poised", "when: while Poised or spirit 30"])
def test_a_packs_own_counter_is_taken(tmp_path, wait):
    (path := tmp_path / "pack.yaml").write_text(RIPOSTE % wait)
    data = sheets.to_data(thug()) | {"aptitudes": ["Riposte"]}
    own = sheets.from_data(data, pack=sheets.load_pack(path))
    odds = fight.odds([own], [thug()], runs=30, seed=1, **NEWER)
    assert "Payback" in {each.name for each in odds.us[0].did}
