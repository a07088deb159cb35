// Times PathFinding.js. Reads {matrix, queries, moves} and prints, for each finder,
// [ms with the clone, ms for the search alone, cost] for each query.
const PF = require("../../web/node_modules/pathfinding");

const { matrix, queries, moves } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const { Never, OnlyWhenNoObstacles } = PF.DiagonalMovement;
const options = {
  diagonalMovement: moves === 4 ? Never : OnlyWhenNoObstacles,
  heuristic: moves === 4 ? PF.Heuristic.manhattan : PF.Heuristic.octile,
};
const names = ["AStarFinder", "JumpPointFinder"];
if (moves === 4) names.push("BreadthFirstFinder", "BiBreadthFirstFinder");
const grid = new PF.Grid(matrix);

function timed(finder, [[row, column], [toRow, toColumn]]) {
  const begun = performance.now();
  const copy = grid.clone();
  const cloned = performance.now();
  const route = finder.findPath(column, row, toColumn, toRow, copy);
  const ended = performance.now();
  return [ended - begun, ended - cloned, PF.Util.pathLength(route)];
}

const results = {};
for (const name of names) {
  const finder = new PF[name](options);
  results[name] = queries.map((query) => {
    const runs = [0, 1, 2].map(() => timed(finder, query));
    return runs[0].map((_, part) => Math.min(...runs.map((run) => run[part])));
  });
}
console.log(JSON.stringify(results));
