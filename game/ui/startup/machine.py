"""This module describes the machine for a bug report. It asks each part alone, as any may be broken."""

from collections.abc import Callable, Iterator

from game.ui.startup.launch import explain, without_standard_error


def facts() -> Iterator[tuple[str, str]]:
    parts: dict[str, Callable[[], str]] = {
        "Screen": _screen,
        "OpenGL": _opengl,
        "Audio": _audio,
        "Pads": _pads,
    }
    for name, ask in parts.items():
        try:
            with without_standard_error():
                fact = ask()
        except Exception as error:
            fact = f"{error!r} {explain(error) or ''}".strip()
        yield name, fact


def _screen() -> str:
    import pyglet.display

    screen = pyglet.display.get_display().get_default_screen()
    return f"{screen.width}x{screen.height} at {screen.get_scale():.0%}"


def _opengl() -> str:
    """Describe OpenGL. The window is left open, since Windows looks for pads only once there is one."""
    import arcade

    context = arcade.Window(visible=False, antialiasing=False).context.get_info()
    return f"{context.get_version_string()}, {context.get_renderer()}, {context.get_vendor()}"


def _audio() -> str:
    import arcade  # noqa: F401 - it chooses the order in which drivers are tried
    from pyglet import media

    from game.ui.sound.device import has_device

    return type(media.get_audio_driver()).__name__ if has_device() else "none"  # type: ignore[no-untyped-call]


def _pads() -> str:
    from game.ui.input.pad_finder import find_manager

    unmapped: list[str] = []
    manager = find_manager(unmapped)
    pads = [f"{pad.name} ({pad.guid})" for pad in manager.get_controllers()] if manager else []
    named = [pad for pad in pads if pad not in unmapped] + [f"{pad} with no mapping" for pad in unmapped]
    return ", ".join(named) or "none"
