"""`async for` on a subscription, against a real publisher, journal and replay socket."""

import asyncio
from contextlib import closing

import pytest

import streamd
from harness.support import free_port
from streamd import events
from streamd.config.endpoints import replay_endpoint
from streamd.service.ipc.sockets import Refusals
from streamd.service.publishing.clock import WallClock
from streamd.service.publishing.journal_thread import JournalThread
from streamd.service.publishing.publisher import Publisher
from streamd.service.publishing.replay import Replayer
from streamd.store.journal import JournalWriter


@pytest.fixture
def endpoint():
    return f"tcp://127.0.0.1:{free_port()}"


@pytest.fixture
def publish(endpoint):
    """Give a function that publishes an event for each number, or a heartbeat."""

    def publish(*numbers):
        for number in numbers:
            publisher.publish(events.CameraOffline(cause=str(number)), "door")
        if not numbers:
            publisher.publish(events.Heartbeat(online=True, tracks=[]), "door")
        publisher.flush()

    Replayer([replay_endpoint(endpoint)], Refusals())
    journal = JournalThread(JournalWriter(), WallClock())
    with closing(Publisher([endpoint], events.Envelopes("builtin"), journal, dict, Refusals())) as publisher:
        yield publish


async def keep_beating(publish):
    """A heartbeat shows a subscriber what it missed while it was connecting."""
    while True:
        publish()
        await asyncio.sleep(0.05)


async def next_number(subscription):
    return int((await anext(subscription))["cause"])


def test_it_catches_up_and_goes_on_live_while_other_tasks_run(endpoint, publish):
    turns = 0

    async def count_turns():
        nonlocal turns
        while True:
            turns += 1
            await asyncio.sleep(0)

    async def main():
        tasks = [asyncio.create_task(count_turns()), asyncio.create_task(keep_beating(publish))]
        turn_of_number = []
        async with streamd.subscribe(endpoint, "camera.", timeout=30, after=0) as subscription:
            async for event in subscription:
                assert int(event["cause"]) == len(turn_of_number)
                turn_of_number.append(turns)
                if len(turn_of_number) == 1220:
                    break
                if len(turn_of_number) >= 1200:
                    publish(len(turn_of_number))
        assert len(set(turn_of_number)) == 1220
        assert not any(task.done() for task in tasks)

    publish(*range(1200))
    asyncio.run(main())


def test_cancelling_at_any_point_loses_no_event(endpoint, publish):
    async def main():
        beating = asyncio.create_task(keep_beating(publish))
        numbers = []
        cancelled = 0
        async with asyncio.timeout(60), streamd.subscribe(endpoint, "camera.", after=0) as subscription:
            while len(numbers) < 700:
                reading = asyncio.create_task(next_number(subscription))
                for _ in range((cancelled + len(numbers)) % 7):
                    await asyncio.sleep(0)
                reading.cancel()
                await asyncio.wait([reading])
                if reading.cancelled():
                    cancelled += 1
                    continue
                numbers.append(reading.result())
                if len(numbers) >= 600:
                    publish(len(numbers))
        beating.cancel()
        assert numbers == list(range(700))
        assert cancelled > 100

    publish(*range(600))
    asyncio.run(main())


def test_for_and_async_for_share_one_position(endpoint, publish):
    publish(0, 1, 2)

    async def first(subscription):
        beating = asyncio.create_task(keep_beating(publish))
        number = await next_number(subscription)
        beating.cancel()
        return number

    with streamd.subscribe(endpoint, "camera.", timeout=30, after=0) as subscription:
        assert asyncio.run(first(subscription)) == 0
        assert next(subscription)["cause"] == "1"
        assert asyncio.run(next_number(subscription)) == 2
    assert list(subscription) == []


@pytest.mark.parametrize("after", [None, 0])
def test_with_no_daemon_it_times_out_and_can_be_closed_from_another_task(endpoint, after):
    async def read_all(subscription):
        return [event async for event in subscription]

    async def main():
        async with streamd.subscribe(endpoint, timeout=0.05, after=after) as subscription:
            with pytest.raises(TimeoutError, match="no event"):
                await anext(subscription)
        async with asyncio.timeout(30):
            subscription = streamd.subscribe(endpoint, after=after)
            reading = asyncio.create_task(read_all(subscription))
            await asyncio.sleep(0.05)
            with pytest.raises(RuntimeError, match="another task"):
                await anext(subscription)
            subscription.close()
            assert await reading == []

    asyncio.run(main())
