/* exported ART */
// An export puts the editor's pictures here. Without them the board is drawn in plain colours.
/** @type {{size: number, columns: number, names: string[], picture: string}} */
const ART = {size: 1, columns: 1, names: [], picture: ""};
