// Gives the interpreter's cues to the real VM, and prints what it holds after each frame.
// Standard input: [{project, passes, cues, isEachFrame}, ...]. Standard output: [{states, milliseconds}, ...].
'use strict';
const {Project} = require('./project');

const STALL_MS = 501;
const ROUNDS_OF_A_STALL = 20000;
const DICE_MODULUS = 2147483647;
const KEYS = {
    'up arrow': 'ArrowUp', 'down arrow': 'ArrowDown', 'left arrow': 'ArrowLeft', 'right arrow': 'ArrowRight',
    space: ' ', enter: 'Enter',
};
const realTimeout = setTimeout;
const realRandom = Math.random;

function spelled(value) {
    if (typeof value !== 'number') return typeof value === 'string' ? `"${value}"` : String(value);
    return Math.abs(value) < 1e9 ? String(Math.round(value * 1e5 + 0.013)) : Number.isNaN(value) ? 'NaN' : value < 0 ? '-huge' : 'huge';
}

function spelledPose(target) {
    const numbers = [target.x, target.y, target.direction, target.size, target.currentCostume];
    return `${target.getName()} ${numbers.map(spelled).join(' ')}`;
}

class Replay extends Project {
    async open({project, passes}) {
        this.now = 0;
        Date.now = () => Math.round(this.now);
        this.timeouts = [];
        this.drawn = [];
        this.loadedDice = [];
        this.seedDice(1);
        global.setTimeout = realTimeout;
        await this.vm.loadProject(project);
        global.setTimeout = (callback, ms) => this.later(callback, ms);
        this.renderer.penClear = () => { this.drawn = ['erased']; };
        this.renderer.pick = () => this.runtime.executableTargets.findLast(target => this.isUnderMouse(target))?.drawableID;
        // No script glows then, which would need each block to know its parent.
        this.runtime.setEditingTarget(null);
        this.runtime.on('QUESTION', question => { this.isAsking = question !== null; });
        this.runtime.currentStepTime = 1000 / 30;
        this.runtime.sequencer.timer = {
            start: () => { [this.passes, this.rounds, this.hasStalled, this.wasSlow] = [0, 0, false, false]; },
            timeElapsed: () => (this.passes++ < passes && !this.hasStalled ? 0 : Infinity),
        };
        this.runtime.updateCurrentMSecs();
        for (const target of this.runtime.targets) target.sprite.soundBank = this.soundBankOf(target.sprite);
        for (const [opcode, run] of Object.entries(this.runtime._primitives)) this.wrap(opcode, run);
        this.mouse(0, 0, false);
    }

    // Only these blocks use our dice, since the VM also rolls for its ids.
    wrap(opcode, run) {
        if (!/^(operator_random|data_.*list$|motion_(goto|glideto|pointtowards)$|looks_switchbackdrop)/.test(opcode)) return;
        this.runtime._primitives[opcode] = (args, util) => {
            Math.random = () => this.roll(util.thread.peekStack());
            const result = run(args, util);
            Math.random = realRandom;
            if (/^data_(addto|insertat)list$/.test(opcode) && args.LIST.id === this.slowList && !this.wasSlow) {
                this.wasSlow = true;
                this.now += this.slowMs;
                this.runtime.updateCurrentMSecs();
            }
            return result;
        };
    }

    roll(command) {
        const loaded = this.loadedDice.findIndex(([id]) => id === command);
        if (loaded >= 0) return this.loadedDice.splice(loaded, 1)[0][1];
        this.dice = this.dice * 48271 % DICE_MODULUS;
        return this.dice / DICE_MODULUS;
    }

    // On a pretend clock, a script without screen refresh would never find that its half second is up.
    warpTimeOf(timer) {
        timer.rounds = (timer.rounds ?? 0) + 1;
        if (timer.rounds === ROUNDS_OF_A_STALL) {
            this.now += STALL_MS;
            this.hasStalled = true;
        }
        return timer.rounds < ROUNDS_OF_A_STALL ? 0 : STALL_MS;
    }

    later(callback, ms) {
        this.timeouts.push({time: this.now + Math.max(0, Number(ms) || 0), callback});
    }

