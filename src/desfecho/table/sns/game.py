"""Shinobi no Sho, as the table knows it."""

from desfecho import sns
from desfecho.sheets.shipped import translated
from desfecho.table.core.commands import MOST_TARGETS
from desfecho.table.core.game import EntryKind, Game
from desfecho.table.core.records import MOST_PARTIES, Seat
from desfecho.table.sheet_format import format_of
from desfecho.table.sns import (
    commands,
    conditions,
    entries,
    own,
    partners,
    records,
    soundness,
    tracks,
    upgrades,
)
from desfecho.table.sns.planning import plans
from desfecho.table.sns.rolls import aiming, answers, attacks, checks, landing, powers, trials
from desfecho.table.sns.rolls.bringing import bring
from desfecho.table.sns.showing import (
    attack_forecast,
    forecast,
    prompt_views,
    roll_views,
    standing,
    views,
)
from desfecho.table.sns.turns import bleeding, expiry, fights, missions, resting, turn_start

_ONE_OR_MORE = range(1, MOST_PARTIES + 1)
_TEST_OUTCOMES = {
    "difficulty": ("success", "failure"),
    "target": ("success", "failure"),
    "opposed": ("win", "loss", "both_fail"),
    "compare": ("win", "loss", "tie"),
}


def _keep_in_step(draft: records.Draft) -> None:
    own.follow_undo(draft)
    bleeding.bring_tests_back(draft)
    trials.bring_back(draft)  # before the next, which forgets what undone entries called off
    attacks.keep_in_step(draft)
    bring(draft)
    missions.note_new_levels(draft)
    partners.grow_with_owners(draft)
    partners.dismiss_orphans(draft)
    fights.keep_in_step(draft)
    turn_start.end_lapsed(draft)
    bring(draft)
    bleeding.drop_idle_tests(draft)
    trials.keep_in_step(draft)
    expiry.tell(draft)
    bring(draft)  # the tests that follow a status whose time ran out


def _show_prompt(
    view: roll_views.PromptView, state: records.State, seat: Seat | None, entry: entries.Entry
) -> None:
    shows = {"bleeding": bleeding.show_prompt, "trial": trials.show_prompt}
    shows.get(entry.kind, prompt_views.show_prompt)(view, state, seat, entry)


SHINOBI_NO_SHO = Game(
    name="sns",
    title="Shinobi no Sho",
    sheets=format_of(sns.Character),
    handlers={
        **checks.HANDLERS,
        **attacks.HANDLERS,
        **answers.HANDLERS,
        **fights.HANDLERS,
        **plans.HANDLERS,
        **tracks.HANDLERS,
        **conditions.HANDLERS,
        **bleeding.HANDLERS,
        **powers.HANDLERS,
        **partners.HANDLERS,
        **trials.HANDLERS,
        **resting.HANDLERS,
        **missions.HANDLERS,
        **own.HANDLERS,
    },
    forecasts={
        **forecast.FORECASTS,
        **attack_forecast.FORECASTS,
        **prompt_views.FORECASTS,
        **bleeding.FORECASTS,
        **trials.FORECASTS,
    },
    entry_kinds={
        "test": EntryKind(
            declared_by=commands.SnsTest,
            parties=_ONE_OR_MORE,
            prompts=("faces", "test", "number"),
            resume=checks.resume,
            outcomes=lambda entry: _TEST_OUTCOMES[entry.mode],
            correct=checks.correct,
            ask_again=answers.ask_again,
            is_sound=soundness.is_test,
        ),
        "attack": EntryKind(
            declared_by=commands.SnsAttack,
            parties=range(2, MOST_TARGETS + 2),
            prompts=("defend", "faces", "number"),
            resume=attacks.resume,
            outcomes=lambda entry: ("hit", "miss"),
            correct=landing.correct,
            narrator_answers=lambda state, party: (
                party.prompt.kind == "defend" and aiming.is_helpless(state, party)
            ),
            is_sound=soundness.is_attack,
        ),
        "stance": EntryKind(parties=range(1, 2), is_sound=lambda entry: bool(entry.manoeuvre)),
        "initiative": EntryKind(parties=_ONE_OR_MORE, marks_time=True, is_sound=soundness.is_entry),
        "round": EntryKind(marks_time=True),
        "fight_end": EntryKind(marks_time=True),
        **turn_start.ENTRY_KINDS,
        **conditions.ENTRY_KINDS,
        **bleeding.ENTRY_KINDS,
        **powers.ENTRY_KINDS,
        **partners.ENTRY_KINDS,
        **trials.ENTRY_KINDS,
        **resting.ENTRY_KINDS,
        **missions.ENTRY_KINDS,
        "pack": EntryKind(),
        **expiry.ENTRY_KINDS,
    },
    tracks=tracks.TRACKS,
    settings=records.Settings,
    piece=records.Piece,
    own=records.Own,
    fight=records.Fight,
    party=entries.Party,
    effect=entries.TrackChange,
    entry=entries.Entry,
    character_view=views.CharacterView,
    fight_view=views.FightView,
    prompt_view=roll_views.PromptView,
    chance=roll_views.Chance,
    forecast=roll_views.Forecast,
    pack_for=own.pack_for,
    fitted=own.fitted,
    starts_with=tracks.starts_with,
    translated=translated,
    shown_sheet=lambda piece: piece.character,
    edited=tracks.edited,
    after_command=_keep_in_step,
    new_scene=resting.new_scene,
    standing=standing.standing,
    surroundings=standing.surroundings,
    situation=views.situation,
    show_character=views.show_character,
    show_prompt=_show_prompt,
    show_fight=views.show_fight,
    redact=entries.redact,
    upgrades=upgrades.UPGRADES,
    unsound_part=soundness.unsound_part,
)
