#include "tests/outside/scratch/vm_script.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <QRectF>
#include <QXmlStreamReader>

namespace garden {
namespace {

Level wonByTheFirstMove() {
    return {.rules = {.goal = 1, .firstApple = FirstApple::at({6, 6})}};
}

/// Its snake reaches from the top to the bottom, in the middle.
Level withNoRoomForACard() {
    return {.start = {{8, 1}, Heading::Up, 12},
            .rules = {.gapMs = 1000, .firstApple = FirstApple::at({1, 1})}};
}

/// The cells of the snakes that are under the card or its bubble, and any part of those that is off the
/// stage.
QStringList hiddenInLook(const QJsonObject& look) {
    const QJsonValue board = look["board"];
    const double size = board["cellSize"].toDouble();
    const QString snakes = look["snake"].toString() + ' ' + look["snake2"].toString();
    QStringList hidden;
    for (const QJsonValue box : look["cardBoxes"].toArray()) {
        const QRectF cover(QPointF(box["left"].toDouble(), -box["top"].toDouble()),
                           QPointF(box["right"].toDouble(), -box["bottom"].toDouble()));
        if (!QRectF(-240, -180, 480, 360).contains(cover))
            hidden << look["card"].toString() + " is off the stage";
        for (const QString& cell : snakes.split(' ', Qt::SkipEmptyParts)) {
            const QRectF square(board["left"].toDouble() + (cell.section(',', 0, 0).toInt() - 1) * size,
                                (cell.section(',', 1).toInt() - 1) * size - board["top"].toDouble(), size,
                                size);
            if (cover.intersects(square) || !QRectF(-240, -180, 480, 360).contains(square))
                hidden << look["card"].toString() + " hides " + cell;
        }
    }
    return hidden;
}

int cellSizeIn(const QJsonObject& look) {
    return look["board"]["cellSize"].toInt();
}

/// The lines of a page of the story, without its buttons, which are centred.
QStringList storyLinesIn(const QJsonObject& look) {
    QXmlStreamReader svg(look["cardSvg"].toString());
    QStringList lines;
    while (!svg.atEnd()) {
        if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text" &&
            !svg.attributes().hasAttribute("text-anchor"))
            lines << svg.readElementText();
    }
    return svg.hasError() ? QStringList{svg.errorString()} : lines;
}

} // namespace

class ScratchCardsTest : public QObject {
    Q_OBJECT
private slots:
    void noCardOrBubbleHidesASnake() {
        const QStringList hints{"", "Go!", "Eat them in order, and mind the walls on your way home.",
                                QString("蛇").repeated(60), QString("a long hint ").repeated(27)};
        const auto randomLevelOf = [&](Dice& dice, int kind) {
            Level level = kind == 0   ? randomLevelForTwo(dice)
                          : kind == 1 ? randomPuzzle(dice)
                                      : randomLevel(dice);
            level.hint = hints[dice.between(0, 4)].toStdString();
            return level;
        };
        Dice first(1);
        QList<VmScript> scripts{
            VmScript::exported({.levels = {randomLevelOf(first, 0), randomLevelOf(first, 1)},
                                .opening = "Once",
                                .ending = "Home"})};
        forEachSeed(
            [&](unsigned seed) {
                Dice dice(seed);
                const Level level = randomLevelOf(dice, static_cast<int>(seed % 3));
                const PerPlayer<std::string> moves = randomMovesOfEach(dice, level, 1, 60);
                VmScript script = VmScript::inLastProject({level}, 1).look().press(" ").run(100).look();
                script.press(" ").run(100).look().press("p").run(100).look().press("p");
                if (level.isForTwo())
                    script.play(moves[Player::First], moves[Player::Second]);
                else
                    script.play(moves[Player::First]);
                scripts << script.run(100).look().press("p").run(100).look().press("\n").run(100).look();
            },
            90);
        QStringList hidden;
        QSet<QString> screens;
        for (const VmRecord& record : VmScript::playAll(scripts)) {
            for (const QJsonObject& look : record.looks) {
                hidden << hiddenInLook(look);
                screens << look["card"].toString().section(' ', 0, 0);
            }
        }
        VERIFY_NONE(hidden);
        for (const char* screen :
             {"opening", "title", "ready", "paused", "crashed", "round", "solved", "ending"})
            QVERIFY2(screens.contains(screen), screen);
    }

    void aCardFindsRoomAboveOrBesideTheSnake() {
        QList<VmScript> scripts;
        for (const Start& start : {Start{{16, 12}, Heading::Right, 16}, Start{{4, 1}, Heading::Up, 12},
                                   Start{{13, 1}, Heading::Up, 12}})
            scripts << VmScript::after(scripts, {Level{.name = "Long", .start = start}}, 1).look();
        scripts << VmScript::after(scripts, {Level{}}, 1).look();
        const QList<VmRecord> records = VmScript::playAll(scripts);
        for (const VmRecord& record : records) {
            VERIFY_NONE(hiddenInLook(record.looks[0]));
            QCOMPARE(cellSizeIn(record.looks[0]), cellSizeIn(records.last().looks[0]));
        }
    }

