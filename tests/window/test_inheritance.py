"""An attribute of ours that has the name of one in an Arcade or pyglet base breaks that base."""

import ast
import importlib
import inspect
import pkgutil
from functools import cache
from pathlib import Path

import game.ui

# What we set or replace on purpose.
MEANT = {
    "_file_drops",
    "_requested_width",
    "_requested_height",
    "audio_format",
    "is_precise",
    "get_audio_data",
    "get_queue_source",
}
BUFFER_FLAGS = {f"_sprite_{part}_changed" for part in ("pos_angle", "size", "color", "texture")}
MEANT_BY_CLASS = {
    "PoseList": BUFFER_FLAGS | {"_sprite_index_changed", "write_sprite_buffers_to_gpu"},
    "NativeWindow": {"get_pixel_ratio"},
    "SteadyWindow": {"draw"},
}


def attributes(node):
    """The names that a class's source assigns, in its body or on `self`."""
    targets = [
        target for line in node.body for target in getattr(line, "targets", [getattr(line, "target", None)])
    ]
    return {target.id for target in targets if isinstance(target, ast.Name)} | {
        each.attr
        for each in ast.walk(node)
        if isinstance(each, ast.Attribute)
        and isinstance(each.ctx, ast.Store)
        and ast.unparse(each.value) == "self"
    }


@cache
def classes_in(file):
    tree = ast.parse(Path(file).read_text("utf-8"))
    return {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}


def source(cls):
    return classes_in(inspect.getfile(cls))[cls.__name__]


def hidden_by(cls):
    import pyglet

    bases = [base for base in cls.__mro__ if base.__module__.split(".")[0] in ("arcade", "pyglet")]
    if not bases:
        return set()
    sources = list(map(source, bases))
    if issubclass(cls, pyglet.window.BaseWindow):
        for file in Path(pyglet.window.__file__).parent.glob("*/__init__.py"):
            sources += [node for name, node in classes_in(file).items() if name.endswith("Window")]
    theirs = set().union(*map(attributes, sources), *map(vars, bases))
    # To set a property, to handle an event or to extend a method is to use the base.
    properties = {name for base in bases for name, value in vars(base).items() if isinstance(value, property)}
    methods = {
        node.name
        for node in source(cls).body
        if isinstance(node, ast.FunctionDef) and not node.name.startswith(("on_", "__"))
        if f"super().{node.name}(" not in ast.unparse(node)
    }
    meant = MEANT | MEANT_BY_CLASS.get(cls.__name__, set()) | {"__slots__"}
    return ((attributes(source(cls)) - properties) | methods) & theirs - meant


def test_no_class_hides_an_attribute_of_its_arcade_or_pyglet_base(app):
    modules = [
        importlib.import_module(each.name) for each in pkgutil.walk_packages(game.ui.__path__, "game.ui.")
    ]
    ours = [
        cls
        for module in modules
        for _name, cls in inspect.getmembers(module, inspect.isclass)
        if cls.__module__ == module.__name__
    ]
    assert type(app) in ours
    assert {cls.__name__: names for cls in ours if (names := hidden_by(cls))} == {}


def test_the_check_sees_attributes_that_only_an_instance_has(app):
    import arcade

    class Careless(arcade.Window):
        def __init__(self):
            self.canvas = self._hwnd = self.harmless = None

        def flip(self):
            pass

    assert hidden_by(Careless) == {"canvas", "_hwnd", "flip"}
