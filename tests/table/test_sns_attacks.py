"""Attacks on several targets, manoeuvres, corrections, and tests that the narrator asks for."""

from dataclasses import replace
from datetime import UTC
from fractions import Fraction

import pytest

from desfecho import sheets, sns
from desfecho.errors import BadInput, Forbidden
from desfecho.table.core.errors import Conflict, NotAllowed
from desfecho.table.sns.scene import standing_of
from desfecho.text import entries
from desfecho.text.chronicle import Chronicle
from tests.table.helpers import EN, GM, ninja, outcomes
from tests.table.test_secrets import SECRET
from tests.table.test_sns_fights import ALL, ambush, end_round, left, strike

FIRE = sns.Attack("Bola", "power", damage=4, chakra=5, area=True)
SHOCK = replace(
    FIRE,
    name="Choque",
    condition="stunned",
    condition_turns=1,
    resist="vigour",
    resist_difficulty=12,
)
GAZE = replace(SHOCK, name="Olhar", damage=None, area=False, resist_only=True)
FLURRY = sns.Attack("Rajada", damage=10, blows=3)
NUMBERS = {"strength": 4, "agility": 4, "perception": 2, "vigour": 3}


def caster(name, **changes):
    attacks = (*ninja(name).attacks, FIRE, SHOCK, GAZE, FLURRY)
    return ninja(name, **{"attacks": attacks, "attributes": NUMBERS} | changes)


@pytest.fixture
def t(village):
    """In a fight: the bandit, then Aiko, then Ren."""
    village.do(village.ana, "edit_character", character=village.aiko, sheet=caster("Aiko"))
    village.do(GM, "edit_character", character=village.bandit, sheet=caster("Bandido"))
    village.do(GM, "start_fight", dice=[5, 2, 8])
    return village


def burn(t, dice=(), **fields):
    return strike(
        t, dice, **{"attack": "Bola", "target": None, "targets": [t.bandit, t.ren]} | fields
    )


def conditions(t, character):
    return [each.name for each in standing_of(t.state, t.piece(character)).conditions]


def told(t, seat, entry):
    view = t.seen(seat, entry.id)
    return [(v.headline, v.tone) for v in entries.story(EN, view.entry, view.viewer).verdicts]


def test_an_area_attack_is_rolled_and_paid_once_after_every_target_has_chosen(t):
    burn(t)
    assert t.waiting_for() == [("defend", t.beto)]
    assert [each.name for each in t.prompts(t.beto)[0].defences if each.refusal] == ["block"]
    entry = t.answer(t.beto, "defend", defence="anticipate", dice=[5, 5, 2, 2])
    assert [entry.blow_on(index).damage for index in (1, 2)] == [8, 8]
    assert [left(t, who) for who in (t.aiko, t.bandit, t.ren)] == [
        (30, 5, ALL[:2]),
        *[(22, 10, ALL)] * 2,
    ]
    assert told(t, t.ana, entry) == [
        ("Bandido: 8 damage", "good"),
        ("Ren: 8 damage · 22 vitality left", "good"),
    ]
    assert told(t, t.beto, entry)[1] == ("Ren takes 8 damage · 22 vitality left", "bad")
    t.do(GM, "correct", entry=entry.id, party=2, outcome="miss")
    assert (left(t, t.bandit), left(t, t.ren)) == ((22, 10, ALL), (30, 10, ALL[1:]))
    t.do(GM, "undo", entry=entry.id)
    assert {left(t, who) for who in (t.aiko, t.bandit, t.ren)} == {(30, 10, ALL)}


def test_an_attack_on_a_crowd_tells_those_who_fared_alike_together(t):
    others = t.send(GM, "add_character", clone=t.bandit, copies=4).characters
    burn(t, targets=[*others, t.ren])
    entry = t.answer(t.beto, "defend", dice=[5, 5])
    t.do(GM, "correct", entry=entry.id, party=4, outcome="miss")
    assert t.story(t.ana, entry.id).title == "Aiko attacks Ren, Bandido 2–5 with Bola"
    assert told(t, t.beto, entry) == [
        ("Ren takes 8 damage · 22 vitality left", "bad"),
        ("Bandido 2–4: 8 damage", "good"),
        ("Bandido 5: miss (Dodge)", "bad"),
    ]


