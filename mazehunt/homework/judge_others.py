"""Judge a generator or a tour strategy on one maze."""

from ..errors import Message
from ..generators.lattice import Lattice
from ..maze import Maze
from ..moves import Moves
from ..tours.distances import measure, tour_length
from ..tours.held_karp import held_karp
from ..tours.hunt import Hunt
from ..tours.reach import check_reach
from ..trace.events import drain
from .carving import CARVE, own_generator
from .families import Plot
from .faults import TOLERANCE, Fault, Moment, Ruling, watched
from .program import Program
from .touring import ORDER, own_strategy


def judge_generator(program: Program, plot: Plot) -> Ruling:
    """The figures are the dead ends and the rooms."""
    lattice = Lattice(plot.rows, plot.columns)
    events, _ = watched(own_generator(program, lattice))
    rooms, costs, position = lattice.rooms, lattice.costs, lattice.blank.position
    doors = [sum(costs[room + step // 2] for step in lattice.steps) for room in rooms]
    ruling = Ruling(own=doors.count(1), reference=len(rooms))
    joined = {room: {room} for room in rooms}
    for carving in (each for each in events if each[0] == CARVE):
        line, source, room, door = map(int, carving[2:])
        if room in joined[source]:
            told = {"here": position(source), "there": position(room)}
            moment = Moment([CARVE], "door", door)
            ruling.faults["perfect"] = Fault(Message("check.loop", told), line, moment)
            break
        few, many = sorted((joined[source], joined[room]), key=len)
        many |= few
        joined |= dict.fromkeys(few, many)
    return ruling


def judge_strategy(program: Program, maze: Maze, moves: Moves) -> Ruling:
    """The figures are the tour's length and the shortest one's."""
    hunt = Hunt.of(maze, moves)
    drain(check_reach(hunt))
    table = drain(measure(hunt)).table
    order = drain(own_strategy(program, hunt, table))
    best = drain(held_karp(table)) if len(maze.treasures) > 1 else order
    ruling = Ruling(own=tour_length(table, order), reference=tour_length(table, best))
    if ruling.own > ruling.reference + TOLERANCE:
        own, shortest = (" → ".join(map(str, each[1:-1])) for each in (order, best))
        told = {
            "own": own,
            "cost": ruling.own,
            "best": shortest,
            "least": ruling.reference,
        }
        problem = Message("check.tour-longer", told)
        ruling.faults["shortest"] = Fault(problem, program.answer_line, Moment([ORDER]))
    return ruling
