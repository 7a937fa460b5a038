"""What both Python games do before they import anything else."""

import os
import sys

# Python looks in this folder first, so a pupil's own random.py or turtle.py would hide the real one.
FOLDER = os.path.dirname(os.path.realpath(globals().get("__file__", "game.py")))
sys.path.sort(key=lambda folder: bool(os.path.realpath(folder) == FOLDER))
