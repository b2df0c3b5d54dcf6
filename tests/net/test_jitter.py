"""Prediction runs on a pretended clock here, so that a test chooses how unevenly time passes."""

import random
from collections import deque
from heapq import heappop, heappush

import msgspec
import pytest
from msgspec.structs import replace

from game.content import load_registry
from game.level.ascii import from_ascii
from game.net.feed import Feed
from game.net.guest import Guest
from game.net.messages import Update
from game.net.seating import Seat
from game.net.shared_host import SharedHost
from game.rules.action import Steer
from game.setup import Setup
from game.stream import Frame, Mirror, whole_frame

SECONDS = 60
FIELD = "\n".join(["." * 30] * 10 + ["." * 15 + "@" + "." * 13 + ">"] + ["." * 30] * 10)


class Delay:
    """One way of a connection: 75 ms, and 10 more on average, with nothing overtaking."""

    def __init__(self, dice):
        self.now, self._dice, self._waiting = 0, dice, deque()

    def send(self, message):
        self._waiting.append((self.now + 0.075 + self._dice.expovariate(100), message))

    def take(self):
        while self._waiting and self._waiting[0][0] <= self.now:
            yield self._waiting.popleft()[1]


def mistakes_with_hiccups(share):
    """That share of the frames at either desk takes up to a tenth of a second."""
    dice, content, level = random.Random(1), load_registry(), replace(from_ascii(FIELD), mob_cap=0)
    host = SharedHost.start(Setup(seed="jitter"), content, levels=lambda _request: level)
    host.seat([Seat("warrior", 1)])
    up, down, feed = Delay(dice), Delay(dice), Feed(host)
    guest = Guest(Mirror(host.game.setup, content, whole_frame(host.game.state)), [0], up.send)
    feed.add(1, down)
    mistakes, frames = [], [(0, "host", 0), (0.005, "guest", 0)]
    while frames[0][0] < SECONDS:
        now, desk, seconds = heappop(frames)
        up.now = down.now = now
        if desk == "host":
            for order in up.take():
                feed.queue(1, order)
            list(host.advance(seconds, list))
        else:
            for update in (each for each in down.take() if isinstance(each, Update)):
                guest.take(msgspec.msgpack.decode(update.frame, type=Frame), update.step, update.obeyed)
                mistakes += [each.mistake for each in guest.predictions]
            if dice.random() < 0.1:
                guest.apply(Steer(0, dice.choice((-100, 0, 100)), dice.choice((-100, 0, 100))))
            list(guest.advance(seconds, list))
        length = dice.uniform(0.03, 0.1) if dice.random() < share else 1 / 60
        heappush(frames, (now + length, desk, length))
    return mistakes


@pytest.mark.slow
def test_slow_frames_and_late_messages_rarely_move_ones_own_hero():
    mistakes = mistakes_with_hiccups(0.1)
    assert len(mistakes) > 25 * SECONDS
    assert sum(mistake > 0.05 for mistake in mistakes) < len(mistakes) / 100
