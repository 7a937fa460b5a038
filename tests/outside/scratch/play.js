// Plays projects on a pretend clock of 30 frames a second. vm_script.h writes the input and reads the output.
// Standard input: [{file, actions: [[name, argument], ...]}, ...]. Standard output: [{ticks, looks}, ...].
'use strict';
const {Project} = require('./project.js');

const FRAME_MS = 1000 / 30;
const PASSES_PER_FRAME = 20;
const PATIENCE_FRAMES = 200;
const GROUND = /^(light|dark|hedge)/;

let now = 0;
Date.now = () => Math.round(now);

class Player {
    constructor(project) {
        this.project = project;
        this.ticks = [];
        this.looks = [];
        this.withPictures = false;
        const runtime = project.runtime;
        let passes = 0;
        runtime.sequencer.timer = {
            start: () => { passes = 0; },
            timeElapsed: () => (passes++ < PASSES_PER_FRAME ? 0 : Infinity),
        };
        runtime.currentStepTime = FRAME_MS;
        runtime.updateCurrentMSecs();
        project.onTick(() => this.ticks.push(this.state()));
        project.vm.greenFlag();
        this.run(200);
    }

    state() {
        const {project} = this;
        const ys = project.get('ys', 'list');
        const state = {
            ms: Math.round(project.runtime.ioDevices.clock.projectTimer() * 1000),
            snake: project.get('xs', 'list').map((x, index) => `${x},${ys[index]}`).join(' '),
            apple: Number(project.get('apple column')) ? `${project.get('apple column')},${project.get('apple row')}` : '',
            stamps: project.stampCount,
        };
        for (const name of ['tick', 'score', 'apples', 'level no', 'gap', 'next', 'paused']) {
            state[name] = Number(project.get(name));
        }
        state.crash = project.get('crash');
        if (this.withPictures) {
            state.pieces = [...project.stamps].filter(([, stamp]) => !GROUND.test(stamp.costume))
                .map(([cell, stamp]) => `${cell} ${stamp.costume} ${stamp.direction}`);
        }
        return state;
    }

    frame() {
        now += FRAME_MS;
        this.project.runtime._step();
    }

    // The actions.

    run(ms) {
        for (let frames = Math.round(ms / FRAME_MS); frames > 0; frames--) this.frame();
    }

    sleep(ms) {
        now += ms - FRAME_MS;
        this.frame();
    }

    press(keys) {
        for (const key of keys) this.project.press(key);
        this.frame();
    }

    click(name) {
        const {runtime} = this.project;
        if (name === 'Stage') runtime.startHats('event_whenstageclicked');
        else runtime.startHats('event_whenthisspriteclicked', null, runtime.getSpriteTargetByName(name));
        this.frame();
    }

    play(moves) {
        for (const move of moves) {
            const before = this.ticks.length;
            if (move !== '.') this.project.press(move);
            for (let frames = 0; frames < PATIENCE_FRAMES && this.ticks.length === before; frames++) this.frame();
        }
    }

    recordPictures() {
        this.withPictures = true;
    }

    look() {
        const {project} = this;
        const [card, food] = ['Card', 'Food'].map(name => project.runtime.getSpriteTargetByName(name));
        this.looks.push({
            ...this.state(),
            level: project.get('level', 'list'),
            card: card?.visible ? card.getCurrentCostume().name : '',
            bubble: card?.getCustomState('Scratch.looks')?.text ?? '',
            food: food?.visible ? `${project.cellOf(food)} ${food.getCurrentCostume().name}` : '',
            ground: Object.fromEntries([...project.stamps].map(([cell, stamp]) => [cell, stamp.costume])),
        });
    }
}

async function main() {
    const results = [];
    for (const {file, actions} of await require('node:stream/consumers').json(process.stdin)) {
        const player = new Player(await Project.load(file));
        for (const [name, argument] of actions) player[name](argument);
        results.push({ticks: player.ticks, looks: player.looks});
    }
    process.stdout.write(JSON.stringify(results), () => process.exit(0));
}

main().catch(error => {
    console.error(error.stack ?? JSON.stringify(error));
    process.exit(1);
});
