"""Conditions, bleeding, upkeep, healing and rest at the table."""

from fractions import Fraction

import pytest

from desfecho import sns
from desfecho.errors import BadInput, Forbidden
from desfecho.sns.ninja.choices import Power
from desfecho.table.core.errors import Conflict, NotAllowed, NotFound
from desfecho.text.sns.standing import condition_text
from tests.rules.helpers import every_throw
from tests.table.helpers import EN, GM, Table, ninja

CLOAK = sns.OwnCondition(
    name="Manto",
    modifiers=(sns.Modifier(2, scope="stealth"),),
    action="move",
    chakra=2,
    upkeep=3,
    vitality_each_turn=-1,
    duration="sustained",
    uses=1,
)
AIKO = ninja(
    "Aiko",
    attributes={"strength": 4, "vigour": 8, "spirit": 1},
    skills={"stealth": 4, "medicine": 6},
    conditions=(CLOAK,),
    powers=(Power(name="Iryou Ninjutsu", level=2),),
)


@pytest.fixture
def calm(village):
    village.do(village.ana, "edit_character", character=village.aiko, sheet=AIKO)
    return village


@pytest.fixture
def t(calm):
    """In a fight: the bandit, then Aiko, then Ren."""
    calm.do(GM, "start_fight", dice=[5, 2, 8])
    return calm


def pass_turns(t, count=1, dice=()):
    """Gives the last entry made."""
    for left in reversed(range(count)):
        t.do(GM, "next_turn", character=t.state.fight.turn, dice=() if left else dice)
    return t.entry(t.state.last_entry)


def held(t, character, seat=GM):
    return [condition_text(EN, each) for each in t.character(seat, character).conditions]


def give(t, character, name, **fields):
    return t.do(GM, "give_condition", character=character, name=name, **fields)


def put(t, character, **values):
    for track, value in values.items():
        t.do(GM, "set_track", character=character, track=track, to=value)


def stealth(t):
    return t.odds(t.ana, "sns_test", character=t.aiko, subject="stealth", difficulty=12).precision


def test_a_duration_runs_by_itself_and_never_blocks_an_undo(t):
    entry, seen = give(t, t.aiko, "debilitada", level=2, turns=2), []
    for count in (0, 2, 3):
        pass_turns(t, count)
        seen.append((held(t, t.aiko), stealth(t).value))
    assert seen == [(["Weakened 2 (2 turns)"], 2), (["Weakened 2 (1 turn)"], 2), ([], 4)]
    t.do(GM, "undo", event=t.board(GM).last.event)
    assert held(t, t.aiko) == ["Weakened 2 (1 turn)"]
    t.do(GM, "undo", entry=entry.id)
    assert t.piece(t.aiko).conditions == ()


def test_each_kind_of_duration_ends_when_it_says(t):
    give(t, t.aiko, "dazzled", until="start", of=t.bandit)
    give(t, t.aiko, "slowed", turns=9)
    give(t, t.aiko, "deaf", duration="scene")
    give(t, t.aiko, "prone")
    assert "Dazzled (until Bandido's turn)" in held(t, t.aiko)
    pass_turns(t, 3)
    assert set(held(t, t.aiko)) == {"Slowed (8 turns)", "Deaf (scene)", "Prone"}
    t.do(GM, "end_fight")
    assert set(held(t, t.aiko)) == {"Deaf (scene)", "Prone"}
    t.do(GM, "scene")
    assert held(t, t.aiko) == ["Prone"]


def test_fatigue_given_again_worsens_and_a_lighter_condition_outlasts_a_graver(calm):
    seen = []
    for _ in range(3):
        give(calm, calm.aiko, "fatigued")
        seen.append(sorted(held(calm, calm.aiko)))
    assert seen == [["Fatigued"], ["Exhausted"], ["Exhausted", "Unconscious"]]
    give(calm, calm.ren, "terrified")
    give(calm, calm.ren, "scared")
    assert held(calm, calm.ren) == ["Terrified"]
    calm.do(GM, "end_condition", character=calm.ren, condition="terrified")
    assert held(calm, calm.ren) == ["Scared"]


