"""The entries of turns and of the body in words: upkeep, bleeding, confusion, healing, rest."""

from collections.abc import Callable, Container

from desfecho.sns.content.lines import Words
from desfecho.sns.core.bleeding import DIFFICULTIES
from desfecho.sns.core.turns import FREE
from desfecho.sns.play.passing import behaviour_on
from desfecho.table.sns.entries import Entry
from desfecho.table.sns.showing.roll_views import PromptView
from desfecho.text.game_words import Told, names, overruled
from desfecho.text.language import Language
from desfecho.text.report import TONES, Verdict, aside
from desfecho.text.sns import attacks, belongings, checks, listed, standing, turns


def _moves(tr: Language, entry: Entry, *tracks: str, named: bool = False) -> list[Verdict]:
    """What the entry did to these tracks, so that it shows without opening the entry."""
    labels = {"vitality": tr("Vitality"), "chakra": tr("Chakra")}
    return [
        Verdict(
            (f"{each.name}: " if named else "")
            + f"{labels[each.track]} {each.before} → {each.after}",
            "plain",
        )
        for each in entry.effects
        if each.track in tracks
    ]


def left_over(tr: Language, entry: Entry, idle: Container[Words | None] = ()) -> list[Verdict]:
    """So that a rule which is not run never looks like a result."""
    said = listed.left_to_the_narrator(tr, (each for each in entry.left if each not in idle))
    return [Verdict(said, "mixed", is_reminder=True)] if said else []


def _changes(tr: Language, entry: Entry) -> list[Verdict]:
    """The statuses that it gave and ended."""
    changed = (each for each in entry.effects if each.track == "conditions")
    return [Verdict(f"{e.name}: {standing.EFFECTS[e.track](tr, e)}", "plain") for e in changed]


def _condition(tr: Language, entry: Entry) -> str:
    held = entry.condition
    return (
        standing.condition_name(tr, held.kind, held.name, standing.level_of(held)) if held else "?"
    )


def _tell_activation(tr: Language, entry: Entry, viewer: str | None) -> Told:
    title = tr("{name} starts {what}", name=entry.parties[0].name, what=_condition(tr, entry))
    own = entry.condition and entry.condition.own
    lines = [aside(", ".join(turns.own_condition_facts(tr, own)))] if own else []
    return Told(title, _moves(tr, entry, "chakra", "vitality") + left_over(tr, entry), lines)


def _tell_upkeep(tr: Language, entry: Entry, viewer: str | None) -> Told:
    facts = {"name": entry.parties[0].name, "what": _condition(tr, entry)}
    lost = (each for e in entry.effects if isinstance(e.before, tuple) for each in e.before)
    held = entry.condition
    cost = held.cost_each_turn if held else FREE
    if held and cost != FREE and held in lost and not _moves(tr, entry, "vitality"):
        return Told(tr("{name} cannot keep up {what}", **facts), [Verdict(tr("It ends"), "bad")])
    verdicts = _moves(tr, entry, "vitality", "chakra") + _changes(tr, entry)
    if cost == FREE:
        return Told("{name}: {what}".format(**facts), verdicts or [Verdict(tr("Goes on"), "plain")])
    if cost.action != "reaction":
        verdicts.insert(0, Verdict(attacks.action_name(tr, cost.action), "plain"))
    return Told(tr("{name} keeps up {what}", **facts), verdicts)


def _tell_bleeding(tr: Language, entry: Entry, viewer: str | None) -> Told:
    tester, patient = entry.parties[0], entry.parties[-1]
    title = tr("{name} bleeds", name=tester.name)
    if patient is not tester:
        title = tr("{name} treats the bleeding of {target}", name=tester.name, target=patient.name)
    verdicts, lines, dice = _moves(tr, entry, "vitality"), [], []
    if outcome := tester.corrected or tester.outcome:
        headlines = {"success": tr("One level of bleeding ends"), "failure": tr("It bleeds on")}
        meaning = checks.reason_text(tr, tester.reason, opposed=False)
        if tester.corrected:
            meaning = overruled(tr, headlines[tester.outcome or outcome])
        verdicts.append(Verdict(headlines[outcome], TONES[outcome], meaning))
        if tester.side and tester.side.throws and tester.difficulty:
            lines = checks.side_lines(tr, tester.side, tester.name)
            lines += checks.difficulty_lines(tr, tester.difficulty)
            dice = checks.thrown_dice(tester.side.throws[-1])
    return Told(title, verdicts, lines, dice, threw=[tester] if dice else [])


def _tell_confusion(tr: Language, entry: Entry, viewer: str | None) -> Told:
    party = entry.parties[0]
    title = tr("{name} is in confusion", name=party.name)
    if not party.faces:
        return Told(title)
    said = turns.behaviour_text(tr, behaviour_on(party.faces[0])).capitalize()
    return Told(title, [Verdict(said, "plain")], dice=[checks.d8(party.faces[0])], threw=[party])