def test_an_attack_goes_on_without_a_target_left_out(t):
    burn(t)
    assert outcomes(t.answer(GM, "cancel", dice=[5, 5])) == [None, "hit", None]


def test_real_dice_are_asked_for_in_order_once_every_target_has_chosen(t):
    for seat in (t.ana, t.beto):
        t.do(seat, "real_dice", on=True)
    t.do(t.beto, "edit_character", character=t.ren, sheet=caster("Ren"))
    burn(t, attack="Choque", targets=[t.ren, t.bandit])
    t.answer(t.beto, "defend", defence="anticipate")
    for seat, faces in ((t.ana, [5, 5]), (t.beto, [4, 6]), (t.ana, [6, 6]), (t.beto, [2, 2])):
        assert t.waiting_for() == [("faces", seat)]
        t.answer(seat, "faces", faces=faces)
    entry = t.answer(t.beto, "faces", faces=[7, 7], dice=[2, 2])
    assert [each.blow.damage for each in entry.parties[1:]] == [12, 8]
    assert (conditions(t, t.ren), conditions(t, t.bandit)) == ([], ["stunned"])


def test_a_condition_left_under_concentration_ends_when_the_attacker_cannot_act(t):
    shackle = {"nome": "Algema", "condição": "impedido", "concentração": "sim"}
    sheet = sheets.to_data(caster("Aiko")) | {"attacks": [shackle]}
    t.do(t.ana, "edit_character", character=t.aiko, sheet=sheet)
    strike(t, [7, 7], attack="Algema")
    assert conditions(t, t.bandit) == ["restrained"]
    t.do(GM, "give_condition", character=t.aiko, name="stunned")
    assert conditions(t, t.bandit) == []


def test_only_an_area_has_several_targets(t):
    with pytest.raises(Forbidden, match="not an area"):
        burn(t, attack="Kunai")


def test_the_narrator_answers_for_all_of_theirs_at_once(t):
    others = t.send(GM, "add_character", clone=t.bandit, copies=2).characters
    for each in (t.bandit, *others):
        t.do(GM, "set_character", character=each, unprompted=False)
    t.do(GM, "give_condition", character=others[0], name="restrained")
    entry = burn(t, targets=[t.bandit, *others, t.ren])
    assert [each.together for each in t.prompts(GM)] == [3, 0, 0, 0]
    t.do(GM, "sns_answer_all", entry=entry.id, defence="anticipate")
    assert t.waiting_for() == [("defend", t.beto)]
    with pytest.raises(Conflict):
        t.do(GM, "sns_answer_all", entry=entry.id)
    entry = t.answer(t.beto, "defend", dice=[5, 5, 2, 2, 7, 7])
    assert [each.blow.defence for each in entry.parties[1:]] == ["anticipate", "dodge"] * 2
    assert outcomes(entry) == [None, "hit", "hit", "miss", "hit"]


def test_blows_ask_their_target_once_and_only_the_first_costs_an_action(t):
    strike(t, attack="Rajada", target=t.ren, blows=3)
    assert t.waiting_for() == [("defend", t.beto)]
    entry = t.answer(t.beto, "defend", defence="anticipate", dice=[4, 4, 7, 7, 5, 5, 6, 6])
    blows = [(each.blow.defence, each.blow.damage) for each in entry.parties[1:]]
    assert blows == [("anticipate", 0), ("dodge", 6), ("dodge", 9)]
    t.do(GM, "correct", entry=entry.id, party=2, damage=1)
    assert left(t, t.ren) == (20, 10, ALL[1:])


