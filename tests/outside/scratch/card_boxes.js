// Gives the stand-in renderer the sizes of the Card and its speech bubble, so that the real VM places the bubble.
'use strict';

// As in scratch-render's TextBubbleSkin. The letters are about as wide as in DejaVu Sans, a wide font.
const [LINE_WIDTH, LINE_HEIGHT, LEAST_WIDTH, MARGINS_ACROSS, MARGINS_DOWN] = [170, 16, 50, 24, 36];
// The frame of a card begins so far below the top of its face.
const FACE_HEIGHT = 20;

function widthOf(text) {
    const ofLetter = letter => (/[mw\u{2E80}-\u{1FFFF}]/iu.test(letter) ? 13.5 : /[ i.,:!]/.test(letter) ? 4.5 : 8.5);
    return [...text].reduce((sum, letter) => sum + ofLetter(letter), 0);
}

function bubbleSize(text) {
    const lines = text.split('\n').flatMap(paragraph => {
        const wrapped = [''];
        for (const word of paragraph.split(/(?<= )/)) {
            for (const piece of widthOf(word) > LINE_WIDTH ? word : [word]) {
                if (widthOf(wrapped.at(-1) + piece) > LINE_WIDTH) wrapped.push('');
                wrapped[wrapped.length - 1] += piece;
            }
        }
        return wrapped;
    });
    return [Math.max(LEAST_WIDTH, ...lines.map(widthOf)) + MARGINS_ACROSS, lines.length * LINE_HEIGHT + MARGINS_DOWN];
}

class CardBoxes {
    constructor(project) {
        this.project = project;
        this.card = project.runtime.getSpriteTargetByName('Card');
        this.bubbleCorner = [0, 0];
        if (!this.card) return;
        const isBubble = id => id === this.speech()?.drawableId;
        Object.assign(project.renderer, {
            getCurrentSkinSize: id => (isBubble(id) ? bubbleSize(this.speech().text) : [30, 30]),
            getBoundsForBubble: () => this.faces(8, 16),
            updateDrawablePosition: (id, corner) => {
                if (isBubble(id)) this.bubbleCorner = corner;
            },
        });
    }

    speech() {
        return this.card.getCustomState('Scratch.looks');
    }

    svg() {
        return this.card?.visible ? this.project.svgs.get(this.card.getCurrentCostume().assetId) : '';
    }

    faceCount() {
        return this.svg().split('<circle').length - 1;
    }

    faces(depth, reachOfOne) {
        const top = this.card.y + this.card.getCurrentCostume().rotationCenterY;
        const reach = reachOfOne + (this.faceCount() === 2 ? 22 : 0);
        return {left: this.card.x - reach, right: this.card.x + reach, top, bottom: top - depth};
    }

    // Each part of the stage that the Card hides.
    all() {
        if (!this.card?.visible) return [];
        const [width, height] = this.svg().match(/viewBox="0 0 (\d+) (\d+)"/).slice(1).map(Number);
        const faces = this.faces(FACE_HEIGHT, 20);
        const left = this.card.x - this.card.getCurrentCostume().rotationCenterX;
        const frameTop = this.faceCount() > 0 ? faces.bottom : faces.top;
        const boxes = [{left, right: left + width, top: frameTop, bottom: faces.top - height}, faces];
        if (this.speech()?.text) {
            const [[x, y], [across, down]] = [this.bubbleCorner, bubbleSize(this.speech().text)];
            boxes.push({left: x, right: x + across, top: y, bottom: y - down});
        }
        return boxes;
    }
}

module.exports = {CardBoxes};
