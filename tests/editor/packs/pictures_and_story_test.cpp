#include "core/edit/reshaping.h"
#include "editor/exporting/export_job.h"
#include "editor/packs/level_code.h"
#include "editor/packs/pack_file.h"
#include "editor/packs/shipped_packs.h"
#include "editor/render/board_painter.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace garden {
namespace {

Pack packWithOwnKeys(const QJsonObject& keys) {
    QJsonObject pack = QJsonDocument::fromJson(packFileBytes({.levels = {walledGarden()}})).object();
    for (const QString& key : keys.keys())
        pack[key] = keys[key];
    return readPackFile(QJsonDocument(pack).toJson()).pack;
}

QJsonObject keysOfFoodPicture(const QByteArray& file) {
    return {{"pictures", QJsonObject{{"food", QString(file.toBase64())}}}};
}

QImage plainImage(int width, int height) {
    QImage image(width, height, QImage::Format_ARGB32);
    image.fill(Qt::darkCyan);
    return image;
}

Pack randomDressedPack(Dice& dice) {
    const std::array<std::string, 9> pieces{"\"", "\\", "\n", "</script>", "%1", "Ж", "🐍", " ", "\n#....#\n"};
    Level level = dice.percent(50) ? randomLevel(dice) : randomPuzzle(dice, 8, 8, 2);
    level.scenery = allSceneries()[dice.between(0, static_cast<int>(allSceneries().size()) - 1)].word;
    Pack pack{.levels = {level}};
    for (std::string* text : {&pack.opening, &pack.ending}) {
        for (int count = dice.between(0, 6); count > 0; --count)
            *text += pieces[dice.between(0, pieces.size() - 1)];
    }
    for (const PictureKey& picture : pictureKeys) {
        if (dice.percent(50))
            pack.pictures.*picture.member =
                pictureOf(QColor(dice.between(0, 255), 90, 30), dice.between(1, 128));
    }
    return pack;
}

} // namespace

class PicturesAndStoryTest : public QObject {
    Q_OBJECT
private slots:
    void eachOfThemMakesVersionThree() {
        const std::vector<SharedLevel> plain{walledGarden()};
        QVERIFY(packFileBytes({.levels = plain}).contains("\"version\": 1"));
        for (const Pack& pack : {Pack{.levels = {Level{.scenery = "sea"}}},
                                 Pack{.levels = plain, .pictures = {.head = pictureOf(Qt::red)}},
                                 Pack{.levels = plain, .opening = "a"}, Pack{.levels = plain, .ending = "z"}})
            QVERIFY(packFileBytes(pack).contains("\"version\": 3"));
    }

