"""The worker process: it takes turns at the jobs that the window sends. It loads no Qt.

Messages are pickles, each after its length, on pipes that only the two processes hold.
"""

import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

import msgspec

from desktop.faults.traces import LOG, Listener, trace_of
from rules.engine.actions import Refused
from rules.engine.game import Game
from rules.engine.state import State
from rules.files.saves import Save, restore, swap_shapes

HEAD = 4  # bytes of length
FAULT = 0  # in place of a job's number, with the trace of an error
BROKEN = "That could not be worked out."

Work = Callable[..., Iterator[Any]]  # a module's generator function, given a Game first


def framed(*message: object) -> bytes:
    body = pickle.dumps(message)
    return len(body).to_bytes(HEAD) + body


def _listen(pipe: BinaryIO, inbox: SimpleQueue[bytes]) -> None:
    while head := pipe.read(HEAD):
        inbox.put(pipe.read(int.from_bytes(head)))
    os._exit(0)  # the window has gone, however it ended


def _steps(game: Game, state: bytes, call: bytes) -> Iterator[Any]:
    work, arguments = pickle.loads(call)
    now = msgspec.json.decode(state, type=State)
    yield from work(Game(game.rules, now, players=game.players, conduct=game.conduct), *arguments)


def serve() -> None:
    replies, inbox = os.fdopen(os.dup(1), "wb"), SimpleQueue[bytes]()
    sys.stdout = sys.stderr  # so that a plugin's print can't garble a reply

    def send(reply: bytes) -> None:
        replies.write(reply)
        replies.flush()

    Listener(lambda record: send(framed(FAULT, False, trace_of(record))))
    Thread(target=_listen, args=(os.fdopen(0, "rb"), inbox), daemon=True).start()
    jobs, shapes = deque[tuple[int, Iterator[Any]]](), ""
    while True:
        while not (jobs and inbox.empty()):
            match pickle.loads(inbox.get()):
                case "shapes", text:
                    shapes = text
                case "game", text:
                    save, _ = swap_shapes(msgspec.json.decode(text, type=Save), shapes)
                    game = restore(save, "The game")
                case "start", number, state, call:  # the newest is the one being waited for
                    jobs.appendleft((number, _steps(game, state, call)))
                case "cancel", number:
                    jobs = deque(job for job in jobs if job[0] != number)
        number, steps = job = jobs.popleft()
        try:
            reply = framed(number, False, next(steps))
            jobs.append(job)
        except StopIteration:
            reply = framed(number, True, "")
        except Refused as refusal:
            reply = framed(number, True, refusal.reason)
        except Exception:  # one job's fault must not end the others
            LOG.exception("A job failed.")
            reply = framed(number, True, BROKEN)
        send(reply)
