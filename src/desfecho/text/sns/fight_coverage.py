"""What the odds of a fight take in, leave out and assume, in words."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from desfecho.fight.records import HOUSE_RULES, LeftOut, unnumbered
from desfecho.names import Term
from desfecho.sns.content.index import CONDITIONS, MANOEUVRES, term_of
from desfecho.sns.core.terms import CHOSEN_DEFENCES
from desfecho.text.language import Language
from desfecho.text.report import Line, line, listed

if TYPE_CHECKING:
    from desfecho.fight.records import Did, FighterOdds, FightOdds, Omission, Rule

_SEVERAL = 3
_MOST_NAMED = 6  # so that a large fight's message has room for its charts


def _first_few(names: Iterable[str]) -> str:
    every = list(names)
    return ", ".join(every[:_MOST_NAMED]) + "…" * (len(every) > _MOST_NAMED)


def _named(name: str, may_be_a_key: bool) -> Term | str:
    known: tuple[Mapping[Any, Term], ...] = (MANOEUVRES, CONDITIONS, CHOSEN_DEFENCES)
    listed = (each[name] for each in known if name in each)
    return (may_be_a_key and next(listed, None)) or term_of(name)


def _deed(tr: Language, did: Did, among: list[Did]) -> str:
    name = tr.word(_named(did.name, did.kind in ("manoeuvre", "escape", "defence")))
    if did.kind == "escape":
        name = tr("getting out of {name}", name=name)
    elif did.kind == "defence":
        name = tr("{name} in defence", name=name)
    elif did.kind == "state" and sum(each.name == did.name for each in among) > 1:
        name = tr("switching on {name}", name=name)
    elif did.kind == "attack" and any((e.name, e.kind) == (did.name, "defence") for e in among):
        name = tr("{name} in attack", name=name)
    return f"{name} ×{tr.decimal(round(did.times, 1))}"


def _mean_of(copies: list[FighterOdds]) -> list[Did]:
    times: dict[Did, float] = defaultdict(float)
    for did in (did for each in copies for did in each.did):
        times[replace(did, times=0)] += did.times / len(copies)
    most = max(len(each.did) for each in copies)
    often = sorted(times, key=times.__getitem__, reverse=True)[:most]
    return [replace(did, times=times[did]) for did in often if round(times[did], 1)]


def mostly_did(tr: Language, odds: FightOdds) -> list[str]:
    """A line for each fighter. Copies of a sheet are told once, by their mean."""
    alike: dict[tuple[int, str], list[FighterOdds]] = defaultdict(list)
    for side, fighters in enumerate((odds.us, odds.them)):
        for each in fighters:
            if each.vitality or each.did:
                alike[side, unnumbered(each.name)].append(each)
    told = []
    between = "; " if "," in tr.decimal(0.5) else ", "
    for (side, name), copies in alike.items():
        notes = [(tr("ours"), tr("theirs"))[side]] if (1 - side, name) in alike else []
        notes += [tr("each")] if copies[1:] else []
        who = name if copies[1:] else copies[0].name
        who += f" ({', '.join(notes)})" if notes else ""
        if deeds := _mean_of(copies):
            told.append(f"{who}: {between.join(_deed(tr, did, deeds) for did in deeds)}")
    return told[: 2 * _MOST_NAMED]


def counted(tr: Language, odds: FightOdds) -> str:
    names: dict[Rule, str] = {
        "hardness": tr("hardness"),
        "absorption": tr("armour's absorption"),
        "barriers": tr("barriers"),
        "kawarimi": "Kawarimi",
        "several_targets": tr.plural(
            "areas that catch {count} enemy", "areas that catch up to {count} enemies", odds.reach
        ),
        "blows": tr("multiple attacks"),
        "minions": tr("minions"),
        "bleeding": tr("bleeding"),
        "conditions": tr("conditions"),
        "healing": tr("healing"),
        "states": tr("states and transformations"),
        "partners": tr("partners and clones"),
        "order": tr("the order and the actions of the fight under way"),
    }
    return ", ".join(names[rule] for rule in odds.counted)


def _with_shared_ones_apart(listed: Sequence[LeftOut], several: str) -> Iterator[LeftOut]:
    """What three fighters or more have, such as what any ninja knows, is told once."""
    counts = Counter((each.kind, name) for each in listed for name in each.names)
    for kind in dict.fromkeys(each.kind for each in listed):
        if shared := tuple(
            name for (of, name), n in counts.items() if of == kind and n >= _SEVERAL
        ):
            yield LeftOut(kind=kind, fighter=several, names=shared)
    for each in listed:
        own = tuple(name for name in each.names if counts[each.kind, name] < _SEVERAL)
        if own or not each.names:
            yield replace(each, names=own)


def left_out(tr: Language, odds: FightOdds) -> list[str]:
    """A sentence for each kind of thing, with who has it. Copies of a sheet are told once."""
    titles: dict[Omission, str] = {
        "effects": tr("Effects that the narrator runs"),
        "partly": tr("The narrator's part of"),
        "map": tr("What turns on distance, hiding or an opening"),
        "kawarimi": tr("Kawarimi, where the sheet does not list it"),
    }
    bearers: dict[Omission, dict[str, None]] = defaultdict(dict)
    for each in _with_shared_ones_apart(odds.left_out, tr("several")):
        names = [_named(name, each.kind == "map") for name in each.names]
        which = f" ({_first_few(map(tr.word, names))})" if names else ""
        bearers[each.kind][unnumbered(each.fighter) + which] = None
    return [
        ": ".join(filter(None, (title, _first_few(bearers[kind]))))
        for kind, title in titles.items()
        if kind in bearers
    ]


def lines(tr: Language, odds: FightOdds) -> list[Line]:
    taken_in = [line(tr("Counted"), counted(tr, odds))] if odds.counted else []
    did = listed(tr("In an average fight"), mostly_did(tr, odds))
    return did + taken_in + listed(tr("Not counted"), left_out(tr, odds))


def tactics(tr: Language, odds: FightOdds) -> str:
    """What the fighters are assumed to do. It speaks only of what this fight has."""
    order = {
        None: tr("initiative sets the order"),
        "us": tr("our side acts first, each side in the order listed"),
        "them": tr("their side acts first, each side in the order listed"),
    }[odds.first]
    order = tr("the fight goes on from where it is") if "order" in odds.counted else order
    sentences = [
        tr(
            "The model (edition {edition}): {order}. Each side attacks its weakest enemies first. "
            "Each fighter does what gains its side most, by the exact odds.",
            edition=tr("with house rules") if odds.edition == HOUSE_RULES else odds.edition,
            order=order,
        )
    ]
    if "kawarimi" in odds.counted:
        sentences.append(tr("Kawarimi is kept for an attack that could take its user out."))
    sentences.append(tr("A fighter is out at 0. Movement, cover and retreat are not modelled."))
    return " ".join(sentences)
