"""Tomli's compiled modules import a shared one from C, where PyInstaller cannot see it."""

from importlib.metadata import files

# Its name begins with a hash, which differs from build to build.
hiddenimports = [file.name.partition(".")[0] for file in files("tomli") or () if "__mypyc" in file.name]
