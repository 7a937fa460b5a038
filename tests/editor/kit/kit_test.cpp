#include "core/game/game.h"
#include "editor/base/words/game_messages.h"
#include "editor/kit/kit_pages.h"
#include "editor/packs/shipped_packs.h"
#include "editor/scratch/block_picture.h"
#include "editor/scratch/block_shapes.h"
#include "editor/scratch/script_text.h"
#include "tests/support/kits.h"
#include "tests/support/testing.h"

#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

namespace garden {
namespace {

/// The numbers in a sentence, as a pupil reads them. Seconds become milliseconds.
QList<int> numbersIn(const QString& text) {
    QList<int> numbers;
    for (const QRegularExpressionMatch& match : QRegularExpression("-?\\d+(\\.\\d+)?").globalMatch(text))
        numbers << qRound(match.captured().toDouble() * (match.captured(1).isEmpty() ? 1 : 1000));
    return numbers;
}

Cell cellIn(const QString& text) {
    return {numbersIn(text).value(0), numbersIn(text).value(1)};
}

QList<Heading> headingsIn(const QString& text) {
    QList<Heading> headings;
    for (const QRegularExpressionMatch& match :
         QRegularExpression("\\b(right|down|left|up)\\b").globalMatch(text))
        headings << headingFromLetter(match.captured().toUpper().at(0).toLatin1()).value_or(Heading::Up);
    return headings;
}

/// Where the engine puts a lone head after one tick, with no wall in the way.
Cell headAfterTick(Grid grid, Cell from, Heading heading) {
    for (const Cell wall : grid.cellsOf(Tile::Wall))
        grid.set(wall, Tile::Grass);
    Game game(Level{.grid = grid, .start = {from, heading, 1}}, 1);
    game.step();
    return game.head();
}

void checkFourSteps(const kit::Question& question) {
    Level level = question.level;
    level.rules.goal = 0;
    QList<int> start;
    for (int Cell::*part : {&Cell::column, &Cell::row}) {
        for (const Cell cell : startCells(level.grid, level.start))
            start << cell.*part;
    }
    QCOMPARE(numbersIn(question.setting), start);
    for (int seed = 1;; ++seed) {
        Game game(level, seed * 7919);
        for (const Heading heading : headingsIn(question.setting)) {
            game.turn(heading);
            game.step();
        }
        if (game.score() > 0)
            continue;
        QVERIFY(game.isPlaying() && game.tick() == 4);
        const QList<int> xs = numbersIn(question.parts[0].answer);
        const QList<int> ys = numbersIn(question.parts[1].answer);
        QCOMPARE(xs.size(), game.length());
        for (qsizetype part = 0; part < xs.size(); ++part)
            QCOMPARE((Cell{xs[part], ys.at(part)}), game.snake().cells()[part]);
        return;
    }
}

void checkPause(const kit::Question& question, const Rules& rules) {
    const QList<int> given = numbersIn(question.setting);
    const auto [gap, next, pausedAt, end] = std::array{given[0], given[1], given[2], given[3]};
    QVERIFY(gap == rules.gapMs && pausedAt < next && next <= pausedAt + gap);
    QCOMPARE(question.parts[0].answer.toInt() * 1000, end - pausedAt);
    QCOMPARE(numbersIn(question.parts[1].answer), {next + end - pausedAt});
    int raced = 0;
    for (int due = next; due <= end; due += gap, ++raced)
        QVERIFY(due != end);
    QCOMPARE(question.parts[2].answer.toInt(), raced);
}

void checkPart(const kit::Question& question, const kit::Question::Part& part, const Pack& pack,
               KitCode code) {
    const QList<int> given = numbersIn(part.ask);
    const Grid& grid = question.level.grid;
    if (question.step == kit::Walls) {
        QCOMPARE(part.answer.at(0), letterOf(grid.at(cellIn(part.ask))));
    } else if (question.step == kit::Timer) {
        const int score = given[0] - numbersIn(question.setting)[0];
        const Rules& own = pack.levels[0]->rules;
        const Rules rules = own.gapMsAt(1) < own.gapMs ? own : Rules();
        QCOMPARE(numbersIn(question.setting).mid(1), (QList{rules.gapMs, rules.speedupMs, rules.minGapMs}));
        QCOMPARE(numbersIn(part.answer), {rules.gapMsAt(score)});
    } else if (part.ask.contains(" mod ")) {
        QCOMPARE(part.answer.toInt(), given[0] % given[1]);
    } else if (question.step == kit::Wrap) {
        const Heading heading = headingsIn(part.ask).at(0);
        QVERIFY(!Grid().contains(moved(cellIn(part.ask), heading)));
        QCOMPARE(cellIn(part.answer), headAfterTick(Grid(), cellIn(part.ask), heading));
    } else if (question.step == kit::Portals) {
        const Heading heading = headingsIn(part.ask).at(0);
        QCOMPARE(grid.at(cellIn(part.ask)), Tile::PortalO);
        const Cell exit =
            headAfterTick(grid, headAfterTick(Grid(), cellIn(part.ask), opposite(heading)), heading);
        QCOMPARE(cellIn(part.answer), exit);
        QCOMPARE(part.answer.contains("wall"), grid.at(exit) == Tile::Wall);
    } else {
        const QPoint place =
            code == KitCode::Pygame ? QPoint(given[0], given[1]) : QPoint(given[0] + 240, 180 - given[1]);
        QVERIFY(place.x() % 30 != 0 && place.y() % 30 != 0);
        QCOMPARE(cellIn(part.answer), (Cell{place.x() / 30 + 1, place.y() / 30 + 1}));
    }
}

/// Gives what happens in it: who crashes and how, or that a head takes the cell that a tail leaves.
QString checkedMeeting(const kit::Question::Part& part) {
    const Level& level = part.position->level;
    const Cell corner = part.position->pictured.topLeft;
    const QRect pictured(corner.column, corner.row, kit::Question::Position::columns,
                         kit::Question::Position::rows);
    Game duel(level, 1);
    std::vector<Cell> needed = startCells(level);
    needed.push_back(duel.apple().value_or(Cell()));
    QList<Heading> ways;
    for (const Snake& snake : duel.snakes()) {
        ways << snake.heading();
        needed.push_back(moved(snake.head(), snake.heading()));
    }
    const bool isAllPictured = std::ranges::all_of(needed, [&](Cell cell) {
        return pictured.contains(cell.column, cell.row) && !isPortal(level.grid.at(cell));
    });
    if (!isAllPictured || headingsIn(part.ask) != ways)
        return "cannot be answered";
    duel.step();
    QString kind;
    for (const Snake& snake : duel.snakes()) {
        const Player other = otherThan(snake.player());
        const Start& others = level.startOf(other);
        const Cell target = moved(level.startOf(snake.player()).head, snake.heading());
        const bool isAtTail = target == startCells(level.grid, others).back();
        const std::optional<CrashCause> cause = snake.crashCause();
        if (cause && !part.answer.contains(describeCrash(snake.player(), *cause)))
            return "wrong cause";
        if (isAtTail && !part.answer.contains(snakeName(other) + (cause ? " eats, so" : "'s tail moves")))
            return "wrong tail";
        if (isAtTail || cause == CrashCause::HeadOn)
            kind = isAtTail ? "tail" : target == others.head ? "swap" : "same cell";
    }
    if (duel.isPlaying() ? !part.answer.startsWith("Nobody crashes")
                         : !part.answer.endsWith(describeWinner(duel.winner())))
        return "wrong winner";
    return QString("%1 %2").arg(duel.crashCount()).arg(kind.isEmpty() ? "side" : kind);
}

Level namedLevelForTwo(const std::string& name) {
    return {.name = name, .secondStart = Start{{12, 9}, Heading::Left}};
}

QString kitNotesOn(const Pack& pack) {
    QStringList notes;
    const kit::KitLevels levels(pack);
    for (const Note& note : levels.notes())
        notes << note.message;
    return notes.join('\n');
}

QStringList levelNamesAt(const Pack& pack, kit::Step step) {
    QStringList names;
    const kit::KitLevels levels(pack);
    for (const SharedLevel& level : levels.at(step))
        names << QString::fromStdString(level->name);
    return names;
}

Level namedLevel(const std::string& name, const QList<std::pair<Cell, Tile>>& tiles = {}) {
    Level level{.name = name};
    for (const auto& [cell, tile] : tiles)
        level.grid.set(cell, tile);
    return level;
}

/// As the web's guidelines work it out.
double lightnessOf(const QColor& colour) {
    return 0.2126 * std::pow(colour.redF(), 2.2) + 0.7152 * std::pow(colour.greenF(), 2.2) +
           0.0722 * std::pow(colour.blueF(), 2.2);
}

} // namespace

class KitTest : public QObject {
    Q_OBJECT
private slots:
    void itHoldsTheLanguageAskedFor() {
        const Pack pack = shippedPack("starter");
        const KitFiles all = kitFilesOf(pack);
        QStringList names{"cards.pdf",         "notes.pdf",          "questions.pdf",
                          "lists/1-level.txt", "lists/5-levels.txt", "lists/6-levels.txt",
                          "lists/9-level.txt", "levels.snakepack"};
        for (const QString costume :
             {"wall", "portal", "gravel", "grass-light", "grass-dark", "head", "body", "head2", "body2",
              "apple", "mouse", "backdrop", "title", "game-over", "start-button"})
            names << "costumes/" + costume + ".svg";
        for (const QString step : {"0-start", "1-walls", "2-draw-changes", "3-timer", "4-wrap", "5-levels",
                                   "6-portals", "7-pause", "8-draw-your-own", "9-two-snakes"})
            names << "scratch/" + step + ".sb3"
                  << "turtle/" + step + ".py"
                  << "pygame/" + step + ".py";
        names.sort();
        QCOMPARE(all.keys(), names);
        QVERIFY(readJoined(all["levels.snakepack"]) == pack);

        const KitFiles turtle = kitFilesOf(pack, {.kit = {KitCode::Turtle}});
        QCOMPARE(turtle.keys(), names.filter(QRegularExpression("^(turtle|costumes)/|pdf$|snakepack$")));
        QVERIFY(turtle["cards.pdf"] != all["cards.pdf"]);
        QVERIFY(kitFilesOf(pack, {.kit = {KitCode::Scratch}})["cards.pdf"] == all["cards.pdf"]);
    }

