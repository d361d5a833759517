"""What the log and the buttons say of a hold, to its keeper and to its victim."""

import pytest

from desfecho import sns
from desfecho.text import entries
from desfecho.text.language import language
from desfecho.text.sns import offers, prompts, standing
from tests.clan_party import GATES, HYUUGA, ILLUSIONIST, NARA, ninja
from tests.table.helpers import EN, GM, Table


def fight(tables, keeper_is_players, keeper=NARA):
    """Daiki has the turn, then Goro, then Suzu."""
    t = Table.new(tables, "sns", edition="4.1b")
    ours, theirs = (t.ana, GM) if keeper_is_players else (GM, t.ana)
    t.daiki = t.add(ours, ninja(keeper))
    t.goro, t.suzu = t.add(theirs, ninja(GATES)), t.add(theirs, ninja(HYUUGA))
    t.do(GM, "start_fight", dice=[8, 3, 1])
    for who, total in ((t.daiki, 30), (t.goro, 20), (t.suzu, 10)):
        t.do(GM, "set_initiative", character=who, total=total)
    return t


@pytest.fixture
def held(tables):
    t = fight(tables, keeper_is_players=False)
    t.do(GM, "sns_attack", character=t.daiki, attack="Kage Shibari", target=t.goro)
    t.answer(t.ana, "defend", dice=[7, 7])
    return t


def pass_turns(t, count=1):
    for _ in range(count):
        t.do(GM, "next_turn", character=t.state.fight.turn)


def test_an_escape_that_was_asked_for_stands_in_the_log(held):
    t = held
    pass_turns(t)
    assert prompts.trial_terms(EN, t.prompts(GM)[0]).startswith("Strength · difficulty 17 · ")
    escape = t.answer(t.ana, "try", dice=[8, 8])
    told = entries.story(language("pt"), t.seen(t.beto, escape.id).entry)
    assert told.summary == "Goro tenta se livrar de Sombra — Livrou-se"


def test_an_escape_from_its_button_answers_the_prompt_and_an_undo_asks_again(held):
    t = held
    pass_turns(t)
    (asked,), (shadow,) = t.prompts(t.ana), t.character(t.ana, t.goro).conditions
    escape = t.do(t.ana, "escape", character=t.goro, condition=shadow.id, dice=[8, 8])
    assert (escape.id, escape.status) == (asked.entry.id, "standing")
    assert not t.prompts(t.ana) and not t.character(t.ana, t.goro).conditions
    t.do(GM, "undo", entry=escape.id)
    assert [each.entry.id for each in t.prompts(t.ana)] == [escape.id]


@pytest.mark.parametrize("turns_later", [0, 1])
def test_undoing_what_ended_a_hold_offers_the_escape_again_in_that_turn(held, turns_later):
    t = held
    pass_turns(t)
    (asked,), (hold,) = t.prompts(t.ana), t.piece(t.goro).conditions
    ended = t.do(GM, "end_condition", character=t.goro, condition=hold.id)
    assert not t.prompts(t.ana)
    pass_turns(t, turns_later)
    t.do(GM, "undo", entry=ended.id)
    again = [each.entry.id for each in t.imported().prompts(GM)]
    assert again == [asked.entry.id] * (not turns_later)


def test_one_that_is_passed_up_says_so(held):
    pass_turns(held)
    skipped = held.answer(held.ana, "try", skip=True)
    assert held.story(held.ana, skipped.id).marks == ["not tried"]


def test_the_victim_sees_how_many_turns_are_left(held):
    (shadow,) = held.character(held.ana, held.goro).conditions
    assert standing.time_left(EN, shadow) == "concentration, 5 turns"


def test_players_are_told_that_a_hidden_keeper_lost_its_hold_but_not_its_numbers(held):
    t = held
    attack = {"character": t.suzu, "precision": 30, "damage": 5, "target": t.daiki}
    t.do(t.ana, "sns_attack", **attack, dice=[4, 4, 1, 2])
    told = t.story(t.beto, t.ids(1)[0])
    assert told.summary == "Daiki tries to keep up Shadow Bind — It ends"
    assert not told.dice and [each.label for each in told.lines] == ["Goro"]


def test_a_keeper_lets_hidden_victims_go_and_has_its_action_back_with_the_last(tables):
    t = fight(tables, keeper_is_players=True)
    attack = {"character": t.daiki, "attack": "Kage Shibari", "targets": [t.goro, t.suzu]}
    t.do(t.ana, "sns_attack", **attack, dice=[7, 7])
    t.tables.dice.spare = type(t.tables.dice)(seed=1).spare
    pass_turns(t, 3)
    assert not t.character(t.beto, t.daiki).holds
    for name, has_action in (("Goro", False), ("Suzu", True)):
        offer = next(offers.lettings_go(EN, t.character(t.ana, t.daiki)))
        assert offer.label == f"Let go of {name}"
        entry = t.do(t.ana, offer.kind, **offer.fields)
        assert t.story(t.beto, entry.id).summary == f"Daiki lets go of {name}"
        assert ("standard" in t.character(t.ana, t.daiki).actions) == has_action
    assert not t.character(t.ana, t.daiki).holds


def test_an_illusion_that_deepens_is_not_said_to_end(tables):
    t = fight(tables, False, ILLUSIONIST.replace("Amedrontar", "Petrificar"))
    t.do(GM, "sns_attack", character=t.daiki, attack="Petrificar", target=t.goro, dice=[2, 2])
    pass_turns(t, 4)
    ticks = [t.story(GM, n).summary for n in t.ids() if t.entry(n).kind == "upkeep"]
    assert ticks == [
        "Goro: Petrify — Goro: renews Petrify (scene) (secret)",
        "Goro: Petrify — Goes on (secret)",
    ]


def test_its_victim_is_told_who_was_hit(held):
    (verdict,) = held.story(held.ana, held.ids(1)[0]).verdicts
    assert verdict.headline.startswith("It hits Goro · ")


def test_a_test_that_a_short_sheet_cannot_make_is_left_to_the_narrator_in_sight(tables):
    t = Table.new(tables, "sns", edition="4.1b")
    kiba = t.add(t.ana, sns.starting_point("Inuzuka", level=8))
    (bandit,) = t.send(GM, "add_character", sample="bandido").characters
    t.do(t.ana, "activate", character=kiba, name="Shikakyu no Jutsu")
    blow = t.do(t.ana, "sns_attack", character=kiba, attack="Tsuuga", target=bandit, dice=[4, 4])
    assert t.story(GM, blow.id).marks == ["left to the narrator: a test of Vigour"]


def test_what_begins_as_a_fight_ends_is_counted_in_turns_and_not_by_rounds(tables):
    t = fight(tables, keeper_is_players=False)
    pass_turns(t)
    t.do(t.ana, "activate", character=t.goro, name="Hachimon Tonkou", stage=3)
    t.do(GM, "end_fight")
    assert "gains Fatigued (3 turns)" in t.story(t.ana, t.ids(1)[0]).summary
