/* global SOUNDS, SOUND_ON, element */
/* exported Speaker, listenTo */
// The sounds of a game, and their switch.

/**
 * Call this before a game may move. It gives a function that then names the sound of that move, if it has one.
 * @param {Game[]} games One for each snake.
 */
function listenTo(games) {
    const before = games.map(({moves, score, snake: [head]}) => ({moves, score, head}));
    return () => {
        if (games[0].moves <= before[0].moves) return "";
        if (games.some(({state}) => state === "crashed")) return "crash";
        if (games.some(({state}) => state === "won")) return "win";
        if (games.some(({score}, index) => score > before[index].score)) return "eat";
        return games.some((game, index) => "OPQR".includes(game.tile(game.ahead(before[index].head)))) ? "portal" : "";
    };
}

/** Where there is nothing to play on, it is silent. */
class Speaker {
    constructor() {
        this.isOn = SOUND_ON;
        /** @type {AudioContext | null} */
        this.context = null;
        /** @type {Map<string, Promise<AudioBuffer | null>>} */
        this.buffers = new Map();
        // Safari lets sound start only within one of these, and stops it again when the tablet sleeps.
        for (const type of ["keydown", "pointerup", "touchend", "click"]) addEventListener(type, () => this.wake(), true);
        this.show();
    }

    show() {
        element("sound").setAttribute("aria-pressed", String(this.isOn));
    }

    toggle() {
        this.isOn = !this.isOn;
        this.show();
        this.wake();
    }

    async wake() {
        if (!this.isOn) return;
        try {
            this.context = this.context ?? this.openContext();
            if (this.context.state !== "running") await this.context.resume();
        } catch {
            // The next key or touch tries again.
        }
    }

    openContext() {
        const context = new AudioContext();
        for (const [name, lines] of Object.entries(SOUNDS)) {
            const wav = Uint8Array.from(atob(lines.join("")), letter => letter.charCodeAt(0));
            this.buffers.set(name, context.decodeAudioData(wav.buffer).catch(() => null));
        }
        return context;
    }

    /** @param {string} name */
    async play(name) {
        const buffer = this.isOn ? await this.buffers.get(name) : null;
        // A context that is not running would save its sounds up, and play them all at once.
        if (!buffer || this.context?.state !== "running") return;
        const source = Object.assign(this.context.createBufferSource(), {buffer});
        source.connect(this.context.destination);
        source.start();
    }
}
