/* global ART */
/* exported Sprites, penOf */
// The editor's pictures, cut from their sheets.

/** The sheet with what all sceneries share. */
const SHARED_SHEET = "snakes";
/** @type {Record<string, string>} For anything that has no picture. */
const GREYS = {".": "#eee", ":": "#ccc", "#": "#333", "kerb": "#0003", "stripes": "#0003"};

/** @param {HTMLCanvasElement} canvas */
const penOf = canvas => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const blankSprite = () => Object.assign(document.createElement("canvas"), {width: ART.size, height: ART.size});

/**
 * A sheet has five walls. Gives the joins of the one that looks like this wall in one corner.
 * @param {number} joins A bit for each neighbour, from the right and then clockwise. @param {number} right @param {number} down Each is 0 or 1.
 */
function wallWithCorner(joins, right, down) {
    const [beside, beyond, across] = [right ? 0 : 4, down ? 2 : 6, [[5, 7], [3, 1]][down][right]].map(bit => joins >> bit & 1);
    return across ? 0xff : beside * 0x11 + beyond * 0x44;
}

class Sprites {
    /** @param {() => void} onLoad */
    constructor(onLoad) {
        /** @type {Map<string, HTMLCanvasElement>} Each has a canvas of its own, so that no neighbour bleeds in when it is scaled. */
        this.cut = new Map();
        /** @type {Map<HTMLCanvasElement, number[]>} */
        this.colours = new Map();
        this.sheets = new Map(Object.keys(ART.sheets).map(title => [title, new Image()]));
        this.awaited = this.sheets.size;
        for (const [title, sheet] of this.sheets) {
            sheet.onload = sheet.onerror = () => {
                this.awaited -= 1;
                this.cut.clear();
                onLoad();
            };
            sheet.src = `data:image/png;base64,${ART.sheets[title].picture.join("")}`;
        }
    }

    /** Whether all sceneries share a picture of this name. @param {string} name */
    hasShared(name) {
        return ART.sheets[SHARED_SHEET]?.names.includes(name) ?? false;
    }

    /** The name of a tile's picture if it is one that goes over the grass, or nothing. @param {string} tile */
    overGrass(tile) {
        if (tile === "#") return this.hasShared("own wall") ? "own wall" : "";
        return "OPQR".includes(tile) ? tile : "";
    }

    /** It is clear until its sheet has loaded. @param {string} scenery @param {string} name */
    get(scenery, name) {
        const key = `${scenery} ${name}`;
        const sprite = this.cut.get(key) ?? this.cutOut(this.hasShared(name) ? SHARED_SHEET : scenery, name);
        this.cut.set(key, sprite);
        return sprite;
    }

    /** A wall's quarters are put together before it is scaled, so no seam shows between them. @param {string} title @param {string} name */
    cutOut(title, name) {
        const sprite = blankSprite();
        const [tile, shade, joins] = name.split(" ");
        const sheet = this.sheets.get(title);
        const half = ART.size / 2;
        if (!sheet || !(tile === "#" || ART.sheets[title].names.includes(name))) {
            penOf(sprite).fillStyle = GREYS[tile] ?? "#888";
            penOf(sprite).fillRect(0, 0, ART.size, ART.size);
        } else if (sheet.naturalWidth > 0) {
            for (const [right, down] of [[0, 0], [1, 0], [0, 1], [1, 1]]) {
                const place = ART.sheets[title].names.indexOf(tile === "#" ? `# ${shade} ${wallWithCorner(Number(joins), right, down)}` : name);
                const [left, top] = [place % ART.columns * ART.size, Math.floor(place / ART.columns) * ART.size];
                penOf(sprite).drawImage(sheet, left + right * half, top + down * half, half, half, right * half, down * half, half, half);
            }
        }
        return sprite;
    }

    /** Red, green and blue, as a tile or a food looks from afar. @param {string} scenery @param {string} thing */
    colourOf(scenery, thing) {
        const sprite = this.get(scenery, this.overGrass(thing) || ({"#": "# light 255", ".": ". light 0", ":": ": light 0"}[thing] ?? thing));
        const colour = this.colours.get(sprite) ?? meanColour(sprite);
        this.colours.set(sprite, colour);
        return colour;
    }
}

/** Vivid pixels count for more, or outlines would make everything muddy. @param {HTMLCanvasElement} sprite */
function meanColour(sprite) {
    const {data} = penOf(sprite).getImageData(0, 0, sprite.width, sprite.height);
    const sums = [0, 0, 0];
    let total = 0;
    for (let at = 0; at < data.length; at += 4) {
        const pixel = data.subarray(at, at + 3);
        const weight = data[at + 3] * (1 + (Math.max(...pixel) - Math.min(...pixel)) / 32);
        pixel.forEach((level, channel) => { sums[channel] += weight * level; });
        total += weight;
    }
    return sums.map(sum => Math.round(sum / (total || 1)));
}
