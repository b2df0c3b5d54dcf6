"""A session runs the console game in a pseudo-terminal, with its screen emulated."""

import os
import select
import subprocess
import sys
import termios
from pathlib import Path

import pyte

from tests.loops import loop_while

PROGRAM = """
import sys
sys.modules["arcade"] = sys.modules["pyglet"] = None  # Importing either now fails.
from game.cli import main
from game.terminal import play
{prelude}
sys.argv[1:] = ["play", "--mode", "chase", "--terminal", "--seed", "test"]
main()
"""
PATIENCE_SECONDS = 30


class Session:
    def __init__(self, size=(80, 24), prelude="", **environment):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(*size)
        self.screen.write_process_input = self.type
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(*size)
        self.modes_before = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            [sys.executable, "-c", PROGRAM.format(prelude=prelude)],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env={"TERM": "xterm-256color", "PYTHONUTF8": "1", **environment},
        )

    def type(self, keys):
        os.write(self.master, keys.encode())

    def resize(self, width, height):
        termios.tcsetwinsize(self.slave, (height, width))
        self.screen.resize(height, width)

    def wait_until(self, condition):
        for _round in loop_while(lambda: self._read(0.05) or not condition()):
            assert condition() or self._read(PATIENCE_SECONDS), "\n".join(self.screen.display)

    def wait_for(self, text):
        self.wait_until(lambda: text in "\n".join(self.screen.display))

    def finish(self):
        """Wait for the program to end, and give its exit status."""
        for _round in loop_while(lambda: self._read(0.05) or self.process.poll() is None, most=2400):
            pass
        self._read(0)
        return self.process.returncode

    def cells(self, character, ink=None):
        return {
            (x, y)
            for y, row in self.screen.buffer.items()
            for x, cell in row.items()
            if cell.data == character and ink in (None, cell.fg)
        }

    def is_restored(self):
        left_second_screen = self.output.rfind(b"\x1b[?1049l") > self.output.rfind(b"\x1b[?1049h")
        plain = self.screen.cursor.attrs.bg == "default" and not self.screen.cursor.hidden
        return left_second_screen and plain and termios.tcgetattr(self.slave) == self.modes_before

    def hang_up(self):
        with Path(os.devnull).open() as nothing:
            os.dup2(nothing.fileno(), self.master)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)

    def _read(self, seconds):
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        data = os.read(self.master, 1 << 16)
        self.output += data
        self.stream.feed(data)
        return True
