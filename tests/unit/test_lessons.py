"""What each lesson says is true, by networkx, brute force and its own stated rule."""

import re
import subprocess
import sys
from itertools import accumulate, pairwise, permutations
from math import comb, perm

import networkx as nx
import pytest
from support import ROOT, graph_of
from tour_oracles import cp_sat, distance_table

import mazehunt
from mazehunt.acts.settings import OPTIONS
from mazehunt.catalogue.export import stages
from mazehunt.catalogue.lessons import LESSONS, lessons
from mazehunt.page.takes import maze_for, take_for
from mazehunt.texts import BLANK, LANGUAGES, texts
from mazehunt.trace.events import KINDS, drain

PREPARED = lessons(stages())
STEPS = {code for stage in stages() for code in stage.steps}
PARTS = ("title", "about", "question", "answer", "try")


class Opened:
    """A lesson as the page has it, in positions."""

    def __init__(self, name):
        lesson, prepared = LESSONS[name], PREPARED[name]
        self.maze = maze_for(lesson.settings)
        self.tried = maze_for({**lesson.settings, **lesson.to_try})
        self.facts = prepared["facts"]
        self.right = set(map(self.maze.grid.position, prepared["tiles"]))
        run = take_for(lesson.act, lesson.settings)[0].run
        steps = [(KINDS[e[0]].name, *e[1:]) for e in run if e[0] in STEPS]
        self.so_far = steps[: int(prepared["link"]["step"])]
        self.answer = steps[prepared["answered"] - 1]

    def positions(self, *names):
        """Where each step of these kinds was, up to the question."""
        position = self.maze.grid.position
        return [position(step[1]) for step in self.so_far if step[0] in names]

    def treasures(self, numbers):
        return {self.maze.treasures[number - 1] for number in numbers}

    def says(self, **facts):
        assert {name: self.facts[name] for name in facts} == facts


def beside(position, stride=1):
    """Right, down, left, up."""
    ways = (0, stride), (stride, 0), (0, -stride), (-stride, 0)
    return [(position[0] + down, position[1] + right) for down, right in ways]


def least_steps(maze):
    return nx.shortest_path_length(graph_of(maze), maze.start, maze.exits[0])


def length(table, order):
    return sum(table[a][b] for a, b in pairwise([0, *order, 0]))


def every_tour(table):
    return {o: length(table, o) for o in permutations(range(1, len(table)))}


def ties(scores):
    return [each for each in scores if scores[each] == min(scores.values())]


def greedy_order(table):
    order, left = [0], set(range(1, len(table)))
    while left:
        nearest = min(sorted(left), key=table[order[-1]].__getitem__)
        order.append(nearest)
        left.remove(nearest)
    return order[1:]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", LESSONS)
def test_the_texts_use_exactly_the_facts(name, language):
    words = " ".join(texts(language)[f"lesson.{name}.{part}"] for part in PARTS)
    assert {blank[0] for blank in BLANK.findall(words)} == set(PREPARED[name]["facts"])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", LESSONS)
def test_what_to_try_names_the_control_and_the_choice(name, language):
    said = texts(language)
    words = BLANK.sub(
        lambda blank: str(PREPARED[name]["facts"][blank[1]]), said[f"lesson.{name}.try"]
    )
    for option in (o for o in OPTIONS if o.name in LESSONS[name].to_try):
        value = LESSONS[name].to_try[option.name]
        assert said[f"option.{option.name}"] in words
        assert (said[f"{option.name}.{value}"] if option.choices else value) in words


def test_the_page_starts_without_lessons_stages_or_readers():
    code = "import sys, mazehunt.browser, mazehunt.page.takes; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert "mazehunt.catalogue.options" in loaded
    assert [n for n in ("lessons", "primitives", "reading") if n in loaded] == []


def test_carving():
    lesson = Opened("carving")
    stack = lesson.positions("backtracker-begin", "backtracker-carve")
    assert len(stack) == len(lesson.so_far)
    grey = {p for p in graph_of(lesson.maze) if p[0] % 2 and p[1] % 2} - set(stack)
    fork = next(room for room in reversed(stack) if grey & set(beside(room, 2)))
    assert fork != stack[-1]
    assert lesson.right == grey & set(beside(fork, 2)) != grey
    room = lesson.maze.grid.position(lesson.answer[1])
    assert room in lesson.right
    lesson.says(fork=fork, pops=stack[::-1].index(fork), room=room)
    lesson.says(options=len(lesson.right), route=least_steps(lesson.maze))
    assert (
        lesson.facts["route"] > lesson.facts["prim_route"] == least_steps(lesson.tried)
    )


