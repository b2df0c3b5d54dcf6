"""This package holds everything that exists only because of files from earlier releases.

Only the code that opens saves and replays imports this package. No other module asks which release a
thing came from.
"""
