// Runs a project on a pretend clock of 30 frames a second.
'use strict';

const FRAME_MS = 1000 / 30;
const PASSES_PER_FRAME = 20;

let now = 0;
Date.now = () => Math.round(now);

class PretendClock {
    constructor(project) {
        this.project = project;
        const {runtime} = project;
        let passes = 0;
        runtime.sequencer.timer = {
            start: () => { passes = 0; },
            timeElapsed: () => (passes++ < PASSES_PER_FRAME ? 0 : Infinity),
        };
        runtime.currentStepTime = FRAME_MS;
        runtime.updateCurrentMSecs();
    }

    pass(ms) {
        now += ms;
    }

    frame() {
        this.pass(FRAME_MS);
        this.project.runtime._step();
    }

    run(ms) {
        for (let frames = Math.round(ms / FRAME_MS); frames > 0; frames--) this.frame();
    }

    // All within one frame.
    press(keys) {
        for (const key of keys) this.project.press(key);
        this.frame();
    }
}

// Standard input: [{actions: [[name, argument], ...], ...}, ...]. Standard output: [{ticks, looks}, ...].
async function answerJobs(makePlayer) {
    try {
        const results = [];
        for (const job of await require('node:stream/consumers').json(process.stdin)) {
            const player = await makePlayer(job);
            for (const [name, argument] of job.actions) player[name](argument);
            results.push({ticks: player.ticks, looks: player.looks});
        }
        process.stdout.write(JSON.stringify(results), () => process.exit(0));
    } catch (error) {
        console.error(error.stack ?? JSON.stringify(error));
        process.exit(1);
    }
}

module.exports = {FRAME_MS, PretendClock, answerJobs};
