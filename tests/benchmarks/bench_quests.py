"""The harder hunts: times in Pyodide, D* Lite against A*, and bot against bot."""

from harness import Row, limit_row, pyodide

from mazehunt import generate, play_match, walk_doors

EXACT = {
    "Richest first, 15 treasures": ("richest", 15, 15, 0.1),
    "Time limit, 18 treasures with loops": ("budget", 15, 18, 0.1),
    "Time limit, 1,000 treasures on a perfect maze": ("budget", 100, 1000, 0),
}


def rows():
    with pyodide() as python:
        python("import quests_in_page as q")
        for what, case in EXACT.items():
            ms, proved = python(f"q.act_ms{case}")
            assert proved, what
            yield limit_row(f"{what}, proved, whole act", ms, 5000)
        repairs, moves = python("q.door_times('settle')"), python("q.bot_times()")
        plans = python("q.door_times('best_plan_from_here')")
    yield limit_row(f"Slowest of {len(repairs)} repairs, 30×30 rooms", repairs[-1], 16)
    yield limit_row(f"Slowest of {len(moves):,} bot moves, 30×30 rooms", moves[-1], 16)
    median = f"{plans[len(plans) // 2]:.0f} ms"
    yield Row("Planning the tour again, 30×30 rooms, 15 treasures, median", median)
    yield expansions_row()
    yield matches_row()


def expansions_row():
    mazes = [generate(30, 30, seed=seed, loops=0.1, treasures=7) for seed in range(20)]
    walks = [walk_doors(maze, doors=20, seed=seed) for seed, maze in enumerate(mazes)]
    ours, fresh = sum(w.touched for w in walks), sum(w.fresh for w in walks)
    what = f"Expansions over {sum(len(w.repairs) for w in walks)} seeded door changes"
    return Row(what, f"D* Lite {ours:,}, fresh A* {fresh:,}")


def matches_row():
    winners = []
    for seed in range(100):
        maze = generate(15, 15, seed=seed, loops=0.1, treasures=15)
        for seats in (("look-ahead", "nearest"), ("nearest", "look-ahead")):
            match = play_match(maze, seats, seed=seed)
            winners += [seats[match.winners[0]]] * (len(match.winners) == 1)
    share = winners.count("look-ahead") / len(winners)
    what = "Look-ahead against nearest, 200 matches with seats swapped"
    return Row(what, f"{share:.1%} of {len(winners)} decided", "80%", share >= 0.8)