def test_kawarimi_is_once_a_scene(t):
    ambush(t)
    (kawarimi,) = t.prompts(t.ana)[0].other_defences
    assert (kawarimi.cost, kawarimi.chance.outcomes["miss"]) == (sns.Cost("move", 1), 1)
    t.answer(t.ana, "defend", defence="kawarimi")
    assert left(t, t.aiko) == (30, 9, ("partial", "standard"))
    ambush(t, extra_action=True)
    assert t.prompts(t.ana)[0].other_defences == []
    with pytest.raises(Forbidden, match="in this scene"):
        t.answer(t.ana, "defend", defence="kawarimi")


def test_a_failed_resistance_leaves_a_condition_that_a_correction_lifts(t):
    entry = burn(t, [5, 5, 4, 4], attack="Choque", targets=[t.bandit])
    assert conditions(t, t.bandit) == ["stunned"]
    assert told(t, t.ana, entry) == [("Hit: 8 damage at grade 2 · stunned for 1 turn", "good")]
    assert t.seen(t.ana, entry.id).entry.blow.resisting is None
    t.do(GM, "correct", entry=entry.id, outcome="miss")
    assert (conditions(t, t.bandit), t.piece(t.bandit).vitality) == ([], 30)


def test_a_resistance_that_the_sheet_lacks_is_asked_of_the_narrator(t):
    strike(t, attack="Olhar", target=t.ren)
    assert [(each.kind, each.subject) for each in t.prompts(GM)] == [("number", "vigour")]
    t.answer(GM, "sns_answer", precision=1, dice=[5, 5])
    assert (conditions(t, t.ren), t.piece(t.ren).vitality) == (["stunned"], 30)


@pytest.mark.parametrize("automatic", [True, False])
def test_a_trip_leaves_its_target_prone_unless_the_narrator_gives_the_conditions(t, automatic):
    t.do(GM, "settings", automatic_conditions=automatic, open_numbers=True)
    strike(t, [6, 6], manoeuvres=["derrubar"])
    assert (conditions(t, t.bandit), t.piece(t.bandit).vitality) == (["prone"] * automatic, 30)
    odds = t.odds(t.beto, "sns_attack", character=t.ren, attack="Kunai", target=t.bandit)
    assert odds.chances[0].outcomes["hit"] == Fraction(54 if automatic else 36, 64)


def test_stances_last_until_the_next_turn(t):
    def dodges():
        ambush(t, extra_action=True)
        return t.answer(t.ana, "defend", dice=[1, 1]).parties[1].difficulty.value

    t.do(GM, "next_turn", character=t.bandit)
    strike(t, [1, 1], manoeuvres=["charge"])
    assert (left(t, t.aiko)[2], dodges()) == (("partial",), 13)
    end_round(t)
    t.do(GM, "next_turn", character=t.bandit)
    assert dodges() == 14
    t.do(t.ana, "total_defence", character=t.aiko)
    assert dodges() == 17
    with pytest.raises(Forbidden, match="No action"):
        t.do(t.ana, "total_defence", character=t.aiko)


def test_an_opportunity_attack_is_free_once_a_round(t):
    strike(t, [1, 1], manoeuvres=["opportunity attack"])
    assert left(t, t.aiko)[2] == ALL
    with pytest.raises(Forbidden, match="no use left in this round"):
        strike(t, manoeuvres=["opportunity attack"])


def test_a_feint_serves_the_next_melee_attack_of_whoever_made_it(t):
    def difficulty(by, character, attack):
        fields = {"character": character, "attack": attack, "target": t.bandit}
        entry = t.do(by, "sns_attack", extra_action=True, dice=[1, 1], **fields)
        return entry.parties[1].difficulty.value

    feint = {"character": t.aiko, "manoeuvre": "fintar", "targets": [t.bandit]}
    entry = t.do(t.ana, "sns_test", dice=[2, 2, 6, 6], **feint)
    assert (conditions(t, t.bandit), left(t, t.aiko)[2]) == ([], ALL[:2])
    t.do(GM, "correct", entry=entry.id, party=1, outcome="win")
    tries = [(t.beto, t.ren, "Kunai"), (t.ana, t.aiko, "Katon"), *[(t.ana, t.aiko, "Kunai")] * 2]
    assert [difficulty(*each) for each in tries] == [14, 14, 12, 14]


