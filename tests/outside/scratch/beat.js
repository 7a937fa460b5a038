// node tests/outside/scratch/beat.js PATH/TO/snakegarden-cli [--two]
// Measures the exported game's 80 ms beat on the real clock, while the snake grows to fill 16×12.
// With --two, two snakes take turns to eat until they fill it together.
'use strict';
const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const {Project} = require('./project.js');

const [WIDTH, HEIGHT, GAP_MS, TICKS_IN_BAND] = [16, 12, 80, 47];
const STEPS = {U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0]};
const SECOND_KEYS = {U: 'w', D: 's', L: 'a', R: 'd'};
const SNAKES = process.argv[3] === '--two' ? 2 : 1;
const START_LENGTH = 3;

function exportOpenField(cli, folder) {
    const level = {
        rows: Array(HEIGHT).fill('.'.repeat(WIDTH)),
        start: {head: [3, 1], heading: 'right', length: START_LENGTH},
        rules: {goal: 0, gap_ms: GAP_MS, speedup_ms: 0},
    };
    if (SNAKES === 2) level['second_start'] = {...level.start, head: [3, HEIGHT / 2 + 1]};
    const [pack, project] = ['field.snakepack', 'field.sb3'].map(name => path.join(folder, name));
    fs.writeFileSync(pack, JSON.stringify({format: 'snake-garden-pack', version: SNAKES, levels: [level]}));
    execFileSync(cli, ['export', pack, '-o', project]);
    return project;
}

// Mows the field row by row, with an apple put ahead of every move. Two snakes mow half a field apart.
function steerAndFeed(project) {
    for (const [index, suffix] of ['', '2'].slice(0, SNAKES).entries()) {
        const [column, row] = ['xs', 'ys'].map(name => Number(project.get(name + suffix, 'list')[0]));
        const [across, end] = row % 2 === 1 ? ['R', WIDTH] : ['L', 1];
        const move = column === end ? 'D' : across;
        if (project.get('tick') % SNAKES === index) {
            project.variable('apple column').value = column + STEPS[move][0];
            project.variable('apple row').value = (row + STEPS[move][1] - 1) % HEIGHT + 1;
        }
        project.press(index === 0 ? move : SECOND_KEYS[move]);
    }
}

function report(times, lengths) {
    for (let first = 0; first + 1 < times.length; first += TICKS_IN_BAND) {
        const band = times.slice(first, first + TICKS_IN_BAND + 1);
        const mean = (band.at(-1) - band[0]) / (band.length - 1);
        const longest = Math.max(...band.slice(1).map((time, index) => time - band[index]));
        process.stdout.write(`length ${lengths[first]} to ${lengths[first + band.length - 1]}: ` +
            `mean gap ${mean.toFixed(1)} ms, longest ${longest.toFixed(0)} ms\n`);
    }
}

async function main() {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'beat-'));
    const project = await Project.load(exportOpenField(process.argv[2], folder));
    fs.rmSync(folder, {recursive: true});
    const times = [];
    const lengths = [];
    project.onTick(count => {
        times.push(performance.now());
        lengths.push(['xs', 'xs2'].slice(0, SNAKES).map(name => project.get(name, 'list').length).join(' + '));
        if (count < WIDTH * HEIGHT - SNAKES * START_LENGTH) {
            setImmediate(steerAndFeed, project);
        } else {
            report(times, lengths);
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
