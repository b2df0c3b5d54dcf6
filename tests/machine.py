"""What a test needs of the machine."""

import os
import sys

import pytest


def lacks(what):
    """Skips the test, unless `.ci/run` should have installed it. It installs nothing into Windows."""
    end = pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip
    end(f"This machine lacks {what}.")