def test_backtracking():
    lesson = Opened("backtracking")
    maze, stack = lesson.maze, lesson.positions("walk-begin", "walk-advance")
    graph = graph_of(maze)
    free = set(graph) - set(stack)
    fork = next(tile for tile in reversed(stack) if free & set(beside(tile)))
    _, down, _, up = beside(fork)
    assert free & set(beside(fork)) == {down, up}
    assert lesson.right == {down} == {maze.grid.position(lesson.answer[1])}
    lesson.says(fork=fork, tile=down, pops=stack[::-1].index(fork))
    walk = nx.dfs_tree(
        nx.DiGraph((a, b) for a in graph for b in beside(a) if b in graph), maze.start
    )
    steps = nx.shortest_path_length(walk, maze.start, maze.exits[0])
    lesson.says(steps=steps, least=least_steps(maze))
    assert steps > least_steps(maze)


def test_from_breadth_first_to_astar():
    lesson = Opened("astar")
    maze, ((row, column),) = lesson.maze, lesson.maze.exits
    queue = set(lesson.positions("bfs-enqueue")) - set(lesson.positions("bfs-dequeue"))
    g = nx.shortest_path_length(graph_of(maze), maze.start)
    f = {p: g[p] + abs(p[0] - row) + abs(p[1] - column) for p in queue}
    tile = maze.grid.position(lesson.answer[1])
    assert tile in lesson.right == set(ties(f))
    assert {g[p] for p in queue} == {g[tile]}
    lesson.says(tile=tile, g=g[tile], h=f[tile] - g[tile], f=f[tile], queued=len(queue))
    blind, guided = (mazehunt.find_path(maze, algorithm=a) for a in ("bfs", "astar"))
    lesson.says(expanded=blind.expanded, astar_expanded=guided.expanded)
    lesson.says(steps=least_steps(maze))
    assert guided.expanded < blind.expanded / 2


def test_a_heuristic_that_lies():
    lesson = Opened("lying")
    maze, (goal,) = lesson.maze, lesson.maze.exits
    graph = graph_of(maze, 8)
    g = nx.single_source_dijkstra_path_length(graph, maze.start)
    truth = nx.single_source_dijkstra_path_length(graph.reverse(), goal)
    frontier = set(lesson.positions("push")) - set(lesson.positions("expand"))
    misled, honest = (
        mazehunt.find_path(maze, moves=8, heuristic=h) for h in ("manhattan", "octile")
    )
    assert lesson.right == {p for p in frontier if g[p] + truth[p] < misled.cost}
    (tile,) = lesson.right
    kind, _cost, _least, _extra, ringed, *_ = lesson.answer
    assert (kind, maze.grid.position(ringed)) == ("verdict-misled", tile)
    h = abs(tile[0] - goal[0]) + abs(tile[1] - goal[1])
    assert len(frontier) > 3 and h > truth[tile] and g[tile] + h > misled.cost
    assert honest.cost == pytest.approx(g[goal])
    lesson.says(tile=tile, h=h, f=g[tile] + h, truth=pytest.approx(truth[tile]))
    lesson.says(cost=misled.cost, least=pytest.approx(g[goal]))
    lesson.says(expanded=misled.expanded, honest_expanded=honest.expanded)


def test_nearest_is_not_shortest():
    lesson = Opened("nearest")
    table = distance_table(lesson.maze)
    tours, greedy = every_tour(table), greedy_order(table)
    (first,) = {order[0] for order in ties(tours)}
    assert lesson.right == lesson.treasures([first])
    assert first == greedy[-1] and table[first][0] > table[0][0]
    lesson.says(near=greedy[0], near_cost=table[0][greedy[0]])
    lesson.says(first=first, first_cost=table[0][first])
    lesson.says(least=min(tours.values()), greedy=length(table, greedy))
    round_trips = every_tour(distance_table(lesson.maze, "start"))
    assert tuple(greedy) in ties(round_trips)
    lesson.says(round=min(round_trips.values()))


