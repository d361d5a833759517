"""Random commands for horror, recovery, items and secret conditions. See `moves`."""

from tests.table.helpers import GM


def horror_and_upkeep(m):
    seat, character = m.character()
    own, state = {"character": character}, m.state
    piece = state.pieces.get(character)
    scene = m.pick(({"worth": m.pick((5, 8, 11))}, {"event": 3, "victim": "stranger"}))
    purpose = m.pick(("redemption", "conviction"))
    switch = m.pick(("reach_succeeds", "uncapped_pool", "horror_effects"))
    known_to = {"known_to": m.pick(("all", "player", "narrator"))}
    moves = [
        (GM, "td_horror", scene | {"who": m.some(state.pieces, 2), "roll": m.chance(0.6)}),
        (seat, "td_recover", own | {"purpose": purpose, "choice": {"bonus": m.pick((2, 8))}}),
        (seat, "td_item", own | {"name": "Balas", "by": m.pick((3, 3, -1))}),
        (seat, "td_triumph", own | {"text": m.pick(("Saiu viva", "Achou *água*"))}),
        (GM, "add_condition", own | {"name": "Segredo", "known_to": "narrator"}),
        (GM, "add_condition", own | known_to | {"name": "Ferida", "fear": m.chance()}),
        (GM, "settings", {switch: m.chance(0.6), "most_conviction": m.pick((10, 24, 30))}),
        (seat, "td_test", own | {"choice": {"bonus": 9}}),
    ]
    for number, _ in reversed(m.newest(6)):
        if "goal" in m.table.seen(GM, number).can:
            moves += [(GM, "td_goal", {"entry": number, "goal": 2})] * 3
    for each in state.pieces.values():
        its = {"character": each.id}
        for kind in each.unnamed[:1]:
            name = m.sometimes(0.8, name=m.pick(("Paranoia", "Escuro", "Forte")))
            moves += [(each.owner, "td_affliction", its | name | {"affliction": kind})] * 3
    for entry in state.waiting.values():
        for party in entry.parties:
            if party.prompt and party.prompt.kind in ("approval", "faces") and not party.faces:
                moves += [(state.seat_of(party).id, "td_withdraw", {"entry": entry.id})] * 5
    if piece:
        moves += [(GM, "td_share_condition", own | known_to | {"name": "Ferida"})] * 2
        for held, name in (("items", "Balas"), ("triumphs", "Saiu viva")):
            if getattr(piece.sheet, held):
                moves.append((seat, "td_discard", own | {"held": held, "name": name}))
        if piece.sheet.items:
            moves.append((seat, "td_test", own | {"goal": 1, "choice": {"spend": ["Balas"]}}))
    return m.pick(moves)
