#include "editor/packs/level_code.h"
#include "editor/packs/pack_file.h"
#include "editor/render/board_painter.h"
#include "tests/outside/games/engine/page_visits.h"
#include "tests/support/dressed_packs.h"

#include <QRandomGenerator>

#include <set>

namespace garden {
namespace {

/// No picture takes more bytes.
OwnPicture pictureOfNoise() {
    QImage image(64, 64, QImage::Format_ARGB32);
    QRandomGenerator dice(1);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, dice.generate());
    }
    return OwnPicture(pngBytes(image).toStdString());
}

/// Every tile, with a wall in each of its shapes on a light square and on a dark one.
Level levelOfEveryWall(const char* scenery) {
    constexpr std::array<Cell, 8> around{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    Level level{.grid = Grid(49, 35), .start = {{4, 34}}, .rules = {.firstApple = FirstApple::at({6, 34})}};
    level.scenery = scenery;
    int count = 0;
    for (unsigned joins = 0; joins < 256; ++joins) {
        const unsigned betweenSides = (joins << 1) & (joins >> 1 | joins << 7);
        if ((joins & 0xAAU & ~betweenSides) != 0)
            continue;
        for (const Cell shift : {Cell{3, 3}, Cell{27, 4}}) {
            const Cell middle{shift.column + count % 6 * 4, shift.row + count / 6 * 4};
            level.grid.set(middle, Tile::Wall);
            for (unsigned bit = 0; bit < around.size(); ++bit) {
                if ((joins >> bit & 1U) != 0)
                    level.grid.set({middle.column + around[bit].column, middle.row + around[bit].row},
                                   Tile::Wall);
            }
        }
        ++count;
    }
    int column = 8;
    for (const Tile tile : allTiles) {
        level.grid.set({column++, 35}, tile);
        level.grid.set({column++, 35}, tile);
    }
    return level;
}

std::size_t shapesOfWallIn(const Level& level) {
    const Scene scene = Scene::ofTiles(level);
    std::set<std::pair<int, bool>> shapes;
    for (const Cell cell : level.grid.cellsOf(Tile::Wall))
        shapes.emplace(scene.at(cell).ground.joins, scene.at(cell).ground.light);
    return shapes.size();
}

/// Says where the page's boards are not the editor's, or nothing.
QString differenceInPage(const Pack& pack) {
    constexpr int cellSize = 64;
    // Edges are smoothed a little differently in a picture that has been turned.
    constexpr int tolerance = 48;
    const QTemporaryDir folder;
    const OutsideRun run = visitPage("boards.js", pack, folder);
    if (!run.succeeded)
        return run.err.left(900);
    BoardPainter painter(cellSize, Theme::of(Look::Light));
    for (int index = 0; index < pack.levelCount(); ++index) {
        const QImage wanted = painter.image(Scene::ofLevel(*pack.levels[index], pack.pictures))
                                  .convertToFormat(QImage::Format_RGBA8888);
        const QImage found =
            QImage(folder.filePath(QString("%1.png").arg(index))).convertToFormat(QImage::Format_RGBA8888);
        if (found.size() != wanted.size())
            return QString("Level %1 has another size.").arg(index + 1);
        const uchar* foundBytes = found.constBits();
        const uchar* wantedBytes = wanted.constBits();
        for (qsizetype at = 0, end = found.sizeInBytes(); at < end; ++at) {
            if (std::abs(foundBytes[at] - wantedBytes[at]) > tolerance) {
                return QString("Level %1 differs at pixel %2, %3.")
                    .arg(index + 1)
                    .arg(at / 4 % found.width())
                    .arg(at / 4 / found.width());
            }
        }
    }
    return {};
}

Level walledIn(const char* scenery) {
    Level level = walledGarden();
    level.scenery = scenery;
    level.rules = {.goal = 1, .waitForKey = true, .firstApple = FirstApple::at({6, 6})};
    return level;
}

} // namespace

class PageSceneryTest : public QObject {
    Q_OBJECT
private slots:
    void everyWallOfEverySceneryIsTheEditors() {
        Pack pack;
        for (const char* word : sceneryWords())
            pack.levels.emplace_back(levelOfEveryWall(word));
        QCOMPARE(shapesOfWallIn(*pack.levels[0]), 2U * 47);
        QCOMPARE(differenceInPage(pack), "");
    }

    void ownPicturesShowAndTheFirstHeadStaysUpright() {
        Pack pack{.pictures = threeOwnPictures()};
        for (const Heading heading : allHeadings) {
            for (const int length : {1, 3}) {
                Level level = walledIn(allSceneries()[pack.levels.size() % allSceneries().size()].word);
                level.start = {{9, 6}, heading, length};
                level.secondStart = {{13, 6}, heading, length};
                level.rules.food = length == 1 ? Food::Apple : Food::Mouse;
                pack.levels.emplace_back(level);
            }
        }
        QCOMPARE(differenceInPage(pack), "");
    }

    void aSceneryAddsAtMost60000BytesAndOnlyWhereItIsUsed_data() {
        QTest::addColumn<bool>("hasOwnPictures");
        QTest::newRow("plain") << false;
        QTest::newRow("with own pictures") << true;
    }

    void aSceneryAddsAtMost60000BytesAndOnlyWhereItIsUsed() {
        QFETCH(bool, hasOwnPictures);
        const OwnPicture own = hasOwnPictures ? pictureOfNoise() : OwnPicture();
        const auto pageOf = [&](const char* first, const char* second) {
            const Pack pack{.levels = {walledIn(first), walledIn(second)}, .pictures = {own, own, own}};
            return formatNamed("html")->write(pack, {}).bytes;
        };
        for (const char* first : sceneryWords()) {
            const QByteArray alone = pageOf(first, first);
            QCOMPARE(alone.count("\"picture\": ["), 2);
            for (const char* other : sceneryWords()) {
                const QByteArray sheet = '"' + QByteArray(other) + "\": {\"names\"";
                const QByteArray both = pageOf(first, other);
                QCOMPARE(alone.contains(sheet), other == first);
                QVERIFY(both.contains(sheet));
                QVERIFY2(both.size() - alone.size() <= 60'000, other);
            }
        }
    }

    void drawingsKeepTheirSceneryAndWordsFollowTheFood() {
        Level mice = walledIn("sea");
        mice.rules.food = Food::Mouse;
        Pack pack{.title = "Topics", .levels = {walledIn("space"), walledIn("garden"), mice}};
        const QTemporaryDir folder;
        const QString page = exportedPage(pack, folder.filePath("snake.html"));
        pack.pictures = threeOwnPictures();
        Level castle = walledGarden();
        castle.scenery = "castle";
        const OutsideRun run =
            runInBrowser("scenery.js", {page, folder.path(), exportedPage(pack, folder.filePath("own.html")),
                                        levelCode(castle)});
        QVERIFY2(run.succeeded, run.err.left(1500));

        Level drawn = walledGarden();
        drawn.author = "Ann";
        drawn.scenery = "space";
        drawn.grid.set({3, 3}, Tile::Wall);
        drawn.rules.waitForKey = true;
        QCOMPARE(readFile(folder.filePath("Ann - level.snakepack")),
                 packFileBytes({.author = "Ann", .levels = {drawn}}));
        castle.author = "Ben";
        QCOMPARE(readFile(folder.filePath("Ben - level.snakepack")),
                 packFileBytes({.author = "Ben", .levels = {castle}}));
    }
};

const bool pageSceneryTestKnown = registerTest<PageSceneryTest>(__FILE__);

} // namespace garden

#include "page_scenery_test.moc"
