def tour(maze, start, treasures):
    """Return the treasures in the order to collect them.

    The start and each treasure are (row, column).
    maze.distance(here, there)     the cheapest walk between two
    maze.distance_to_finish(here)  and from one to the finish
    """
    # The nearest treasure is not always the best one to take.
    # Can you find a shorter tour, or even the shortest?
    order, left, here = [], list(treasures), start
    while left:
        away = {there: maze.distance(here, there) for there in left}
        here = min(left, key=away.get)
        left.remove(here)
        order.append(here)
    return order
