import random


def generate(maze):
    """Carve doors until one way, and only one, joins any two rooms.

    A room is a (row, column) tile, such as (1, 1) or (1, 3):
    the tiles in between are walls.
    maze.rooms               every room, in reading order
    maze.neighbours(room)    the rooms beside it, walls or not
    maze.carve(room, other)  open the wall between two rooms
    maze.rows, maze.columns  the size, in rooms
    maze.room(i, j)          room j of row i, both from 0
    """
    # Every room opens up or left, so the maze is easy to solve.
    # Can you carve one that winds?
    for room in maze.rooms:
        earlier = [r for r in maze.neighbours(room) if r < room]
        if earlier:
            maze.carve(room, random.choice(earlier))