def test_two_who_end_one_condition_end_only_that_one(calm):
    t = calm
    for scope in ("stealth", "attack"):
        give(t, t.aiko, "weakened", scope=scope)
    first = next(c.id for c in t.character(GM, t.aiko).conditions if c.scope == "attack")
    with pytest.raises(NotAllowed):
        t.do(t.beto, "end_condition", character=t.aiko, condition=first)
    t.do(t.ana, "end_condition", character=t.aiko, condition=first)
    with pytest.raises(NotFound, match="no longer"):
        t.do(GM, "end_condition", character=t.aiko, condition=first)
    assert held(t, t.aiko) == ["Weakened: Stealth"]


@pytest.mark.parametrize(
    "fields",
    [
        {"name": "Caidão"},
        {"name": "prone", "level": 2},
        {"name": "weakened", "scope": "nothing"},
        {"name": "prone", "turns": 1, "until": "end"},
        {"own": {"name": "Veneno", "modifiers": [{"value": -1}]}},
        {},
    ],
)
def test_a_condition_that_makes_no_sense_is_refused(calm, fields):
    with pytest.raises(BadInput):
        calm.do(GM, "give_condition", character=calm.aiko, **fields)


def test_editing_the_sheet_leaves_what_play_did(calm):
    give(calm, calm.aiko, "prone")
    put(calm, calm.aiko, bleeding=2)
    calm.do(calm.ana, "edit_character", character=calm.aiko, sheet=ninja("Aiko"))
    assert (held(calm, calm.aiko), calm.piece(calm.aiko).bleeding) == (["Prone"], 2)


def test_conditions_take_actions_and_standing_up_takes_the_move(t):
    give(t, t.aiko, "prone")
    stun = give(t, t.aiko, "stunned")
    with pytest.raises(Forbidden, match="Stunned"):
        t.do(t.ana, "stand_up", character=t.aiko)
    t.do(GM, "undo", entry=stun.id)
    t.do(t.ana, "stand_up", character=t.aiko)
    assert (held(t, t.aiko), t.character(GM, t.aiko).actions) == ([], ("partial", "standard"))


def test_confusion_rolls_its_d8_once_when_the_turn_starts(t):
    give(t, t.aiko, "confused")
    entry = pass_turns(t, dice=[3])
    assert t.story(t.beto, entry.id).summary.endswith("Attacks whoever is nearest")
    t.do(t.ana, "delay_turn", character=t.aiko)
    t.do(t.ana, "real_dice", on=True)
    pass_turns(t, 3)
    assert "Flees" in t.story(t.ana, t.answer(t.ana, "faces", faces=[2]).id).summary


def test_bleeding_ticks_then_asks_for_its_test_with_the_exact_odds(t):
    put(t, t.aiko, bleeding=2)
    entry = pass_turns(t)
    (prompt,) = t.prompts(t.ana)
    brute = every_throw(lambda faces: sns.test(8, difficulty=18, dice=faces).outcome, 2)[0]
    assert (t.piece(t.aiko).vitality, prompt.chance.outcomes) == (26, brute)
    t.answer(t.ana, "staunch", dice=[5, 5])
    assert t.story(t.beto, entry.id).summary == (
        "Aiko bleeds — Vitality 30 → 26; One level of bleeding ends"
    )
    t.do(GM, "correct", entry=entry.id, outcome="failure")
    assert t.piece(t.aiko).bleeding == 2
    t.do(GM, "undo", entry=entry.id)
    assert (t.piece(t.aiko).vitality, t.state.fight.turn) == (30, t.aiko)


def test_a_test_left_unanswered_does_not_pile_up(t):
    put(t, t.aiko, bleeding=1)
    pass_turns(t, 4)
    assert (t.piece(t.aiko).vitality, len(t.prompts(GM))) == (26, 1)
    t.do(t.ana, "end_condition", character=t.aiko, condition="bleeding")
    assert t.prompts(GM) == []


