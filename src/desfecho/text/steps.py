"""The table's last step in words, for the narrator who may take it back."""

from desfecho.errors import Phrase
from desfecho.table.core.numbering import label
from desfecho.table.core.records import Step
from desfecho.text.language import Language

# Commands that leave no entry or several, or change one that was already there.
_DONE = {
    "add_character": Phrase("{name} added characters"),
    "bring_enemies": Phrase("{name} brought enemies into the scene"),
    "edit_character": Phrase("{name} edited a sheet"),
    "remove_character": Phrase("{name} removed a character"),
    "remove_characters": Phrase("{name} removed characters"),
    "set_character": Phrase("{name} changed a character's options"),
    "settings": Phrase("{name} changed the table's settings"),
    "real_dice": Phrase("{name} switched real dice on or off"),
    "remove_seat": Phrase("{name} removed a seat"),
    "next_turn": Phrase("{name} ended a turn"),
    "delay_turn": Phrase("{name} delayed a turn"),
    "step_in": Phrase("{name} took a delayed turn"),
    "set_initiative": Phrase("{name} corrected an initiative"),
    "add_minions": Phrase("{name} added minions"),
    "put_entries": Phrase("{name} changed the table's pack"),
    "remove_entry": Phrase("{name} changed the table's pack"),
    "td_ask": Phrase("{name} asked for a test"),
    "sns_ask": Phrase("{name} asked for a test"),
    "td_horror": Phrase("{name} set a horror scene"),
    "correct": Phrase("{name} corrected #{number}"),
    "edit_story": Phrase("{name} edited #{number}"),
    "withdraw_story": Phrase("{name} withdrew #{number}"),
    "note": Phrase("{name} commented on #{number}"),
    "reveal": Phrase("{name} showed #{number} to all"),
    "hide": Phrase("{name} hid #{number} from the players"),
    "undo": Phrase("{name} undid #{number}"),
}


def step_text(tr: Language, step: Step, name: str) -> str:
    """`name` is that of the seat that took it."""
    if done := _DONE.get(step.command):
        return tr(done.template, name=name, number=label(step.entry or 0))
    if step.entry:
        return tr("what {name} last did in #{number}", name=name, number=label(step.entry or 0))
    return tr("what {name} last did", name=name)