def test_two_opt():
    lesson = Opened("two-opt")
    table = distance_table(lesson.maze)
    order = greedy_order(table)
    assert lesson.so_far[-1] == ("two-opt-begin", length(table, order))
    a, b, c, d = (lesson.facts[name] for name in "abcd")
    assert {(a, b), (c, d)} <= set(pairwise(order))

    def swaps(order, i):
        ends = range(i + 2, len(order) + 1)
        orders = [(*order[:i], *order[i:j][::-1], *order[j:]) for j in ends]
        return {each: length(table, each) for each in orders}

    i = order.index(b)
    (best,) = ties(swaps(order, i))
    assert lesson.right == lesson.treasures([best[i]]) == lesson.treasures([c])
    lesson.says(ab=table[a][b], cd=table[c][d], ac=table[a][c], bd=table[b][d])
    lesson.says(saving=length(table, order) - length(table, best))
    lesson.says(settled=length(table, best), least=min(every_tour(table).values()))
    further = [cost for i in range(len(best)) for cost in swaps(best, i).values()]
    assert min(further) >= lesson.facts["settled"] > lesson.facts["least"]

    def side(*numbers):
        p, q, r = (complex(*lesson.maze.treasures[n - 1]) for n in numbers)
        return ((r - p) / (q - p)).imag

    assert side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0


def test_the_bitmask_table():
    lesson = Opened("bitmask")
    table = distance_table(lesson.maze, "anywhere")
    cells = {
        stop: min(length(table, o) for o in permutations([1, 2, 3]) if o[-1] == stop)
        for stop in (1, 2, 3)
    }
    legs = {stop: table[stop][4] for stop in cells}
    (before,) = ties({stop: cells[stop] + legs[stop] for stop in cells})
    assert lesson.right == lesson.treasures([before])
    assert before not in ties(cells) + ties(legs)
    assert before not in lesson.so_far[-1][2:4], "the step on show names it"
    assert lesson.answer[:4] == ("dp-state", 0b1111, 4, before)
    lesson.says(mask="1111", rest="0111", last=4, before=before)
    for stop, leg in legs.items():
        terms = re.split(" [+=] ", lesson.facts[f"sum{stop}"])
        assert list(map(int, terms)) == [cells[stop], leg, cells[stop] + leg]
        assert lesson.facts[f"leg{stop}"] == leg
    count = len(lesson.tried.treasures)
    states = sum(size * comb(count, size) for size in range(count + 1))
    lesson.says(count=count, states=states, orders=perm(count))


def test_a_perfect_maze():
    lesson = Opened("perfect")
    maze, table = lesson.maze, distance_table(lesson.maze, "anywhere")
    graph, tours = graph_of(maze).to_undirected(), every_tour(table)
    assert nx.is_tree(graph)
    (last,) = {order[-1] for order in ties(tours)}
    assert lesson.right == lesson.treasures([last])
    needed = {p for t in maze.treasures for p in nx.shortest_path(graph, maze.start, t)}
    withered = [s[3:] for s in lesson.so_far if s[0] == "corridors-wither"]
    grey = {maze.grid.position(tile) for tiles in withered for tile in tiles}
    assert grey == set(graph) - needed
    lesson.says(last=last, far=max(table[0]), tree=len(needed) - 1)
    lesson.says(cost=min(tours.values()), count=len(lesson.tried.treasures))
    crowded = distance_table(lesson.tried, "anywhere")
    lesson.says(crowded=cp_sat(crowded, seconds=20))
    assert lesson.facts["count"] > lesson.facts["limit"]


def test_values():
    lesson = Opened("values")
    table, worth = distance_table(lesson.maze), (0, *lesson.maze.values)
    tours, stops = every_tour(table), range(1, len(table))

    def terms(order):
        times = accumulate(table[a][b] for a, b in pairwise([0, *order]))
        return [(worth[stop], round(t)) for stop, t in zip(order, times, strict=True)]

    delays = {order: sum(v * t for v, t in terms(order)) for order in tours}
    (best,) = ties(delays)
    first, richest = best[0], worth.index(max(worth))
    assert lesson.right == lesson.treasures([first])
    assert list(best) == sorted(stops, key=lambda stop: table[0][stop] / worth[stop])
    assert first not in (richest, greedy_order(table)[0])
    assert {order[-1] for order in ties(tours)} == {richest}
    lesson.says(first=first, value=worth[first], steps=table[0][first])
    lesson.says(terms=" + ".join(f"{v} × {t}" for v, t in terms(best)))
    lesson.says(delay=delays[best], cost=tours[best], least=min(tours.values()))


