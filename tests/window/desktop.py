"""These helpers run the real program on a display of its own, under a window manager, with real keys."""

import ctypes
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from PIL import Image, ImageGrab

from tests.machine import lacks

# Another way to start the game, such as a bundle or Wine.
PROGRAM = shlex.split(os.environ.get("BITTER_DEPTHS_PROGRAM", "")) or [sys.executable, "-m", "game"]
SCREEN = 1500, 900
PATIENCE_SECONDS = 180


class Desktop(ExitStack):
    def __init__(self):
        super().__init__()
        if not all(map(shutil.which, ("Xvfb", "openbox", "xdotool", "xprop"))):
            lacks("Xvfb, openbox, xdotool or xprop")
        self.environment = dict(os.environ)
        self.game = None
        screen = "{}x{}x24".format(*SCREEN)
        self.server = self._spawn(
            "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", screen, stdout=subprocess.PIPE
        )
        self.environment["DISPLAY"] = f":{self.server.stdout.readline().strip()}"
        self._spawn("openbox")
        self.until(lambda: self.xdotool("get_num_desktops"))

    def _spawn(self, *command, **streams):
        root = Path(__file__).parents[2]
        process = self.enter_context(
            subprocess.Popen(command, env=self.environment, cwd=root, encoding="utf-8", **streams)
        )
        self.callback(process.terminate)
        return process

    def play(self, *arguments):
        """Start the game, and wait until it has the focus."""
        self.game = self._start(arguments)
        self.until(self.size)

    def output(self, *arguments):
        """Of a command that ends by itself, and well."""
        process = self._start(arguments)
        output, errors = process.communicate(timeout=PATIENCE_SECONDS)
        assert process.returncode == 0, errors
        return output

    def _start(self, arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return self._spawn(*PROGRAM, *map(str, arguments), **pipes)

    def set_dpi(self, dots):
        """As a desktop's own scaling does."""
        setting = ["-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", f"Xft.dpi: {dots}"]
        subprocess.run(["xprop", "-root", *setting], env=self.environment, check=True)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def press(self, *keys):
        self.xdotool("key", *keys)

    def size(self):
        """Of the window that has the focus, if any has."""
        lines = self.xdotool("getactivewindow", "getwindowgeometry", "--shell").split()
        facts = dict(line.split("=") for line in lines)
        return (int(facts["WIDTH"]), int(facts["HEIGHT"])) if facts else None

    def screenshot(self):
        """Of the window that has the focus."""
        if PROGRAM[0] == "wine":
            return self._off_screen_picture()
        facts = subprocess.check_output(
            ["xwininfo", "-id", self.xdotool("getactivewindow").strip()], env=self.environment, text=True
        )
        left, top = map(int, re.findall(r"Absolute upper-left .:\s+(\S+)", facts))
        width, height = self.size()
        return ImageGrab.grab((left, top, left + width, top + height), xdisplay=self.environment["DISPLAY"])

    def _off_screen_picture(self):
        """pyglet draws into a child window, which Wine 8 keeps off the screen and fails to copy onto it."""
        from pyglet.libs.x11 import xlib

        size = self.size()
        tree = subprocess.check_output(["xwininfo", "-root", "-tree"], env=self.environment, text=True)
        child = re.search(r"(0x\w+) .* {}x{}\+0\+0 +\+-1\+-1".format(*size), tree)[1]
        display = xlib.XOpenDisplay(self.environment["DISPLAY"].encode())
        image = xlib.XGetImage(display, int(child, 16), 0, 0, *size, 0xFFFFFF, xlib.ZPixmap).contents
        # pyglet takes this field for text, which would end at its first zero.
        data = ctypes.c_void_p.from_buffer(image, xlib.XImage.data.offset)
        pixels = ctypes.string_at(data, image.bytes_per_line * image.height)
        xlib.XCloseDisplay(display)
        return Image.frombytes("RGB", size, pixels, "raw", "BGRX")

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert self.game is None or self.game.poll() is None, self.game.stderr.read()
            assert time.monotonic() < deadline
            time.sleep(0.03)

    def ending(self):
        """The game's exit status, and what it complained of."""
        _output, errors = self.game.communicate(timeout=PATIENCE_SECONDS)
        return self.game.returncode, errors
