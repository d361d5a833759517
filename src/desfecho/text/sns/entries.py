"""The tests and attacks of a Shinobi no Sho table's log in words."""

from collections.abc import Iterator
from dataclasses import replace

from desfecho.sns.content.index import MANOEUVRES
from desfecho.sns.resolve.approach import manoeuvre
from desfecho.sns.resolve.checks import Side
from desfecho.table.core.records import NARRATOR
from desfecho.table.sns.entries import AttackPart, Entry, Party
from desfecho.text.crowds import CROWD, together
from desfecho.text.game_words import (
    Told,
    about,
    name_of,
    names,
    on_a_player,
    overruled,
    party_verdict,
)
from desfecho.text.language import Language
from desfecho.text.outcomes import versus
from desfecho.text.report import Line, Tone, Verdict
from desfecho.text.sns import attack_results, attacks, checks, upkeep
from desfecho.text.sns import listed as pack
from desfecho.text.sns.attack_results import Account

_OPPOSITE: dict[Tone, Tone] = {"good": "bad", "bad": "good", "mixed": "mixed"}


def _is_told_for(entry: Entry, target: Party, viewer: str | None) -> bool:
    """Whether an outcome is told from the target's side, and not the actor's."""
    own = viewer not in (None, NARRATOR, entry.parties[0].seat) and viewer == target.seat
    return own or on_a_player(entry, target)


def _with_dice(tr: Language, entry: Entry, told: Told) -> Told:
    actor, *targets = entry.parties
    own = actor.side or next((each.facing for each in targets if each.facing), None)
    dice = checks.thrown_dice(own.throws[-1]) if own and own.throws else []
    threw = [actor] if dice else []
    threw += [each for each in targets if each.side and each.side.throws]
    reasons = {party.reason for party in entry.parties}
    marks = (
        [tr("critical")] if "critical" in reasons else [tr("fumble")] if "fumble" in reasons else []
    )
    blows = (entry.blow, *(party.blow for party in targets))
    if any(blow and blow.corrected_damage is not None for blow in blows):
        marks.append(tr("corrected"))
    return told._replace(dice=dice, marks=[*marks, *_unrolled(tr, entry)], threw=threw)


def _unrolled(tr: Language, entry: Entry) -> Iterator[str]:
    """The tests after a hit for which a target's sheet has no number."""
    for blow in (each.blow or entry.blow for each in entry.parties[1:] if not each.corrected):
        for each in (blow.affliction, *blow.further) if blow and blow.left == "standing" else ():
            if each and each.resist and each.suffered is None:
                subject = checks.subject_name(tr, each.resist)
                yield tr("left to the narrator: a test of {subject}", subject=subject)


def _pertinent(side: Side) -> Side:
    """Without the modifiers that are for other things: a sheet may have many."""
    weighed = tuple(each for each in side.precision.modifiers if each.verdict != "scope")
    return replace(side, precision=replace(side.precision, modifiers=weighed))


def _test_title(tr: Language, entry: Entry) -> str:
    actor, *targets = entry.parties

    def tested(party: Party) -> str:
        return f" ({checks.subject_name(tr, party.subject)})" if party.subject else ""

    if not targets:
        if actor.subject:
            subject = checks.subject_name(tr, actor.subject)
            return tr("{name} tests {subject}", name=actor.name, subject=subject)
        return tr("{name} makes a test", name=actor.name)
    listed = ", ".join(names(tr, targets)) + tested(targets[0])
    title = tr("{name} against {targets}", name=actor.name + tested(actor), targets=listed)
    return f"{tr.word(MANOEUVRES[entry.manoeuvre])}: {title}" if entry.manoeuvre else title


def _total(side: Side | None) -> int | None:
    if side is None:
        return None
    if side.throws and not side.throws[-1].natural:  # a minion's test is not rolled
        return None
    return side.throws[-1].total if side.throws else side.precision.value


def _totals(tr: Language, own: int | None, other: int | None) -> str:
    if own is not None and other is not None:
        return versus(tr, own, other)
    if own is not None:
        return tr("total {total}", total=own)
    return "" if other is None else tr("the other side has {total}", total=other)


