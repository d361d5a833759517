"""What each fighter mostly did, as a Brazilian reads it."""

from dataclasses import replace

from desfecho import fight, sns
from desfecho.fight.records import Did
from desfecho.text.language import language
from desfecho.text.sns import fight_coverage


def test_an_attack_is_told_from_its_defence_and_a_decimal_comma_from_the_list():
    odds = fight.odds([sns.quick_minion(4, name="Hana")], [sns.quick_minion(4)], runs=10, seed=1)
    did = (Did("Giro", "defence", 2.4), Did("Giro", "attack", 1.1), Did("Soco", "attack", 1))
    odds = replace(odds, us=(replace(odds.us[0], did=did),))
    told = fight_coverage.mostly_did(language("pt"), odds)
    assert told[0] == "Hana: Giro na defesa ×2,4; Giro no ataque ×1,1; Soco ×1"
