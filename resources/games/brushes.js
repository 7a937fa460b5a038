/* global element, penOf, sceneryShown */
/* exported showBrushes */
// Draw your own: the brushes' buttons, in the colours of the drawing's scenery.

/** Black or white, whichever stands out more on it. @param {number[]} colour */
function inkOn(colour) {
    const [red, green, blue] = colour.map(level => ((level / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000" : "#fff";
}

/** The table of letters takes the same colours. @param {Level} level @param {string} brush @param {Sprites} sprites */
function showBrushes(level, brush, sprites) {
    const scenery = sceneryShown(level);
    for (const [name, thing] of Object.entries({wall: "#", grass: ".", portal: "O", food: level.rules.food})) {
        const colour = sprites.colourOf(scenery, thing);
        document.body.style.setProperty(`--${name}`, `rgb(${colour})`);
        document.body.style.setProperty(`--on-${name}`, inkOn(colour));
    }
    const picture = /** @type {HTMLCanvasElement} */ (element("food-picture"));
    penOf(picture).clearRect(0, 0, picture.width, picture.height);
    penOf(picture).drawImage(sprites.get(scenery, level.rules.food), 0, 0, picture.width, picture.height);
    for (const button of element("brushes").querySelectorAll("button")) {
        button.setAttribute("aria-pressed", String(button.value === brush));
    }
}
