# What PyInstaller puts in a bundle. It runs this file as Python, with its own names defined.
import sys
import tomllib
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from bundle.notices import MissingNoticeError, notices

ROOT = Path(SPECPATH).parent
wheel = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]["wheel"]
assets = [(ROOT / folder, place) for folder, place in wheel["force-include"].items()]
# PyInstaller would leave out the source of each module that zeroconf also has in compiled form.
zeroconf_source = collect_data_files("zeroconf", include_py_files=True, includes=["**/*.py"])


def modules_of(package):
    """For one that imports by name or from compiled code. Asking pyglet itself would need a display."""
    folder = Path(find_spec(package).origin).parent
    parts = (file.relative_to(folder.parent).with_suffix("").parts for file in folder.rglob("*.py"))
    return [".".join(each).removesuffix(".__init__") for each in parts]


analysis = Analysis(
    [ROOT / "bundle" / "start.py"],
    pathex=[ROOT],
    datas=[*assets, *zeroconf_source, *collect_data_files("game"), *copy_metadata("bitter-depths", recursive=True)],
    hiddenimports=[*modules_of("pyglet"), *modules_of("zeroconf"), *modules_of("jinxed")],
    # Their licences, the LGPL and the MPL, give a user the right to read and change them.
    module_collection_mode={"zeroconf": "py", "ansicon": "py"},
    hookspath=[ROOT / "bundle" / "hooks"],
    excludes=["tkinter", "setuptools", "mypy", "pytest", "hypothesis", "PIL._avif", "zstandard.backend_cffi"],
)
# It names the folder in which the bundle was built.
analysis.datas = [entry for entry in analysis.datas if not entry[0].endswith("direct_url.json")]
# These only make it faster, and Python would load them in place of a user's changed source.
analysis.binaries = [entry for entry in analysis.binaries if Path(entry[0]).parts[0] != "zeroconf"]
if sys.platform == "linux":
    # The graphics driver needs the system's own C++ library and X11, which may be newer than ours.
    pythons_own = ["libpython", "libffi", "libssl", "libcrypto", "libbz2", "liblzma", "libsqlite", "libmpdec"]
    analysis.exclude_system_libraries([f"{name}*" for name in pythons_own])

modules = [(name.replace(".", "/") + ".py", source, kind) for name, source, kind in analysis.pure]
shipped = {
    Path(path).as_posix(): Path(source)
    for path, source, kind in [*modules, *analysis.scripts, *analysis.binaries, *analysis.datas]
    if source and kind != "SYMLINK"
}
try:
    licences = notices(shipped, distributions())
except MissingNoticeError as error:
    sys.exit(str(error))

code = PYZ(analysis.pure)
# On Windows a program either opens a console or cannot print, so there is one of each.
names = {"bitter-depths": True} | ({"Bitter Depths": False} if sys.platform == "win32" else {})
icon = str(Path(workpath).parent / "icon.png") if sys.platform == "win32" else None
programs = [
    EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in names.items()
]
COLLECT(*programs, analysis.binaries, analysis.datas, name=sys.argv[1])
Path(DISTPATH, sys.argv[1], "LICENCES.txt").write_text(licences, "utf-8")
