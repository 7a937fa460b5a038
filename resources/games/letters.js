/* global element, say, tr */
/* exported showLetters */
// The level as letters, with the numbers of its rows and columns.

/** @param {string} letter @param {number} column @param {number} row */
function describeLetter(letter, column, row) {
    switch (letter) {
    case ".": return tr(`Column ${column}, row ${row}: "." is grass`);
    case "#": return tr(`Column ${column}, row ${row}: "#" is a wall`);
    case ":": return tr(`Column ${column}, row ${row}: ":" is gravel`);
    default: return tr(`Column ${column}, row ${row}: "${letter}" is a portal`);
    }
}

/** @param {HTMLTableElement} table @param {number} width @param {number} height */
function makeLetterTable(table, width, height) {
    table.replaceChildren();
    table.style.setProperty("--columns", String(width + 1));
    for (let y = 0; y <= height; y++) {
        const row = table.insertRow();
        for (let x = 0; x <= width; x++) {
            const box = row.appendChild(document.createElement((x === 0) === (y === 0) ? "td" : "th"));
            if ((x === 0) !== (y === 0)) box.scope = x === 0 ? "row" : "col";
            box.textContent = String(x + y || "");
            if (x + y === 0) box.className = "corner";
        }
    }
}

/** An apple is no letter, so its number stands beside the grass. @param {Level} level @param {Cell[]} traps @param {Cell | null} pointed */
function showLetters({rows, apples = []}, traps, pointed) {
    const table = /** @type {HTMLTableElement} */ (element("letters"));
    if (table.rows.length !== rows.length + 1 || table.rows[0].cells.length !== rows[0].length + 1) {
        makeLetterTable(table, rows[0].length, rows.length);
    }
    const trapped = new Set(traps.map(String));
    const numbers = new Map(apples.map((apple, index) => [String(apple), String(index + 1)]));
    const [column, row] = pointed ?? [-1, -1];
    [...table.rows].forEach((line, y) => [...line.cells].forEach((box, x) => {
        const letter = rows[y - 1]?.[x - 1];
        if (letter && box.textContent !== letter) box.textContent = letter;
        if (numbers.has(String([x, y]))) box.dataset.apple = numbers.get(String([x, y]));
        else delete box.dataset.apple;
        box.classList.toggle("wall", letter === "#");
        box.classList.toggle("trap", trapped.has(String([x, y])));
        box.classList.toggle("lit", x + y > 0 && [0, column].includes(x) && [0, row].includes(y));
    }));
    const letter = rows[row - 1]?.[column - 1];
    const apple = numbers.get(String(pointed));
    if (apple && letter === ".") say("pointed", tr(`Column ${column}, row ${row}: "." with number ${apple}`));
    else say("pointed", letter ? describeLetter(letter, column, row) : tr("Your level is made of letters"));
}
