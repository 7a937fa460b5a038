// Plays exported games in the real VM. vm_script.h writes the input and reads the output.
'use strict';
const {CardBoxes} = require('./card_boxes.js');
const {GROUND, Project} = require('./project.js');
const {FRAME_MS, PretendClock, answerJobs} = require('./pretend_clock.js');

const PATIENCE_FRAMES = 200;

class Player extends PretendClock {
    constructor(project) {
        super(project);
        this.ticks = [];
        this.looks = [];
        this.withPictures = false;
        this.cardBoxes = new CardBoxes(project);
        this.sounds = [];
        for (const {sprite} of project.runtime.targets) sprite.soundBank = this.soundBankOf(sprite);
        project.onTick(() => this.ticks.push(this.state()));
        project.vm.greenFlag();
        this.run(200);
    }

    // No sound ever ends, so a script that waited for one would hang.
    soundBankOf(sprite) {
        for (const sound of sprite.sounds) sound.soundId = sound.name;
        const playSound = (target, name) => new Promise(() => this.sounds.push(name));
        return {playSound, stopAllSounds() {}, stop() {}, setEffects() {}};
    }

    state() {
        const {project} = this;
        const cells = (xs, ys) => (project.get(xs, 'list') ?? [])
            .map((x, index) => `${x},${project.get(ys, 'list')[index]}`).join(' ');
        const state = {
            ms: Math.round(project.runtime.ioDevices.clock.projectTimer() * 1000),
            snake: cells('xs', 'ys'),
            snake2: cells('xs2', 'ys2'),
            apple: Number(project.get('apple column')) ? `${project.get('apple column')},${project.get('apple row')}` : '',
            stamps: project.stampCount,
            sounds: this.sounds.join(' '),
        };
        for (const name of ['tick', 'score', 'score2', 'apples', 'level no', 'gap', 'next', 'paused']) {
            state[name] = Number(project.get(name));
        }
        for (const name of ['crash', 'crash2', 'winner']) state[name] = String(project.get(name) ?? '');
        if (this.withPictures) {
            state.faintFood = [...project.faintFood].map(([cell, costume]) => `${cell} ${costume}`);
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

    clickAt([name, right, down]) {
        const sprite = this.project.runtime.getSpriteTargetByName(name);
        const place = {x: 240 + sprite.x + right, y: 180 - sprite.y + down, canvasWidth: 480, canvasHeight: 360};
        this.project.vm.postIOData('mouse', place);
        this.click(name);
    }

    // A held key's repeats come as more of these.
    keyDown(key) {
        this.project.setKey(key, true);
    }

    keyUp(key) {
        this.project.setKey(key, false);
    }

    play(moves) {
        for (const keys of moves) {
            const before = this.ticks.length;
            for (const key of keys.replaceAll('.', '')) this.project.press(key);
            for (let frames = 0; frames < PATIENCE_FRAMES && this.ticks.length === before; frames++) this.frame();
        }
    }

    recordPictures() {
        this.withPictures = true;
    }

    look() {
        const {project} = this;
        const [card, food, bar, speaker] = ['Card', 'Food', 'Bar', 'Speaker']
            .map(name => project.runtime.getSpriteTargetByName(name));
        const numbers = project.runtime.getSpriteTargetByName('Number')?.sprite.clones.filter(clone => clone.visible);
        // A number at the stage's edge is nudged in.
        const nearestCell = sprite => project.cellOf(sprite).split(',').map(Math.round);
        const counters = [...project.runtime.getMonitorState().values()].filter(monitor => monitor.visible)
            .sort((one, other) => one.x - other.x)
            .map(monitor => `${monitor.params.VARIABLE} ${project.get(monitor.params.VARIABLE)}`);
        this.looks.push({
            ...this.state(),
            level: project.get('level', 'list'),
            card: card?.visible ? card.getCurrentCostume().name : '',
            cardSvg: this.cardBoxes.svg(),
            cardBoxes: this.cardBoxes.all(),
            board: {left: Number(project.get('left')), top: Number(project.get('top')),
                cellSize: Number(project.get('cell size'))},
            speaker: speaker?.getCurrentCostume().name,
            speakerY: speaker?.y,
            bubble: card?.getCustomState('Scratch.looks')?.text ?? '',
            food: food?.visible ? `${project.cellOf(food)} ${food.getCurrentCostume().name}` : '',
            numbers: numbers?.map(clone => `${nearestCell(clone)} ${clone.getCurrentCostume().name}`),
            hasBar: bar?.visible ?? false,
            boardBottom: project.get('top') - project.get('height') * project.get('cell size'),
            kerbs: [...project.stamps].flatMap(([cell, stamp]) => [...stamp.kerbs ?? []].map(way => `${cell} ${way}`)),
            counters: counters.join(', '),
            ground: Object.fromEntries([...project.stamps].map(([cell, stamp]) => [cell, stamp.costume])),
        });
    }
}

let loaded = null;
answerJobs(async ({file, pack, seed}) => {
    if (file) {
        loaded = await Project.load(file);
    } else {
        loaded.variable('pack', 'list').value = pack;
        loaded.variable('fixed seed').value = seed;
    }
    return new Player(loaded);
});