    void everyExportThatReadsBackBringsThemBack() {
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                const Pack pack = randomDressedPack(dice);
                for (const QString name : {"pack", "tiled", "html", "pygame", "turtle", "scratch"})
                    QVERIFY2(readJoined(formatNamed(name)->write(pack, {}).bytes) == pack, qPrintable(name));
                QVERIFY(findLevelCodes(levelCode(*pack.levels[0])).value(0).level == *pack.levels[0]);
            },
            12);
    }

    void aBundleAndAKitBringThemBack() {
        Level level = walledGarden();
        level.scenery = "castle";
        const Pack pack{"Keep", "", {level}, {.wall = pictureOf(Qt::red)}, "Once.", "Ever after."};
        for (const QString name : {"zip", "kit"})
            QVERIFY2(readJoined(formatNamed(name)->write(pack, {}).bytes) == pack, qPrintable(name));
    }

    void pythonSaysOnceWhichStoriesItCannotShow() {
        for (const QString name : {"pygame", "turtle", "zip"}) {
            QCOMPARE(
                formatNamed(name)->write({.levels = {walledGarden()}, .ending = "النهاية"}, {}).notes.size(),
                1);
            QCOMPARE(formatNamed(name)
                         ->write({.levels = {walledGarden()}, .ending = "Конец 完 é"}, {})
                         .notes.size(),
                     0);
        }
    }

    void aCodeWithAnUnknownSceneryAsksForAnUpgrade() {
        const FoundCode found = findLevelCodes(levelCode({.scenery = "volcano"})).value(0);
        QVERIFY(!found.level);
        VERIFY_CONTAINS(found.fault(), "newer Snake Garden");
    }

    void aPictureFromElsewhereKeepsOnlyItsPixels() {
        QImage image = plainImage(8, 8);
        image.setText("Location", "Elm Road");
        const QByteArray file = pngBytes(image) + "Elm Road";
        QCOMPARE(file.count("Elm Road"), 2);
        const OwnPicture kept = packWithOwnKeys(keysOfFoodPicture(file)).pictures.food;
        QCOMPARE(kept.png().find("Elm"), std::string_view::npos);
        QCOMPARE(imageOf(kept).pixelColor(7, 7), QColor(Qt::darkCyan));
    }

    void aWrongPictureOrALongStoryIsNamed() {
        const QByteArray whole = pngBytes(plainImage(128, 128));
        for (const QByteArray& file : {pngBytes(plainImage(129, 1)), pngBytes(plainImage(1, 129)),
                                       whole.left(whole.size() / 2), QByteArray("GIF89a"), QByteArray()})
            VERIFY_CONTAINS(errorFrom([&] { packWithOwnKeys(keysOfFoodPicture(file)); }),
                            "pictures: \"food\" must be a whole PNG");
        VERIFY_CONTAINS(errorFrom([] {
                            packWithOwnKeys({{"pictures", QJsonArray()}});
                        }),
                        "\"pictures\" must be");
        QCOMPARE(characterCount(toQString(packWithOwnKeys({{"ending", QString("🐍").repeated(2000)}}).ending)),
                 2000);
        VERIFY_CONTAINS(errorFrom([] {
                            packWithOwnKeys({{"opening", QString(2001, 'x')}});
                        }),
                        "\"opening\" must be text within");
    }

    void joinedPacksTakeTheFirstOfEachAndSayWhatIsLeft() {
        const Pack first{
            .levels = {walledGarden()}, .pictures = {.food = pictureOf(Qt::red)}, .opening = "A"};
        const Pack second{.levels = {Level()}, .pictures = {.food = pictureOf(Qt::blue)}, .ending = "Z"};
        const Pack joined = joinInputs({{.result = {first}}, {.result = {second}}});
        QVERIFY(joined.pictures == first.pictures && joined.opening == "A" && joined.ending == "Z");
        QVERIFY(!noteOnStoryLeftOut(first, joined) && noteOnStoryLeftOut(second, joined));
    }

    void mapsInOneFolderHaveATilesetForEachScenery() {
        const Pack pack{.levels = {walledGarden(), Level{.scenery = "sea"}, Level{.scenery = "sea"}}};
        const QList<NamedFile> pictures =
            prepareExport(pack, {formatNamed("tiled"), "maps", true}).companions;
        QCOMPARE(pictures.size(), 2);
        QCOMPARE(pictures[0].name + ' ' + pictures[1].name,
                 "maps/snake-garden-tiles.png maps/snake-garden-tiles-sea.png");
        QVERIFY(pictures[0].bytes != pictures[1].bytes);
    }

    void aSceneryOutlastsEditsAndChangesNoVerdict() {
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                const Level plain = seed % 2 == 0 ? randomLevel(dice, 9, 9) : randomPuzzle(dice, 9, 9, 3);
                Level dressed = plain;
                dressed.scenery = "space";
                QVERIFY(playsTheSame(plain, dressed));
                QVERIFY(diagnose(plain).verdict == diagnose(dressed).verdict);
                QCOMPARE(withBorder(resized(withoutBorder(dressed), 12, 12, {})).scenery, "space");
            },
            20);
    }

    void theExamplesUseEverySceneryAndOneHasAStory() {
        std::set<std::string> used;
        for (const SharedLevel& level : exampleLevels())
            used.insert(level->scenery);
        QCOMPARE(used.size(), allSceneries().size());
        const Pack english = shippedPack("puzzles");
        QVERIFY(!english.opening.empty() && !english.ending.empty());
        const InLanguage german(Language::German);
        QVERIFY(shippedPack("puzzles").opening != english.opening &&
                shippedPack("puzzles").ending != english.ending);
    }
};

const bool picturesAndStoryTestKnown = registerTest<PicturesAndStoryTest>(__FILE__);

} // namespace garden

#include "pictures_and_story_test.moc"