def test_breaking_free_is_not_hindered_by_the_grapple_that_it_ends(t):
    free = {"character": t.aiko, "manoeuvre": "break free", "targets": [t.bandit]}
    with pytest.raises(Forbidden, match="needs being grappled"):
        t.do(t.ana, "sns_test", **free)
    ambush(t, manoeuvres=["grapple"])
    t.answer(t.ana, "defend", dice=[6, 6])
    entry = t.do(t.ana, "sns_test", dice=[5, 5, 4, 5], **free)
    assert (entry.parties[1].facing.precision.value, conditions(t, t.aiko)) == (5, [])


@pytest.mark.parametrize(("dice", "hit"), [([6, 6], True), ([1, 1], False)])
def test_a_manoeuvre_leaves_the_narrator_something_to_run_only_once_it_hits(t, dice, hit):
    number = ambush(t, manoeuvres=["grapple"]).id
    assert not t.story(t.ana, number).verdicts
    t.answer(t.ana, "defend", dice=dice)
    assert ("For the narrator to run" in t.story(t.ana, number).summary) == hit
    chronicle = Chronicle(EN, UTC).tell([t.seen(t.ana, number).entry])
    assert "Bandido attacks Aiko" in chronicle and "narrator" not in chronicle


def test_breaking_free_is_only_against_the_holder(t):
    def offered():
        choices = t.odds(t.ana, "sns_attack", character=t.aiko, attack="Kunai").choices
        return [each.target for each in choices.alternatives if each.name == "break free"]

    weakling = t.add(GM, caster("Fraco"))
    ambush(t, manoeuvres=["grapple"])
    t.answer(t.ana, "defend", dice=[6, 6])
    assert offered() == [t.bandit]
    with pytest.raises(Forbidden, match="Aiko is held by Bandido"):
        t.do(t.ana, "sns_test", character=t.aiko, manoeuvre="break free", targets=[weakling])
    t.do(GM, "end_condition", character=t.aiko, condition="grappled")
    assert offered() == []
    t.do(GM, "give_condition", character=t.aiko, name="grappled")
    assert offered() == [t.bandit, weakling]


def test_beating_one_holder_leaves_the_others_grip(t):
    second = t.add(GM, caster("Outro"))
    for who in (t.bandit, second):
        grapple = {"precision": 30, "damage": 1, "manoeuvres": ["grapple"], "attack": None}
        ambush(t, character=who, **grapple)
        t.answer(t.ana, "defend", dice=[6, 6])
    free = {"character": t.aiko, "manoeuvre": "break free", "dice": [8, 8, 2, 2]}
    t.do(t.ana, "sns_test", targets=[t.bandit], **free)
    assert [each.source for each in standing_of(t.state, t.piece(t.aiko)).held] == [second]


def test_a_finishing_blow_and_a_critical_in_4_1b(t):
    t.do(GM, "settings", edition="4.1b")
    with pytest.raises(Forbidden, match="helpless"):
        strike(t, manoeuvres=["finishing blow"])
    strike(t, [8, 8], attack="Rajada", extra_action=True)
    assert (t.piece(t.bandit).vitality, t.piece(t.bandit).bleeding) == (0, 3)
    strike(t, [2, 2], manoeuvres=["finishing blow"])
    assert t.piece(t.bandit).state == "dead"


def test_an_attack_with_no_target_lists_what_it_offers(t):
    def choices(attack):
        return t.odds(t.ana, "sns_attack", character=t.aiko, attack=attack).choices

    blade, fire = choices("Rajada"), choices("Bola")
    assert [(aim.name, bool(aim.chance.outcomes)) for aim in blade.aims] == [
        ("Bandido", False),
        ("Ren", True),
    ]
    assert (blade.most_blows, fire.most_blows, fire.manoeuvres) == (3, 1, [])
    assert {"charge", "trip"} < {each.name for each in blade.manoeuvres}
    assert [each.name for each in fire.alternatives] == [
        "total defence",
        "feint",
        "withdraw",
        "ready",
    ]
    strike(t, [1, 1])
    spent = choices("Kunai")
    assert (spent.refusal.rule, spent.aims, spent.alternatives) == ("SNS-32", [], [])
    assert [each.name for each in spent.manoeuvres] == ["opportunity attack"]


