/* global penOf, sameCell, sceneryShown */
/* exported Board */
// Drawing a game on a canvas.

const CLOCKWISE = "RDLU";
/** A cell's neighbours, from the right and then clockwise. */
const AROUND = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

const LATER_APPLE_OPACITY = 0.4;
/** In a cell of fewer pixels than this, an apple's number takes a larger share, so that it can still be read. */
const ROOMY_CELL = 28;

class Board {
    /** @param {HTMLCanvasElement} canvas @param {Sprites} sprites */
    constructor(canvas, sprites) {
        this.canvas = canvas;
        this.sprites = sprites;
        this.pen = penOf(canvas);
        this.scenery = "";
        this.size = 1;
        this.ground = document.createElement("canvas");
        this.groundShows = "";
    }

    /** @param {Level} level @param {Game} game @param {{width: number, height: number}} room */
    draw(level, game, room) {
        this.scenery = sceneryShown(level);
        // Cells are whole pixels, so that no seam shows between them.
        const fitting = Math.min(room.width / game.width, room.height / game.height);
        this.size = Math.max(2, Math.floor(fitting * devicePixelRatio));
        const wanted = [this.size, this.sprites.awaited, this.scenery, game.rules.edges, game.rows].join();
        if (this.groundShows !== wanted) this.drawGround(game);
        this.groundShows = wanted;

        this.pen.drawImage(this.ground, 0, 0);
        if (game.apple && !game.isPuzzle) this.stamp(game.rules.food, game.apple);
        game.apples.slice(game.score).forEach((cell, place) => {
            this.pen.globalAlpha = place > 0 ? LATER_APPLE_OPACITY : 1;
            this.stamp(game.rules.food, cell);
        });
        this.pen.globalAlpha = 1;
        this.drawSnake(game);
        this.drawNumbers(game);
    }

    /** @param {Game} game */
    drawNumbers(game) {
        game.apples.slice(game.score).forEach((cell, place) => this.drawNumber(cell, game.score + place + 1, place === 0));
    }

    /**
     * On a disc in the cell's corner. The next apple's is light on dark, so that it stands out without colour.
     * @param {Cell} cell @param {number} number @param {boolean} isNext
     */
    drawNumber([x, y], number, isNext) {
        const {pen, size} = this;
        const radius = 0.24 * size * Math.min(1.4, Math.max(1, ROOMY_CELL * devicePixelRatio / size));
        const stretch = number > 9 ? radius / 4 : 0;
        pen.translate((x - 0.03) * size - radius - stretch, (y - 0.03) * size - radius);
        pen.beginPath();
        pen.arc(stretch, 0, radius, -Math.PI / 2, Math.PI / 2);
        pen.arc(-stretch, 0, radius, Math.PI / 2, -Math.PI / 2);
        pen.closePath();
        pen.fillStyle = isNext ? "#2b2118" : "#fffdf6";
        pen.fill();
        pen.lineWidth = size * 0.035;
        pen.strokeStyle = isNext ? "#fff" : "#6b6257";
        pen.stroke();
        pen.fillStyle = isNext ? "#fff" : "#2b2118";
        pen.font = `bold ${radius * 1.55}px sans-serif`;
        pen.textAlign = "center";
        pen.fillText(String(number), 0, radius * 0.56, radius * 2.1);
        pen.resetTransform();
    }

    /** @param {Game} game @param {string} skin What the names of its pictures begin with. */
    drawSnake(game, skin = "") {
        game.snake.forEach((cell, i) => this.drawSegment(game, cell, i, skin));
    }

    /** The ground is drawn once and kept, since it never moves. @param {Game} game */
    drawGround(game) {
        this.canvas.width = this.ground.width = this.size * game.width;
        this.canvas.height = this.ground.height = this.size * game.height;
        this.canvas.style.width = `${this.canvas.width / devicePixelRatio}px`;
        this.pen.imageSmoothingQuality = "high";
        for (const cell of game.cells) {
            const tile = game.tile(cell);
            const shade = (cell[0] + cell[1]) % 2 === 0 ? "light" : "dark";
            const overGrass = this.sprites.overGrass(tile);
            const ground = overGrass ? "." : tile;
            this.stamp(`${ground} ${shade} ${ground === "#" ? this.wallJoins(game, cell) : 0}`, cell);
            if (overGrass) this.stamp(overGrass, cell);
            if (game.rules.edges === "wall" && tile !== "#") this.drawKerbs(game, cell);
        }
        this.ground.getContext("2d")?.drawImage(this.canvas, 0, 0);
    }

    /** A kerb marks each side on which the snake would crash off the board. @param {Game} game @param {Cell} cell */
    drawKerbs(game, [x, y]) {
        AROUND.forEach(([dx, dy], i) => {
            if (i % 2 === 0 && game.tile([x + dx, y + dy]) === "edge") this.stamp("kerb", [x, y], i / 2);
        });
    }

    /** One bit for each neighbour that a wall runs into. @param {Game} game @param {Cell} cell */
    wallJoins(game, [x, y]) {
        const walls = AROUND.map(([dx, dy]) => ["#", "edge"].includes(game.tile([x + dx, y + dy])));
        const joins = walls.map((wall, i) => wall && (i % 2 === 0 || (walls[i - 1] && walls[(i + 1) % 8])));
        return joins.reduce((bits, joined, i) => bits + (joined ? 2 ** i : 0), 0);
    }

    /** @param {Game} game @param {Cell} cell @param {number} i @param {string} skin */
    drawSegment(game, cell, i, skin) {
        const from = CLOCKWISE.indexOf(game.headings[i]);
        const to = CLOCKWISE.indexOf(game.headings[Math.max(0, i - 1)]);
        if (i === 0) {
            const head = game.snake.length === 1 ? "lone head" : "head";
            const name = skin + (game.state === "crashed" ? `dazed ${head}` : head);
            // A pack's own head stays upright, so it has a picture for each heading.
            const upright = `${name} ${game.headings[0]}`;
            if (this.sprites.hasShared(upright)) this.stamp(upright, cell);
            else this.stamp(name, cell, from);
        } else if (sameCell(cell, game.snake[game.snake.length - 1])) {
            this.stamp(`${skin}tail`, cell, to);
        } else {
            this.stamp(skin + ["body", "right turn", "body", "left turn"][(to - from + 4) % 4], cell, from);
        }
    }

    /** @param {string} name @param {Cell} cell @param {number} quarterTurns */
    stamp(name, [x, y], quarterTurns = 0) {
        const {pen, size} = this;
        pen.translate((x - 0.5) * size, (y - 0.5) * size);
        pen.rotate(quarterTurns * Math.PI / 2);
        pen.drawImage(this.sprites.get(this.scenery, name), -size / 2, -size / 2, size, size);
        pen.resetTransform();
    }

    /** Dark and bright, so that it shows on any ground and any wall. @param {Cell} cell */
    outline([x, y]) {
        for (const [colour, width] of /** @type {const} */ ([["#22301f", 0.2], ["#ffe600", 0.1]])) {
            this.pen.lineWidth = this.size * width;
            this.pen.strokeStyle = colour;
            this.pen.strokeRect((x - 0.9) * this.size, (y - 0.9) * this.size, this.size * 0.8, this.size * 0.8);
        }
    }

    /** The cell under a finger or the mouse. It may be off the board. @param {PointerEvent} event */
    cellAt(event) {
        const box = this.canvas.getBoundingClientRect();
        const size = this.size * box.width / this.canvas.width;
        return [Math.floor((event.clientX - box.left) / size) + 1, Math.floor((event.clientY - box.top) / size) + 1];
    }
}