def _test_verdict(
    tr: Language,
    entry: Entry,
    party: Party,
    totals: tuple[int | None, int | None],
    meaning: str,
    viewer: str | None,
) -> Verdict:
    """It names the winner, and has the viewer's colour."""
    actor, outcome = entry.parties[0], party.corrected or party.outcome
    verdict = party_verdict(tr, entry, party, _totals(tr, *totals), meaning)
    if party is actor or not party.name:
        return verdict
    is_target = _is_told_for(entry, party, viewer) and viewer == party.seat
    names_winner = outcome in ("win", "loss") and (is_target or len(entry.parties) == 2)
    if names_winner:
        winner, loser = (actor, party) if outcome == "win" else (party, actor)
        headline = tr("{winner} beats {loser}", winner=winner.name, loser=loser.name)
        first, second = totals if outcome == "win" else totals[::-1]
        if not party.corrected and first is not None and second is not None:
            headline += f": {versus(tr, first, second)}"
        elif not party.corrected and (first, second) != (None, None):
            known, total = (loser, second) if first is None else (winner, first)
            headline += f" ({known.name}: {total})"
        verdict = verdict._replace(headline=headline)
    if (is_target and outcome != "both_fail") or (names_winner and on_a_player(entry, party)):
        verdict = verdict._replace(tone=_OPPOSITE[verdict.tone])
    return verdict


def tell_test(tr: Language, entry: Entry, viewer: str | None) -> Told:
    actor, *targets = entry.parties
    lines: list[Line] = []
    verdicts = []
    shown = None
    for party in targets or [actor]:
        if party.outcome is None:
            continue
        own = party.facing if targets else party.side
        if own and own != shown:
            lines += checks.side_lines(tr, _pertinent(own), actor.name)
            shown = own
        if party.difficulty:
            lines += checks.difficulty_lines(tr, party.difficulty, party.name)
        elif targets and party.side:
            lines += checks.side_lines(tr, _pertinent(party.side), name_of(tr, party))
        other = party.difficulty.value if party.difficulty else _total(party.side)
        if party.take:
            meaning = checks.take_text(tr, party.take)
        elif entry.mode == "compare":
            meaning = checks.comparison_meaning(tr)
        elif entry.mode == "opposed":
            meaning = checks.opposed_meaning(tr, party.outcome, party.reason)
        else:
            meaning = checks.reason_text(tr, party.reason, opposed=False)
        verdicts.append(_test_verdict(tr, entry, party, (_total(own), other), meaning, viewer))
    verdicts += upkeep.left_over(tr, entry)
    return _with_dice(tr, entry, Told(_test_title(tr, entry), verdicts, lines))


def _account(party: Party, blow: AttackPart) -> Account:
    assert blow.defence and party.outcome
    own, defender, resisting = (
        side and _pertinent(side) for side in (party.facing, party.side, blow.resisting)
    )
    stored = {
        name: getattr(blow, name) for name in Account._fields if name in AttackPart.model_fields
    }
    stored["resisting"] = resisting
    return Account(
        **stored,
        attacker=own,
        defender=defender,
        difficulty=party.difficulty.value if party.difficulty else None,
        outcome=party.outcome,
        reason=party.reason,
        defence_paid=None if party.side is None else blow.paid,
    )


def _is_on_a_crowd(entry: Entry) -> bool:
    return len({(each.character, each.seat) for each in entry.parties[1:]}) >= CROWD


def _attack_title(tr: Language, entry: Entry, blow: AttackPart) -> str:
    actor, *targets = entry.parties
    listed = list(dict.fromkeys(names(tr, targets)))
    facts = {"name": actor.name, "target": together(listed) if _is_on_a_crowd(entry) else listed}
    title = tr("{name} attacks {target}", **facts)
    if blow.attack:
        title = tr(
            "{name} attacks {target} with {attack}", attack=pack.name(tr, blow.attack), **facts
        )
    how = [tr.word(MANOEUVRES[each]) for each in blow.manoeuvres]
    if blow.blows > 1:
        how.append(tr("{count} blows", count=blow.blows))
    if blow.level is not None:
        how.append(attacks.level_text(tr, blow.level))
    return f"{title} ({', '.join(how)})" if how else title


def _absorbed(entry: Entry, index: int) -> int:
    """Armour takes a target's blows in order, so its nth change is the nth blow that hurt."""
    target = entry.parties[index].character
    taken = [
        each.before - each.after
        for each in entry.effects
        if (each.character, each.track) == (target, "absorption")
        and isinstance(each.before, int)
        and isinstance(each.after, int)
    ]
    earlier = sum(
        entry.parties[at].character == target and entry.blow_on(at).dealt > 0
        for at in range(1, index)
    )
    return min(entry.blow_on(index).dealt, sum(taken[earlier : earlier + 1]))


