/* exported keepText, recallText */
// What the browser keeps between visits. Some browsers let a file keep nothing, and the page works all the same.

/** @param {string} key */
function recallText(key) {
    try {
        return localStorage.getItem(key);
    } catch {
        return null;
    }
}

/** Says if it worked. @param {string} key @param {string} text */
function keepText(key, text) {
    try {
        localStorage.setItem(key, text);
        return true;
    } catch {
        return false;
    }
}
