/* global AppleBrush, Drawing, STEPS, Shelf, announce, blankLevel, describeSnake, element, field, findTraps, focusBoard, isTouchScreen, onClicks,
   roomForBoard, sameCell, say, showBrushes, showLetters, tr */
/* exported Studio */
// Draw your own: its brushes and its advice.

/** @param {{unreachable: Cell[], deadEnds: Cell[]}} traps @param {Drawing} drawing */
function trapAdvice({unreachable, deadEnds}, drawing) {
    if (unreachable.length > 0) {
        const apple = drawing.appleAt(unreachable[0]) + 1;
        if (apple > 0) return tr(`Your snake cannot get to number ${apple}. Can you open a way in, or move the food?`);
        const [x, y] = unreachable[0];
        return tr(`Food could land on the stripes at column ${x}, row ${y}, but your snake cannot get there. Can you open a way in, or fill it with wall?`);
    }
    if (deadEnds.length === 0) return "";
    const [x, y] = deadEnds[0];
    return tr(`The stripes at column ${x}, row ${y} are a dead end: your snake could go in for food, but not get out. Can you give it a way out?`);
}

/** Two fingers that come down within this time are a pinch. */
const PINCH_MS = 300;

class Studio {
    /** @param {Board} board @param {() => void} refresh */
    constructor(board, refresh) {
        this.board = board;
        this.refresh = refresh;
        this.shelf = new Shelf();
        this.drawing = new Drawing(this.shelf, Shelf.newId(), blankLevel("#"));
        this.brush = "#";
        this.appleBrush = new AppleBrush(this);
        /** @type {Cell | null} Under the mouse, or where the keys paint. */
        this.pointed = null;
        /** @type {{brush: string, last: Cell, grip: Cell | null, moves: number} | null} */
        this.stroke = null;
        /** What the last button or stroke has to say. */
        this.news = {words: "", isCaution: false};
        /** @type {{id: number, since: number} | null} The one finger, or the mouse, that is painting. */
        this.painter = null;
        /** The arrows chose the pointed cell, so a key may paint it. */
        this.isPointedByKey = false;
        /** @type {{level: Level, traps: {unreachable: Cell[], deadEnds: Cell[]}} | null} Pointing searches nothing. */
        this.searched = null;
        this.listen();
    }

    /** @param {Drawing} drawing */
    take(drawing) {
        this.drawing = drawing;
        this.pointed = this.stroke = this.painter = null;
        this.news.words = "";
        this.appleBrush.putDown();
    }

    /** What is wrong with a level that can be played, or nothing. */
    advice() {
        return trapAdvice(this.traps(), this.drawing);
    }

    traps() {
        const {drawing} = this;
        if (this.searched?.level !== drawing.level) {
            const traps = drawing.problem() ? {unreachable: [], deadEnds: []} : findTraps(drawing.stillGame());
            this.searched = {level: drawing.level, traps};
        }
        return this.searched.traps;
    }

    /** What to say when nothing is wrong. */
    guidance() {
        if (this.drawing.level.apples && !this.drawing.isUnsolvedPuzzle()) return tr("You have solved your puzzle, so it is ready to hand in.");
        if (this.brush === "apple") return tr("Place the food in the order in which it must be eaten. Drag it to move it, or rub it out with Grass.");
        return isTouchScreen() ? tr("Drag to paint, and use Grass to rub out. Drag the snake to move it, or tap it to turn it.")
            : tr("Drag to paint, and right-click to rub out. Drag the snake to move it, or click it to turn it.");
    }