def _aftermath(tr: Language, entry: Entry, index: int) -> list[str]:
    """How the attack leaves its target."""
    party, blow = entry.parties[index], entry.blow_on(index)
    facts, affliction = [], blow.affliction
    if absorbed := _absorbed(entry, index):
        facts.append(tr("the armour takes {count}", count=absorbed))
    if (
        affliction
        and affliction.suffered
        and (affliction.condition or affliction.status)
        and not party.corrected
    ):
        facts.append(attacks.condition_text(tr, affliction))
    if blow.bleeding_levels and blow.left == "standing" and not party.corrected:
        facts.append(tr("Bleeding"))
    if blow.drained and not party.corrected:
        facts.append(tr("loses {count} chakra", count=blow.drained))
    if blow.left != "standing":
        facts.append(attacks.state_name(tr, blow.left))
    elif blow.vitality is not None and party.seat != NARRATOR:
        facts.append(tr("{count} vitality left", count=blow.vitality))
    return list(dict.fromkeys(fact[0].lower() + fact[1:] for fact in facts))


def _attack_verdict(
    tr: Language, entry: Entry, index: int, viewer: str | None, name: str
) -> Verdict:
    party, blow = entry.parties[index], entry.blow_on(index)
    told = _account(party, blow)
    defence = attacks.defence_label(tr, told.defence, told.technique)
    missed = tr("Miss ({defence})", defence=defence)
    headline, meaning = (
        attack_results.headline(tr, told) or missed,
        attack_results.meaning(tr, told),
    )
    hit = (party.corrected or party.outcome) == "hit"
    if party.corrected or blow.corrected_damage is not None:
        meaning = overruled(tr, headline)
        headline = tr("Hit: {damage} damage", damage=blow.dealt) if hit or blow.dealt else missed
    tone: Tone = "good" if hit else "mixed" if blow.dealt else "bad"
    if _is_told_for(entry, party, viewer):
        tone = _OPPOSITE[tone]
        if blow.dealt or (hit and not blow.harmless):
            headline = tr("{name} takes {damage} damage", name=name, damage=blow.dealt)
        elif party.reason in ("unreached", "resistance"):
            headline = f"{name}: {headline.lower()}"
        elif hit:
            headline = tr("It hits {name}", name=name)
        else:
            headline = tr("{name} avoids it ({defence})", name=name, defence=defence)
    elif len({(each.character, each.seat) for each in entry.parties[1:]}) > 1:
        short = tr("{damage} damage", damage=blow.dealt) if hit and blow.dealt else headline
        headline = f"{name}: {short[0].lower()}{short[1:]}"
    if len({(each.character, each.seat) for each in entry.parties[1:]}) > 1:
        meaning = about(name, meaning)
    elif entry.parties[2:]:
        meaning = about(tr("Blow {n}", n=index), meaning)
    return Verdict(" · ".join((headline, *_aftermath(tr, entry, index))), tone, meaning)


def _attack_verdicts(
    tr: Language, entry: Entry, indices: list[int], viewer: str | None
) -> list[Verdict]:
    """In a crowd, the narrator's characters that fared alike share a verdict, after the others."""
    verdicts = []
    alike: dict[Verdict, list[int]] = {}
    crowd = _is_on_a_crowd(entry)
    for index in indices:
        party = entry.parties[index]
        if crowd and party.seat == NARRATOR:
            alike.setdefault(_attack_verdict(tr, entry, index, viewer, ""), []).append(index)
        else:
            verdicts.append(_attack_verdict(tr, entry, index, viewer, name_of(tr, party)))
    for group in alike.values():
        who = together(dict.fromkeys(name_of(tr, entry.parties[index]) for index in group))
        verdicts.append(_attack_verdict(tr, entry, group[0], viewer, who))
    return verdicts


def tell_attack(tr: Language, entry: Entry, viewer: str | None) -> Told:
    assert entry.blow
    lines: list[Line] = []
    settled = []
    shown = None
    for index, party in enumerate(entry.parties):
        if not (index and party.outcome and entry.blow_on(index).defence):
            continue
        told = _account(party, entry.blow_on(index))
        if told.attacker != shown or entry.blow.blows > 1:  # targets share one roll
            lines += attack_results.attacker_lines(tr, told, entry.parties[0].name)
            shown = told.attacker
        own = attack_results.target_lines(tr, told, name_of(tr, party))
        lines += [each for each in own if each.label != tr("Base damage") or each not in lines]
        settled.append(index)
    hit = any((each.corrected or each.outcome) == "hit" for each in entry.parties)
    idle = [] if hit else [manoeuvre(each).left for each in entry.blow.manoeuvres]
    verdicts = _attack_verdicts(tr, entry, settled, viewer) + upkeep.left_over(tr, entry, idle)
    return _with_dice(tr, entry, Told(_attack_title(tr, entry, entry.blow), verdicts, lines))


def tell_stance(tr: Language, entry: Entry, viewer: str | None) -> Told:
    title = f"{entry.parties[0].name}: {tr.word(MANOEUVRES[entry.manoeuvre or ''])}"
    return Told(title, upkeep.left_over(tr, entry))
