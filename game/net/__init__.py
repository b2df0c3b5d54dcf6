"""This package lets people play together over a network.

The host alone runs the rules, and guests follow its frames.
"""