def _tell_power(tr: Language, entry: Entry, viewer: str | None) -> Told:
    user, *targets = entry.parties
    facts = {"name": user.name, "what": listed.name(tr, entry.power)}
    title = tr("{name} uses {what}", **facts)
    if targets:
        title = tr("{name} uses {what} on {target}", target=names(tr, targets), **facts)
    verdicts = _moves(tr, entry, "vitality", named=True)
    if all(e.after > e.before for e in entry.effects if e.track == "vitality"):  # type: ignore[operator]
        verdicts = [each._replace(tone="good") for each in verdicts]
    verdicts += _changes(tr, entry)
    if spent := belongings.consumed(tr, entry):
        verdicts = _moves(tr, entry, "chakra") + verdicts + spent
    return Told(title, (verdicts or _moves(tr, entry, "chakra")) + left_over(tr, entry))


def _tell_trial(tr: Language, entry: Entry, viewer: str | None) -> Told:
    tester, kind = entry.parties[0], entry.trial_kind or "resist"
    facts = {"name": tester.name, "what": listed.name(tr, entry.power)}
    title, passed, failed = {
        "resist": (tr("{name} resists {what}", **facts), tr("Resisted"), tr("Did not resist")),
        "escape": (
            tr("{name} tries to get free of {what}", **facts),
            tr("Got free"),
            tr("Still held"),
        ),
        "notice": (
            tr("{name} senses something wrong", **facts),
            tr("An illusion: {what}", **facts),
            tr("Did not notice"),
        ),
        "focus": (tr("{name} tries to keep up {what}", **facts), tr("It holds"), tr("It ends")),
    }[kind]
    if not entry.power:
        title, failed = tr("{name} makes a test", **facts), tr("Nothing comes of it")
    elif entry.parties[1:] and kind == "notice":
        title = tr("{name} looks closely at {target}", target=entry.parties[1].name, **facts)
    elif entry.parties[1:]:
        title = tr("{name} tries to free {target} of {what}", target=entry.parties[1].name, **facts)
    verdicts, lines, dice = [], [], []
    if outcome := tester.corrected or tester.outcome:
        headlines = {"success": passed, "failure": failed}
        meaning = checks.reason_text(tr, tester.reason, opposed=False)
        if tester.corrected:
            meaning = overruled(tr, headlines[tester.outcome or outcome])
        verdicts = [Verdict(headlines[outcome], TONES[outcome], meaning)]
        if kind == "resist":
            verdicts += _moves(tr, entry, "vitality", "chakra") + _changes(tr, entry)
    if tester.side and tester.side.throws:
        lines = checks.side_lines(tr, tester.side, tester.name)
        lines += checks.difficulty_lines(tr, tester.difficulty) if tester.difficulty else ()
        dice = checks.thrown_dice(tester.side.throws[-1])
    passed_up = "" if outcome else tr("not tried")
    return Told(title, verdicts, lines, dice, threw=[tester] if dice else [], cancelled=passed_up)


def _tell_clones(tr: Language, entry: Entry, viewer: str | None) -> Told:
    count, name = len(entry.parties) - 1, entry.parties[0].name
    title = tr.plural("{name} makes {count} clone", "{name} makes {count} clones", count, name=name)
    return Told(title, _moves(tr, entry, "chakra") + left_over(tr, entry))


def _tell_release(tr: Language, entry: Entry, viewer: str | None) -> Told:
    keeper, victim = names(tr, entry.parties)
    return Told(tr("{name} lets go of {target}", name=keeper, target=victim), _changes(tr, entry))


def _tell_rest(tr: Language, entry: Entry, viewer: str | None) -> Told:
    rested = ", ".join(names(tr, entry.parties))
    return Told(tr("A night's rest"), [Verdict(rested, "plain")] if rested else [])


def _tell_expiry(tr: Language, entry: Entry, viewer: str | None) -> Told:
    verdicts = []
    for party in entry.parties:
        what = [standing.condition_name(tr, e.kind, e.name, e.level) for e in party.expired]
        verdicts.append(Verdict(party.name + ": " + tr("loses {what}", what=what), "plain"))
    return Told(tr("Time ran out"), verdicts)


ENTRIES: dict[str, Callable[[Language, Entry, str | None], Told]] = {
    "activation": _tell_activation,
    "upkeep": _tell_upkeep,
    "bleeding": _tell_bleeding,
    "confusion": _tell_confusion,
    "power": _tell_power,
    "trial": _tell_trial,
    "clones": _tell_clones,
    "release": _tell_release,
    "rest": _tell_rest,
    "expiry": _tell_expiry,
}


def staunch_question(tr: Language, prompt: PromptView, name: str) -> str:
    return tr(
        "{name}: test Vigour at {difficulty} to stop bleeding",
        name=name,
        difficulty=DIFFICULTIES["vigour"],
    )
