#include "editor/packs/code_symbols.h"
#include "editor/packs/level_code.h"
#include "editor/packs/pack_file.h"
#include "editor/packs/rule_table.h"
#include "editor/packs/shipped_packs.h"
#include "tests/support/random_codes.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace garden {
namespace {

std::vector<Level> levelsOfCodes(const QString& text) {
    std::vector<Level> levels;
    for (const FoundCode& found : findLevelCodes(text)) {
        if (found.level)
            levels.push_back(*found.level);
    }
    return levels;
}

} // namespace

class LevelCodeTest : public QObject {
    Q_OBJECT
private slots:
    void versionOneIsReadAndWrittenAsItWasFrozen_data() {
        QTest::addColumn<QString>("levels");
        QTest::newRow("codes/version-1.txt") << "codes/version-1.snakepack";
        QTest::newRow("codes/puzzles.txt") << "packs/version-3.snakepack";
    }

    void versionOneIsReadAndWrittenAsItWasFrozen() {
        QFETCH(const QString, levels);
        const QStringList codes = QString(fixture(QTest::currentDataTag())).split('\n', Qt::SkipEmptyParts);
        const Pack pack = readPackFile(fixture(levels)).pack;
        QCOMPARE(codes.size(), pack.levelCount());
        for (int index = 0; index < pack.levelCount(); ++index) {
            QCOMPARE(levelCode(*pack.levels[index]), codes[index]);
            QVERIFY(levelsOfCodes(codes[index]) == std::vector{*pack.levels[index]});
        }
    }

    void everyRuleIsInIt() {
        for (const Rule& rule : allRules()) {
            Level level;
            rule.member.set(level.rules, rule.member.get({}) + 1);
            QVERIFY2(levelsOfCodes(levelCode(level)) == std::vector{level}, rule.key);
        }
    }

    void anyLevelComesBackWholeInEitherCase() {
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                const Level level = randomLevelWithWords(dice);
                const QString code = levelCode(level);
                QVERIFY(code.contains(QRegularExpression("^[A-Z0-9]+(-[A-Z0-9]+)+$")));
                QVERIFY(levelsOfCodes(code) == std::vector{level});
                QVERIFY(levelsOfCodes("Hello! " + code.toLower() + "thanks") == std::vector{level});
            },
            300);
    }

    void anOrdinaryLevelTakesAtMost200Characters() {
        for (const SharedLevel& shared : shippedPack("starter").levels) {
            Level level = *shared;
            level.author = "Zoë Wolkenstein";
            QVERIFY(levelCode(level).size() <= 200);
        }
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            Level level = walledGarden();
            for (int wall = 0; wall < 120; ++wall)
                level.grid.set(dice.cellOf(level.grid), Tile::Wall);
            for (int portal = 0; portal < 2; ++portal)
                level.grid.set(dice.cellOf(level.grid), Tile::PortalO);
            level.rules = {.goal = 20, .edges = Edges::Wall, .gapMs = 300, .waitForKey = true};
            level.name = "The Very Hardest Garden Ever Made 2!";
            level.author = "Maximiliane Müller-Wolkenstein";
            QVERIFY(levelCode(level).size() <= 200);
        });
    }

    void everyCutAndEveryWrongLetterIsRefused() {
        const QString code = levelCode(*shippedPack("starter").levels.back());
        for (qsizetype place = 0; place < code.size(); ++place) {
            QVERIFY(levelsOfCodes(code.left(place) + " Thanks").empty());
            QVERIFY(levelsOfCodes(code.mid(place + 1)).empty());
            for (const QChar letter : QString("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
                QString wrong = code;
                wrong[place] = letter;
                const QList<FoundCode> found = findLevelCodes(wrong);
                QVERIFY2(wrong == code || (found.size() == 1 && found[0].fault == describeDamagedCode()),
                         qPrintable(wrong));
            }
        }
    }

    void noSlipGivesAnotherLevel() {
        forEachSeed([](unsigned seed) {
            Dice dice(seed);
            const Level level = randomLevelWithWords(dice);
            for (int slip = 0; slip < 30; ++slip) {
                for (const Level& read : levelsOfCodes(withSlips(dice, levelCode(level))))
                    QVERIFY(read == level);
            }
        });
    }

    void whatALaterVersionAddsIsRefusedByName() {
        const std::vector<std::pair<int, code::Symbols>> later{
            {2, {}}, {1, {14, 1, 0}}, {1, {9, 2, 5, 3}}, {1, {9, 2, 11, 1}}};
        for (const auto& [version, body] : later)
            VERIFY_CONTAINS(findLevelCodes(code::spelled(version, body)).at(0).fault, "newer Snake Garden");
    }

    void aRightChecksumOverNonsenseGivesNoLevelThatCannotBeSaved() {
        int read = 0;
        forEachSeed(
            [&](unsigned seed) {
                Dice dice(seed);
                for (const Level& level : levelsOfCodes(randomCodeOfNonsense(dice))) {
                    QVERIFY(*readPackFile(packFileBytes({.levels = {level}})).pack.levels[0] == level);
                    ++read;
                }
            },
            3000);
        QVERIFY(read > 0);
    }

    void otherWordsAreNoCodes() {
        QVERIFY(findLevelCodes("snake1-maze.txt snake2-screenshot-final x = snake1-1 snake1-2026120100 "
                               "1-0123456789-0123456789 550e8400-e29b-41d4-a716-446655440000")
                    .isEmpty());
    }
};

const bool levelCodeTestKnown = registerTest<LevelCodeTest>(__FILE__);

} // namespace garden

#include "level_code_test.moc"
