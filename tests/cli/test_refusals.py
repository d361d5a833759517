import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desfecho.cli.menu import ROOT
from tests.cli.helpers import desfecho

ATTACK = "sns attack 8 --dodge 3 --damage 5"
SHEETS = "sns attack --sheet aiko katana --on bandido"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("sns fight aiko --vs nara", "as in nara-10"),
        ("td tset", "Did you mean “test”?"),
        ("attack 8", "“sns attack”"),
        ("--json td test", "A command must come before “--json”"),
        ("td test --gaol 2", "Did you mean “--goal”?"),
        ("td test -goal 2", "Did you mean “--goal”?"),
        ("roll 2d8 --sed 1", "Did you mean “--seed”?"),
        ("td test --goal", "--goal needs a value"),
        ("td test --pro --odds", "--pro needs a value"),
        ("td test --odds=1", "--odds takes no value"),
        ("td test --goal 1 --meta 2", "--goal was given more than once"),
        ("td test --lang en --idioma pt", "--lang was given more than once"),
        ("td test --lang", "--lang needs a value"),
        ("td test --lang fr", "en, pt"),
        ("td test --pro Good aim 3", "“3” is left over"),
        ("td test 3 --contra 2", "--con takes a trait's name"),
        ("td test --vs unawar", "Did you mean “unaware”?"),
        ("td test --odds --dice 2", "--odds and --dice"),
        ("td test --odds --seed 0", "--odds and --seed"),
        ("td test --dice 2 --seed 0", "--dice and --seed"),
        ("td test --dice ''", "must still roll 1d6"),
        ("td test 2 --dice 6,2", "each 6 is rolled again"),
        ("td test --knows", "only with --needs-knowledge"),
        ("td test --goal " + "9" * 5000, "from 1 to 100"),
        ("td test --pro 'a\x1b[2J'", "control character"),
        ("td test --pro caf\udce9", "encoding"),
        ("td table 3", "“3” is left over"),
        ("roll " + "1 " * 2000, "at most 2000 words"),
        ("roll", "lacks the dice"),
        ("sns test --dif 8", "lacks the precision"),
        ("sns test 5", "--dif, --target, --vs"),
        ("sns test 5 --vs 4 --take one", "always rolled"),
        ("sns test 5 --vs 4 --ability", "--vs and --ability"),
        ("sns test 5 --dif 8 --take one --seed 1", "--take and --seed"),
        ("sns test 5 --dif 8 --for x", "only with --sheet"),
        ("sns compare 5", "the second value"),
        ("sns attack 8 --damage 5", "--dodge, --block"),
        ("sns attack 8 --dodge 3", "--damage, --strength"),
        ("sns attack 8 --auto --damage 5 --bonus 1", "--auto and --bonus"),
        (f"{ATTACK} --weapon 0", "--damage and --weapon"),
        (f"{ATTACK} --on aiko", "only with --sheet"),
        (f"{SHEETS} --damage 5", "--sheet and --damage"),
        (f"{SHEETS} --dodge 5", "--on and --dodge"),
        (f"{SHEETS} --blockable", "Katana is not a power"),
        ("sns attack --sheet aiko katana --dodge 3 --defence block", "only with --on"),
        ("sns attack --sheet aiko --on bandido", "Katana, Shuriken"),
        ("sns attack --sheet aiko katna --on bandido", "Did you mean “Katana”?"),
        ("sns fight aiko bandido", "after --vs"),
        ("sns fight --vs aiko bandido", "before --vs"),
        ("sns fight aiko --vs bandido:", "Copies of a fighter"),
        ("sns fight aiko --vs marta", "Marta is a sheet for Terra Devastada"),
        ("sheet show aiko.yaml", "no such file"),
        ("sheet show aikko", "The samples are"),
        ("sheet show marta --edition 2018", "Shinobi no Sho alone"),
        ("sheet new dnd", "td, sns"),
        ("serve --port 70000", "at most 65535"),
    ],
    ids=lambda text: ascii(text[:50]),
)
def test_a_refusal_names_its_cause_in_either_language(command, cause):
    english = desfecho(command).refusal
    assert cause in english
    assert english.isprintable() and len(english) < 250
    assert desfecho(command, DESFECHO_LANG="pt").refusal != english


def test_a_portuguese_refusal_names_portuguese_options():
    assert "--chances e --dados" in desfecho("td test --odds --dice 2 --lang pt").refusal


VALUES = ["3", "-2", "0", "1,2", "4 4", "", "-", "--", "=", "{x}", "half", "aiko", "marta", "2d8"]
COMMANDS = [
    ([group.name.en, entry.name.en] if group.entries else [entry.name.en], entry)
    for group in ROOT.entries
    for entry in group.entries or [group]
    if entry.name.en
    not in ("serve", "host", "tables", "fight")  # these run on, or open saved tables
]


@settings(max_examples=400)
@given(st.data())
def test_any_line_is_answered_or_refused_in_one_message(data):
    path, entry = data.draw(st.sampled_from(COMMANDS))
    names = [each.name.en for each in entry.load().options]
    token = st.sampled_from(names + VALUES) | st.text(max_size=6)
    run = desfecho(path + data.draw(st.lists(token, max_size=7)))
    assert run.refusal if run.status else run.answer
