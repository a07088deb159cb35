"""The growing tree: one loop that is the backtracker or like Prim's, by one choice."""

from collections.abc import Callable

from ..dice import Dice
from ..trace.events import Run, event, word
from .lattice import Lattice

BEGIN = event("growing-tree-begin", "room")
CARVE = event("growing-tree-carve", "room door source rule")
RETIRE = event("growing-tree-retire", "room rule")

NEWEST, OLDEST, RANDOM = (
    word(f"picked.{how}") for how in ("newest", "oldest", "random")
)

# Which of so many active rooms to work on, and by which rule.
PICKS: dict[str, Callable[[Dice, int], tuple[int, int]]] = {
    "mixed": lambda dice, size: PICKS[dice.choice(("newest", "random"))](dice, size),
    "newest": lambda dice, size: (size - 1, NEWEST),
    "random": lambda dice, size: (dice.below(size), RANDOM),
    "oldest": lambda dice, size: (0, OLDEST),
}


def growing_tree(maze: Lattice, dice: Dice, pick: str) -> Run[None]:
    """Carve from an active room; retire it when stuck."""
    active = [dice.choice(maze.rooms)]
    unvisited = maze.unvisited()
    unvisited[active[0]] = 0
    ways_on = maze.ways(unvisited)
    yield BEGIN, active[0]
    while active:
        index, rule = PICKS[pick](dice, len(active))
        here = active[index]
        if options := ways_on(here):
            room = here + dice.choice(options)
            unvisited[room] = 0
            active.append(room)
            door = maze.join(here, room)
            yield CARVE, room, door, here, rule
        else:
            yield RETIRE, active.pop(index), rule
