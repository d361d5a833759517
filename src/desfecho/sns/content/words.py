"""The words that a clause can use of the attack or defence at hand."""

from collections.abc import Iterable
from functools import lru_cache

from desfecho.errors import Phrase
from desfecho.names import Term, Vocabulary, fold
from desfecho.sns.content.activities import ELEMENTS, Attack, Technique
from desfecho.sns.content.statuses import Usable

WEAPON_KINDS: Vocabulary[str] = Vocabulary(
    Phrase("Kind of weapon"),
    {
        "unarmed": Term(
            *("unarmed", "desarmado", "desarmada", "ataque desarmado", "mãos nuas"),
            "combate desarmado",
        ),
        "light": Term("light", "leve", "leves", "armas leves", "light weapons"),
        "medium": Term("medium", "mediana", "medianas", "armas medianas", "medium weapons"),
        "long": Term("long", "longa", "longas", "armas longas", "long weapons"),
        "heavy": Term("heavy", "pesada", "pesadas", "armas pesadas", "heavy weapons"),
        "thrown": Term("thrown", "arremesso", "de arremesso", "armas de arremesso", "throwing"),
        "shot": Term("shot", "disparo", "de disparo", "armas de disparo", "bows"),
        "explosive": Term("explosive", "explosivo", "explosivos", "explosives"),
    },
)
WORDS: Vocabulary[str] = Vocabulary(
    Phrase("Requirement"),
    {
        **WEAPON_KINDS,
        **ELEMENTS,
        "martial": Term("martial", "marcial"),  # it takes Weapon Training
        "agile": Term("agile", "ágil"),  # it takes Finesse
        "sharp": Term("sharp", "cortante", "perfurante"),
        "double": Term("double", "dupla"),
        "attack": Term("attack", "ataque"),
        "aimed": Term("aimed", "com alvo"),  # an attack, a test or an activity that has a target
        "melee": Term("melee", "corporal", "corpo a corpo"),
        "ranged": Term("ranged", "à distância"),
        "touch": Term("touch", "toque"),
        "weapon": Term("weapon", "arma"),
        "power": Term("power", "poder"),
        "area": Term("area", "área"),
        "lethal": Term("lethal", "letal"),
        "damaging": Term("damaging", "causa dano"),
        "consumable": Term("consumable", "consumível"),
        "costs chakra": Term("costs chakra", "custa chakra"),
        "full action": Term("full action", "ação completa"),
        "barrier": Term("barrier", "barreira"),
        "written": Term("written", "escrito"),  # on the sheet, with its own numbers
        "energised": Term("energised", "energizado"),  # a weapon or a fist, by a power
        "splits": Term("splits", "divide"),  # a power that takes Multiple Attack
        "takes manoeuvres": Term("takes manoeuvres", "aceita manobras"),  # though a power
        "at range": Term("at range", "projetado"),  # a power made with CC that is no touch
    },
)


@lru_cache(maxsize=2048)
def _spelled(names: tuple[str, ...], tags: tuple[str, ...] = ()) -> frozenset[str]:
    names += tuple(WORDS.find(each) or each for each in tags)
    known = (WORDS[name].spellings for name in names if name in WORDS)
    return frozenset(map(fold, (*names, *(each for spellings in known for each in spellings))))


def spelled(names: Iterable[str | None]) -> frozenset[str]:
    """These names, and every way to write those that are words of the game."""
    return _spelled(tuple(filter(None, names)))


def words_of(usable: Usable) -> frozenset[str]:
    """Every clause about it asks for these, so it keeps them as it would a cached property."""
    kept = vars(usable)
    return kept.get("_words") or kept.setdefault("_words", _words_of(usable))  # type: ignore[no-any-return]


def _words_of(usable: Usable) -> frozenset[str]:
    words: list[str | None] = [usable.name, usable.power]
    flags: dict[str, object] = {"costs chakra": usable.chakra, "power": usable.power}
    flags["aimed"] = getattr(usable, "targets", 0) or getattr(usable, "against", ())
    if isinstance(usable, Attack):
        words += ("attack", usable.melee_weight, usable.element)
        flags |= {
            "melee": usable.in_melee,
            "ranged": not usable.in_melee,
            "touch": usable.in_melee and usable.kind == "power",
            "power": usable.kind == "power",
            "weapon": usable.melee_weight or usable.kind == "ranged",
            "unarmed": usable.bare_handed,
            "area": usable.area,
            "lethal": usable.lethal,
            "damaging": not (usable.harmless or usable.resist_only),
            "full action": usable.action == "full",
        }
    elif isinstance(usable, Technique):
        words.append(usable.element)
        flags["barrier"] = usable.hardness is not None
    words += [word for word, holds in flags.items() if holds]
    return _spelled(tuple(filter(None, words)), tuple(usable.tags))
