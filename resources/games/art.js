/* exported ART, PICTURES, SCENERIES, SOUNDS, SOUND_ON */
// An export puts the editor's pictures and sounds here. Without them the board is drawn in greys.
/** The word for each scenery that Snake Garden has. A level that names none has the first. */
const SCENERIES = ["plain"];
/** @type {Record<string, string[]>} */
const PICTURES = {};
const SOUND_ON = false;
/** @type {{size: number, columns: number, sheets: Record<string, {names: string[], picture: string[]}>}} */
const ART = {size: 2, columns: 1, sheets: {}};
/** @type {Record<string, string[]>} */
const SOUNDS = {};