    show() {
        const {level, past, future} = this.drawing;
        const traps = this.traps();
        const forgetting = this.shelf.isForgetful()
            ? tr("This browser forgets your drawings when you leave. Keep the code from Hand In.") : "";
        const caution = `${forgetting} ${this.drawing.problem() || this.advice()}`.trim();
        const advice = element("advice");
        say("advice", this.news.words || caution || this.guidance());
        advice.classList.toggle("caution", this.news.words ? this.news.isCaution : caution !== "");
        // Where it scrolls, the keys must reach it.
        advice.tabIndex = advice.scrollHeight > advice.clientHeight ? 0 : -1;
        // They stay within reach of the keys, or the last Undo would drop the focus.
        element("undo").setAttribute("aria-disabled", String(past.length === 0));
        element("redo").setAttribute("aria-disabled", String(future.length === 0));
        showBrushes(level, this.brush, this.board.sprites);
        say("author", level.author ?? "");
        if (field("level-name").value !== level.name) field("level-name").value = level.name;
        const striped = [...traps.unreachable, ...traps.deadEnds];
        showLetters(level, striped, this.pointed);
        const game = this.drawing.stillGame();
        this.board.draw(level, game, roomForBoard());
        for (const cell of striped) this.board.stamp("stripes", cell);
        for (const cell of [this.appleBrush.liftedCell(), this.pointed]) if (cell) this.board.outline(cell);
        // Neither stripes nor a frame may hide them.
        this.board.drawNumbers(game);
    }

    /** @param {string} words @param {boolean} isCaution */
    tell(words, isCaution = false) {
        this.news = {words, isCaution};
        this.refresh();
    }

    /** Does one thing that Undo can take back. @param {() => void} edit */
    step(edit) {
        this.news.words = "";
        this.drawing.beginStep();
        edit();
        this.refresh();
    }

    /** @param {Cell} cell @param {string} brush */
    press(cell, brush) {
        const {drawing} = this;
        const {head} = drawing.level.start;
        const isForApple = brush === "apple" || (brush === "." && drawing.appleAt(cell) >= 0);
        const isHeld = drawing.isUnderSnake(cell) && brush === this.brush && !isForApple;
        const grip = isHeld ? [head[0] - cell[0], head[1] - cell[1]] : null;
        this.stroke = {brush: isHeld ? "snake" : brush, last: cell, grip, moves: 0};
        if (brush === "apple") return this.appleBrush.press(cell);
        this.appleBrush.putDown();
        if (isHeld) return;
        if (brush === "O") {
            if (drawing.placePortal(cell)) this.tell(tr("Portals come in pairs, so the oldest one has moved here."));
        } else if (brush !== "snake") {
            drawing.paint(cell, brush);
        } else if (!drawing.placeSnake(cell)) {
            this.tell(drawing.appleAt(cell) === 0 ? tr("Number 1 cannot start under the snake.")
                : tr("Your snake needs a line of open ground to start on."), true);
        }
    }

    /** @param {Cell} cell */
    drag(cell) {
        const {stroke, drawing} = this;
        if (!stroke || sameCell(cell, stroke.last)) return;
        if (stroke.brush === "snake") drawing.placeSnake(cell.map((place, axis) => place + (stroke.grip?.[axis] ?? 0)));
        else if (stroke.brush === "apple") this.appleBrush.drag(cell);
        else if (stroke.brush !== "O") drawing.paintLine(stroke.last, cell, stroke.brush);
        stroke.last = cell;
        stroke.moves += 1;
    }

    release() {
        if (this.stroke?.grip && this.stroke.moves === 0) this.turn();
        if (this.stroke?.brush === "apple" && this.stroke.moves === 0) this.appleBrush.releaseInPlace();
        this.stroke = null;
    }

    turn() {
        if (this.drawing.turnSnake()) announce(describeSnake(this.drawing.stillGame()));
        else this.tell(tr("Your snake has no room to turn here. Move it first."), true);
    }

    /** As if the stroke had not begun. */
    cancelStroke() {
        if (this.stroke) this.drawing.cancelStep();
        this.stroke = this.pointed = this.painter = null;
        this.refresh();
    }

    /**
     * Another finger has come down, anywhere. If the painting one has hardly moved, it is half of a pinch, or a
     * thumb at rest. Says if the new one may paint.
     */
    meetFinger() {
        if (!this.painter) return true;
        if (this.stroke && this.stroke.moves >= 3) return false;
        const isPinch = performance.now() - this.painter.since < PINCH_MS;
        this.cancelStroke();
        return !isPinch;
    }