def test_damage_that_the_narrator_set_stands_when_a_miss_becomes_a_hit(t):
    entry = strike(t, [2, 2])
    t.do(GM, "correct", entry=entry.id, damage=6)
    t.do(GM, "correct", entry=entry.id, outcome="hit")
    assert t.piece(t.bandit).vitality == 24


def test_correcting_a_hit_after_a_later_one_applies_the_difference(t):
    first = strike(t, [5, 5])
    strike(t, [6, 6], extra_action=True)
    for ruling, vitality in (
        ({"damage": 10}, 11),
        ({"outcome": "miss"}, 21),
        ({"outcome": "hit"}, 15),
    ):
        t.do(GM, "correct", entry=first.id, **ruling)
        assert t.piece(t.bandit).vitality == vitality
    for number in t.ids(t.ids().index(first.id) + 1):
        t.do(GM, "undo", entry=number)
    assert t.piece(t.bandit).vitality == 30


@pytest.mark.parametrize("cause", ["falls", "stunned", "fight ends"])
def test_a_waiting_attack_ends_with_its_attacker_or_its_fight_until_that_is_undone(t, cause):
    attack = ambush(t)
    waiting = t.prompts(t.ana)[0].id
    ended = {
        "falls": lambda: strike(t, [8, 8], attack="Rajada"),
        "stunned": lambda: t.do(GM, "give_condition", character=t.bandit, name="stunned"),
        "fight ends": lambda: t.do(GM, "end_fight"),
    }[cause]()
    assert (t.entry(attack.id).status, t.waiting_for()) == ("cancelled", [])
    t.do(GM, "undo", entry=ended.id)
    assert t.do(t.ana, "defend", prompt=waiting, dice=[5, 5]).blow.damage == 6


def test_no_series_of_odds_tells_a_hidden_number_from_its_neighbours(t):
    def words(value):
        abilities = dict.fromkeys(("cc", "cd", "esq", "lm"), value)
        sheet = caster("Bandido", abilities=abilities, attributes=NUMBERS | {"vigour": value})
        t.do(GM, "edit_character", character=t.bandit, sheet=sheet)
        ambush(t, target=t.carla, extra_action=True)
        heard = []
        for n in range(-4, 14):
            attack = {"character": t.aiko, "attack": "Kunai", "target": t.bandit, "bonus": n}
            test = {"precision": n, "targets": [t.bandit], "their": "esq"}
            for odds in (
                *(t.odds(t.ana, "sns_attack", **attack, flanking=f) for f in (False, True)),
                t.odds(t.ana, "sns_attack", **attack | {"attack": "Olhar"}),
                *(t.odds(t.ana, "sns_test", **test, mode=m) for m in ("target", "opposed")),
                t.odds(t.carla, "defend", prompt=t.prompts(t.carla)[0].id, precision=n),
            ):
                heard.append(odds.model_dump_json())
        t.answer(GM, "cancel")
        return heard

    t.carla = t.join("Carla")
    assert words(3) == words(4) == words(5) != words(6)


def test_the_price_shown_is_the_price_paid(t):
    ambush(t)
    ambush(t, extra_action=True)
    t.answer(t.ana, "defend", defence="anticipate", action="partial", dice=[2, 2, 6, 6])
    anticipate = t.prompts(t.ana)[0].defences[2]
    assert anticipate.cost.action == "move"
    with pytest.raises(Conflict, match="different action"):
        t.answer(t.ana, "defend", defence="anticipate", action="partial")
    entry = t.answer(t.ana, "defend", defence="anticipate", action="move", dice=[2, 2, 6, 6])
    assert "pays: move action" in t.story(t.ana, entry.id).verdicts[0].meaning


