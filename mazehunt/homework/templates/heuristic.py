def heuristic(position, goal):
    """Estimate the cost from position to goal, for A*.

    Both are (row, column). A straight move costs at least 1,
    and a diagonal one at least 1.414... Return a number that
    is never more than the true cost, and as near it as you can.
    """
    down = abs(position[0] - goal[0])
    across = abs(position[1] - goal[1])
    # Safe, but timid. Can you make A* expand fewer tiles?
    return max(down, across)
