"""Brings the saves and replays of earlier releases up to date."""
