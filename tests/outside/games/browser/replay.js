// replay.js GAME.html < CASES.json: plays the cases in an exported page, and prints what happened.
/* global Duel, DuelPlay, Game, LEVELS, Play, TITLE, play, verdict */
"use strict";
const {text} = require("node:stream/consumers");
const {pathToFileURL} = require("node:url");
const {launch} = require("./chromium");

function replayInPage(casesText) {
    const cases = JSON.parse(casesText);
    const gameState = game => structuredClone([game.snake, game.apple, game.score, game.state, game.cause, game.gap()]);
    const duelState = duel => structuredClone(
        [duel.snakes, duel.apple, duel.scores, duel.state, duel.winner, [duel.blue.cause, duel.orange.cause], duel.gap()]);
    const roundState = play => play.duel
        ? [duelState(play.duel), play.roundsWon(), play.screen === "ready" ? [...play.awaited] : [], play.canMoveOn()]
        : [gameState(play.game)];
    const replayDuel = ({level, seed, moves, second_moves}) => {
        const duel = new Duel(LEVELS[level], seed);
        return [duelState(duel), ...[...moves].map((move, tick) => {
            if (move !== ".") duel.turn(1, move);
            if (second_moves[tick] !== ".") duel.turn(2, second_moves[tick]);
            duel.step();
            return duelState(duel);
        }), verdict(duel)];
    };
    const replayGame = ({level, seed, moves}) => {
        const game = new Game(LEVELS[level], seed);
        return [gameState(game), ...[...moves].map(move => {
            if (move !== ".") game.turn(move);
            game.step();
            return gameState(game);
        })];
    };
    const replaySession = ({level, count, events}) => {
        const play = new (typeof DuelPlay === "undefined" ? Play : DuelPlay)(LEVELS.slice(level, level + count));
        return events.map(([now, key]) => {
            if (key === "wake") play.update(now);
            else play.press(key, now);
            const paused = play.pausedAt !== null;
            return [play.screen, paused, paused ? null : play.deadline, play.index, play.total(), ...roundState(play)];
        });
    };
    // These go through the page's own handler of keys. Each is also held down, which must add no move.
    const replaySteered = ({level, seed, keys}) => {
        const names = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight", "<": "Backspace"};
        play.pick(level, 0);
        const game = play.game = new Game(LEVELS[level], seed);
        play.begin(0);
        return [...keys].map(letter => {
            for (const repeat of [false, true]) {
                document.body.dispatchEvent(new KeyboardEvent("keydown", {key: names[letter], code: names[letter], repeat, bubbles: true}));
            }
            if (play.game === game && play.deadline !== null) throw new Error("A clock is running.");
            return [gameState(game), game.moves, game.heading];
        });
    };
    return JSON.stringify({
        texts: [TITLE, ...LEVELS.flatMap(level => [level.name, level.hint])],
        games: cases.games.map(game => LEVELS[game.level].second_start ? replayDuel(game) : replayGame(game)),
        sessions: cases.sessions.map(replaySession),
        steered: (cases.steered ?? []).map(replaySteered),
    });
}

async function main() {
    const browser = await launch();
    try {
        // A small board is quick to draw.
        const page = await browser.newPage({viewport: {width: 320, height: 480}});
        await page.goto(pathToFileURL(process.argv[2]).href);
        process.stdout.write(await page.evaluate(replayInPage, await text(process.stdin)));
    } finally {
        await browser.close();
    }
}

main();
