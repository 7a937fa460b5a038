/* global OPPOSITE, STEPS, sameCell */
/* exported findTraps */
// Grass on which an apple would lose the game. These are the two simplest rules of Snake Garden's Doctor, so
// a level with no such grass is not proved fair.

/** @typedef {{cell: Cell, next: Pose[], before: Pose[], waysOn: number, grassAhead: number}} Pose */

/**
 * Every pose that the head can get into: a cell, and the heading in which it came. The body is ignored, so
 * what poses cannot do, no snake can.
 * @param {Game} game
 */
function reachablePoses(game) {
    /** @type {Map<string, Pose>} */
    const poses = new Map();
    /** @type {[Pose, string][]} */
    const waiting = [];
    /** @type {(cell: Cell, heading: string) => Pose} */
    const reach = (cell, heading) => {
        const known = poses.get(cell + heading);
        const pose = known ?? {cell, next: [], before: [], waysOn: 0, grassAhead: 0};
        if (!known) waiting.push([pose, heading]);
        poses.set(cell + heading, pose);
        return pose;
    };
    reach(game.snake[0], game.heading);
    if (game.snake.length === 1) reach(game.snake[0], OPPOSITE[game.heading]);
    for (const [pose, came] of waiting) {
        for (const heading of Object.keys(STEPS)) {
            const target = game.landing(pose.cell, heading);
            if (heading === OPPOSITE[came] || !".:".includes(game.tile(target))) continue;
            pose.next.push(reach(target, heading));
            reach(target, heading).before.push(pose);
            pose.waysOn += 1;
        }
    }
    return [...poses.values()];
}

/**
 * A pose is doomed when every way on from it is. In a passage with a wall at its end, that is first the
 * last cell, then the one before it, and so on. Each learns how much grass is left to it.
 * @param {Game} game @param {Pose[]} poses
 */
function markDoomed(game, poses) {
    const doomed = poses.filter(pose => pose.waysOn === 0);
    for (const pose of doomed) {
        pose.grassAhead = pose.next.reduce((sum, next) => sum + next.grassAhead, Number(game.tile(pose.cell) === "."));
        for (const before of pose.before) {
            before.waysOn -= 1;
            if (before.waysOn === 0) doomed.push(before);
        }
    }
}

/**
 * The tip of a dead end comes first.
 * @param {Game} game One that has not begun. @returns {{unreachable: Cell[], deadEnds: Cell[]}}
 */
function findTraps(game) {
    const grass = game.cells.filter(cell => game.tile(cell) === ".");
    const poses = reachablePoses(game);
    markDoomed(game, poses);
    /** @type {Map<string, number>} The most grass that is left to a head in each cell. */
    const left = new Map();
    for (const {cell, waysOn, grassAhead} of poses) {
        left.set(String(cell), Math.max(left.get(String(cell)) ?? 0, waysOn > 0 ? grass.length : grassAhead));
    }

    // A puzzle's apples land nowhere else, and may well lie in a dead end.
    if (game.isPuzzle) return {unreachable: game.apples.filter(cell => !left.has(String(cell))), deadEnds: []};

    const goal = game.rules.goal || 20;
    // The first apple that may land just anywhere. A dead end does no harm if that apple is the last.
    const fatal = game.rules.first_apple === "anywhere" ? 1 : 2;
    /** @type {(cell: Cell) => number} */
    const grassLeft = cell => left.get(String(cell)) ?? Infinity;
    /** @type {(cell: Cell) => boolean} */
    const leavesGrassBehind = cell => grass.length - grassLeft(cell) > game.snake.length + fatal;
    const free = grass.filter(cell => !game.snake.some(part => sameCell(part, cell)));
    return {
        unreachable: goal >= fatal ? free.filter(cell => !left.has(String(cell))) : [],
        deadEnds: goal > fatal ? free.filter(leavesGrassBehind).sort((a, b) => grassLeft(a) - grassLeft(b)) : [],
    };
}
