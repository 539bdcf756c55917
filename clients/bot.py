"""A bot that asks the way to somewhere, walks there, and says so.

    python clients/bot.py sty [ws://127.0.0.1:4001/ws]

docs/protocol.md describes the messages.
"""

import asyncio
import sys

import aiohttp


async def visit(place: str, url: str = "ws://127.0.0.1:4001/ws") -> None:
    async with aiohttp.ClientSession() as http, http.ws_connect(f"{url}?map=1") as socket:

        async def type_line(text: str) -> None:
            await socket.send_json({"type": "line", "text": text})

        await type_line("Scout")
        await type_line(f"where is the {place}?")
        goal = None
        async for frame in socket:
            for message in frame.json():
                if message["text"]:
                    print(message["text"])
                match message:
                    case {"type": "reply", "asker": "Scout", "directions": [way, *_]}:
                        goal = way["at"]
                        print(f"({way['metres']} metres, at {way['degrees']} degrees)")
                        await type_line(f"/go {goal[0]},{goal[1]}")
                    case {"type": "surroundings", "at": at} if at == goal:
                        goal = None
                        await type_line(f"say I have found the {place}.")
                        await type_line("/quit")
                    case {"type": "reply", "asker": "Scout"} | {"tone": "refusal"}:
                        return


if __name__ == "__main__":
    asyncio.run(visit(*sys.argv[1:] or ["sty"]))