    void costumesArePathsWithAViewBox() {
        const KitFiles files = kitFilesOf(shippedPack("starter"));
        for (const QString& name : files.keys().filter(".svg")) {
            QXmlStreamReader svg(files[name]);
            QVERIFY(svg.readNextStartElement());
            const bool isScreen = name.contains(QRegularExpression("backdrop|title|game-over"));
            QCOMPARE(svg.attributes().value("viewBox").toString(), name.contains("button") ? "0 0 160 50"
                                                                   : isScreen              ? "0 0 480 360"
                                                                                           : "0 0 30 30");
            int paths = 0;
            for (; svg.readNextStartElement(); svg.skipCurrentElement(), ++paths)
                QCOMPARE(svg.name().toString(), "path");
            QVERIFY2(paths > 0 && !svg.hasError(), qPrintable(name));
        }
    }

    void itSaysWhatItLeavesOutAndDoesNotFollow() {
        Level quick = namedLevel("Quick");
        quick.rules = {.goal = 0, .edges = Edges::Wall, .gapMs = 100, .waitForKey = true};
        const Pack pack{.levels = {Level{.name = "Big", .grid = Grid(20, 12)},
                                   namedLevel("Two O", {{{1, 1}, Tile::PortalO}, {{9, 9}, Tile::PortalO}}),
                                   namedLevel("Lone", {{{1, 1}, Tile::PortalO}}),
                                   namedLevel("Two P", {{{1, 1}, Tile::PortalP}, {{9, 9}, Tile::PortalP}}),
                                   quick, namedLevel("Plain")}};
        QCOMPARE(levelNamesAt(pack, kit::Wrap), {"Quick"});
        QCOMPARE(levelNamesAt(pack, kit::Levels), (QStringList{"Quick", "Plain"}));
        QCOMPARE(levelNamesAt(pack, kit::Portals), (QStringList{"Two O", "Quick", "Plain"}));
        QCOMPARE(kit::KitLevels(pack).rules().gapMs, 250);
        for (const QString part :
             {"16 × 12: Level 1 \"Big\".", "yet: Level 3 \"Lone\".", "than O: Level 4 \"Two P\".",
              "step 6: Level 2 \"Two O\".", "another speed: Level 5 \"Quick\".",
              "\"At the edge\" of these levels, and uses \"Wrap round\" instead: Level 5",
              "\"Snake sets off\"", "is full: Level 5"})
            VERIFY_CONTAINS(kitNotesOn(pack), part);
        QCOMPARE(kitNotesOn(pack).count('\n'), 8);
        QCOMPARE(writeKit(pack, {}).notes.size(), 9);
        const Level mice{.rules = {.food = Food::Mouse}};
        VERIFY_CONTAINS(kitNotesOn({.levels = {mice, namedLevel("Plain")}}),
                        "In Scratch, all levels have the first one's food. These have another: Level 2");
        QVERIFY(!kitNotesOn({.levels = {mice, namedLevel("Plain")}}).contains("Mice"));
        // Only the first level is played before the edges wrap.
        const Level atEdge{.start = {{15, 6}}};
        VERIFY_CONTAINS(kitNotesOn({.levels = {atEdge, atEdge, namedLevel("Hedge", {{{7, 6}, Tile::Wall}})}}),
                        "more room: Level 1, Level 3 \"Hedge\".");
        VERIFY_CONTAINS(kitNotesOn({.levels = std::vector<SharedLevel>(9, pack.levels[0])}),
                        "\"Big\", and 4 more.");
    }

