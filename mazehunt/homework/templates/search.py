from collections import deque


def search(maze, start, goal):
    """Return the cheapest route, [start, ..., goal], or None.

    A position is (row, column).
    maze.neighbours(position)  the positions one move away
    maze.cost(here, there)     what that move costs
    maze.is_wall(position)     True for a wall, or outside
    maze.diagonal              True if diagonal moves exist
    maze.rows, maze.columns    the size, in tiles
    """
    # This finds the fewest moves, but ignores what they cost.
    # Can you turn it into Dijkstra's algorithm, and then A*?
    frontier = deque([start])
    came_from = {start: None}
    while frontier:
        here = frontier.popleft()
        if here == goal:
            return route_to(goal, came_from)
        for there in maze.neighbours(here):
            if there not in came_from:
                came_from[there] = here
                frontier.append(there)
    return None


def route_to(position, came_from):
    route = []
    while position is not None:
        route.append(position)
        position = came_from[position]
    return route[::-1]
