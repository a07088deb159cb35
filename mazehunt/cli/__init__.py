"""The `mazehunt` command: parse, call, print.

Each subcommand is a module with a docstring for its help, `add_arguments` and `run`.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ..errors import MazeError, Message, NoRoute

COMMANDS = ("serve", "generate", "path", "hunt", "quest", "check")


def parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    """The parser for these arguments: only the command that they name is imported."""
    about = "Generate a maze, search it, and collect its treasures."
    top = argparse.ArgumentParser(prog="mazehunt", description=about)
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    for name in [name for name in argv[:1] if name in COMMANDS] or COMMANDS:
        module = import_module(f"{__name__}.{name}")
        doc = module.__doc__ or ""
        command = commands.add_parser(name, help=doc.split("\n")[0], description=doc)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return top


def main(argv: Sequence[str] | None = None) -> int:
    """Exit status: 0 done, 1 no route, 2 bad input."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    argv = sys.argv[1:] if argv is None else argv
    arguments = parser(argv).parse_args(argv)
    try:
        status: int = arguments.run(arguments) or 0
        sys.stdout.flush()
    except MazeError as error:
        print(f"mazehunt: {error}", file=sys.stderr)
        return 1 if isinstance(error, NoRoute) else 2
    except BrokenPipeError:  # as under `| head`
        _discard_output()
        return 0
    except OSError as error:  # such as a full disk
        _discard_output()
        problem = Message("error.system", {"reason": error.strerror or str(error)})
        print(f"mazehunt: {problem}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _discard_output() -> None:
    """Python flushes once more on leaving, which would fail in the same way."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