def test_a_sheet_with_no_vigour_is_asked_for_it(t):
    put(t, t.ren, bleeding=1)
    pass_turns(t, 2)
    with pytest.raises(BadInput, match="no vigour"):
        t.answer(t.beto, "staunch")
    t.do(t.beto, "real_dice", on=True)
    t.answer(t.beto, "staunch", precision=9)
    t.answer(t.beto, "faces", faces=[4, 5])
    assert t.piece(t.ren).bleeding == 0


def test_the_dying_bleed_on_the_turn_that_they_miss_until_stable(t):
    t.do(GM, "settings", edition="4.1b")
    put(t, t.ren, vitality=-11)
    pass_turns(t, 2)
    assert (t.piece(t.ren).vitality, t.state.fight.turn) == (-13, t.bandit)
    odds = t.odds(t.ana, "first_aid", character=t.aiko, target=t.ren)
    assert odds.chances[0].outcomes["success"] == Fraction(28, 64)
    t.do(t.ana, "first_aid", character=t.aiko, target=t.ren, dice=[5, 5])
    assert (t.character(GM, t.ren).stable, t.prompts(GM)) == (True, [])
    assert "standard" not in t.character(GM, t.aiko).actions
    pass_turns(t, 2)
    assert t.piece(t.ren).vitality == -13


@pytest.mark.parametrize(
    "settings", [{"edition": "2018"}, {"edition": "4.1b", "automatic_conditions": False}]
)
def test_nothing_starts_by_itself_in_2018_or_when_switched_off(t, settings):
    t.do(GM, "settings", **settings)
    put(t, t.ren, vitality=-11)
    put(t, t.aiko, chakra=0)
    t.do(t.ana, "sns_attack", character=t.aiko, attack="Kunai", target=t.bandit, dice=[8, 8])
    pass_turns(t, 2)
    assert (t.piece(t.ren).vitality, t.piece(t.bandit).bleeding, held(t, t.aiko)) == (-11, 0, [])


def test_the_narrator_overrules_an_automatic_condition_for_the_scene(calm):
    t = calm
    t.do(GM, "settings", edition="4.1b")
    put(t, t.aiko, chakra=0)
    with pytest.raises(NotAllowed):
        t.do(t.ana, "end_condition", character=t.aiko, condition="exhausted")
    t.do(GM, "end_condition", character=t.aiko, condition="exhausted")
    assert held(t, t.aiko) == []
    t.do(GM, "scene")
    assert held(t, t.aiko) == ["Exhausted (until chakra returns)"]
    put(t, t.aiko, chakra=1)
    assert held(t, t.aiko) == []


def test_an_own_condition_is_paid_each_turn_until_it_cannot_be(t):
    pass_turns(t)
    t.do(t.ana, "activate", character=t.aiko, name="manto")
    with pytest.raises(Conflict, match="on already"):
        t.do(t.ana, "activate", character=t.aiko, name="manto")
    assert (stealth(t).value, t.piece(t.aiko).chakra) == (6, 8)
    entry, aiko = pass_turns(t, 3), t.character(GM, t.aiko)
    assert (aiko.vitality, aiko.chakra, aiko.actions) == (29, 5, ("move", "standard"))
    assert t.story(t.beto, entry.id).title == "Aiko keeps up Manto"
    assert t.story(t.beto, pass_turns(t, 6).id).title == "Aiko cannot keep up Manto"
    assert (stealth(t).value, t.piece(t.aiko).vitality, t.piece(t.aiko).chakra) == (4, 28, 2)
    with pytest.raises(Forbidden, match="new scene"):
        t.do(t.ana, "activate", character=t.aiko, name="Manto")
    t.do(GM, "scene")
    assert t.character(t.ana, t.aiko).own_conditions[0].uses_left == 1


