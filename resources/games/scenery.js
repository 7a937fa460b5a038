/* global ART, PICTURES, SCENERIES */
/* exported inScenery, namedFood, sceneryShown */
// Which scenery a level is drawn in, and what its food may be called there.

/** The page carries only those that its pack uses, and one of them stands in for any other. @param {Level} level */
function sceneryShown({scenery = SCENERIES[0]}) {
    const carried = SCENERIES.filter(word => word in ART.sheets);
    return carried.includes(scenery) ? scenery : carried[0] ?? SCENERIES[0];
}

/** The usual scenery goes without saying. @param {Level} level @param {string | undefined} scenery @returns {Level} */
function inScenery(level, scenery) {
    return {...level, scenery: scenery === SCENERIES[0] ? undefined : scenery};
}

/** "apple" or "mouse", or nothing where it is drawn as neither. Apples grow only in the usual scenery. @param {Level} level */
function namedFood(level) {
    const {food} = level.rules;
    return PICTURES.food || (food !== "mouse" && sceneryShown(level) !== SCENERIES[0]) ? "" : food;
}
