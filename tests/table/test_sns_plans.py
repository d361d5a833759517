"""The odds of a table's fight as its characters stand, and planning an encounter."""

from dataclasses import asdict

import pytest

from desfecho import Refusal, fight, sheets, sns
from desfecho.fight import Temporary
from desfecho.table.sns.planning import fight_odds, plans
from tests.fight.helpers import brawler
from tests.table.helpers import GM, Table

CAST = sheets.samples("sns")
RAGE = sns.OwnCondition(
    name="Fúria", modifiers=(sns.Modifier(2, scope="attack"),), upkeep=1, turns=3
)


@pytest.fixture
def t(tables):
    return Table.new(tables, "sns", edition="4.1b")


def odds(t, **plan):
    *_, last = plans.estimates_of_plan(t.state, plans.Plan(**plan), "pt")
    return last.odds


def present(t):
    return sorted(each.name for each in t.state.pieces.values() if each.present)


def as_they_stand(t):
    return fight_odds.odds_of_fight(t.state, t.seat(GM))


def test_a_fighter_is_the_character_as_it_stands(t):
    sheet, other = brawler(chakra=9, absorption=10, conditions=[RAGE]), brawler(3, 30, name="Foe")
    own = {"character": t.add(t.ana, sheet)}
    t.add(GM, other)
    for track, to in (("vitality", 30), ("chakra", 1), ("absorption", 4), ("bleeding", 2)):
        t.do(GM, "set_track", track=track, to=to, **own)
    t.do(GM, "give_condition", name="stunned", turns=2, **own)
    stunned = Temporary(conditions=["stunned"], turns=2)
    same = fight.Fighter(sheet, sns.Reserves(30, 1, absorption=4), conditions=[stunned], bleeding=2)
    found, expected = (
        as_they_stand(t),
        fight.odds([same], [other], edition="4.1b", runs=2000, seed=1),
    )
    assert found.win == pytest.approx(expected.win, abs=0.06)
    assert found.counted == ("absorption", "bleeding", "conditions", "states")


@pytest.mark.parametrize(("has_attacked", "win"), [(False, 1), (True, 0)])
def test_a_fight_goes_on_with_its_order_and_its_spent_actions(t, has_attacked, win):
    gas = {"attacks": [sns.Attack("Gas", "power", damage=9, automatic=True)], "vitality": 5}
    hero, foe = t.add(t.ana, brawler(initiative=20, **gas)), t.add(GM, brawler(name="Foe", **gas))
    t.do(GM, "start_fight", dice=(1, 1))
    if has_attacked:
        t.do(t.ana, "sns_attack", character=hero, attack="Gas", target=foe, dice=(4, 4))
        t.do(GM, "set_track", character=foe, track="vitality", to=5)
    assert (as_they_stand(t).win, as_they_stand(t).counted[-1]) == (win, "order")


def test_the_narrators_rulings_reach_the_odds(t):
    hero = t.add(t.ana, brawler(chakra=5))
    t.add(GM, brawler(name="Foe"))
    t.do(GM, "set_track", character=hero, track="chakra", to=0)
    exhausted = fight_odds.odds_of_fight(t.state, t.seat(GM))
    t.do(GM, "end_condition", character=hero, condition="exhausted")
    assert exhausted.win < 0.2 < fight_odds.odds_of_fight(t.state, t.seat(GM)).win
    t.do(GM, "settings", automatic_conditions=False)
    by_hand = fight_odds.odds_of_fight(t.state, t.seat(GM))
    assert (by_hand.edition, by_hand.counted) == ("4.1b", ())


def test_partners_fight_beside_their_owners_and_the_surprised_miss_a_turn(t):
    hero = t.add(t.ana, CAST["itsuki"])
    foe = t.add(GM, brawler(1, 1, name="Foe", initiative=50))
    t.do(t.ana, "make_clones", character=hero)
    t.do(GM, "start_fight", surprised=[foe], dice=(1, 1))
    found = odds(t, them=[{"characters": [foe]}])
    assert [each.name for each in found.us] == ["Itsuki", "Itsuki (clone)"]
    assert {"partners", "order"} <= set(found.counted)
    assert found.rounds[1] > 0.8 and not found.them[0].did


def test_a_balanced_fight_can_be_brought(t):
    t.add(t.ana, brawler(6, 80, level=5))
    found = plans.balanced(t.state, plans.Wish(kinds=["capangas"], difficulty="even"), "pt")
    t.do(GM, "bring_enemies", them=[asdict(each) for each in found.them])
    assert as_they_stand(t).win == pytest.approx(0.65, abs=0.1)