def test_a_time_limit():
    lesson = Opened("time-limit")
    maze, table, facts = lesson.maze, distance_table(lesson.maze), lesson.facts

    def value(stops):
        return sum(maze.values[stop - 1] for stop in stops)

    def best_within(budget):
        orders = [o[:n] for o in every_tour(table) for n in range(len(table))]
        fitting = [frozenset(o) for o in orders if length(table, o) <= budget]
        (best,) = ties({stops: -value(stops) for stops in fitting})
        return best

    assert lesson.so_far[-1][0] == "budget-greedy"
    dashed = set(map(maze.grid.position, lesson.so_far[-1][4:]))
    greedy = {n for n, spot in enumerate(maze.treasures, 1) if spot in dashed}
    best, later = best_within(facts["budget"]), best_within(facts["more"])
    (stop,) = best - greedy
    assert lesson.right == lesson.treasures([stop])
    assert len(best) == 2 and not best <= later
    direct = least_steps(maze)
    lesson.says(direct=direct, spare=facts["budget"] - direct, greedy=value(greedy))
    lesson.says(stop=stop, detour=length(table, [stop]) - direct)
    lesson.says(value=value(best), more_value=value(later))


def test_moving_obstacles():
    lesson = Opened("obstacles")
    maze, (patrol,), (goal,) = lesson.maze, lesson.maze.guards, lesson.maze.exits
    graph, timed = graph_of(maze), nx.DiGraph()
    for time, (was, now) in enumerate(pairwise(patrol * 2)):
        for here in graph:
            for there in (here, *graph[here]):
                if there != now and (here, there) != (now, was):
                    timed.add_edge((here, time), (there, time + 1))
    reached = nx.descendants(timed, (maze.start, 0))
    soonest = min(time for tile, time in reached if tile == goal)
    quickest = reached & nx.ancestors(timed, (goal, soonest))
    passed_in = {tile for tile, time in quickest if patrol[time] in beside(tile)}
    (niche,) = passed_in - {maze.start, *patrol}
    assert lesson.right == {niche}
    lesson.says(niche=niche, time=soonest, unguarded=least_steps(maze))
    assert patrol[lesson.facts["passed"]] in beside(niche)

    shut = patrol[len(patrol) // 4]
    clicked = {**LESSONS["obstacles"].to_try, "clicks": f"0.{maze.grid.tile(shut)}"}
    take, _ = take_for("collect", {**LESSONS["obstacles"].settings, **clicked})
    graph.remove_node(shut)
    long_way = nx.shortest_path_length(graph, maze.start, goal)
    assert drain(take.run).figures["time"] == long_way > soonest


def test_rivals():
    lesson = Opened("rivals")
    maze = lesson.maze
    graph = graph_of(maze)
    away = dict(nx.all_pairs_shortest_path_length(graph))
    match = mazehunt.play_match(maze, ("look-ahead", "nearest"))

    def played(order):
        """Hunter 1's score and first catch, if it goes for them in this order."""
        places, left = [route[0] for route in match.routes], list(order)
        score, caught = 0, []
        while left:
            goals = left[0], min(left, key=away[places[1]].get)
            pairs = zip(places, goals, strict=True)
            places = [min(graph[here], key=away[goal].get) for here, goal in pairs]
            if places[0] in left:
                score += 1 / places.count(places[0])
                caught.append(places[0])
            left = [spot for spot in left if spot not in places]
        return score, caught[0]

    plays = [played(order) for order in permutations(maze.treasures)]
    most = max(plays)[0]
    (goal,) = lesson.right
    assert {first for score, first in plays if score == most} == {goal}
    by_distance = sorted(maze.treasures, key=away[maze.start].get)
    number = {spot: n for n, spot in enumerate(maze.treasures, 1)}
    assert goal != by_distance[0] and match.routes[0][0] == maze.start
    lesson.says(goal=number[goal], near=number[by_distance[0]])
    lesson.says(steps=away[maze.start][goal], drawn=played(by_distance)[0])
    lesson.says(score=most, second=len(maze.treasures) - most)
