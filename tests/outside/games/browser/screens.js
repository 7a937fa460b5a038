// Every screen of a page that has an opening and an ending, in any language, one after the other. The functions run in the page.
/* global LEVELS, blankLevel, pace, play, playOn, press, pupils, refresh, showVersions, studio */
"use strict";

/** Gives the name of the screen that it has reached, or null after the last. */
exports.nextScreen = () => {
    const click = selector => document.querySelector(selector).click();
    const answer = index => document.querySelectorAll("#answers button")[index].click();
    const crash = (cause, screen) => {
        play.game.crash(cause);
        play.show(screen);
        refresh();
    };
    const readToTheEnd = () => {
        document.querySelector("#story").scrollTop = 1e6;
        refresh();
    };
    function* telling(name) {
        yield `story: ${name}`;
        readToTheEnd();
        yield `story: ${name}, read`;
        press("go");
    }
    function* playing() {
        yield* telling("opening");
        yield "title";
        press("go");
        yield "ready";
        press("U");
        if (play.duel) {
            yield "one is ready";
            press("D2");
            play.tick(0, 0);
            refresh();
            yield "round over";
            play.show("finished");
            refresh();
            yield* telling("ending for two");
            readToTheEnd();
            press("go");
            press("go");
        } else {
            yield "running";
            for (const cause of ["wall", "edge", "self"]) {
                crash(cause, "crashed");
                yield `crashed: ${cause}`;
                crash(cause, "frozen");
                yield `starting again: ${cause}`;
            }
            play.show("finished");
            refresh();
            yield* telling("won");
            readToTheEnd();
            press("go");
            press("go");
        }
        press("pause");
        yield "paused";
        for (const button of ["#more", "#speed", "#picker"]) {
            click(button);
            yield `dialog: ${button}`;
            if (button !== "#picker") click("#close");
        }
        pace.slowness = 4;
        answer(1);
        yield "next level";
        play.show("title");
        refresh();
        yield "welcome back";
    }
    function* puzzles() {
        const steer = moves => [...moves].forEach(move => press(move));
        const goTo = index => {
            play.pick(index, 0);
            play.banked = 0;
            play.show("title");
            refresh();
        };
        // The longest words that the header can have.
        Object.assign(LEVELS[2], {par: undefined, best_found: 10});
        goTo(2);
        press("go");
        steer("UUUUU");
        yield "puzzle: crashed";
        click("#go");
        steer("URDRRRRRRRRR");
        yield "puzzle: solved";
        click("#go");
        yield "puzzle: waiting, with a best";
        steer("RRRRRRRRRR");
        yield "puzzle: a new best";
        click("#picker");
        yield "dialog: levels with bests";
        click("#close");
        goTo(2);
        yield "puzzle: welcome back";
        goTo(3);
        press("go");
        playOn(() => play.tick(0, 0));
        yield "puzzle: the last is solved";
        goTo(1);
        press("go");
        Object.assign(play.game, {moves: 120, score: 4});
        playOn(() => {});
        yield "running, with a best";
        crash("self", "crashed");
        yield "crashed, with a best";
    }
    function* drawingAPuzzle() {
        click("#draw-on");
        pupils.begin({...blankLevel("#"), scenery: LEVELS[2].scenery});
        click("#brush-apple");
        yield "puzzle: the brush";
        studio.step(() => studio.press([6, 6], "apple"));
        yield "puzzle: the first apple";
        click("#hand-in");
        yield "dialog: solve it first";
        answer(0);
        press("R");
        yield "puzzle: solved by its maker";
    }
    function* drawing() {
        click("#draw");
        click("#me");
        yield "dialog: no name";
        document.querySelector("#pupil").value = "Maximiliane Wolkenstein-Abendrothe";
        click("#me");
        yield "drawing";
        studio.pointed = [3, 3];
        studio.step(() => studio.drawing.paint([3, 11], "#"));
        yield "drawing: dead end";
        for (const button of ["#fresh", "#open", "#as-letters", "#shelf"]) {
            click(button);
            yield `dialog: ${button}`;
            if (button === "#shelf") continue;
            if (button !== "#fresh") {
                answer(button === "#open" ? 0 : 1);
                yield `dialog: ${button} answered`;
            }
            click("#close");
        }
        answer(1);
        yield "dialog: delete";
        click("#close");
        studio.shelf.addVersion(studio.drawing.id, blankLevel("#"));
        showVersions(pupils);
        yield "dialog: versions";
        click("#close");
        click("#hand-in");
        yield "dialog: is this yours";
        answer(0);
        yield "dialog: code";
        answer(1);
        yield "dialog: downloaded";
        click("#close");
        yield "dialog: who";
        answer(0);
        pupils.begin({...blankLevel("#"), name: LEVELS[1].name});
        click("#try");
        yield "trying";
    }
    function* all() {
        const isForTwo = Boolean(play.duel);
        HTMLAnchorElement.prototype.click = () => {};
        localStorage.clear();
        yield* playing();
        // These look the same in every pack.
        if (!isForTwo) {
            yield* puzzles();
            yield* drawing();
            yield* drawingAPuzzle();
        }
        localStorage.clear();
    }
    window.tour ??= all();
    return window.tour.next().value ?? null;
};
