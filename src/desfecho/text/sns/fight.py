"""The odds of a whole fight in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, count
from math import ceil
from typing import TYPE_CHECKING

from desfecho.fight.balancing import NEAR
from desfecho.fight.ready_made import KINDS
from desfecho.text.language import Language
from desfecho.text.report import Bar, Chart, Line, OddsReport, Tone, line
from desfecho.text.sns import fight_coverage

if TYPE_CHECKING:
    from desfecho.fight import Balanced, FighterOdds, FightOdds

_MOST_BARS = 8
_TAIL = 0.02  # the rarest lengths at each end join the nearest bar
_WORTH_TELLING = 0.001
_SLIGHT = 1e-9


def explain(tr: Language, odds: FightOdds) -> OddsReport:
    odds = never_certain(odds)
    us, them = tr("Our side"), tr("Their side")
    lines = [
        line(us, _roster(tr, odds.us)),
        line(them, _roster(tr, odds.them)),
        verdict(tr, odds),
    ]
    if odds.mean_rounds is not None:
        lines.append(line(tr("Length"), length(tr, odds.mean_rounds)))
    if odds.win >= _WORTH_TELLING:
        lines.append(line(tr("If we win"), _kept(tr, odds.us)))
    if odds.loss >= _WORTH_TELLING:
        lines.append(line(tr("If they win"), _kept(tr, odds.them)))
    lines += fight_coverage.lines(tr, odds)

    outcomes = [Bar(us, odds.win, "good"), Bar(them, odds.loss, "bad")]
    if odds.stalemate:
        outcomes.append(Bar(tr("Stalemate"), odds.stalemate, "mixed"))
    charts = [Chart(tr("Who wins"), outcomes, _method(tr, odds))]
    if any(each.falls for each in odds.us + odds.them):
        charts.append(Chart(tr("Chance to fall"), fall_bars(odds.us, odds.them)))
    if odds.rounds:
        charts.append(Chart(tr("Rounds until a side wins"), _rounds(odds.rounds)))
    footer = "\n".join(filter(None, (charts[-1].note, fight_coverage.tactics(tr, odds))))
    return OddsReport(lines, [*charts[:-1], charts[-1]._replace(note=footer)])


def enemies_text(tr: Language, found: Balanced) -> str:
    level = tr("lv. {level}", level=found.them[0].level)
    return ", ".join(
        f"{each.copies} × {tr.word(KINDS[each.kind])} ({level})" for each in found.them
    )


def explain_balance(tr: Language, found: Balanced) -> OddsReport:
    lines, charts = explain(tr, found.odds)
    first = [line(tr("Bring"), enemies_text(tr, found))]
    if abs(found.odds.win - found.wanted) > 2 * NEAR:
        text = tr("No number and level came nearer to {chance}.", chance=tr.percent(found.wanted))
        first.append(line(tr("Note"), text))
    return OddsReport([*first, *lines], charts)


def falls_text(tr: Language, chances: Sequence[float]) -> str:
    """Of one fighter, or from the safest of some copies to the most exposed."""
    low, high = tr.percent(min(chances)), tr.percent(max(chances))
    if low == high:
        return tr("falls: {chance}", chance=low)
    return tr("fall: {low} to {high}", low=low, high=high)


def never_certain(odds: FightOdds) -> FightOdds:
    """While both sides can hurt, nothing is certain: a 0 or a 1 comes from sampling or rounding."""
    if not all(any(f.vitality and not f.harmless for f in side) for side in (odds.us, odds.them)):
        return odds

    def short_of_certain(chance: float) -> float:
        return min(max(chance, _SLIGHT), 1 - _SLIGHT)

    us, them = (
        tuple(
            replace(each, falls=short_of_certain(each.falls)) if each.vitality else each
            for each in side
        )
        for side in (odds.us, odds.them)
    )
    return replace(
        odds, win=short_of_certain(odds.win), loss=short_of_certain(odds.loss), us=us, them=them
    )


def _roster(tr: Language, side: Sequence[FighterOdds]) -> str:
    said = []
    alike = Counter((each.name, each.vitality, each.harmless) for each in side)
    for (name, vitality, harmless), copies in alike.items():
        state = tr("vitality {vitality}", vitality=vitality) if vitality else tr("out of the fight")
        if vitality and harmless:
            state += "; " + tr("has no attack that can hurt")
        said.append(f"{f'{copies} × ' if copies > 1 else ''}{name} ({state})")
    return ", ".join(said)


def verdict(tr: Language, odds: FightOdds) -> Line:
    label = tr("Outlook")
    if not odds.rounds:
        text = tr("Stalemate: neither side can do enough damage to win.")
        return line(label, text, tone="mixed")
    tone: Tone
    if odds.stalemate >= max(odds.win, odds.loss):
        said, tone = tr("Likely a stalemate: neither side wears the other down."), "mixed"
    elif odds.win >= 0.95:
        said, tone = tr("An almost certain win."), "good"
    elif odds.loss >= 0.95:
        said, tone = tr("An almost certain defeat."), "bad"
    elif odds.win >= 2 * odds.loss:
        said, tone = tr("We have the advantage."), "good"
    elif odds.loss >= 2 * odds.win:
        said, tone = tr("They have the advantage."), "bad"
    else:
        said, tone = tr("It could go either way."), "mixed"
    chance = tr("Our chance to win is {chance}.", chance=tr.percent(odds.win))
    return line(label, said, chance, tone=tone)


def length(tr: Language, mean: float) -> str:
    rounds = round(mean)
    return tr.plural("about {count} round", "about {count} rounds", rounds)


def _kept(tr: Language, side: Sequence[FighterOdds]) -> str:
    return tr(
        "the winners keep {kept} of their {vitality} vitality, on average",
        kept=round(sum(each.kept or 0 for each in side)),
        vitality=sum(each.vitality for each in side),
    )


def _margin(tr: Language, margin: float) -> str:
    return tr.decimal(ceil(margin * 1000) / 10)


def margin_text(tr: Language, odds: FightOdds) -> str:
    if odds.margin is None:
        return tr("exact")
    return f"± {_margin(tr, odds.margin)} %"


def _method(tr: Language, odds: FightOdds) -> str:
    if odds.runs is None or odds.margin is None:
        return tr("Computed, not simulated.")
    runs = f"{odds.runs:,}".replace(",", "." if tr.code == "pt" else ",")
    margin = _margin(tr, odds.margin)
    return tr.plural(
        "{runs} simulated fight: margin of error ± {margin} %, with 95 % confidence.",
        "{runs} simulated fights: margin of error ± {margin} %, with 95 % confidence.",
        odds.runs,
        runs=runs,
        margin=margin,
    )


def fall_bars(us: Sequence[FighterOdds], them: Sequence[FighterOdds] = ()) -> list[Bar]:
    everyone = (*us, *them)
    copies = Counter(each.name for each in everyone)
    numbers = {name: count(1) for name in copies}
    bars = []
    for place, each in enumerate(everyone):
        label = each.name
        if copies[label] > 1:
            numbered = (f"{each.name} {number}" for number in numbers[each.name])
            label = next(name for name in numbered if name not in copies)
        bars.append(Bar(label, each.falls, "bad" if place < len(us) else "plain"))
    return bars


def _rounds(rounds: dict[int, float]) -> list[Bar]:
    """A few bars of equal width, but for the first and last, which take in the tails."""
    decided = sum(rounds.values())
    reached = dict(zip(rounds, accumulate(rounds.values()), strict=True))
    low = next(n for n, chance in reached.items() if chance >= _TAIL * decided)
    high = next(n for n, chance in reached.items() if chance >= (1 - _TAIL) * decided)
    width = ceil((high - low + 1) / _MOST_BARS)
    starts = [min(rounds), *range(low + width, high + 1, width)]
    bars = []
    for start, stop in zip(starts, [*starts[1:], max(rounds) + 1], strict=True):
        label = str(start) if stop == start + 1 else f"{start}–{stop - 1}"
        if stop > max(rounds) and stop > start + width:
            label = f"{start}+"
        chance = sum(each for n, each in rounds.items() if start <= n < stop)
        bars.append(Bar(label, min(chance, 1.0)))
    return bars