def test_what_is_concentrated_on_ends_when_its_keeper_cannot_act(t):
    give(t, t.bandit, "restrained", duration="concentration", of=t.aiko)
    put(t, t.aiko, vitality=1)
    t.do(GM, "sns_attack", character=t.bandit, attack="Kunai", target=t.aiko)
    blow = t.answer(t.ana, "defend", dice=[7, 7])
    assert held(t, t.bandit) == []
    t.do(GM, "undo", entry=blow.id)
    assert held(t, t.bandit) == ["Restrained (concentration)"]


def test_letting_go_on_ones_own_turn_returns_the_action(t):
    give(t, t.bandit, "restrained", duration="concentration", of=t.aiko)
    pass_turns(t)
    assert t.character(GM, t.aiko).actions == ("partial", "move")
    t.do(t.ana, "end_condition", character=t.bandit, condition="restrained")
    assert t.character(GM, t.aiko).actions == ("partial", "move", "standard")


def test_a_condition_made_up_on_the_spot_ticks(t):
    poison = {"name": "Veneno", "vitality_each_turn": "-3"}
    t.do(GM, "give_condition", character=t.ren, own=poison, turns=2)
    pass_turns(t, 9)
    assert (t.piece(t.ren).vitality, held(t, t.ren)) == (24, [])


def test_iryou_heals_ends_bleeding_and_costs_chakra_only_to_start(t):
    put(t, t.ren, vitality=3, bleeding=3)
    heal = {"character": t.aiko, "name": "Iryou Ninjutsu", "target": t.ren}
    seen = []
    for turns in (1, 3, 6):
        pass_turns(t, turns)
        t.do(t.ana, "use_power", **heal)
        seen.append((t.piece(t.ren).vitality, t.piece(t.aiko).chakra))
    assert (seen, t.piece(t.ren).bleeding) == ([(8, 8), (13, 8), (18, 6)], 0)


def test_iryou_below_level_four_heals_its_user_by_half(calm):
    put(calm, calm.aiko, vitality=3)
    calm.do(calm.ana, "use_power", character=calm.aiko, name="Iryou Ninjutsu")
    assert calm.piece(calm.aiko).vitality == 6


def test_rest_restores_the_players_and_ends_only_lasting_tiredness(t):
    with pytest.raises(Forbidden, match="End the fight"):
        t.do(GM, "rest")
    t.do(GM, "end_fight")
    for each in (t.aiko, t.bandit):
        put(t, each, vitality=1, chakra=1)
        give(t, each, "exhausted")
    give(t, t.aiko, "blind")
    entry = t.do(GM, "rest")
    assert (t.piece(t.aiko).reserves, held(t, t.aiko)) == (sns.Reserves(27, 8), ["Blind"])
    assert (t.piece(t.bandit).vitality, held(t, t.bandit)) == (1, ["Exhausted"])
    t.do(GM, "undo", entry=entry.id)
    assert (t.piece(t.aiko).vitality, len(held(t, t.aiko))) == (1, 2)


def test_players_see_what_shows_on_a_hidden_character_and_no_number(t):
    t.do(GM, "settings", edition="4.1b")
    secret = sns.OwnCondition(name="Segredo", chakra_each_turn=-10)
    t.do(GM, "edit_character", character=t.bandit, sheet=ninja("Bandido", conditions=(secret,)))
    t.do(GM, "activate", character=t.bandit, name="Segredo")
    give(t, t.bandit, "prone")
    pass_turns(t, 3)
    assert set(held(t, t.bandit)) == {"Segredo", "Prone", "Exhausted (until chakra returns)"}
    assert held(t, t.bandit, t.ana) == ["Prone"]
    assert "Segredo" not in t.everything(t.ana)


def test_a_player_who_passes_the_turn_hears_nothing_of_a_hidden_tick(t):
    put(t, t.bandit, bleeding=1)
    pass_turns(t, 2)
    receipt = t.send(t.beto, "next_turn", character=t.ren)
    assert [t.entry(each).kind for each in receipt.entries] == ["round"]
    assert (t.piece(t.bandit).vitality, t.prompts(t.beto)) == (28, [])


