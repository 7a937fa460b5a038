/* global MOST_APPLES, sameCell, tr */
/* exported AppleBrush */
// Draw your own: placing and moving a puzzle's apples. One can be dragged, or picked up and put down with two presses.

const DOUBLE_CLICK_MS = 500;

class AppleBrush {
    /** @param {Studio} studio */
    constructor(studio) {
        this.studio = studio;
        /** @type {{index: number, mayLift: boolean, before: Cell[]} | null} The apple that the stroke has hold of, and where all lay. */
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
        if (index === MOST_APPLES) return tr("A puzzle's numbers go up to 99.");
        if (drawing.level.rows[cell[1] - 1]?.[cell[0] - 1] !== ".") return tr("Food can lie only on grass.");
        return index === 0 && drawing.isUnderSnake(cell) ? tr("Number 1 cannot start under the snake.") : "";
    }

    /**
     * One past the last is a new apple. It changes places with any that lies on the cell. Says why not, or nothing.
     * @param {number} index @param {Cell} cell @param {Cell[]} before
     */
    place(index, cell, before) {
        const other = before.findIndex(apple => sameCell(apple, cell));
        const refusal = this.refusal(index, cell) || (other >= 0 ? this.refusal(other, before[index]) : "");
        if (refusal) return refusal;
        const apples = [...before];
        if (other >= 0) apples[other] = before[index];
        apples[index] = cell;
        this.studio.drawing.setApples(apples);
        return "";
    }

    /** @param {Cell} cell */
    press(cell) {
        const {studio} = this;
        const lifted = this.liftedCell() ? this.lifted?.index : undefined;
        const there = studio.drawing.appleAt(cell);
        if (there >= 0 && there === (lifted ?? there)) {
            // The second half of a double click must not pick up what the first has placed.
            const isEcho = !studio.isPointedByKey && there === this.lastPlaced.index && performance.now() - this.lastPlaced.time < DOUBLE_CLICK_MS;
            this.lifted = null;
            this.held = {index: there, mayLift: there !== lifted && !isEcho, before: studio.drawing.apples};
            return;
        }
        const index = lifted ?? studio.drawing.apples.length;
        this.held = null;
        const wasPuzzle = studio.drawing.apples.length > 0;
        const refusal = this.place(index, cell, studio.drawing.apples);
        if (refusal) return studio.tell(refusal, true);
        this.lifted = null;
        this.held = {index, mayLift: false, before: studio.drawing.apples};
        this.lastPlaced = {index, time: performance.now()};
        // A warning about the level matters more.
        if (wasPuzzle || studio.drawing.problem() || studio.advice()) return;
        studio.tell(tr("Now it is a puzzle! The snake moves only when you steer, and eats the food in order."));
    }

    /** It waits on the last cell that could take it. @param {Cell} cell */
    drag(cell) {
        const {held} = this;
        if (held && held.before.length === this.studio.drawing.apples.length) this.place(held.index, cell, held.before);
    }

    /** The stroke has ended where it began. */
    releaseInPlace() {
        if (!this.held?.mayLift) return;
        this.lifted = {index: this.held.index, level: this.studio.drawing.level};
        this.studio.tell(tr(`You have picked up number ${this.held.index + 1}. Now choose its new cell.`));
    }
}
