#include "editor/render/board_painter.h"
#include "editor/render/picture_files.h"
#include "tests/outside/games/engine/python_games.h"
#include "tests/support/random_levels.h"

#include <QPainter>

#include <set>

namespace garden {
namespace {

/// No turn or mirror of it looks the same.
OwnPicture lopsidedPicture(const QColor& color) {
    QImage image(64, 64, QImage::Format_ARGB32);
    image.fill(color);
    QPainter(&image).fillRect(0, 0, 40, 20, Qt::black);
    return ownPictureIn(pngBytes(image)).value();
}

/// The snake turns both ways, and goes through a portal and over an edge. Below it are walls of every shape.
constexpr const char* windingMoves = "RDRURRD";

Level windingLevel(const Scenery& scenery) {
    Level level{.grid = Grid(40, 30), .start = {{9, 2}, Heading::Right, 9}};
    level.rules.firstApple = FirstApple::at({20, 1});
    level.scenery = scenery.word;
    level.grid.set({12, 2}, Tile::PortalP);
    level.grid.set({39, 2}, Tile::PortalP);
    level.grid.set({20, 3}, Tile::Gravel);
    Dice dice(2);
    for (int index = 5 * 40; index < level.grid.cellCount(); ++index)
        level.grid.set(level.grid.cellAt(index), dice.percent(65) ? Tile::Wall : Tile::Grass);
    return level;
}

/// The first cell in which more than a few pixels differ, or nothing.
QString cellThatDiffers(const QImage& one, const QImage& other) {
    if (one.size() != other.size())
        return "the sizes differ";
    std::map<std::pair<int, int>, int> differing;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const QRgb first = one.pixel(x, y);
            const QRgb second = other.pixel(x, y);
            const int apart = std::abs(qRed(first) - qRed(second)) +
                              std::abs(qGreen(first) - qGreen(second)) +
                              std::abs(qBlue(first) - qBlue(second));
            if (apart > 60 && ++differing[{x / 64, y / 64}] > 24)
                return QString("column %1, row %2").arg(x / 64 + 1).arg(y / 64 + 1);
        }
    }
    return {};
}

Level corridor(const std::vector<std::string>& rows, std::vector<Cell> apples) {
    return {.grid = Grid::fromRows(rows),
            .start = {{3, 2}, Heading::Right, 2},
            .rules = {.turning = Turning::OnlyWhenSteered},
            .apples = std::move(apples)};
}

Level portalCorridor() {
    return corridor({"##########", "#....OO..#", "#........#", "##########"}, {{4, 2}, {9, 2}});
}

QString soundsOf(const Pack& pack, bool startsWithSound, const QString& keys,
                 const QString& mixer = "dummy") {
    const QTemporaryDir folder;
    const QString game = exportedGamePath(folder, "pygame", pack, {.startsWithSound = startsWithSound});
    const OutsideRun run = runOutside(
        systemPython, {"-B", sourcePath("tests/outside/games/python/sounds.py"), game, mixer, keys});
    return QString::fromUtf8(run.out + run.err).trimmed();
}

} // namespace

class PythonSceneriesTest : public QObject {
    Q_OBJECT
private slots:
    void pygameDrawsWhatTheEditorDraws() {
        Pack pack;
        for (const Scenery& scenery : allSceneries())
            pack.levels.emplace_back(windingLevel(scenery));
        std::set<int> shapes;
        const Scene walls = Scene::ofTiles(*pack.levels[0], {});
        for (int index = 0; index < pack.levels[0]->grid.cellCount(); ++index)
            shapes.insert(walls.at(pack.levels[0]->grid.cellAt(index)).ground.joins);
        QCOMPARE(shapes.size(), 47U);
        pack.levels.emplace_back(Level{.start = {{5, 3}},
                                       .secondStart = Start{{3, 9}},
                                       .rules = {.edges = Edges::Wall, .food = Food::Mouse}});
        const OwnPictures own{lopsidedPicture(Qt::red), lopsidedPicture(Qt::cyan),
                              lopsidedPicture(Qt::yellow)};
        for (const OwnPictures& pictures : {OwnPictures(), own}) {
            pack.pictures = pictures;
            const QTemporaryDir folder;
            const QString path = exportedGamePath(folder, "pygame", pack);
            const OutsideRun run =
                runOutside(systemPython, {"-B", sourcePath("tests/outside/games/python/board_pictures.py"),
                                          path, windingMoves});
            QVERIFY2(run.succeeded, run.err.right(900));
            BoardPainter painter(64, Theme::of(Look::Light));
            for (int index = 0; index < pack.levelCount(); ++index) {
                Game game(*pack.levels[index], ReplayCases::sessionSeed);
                for (const char move : std::string_view(windingMoves)) {
                    game.turn(allHeadings[std::string_view("RDLU").find(move)]);
                    game.step();
                }
                QVERIFY(!game.hasCrashed());
                const QString cell = cellThatDiffers(QImage(QString("%1.%2.png").arg(path).arg(index)),
                                                     painter.image(Scene::ofGame(game, pictures)));
                QVERIFY2(cell.isEmpty(), qPrintable(QString("level %1: %2").arg(index + 1).arg(cell)));
            }
        }
    }

