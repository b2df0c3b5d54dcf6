"""This hook replaces Arcade's own, which takes its fonts, its pictures and, on macOS, FFmpeg."""

from PyInstaller.utils.hooks import collect_data_files

from game.ui.widgets.font import ALPHABETS_FILE

hiddenimports = ["arcade.gl.backends.opengl.provider"]
used = ["VERSION", "resources/system/shaders", "resources/system/gamecontrollerdb.txt", ALPHABETS_FILE]
datas = collect_data_files("arcade", includes=used)
