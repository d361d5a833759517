"""A fight's odds in words."""

import json
import re
from dataclasses import replace

import pytest

from desfecho import fight, sheets, sns
from desfecho.cli import main
from desfecho.fight.records import Did
from desfecho.text.language import language
from desfecho.text.sns import fight_coverage
from desfecho.text.sns.fight import explain
from tests.fight.helpers import brawler

CAST = sheets.samples("sns")


def worded(us, them, lang="en", **options):
    lines, charts = explain(language(lang), fight.odds(us, them, seed=1, **options))
    return {line.label: " ".join(line.parts) for line in lines}, charts


def test_a_group_fight_has_all_that_a_narrator_needs():
    lines, (wins, falls, rounds) = worded([CAST["aiko"]], [CAST["bandido"]] * 3, runs=20_000)
    assert lines["Their side"] == "3 × Bandido (vitality 25)"
    assert lines["Outlook"].startswith("It could go either way. Our chance to win is 5")
    assert lines["Length"] == "about 10 rounds"
    assert re.search("keep 1[67] of their 49 vitality", lines["If we win"])  # the mean is 16.6
    assert wins.note.startswith("20,000 simulated fights: margin of error ± 0.7 %")
    assert [bar.label for bar in falls.bars] == ["Aiko", "Bandido 1", "Bandido 2", "Bandido 3"]
    assert "initiative sets the order" in rounds.note and "not modelled" in rounds.note


@pytest.mark.parametrize(
    ("base", "verdict"),
    [
        (1, "Derrota quase"),
        (4, "A vantagem é dos inimigos"),
        (7, "A vantagem é do grupo"),
        (40, "Vitória"),
    ],
)
def test_the_verdict_follows_the_chance(base, verdict):
    lines, _ = worded([brawler(base, 100)], [brawler(5, 100)], "pt")
    assert lines["Previsão"].startswith(verdict)


@pytest.mark.parametrize("vitality", [1, 10, 60, 600, 5000])
def test_the_rounds_chart_is_small_and_whole(vitality):
    bars = worded([brawler(5, vitality)], [brawler(6, vitality)])[1][-1].bars
    assert len(bars) <= 8
    assert sum(bar.chance for bar in bars) == pytest.approx(1)


def test_a_stalemate_says_so_and_why():
    lines, (only,) = worded([brawler(0)], [brawler(0)])
    assert lines["Outlook"].startswith("Stalemate")
    assert "no attack that can hurt" in lines["Our side"]
    assert (only.bars[-1].label, only.bars[-1].chance) == ("Stalemate", 1)
    assert "The model" in only.note


def test_what_is_counted_and_what_is_not_is_said_of_this_fight():
    bandits = [replace(CAST["bandido"], name=f"Bandido {n}") for n in (1, 2)]
    report = explain(
        language("pt"), fight.odds([CAST["itsuki"]], bandits, runs=10, seed=1, reach=2)
    )
    said = [" ".join((line.label, *line.parts)).strip() for line in report.lines]
    counted = next(each for each in said if each.startswith("Entra na conta"))
    assert "áreas que pegam até 2 inimigos, condições, parceiros e clones" in counted
    assert any(each.startswith("Em uma luta típica Itsuki: ") for each in said)
    assert said[-1].endswith("Kawarimi de quem não o tem na ficha: Bandido")
    assert "Kawarimi" in report.charts[-1].note
    lines, charts = worded([brawler(kawarimi=False)], [brawler(kawarimi=False)])
    assert not {"Counted", "Not counted"} & {*lines} and "Kawarimi" not in charts[-1].note


def test_clones_are_numbered_past_a_name_in_use():
    _, charts = worded([brawler(name="A"), brawler(name="A 1")], [brawler(name="A")], runs=10)
    assert [bar.label for bar in charts[1].bars] == ["A 2", "A 1", "A 3"]


def test_a_fight_that_every_run_won_is_not_shown_as_certain():

    tr = language("en")
    odds = fight.odds([CAST["ogro"]] * 4, [CAST["bandido"]], runs=500, seed=1)
    assert odds.win == 1
    wins, falls = explain(tr, odds).charts[:2]
    assert [tr.percent(bar.chance) for bar in wins.bars] == ["> 99.9 %", "< 0.1 %"]
    assert [tr.percent(bar.chance) for bar in falls.bars] == ["< 0.1 %"] * 4 + ["> 99.9 %"]


