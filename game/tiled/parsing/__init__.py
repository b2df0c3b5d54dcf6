"""This package reads a `Document`, which is a map as Tiled sees it. The package above gives it meaning."""
