/* exported Drawing */
// Draw your own: a level that a pupil paints. It is 16 by 12, like all level text.

const DRAWING_KEY = "snake-garden-drawing";

class Drawing {
    constructor() {
        /** @type {string[]} */
        this.rows = [];
        /** @type {Cell} A third portal takes the place of the older one. */
        this.newestPortal = [0, 0];
        this.clear();
        try {
            const kept = localStorage.getItem(DRAWING_KEY) ?? "";
            if (/^[.#O]{16}(\r\n[.#O]{16}){11}$/.test(kept)) this.rows = kept.split("\r\n");
        } catch {
            // Some browsers let a file keep nothing. Drawing works all the same.
        }
    }

    keep() {
        try {
            localStorage.setItem(DRAWING_KEY, this.text());
        } catch {
            // As above.
        }
    }

    clear() {
        const wall = "#".repeat(16);
        this.rows = [wall, ...Array(10).fill(`#${".".repeat(14)}#`), wall];
    }

    /** @param {Cell} cell @param {string} letter */
    paint([x, y], letter) {
        // The snake, and the cell in front of it, stay on grass.
        const isStart = y === 6 && x >= 3 && x <= 6;
        if (isStart || (this.rows[y - 1]?.[x - 1] ?? letter) === letter) return;
        if (letter === "O") {
            const portals = this.portals();
            const older = portals.find(portal => String(portal) !== String(this.newestPortal));
            if (portals.length === 2 && older) this.paint(older, ".");
            this.newestPortal = [x, y];
        }
        this.rows[y - 1] = this.rows[y - 1].slice(0, x - 1) + letter + this.rows[y - 1].slice(x);
    }

    /** Fills the gaps that a quick hand leaves. @param {Cell} from @param {Cell} to @param {string} letter */
    paintLine(from, to, letter) {
        const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
        for (let step = 1; step <= steps; step++) {
            this.paint(from.map((start, axis) => Math.round(start + (to[axis] - start) * step / steps)), letter);
        }
    }

    portals() {
        return this.rows.flatMap((row, y) => [...row].flatMap((tile, x) => tile === "O" ? [[x + 1, y + 1]] : []));
    }

    /** What Scratch imports as a list of twelve items. */
    text() {
        return this.rows.join("\r\n");
    }

    /** @returns {Level} */
    level() {
        return {
            name: "Your level",
            hint: "",
            rows: [...this.rows],
            start: {head: [5, 6], heading: "right", length: 3},
            rules: {
                goal: 5, edges: "wrap", first_apple: "anywhere", food: "apple",
                gap_ms: 250, speedup_ms: 10, min_gap_ms: 80,
                turn: "next-tick", wait_for_key: true, on_crash: "game-over",
            },
        };
    }
}
