"""Random commands that are mostly worth giving at a table as it stands, and now and then not."""

from desfecho import sns
from desfecho.table.sns.tracks import modifiers_with_ids
from desfecho.table.storage.schema import ENTRY_ORDER
from tests.table import turn_moves
from tests.table.helpers import GM, ninja, survivor
from tests.table.td_moves import horror_and_upkeep

NAMES = ("Aiko", "Bandido 2", " a  b ", "{x} *y*", "1", "null", "é" * 80, "x" * 75 + " yyyy")
TRAITS = ("Forte", "Atenta", "Rifle", "Colete", "Ferida")
OUTCOMES = {
    "td": ("success", "partial", "failure"),
    "sns": ("hit", "miss", "success", "win", "both_fail", "tie"),
}
RULE = {"kind": "rule", "name": "Ar puro", "always": {"adjusts": {"to": "cc", "by": 1}}}
PACK_CHANGES = (
    ("put_entries", {"entries": [RULE, {"kind": "aptitude", "name": "Segredo", "secret": True}]}),
    ("remove_entry", {"kind": "rule", "name": "Ar puro", "from_sheets": True}),
)
FORESEEABLE = ("td_test", "td_answer", "td_horror", "td_recover", "sns_test", "sns_attack")
FORESEEABLE += ("first_aid", "escape")


def sheet(rng, game, secret=False):
    """A `secret` sheet has "Segredo" in all that it brings to a roll."""
    name = rng.choice(NAMES)
    if game == "td":
        traits = ("Forte", "Atenta", *["Segredo"] * secret)
        return survivor(name, traits=traits, horror=rng.choice((0, 2, 6)))
    if not secret and rng.random() < 0.1:
        return sns.Character(name)
    scopes = ("attack", "defence", "stealth", "search", "damage") if secret else ()
    return ninja(
        name,
        vitality=rng.choice((4, 12, 30)),
        defence=rng.choice(("dodge", "block", "anticipate", "Muralha")),
        modifiers=tuple(sns.Modifier(1, "Segredo", scope) for scope in scopes),
        **turn_moves.sheet_extras(secret) if rng.random() < 0.7 else {},
    )