    /** @param {PointerEvent} event */
    onPointer(event) {
        if (event.type === "pointerdown") {
            if (!event.isPrimary && !this.meetFinger()) return;
            this.painter = {id: event.pointerId, since: performance.now()};
        }
        if (event.pointerId !== this.painter?.id && (this.painter || event.pointerType === "touch")) return;
        if (event.type === "pointercancel") return this.cancelStroke();
        if (event.type === "pointerup" || event.type === "pointerleave") this.painter = null;
        this.isPointedByKey = false;
        const cell = this.board.cellAt(event);
        const isOnBoard = this.drawing.level.rows[cell[1] - 1]?.[cell[0] - 1] !== undefined;
        const before = String(this.pointed);
        this.pointed = isOnBoard ? cell : null;
        if (event.type === "pointerdown") {
            if (isOnBoard) this.step(() => this.press(cell, event.button === 2 ? "." : this.brush));
            return;
        }
        if (event.type === "pointermove") this.drag(cell);
        else if (event.type === "pointerup") this.release();
        else this.stroke = null;
        if (event.type !== "pointermove" || String(this.pointed) !== before) this.refresh();
    }

    /** Nothing is painted until the frame shows where. @param {string} brush */
    paintWithKey(brush) {
        const cell = this.pointed;
        if (!cell || !this.isPointedByKey) return this.tell(tr("Choose a cell with the arrows first."));
        this.step(() => {
            this.press(cell, brush);
            this.release();
        });
    }

    /** Says if the key means something here. @param {KeyboardEvent} event @param {string | undefined} key */
    onKey(event, key) {
        const {rows, start} = this.drawing.level;
        // By the letter where there is one, as other programs do, or else by the key's place.
        const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
        if (event.ctrlKey || event.metaKey) {
            if (letter !== "Z" && letter !== "Y") return false;
            this.travel(letter === "Y" || event.shiftKey);
        } else if (key && key in STEPS) {
            const cursor = this.pointed ?? start.head;
            const lasts = [rows[0].length, rows.length];
            this.pointed = lasts.map((last, axis) => Math.min(last, Math.max(1, cursor[axis] + STEPS[key][axis])));
            this.isPointedByKey = true;
            focusBoard();
            this.refresh();
        } else if (key === "go" || event.key === "Delete" || event.key === "Backspace") {
            if (!event.repeat) this.paintWithKey(key === "go" ? this.brush : ".");
        } else if (letter === "T") {
            if (!event.repeat) this.step(() => this.turn());
            return true;
        } else {
            return false;
        }
        if (this.pointed) {
            announce(element("pointed").textContent ?? "", this.drawing.isUnderSnake(this.pointed) ? tr("Your snake is here.") : "");
        }
        return true;
    }

    /** @param {boolean} isRedo */
    travel(isRedo) {
        this.appleBrush.putDown();
        this.step(() => {
            const {past, future} = this.drawing;
            this.drawing.travel(isRedo ? future : past, isRedo ? past : future);
        });
    }

    listen() {
        onClicks({"turn": () => this.step(() => this.turn()), "undo": () => this.travel(false), "redo": () => this.travel(true)});
        for (const button of element("brushes").querySelectorAll("button")) {
            onClicks({[button.id]: () => this.step(() => {
                this.brush = button.value;
                this.appleBrush.putDown();
            })});
        }
        field("level-name").addEventListener("focus", () => this.drawing.beginStep());
        field("level-name").addEventListener("input", () => {
            this.drawing.follow();
            this.drawing.change({name: field("level-name").value});
            this.tell("");
        });
        element("room").addEventListener("contextmenu", event => event.preventDefault());
        addEventListener("pointerdown", event => {
            if (!event.isPrimary && !(event.target instanceof Node && element("room").contains(event.target))) this.meetFinger();
        });
        addEventListener("storage", () => {
            if (!this.stroke) this.drawing.follow();
            this.refresh();
        });
    }
}
