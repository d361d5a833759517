"""Between missions: the party's pay and experience (SNS-67)."""

import pytest

from desfecho import sheets
from desfecho.errors import Refusal
from desfecho.table.core.errors import Conflict, NotAllowed
from tests.table.helpers import GM, Table, ninja


@pytest.fixture
def table(tables):
    return Table.new(tables, "sns", edition="4.1b")


def party(table, count, **changes):
    return [table.add(table.join(f"P{n}"), ninja(f"N{n}", **changes)) for n in range(count)]


def purse(table, character):
    sheet = table.piece(character).sheet
    return sheet.money, sheet.experience


def told(table, seat, number):
    return [each.headline for each in table.story(seat, number).verdicts]


@pytest.mark.parametrize(
    ("rank", "paid", "team", "each"),
    [
        ("D", 4, None, 100),
        ("D", 3, None, 110),
        ("C", 2, None, 360),
        ("B", 5, None, 600),
        ("B", 3, None, 660),
        ("A", 1, None, 1300),
        ("S", 3, None, 2300),
        ("S", 3, 4, 2000),
        ("S", 3, 1, 2300),
    ],
)
def test_a_rank_pays_each_more_in_a_team_of_under_four(table, rank, paid, team, each):
    ninjas = party(table, paid, money=5)
    table.do(GM, "reward_mission", rank=rank, experience=20, team=team)
    assert [purse(table, one) for one in ninjas] == [(5 + each, 20)] * paid


def test_only_the_players_own_ninjas_in_the_scene_are_paid(table):
    here, away, partner = party(table, 3)
    enemy = table.add(GM, ninja("Enemy"))
    table.do(GM, "set_character", character=away, present=False)
    table.do(GM, "set_partner", character=partner, of=here)
    table.do(GM, "reward_mission", rank="D")
    assert [purse(table, each)[0] for each in (here, away, partner, enemy)] == [130, 0, 0, 0]


def test_whoever_reaches_100_is_told_and_one_undo_takes_it_all_back(table):
    seat = table.join("Lia")
    near, far = (table.add(seat, ninja(n, experience=x)) for n, x in (("Near", 70), ("Far", 69)))
    number = table.send(GM, "reward_mission", rank="C", experience=30).entries[0]
    assert told(table, seat, number) == [
        "360 ryo and 30 experience each",
        "Near has earned a level",
    ]
    assert purse(table.imported(), near) == (360, 100)
    table.send(GM, "undo", entry=number)
    assert (purse(table, near), purse(table, far)) == ((0, 70), (0, 69))


def test_all_who_earn_a_level_share_a_line(table):
    for name in ("Aki", "Ren"):
        table.add(table.ana, ninja(name))
    number = table.send(GM, "reward_mission", rank="C", experience=100).entries[0]
    assert told(table, GM, number)[1:] == ["Aki, Ren have earned a level"]


def test_a_hidden_ally_keeps_its_purse_and_its_level_to_itself(table):
    seat, ally = table.join("Lia"), table.add(GM, ninja("Ally", experience=99, money=4321))
    number = table.send(GM, "reward_mission", rank="D", experience=1, who=[ally]).entries[0]
    assert "Ally has earned a level" in told(table, GM, number)
    assert told(table, seat, number) == []
    assert "4321" not in table.everything(seat)


@pytest.mark.parametrize(
    ("had", "edit", "left"),
    [(110, {"level": 9}, 0), (99, {"level": 9}, 99), (110, {"level": 9, "experience": 10}, 10)],
)
def test_taking_the_earned_level_starts_the_count_again(table, had, edit, left):
    (one,) = party(table, 1, level=8, experience=had)
    data = sheets.to_data(table.piece(one).sheet) | edit
    table.send(GM, "edit_character", character=one, sheet=data)
    assert purse(table, one) == (0, left)


def test_the_log_names_the_new_level(table):
    (one,) = party(table, 1, level=8, experience=100)
    for edit, title in (({"level": 9}, "N0 goes up to level 9"), ({"money": 5}, "N0")):
        data = sheets.to_data(table.piece(one).sheet) | edit
        (number,) = table.send(GM, "edit_character", character=one, sheet=data).entries
        assert table.imported().story(table.ana, number).title == title


def test_the_enemies_leave_in_one_step_and_come_back_in_one(table):
    (hero,), enemies = party(table, 1), [table.add(GM, ninja(f"E{n}")) for n in range(3)]
    with pytest.raises(NotAllowed):
        table.send(table.piece(hero).owner, "remove_characters", who=[hero, enemies[0]])
    with pytest.raises(Refusal, match="Choose who leaves"):
        table.send(GM, "remove_characters")
    entry = table.do(GM, "remove_characters", who=enemies)
    assert list(table.imported().state.pieces) == [hero]
    table.send(GM, "undo", entry=entry.id)
    assert set(table.state.pieces) == {hero, *enemies}


def test_it_is_the_narrators_and_needs_someone_to_pay(table):
    with pytest.raises(Conflict, match="Choose who is paid"):
        table.send(GM, "reward_mission", rank="D")
    seat = table.join("Lia")
    rich = table.add(seat, ninja("Rich", money=10**9))
    with pytest.raises(NotAllowed):
        table.send(seat, "reward_mission", rank="S")
    with pytest.raises(Refusal, match="Money"):
        table.send(GM, "reward_mission", rank="S", experience=5)
    assert purse(table, rich) == (10**9, 0)
