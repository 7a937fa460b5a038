#include "editor/packs/level_code.h"
#include "editor/packs/pack_file.h"
#include "editor/packs/rule_table.h"
#include "editor/render/scenery.h"
#include "tests/outside/games/engine/cases.h"
#include "tests/outside/games/engine/page_visits.h"
#include "tests/support/random_codes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace garden {
namespace {

/// Each rule with each value that any rule could have, and some that none can.
QStringList packsWithOddRules() {
    QJsonArray values{-1,
                      0,
                      1,
                      19,
                      20,
                      1000,
                      1001,
                      5000,
                      5001,
                      2147483647,
                      2147483648.0,
                      2.5,
                      "5",
                      true,
                      "yes",
                      QJsonValue(),
                      QJsonArray{3, 3},
                      QJsonArray{0, 3},
                      QJsonArray{97, 3},
                      QJsonArray{3}};
    for (const Rule& rule : allRules()) {
        for (const char* word : rule.words())
            values << word;
    }
    QStringList packs;
    QJsonObject pack = QJsonDocument::fromJson(packFileBytes({.levels = {walledGarden()}})).object();
    QJsonObject level = pack["levels"].toArray()[0].toObject();
    for (const Rule& rule : allRules()) {
        for (const auto& value : std::as_const(values)) {
            level["rules"] = QJsonObject{{rule.key, value}};
            pack["levels"] = QJsonArray{level};
            packs << QJsonDocument(pack).toJson();
        }
    }
    return packs;
}

/// Lists of apples that can be read, of which some make a broken puzzle, and others that cannot.
QStringList packsWithOddApples() {
    QStringList lists{"[]",        "[[3, 3]]",  "[[1, 1]]", "[[5, 6]]",   "[[96, 72]]",   "[[3, 3], [3, 3]]",
                      "[[97, 3]]", "[[3, 73]]", "[[0, 3]]", "[[2.5, 3]]", "[[\"3\", 3]]", "[[3, 3, 3]]",
                      "[[3]]",     "[3, 3]",    "[null]",   "null",       "{}",           "\"\""};
    for (const int count : {99, 100})
        lists << '[' + QStringList(count, "[3, 3]").join(", ") + ']';
    const QString pack = packFileBytes({.levels = {walledGarden()}});
    QStringList packs;
    for (const QString& list : std::as_const(lists)) {
        for (const QString version : {"1", "3", "4"}) {
            packs << QString(pack)
                         .replace("\"version\": 1", "\"version\": " + version)
                         .replace("\"rules\":", "\"apples\": " + list + ", \"rules\":");
        }
    }
    return packs;
}

/// Codes and packs with each scenery, and with words that name none.
QStringList textsWithOddSceneries() {
    std::vector<const char*> words = sceneryWords();
    words.insert(words.end(), {"volcano", "Space", "snakes", "constructor"});
    const QString pack = packFileBytes({.levels = {walledGarden()}});
    QStringList values{"\"\"", "null", "3", "[\"sea\"]"};
    QStringList texts;
    for (const char* word : words) {
        texts << levelCode({.scenery = word});
        values << '"' + QString(word) + '"';
    }
    for (const QString& value : std::as_const(values))
        texts << QString(pack).replace("\"rules\":", "\"scenery\": " + value + ", \"rules\":");
    return texts;
}

/// A drawing has no rule for two snakes, and no chosen first apple.
QString packOfDrawing(Level level) {
    level.rules.bothCrash = {};
    if (level.rules.firstApple.isFixed())
        level.rules.firstApple = {};
    return packFileBytes({.title = level.name, .author = level.author, .levels = {level}});
}

/// As codes.js prints it.
QJsonValue codeOfWhatIsRead(const QString& text) {
    try {
        return levelCode(*readLevels(text.toUtf8(), "f").pack.levels.at(0));
    } catch (const FileError&) {
        return {};
    }
}

} // namespace

class PageHandInTest : public QObject {
    Q_OBJECT
private slots:
    void aCodeGetsOutOfASandboxedFrame() {
        const QTemporaryDir folder;
        const QString page =
            exportedPage(windowTestPack(), folder.filePath("snake.html"), {.handIn = "Use the <blue> tray"});
        const OutsideRun run = runInBrowser("hand_in.js", {page, folder.path()});
        QVERIFY2(run.succeeded, run.err.left(900));
        Level drawn = walledGarden();
        drawn.name = "Wasps 🐝";
        drawn.author = "Zoë Wren";
        drawn.grid.set({5, 5}, Tile::Wall);
        drawn.rules.waitForKey = true;
        QVERIFY(readJoined(run.out).levels == std::vector<SharedLevel>{drawn});
    }

    void twoPupilsShareOneBrowserAndLoseNothing() {
        const QTemporaryDir folder;
        QStringList arguments{exportedPage(windowTestPack(), folder.filePath("snake.html")), folder.path(),
                              sourcePath("tests/fixtures/exports/page-storage.json")};
        forEachSeed([&](unsigned seed) { arguments << QString::number(seed); }, 4);
        const OutsideRun run = runInBrowser("shelf.js", arguments);
        QVERIFY2(run.succeeded, run.err.left(900));
    }

    void thePageWritesReadsAndRefusesWhatTheEditorDoes() {
        Pack pack;
        QStringList texts = packsWithOddRules() + packsWithOddApples() + textsWithOddSceneries() +
                            QString(fixture("codes/version-1.txt")).split('\n', Qt::SkipEmptyParts);
        forEachSeed([&](unsigned seed) {
            Dice dice(seed);
            Level level = randomLevelWithWords(dice);
            level.scenery = allSceneries()[seed % allSceneries().size()].word;
            const QString code = levelCode(*pack.levels.emplace_back(level));
            texts << code.toLower() << withSlips(dice, code) << code.chopped(dice.between(1, 12));
            for (int count = 0; count < 10; ++count)
                texts << randomCodeOfNonsense(dice);
        });
        QVERIFY(pack.hasPuzzle());
        for (const int count : {99, 100})
            texts << levelCode({.apples = std::vector<Cell>(count, {3, 3})});
        const QTemporaryDir folder;
        const OutsideRun run =
            runInBrowser("codes.js", {exportedPage(pack, folder.filePath("snake.html"), withNoPars(pack))},
                         QJsonDocument(QJsonArray::fromStringList(texts)).toJson());
        QVERIFY2(run.succeeded, run.err.left(900));
        const QJsonDocument inPage = QJsonDocument::fromJson(run.out);
        for (int index = 0; index < pack.levelCount(); ++index) {
            QCOMPARE(inPage["written"][index].toString(), levelCode(*pack.levels[index]));
            if (!pack.levels[index]->isForTwo())
                QCOMPARE(inPage["packs"][index].toString(), packOfDrawing(*pack.levels[index]));
        }
        for (qsizetype index = 0; index < texts.size(); ++index)
            QVERIFY2(inPage["read"][index] == codeOfWhatIsRead(texts[index]),
                     qPrintable(texts[index].right(300)));
    }
};

const bool pageHandInTestKnown = registerTest<PageHandInTest>(__FILE__);

} // namespace garden

#include "page_hand_in_test.moc"