def test_the_command_line_makes_fighters_of_a_level(capsys):
    asked = ["sns", "fight", "ninjutsu-8", "--vs", "capanga-6:4", "--json", "--runs", "500"]

    def answer(*more):
        assert main([*asked, "--seed", "1", "--lang", "en", *more]) == 0
        return json.loads(capsys.readouterr().out)

    wide, narrow = answer("--reach", "4"), answer("--reach", "1")
    assert [each["name"] for each in wide["us"] + wide["them"]] == ["Ninjutsu"] + ["Minion"] * 4
    assert wide["mean_rounds"] < 2 < 4 <= narrow["mean_rounds"]
    assert {"several_targets", "minions"} <= {*wide["counted"]}
    assert wide["us"][0]["did"][0]["kind"] == "attack"


def test_the_command_line_balances_a_fight(capsys):
    asked = ["sns", "luta", "ogro", "--contra", "capangas", "--equilibrar", "mortal", "--json"]
    assert main(asked) == 0
    found = json.loads(capsys.readouterr().out)
    assert len(found["them"]) == found["enemies"][0]["copies"]
    assert abs(found["win"] - 0.35) < 0.1


def test_what_copies_did_is_told_by_their_mean():
    odds = fight.odds([brawler(9, 200)], [brawler(1, 20, name="Thug")] * 3, runs=200, seed=1)
    first, second, third = (each.did[0].times for each in odds.them)
    assert first < third - 1
    told = fight_coverage.mostly_did(language("en"), odds)
    assert told[1] == f"Thug (each): Blow ×{round((first + second + third) / 3, 1):g}"


def test_copies_that_fall_before_they_act_are_in_the_mean():
    thugs = [brawler(1, 1, name="Thug")] * 2
    odds = fight.odds([brawler(9, 200)], thugs, runs=50, seed=1)
    idle, busy = (replace(odds.them[0], did=did) for did in ((), (Did("Blow", "attack", 3),)))
    told = fight_coverage.mostly_did(language("en"), replace(odds, them=(idle, busy)))
    assert told[1] == "Thug (each): Blow ×1.5"


def test_fighters_and_deeds_of_one_name_are_told_apart():
    odds = fight.odds([brawler(name="Agent 47")], [brawler(name="Agent 47")], runs=50, seed=1)
    own = replace(odds.us[0], did=(Did("Blade", "attack", 3), Did("Blade", "state", 1)))
    ours, theirs = fight_coverage.mostly_did(language("en"), replace(odds, us=(own,)))
    assert ours == "Agent 47 (ours): Blade ×3, switching on Blade ×1"
    assert theirs.startswith("Agent 47 (theirs): ")


def test_a_clans_starting_point_fights_by_its_name_and_level(capsys):
    assert main(["sns", "fight", "hyuuga-6", "--vs", "minion-6", "--runs", "5", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["us"][0]["name"] == "Hyuuga"


def test_an_attack_is_told_from_its_defence_and_a_decimal_comma_from_the_list():
    odds = fight.odds([sns.quick_minion(4, name="Hana")], [sns.quick_minion(4)], runs=10, seed=1)
    did = (Did("Giro", "defence", 2.4), Did("Giro", "attack", 1.1), Did("Soco", "attack", 1))
    odds = replace(odds, us=(replace(odds.us[0], did=did),))
    told = fight_coverage.mostly_did(language("pt"), odds)
    assert told[0] == "Hana: Giro na defesa ×2,4; Giro no ataque ×1,1; Soco ×1"


def test_what_several_fighters_leave_out_is_told_once():
    uchiha, hyuuga, nara = (sns.starting_point(e, level=10) for e in ("uchiha", "hyuuga", "nara"))
    odds = fight.odds([uchiha], [hyuuga, nara], runs=1, seed=1, edition="4.1b")
    narrated, partly, _ = fight_coverage.left_out(language("pt"), odds)
    assert ": vários (Criação Livre, Shunshin no Jutsu), Uchiha (Memorizar Técnica)" in narrated
    assert partly == "A parte do narrador em: vários (Anular Técnica)"
