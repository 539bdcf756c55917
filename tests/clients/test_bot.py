from clients.bot import visit


async def test_the_example_bot_asks_the_way_and_walks_there(site, capsys):
    await visit("sty", f"{site.url}/ws")
    printed = capsys.readouterr().out
    assert "(27 metres, at 225 degrees)" in printed
    assert "Scout: I have found the sty." in printed


async def test_the_example_bot_gives_up_when_nobody_knows(site, capsys):
    await visit("castle", f"{site.url}/ws")
    assert capsys.readouterr().out.splitlines()[-1].startswith("Gorun Iksa: ")
