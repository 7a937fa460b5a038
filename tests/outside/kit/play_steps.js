// Plays the kit's Scratch steps in the real VM. step_play.h describes the input and the output.
'use strict';
const {Project} = require('../scratch/project.js');
const {PretendClock, answerJobs} = require('../scratch/pretend_clock.js');

const PATIENCE_FRAMES = 60;
const LETTERS = {
    'grass-light': '.', 'grass-dark': ',', wall: '#', gravel: ':', portal: 'O', body: 's', head: 'H', apple: 'A',
    body2: 't', head2: 'J',
};

class StepPlayer extends PretendClock {
    constructor(project, seed) {
        super(project);
        this.ticks = [];
        this.looks = [];
        this.steps = 0;
        const blocks = project.runtime._primitives;
        const call = blocks.procedures_call;
        let dice = seed;
        blocks.procedures_call = (args, util) => {
            const name = util.stackFrame.executed ? '' : args.mutation.proccode;
            if (name === 'set up') dice = seed;
            if (name === 'step') this.steps++;
            return call(args, util);
        };
        // The engine's own rolls: a column, and then the row that goes with it.
        blocks.operator_random = ({FROM, TO}) => {
            if (`${FROM} ${TO}` === '1 12') return Math.floor(dice % 192 / 16) + 1;
            if (`${FROM} ${TO}` !== '1 16') throw new Error(`pick random ${FROM} to ${TO} misses some cells`);
            dice = dice * 48271 % 2147483647;
            return dice % 16 + 1;
        };
        this.flag();
    }

    frame() {
        const {steps} = this;
        const stamps = this.project.stampCount;
        super.frame();
        if (this.steps > steps + 1) throw new Error('two steps in one frame');
        if (this.steps === steps) return;
        // A loop that waits has its drawing at the top, in the next frame.
        if (!this.project.variable('next')) super.frame();
        this.ticks.push({...this.state(), drawn: this.project.stampCount - stamps});
    }

    sprite(name) {
        return this.project.runtime.getSpriteTargetByName(name);
    }

    cellsIn(columns, rows) {
        const ys = this.project.get(rows, 'list');
        return this.project.get(columns, 'list')?.map((x, index) => `${x},${ys[index]}`).join(' ');
    }

    state() {
        const {project} = this;
        return {
            ms: Math.round(project.runtime.ioDevices.clock.projectTimer() * 1000),
            snake: this.cellsIn('xs', 'ys'),
            snake2: this.cellsIn('xs2', 'ys2'),
            apple: `${project.get('apple x')},${project.get('apple y')}`,
            score: Number(project.get('score')),
            score2: Number(project.get('score2')),
            winner: project.get('winner'),
            level: Number(project.get('level no') ?? 1),
            gapMs: Math.round(project.get('gap') * 1000),
            said: this.sprite('Snake').getCustomState('Scratch.looks')?.text ?? '',
        };
    }

    // The actions, with PretendClock's run() and press().

    flag() {
        this.project.vm.greenFlag();
        this.frame();
    }

    play(keysOfTicks) {
        for (const keys of keysOfTicks) {
            const {steps} = this;
            for (const key of keys) this.project.press(key);
            for (let frames = 0; frames < PATIENCE_FRAMES && this.steps === steps; frames++) this.frame();
        }
    }

    click([x, y]) {
        for (const isDown of [true, false]) {
            this.project.vm.postIOData('mouse', {x, y, isDown, canvasWidth: 480, canvasHeight: 360});
        }
        this.frame();
    }

    set(values) {
        for (const [name, value] of Object.entries(values)) {
            const variable = this.project.variable(name, Array.isArray(value) ? 'list' : '');
            if (variable) variable.value = value;
        }
    }

    look() {
        const shown = new Map([...this.project.stamps].map(([cell, stamp]) => [cell, stamp.costume]));
        // Pebbles show it if a stamp is turned, and then it matches no letter.
        for (const [cell, {costume, direction}] of this.project.stamps) {
            if (costume === 'gravel' && direction !== 90) shown.delete(cell);
        }
        for (const sprite of ['Wall', 'Apple', 'Snake'].map(name => this.sprite(name))) {
            if (sprite?.visible) shown.set(this.project.cellOf(sprite), sprite.getCurrentCostume().name);
        }
        let picture = '';
        for (let row = 1; row <= 12; row++) {
            for (let column = 1; column <= 16; column++) {
                picture += LETTERS[shown.get(`${column},${row}`)] ?? '.,'[(column + row) % 2];
            }
            picture += '\n';
        }
        this.looks.push({...this.state(), picture, tickCount: this.ticks.length});
    }
}

answerJobs(async ({file, seed}) => new StepPlayer(await Project.load(file), seed));