    void builtInLevelsStandIn() {
        const Pack useless{.levels = {Level{.grid = Grid(4, 4)}}};
        QCOMPARE(levelNamesAt(useless, kit::Levels), (QStringList{"Walled garden", "Pillars"}));
        QCOMPARE(levelNamesAt(useless, kit::Portals), (QStringList{"Walled garden", "Portals"}));
        QCOMPARE(kitNotesOn(useless).count("built-in"), 4);
        const Pack portals{
            .levels = {namedLevel("Mine", {{{1, 1}, Tile::PortalO}, {{9, 9}, Tile::PortalO}})}};
        QCOMPARE(levelNamesAt(portals, kit::Walls), {"Walled garden"});
        QCOMPARE(levelNamesAt(portals, kit::Pause), {"Mine"});
        QCOMPARE(levelNamesAt({.levels = {shippedPack("starter").levels[1]}}, kit::Levels),
                 (QStringList{"Pillars", "Walled garden"}));
    }

    void onlyStepNineTakesALevelForTwo() {
        Level duel = namedLevelForTwo("Duel");
        duel.rules = {.gapMs = 100, .bothCrash = BothCrash::LongerWins};
        duel.grid.set({10, 9}, Tile::Wall);
        Level big = namedLevelForTwo("Big");
        big.grid = Grid(20, 12);
        Level plain = namedLevel("Plain");
        plain.rules.bothCrash = BothCrash::LongerWins;
        const Pack mixed{.levels = {big, duel, plain, namedLevelForTwo("Later")}};
        const Pack onlyForTwo{.levels = {duel}};
        for (const Pack& pack : {mixed, onlyForTwo}) {
            const kit::KitLevels levels(pack);
            for (const kit::Step step : kit::allSteps) {
                for (const SharedLevel& level : levels.at(step))
                    QCOMPARE(level->isForTwo(), step == kit::TwoSnakes);
            }
            QCOMPARE(levelNamesAt(pack, kit::TwoSnakes), {"Duel"});
            for (const kit::Question& question : kit::makeQuestions(levels, KitCode::Turtle, 1))
                QCOMPARE(question.level.isForTwo(), question.step == kit::TwoSnakes);
        }
        QCOMPARE(kit::KitLevels(mixed).rules().gapMs, 250);
        QCOMPARE(kit::KitLevels(onlyForTwo).rules().gapMs, 100);
        for (const QString part : {"16 × 12: Level 1 \"Big\".", "the others: Level 4 \"Later\".",
                                   "another speed: Level 2 \"Duel\".", "instead: Level 2 \"Duel\".",
                                   "more room: Level 2 \"Duel\"."})
            VERIFY_CONTAINS(kitNotesOn(mixed), part);
        VERIFY_CONTAINS(kitPages(mixed, {.kit = {.printed = {}}}).caveat, "takes 2 of these 4 levels");
        QCOMPARE(kitPages(onlyForTwo, {.kit = {.printed = {}}}).caveat, "");
    }

