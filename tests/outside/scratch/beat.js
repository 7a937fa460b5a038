// node tests/outside/scratch/beat.js PATH/TO/snakegarden-cli
// Measures the exported game's 80 ms beat on the real clock, while the snake grows to fill 16×12.
'use strict';
const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const {Project} = require('./project.js');

const [WIDTH, HEIGHT, GAP_MS, TICKS_IN_BAND] = [16, 12, 80, 47];
const STEPS = {U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0]};

function exportOpenField(cli, folder) {
    const level = {
        rows: Array(HEIGHT).fill('.'.repeat(WIDTH)),
        start: {head: [3, 1], heading: 'right', length: 3},
        rules: {goal: 0, gap_ms: GAP_MS, speedup_ms: 0},
    };
    const [pack, project] = ['field.snakepack', 'field.sb3'].map(name => path.join(folder, name));
    fs.writeFileSync(pack, JSON.stringify({format: 'snake-garden-pack', version: 1, levels: [level]}));
    execFileSync(cli, ['export', pack, '-o', project]);
    return project;
}

// Mows the field row by row, with an apple put ahead of every move.
function steerAndFeed(project) {
    const [column, row] = ['xs', 'ys'].map(name => Number(project.get(name, 'list')[0]));
    const [across, end] = row % 2 === 1 ? ['R', WIDTH] : ['L', 1];
    const move = column === end ? 'D' : across;
    project.variable('apple column').value = column + STEPS[move][0];
    project.variable('apple row').value = row + STEPS[move][1];
    project.press(move);
}

function report(times) {
    for (let first = 0; first + TICKS_IN_BAND < times.length; first += TICKS_IN_BAND) {
        const band = times.slice(first, first + TICKS_IN_BAND + 1);
        const mean = (band.at(-1) - band[0]) / TICKS_IN_BAND;
        const longest = Math.max(...band.slice(1).map((time, index) => time - band[index]));
        process.stdout.write(`length ${first + 4} to ${first + 4 + TICKS_IN_BAND}: ` +
            `mean gap ${mean.toFixed(1)} ms, longest ${longest.toFixed(0)} ms\n`);
    }
}

async function main() {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'beat-'));
    const project = await Project.load(exportOpenField(process.argv[2], folder));
    fs.rmSync(folder, {recursive: true});
    const times = [];
    project.onTick(count => {
        times.push(performance.now());
        if (count < WIDTH * HEIGHT - 3) {
            setImmediate(steerAndFeed, project);
        } else {
            report(times);
            process.exit(0);
        }
    });
    project.vm.setCompatibilityMode(true);
    project.vm.start();
    project.vm.greenFlag();
    setTimeout(() => {
        project.press(' ');
        steerAndFeed(project);
    }, 500);
    setTimeout(() => {
        console.error(`The game stopped after ${times.length} ticks.`);
        process.exit(1);
    }, 60_000);
}

main();
