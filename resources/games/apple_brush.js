/* global MOST_APPLES, tr */
/* exported AppleBrush */
// Draw your own: placing and moving a puzzle's apples. One can be dragged, or picked up and put down with two presses.

const DOUBLE_CLICK_MS = 500;

class AppleBrush {
    /** @param {Studio} studio */
    constructor(studio) {
        this.studio = studio;
        /** @type {{index: number, mayLift: boolean} | null} The apple that the stroke has hold of. */
        this.held = null;
        /** @type {{index: number, level: Level} | null} The apple that waits for its new cell, until the level changes. */
        this.lifted = null;
        this.lastPlaced = {index: -1, time: -Infinity};
    }

    /** @returns {Cell | null} */
    liftedCell() {
        const {drawing} = this.studio;
        return this.lifted?.level === drawing.level ? drawing.apples[this.lifted.index] : null;
    }

    putDown() {
        this.held = this.lifted = null;
    }

    /** Why this apple may not lie there, or nothing. @param {number} index @param {Cell} cell */
    refusal(index, cell) {
        const {drawing} = this.studio;
        if (index === MOST_APPLES) return tr("A puzzle can have at most 99 apples.");
        if (drawing.level.rows[cell[1] - 1]?.[cell[0] - 1] !== ".") return tr("Apples can lie only on grass.");
        return index === 0 && drawing.isUnderSnake(cell) ? tr("Apple 1 cannot start under the snake.") : "";
    }

    /** One past the last is a new apple. @param {number} index @param {Cell} cell */
    place(index, cell) {
        const apples = [...this.studio.drawing.apples];
        apples[index] = cell;
        this.studio.drawing.setApples(apples);
    }

    /** @param {Cell} cell */
    press(cell) {
        const {studio} = this;
        const lifted = this.liftedCell() ? this.lifted?.index : undefined;
        const there = studio.drawing.appleAt(cell);
        if (there >= 0) {
            // The second half of a double click must not pick up what the first has placed.
            const isEcho = !studio.isPointedByKey && there === this.lastPlaced.index && performance.now() - this.lastPlaced.time < DOUBLE_CLICK_MS;
            this.lifted = null;
            this.held = {index: there, mayLift: there !== lifted && !isEcho};
            return;
        }
        const index = lifted ?? studio.drawing.apples.length;
        this.held = null;
        if (this.refusal(index, cell)) return studio.tell(this.refusal(index, cell), true);
        const wasPuzzle = studio.drawing.apples.length > 0;
        this.place(index, cell);
        this.lifted = null;
        this.held = {index, mayLift: false};
        this.lastPlaced = {index, time: performance.now()};
        // A warning about the level matters more.
        if (wasPuzzle || studio.drawing.problem() || studio.advice()) return;
        studio.tell(tr("Now it is a puzzle! The snake moves only when you steer, and eats the apples in order."));
    }

    /** It waits on the last cell that could take it. @param {Cell} cell */
    drag(cell) {
        const {held} = this;
        const {drawing} = this.studio;
        if (held && held.index < drawing.apples.length && drawing.appleAt(cell) < 0 && !this.refusal(held.index, cell)) this.place(held.index, cell);
    }

    /** The stroke has ended where it began. */
    releaseInPlace() {
        if (!this.held?.mayLift) return;
        this.lifted = {index: this.held.index, level: this.studio.drawing.level};
        this.studio.tell(tr(`You have picked up apple ${this.held.index + 1}. Now choose its new cell.`));
    }
}