    void theBuiltInLevelForTwoIsTheSameAfterAHalfTurn() {
        const Pack pack = shippedPack("starter");
        VERIFY_CONTAINS(kitNotesOn(pack), "Step 9 needs a level for two, so the built-in");
        const Level level = kit::KitLevels(pack).forTwo();
        const auto turned = [](Cell cell) { return Cell{17 - cell.column, 13 - cell.row}; };
        QVERIFY(level.secondStart ==
                (Start{turned(level.start.head), opposite(level.start.heading), level.start.length}));
        for (const Cell cell : level.grid.cellsOf(Tile::Wall))
            QCOMPARE(level.grid.at(turned(cell)), Tile::Wall);
    }

    void whoCrashedHasEveryKindOfMeetingOnTheTeachersLevel() {
        QSet<QString> sets;
        int count = 0;
        forEachSeed([&](unsigned seed) {
            Dice dice(seed);
            const Level level = randomKitLevelForTwo(dice);
            const kit::KitLevels levels({.levels = {level}});
            const kit::Question question =
                kit::makeQuestions(levels, KitCode::Scratch, static_cast<int>(seed)).last();
            QStringList kinds;
            QString words;
            for (const kit::Question::Part& part : question.parts) {
                QCOMPARE(part.position->level.grid, level.grid);
                kinds << checkedMeeting(part);
                words += part.ask + part.answer;
            }
            kinds.sort();
            // Where no wall is within reach, nobody can hit one.
            const QString last = kinds.contains("2 side") ? "2 side" : "1 side";
            QStringList wanted{"0 tail", "1 side", "1 tail", "2 same cell", "2 swap", last};
            wanted.sort();
            QCOMPARE(kinds, wanted);
            QVERIFY(words.contains("Blue wins!") && words.contains("Orange wins!"));
            sets << words;
            ++count;
        });
        QCOMPARE(sets.size(), count);
    }