    void turtleHasEachSceneryAndItsPiecesStandOut() {
        QStringList wanted;
        for (const Scenery& scenery : allSceneries()) {
            wanted << QStringList{scenery.word, scenery.light.groundLight.name(), scenery.light.wall.name(),
                                  scenery.foodColor.name(), "True"}
                          .join(' ');
        }
        const QByteArray script = R"(
def light(colour):
    return 0.05 + sum(share * (int(colour[at:at + 2], 16) / 255) ** 2.2 for at, share in ((1, .21), (3, .72), (5, .07)))
for word, colours in SCENERIES.items():
    dim, bright = sorted([light(colours["rim"]), light(colours["dark grass"])])
    print(word, colours["light grass"], colours["#"], colours["apple"], bright / dim > 4.5)
)";
        QCOMPARE(printedWithGame({.levels = {portalCorridor()}}, script).split('\n'), wanted);
    }

    void theWindowsShowTheLevelsScenery() {
        const Scenery& scenery = allSceneries().back();
        Level level{.start = {{5, 11}}};
        level.scenery = scenery.word;
        for (const QString format : {"pygame", "turtle"}) {
            const QTemporaryDir folder;
            const OutsideRun run =
                runOnDisplay("look.py", exportedGamePath(folder, format, {.levels = {level}}),
                             {scenery.light.groundLight.name()});
            QCOMPARE(run.out.trimmed() + run.err.right(900), "open|Score|Total score: 0");
        }
    }

    void aSceneryThatTheFileLacksGivesWayToOneThatItHas() {
        Level level = portalCorridor();
        level.scenery = allSceneries().back().word;
        const QByteArray script =
            "print({scenery_of(level) for level in ({}, {'scenery': 'moon'}, {'scenery': []})})";
        QCOMPARE(printedWithGame({.levels = {level}}, script, "pygame"),
                 "{'" + toQString(level.scenery) + "'}");
    }

    void onlyApplesAndMiceAreNamed() {
        const auto words = [](Food food, const Scenery& scenery, const OwnPictures& pictures) {
            Level level = portalCorridor();
            level.rules.food = food;
            level.scenery = scenery.word;
            return printedWithGame({.levels = {level}, .pictures = pictures},
                                   "print(Play().status().split('  ')[0], Play().eaten())");
        };
        const Scenery& garden = allSceneries().front();
        const OwnPicture picture = lopsidedPicture(Qt::red);
        QCOMPARE(words(Food::Apple, garden, {.wall = picture}), "Apples 0/2 Apples eaten: 0.");
        QCOMPARE(words(Food::Mouse, allSceneries().back(), {}), "Mice 0/2 Mice eaten: 0.");
        QCOMPARE(words(Food::Apple, allSceneries().back(), {}), "Score 0/2 Total score: 0.");
        QCOMPARE(words(Food::Mouse, garden, {.food = picture}), "Score 0/2 Total score: 0.");
    }

    void noCardHidesTheSnakeAndAllOfAStoryShows() {
        const Pack pack{.title = QString("A very long title ").repeated(11).toStdString(),
                        .levels = {Level{.name = std::string(200, 'W'), .start = {{5, 11}}}, portalCorridor(),
                                   duelTestPack().levels.front()},
                        .opening = QString("Once upon a time, ").repeated(111).toStdString(),
                        .ending = "Home!\n\nThe end."};
        for (const QString format : {"pygame", "turtle"}) {
            const QTemporaryDir folder;
            const OutsideRun run = runOnDisplay(
                "cards.py", exportedGamePath(folder, format, pack, {.language = Language::German}));
            QVERIFY2(run.succeeded, format.toUtf8() + (run.out + run.err).right(900));
        }
    }

    void keysAndClicksTurnAStorysPages() {
        const std::string story = QString("A line\n").repeated(40).toStdString();
        const Pack pack{.title = "Story test",
                        .levels = {corridor({"#####", "#...#", "#...#", "#####"}, {{4, 2}})},
                        .opening = story,
                        .ending = story};
        for (const QString format : {"pygame", "turtle"}) {
            const QTemporaryDir folder;
            const OutsideRun run = runOnDisplay("story_window.py", exportedGamePath(folder, format, pack));
            QVERIFY2(run.succeeded, format.toUtf8() + (run.out + run.err).right(900));
        }
    }

    void enterSkipsTheOpeningAndALastRoundForTwoLeadsToTheEnding() {
        const QByteArray script = R"(
card = Card(DuelPlay(), lambda letter, size: 8)
card.press("next", 0)
print(card.play.screen)
card.press("U", 0)
card.press("D2", 0)
card.play.tick(0, 0)
for key in ("next", "go"):
    print(card.play.screen, [words for _, words, _ in card.buttons()], card.pages())
    card.press(key, 0)
print(card.play.screen, card.page)
)";
        const Pack pack{.levels = {duelTestPack().levels.front()},
                        .opening = QString("A line\n").repeated(40).toStdString(),
                        .ending = "Home!"};
        QCOMPARE(printedWithGame(pack, script).split('\n'),
                 (QStringList{"ready", "over ['Space: go again', 'Enter: finish'] []",
                              "finished [] [['Home!']]", "title 0"}));
    }

    void eachEventSoundsButNoTakeBack() {
        QCOMPARE(soundsOf({.levels = {portalCorridor()}}, true,
                          "SPACE RIGHT BACKSPACE RIGHT UP BACKSPACE RIGHT RIGHT BACKSPACE RIGHT RIGHT"),
                 "SPACE RIGHT:eat BACKSPACE RIGHT:eat UP:crash BACKSPACE RIGHT RIGHT:portal BACKSPACE "
                 "RIGHT:portal RIGHT:win");
    }

    void theSecondSnakeSoundsToo() {
        Level level{.grid = Grid::fromRows({"##########", "#........#", "#...OO...#", "##########"}),
                    .start = {{2, 2}, Heading::Right, 1},
                    .secondStart = Start{{2, 3}, Heading::Right, 1},
                    .rules = {.goal = 1, .firstApple = FirstApple::at({7, 3})}};
        QCOMPARE(soundsOf({.levels = {level}}, true, "SPACE tick tick tick SPACE S tick"),
                 "SPACE tick tick tick:win SPACE S tick:crash");
        level.rules.goal = 5;
        level.rules.firstApple = FirstApple::at({8, 3});
        QCOMPARE(soundsOf({.levels = {level}}, true, "SPACE tick tick tick tick"),
                 "SPACE tick tick tick:portal tick:eat");
    }

    void theKeyAndTheButtonSwitchTheSound() {
        QCOMPARE(
            soundsOf({.levels = {portalCorridor()}}, false,
                     "SPACE UP M BACKSPACE UP button BACKSPACE UP button BACKSPACE UP M BACKSPACE UP"),
            "SPACE UP M BACKSPACE UP:crash button BACKSPACE UP button BACKSPACE UP:crash M BACKSPACE UP");
    }

    void withNoDeviceOrNoMixerItPlaysSilently() {
        for (const QString mixer : {"no-device", "no-module"})
            QCOMPARE(soundsOf({.levels = {portalCorridor()}}, true, "SPACE RIGHT M M UP", mixer),
                     "SPACE RIGHT M M UP");
    }
};

const bool pythonSceneriesTestKnown = registerTest<PythonSceneriesTest>(__FILE__);

} // namespace garden

#include "python_sceneries_test.moc"