def test_a_plan_has_the_odds_of_the_table_that_it_brings(t):
    t.add(t.ana, CAST["itsuki"])
    t.add(t.beto, CAST["daigo"])
    bandits = t.send(GM, "add_character", sample="bandido", copies=2).characters
    ogre, boss = t.add(GM, CAST["ogro"]), t.add(GM, CAST["chefe"])
    t.do(GM, "set_character", character=boss, present=False)
    t.do(GM, "set_track", character=bandits[0], track="vitality", to=3)
    them = [
        {"characters": bandits, "copies": 3},
        {"characters": [ogre], "copies": 0},
        {"characters": [boss]},
        {"kind": "minion", "level": 8, "copies": 2},
        {"kind": "ninjutsu", "level": 10},
    ]
    before, seq = present(t), t.state.seq
    planned = odds(t, them=them)
    assert t.state.seq == seq
    assert [each.vitality for each in planned.them][:3] == [3, 25, 25]
    assert planned == odds(t, them=them) and 0.05 < planned.win < 0.95

    t.do(GM, "bring_enemies", them=them, key="once")
    t.do(GM, "bring_enemies", them=them, key="once")
    assert present(t) == [
        *("Bandido 1", "Bandido 2", "Bandido 3", "Capanga 1", "Capanga 2"),
        *("Chefe dos bandidos", "Daigo", "Itsuki", "Ninjutsu"),
    ]
    assert len({each.group for each in t.state.pieces.values() if each.sheet.minion} - {None}) == 1
    assert all(each.sheet is None for each in t.board(t.ana).characters if each.owner == GM)
    brought = as_they_stand(t)
    assert brought == as_they_stand(t)
    assert brought.win == pytest.approx(planned.win, abs=2 * planned.margin)
    t.do(GM, "undo", event=t.state.last_step.event)
    assert present(t) == before


def test_copies_of_a_sheet_share_a_row(t):
    t.send(GM, "add_character", sample="bandido", copies=3)
    away, fallen, _ = t.state.pieces
    t.add(GM, CAST["ogro"])
    t.do(GM, "set_character", character=away, present=False)
    t.do(GM, "set_track", character=fallen, track="vitality", to=0)
    rows = [[each.name for each in row] for row in plans.groups(t.state, enemies=True)]
    assert rows == [["Bandido 3", "Bandido 1"], ["Ogro"]]


@pytest.mark.parametrize(
    ("them", "said"),
    [
        ([{}], "exactly one"),
        ([{"kind": "minion"}], "exactly one"),
        ([{"sample": "ogro", "level": 3}], "exactly one"),
        ([{"kind": "dragon", "level": 3}], "Kind of fighter"),
        ([{"sample": "marta"}], "Sample"),
        ([{"sample": "ogro"}, {"characters": ["gone"]}], "has left the table"),
        ([{"characters": ["x"]}] * 2, "twice"),
        ([{"sample": "ogro", "copies": 30}] * 2, "at most 50"),
        ([{"sample": "ogro", "copies": 0}], "at least one|no enemies"),
    ],
)
def test_a_bad_plan_is_refused_and_changes_nothing(t, them, said):
    t.add(t.ana, CAST["aiko"])
    with pytest.raises(Refusal, match=said):
        odds(t, them=them)
    with pytest.raises(Refusal, match=said):
        t.do(GM, "bring_enemies", them=them)
    assert present(t) == ["Aiko"]


def test_only_so_many_whole_sheets_are_brought_at_once(t):
    with pytest.raises(Refusal, match="at most 10 new enemies"):
        t.do(GM, "bring_enemies", them=[{"sample": "ogro", "copies": 8}] * 2)
    t.do(GM, "bring_enemies", them=[{"kind": "capanga", "level": 4, "copies": 16}])
    assert len(present(t)) == 16


def test_a_players_character_is_not_brought_as_an_enemy(t):
    hero = t.add(t.ana, CAST["aiko"])
    with pytest.raises(Refusal, match="Aiko is a player's"):
        t.do(GM, "bring_enemies", them=[{"sample": "ogro"}, {"characters": [hero], "copies": 0}])
    assert present(t) == ["Aiko"]


def test_a_plan_too_long_to_answer_quickly_is_refused(t):
    sides = [t.add(seat, brawler(1, 5000)) for seat in (t.ana, GM)]
    with pytest.raises(Refusal, match="more than 200 rounds"):
        odds(t, them=[{"characters": sides[1:], "copies": 2}])
    assert fight.odds([brawler(1, 300)], [brawler(1, 300)] * 2, runs=10).loss == 1


def test_a_plan_with_too_many_different_ninjas_is_refused_with_what_would_fit(t):
    t.add(t.ana, CAST["aiko"])
    with pytest.raises(Refusal, match="at most 10 different"):
        odds(t, them=[{"kind": "ninjutsu", "level": level} for level in range(80, 91)])
    with pytest.raises(Refusal, match=r"About \d different sheets"):
        many = [sns.Attack(f"Blow {n}", damage=n, condition="prone") for n in range(1, 31)]
        for seat in (t.ana, GM) * 4:
            t.add(seat, brawler(attacks=many, initiative=len(t.state.pieces)))
        as_they_stand(t)


def test_a_lopsided_fight_stops_at_two_points(t):
    t.add(t.ana, brawler(20, chakra=9, conditions=[RAGE]))
    found = odds(t, them=[{"characters": [t.add(GM, brawler(2, 20, name="Foe"))]}])
    assert found.margin <= 0.02 and 400 <= found.runs < 500
