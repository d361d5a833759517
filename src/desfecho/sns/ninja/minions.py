"""Quick minions, partners and clones (SNS-53 to SNS-55)."""

from desfecho.errors import Forbidden, Phrase
from desfecho.frozen import replace
from desfecho.limits import Limit, check_kind
from desfecho.names import fold
from desfecho.sns.content.activities import Activity, Attack
from desfecho.sns.content.partners import Partner, Score
from desfecho.sns.core.rules import PASSIVE, half_up
from desfecho.sns.core.social import ALL_ATTRIBUTES
from desfecho.sns.core.terms import ABILITIES, ATTRIBUTES, LEVEL, SCOPES, SIZES, SKILLS
from desfecho.sns.core.turns import Cost
from desfecho.sns.ninja.budget import allowance
from desfecho.sns.ninja.character import Character
from desfecho.sns.ninja.choices import Aptitude, Effect, Power, Weapon
from desfecho.sns.ninja.scores import ABILITY_ATTRIBUTES, BASE, SKILL_ATTRIBUTES

CLONES = Limit(Phrase("Clones made by one action"), 1, 2)
PLAIN_CLONE = Partner(copy=True, most=CLONES.high, penalty=3, minion=True)


def quick_minion(
    level: int, *, name: str = "Minion", melee: str = "Melee", ranged: str = "Ranged"
) -> Character:
    """SNS-53: a minion of a campaign level. `melee` and `ranged` name its two attacks.

    Ruling: its initiative bonus is the campaign level.
    """
    damage = max(LEVEL.check(level) - 3, level // 2)
    return Character(
        name,
        level,
        abilities=dict.fromkeys(ABILITIES, 3 + level),
        vitality=1,
        chakra=0,
        initiative=level,
        attacks=(Attack(melee, damage=damage), Attack(ranged, "ranged", damage=damage)),
        minion=True,
    )


def summoned_by(activity: Activity) -> list[Partner]:
    return [each.summon for each in activity.does if each.summon]


def cloning(sheet: Character) -> tuple[Activity, Partner] | None:
    """Its first activity that makes copies of it."""
    listed = ((a, p) for a in sheet.arsenal.usual(Activity) for p in summoned_by(a) if p.copy)
    return next(listed, None)


def check_room(name: str, partner: Partner, there: int, count: int) -> None:
    if there + count > partner.most:
        raise Forbidden(
            "SNS-55",
            "{name} can have only {most} of these at once. Dismiss one first.",
            name=name,
            most=partner.most,
        )


def cost_of_clones(count: int) -> Cost:
    return Cost("standard", CLONES.check(count))


def clone_of(maker: Character, *, name: str | None = None) -> Character:
    """SNS-55: its maker's weapons and precisions, with no chakra, powers or techniques."""
    return partner_of(check_kind(maker, Character, Phrase("Character")), PLAIN_CLONE, name)


def partner_of(owner: Character, partner: Partner, name: str | None = None) -> Character:
    name = partner.name or owner.name if name is None else name
    if partner.copy:
        return _copy(owner, partner, name)
    if partner.best:
        partner = _built(partner, partner.level or owner.level or 1)
    scores = _lowered(owner, partner)
    scores |= {key: each.value for each in partner.scores for key in each.of}
    shared = [owner.pack.find(each, "aptitude", "power") for each in partner.shares]
    sizes = list(SIZES)[list(SIZES).index(partner.size or "medium") :]
    return Character(
        name,
        partner.level or owner.level,
        sizes[min(partner.grows, len(sizes) - 1)],
        attributes={key: value for key, value in scores.items() if key in ALL_ATTRIBUTES},
        abilities={key: value for key, value in scores.items() if key in ABILITIES},
        skills={key: value for key, value in scores.items() if key in SKILLS},
        vitality=partner.vitality,
        chakra=partner.chakra,
        minion=partner.minion,
        partner_tests=0 if partner.minion else None,
        uncapped=True,
        kawarimi=False,
        aptitudes=tuple(Aptitude(name=each) for each in partner.aptitudes)
        + tuple(a for a in owner.aptitudes if (e := owner.entry_for(a)) and e in shared),
        weapons=tuple(Weapon(name=each) for each in partner.weapons),
        powers=tuple(
            Power(name=p.name, level=p.level, effects=tuple(Effect(name=e) for e in p.effects))
            for p in partner.powers
        )
        + tuple(p for p in owner.powers if (e := owner.entry_for(p)) and e in shared),
        edition=owner.edition,
        entries=owner.entries,
    )


def _built(partner: Partner, level: int) -> Partner:
    """The points that its best attributes leave are spread evenly, Vigour first."""
    rule = allowance(level)
    best = min(level, rule.attributes // len(partner.best))
    others = [each for each in dict.fromkeys(("vigour", *ATTRIBUTES)) if each not in partner.best]
    even, odd = divmod(rule.attributes - best * len(partner.best), len(others))
    scores = dict.fromkeys(partner.best, best)
    scores |= {key: even + (place < odd) for place, key in enumerate(others)}
    base = BASE * bool(rule.attributes) - partner.penalty
    scores |= {key: max(0, base + scores[each]) for key, each in ABILITY_ATTRIBUTES.items()}
    scores |= {k: scores[each] * (k in partner.trained) for k, each in SKILL_ATTRIBUTES.items()}
    usual = None if partner.penalty else half_up(10 + 3 * scores["vigour"] + 5 * level)
    return replace(
        partner,
        scores=tuple(Score(of=(key,), value=each) for key, each in scores.items()),
        minion=partner.minion or bool(partner.penalty),
        vitality=partner.vitality or usual,
    )


def _lowered(owner: Character, partner: Partner) -> dict[str, int]:
    """The skills that it does not share are 0."""
    if partner.below_owner is None:
        return {}
    kept = {*ATTRIBUTES, *ABILITIES, *map(SKILLS.find, partner.shares)}
    return {
        key: max(0, value - partner.below_owner) if key in kept else 0
        for key, value in owner.testable.items()
        if key in kept or key in SKILLS
    }


def _copy(maker: Character, partner: Partner, name: str) -> Character:
    """Its penalty is taken from its precisions, which keeps it outside the limit on penalties."""
    if shared := [maker.pack.find(each, "aptitude") for each in partner.shares]:
        kept = tuple(each for each in maker.aptitudes if maker.entry_for(each) in (None, *shared))
        plain = replace(maker, aptitudes=kept, defence="dodge", modifiers=(), conditions=())
        maker = plain.under(maker.rules).with_modifiers(filter(plain.reaches, maker.modifiers))
    penalties = {key: partner.penalty * (key not in partner.spared) for key in ABILITIES}
    abilities = {k: v - penalties[k] for k, v in maker.testable.items() if k in ABILITIES}
    if partner.hapless:  # its dodge is a difficulty of 0
        abilities = dict.fromkeys(abilities, -PASSIVE)
    vitality, chakra = partner.vitality or 1, partner.chakra or 0
    if partner.whole:
        return replace(
            maker,
            name=name,
            abilities=abilities,
            vitality=vitality,
            chakra=chakra,
            minion=partner.minion,
            partner_tests=-partner.penalty,
        )
    attacks = tuple(
        replace(
            each,
            precision=None
            if each.precision is None
            else each.precision - penalties[each.rolled_with],
            blows=each.least_blows,
            tags=(),
            on_hit=(),
        )
        for each in maker.all_attacks
        if not (
            each.kind == "power" or each.power or each.chakra or each.harmless or partner.hapless
        )
    )
    scopes = {fold(each) for each in (*SCOPES, *(attack.name for attack in attacks))}
    return Character(
        name,
        maker.level,
        maker.size,
        uncapped=maker.uncapped,
        attributes=maker.attributes,
        abilities=abilities,
        vitality=vitality,
        chakra=chakra,
        initiative=maker.initiative_bonus,
        attacks=attacks,
        hardness=partner.hardness,
        deflects=maker.deflects,
        modifiers=tuple(each for each in maker.all_modifiers if fold(each.scope or "") in scopes),
        minion=partner.minion,
        partner_tests=-partner.penalty,
        skills=maker.skills,
        skill_points=maker.skill_points,
    )


def check_announcement(count: int, before: int, used: int) -> None:
    """SNS-54: the number is said before the first action. After it, it can only go down."""
    if used and not used <= count <= before:
        raise Forbidden(
            "SNS-54",
            "The standard actions are counted before the first. They can now be {low} to {high}.",
            low=used,
            high=before,
        )


def check_shared_action(declared: int, used: int) -> None:
    """SNS-54: owner and partners use no more standard actions in a round than they said."""
    if used >= declared:
        raise Forbidden(
            "SNS-54",
            "Owner and partners said {count} standard actions for this round, and have used them. "
            "Undo the first to say another number.",
            count=declared,
        )
