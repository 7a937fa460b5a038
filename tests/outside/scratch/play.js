// Plays exported games in the real VM. vm_script.h writes the input and reads the output.
'use strict';
const {GROUND, Project} = require('./project.js');
const {FRAME_MS, PretendClock, answerJobs} = require('./pretend_clock.js');

const PATIENCE_FRAMES = 200;

class Player extends PretendClock {
    constructor(project) {
        super(project);
        this.ticks = [];
        this.looks = [];
        this.withPictures = false;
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

    // The actions, with PretendClock's run() and press().

    sleep(ms) {
        this.pass(ms - FRAME_MS);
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
            kerbs: [...project.stamps].flatMap(([cell, stamp]) => [...stamp.kerbs ?? []].map(way => `${cell} ${way}`)),
            counter: [...project.runtime.getMonitorState().values()].filter(monitor => monitor.visible)
                .map(monitor => `${monitor.params.VARIABLE} ${project.get(monitor.params.VARIABLE)}`).at(-1),
            ground: Object.fromEntries([...project.stamps].map(([cell, stamp]) => [cell, stamp.costume])),
        });
    }
}

answerJobs(async ({file}) => new Player(await Project.load(file)));
