import asyncio

import pytest

from townsfolk.app.clock import beside


async def test_a_task_that_is_cancelled_while_it_ends_the_work_beside_it_stops():
    async def slow_to_end():
        try:
            await asyncio.Event().wait()
        finally:
            task.cancel()
            await asyncio.sleep(0)

    async def main():
        async with beside(slow_to_end()):
            await asyncio.sleep(0)

    task = asyncio.create_task(main())
    with pytest.raises(asyncio.CancelledError):
        await task