def test_an_export_keeps_the_clock(t):
    give(t, t.aiko, "prone", turns=2)
    t.do(t.ana, "activate", character=t.aiko, name="Manto")
    pass_turns(t, 2)
    assert held(t.imported(), t.aiko) == held(t, t.aiko) != []


def levelled(level):
    return sns.Character("Ren", level, attributes={"vigour": 1, "spirit": 0})


@pytest.mark.parametrize("left", [0, 5, 42, 43])
@pytest.mark.parametrize("levels", [(1, 6), (9, 6), (1, 2, 9, 6)])
def test_changing_a_level_and_back_heals_no_wound(calm, left, levels):
    t = calm
    t.do(t.beto, "edit_character", character=t.ren, sheet=levelled(6))
    put(t, t.ren, vitality=left)
    for level in levels:
        t.do(t.beto, "edit_character", character=t.ren, sheet=levelled(level))
        assert (t.piece(t.ren).vitality > 0) == (left > 0)
    assert t.piece(t.ren).vitality == left


def test_a_ninja_with_no_level_takes_the_tables_which_can_be_cleared(calm):
    calm.do(GM, "settings", level=4)
    assert calm.piece(calm.add(calm.ana, levelled(None))).vitality == 33
    calm.do(GM, "settings", reset=["level"])
    assert calm.piece(calm.add(calm.ana, levelled(None))).vitality is None


def test_losing_too_much_chakra_says_how_much_there_is(calm):
    with pytest.raises(BadInput, match="only 10 chakra, and cannot lose 24"):
        calm.do(GM, "set_track", character=calm.aiko, track="chakra", by=-24)


def test_no_command_sets_the_clock(calm):
    with pytest.raises(ValueError, match="scene"):
        calm.do(GM, "settings", scene=9)
    with pytest.raises(BadInput, match="no field"):
        calm.do(GM, "settings", reset=["fights"])


@pytest.fixture
def dying(t):
    """Ren is dying, and has been asked for the Vigour test."""
    t.do(GM, "settings", edition="4.1b")
    put(t, t.ren, vitality=-11)
    pass_turns(t, 2)
    assert [each.kind for each in t.prompts(GM)] == ["staunch"]
    return t


def first_aid(t):
    t.do(t.ana, "first_aid", character=t.aiko, target=t.ren, dice=[5, 5])


@pytest.mark.parametrize("cure", [first_aid, lambda t: put(t, t.ren, vitality=5)])
def test_undoing_a_cure_asks_again_for_the_test_that_it_dropped(dying, cure):
    t, waiting = dying, dying.state.waiting
    cure(t)
    assert t.state.waiting == {}
    t.do(GM, "undo", entry=t.state.last_entry)
    assert t.state.waiting == waiting


@pytest.mark.parametrize(("levels", "asked"), [(1, []), (2, ["staunch"])])
def test_no_test_is_asked_for_a_bleeding_that_regeneration_has_stopped(tables, levels, asked):
    t = Table.new(tables, "sns", edition="4.1b")
    sheet = ninja("Uzu", attributes={"vigour": 8}, aptitudes=(sns.Aptitude(name="Regeneração"),))
    who = t.add(t.ana, sheet)
    t.do(GM, "set_track", character=who, track="bleeding", to=levels)
    t.do(GM, "start_fight", dice=[4])
    assert t.piece(who).bleeding == levels - 1
    assert [each.kind for each in t.prompts(t.ana)] == asked


def test_first_aid_corrected_to_a_failure_asks_again_for_the_test(dying):
    t, waiting = dying, dying.state.waiting
    first_aid(t)
    t.do(GM, "correct", entry=t.state.last_entry, outcome="failure")
    assert t.state.waiting == waiting


def test_a_dropped_test_that_was_undone_is_not_asked_again(dying):
    t, (test,) = dying, dying.state.waiting
    first_aid(t)
    t.do(GM, "undo", entry=test)
    t.do(GM, "undo", entry=t.state.last_entry)
    assert (t.piece(t.ren).state, t.state.waiting) == ("dying", {})
