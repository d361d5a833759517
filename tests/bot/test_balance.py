"""Balancing a fight in Discord."""

from tests.bot.helpers import private, replies, simulated


@simulated
async def test_the_narrator_finds_enemies_and_brings_them_once(world):
    gm = world.gm
    await world.table("sns", ana="ogro", gm="bandido")
    answer = await gm("fight balance", enemies="capangas", danger="mortal")
    assert "× Minion" in private(answer)
    assert "In place of: Bandido" in private(answer)
    (post,) = replies(answer)
    assert "Now at the table: Minion" in private(await gm.click(post, "Bring into the scene"))
    odds = private(await gm("fight odds"))
    assert "Minion" in odds and "Bandido" not in odds
    assert "too old" in private(await gm.click(post, "Bring into the scene"))
