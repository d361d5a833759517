"""`desfecho sns fight`."""

import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from pathlib import Path

from desfecho import fight, sns
from desfecho.cli.characters import load_as, pack_of
from desfecho.cli.command import JSON, PACK, SEED, Answer, Command, Data
from desfecho.cli.parsing import Given, lacking, option
from desfecho.cli.sns.checks import EDITION, edition_of, note
from desfecho.cli.terminal import Screen
from desfecho.dice import sources
from desfecho.errors import BadInput, Phrase
from desfecho.fight import records
from desfecho.fight.ready_made import KINDS, made_for_level
from desfecho.limits import DASHES, Limit
from desfecho.sns.content.pack import Pack
from desfecho.sns.core.terms import LEVEL
from desfecho.sns.ninja.carrying import carrying
from desfecho.sns.ninja.starting_points import STARTS
from desfecho.text.language import Language
from desfecho.text.sns import fight as words

VS = option(
    "vs",
    "contra",
    Phrase("The other side: every sheet from here on."),
    Phrase("FILE[:COUNT]"),
    repeats=True,
    aliases="versus",
)
FIRST = option(
    "first", "primeiro", Phrase("Who strikes first; else initiative decides."), Phrase("us|them")
)
RUNS = option(
    "runs",
    "simulações",
    Phrase("Simulate this many fights, even of a duel."),
    "N",
    aliases="vezes",
)
REACH = option(
    "reach",
    "alvos",
    Phrase("How many enemies an area catches; 3 by default."),
    "N",
)
BALANCE = option(
    "balance",
    "equilibrar",
    Phrase("Find how many of the kinds after --vs, and of what level, make such a fight."),
    Phrase("easy|even|deadly"),
)

_COPIES = Limit(Phrase("Copies of a fighter"), 1, records.MOST_FIGHTERS)
_SECONDS_BEFORE_BAR = 0.5


def _is_file(name: str) -> bool:
    return any(Path(name + ending).is_file() for ending in ("", ".yaml", ".yml", ".json"))


def _character(tr: Language, name: str, pack: Pack) -> sns.Character:
    """A sheet, or one made for a level, such as `minion-4` or `uchiha-10`."""
    kind, _, level = name.rpartition("-")
    key = (KINDS.find(kind) or STARTS.find(kind)) if level.isdecimal() else None
    if (KINDS.find(name) or STARTS.find(name)) and not _is_file(name):
        raise BadInput("Give {name} a level, as in {name}-10.", name=name)
    if key is None or _is_file(name):
        return load_as(sns.Character, name, pack)
    return carrying(made_for_level(key, LEVEL.read(level), tr.code), pack)


def _side(tr: Language, typed: Iterable[str], pack: Pack) -> list[sns.Character]:
    """Only a number after the last colon is a count, so `C:\\fichas\\aiko.yaml` stays whole."""
    fighters: list[sns.Character] = []
    for text in typed:
        name, _, count = text.rpartition(":")
        if not (name and re.fullmatch(r"[-+\d\s]*", count.translate(DASHES))):
            name, count = text, "1"
        fighters += _COPIES.read(count) * [_character(tr, name, pack)]
        records.check_count(len(fighters))
    return fighters


@contextmanager
def _progress(tr: Language) -> Iterator[Callable[[int, int], None] | None]:
    """A bar on standard error, if that is a terminal and once the wait can be felt."""
    screen = Screen(sys.stderr)
    if not screen.is_terminal:
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True)
    task = bar.add_task(screen.fit(tr("Simulating")))
    due = time.monotonic() + _SECONDS_BEFORE_BAR
    with ExitStack() as shown:

        def advance(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)
            if not bar.live.is_started and time.monotonic() >= due:
                shown.enter_context(bar)

        yield advance


def _data(odds: fight.FightOdds) -> Data:
    def side(fighters: Iterable[fight.FighterOdds]) -> list[Data]:
        return [
            {"name": each.name, "vitality": each.vitality, "falls": each.falls, "kept": each.kept}
            | {"did": [asdict(did) for did in each.did]}
            for each in fighters
        ]

    return {
        "win": odds.win,
        "loss": odds.loss,
        "stalemate": odds.stalemate,
        "method": odds.method,
        **({"margin": odds.margin, "runs": odds.runs} if odds.runs else {}),
        "us": side(odds.us),
        "them": side(odds.them),
        "mean_rounds": odds.mean_rounds,
        "rounds": odds.rounds,
        "counted": odds.counted,
        "left_out": [asdict(each) for each in odds.left_out],
    }


def _balance(tr: Language, given: Given, us: list[sns.Character], kinds: list[str]) -> Answer:
    with _progress(tr) as progress:
        found = fight.balance(
            us,
            kinds,
            given.text(BALANCE) or "",
            first=given.text(FIRST),
            edition=edition_of(given, *us),
            reach=given.number(REACH, records.REACH) or records.USUAL_REACH,
            lang=tr.code,
            progress=progress,
        )
    data = {"enemies": [asdict(each) for each in found.them], "wanted": found.wanted}
    return Answer(data | _data(found.odds), [*words.explain_balance(tr, found)])


def _fight(tr: Language, given: Given) -> Answer:
    if VS not in given:
        raise lacking(Phrase("the other side, after --vs"))
    ours = given.words_before(VS)
    if not ours:
        raise lacking(Phrase("our side, before --vs"))
    pack, theirs = pack_of(given), [*given.texts(VS), *given.words[len(ours) :]]
    if BALANCE in given:
        return _balance(tr, given, _side(tr, ours, pack), theirs)
    us, them = _side(tr, ours, pack), _side(tr, theirs, pack)
    with _progress(tr) as progress:
        odds = fight.odds(
            us,
            them,
            first=given.text(FIRST),
            runs=given.number(RUNS, records.RUNS),
            seed=given.number(SEED, sources.SEED),
            edition=edition_of(given, *us, *them),
            progress=progress,
            reach=given.number(REACH, records.REACH) or records.USUAL_REACH,
        )
    lines, charts = words.explain(tr, odds)
    if SEED in given and odds.method == "computed":
        text = tr("{option} matters only with {needed}.", option=SEED.name, needed=RUNS.name)
        lines.append(note(tr, text))
    return Answer(_data(odds), [lines, charts])


FIGHT = Command(
    _fight,
    Phrase("FILE[:COUNT]... --vs FILE[:COUNT]... [OPTIONS]"),
    Phrase(
        "The side before --vs is “us”. A duel is computed exactly where it can be; "
        "a larger fight is simulated, with its margin of error. "
        "In place of a FILE, minion-4 is a quick minion of level 4, and ninjutsu-10 a ready ninja."
    ),
    (VS, BALANCE, FIRST, REACH, RUNS, EDITION, PACK, SEED, JSON),
    Phrase("desfecho sns fight aiko --vs bandido:3\ndesfecho sns fight aiko --vs ogro --first us"),
)