    void withNoRoomTheBoardShrinksAndTheClockKeepsItsTime() {
        VmScript script({withNoRoomForACard()}, 1);
        script.look().press(" ").run(700).look().press("p").run(3000).look().press("p").run(100).look();
        const auto [ticks, looks] = VmScript::playAll(QList{script.play(".")}).first();
        for (const int index : {0, 2}) {
            VERIFY_NONE(hiddenInLook(looks[index]));
            QVERIFY(cellSizeIn(looks[index]) < cellSizeIn(looks[1]));
        }
        QCOMPARE(cellSizeIn(looks[3]), cellSizeIn(looks[1]));
        for (const QJsonObject& look : looks) {
            QCOMPARE(look["ground"].toObject().size(), 16 * 12);
            QCOMPARE(look["ground"]["8,1"].toString(), "head");
            QCOMPARE(look["food"].toString(), "1,1 apple");
        }
        const auto msLeft = [](const QJsonObject& look) {
            return qRound(look["next"].toDouble() * 1000) - look["ms"].toInt();
        };
        // Of the frames between the two looks, the one that stamps the board again does not count.
        QVERIFY(std::abs(msLeft(looks[1]) - msLeft(looks[3]) - 100) <= 2);
        QCOMPARE(ticks.size(), 1);
    }

    void allOfAStoryCanBeRead_data() {
        QTest::addColumn<QString>("story");
        QTest::addColumn<int>("mostInLine");
        QTest::newRow("sentences") << QString("The ship is far from home. ").repeated(74) << 58;
        QTest::newRow("short lines") << QString("line\r\n").repeated(100) << 4;
        QTest::newRow("one word") << QString(2000, 'W') << 29;
        QTest::newRow("Chinese") << QString("小蛇在花园里，找到了回家的路。").repeated(133) << 29;
        QTest::newRow("emoji") << QString("🐍⭐").repeated(1000) << 23;
        QTest::newRow("joined emoji") << QString("👩\u200D").repeated(1000) << 46;
        QTest::newRow("XML") << QString("</text><b a=\"%1\">&amp; ]]> \x01\b\x1B\t'%2'\n\n\n").repeated(9)
                             << 58;
    }

    void allOfAStoryCanBeRead() {
        QFETCH(const QString, story);
        QFETCH(const int, mostInLine);
        VmScript script = VmScript::exported(
            {.levels = {wonByTheFirstMove()}, .opening = story.toStdString(), .ending = story.toStdString()});
        for (int press = 0; press < 45; ++press)
            script.run(400).look().press(" ");
        QMap<QString, QStringList> lines;
        QStringList screens;
        const QList<VmRecord> records = VmScript::playAll(QList{script});
        for (const QJsonObject& look : records.first().looks) {
            const QString screen = look["card"].toString().section(' ', 0, 0);
            if (screens.contains("finished"))
                break;
            screens << screen;
            lines[screen] << storyLinesIn(look);
            QVERIFY(storyLinesIn(look).size() <= 6);
        }
        screens.removeDuplicates();
        QCOMPARE(screens, (QStringList{"opening", "title", "ending", "finished"}));
        QCOMPARE(lines["ending"], lines["opening"]);
        const auto inked = [](QString text) {
            return text.removeIf([](QChar letter) { return letter <= ' '; });
        };
        QCOMPARE(inked(lines["opening"].join("")), inked(story));
        for (const QString& line : lines["opening"])
            QVERIFY2(line.toUcs4().size() <= mostInLine, qPrintable(line));
    }

    void keysAndButtonsTurnThePages() {
        const std::string threePages = QString("line\n").repeated(18).toStdString();
        VmScript script = VmScript::exported({.levels = {wonByTheFirstMove()}, .opening = threePages});
        script.press("LRUp").look().keyDown(" ").run(100).keyDown(" ").run(100).keyUp(" ").run(100).look();
        script.clickCard(150, 57).look().press("L").look().clickCard(-200, 57).look().clickCard(0, 57).look();
        script.press(" ").play(".").look().press(" ").look();
        QCOMPARE(wordsOfLooks(VmScript::playAll(QList{script}).first(), "card"),
                 (QStringList{"opening 1", "opening 2", "opening 3", "opening 2", "opening 1", "title",
                              "finished", "opening 1"}));
    }

    void theEndingFollowsALastPuzzleOrRound() {
        const std::string twoPages = QString("line\n").repeated(12).toStdString();
        const Level puzzle{.rules = {.turning = Turning::OnlyWhenSteered}, .apples = {{6, 6}}};
        Level forTwo = wonByTheFirstMove();
        forTwo.secondStart = {{12, 9}, Heading::Left, 2};
        QList<VmScript> scripts;
        for (const Level& last : {puzzle, forTwo}) {
            VmScript script = VmScript::exported({.levels = {last}, .ending = twoPages});
            script.press(" ").play("R").look().keyDown("\n").run(100).keyDown("\n").run(100).keyUp("\n").run(
                100);
            scripts << script.look().press("\n").run(100).look().press(" ").look();
        }
        const QList<VmRecord> records = VmScript::playAll(scripts);
        QCOMPARE(wordsOfLooks(records[0], "card"),
                 (QStringList{"solved 3 or finish", "ending 1", "finished", ""}));
        QCOMPARE(wordsOfLooks(records[1], "card"),
                 (QStringList{"round over 1 or finish", "ending 1", "round over 1 or finish", ""}));
    }
};

const bool scratchCardsTestKnown = registerTest<ScratchCardsTest>(__FILE__);

} // namespace garden

#include "scratch_cards_test.moc"
