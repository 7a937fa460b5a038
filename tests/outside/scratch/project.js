// Loads an .sb3 into the real Scratch VM, with a stand-in for the renderer that remembers the pen's stamps.
'use strict';
const crypto = require('node:crypto');
const fs = require('node:fs');
const {promisify} = require('node:util');

// The VM logs each costume that it has no storage for, and our standard output is data.
for (const level of ['log', 'info', 'warn', 'debug']) console[level] = () => {};
const VirtualMachine = require('scratch-vm');
const parse = promisify(require('scratch-parser'));

const CORE_OR_PEN = /^(motion|looks|sound|event|control|sensing|operator|data|procedures|argument|math|pen)_/;
const GROUND = /^(light|dark|hedge)/;
const KEY_NAMES = {U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight', '\n': 'Enter', '\b': 'Backspace'};

// Checks the schema, and what neither the parser nor the VM notices. Gives the text of each SVG file by its id.
async function validate(bytes) {
    const [project, zip] = await parse(bytes, false);
    const svgs = new Map();
    for (const target of project.targets) {
        const foreign = Object.values(target.blocks).find(block => block.opcode && !CORE_OR_PEN.test(block.opcode));
        if (foreign) throw new Error(`${foreign.opcode} is neither a core block nor the pen`);
        for (const {assetId, dataFormat} of [...target.costumes, ...target.sounds]) {
            const content = await zip.file(`${assetId}.${dataFormat}`)?.async('nodebuffer');
            if (!content || crypto.createHash('md5').update(content).digest('hex') !== assetId) {
                throw new Error(`the asset ${assetId} is missing, or is not named after its MD5`);
            }
            if (dataFormat === 'svg') svgs.set(assetId, content.toString());
        }
    }
    return svgs;
}

class Project {
    static async load(file) {
        const bytes = fs.readFileSync(file);
        const project = new Project();
        project.svgs = await validate(bytes);
        await project.vm.loadProject(bytes);
        return project;
    }

    constructor() {
        this.vm = new VirtualMachine();
        this.runtime = this.vm.runtime;
        this.stamps = new Map();
        this.faintFood = new Map();
        this.stampCount = 0;
        this.svgs = new Map();
        let lastId = 0;
        this.renderer = {
            createDrawable: () => ++lastId,
            createPenSkin: () => ++lastId,
            createTextSkin: () => ++lastId,
            getFencedPositionOfDrawable: (id, position) => position,
            getCurrentSkinSize: () => [30, 30],
            getNativeSize: () => [480, 360],
            getBoundsForBubble: () => ({left: 0, right: 0, top: 0, bottom: 0}),
            penClear: () => [this.stamps, this.faintFood].forEach(stamps => stamps.clear()),
            penStamp: (skin, id) => this.noteStamp(this.runtime.targets.find(target => target.drawableID === id)),
        };
        this.vm.attachRenderer(new Proxy(this.renderer, {get: (known, name) => known[name] ?? (() => false)}));
    }

    variable(name, type = '') {
        return this.runtime.getTargetForStage().lookupVariableByNameAndType(name, type);
    }

    get(name, type = '') {
        return this.variable(name, type)?.value;
    }

    // "column,row" of the cell that a sprite is on. The lesson kit's board is always the whole stage.
    cellOf(sprite) {
        const [size, left, top] = [this.get('cell size') ?? 30, this.get('left') ?? -240, this.get('top') ?? 180];
        return `${(sprite.x - left) / size + 0.5},${(top - sprite.y) / size + 0.5}`;
    }

    noteStamp(sprite) {
        this.stampCount++;
        const [cell, costume] = [this.cellOf(sprite), sprite.getCurrentCostume().name];
        const kerbs = this.stamps.get(cell)?.kerbs ?? new Set();
        // A kerb leaves the rest of its cell as it is, and only new ground hides one.
        if (costume === 'kerb') this.stamps.get(cell).kerbs = kerbs.add(sprite.direction);
        else if (costume.startsWith('faint ')) this.faintFood.set(cell, costume);
        else this.stamps.set(cell, {costume, direction: sprite.direction, kerbs: GROUND.test(costume) ? null : kerbs});
        if (GROUND.test(costume)) this.faintFood.delete(cell);
    }

    press(key) {
        for (const isDown of [true, false]) this.setKey(key, isDown);
    }

    setKey(key, isDown) {
        this.vm.postIOData('keyboard', {key: KEY_NAMES[key] ?? key, isDown});
    }

    // Calls back at the very moment of each tick: a win loads the next level later in the same frame.
    onTick(callback) {
        let count = 0;
        Object.defineProperty(this.variable('tick'), 'value', {
            get: () => count,
            set: value => {
                count = Number(value);
                if (count > 0) callback(count);
            },
        });
    }
}

module.exports = {GROUND, Project};