    soundBankOf(sprite) {
        const ends = [];
        // With no audio engine, all sounds have the same id.
        sprite.sounds.forEach((sound, index) => { sound.soundId = index; });
        const playSound = (target, index) => new Promise(resolve => {
            ends.push(resolve);
            this.later(resolve, 1000 * (sprite.sounds[index].sampleCount / sprite.sounds[index].rate));
        });
        return {playSound, stopAllSounds: () => ends.splice(0).forEach(end => end()), stop() {}, setEffects() {}};
    }

    isUnderMouse(target) {
        const isNear = Math.abs(target.x - this.mouseX) <= 15 && Math.abs(target.y - this.mouseY) <= 15;
        return isNear && target.visible && target.effects.ghost < 100;
    }

    noteStamp(sprite) {
        this.drawn.push(spelledPose(sprite));
    }

    async frame(ms) {
        this.now += ms;
        const due = this.timeouts.filter(({time}) => time <= this.now);
        this.timeouts = this.timeouts.filter(({time}) => time > this.now);
        for (const {callback} of due) callback();
        // Scripts that wait for a promise go on between frames.
        await null;
        await null;
        this.drawn = [];
        this.runtime._step();
    }

    state() {
        const lines = this.runtime.executableTargets.map(target => {
            const data = Object.values(target.variables).filter(({type}) => type !== 'broadcast_msg')
                .map(({name, value}) => `${name}=${[value].flat().map(spelled).join(',')}`).sort();
            const speech = target.getCustomState('Scratch.looks')?.text ?? '';
            return [`${spelledPose(target)} ${target.visible} "${speech}"`, ...data].join('\n');
        });
        return [...lines, ...this.drawn].join('\n');
    }

    dataOf(sprite, id) {
        return this.runtime.targets[sprite].variables[id];
    }

    // The cues.
    greenFlag() { this.vm.greenFlag(); }
    key(name, isDown) { this.vm.postIOData('keyboard', {key: KEYS[name] ?? name, isDown}); }
    seedDice(seed) { this.dice = Number((BigInt(seed) * 2654435761n + 12345n) % BigInt(DICE_MODULUS - 1)) + 1; }
    loadDice(command, share) { this.loadedDice.push([command, share]); }
    slowDown(id, ms) { [this.slowList, this.slowMs] = [id, ms]; }
    setVariable(sprite, id, [value]) { this.dataOf(sprite, id).value = value; }
    setList(sprite, id, items) { this.dataOf(sprite, id).value = items; }
    place(sprite, x, y) { this.runtime.targets[sprite].setXY(x, y); }
    answer(text) {
        if (!this.isAsking) return;
        this.isAsking = false;
        this.runtime.emit('ANSWER', text);
    }
    mouse(x, y, isDown) {
        [this.mouseX, this.mouseY] = [x, y];
        this.vm.postIOData('mouse', {x: x + 240, y: 180 - y, canvasWidth: 480, canvasHeight: 360, isDown});
    }
}

// The VM's bundle keeps its class of timers to itself, so it is taken from one of them.
function watchWarpTimers(current) {
    const timers = Object.getPrototypeOf(new Project().runtime.sequencer.timer);
    const {timeElapsed} = timers;
    timers.timeElapsed = function () {
        const replay = current();
        return replay.runtime.sequencer.activeThread?.warpTimer === this ? replay.warpTimeOf(this) : timeElapsed.call(this);
    };
}

async function replayAll() {
    const results = [];
    let replay;
    watchWarpTimers(() => replay);
    for (const job of await require('node:stream/consumers').json(process.stdin)) {
        replay = new Replay();
        await replay.open(job);
        const states = [];
        const started = process.hrtime.bigint();
        for (const [name, ...values] of job.cues) {
            if (name !== 'frames') replay[name](...values);
            for (let left = name === 'frames' ? values[0] : 0; left > 0; left--) {
                await replay.frame(values[1]);
                if (job.isEachFrame) states.push(replay.state());
            }
        }
        results.push({states: [...states, replay.state()], milliseconds: Number(process.hrtime.bigint() - started) / 1e6});
    }
    process.stdout.write(JSON.stringify(results), () => process.exit(0));
}

replayAll().catch(error => {
    console.error(error.stack ?? JSON.stringify(error));
    process.exit(1);
});
