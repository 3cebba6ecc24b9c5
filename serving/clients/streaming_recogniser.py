"""Feeds a streaming recogniser's results into a dialog: `python streaming_recogniser.py HOST:PORT`."""

import asyncio
import sys
from collections.abc import AsyncIterator

import dst_keras


async def recognise() -> AsyncIterator[tuple[bool, list[dict]]]:
    """Stands in for your recogniser: whether each result is final, and its alternatives."""
    for text in ("tie", "thai food", "thai food in the", "thai food in the north"):
        await asyncio.sleep(0.05)
        yield False, [{"text": text}]
    yield (
        True,
        [{"text": "Thai food, in the north.", "confidence": 0.9}, {"text": "tie food north", "confidence": 0.1}],
    )


async def main(address: str) -> None:
    async with dst_keras.connect_async(address) as tracker:
        dialog = tracker.start()
        await dialog.system("request(food)")
        is_speaking = True
        async for is_final, alternatives in recognise():
            belief = await (dialog.user if is_final else dialog.partial)(alternatives)
            if is_speaking and belief.changed:
                is_speaking = False
                print(f"stop talking: the caller has changed {', '.join(belief.changed)}")
        print(belief.top())


asyncio.run(main(sys.argv[1]))