class Moves:
    def __init__(self, table, rng):
        self.table, self.state, self.rng = table, table.state, rng
        self.game = self.state.settings.game
        self.pick = rng.choice

    def chance(self, share=0.5):
        return self.rng.random() < share

    def sometimes(self, share, **fields):
        return fields if self.chance(share) else {}

    def some(self, things, most):
        return self.rng.sample(list(things), min(len(things), self.rng.randint(0, most)))

    def character(self):
        """A seat and its character."""
        piece = self.pick([*self.state.pieces.values()] or [None])
        return (piece.owner, piece.id) if piece else (GM, "nobody")

    def others(self, character):
        pieces = [each for each in self.state.pieces if each != character]
        return [*self.state.seats] if self.chance(0.1) or not pieces else pieces

    def choice(self, character):
        piece = self.state.pieces.get(character)
        secret = ["Segredo"] if piece and "Segredo" in piece.sheet.traits else []
        pro = self.some(TRAITS[: 5 if self.chance(0.2) else 4], 3) + secret
        return {"pro": pro, "buy": int(self.chance(0.15))}

    def next(self):
        """A seat, a type of command and its fields."""
        prompts = self.table.prompts(GM)
        if prompts and self.chance(0.55):
            seat, kind, fields = self.answer(self.pick(prompts))
        elif self.game == "td" and self.chance(0.3):
            seat, kind, fields = horror_and_upkeep(self)
        elif self.game == "sns" and self.chance(0.35):
            seat, kind, fields = turn_moves.next_move(self)
        else:
            kinds = (self.declare, self.upkeep, self.narrate)
            seat, kind, fields = self.rng.choices(kinds, (5, 3, 3))[0]()
        if self.chance(0.15):
            seat = self.pick([*self.state.seats])
        return seat, kind, fields

    def answer(self, prompt):
        party, seat = prompt.entry.parties[prompt.party], prompt.waits_for
        if self.chance(0.07):
            return GM, "cancel", {"prompt": prompt.id}
        if prompt.kind == "faces":
            asked = party.prompt
            count = min(asked.count, 20) * self.chance(0.9)
            faces = [self.rng.randint(1, max(1, min(asked.sides, 1000))) for _ in range(count)]
            kind, fields = "faces", {"faces": faces}
        elif getattr(prompt, "together", 0) and self.chance(0.8):
            defence = self.sometimes(0.5, defence="anticipate")
            return GM, "sns_answer_all", {"entry": prompt.entry.id, **defence}
        elif prompt.kind in ("test", "number"):
            kind, fields = "sns_answer", {"precision": 4} if prompt.needs_precision else {}
        elif prompt.kind == "staunch":
            kind, fields = "staunch", {"precision": 9} if prompt.needs_precision else {}
        elif prompt.kind == "trial":
            kind, fields = "try", {"precision": 4} if prompt.needs_precision else {}
            fields |= self.sometimes(0.15, skip=True)
        elif prompt.kind == "defend":
            kind = "defend"
            fields = {
                "defence": self.pick(("dodge", "block", "anticipate", "Muralha", "kawarimi", None))
            }
            fields |= {"difficulty": 8} if prompt.helpless else {}
            fields |= self.sometimes(0.1 if party.character else 0.9, precision=5)
        elif prompt.kind == "approval":
            kind, fields = self.pick(
                (
                    *[("approve", {})] * 3,
                    ("approve", {"goal": 2, "choice": {"bonus": 1}}),
                    ("approve", {"unaware": self.some(self.state.pieces, 2)}),
                    ("send_back", {"reason": "Não"}),
                )
            )
        elif self.chance(0.1):
            kind, fields = "decline", {}
        else:
            kind = "td_answer"
            fields = {"choice": self.choice(party.character), "knows": self.chance(0.9)}
            fields["horde"] = self.chance(0.4)
        return seat, kind, {"prompt": prompt.id, **fields}

    def declare(self):
        seat, character = self.character()
        if self.chance(0.1):
            character = None
        fields = {"character": character, "secret": seat == GM and self.chance(0.25)}
        if self.chance(0.08):
            return seat, "free_roll", fields | {"expression": self.pick(("2#3d6!kh2 x", "d8+d4"))}
        declaration = self.action if self.game == "td" else self.pick((self.test, self.attack))
        kind, more = declaration(character, self.others(character))
        return seat, kind, fields | more

    def action(self, character, others):
        against = {"goal": self.pick((1, 2, None))}
        if self.chance(0.65):
            against = {"targets": self.some(others, 3), "unaware": self.some(others, 1)}
            against |= self.sometimes(0.15, vs=[2])
        return "td_test", {"choice": self.choice(character), **against}

    def test(self, character, others):
        fields = {"subject": "stealth"} if character else {"precision": 4}
        mode = self.pick(("difficulty", "target", "opposed", "opposed", "compare"))
        if mode == "difficulty":
            fields["difficulty"] = self.pick((8, "easy"))
        else:
            fields |= {"targets": self.some(others, 3), "their": "stealth"}
            fields |= self.sometimes(0.4, vs=4)
        fields |= self.sometimes(0.15, take=self.pick(("half", "one", "two")))
        if self.chance(0.1):
            manoeuvre = self.pick(("feint", "feint", "break free"))
            return "sns_test", {"manoeuvre": manoeuvre, "targets": self.some(others, 1)}
        return "sns_test", {"mode": mode, **fields}

    def attack(self, character, others):
        fields = {"attack": self.pick(("Kunai", "Kunai", "Kunai", "Katon", "Névoa"))}
        if not character:
            fields = {"precision": 5, "damage": 3}
        if self.chance(0.9):
            fields["target"] = self.pick(others)
        else:
            fields |= {"vs": 5, "defence": self.pick(("dodge", "block", "technique", "none"))}
        fields |= self.sometimes(0.1, take="half", bonus=self.pick((0, 9)))
        if "target" in fields and self.chance(0.3):
            del fields["target"]
            several = self.pick(({"area": True}, {"blows": self.pick((2, 3))}))
            fields = {"precision": 5, "damage": 4, "targets": self.some(others, 3), **several}
        elif self.chance(0.2):
            names = ("charge", "trip", "grapple", "fight defensively", "opportunity", "finishing")
            fields |= {"manoeuvres": [self.pick(names)]}
        fields |= self.sometimes(0.1, cover=True, concealment="partial", lethal=self.chance())
        return "sns_attack", {"extra_action": self.chance(0.4), **fields}

    def rewriting(self, seat):
        posts = [number for number, kind in self.newest(30) if kind == "story"]
        seat, number = (
            (self.table.entry(posts[0]).seat, posts[0]) if posts else (seat, self.recent())
        )
        if self.chance():
            return seat, "withdraw_story", {"entry": number}
        return seat, "edit_story", {"entry": number, "text": self.pick(("A", "B"))}

    def upkeep(self):
        seat, character = self.character()
        piece, fight = self.state.pieces.get(character), self.state.fight
        own = {"character": character}
        tracks = ("conviction", "horror") if self.game == "td" else ("vitality", "chakra")
        amount = {"to": self.pick((0, 10, 12))} if self.chance() else {"by": self.pick((-4, 2))}
        secret = bool(piece and "Segredo" in repr(piece.sheet))
        moves = [
            (seat, "set_track", own | amount | {"track": self.pick(tracks)}),
            (seat, "real_dice", {"on": self.chance()}),
            (seat, "again", {"entry": self.recent()}),
            self.rewriting(seat),
            (seat, "story", {"text": "Era uma vez\n*assim*"} | self.sometimes(0.5, **own)),
            self.pick(
                (
                    (seat, "add_character", {"sheet": sheet(self.rng, self.game)}),
                    (seat, "add_character", {"clone": character, "copies": self.pick((1, 2))}),
                    (seat, "edit_character", own | {"sheet": sheet(self.rng, self.game, secret)}),
                    (seat, "remove_character", own),
                    (seat, "set_character", own | {"unprompted": self.chance()}),
                )
            ),
        ]
        if self.game == "td":
            offered = piece.offer.entry if piece and piece.offer else 1
            moves += [(seat, "td_buy", own | {"entry": offered})] * 3
            kind = self.pick(("add_condition", "remove_condition"))
            moves.append((seat, kind, own | {"name": "Ferida"}))
        else:
            scope = self.pick(("attack", "esq", "Kunai"))
            modifier = {"name": self.pick(NAMES), "value": -1, "scope": scope, "enemy": True}
            piece = self.state.pieces.get(character)
            switched = (
                next((each.id for each in modifiers_with_ids(piece)), "gone") if piece else "gone"
            )
            moves += [
                (seat, "add_modifier", own | modifier),
                (seat, "total_defence", own),
                (seat, "switch_modifier", own | {"modifier": switched, "remove": self.chance()}),
                *[(GM, "next_turn", {"character": fight.turn if fight else character})] * 2,
            ]
        return self.pick(moves)

    def newest(self, count):
        """Each entry's id and kind. A page of the log would cost more than the command."""
        return self.table.tables.store.rows(
            "SELECT id, json_extract(body, '$.kind') FROM records"
            f" WHERE table_id = ? AND kind = 'entry' ORDER BY {ENTRY_ORDER} DESC LIMIT ?",
            self.table.id,
            count,
        )

    def recent(self):
        back = self.pick((0, 0, 0, 1, 1, 2, 3, 6))
        return next((number for number, _ in self.newest(back + 1)[back:]), 0)

    def narrate(self):
        entry, own = {"entry": self.recent()}, {"character": self.character()[1]}
        ruling = {"outcome": self.pick(OUTCOMES[self.game]), "party": self.pick((0, 1))}
        setting = self.pick(("approval", "open_numbers", "pressure"))
        flag = self.pick(("hidden", "present"))
        seat = self.pick([*self.state.seats])
        moves = [
            ("undo", entry),
            ("undo", {"event": self.state.last_step.event if self.state.last_step else 0}),
            ("scene", self.sometimes(0.5, title="A ponte")),
            ("correct", entry | ruling),
            ("correct", entry | (ruling if self.game == "td" else {"damage": 5})),
            self.pick((("note", entry | {"text": "Nota"}), ("reveal", entry), ("hide", entry))),
            ("settings", {setting: self.chance(0.4), "edition": self.pick(("2018", "4.1b"))}),
            ("set_character", own | {flag: self.chance(0.7)}),
            self.pick(
                (
                    ("set_character", own | {"owner": seat}),
                    ("remove_characters", {"who": [own["character"], *[*self.state.pieces][5:]]}),
                    ("remove_seat", {"seat": seat}),
                )
            ),
        ]
        if self.game == "td":
            who = self.some(self.others(None), 2)
            moves.append(("td_ask", {"goal": 2, "who": who, "needs_knowledge": self.chance(0.2)}))
        else:
            some = self.some(self.state.pieces, 4)
            enemies = [each.id for each in self.state.pieces.values() if each.owner == GM][:3]
            picks = (
                {"characters": enemies, "copies": self.pick((1, 2, 4))},
                self.pick(({"kind": "minion", "level": 4, "copies": 2}, {"sample": "ogro"})),
            )
            moves += [
                self.pick(PACK_CHANGES),
                ("bring_enemies", {"them": self.some(picks, 2)}),
                ("start_fight", {}),
                (
                    "sns_ask",
                    {"subject": "search", "difficulty": 9, "who": self.pick((some, enemies))},
                ),
                self.pick((("end_fight", {}), ("set_initiative", own | {"total": 7}))),
            ]
        return (GM, *self.pick(moves))


def seat_a_cast(table, rng):
    game = table.state.settings.game
    for seat in (table.ana, table.beto, GM, GM):
        table.add(seat, sheet(rng, game, secret=seat == GM))
    table.join("Carla")
