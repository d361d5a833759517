"""A ninja's sheet in words, with the values derived from it."""

from collections.abc import Iterable
from typing import NamedTuple

from desfecho import sns
from desfecho.sns.content.index import term_of
from desfecho.sns.content.predicates import ABOUT_A_SHEET, atoms_of
from desfecho.sns.core import terms
from desfecho.sns.core.social import ALL_ATTRIBUTES, SOCIAL_TESTS
from desfecho.sns.ninja import budget, remarks
from desfecho.sns.ninja.uses import Use
from desfecho.text.language import Language
from desfecho.text.report import Line, detailed, line, listed
from desfecho.text.sns.attacks import defence_name
from desfecho.text.sns.checks import modifier_name, subject_name
from desfecho.text.sns.editions import edition_differences
from desfecho.text.sns.moves import UNKNOWN, number, use_text


def describe(tr: Language, ninja: sns.Character, edition: str) -> list[Line]:
    ninja = ninja.under(edition)

    def values(keys: Iterable[str]) -> list[str]:
        return [", ".join(f"{subject_name(tr, key)} {number(ninja.shown(key))}" for key in keys)]

    common = ["Kawarimi"] * bool(ninja.kawarimi) + common_to_all(tr, ninja)
    bonus = ninja.initiative_bonus
    chosen = list({**ninja.skills, **ninja.skill_points})
    derived = [key for key in ninja.testable if key in terms.SKILLS and key not in chosen]
    deflects = tr("(blocks projectiles even unarmed)") if ninja.deflects else ""
    return [
        line(tr("Name"), ninja.name, "(Shinobi no Sho)"),
        *listed(tr("Edition"), edition_differences(tr, ninja, edition) or [ninja.edition or ""]),
        *listed(tr("Clan"), [ninja.clan]),
        *listed(tr("Campaign level"), [str(ninja.level or "")]),
        line(tr("Size"), tr.word(terms.SIZES[ninja.size]), tr("(minion)") if ninja.minion else ""),
        line(tr("Vitality"), number(ninja.max_vitality)),
        line(tr("Chakra"), number(ninja.max_chakra)),
        line(tr("Initiative"), UNKNOWN if bonus is None else f"{bonus:+}"),
        *listed(tr("Movement"), ["" if ninja.speed is None else f"{ninja.speed} m"]),
        *listed(tr("Hardness"), [str(ninja.total_hardness or "")]),
        *listed(tr("Armour"), [_armour(tr, ninja)]),
        *listed(tr("Attributes"), values(k for k in ALL_ATTRIBUTES if k in ninja.attributes)),
        *listed(tr("Abilities"), values(terms.ABILITIES)),
        *listed(tr("Skills"), values(chosen)),
        *listed(tr("Other skills"), values(sorted(derived, key=lambda k: subject_name(tr, k)))),
        *listed(tr("Social"), values(key for key in SOCIAL_TESTS if key in ninja.testable)),
        *listed(tr("Aptitudes"), (_aptitude(each) for each in ninja.aptitudes)),
        *(
            each
            for section in sections(tr, ninja)
            for each in listed(
                tr("Power") if section.is_power else section.title,
                (
                    _noted(section.title, section.note) if section.is_power else "",
                    *(use_text(tr, use, edition) for use in section.uses),
                ),
            )
        ),
        line(tr("Defence"), defence_name(tr, ninja.defence), deflects),
        *listed(tr("Like anyone"), [", ".join(common)]),
        *listed(tr("Modifiers"), (modifier_text(tr, each) for each in ninja.all_modifiers)),
        *listed(tr("Items"), (_item(each) for each in ninja.items)),
        *listed(tr("Money"), [str(ninja.money or "")]),
        *listed(tr("Experience"), [str(ninja.experience or "")]),
        *listed(tr("Points"), [points_text(tr, ninja)]),
        *(line(tr("Note"), tr.word(each.phrase), tone="aside") for each in remarks.remarks(ninja)),
    ]


class Section(NamedTuple):
    title: str
    uses: list[Use]
    is_power: bool = False
    note: str = ""


def sections(tr: Language, ninja: sns.Character) -> list[Section]:
    """All that sets this ninja apart, as the shown and the printed sheet group it."""
    own, *powers = ninja.arsenal.groups

    def section(title: str, kind: type) -> list[Section]:
        uses = [each for each in own.uses if each.kind is kind and not _is_common(each)]
        return [Section(title, uses)] if uses else []

    return [
        *section(tr("Attacks"), sns.Attack),
        *(
            Section(tr("{name}, level {level}", name=p.name, level=p.level), [*uses], True, p.note)
            for p, (_, uses) in zip(ninja.powers, powers, strict=True)
        ),
        *section(tr("Techniques"), sns.Technique),
        *section(tr("Transformations"), sns.Status),
        *section(tr("Other actions"), sns.Activity),
    ]


def _is_common(use: Use) -> bool:
    """Whether it comes from no choice of the sheet's: a ninja with no particular picks has it."""
    entry = use.entry
    if entry is None or entry.kind not in ("technique", "rule"):
        return False
    return all(ABOUT_A_SHEET.find(atom.name) for each in entry.needs for atom in atoms_of(each))


def common_to_all(tr: Language, ninja: sns.Character) -> list[str]:
    names = (term_of(each.name) for each in ninja.arsenal.groups[0].uses if _is_common(each))
    return list(dict.fromkeys(map(tr.word, names)))


def _noted(text: str, note: str) -> str:
    return f"{text}: {' '.join(note.split())}" if note.strip() else text


def _armour(tr: Language, ninja: sns.Character) -> str:
    absorbs = tr("absorbs {count}", count=ninja.total_absorption) if ninja.total_absorption else ""
    return _noted(ninja.armour, absorbs) if ninja.armour else absorbs


def _aptitude(aptitude: sns.Aptitude) -> str:
    return _noted(aptitude.name + (f" ({aptitude.on})" if aptitude.on else ""), aptitude.note)


def _item(item: sns.Item) -> str:
    return _noted(item.name if item.count == 1 else f"{item.name} × {item.count}", item.note)


def points_text(tr: Language, ninja: sns.Character) -> str:
    if ninja.level is None or not ninja.attributes:
        return ""
    return ", ".join(
        f"{tr.word(budget.POOLS[pool])} {spent}/{allowed}"
        for pool, (spent, allowed) in budget.budget_of(ninja).items()
    )


def modifier_text(tr: Language, modifier: sns.Modifier) -> str:
    value = f"{modifier.value:+}"
    if modifier.scope:
        value = tr("{value} to {scope}", value=value, scope=subject_name(tr, modifier.scope))
    return detailed(
        modifier_name(tr, modifier),
        value,
        tr("only for {purpose}", purpose=modifier.purpose) if modifier.purpose else "",
        tr("caused by an enemy") if modifier.enemy else "",
        "" if modifier.active else tr("switched off"),
    )
