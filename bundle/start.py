"""A bundle's programs run this script."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    # A worker of `simulate` is this same program, started with other arguments.
    multiprocessing.freeze_support()
    if sys.platform == "linux":
        # The system's programs, such as the one that shows a message box, must not get our libraries.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")

    from game.cli import main

    main()