def test_an_attack_outlives_an_edit_of_its_sheet_while_real_dice_wait(t):
    t.do(t.ana, "real_dice", on=True)
    strike(t)
    t.do(t.ana, "edit_character", character=t.aiko, sheet=sns.Character("Aiko", vitality=30))
    assert t.answer(t.ana, "faces", faces=[5, 5]).blow.damage == 6


def test_the_winner_is_named_in_the_viewers_colour(t):
    test = {"character": t.aiko, "subject": "stealth", "mode": "opposed", "targets": [t.ren]}
    entry = t.do(t.ana, "sns_test", dice=[5, 5, 3, 3], **test)
    assert told(t, t.ana, entry) == [("Aiko beats Ren: 14 against 10", "good")]
    assert told(t, t.beto, entry) == [("Aiko beats Ren: 14 against 10", "bad")]


def test_the_narrator_asks_everyone_for_a_test(t):
    carla = t.join("Carla")
    t.do(GM, "give_condition", character=t.aiko, name="weakened", level=2)
    with pytest.raises(NotAllowed):
        t.do(t.ana, "sns_ask", subject="Procurar", difficulty=9)
    with pytest.raises(BadInput, match="Procurar"):
        t.do(GM, "sns_ask", subject="Procurr", difficulty=9)
    t.do(GM, "settings", pressure=False)
    t.do(GM, "sns_ask", subject="Procurar", difficulty="easy")
    assert t.odds(t.ana, "sns_answer", prompt=t.prompts(t.ana)[0].id).takes == ["one"]
    asked = [(each.waits_for, each.difficulty, each.needs_precision) for each in t.prompts(GM)]
    assert asked == [(t.ana, 12, False), (t.beto, 12, False), (carla, 12, True)]
    odds = t.odds(t.ana, "sns_answer", prompt=t.prompts(t.ana)[0].id)
    assert (odds.precision.value, odds.chances[0].outcomes["success"]) == (1, Fraction(21, 64))
    entry = t.answer(t.ana, "sns_answer", dice=[5, 5])
    assert outcomes(entry) == ["failure"]
    with pytest.raises(BadInput, match="precision"):
        t.answer(carla, "sns_answer")
    assert outcomes(t.answer(carla, "sns_answer", precision=2, dice=[5, 5])) == ["success"]
    t.do(GM, "undo", entry=entry.id)
    assert t.waiting_for() == [("test", t.ana), ("test", t.beto)]
    t.do(GM, "undo", entry=entry.id)
    assert t.waiting_for() == []


def test_hidden_hardness_barriers_and_resistance_stay_hidden(t):
    wall = sns.Technique("Muralha", hardness=733)
    numbers = NUMBERS | {"vigour": 744}
    attacks = (replace(SHOCK, resist_difficulty=755, follow_up=766),)
    sheet = caster(
        "Bandido", hardness=722, techniques=(wall,), defence="Muralha", attributes=numbers
    )
    t.do(GM, "edit_character", character=t.bandit, sheet=replace(sheet, attacks=attacks))
    burn(t, [2, 2, 6, 6], targets=[t.bandit])
    burn(t, [8, 8, 5, 5], attack="Choque", targets=[t.bandit], extra_action=True)
    ambush(t, attack="Choque")
    t.answer(t.ana, "defend", dice=[5, 5, 1, 1, 5, 5])
    assert SECRET.search(t.everything(GM))
    assert SECRET.findall(t.everything(t.ana)) == []


def test_only_the_first_prompts_list_every_technique_of_a_long_sheet(village):
    t = village
    techniques = tuple(sns.Technique(f"T{n}") for n in range(20))
    sheet = ninja("Aiko", techniques=techniques, defence="T19")
    t.do(t.ana, "edit_character", character=t.aiko, sheet=sheet)
    for _ in range(5):
        ambush(t)
    assert [len(each.defences) for each in t.prompts(t.ana)] == [23, 23, 23, 7, 7]
    last = t.prompts(t.ana)[-1]
    assert t.do(t.ana, "defend", prompt=last.id, defence="T10", dice=[1, 1]).blow.technique == "T10"
