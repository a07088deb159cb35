"""The public functions and the command, in a newcomer's hands."""

import inspect
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from support import FIXTURES, ROOT

import mazehunt
from mazehunt import BadInput, MazeError, read

FULL = Path("/dev/full")
MAZE = read("S.T\n..E")
NEEDED = {"maze": MAZE, "text": "S.E", "source": "S.E", "keys": "rrd", "start": (0, 0)}
NEEDED |= {"path": FIXTURES / "classic/walk.txt", "grid": MAZE.grid}
SLIPS = [None, -1, 1.5, float("nan"), 10**30, "x", b"S.E", [], [0, 1], (1,), {"#": 3}]
CALLS = [name for name in mazehunt.__all__ if name.islower() or name == "Maze"]


@pytest.mark.parametrize("name", CALLS)
def test_any_slip_in_any_argument_is_taken_or_explained(name):
    call = getattr(mazehunt, name)
    parameters = inspect.signature(call).parameters
    needed = {n: NEEDED[n] for n, p in parameters.items() if p.default is p.empty}
    assert call(**needed)
    for parameter in parameters:
        for slip in SLIPS:
            try:
                str(call(**needed | {parameter: slip}))
            except MazeError as error:
                assert str(error).endswith(".")


def test_a_maze_made_of_lists_equals_its_own_text():
    lists = {"start": [0, 1], "exits": [[1, 2]], "treasures": [[1, 0]], "values": [4]}
    maze = replace(MAZE, **lists, guards=[[[0, 0], [1, 0]]])
    assert {maze} == {read(str(maze))}


def test_a_files_name_or_a_text_in_the_wrong_place_points_to_the_right_call():
    with pytest.raises(BadInput, match="for a file use load"):
        read("mazes/week 3.txt")
    with pytest.raises(BadInput, match=r"needs a Maze.*mazehunt\.read"):
        mazehunt.plan_tour("S.T.E")


@pytest.mark.skipif(not FULL.exists(), reason="needs /dev/full")
def test_a_full_disk_is_one_line():
    command = [sys.executable, "-m", "mazehunt", "generate", "--seed", "1"]
    with FULL.open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, cwd=ROOT)
    assert done.returncode == 2
    assert done.stderr == b"mazehunt: Could not finish: No space left on device.\n"
