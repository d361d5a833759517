"""All of Shinobi no Sho's wording for the table."""

from desfecho.errors import Phrase
from desfecho.text.game_words import GameWords, Told
from desfecho.text.sns import belongings, entries, partners, prompts, standing, upkeep

WORDS = GameWords(
    entries={
        "test": entries.tell_test,
        "attack": entries.tell_attack,
        "stance": entries.tell_stance,
        "initiative": standing.tell_initiative,
        "round": lambda tr, entry, viewer: Told(tr("Round {number}", number=entry.round)),
        "fight_end": lambda tr, entry, viewer: Told(tr("The fight is over")),
        **partners.ENTRIES,
        **upkeep.ENTRIES,
        "pack": lambda tr, entry, viewer: Told(
            tr("{name} changed the table's pack", name=entry.author)
        ),
        "reward": belongings.tell_reward,
    },
    questions={
        "defend": prompts.defend_question,
        "test": prompts.test_question,
        "number": prompts.number_question,
        "trial": prompts.trial_question,
        "staunch": upkeep.staunch_question,
    },
    tracks={
        "vitality": Phrase("Vitality"),
        "chakra": Phrase("Chakra"),
        "modifiers": Phrase("Modifiers"),
        "absorption": Phrase("Absorption"),
        "bleeding": Phrase("Bleeding"),
        "items": Phrase("Items"),
        "money": Phrase("Money"),
        "experience": Phrase("Experience"),
    },
    effects={**standing.EFFECTS, "items": belongings.items_changed},
    change_title=belongings.new_level,
    house_rules={
        "edition": Phrase("Edition"),
        "automatic_conditions": Phrase("Automatic conditions"),
    },
    standing=standing.standing,
    chart=prompts.chart,
    spread=prompts.spread,
    forecast_lines=prompts.forecast_lines,
    narrator=Phrase("Game master"),
)