    void aGardenTooCrampedForAMeetingStillGetsItsQuestion() {
        Level cramped{.grid = Grid(16, 12, Tile::Wall),
                      .start = {.length = 1},
                      .secondStart = Start{{7, 6}, Heading::Left, 1}};
        for (const int column : {5, 6, 7})
            cramped.grid.set({column, 6}, Tile::Grass);
        const kit::Question question =
            kit::makeQuestions(kit::KitLevels({.levels = {cramped}}), KitCode::Scratch, 1).last();
        QCOMPARE(question.parts.size(), 6);
        for (const kit::Question::Part& part : question.parts)
            QVERIFY(checkedMeeting(part).front().isDigit());
    }

    void theAnswersAreTheEngines() {
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            Pack pack = randomKitPack(dice, 4);
            Level first = *pack.levels[0];
            first.rules.gapMs = dice.percent(50) ? dice.between(20, 40) : dice.between(20, 5000);
            pack.levels[0] = first;
            const KitCode code = allKitCodes.at(seed % 3);
            const QList<kit::Question> questions =
                kit::makeQuestions(kit::KitLevels(pack), code, static_cast<int>(seed));
            QCOMPARE(questions.size(), 8);
            for (const kit::Question& question : questions.first(7)) {
                QVERIFY(question.parts.size() >= 2);
                if (question.figure != kit::Question::Figure::None)
                    QVERIFY(std::ranges::any_of(pack.levels, [&](const SharedLevel& level) {
                        return level->grid == question.level.grid;
                    }));
                if (question.step == kit::Start) {
                    checkFourSteps(question);
                } else if (question.step == kit::Pause) {
                    checkPause(question, first.rules);
                } else {
                    for (const kit::Question::Part& part : question.parts)
                        checkPart(question, part, pack, code);
                }
            }
        });
    }

    void earlyQuestionsKeepToTheTeachersOwnLevel() {
        const Level own = namedLevel("Mine", {{{9, 9}, Tile::Wall}});
        const kit::KitLevels levels({.levels = {own}});
        for (int seed = 1; seed <= 10; ++seed) {
            for (const kit::Question& question : kit::makeQuestions(levels, KitCode::Scratch, seed).first(2))
                QCOMPARE(question.level.grid, own.grid);
        }
    }

    void anotherSeedChangesOnlyTheQuestionsAndTheirAnswers() {
        const KitFiles usual = kitFilesOf(shippedPack("starter"));
        const KitFiles other = kitFilesOf(shippedPack("starter"), {.seed = 2});
        for (const QString& name : usual.keys())
            QCOMPARE(usual[name] != other[name], name == "questions.pdf" || name == "notes.pdf");
    }

    void pagesStayInsideTheirMargins() {
        Dice dice(3);
        Pack pack = randomKitPack(dice, 3);
        pack.title = std::string(200, 'W');
        pack.levels[0] = Level{.start = {{16, 12}, Heading::Right, 16}};
        pack.levels.insert(pack.levels.end(), 6, Level{.name = pack.title, .grid = Grid(4, 4)});
        for (const KitCode code : allKitCodes) {
            for (const Paper paper : {Paper::A4, Paper::Letter})
                verifyClearMargins(kitPages(pack, {.handouts = {paper}, .kit = {code}}));
        }
    }

    void blocksHaveScratchsColoursAndWordsThatShowInGrey() {
        for (const scratch::BlockKind& kind : scratch::blockKinds())
            QVERIFY2((lightnessOf(scratch::blockColour(kind.opcode)) + 0.05) / 0.05 >= 4.5,
                     qPrintable(kind.opcode));
        const scratch::BlockPicture picture(
            "when flag clicked\nforever\nstamp\nadd [x] to [xs v]\nmy own\nend");
        const QImage image = picture.image(1);
        const QList<QRgb> colours{0xFFBF00, 0xFFAB19, 0x0FBD8C, 0xFF661A, 0xFF6680};
        QCOMPARE(picture.rows().size(), colours.size());
        for (qsizetype row = 0; row < colours.size(); ++row) {
            const QRectF box = picture.rows()[row].box;
            QCOMPARE(image.pixelColor(qRound(box.left() + 6), qRound(box.center().y())),
                     QColor(colours[row]));
            QVERIFY(QRectF(image.rect()).contains(box));
            QCOMPARE(box.left() > picture.rows()[0].box.left(), row >= 2);
        }
    }
};

const bool kitTestKnown = registerTest<KitTest>(__FILE__);

} // namespace garden

#include "kit_test.moc"
