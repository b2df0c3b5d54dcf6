"""This package brings the saves and replays of earlier releases up to date."""
