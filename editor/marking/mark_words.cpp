#include "editor/marking/mark_words.h"

#include "editor/base/text.h"
#include "editor/kit/lesson.h"
#include "editor/marking/explanation.h"
#include "editor/marking/stop_words.h"

namespace garden::marking {
namespace {

/// In the order of Heading.
QString forHeading(Heading heading, const std::array<QString, 4>& sentences) {
    return sentences[static_cast<std::size_t>(heading)];
}

QString describeEarlyEnd(const Finding& finding, bool hidesWords) {
    constexpr qsizetype longestQuote = 80;
    const QString speech = toQString(finding.run->speech()).simplified();
    return speech.isEmpty() || hidesWords || speech.size() > longestQuote
               ? Text::tr("The game ends before the snake has moved.")
               : Text::tr("The game says “%1” before the snake has moved.").arg(speech);
}

} // namespace

QString titleOf(Check check) {
    switch (check) {
    case Check::Moves: return Text::tr("Moves by itself");
    case Check::Steers: return Text::tr("Turns with the arrows");
    case Check::Grows: return Text::tr("Grows and scores");
    case Check::OwnTail: return Text::tr("Ends at its own tail");
    case Check::Walls: return Text::tr("Has solid walls");
    case Check::Apples: return Text::tr("Puts apples on grass");
    case Check::Drawing: return Text::tr("Draws only changes");
    case Check::Beat: return Text::tr("Keeps a steady beat");
    case Check::SpeedsUp: return Text::tr("Speeds up");
    case Check::Wraps: return Text::tr("Wraps at the edges");
    case Check::NextLevel: return Text::tr("Has a next level");
    case Check::Portals: return Text::tr("Goes through portals");
    case Check::Pause: return Text::tr("Pauses with P");
    case Check::Paints: return Text::tr("Draws with a click");
    case Check::TwoSnakes: return Text::tr("Has two snakes");
    }
    return {};
}

QString labelOf(Result result) {
    switch (result) {
    case Result::Works: return Text::tr("Works", "a part of a pupil's game");
    case Result::Fails: return Text::tr("Goes wrong", "a part of a pupil's game");
    case Result::NotYet: return Text::tr("Not begun", "a part of a pupil's game");
    case Result::Unsure: break;
    }
    return Text::tr("Not sure", "whether a part of a pupil's game works");
}

QString headingOfStep(int step) {
    return kit::stepHeading(static_cast<kit::Step>(step));
}

QString describeStepReached(int step) {
    return step + 1 == stepCount ? Text::tr("Every step works") : Text::tr("Works up to step %1").arg(step);
}

QString describeProgress(const Results& results) {
    if (const std::optional<int> step = results.step())
        return describeStepReached(*step);
    return results.ofStep(0) == Result::Unsure ? Text::tr("Not sure whether step 0 works")
                                               : Text::tr("Step 0 does not work yet");
}

QString praiseFor(Check check) {
    switch (check) {
    case Check::Moves: return Text::tr("Well done: your snake moves by itself, one cell at a time.");
    case Check::Steers:
        return Text::tr("Well done: all four arrows steer your snake, and it never turns back on itself.");
    case Check::Grows:
        return Text::tr("Well done: each apple makes your snake longer, and raises the score.");
    case Check::OwnTail: return Text::tr("Well done: your game notices when the snake runs into itself.");
    case Check::Walls:
        return Text::tr("Well done: your game turns letters into a garden, and notices every crash.");
    case Check::Apples:
        return Text::tr("Well done: your apples always land on free grass, even when the snake is long.");
    case Check::Drawing:
        return Text::tr("Well done: your game draws only what has changed, and leaves no trail.");
    case Check::Beat: return Text::tr("Well done: your snake keeps a steady beat, even on a slow computer.");
    case Check::SpeedsUp:
        return Text::tr("Well done: your snake gets faster as it grows, but never too fast.");
    case Check::Wraps: return Text::tr("Well done: your snake comes back in at all four edges.");
    case Check::NextLevel:
        return Text::tr("Well done: at the goal, your game goes smoothly on to the next level.");
    case Check::Portals: return Text::tr("Well done: your portals work in both directions.");
    case Check::Pause:
        return Text::tr("Well done: P pauses your game, and it goes on at just the right speed.");
    case Check::Paints: return Text::tr("Well done: in your game, a click can draw a garden.");
    case Check::TwoSnakes:
        return Text::tr("Well done: two can play your game, and a head-on crash is a fair draw.");
    }
    return {};
}

QString describeFault(const Finding& finding, bool hidesWords) {
    switch (finding.fault) {
    case Fault::Error: return describeStop(*finding.run->stop(), hidesWords);
    case Fault::NeverMoves: return Text::tr("The snake never moves.");
    case Fault::EndsAtOnce: return describeEarlyEnd(finding, hidesWords);
    case Fault::Freezes: return Text::tr("The game gets stuck in a loop that never ends.");
    case Fault::StopsSoon: return Text::tr("The snake stops with nothing in its way.");
    case Fault::Jumps: return Text::tr("The snake jumps or slides, and does not go one cell at a time.");
    case Fault::FallsApart: return Text::tr("The snake loses parts, or its body does not follow its head.");
    case Fault::DrawnWrong: return Text::tr("The snake is not drawn where its lists say that it is.");
    case Fault::Flickers: return Text::tr("The snake flickers, because it is drawn bit by bit.");
    case Fault::WrongTurn:
        return forHeading(finding.heading, {Text::tr("The right arrow does not turn the snake right."),
                                            Text::tr("The down arrow does not turn the snake down."),
                                            Text::tr("The left arrow does not turn the snake left."),
                                            Text::tr("The up arrow does not turn the snake up.")});
    case Fault::CrashesInTurn: return Text::tr("The snake crashes as it turns, with nothing in its way.");
    case Fault::Reverses: return Text::tr("The opposite arrow turns the snake back into itself.");
    case Fault::AppleMissing: return Text::tr("There is no apple in the garden.");
    case Fault::NotEaten: return Text::tr("The snake goes over the apple, and does not eat it.");
    case Fault::NoGrowth: return Text::tr("The snake eats the apple, but does not grow.");
    case Fault::GrowsAlone: return Text::tr("The snake grows where there is no apple.");
    case Fault::NoScore: return Text::tr("The score does not go up with each apple.");
    case Fault::ScoresAlone: return Text::tr("The score goes up with no apple.");
    case Fault::AppleStays: return Text::tr("The apple stays where it was eaten.");
    case Fault::CrossesItself: return Text::tr("The snake runs into itself, and the game goes on.");
    case Fault::OnlyStalls: return Text::tr("At a crash the snake only stops, and steering lets it go on.");
    case Fault::WallsMissing: return Text::tr("A # in the level is not drawn.");
    case Fault::WallsMisplaced: return Text::tr("The picture does not match the letters of the level.");
    case Fault::ThroughWall: return Text::tr("The snake runs into a #, and the game goes on.");
    case Fault::EndsOnGrass: return Text::tr("The snake crashes where there is only grass.");
    case Fault::AppleOnWall: return Text::tr("An apple can land on a #, where the snake cannot get it.");
    case Fault::AppleOnSnake: return Text::tr("An apple can land on the snake.");
    case Fault::Trail: return Text::tr("The snake leaves a trail.");
    case Fault::Gap: return Text::tr("A part of the snake is missing from the picture.");
    case Fault::RedrawsAll: return Text::tr("The whole garden is still drawn again at every move.");
    case Fault::Races: return Text::tr("The snake races away at full speed.");
    case Fault::Drifts: return Text::tr("On a slow computer, the snake loses its beat.");
    case Fault::NoSpeedUp: return Text::tr("The snake does not get faster as it grows.");
    case Fault::SlowsDown: return Text::tr("The snake gets slower as it grows.");
    case Fault::NoFloor: return Text::tr("A long snake gets faster and faster, until there is no gap left.");
    case Fault::StopsAtEdge: return Text::tr("The game still ends when the snake reaches an edge.");
    case Fault::LostAtEdge:
        return Text::tr(
            "The snake goes out at an edge, and does not come straight back in on the other side.");
    case Fault::SameLevel: return Text::tr("At the goal, the level stays the same.");
    case Fault::EndsAtGoal: return Text::tr("At the goal, the game ends, though it has another level.");
    case Fault::LevelBurst: return Text::tr("When the next level starts, the snake races to catch up.");
    case Fault::LevelNotDrawn: return Text::tr("The next level is not drawn as its letters say.");
    case Fault::PortalsHidden: return Text::tr("The portals are not drawn.");
    case Fault::NoJump: return Text::tr("The snake goes into a portal, and does not come out of the other.");
    case Fault::WrongExit: return Text::tr("The snake does not come out one cell past the other portal.");
    case Fault::NoPause: return Text::tr("P does not stop the snake.");
    case Fault::NoResume: return Text::tr("P stops the snake, but does not start it again.");
    case Fault::PauseBurst: return Text::tr("After a pause, the snake races to catch up.");
    case Fault::PauseWait: return Text::tr("After a pause, the snake waits far too long.");
    case Fault::NoPaint: return Text::tr("A click on the grass does nothing.");
    case Fault::WrongCell: return Text::tr("A click changes another cell than the one under the mouse.");
    case Fault::PaintStays: return Text::tr("A second click does not turn the cell back into grass.");
    case Fault::PaintHidden: return Text::tr("A click changes the letter, but not the picture.");
    case Fault::SecondKey:
        return forHeading(finding.heading, {Text::tr("D does not turn the second snake right."),
                                            Text::tr("S does not turn the second snake down."),
                                            Text::tr("A does not turn the second snake left."),
                                            Text::tr("W does not turn the second snake up.")});
    case Fault::KeysCross: return Text::tr("A key steers the wrong snake.");
    case Fault::SnakesMix: return Text::tr("The two snakes get mixed up, or one jumps about.");
    case Fault::PassThrough: return Text::tr("The two snakes meet head-on, and go through each other.");
    case Fault::NoDraw:
        return Text::tr("When the two snakes meet head-on, one of them wins. It should be a draw.");
    case Fault::WrongWinner: return Text::tr("The snake that crashed wins.");
    }
    return {};
}

QString adviseCard(int step) {
    return Text::tr("Look again at card %1, “%2”.")
        .arg(QString::number(step), kit::stepTitle(static_cast<kit::Step>(step)));
}

QString adviseOnFault(const Finding& finding, const Explanation& explanation) {
    QStringList paragraphs{adviseCard(finding.card)};
    if (finding.fault == Fault::Error)
        paragraphs.prepend(describeCause(*finding.run->stop()));
    if (explanation.lacksFlag)
        paragraphs << Text::tr("The script with “forever” needs the green flag block on top.");
    if (!explanation.emptyList.isEmpty())
        paragraphs << Text::tr("The list “%1” is empty. Right-click it on the stage, and import its file.")
                          .arg(explanation.emptyList);
    if (!explanation.slowBlock.isEmpty())
        paragraphs << Text::tr("Right-click “define %1”, choose Edit, and tick “Run without screen refresh”.")
                          .arg(explanation.slowBlock);
    return paragraphs.join('\n');
}

QString describeDoubt(const Finding& finding, KitCode code) {
    switch (finding.doubt) {
    case Doubt::Unrunnable: return describeStop(*finding.run->stop());
    case Doubt::EarlierFault: return Text::tr("An earlier check has to work first.");
    case Doubt::NoStart: return Text::tr("The way to start this game could not be found.");
    case Doubt::OverAtOnce: return Text::tr("The first level may be over at the snake's very first move.");
    case Doubt::NoRoom: return Text::tr("The garden has no room to try this.");
    case Doubt::Surprise: return Text::tr("The game did something of its own while this was tried.");
    case Doubt::NoApple: return Text::tr("The apple could not be found.");
    case Doubt::NoScore: return Text::tr("The snake grows, but the score could not be found.");
    case Doubt::NoGoal: return Text::tr("The goal of the level could not be found.");
    case Doubt::NeedsPixels:
        if (code != KitCode::Scratch)
            return Text::tr(
                "This depends on lines, images or a typed answer, which only the real game can show.");
        return Text::tr("This hangs on “touching”, the pen, an answer or an extension, which only Scratch "
                        "itself can judge.");
    case Doubt::OtherKeys:
        return Text::tr("This game is steered with W, A, S and D, and not with the arrows.");
    case Doubt::TooFast: return Text::tr("The snake is too fast for this to be measured.");
    case Doubt::TooMuchWork: break;
    }
    return Text::tr("The game was stopped, because it did far more work than a game of Snake needs.");
}

QString describeTip(Tip tip) {
    switch (tip) {
    case Tip::QuickKeys: return Text::tr("A tip: two very quick arrows can turn the snake back into itself.");
    case Tip::LeavesGarden: return Text::tr("A tip: the snake can leave the garden and get lost.");
    case Tip::NoPortalLevel: break;
    }
    return Text::tr("A tip: portals work, but no level has any yet.");
}

QString describeKind(const MarkedGame& game) {
    switch (game.kind) {
    case MarkedGame::Kind::NotRun: return Text::tr("This Python game has not been run yet.");
    case MarkedGame::Kind::NoGame:
        return game.isPython() ? Text::tr("This program has hardly any lines.")
                               : Text::tr("This project has hardly any blocks.");
    case MarkedGame::Kind::Unreadable:
        return game.isPython()
                   ? Text::tr("This program was not run. It is past the limit of 1 MiB.")
                   : Text::tr(
                         "This project was not run. Its blocks are damaged, or past the limit of 8 MiB.");
    case MarkedGame::Kind::Marked:
    case MarkedGame::Kind::AnotherKind: break;
    }
    return Text::tr("This is another kind of Snake. Only a game that keeps its snake in two lists, on "
                    "16×12 cells, can be marked.");
}

QString hintFor(const MarkedGame& game, const Overrules& overrules) {
    if (!game.isMarked())
        return describeKind(game);
    const Results results(game.marks, overrules);
    if (const std::optional<Check> failed = results.first(Result::Fails)) {
        const Finding& finding = game.marks[*failed];
        if (finding.result != Result::Fails)
            return Text::tr("%1: %2").arg(titleOf(*failed), labelOf(Result::Fails));
        return describeFault(finding) + ' ' +
               adviseOnFault(finding, finding.run->explain(*failed, false)).replace('\n', ' ');
    }
    if (const std::optional<Check> unsure = results.first(Result::Unsure);
        unsure && !overrules.contains(*unsure)) {
        const QString reason = describeDoubt(game.marks[*unsure], game.code);
        return *unsure == Check::Moves && game.isPython() ? reason
                                                          : Text::tr("%1: %2").arg(titleOf(*unsure), reason);
    }
    QStringList tips;
    for (const Tip tip : game.marks.tips)
        tips << describeTip(tip);
    return tips.join(' ');
}

} // namespace garden::marking
