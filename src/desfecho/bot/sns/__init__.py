"""Shinobi no Sho in Discord."""

from desfecho.bot.game import Game
from desfecho.bot.sns import actions, aiming, commands, fights, levels, ninjas, packs, prompts

ninjas.SNS.add_command(packs.COMMAND)
GAME = Game(
    key="sns",
    name="Shinobi no Sho",
    how_to_start=lambda tr: tr(
        "Add a character with /character add, and roll with /sns test or /sns attack."
    ),
    group=ninjas.SNS,
    other_groups=(fights.FIGHT,),
    odds=commands.ODDS,
    verbs=prompts.VERBS | fights.VERBS | aiming.VERBS | actions.VERBS | levels.VERBS,
    prompts=prompts.PROMPTS,
    roll_kinds=("test", "attack"),
    marker_kinds=("round", "fight_end"),
    entry_controls=levels.entry_buttons,
    turn=fights.turn,
)
