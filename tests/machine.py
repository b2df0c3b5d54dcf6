"""A test that needs something which this machine lacks is skipped here, or fails in CI."""

import os
import sys

import pytest


def lacks(what):
    """Skip the test, unless `.ci/run` should have installed it. It installs nothing into Windows."""
    end = pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip
    end(f"This machine lacks {what}.")
