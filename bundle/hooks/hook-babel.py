"""This hook replaces the usual one, which takes 30 MB of data on every language."""

from PyInstaller.utils.hooks import collect_data_files

from game.i18n import LANGUAGES

hiddenimports = ["babel.dates", "babel.localedata", "babel.numbers", "babel.plural"]
locales = [f"locale-data/{name}*.dat" for name in ("root", *LANGUAGES)]
datas = collect_data_files("babel", includes=["global.dat", *locales])
