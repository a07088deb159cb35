"""The flags that mean the same in several subcommands."""

import argparse
from typing import Any

from ..moves import CORNERS
from ..tours.hunt import FINISHES

SHARED: dict[str, dict[str, Any]] = {
    "finish": {"choices": FINISHES, "help": "default: the exit, if there is one"},
    "moves": {
        "type": int,
        "choices": (4, 8),
        "default": 4,
        "help": "8 adds the diagonals (default: 4)",
    },
    "corners": {
        "choices": CORNERS,
        "default": "never",
        "help": "what a diagonal may cut (default: never)",
    },
    "seconds": {
        "type": float,
        "default": 5,
        "metavar": "N",
        "help": "how long to look for a better answer (default: 5)",
    },
    "json": {"action": "store_true", "help": "print one JSON object"},
}


def add_shared(parser: argparse.ArgumentParser, *names: str) -> None:
    for name in names:
        parser.add_argument(f"--{name}", **SHARED[name])
