#include "editor/render/board_painter.h"
#include "editor/render/motion.h"
#include "editor/render/sounds.h"
#include "tests/support/dressed_packs.h"
#include "tests/support/testing.h"

#include <QPainter>
#include <QtEndian>

namespace garden {
namespace {

/// The share of the pixels whose greys differ by a fifth of the way from black to white.
double shareApartInGrey(const QImage& one, const QImage& other) {
    int apart = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x)
            apart += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 50 ? 1 : 0;
    }
    return 1.0 * apart / (one.width() * one.height());
}

void forEachSceneryAndLook(const std::function<void(BoardPainter&, const Artwork&, const QString&)>& check) {
    for (const Look look : {Look::Light, Look::Dark, Look::HighContrast}) {
        // One painter for all, as a list of thumbnails has.
        BoardPainter painter(44, Theme::of(look));
        for (const Scenery& scenery : allSceneries())
            check(painter, {&scenery},
                  QString("%1 in look %2: ").arg(scenery.word).arg(static_cast<int>(look)));
    }
}

} // namespace

class SceneryTest : public QObject {
    Q_OBJECT
private slots:
    void everythingOnTheBoardDiffersInGreyscale() {
        using Kind = Piece::Kind;
        const std::vector<std::pair<QString, CellPicture>> things{
            {"ground", {}},
            {"wall", {{Tile::Wall}}},
            {"gravel", {{Tile::Gravel}}},
            {"portal", {{Tile::PortalO}}},
            {"food", {{}, {Kind::Apple}}},
            {"Blue", {{}, {Kind::Body}}},
            {"Orange", {{}, {.kind = Kind::Body, .player = Player::Second}}}};
        QStringList faults;
        forEachSceneryAndLook([&](BoardPainter& painter, const Artwork& artwork, const QString& where) {
            for (auto one = things.begin(); one != things.end(); ++one) {
                for (auto other = things.begin(); other != one; ++other) {
                    const double share = shareApartInGrey(painter.cellImage(one->second, artwork),
                                                          painter.cellImage(other->second, artwork));
                    if (share < (one->first == "gravel" ? 0.05 : 0.2))
                        faults << where + one->first + " and " + other->first + ' ' + QString::number(share);
                }
            }
            const SceneryColors& colors = artwork.scenery->colorsIn(painter.theme());
            for (const QColor& ground : {colors.groundLight, colors.groundDark}) {
                if (contrastOf(colors.wall, ground) < 3)
                    faults << where + "the wall is faint";
                for (const Skin& skin : painter.theme().skins.values) {
                    if (std::max(contrastOf(skin.outline, ground), contrastOf(skin.body, ground)) < 3)
                        faults << where + "a snake is faint";
                }
            }
        });
        VERIFY_NONE(faults);
    }

    void theDoctorsMarksShowOnEveryTileInGreyscale() {
        QStringList faults;
        forEachSceneryAndLook([&](BoardPainter& painter, const Artwork& artwork, const QString& where) {
            for (const Mark mark :
                 {Mark::Trap, Mark::Unfinished, Mark::Problem, Mark::Crash, Mark::Changed}) {
                for (const Tile tile : {Tile::Grass, Tile::Wall, Tile::Gravel, Tile::PortalO}) {
                    const double share =
                        shareApartInGrey(painter.cellImage({{tile}}, artwork),
                                         painter.cellImage({.ground = {tile}, .mark = mark}, artwork));
                    if (share < 0.08)
                        faults << where + QString("mark %1 on %2: %3")
                                              .arg(static_cast<int>(mark))
                                              .arg(letterOf(tile))
                                              .arg(share);
                }
            }
        });
        VERIFY_NONE(faults);
    }

    void eachSceneryHasItsOwnTilesAndFood() {
        BoardPainter painter(44, Theme::of(Look::Light));
        for (const Scenery& one : allSceneries()) {
            for (const Scenery& other : allSceneries()) {
                for (const Tile tile : allTiles)
                    QCOMPARE(painter.cellImage({{tile}}, {&one}) == painter.cellImage({{tile}}, {&other}),
                             &one == &other);
                const auto shapeOf = [](const QImage& image) { return image.createAlphaMask(); };
                QCOMPARE(shapeOf(painter.pieceImage({Piece::Kind::Apple}, {&one})) ==
                             shapeOf(painter.pieceImage({Piece::Kind::Apple}, {&other})),
                         &one == &other);
                QCOMPARE(portalImage(Tile::PortalO, 44, one, painter.theme()) ==
                             portalImage(Tile::PortalO, 44, other, painter.theme()),
                         &one == &other);
            }
        }
    }

    void wallsJoinWithNoGroundBetween() {
        forEachSceneryAndLook([](BoardPainter& painter, const Artwork& artwork, const QString& where) {
            Grid grid(4, 4);
            grid.set({2, 2}, Tile::Wall);
            const QRgb alone = painter.image(Scene(grid, artwork)).pixel(87, 66);
            grid.set({3, 2}, Tile::Wall);
            const QRgb joined = painter.image(Scene(grid, artwork)).pixel(87, 66);
            const QColor ground = artwork.scenery->colorsIn(painter.theme()).groundLight;
            QVERIFY2(contrastOf(alone, ground) < 1.5 && contrastOf(joined, ground) > 2, qPrintable(where));
        });
    }

    void ownPicturesStandInForTheirPartAlone() {
        BoardPainter painter(44, Theme::of(Look::Light));
        const auto middleOf = [&](const CellPicture& cell, const OwnPictures& pictures) {
            return painter.cellImage(cell, {.pictures = pictures}).pixelColor(22, 18);
        };
        const OwnPictures own{pictureOf(Qt::magenta), pictureOf(Qt::cyan), pictureOf(Qt::yellow)};
        QCOMPARE(middleOf({{}, {Piece::Kind::Apple}}, own), QColor(Qt::magenta));
        QCOMPARE(middleOf({{}, {Piece::Kind::Mouse}}, own), QColor(Qt::magenta));
        QCOMPARE(middleOf({{Tile::Wall}}, own), QColor(Qt::cyan));
        QCOMPARE(middleOf({{}, {Piece::Kind::Head}}, own), QColor(Qt::yellow));
        const CellPicture orange{{}, {.kind = Piece::Kind::Head, .player = Player::Second}};
        QCOMPARE(middleOf(orange, own), middleOf(orange, {}));
        QCOMPARE(middleOf({{Tile::Wall}}, {.wall = pictureOf(Qt::blue)}), QColor(Qt::blue));
    }

    void anOwnHeadStaysUprightStillOrGliding() {
        BoardPainter cells(40, Theme::of(Look::Light));
        for (const Heading heading : allHeadings) {
            Game game({.start = {{8, 6}, heading, 3}, .rules = {.firstApple = FirstApple::at({1, 1})}}, 1);
            game.play(letterOf(heading));
            const Scene scene = Scene::ofGame(game, {.head = twoTonePicture(Qt::red)});
            QImage board = cells.image(scene);
            const QPoint middle(game.head().column * 40 - 20, game.head().row * 40 - 20);
            for (int round = 0; round < 2; ++round) {
                QCOMPARE(board.pixelColor(middle - QPoint(0, 9)), QColor(Qt::red));
                QCOMPARE(board.pixelColor(middle + QPoint(0, 9)), QColor(Qt::white));
                Motion motion;
                motion.addGlide(game.level(), game.snake(), false, 0.95);
                QPainter painter(&board);
                motion.paint(painter, cells, scene);
            }
        }
    }

    void aPencilLineShowsOnEveryGround() {
        QImage line(64, 64, QImage::Format_ARGB32);
        line.fill(Qt::transparent);
        QPainter(&line).fillRect(28, 0, 8, 64, QColor(0x202020));
        forEachSceneryAndLook([&](BoardPainter& painter, Artwork artwork, const QString& where) {
            artwork.pictures.food = artwork.pictures.wall = ownPictureIn(pngBytes(line)).value();
            QVERIFY2(shareApartInGrey(painter.cellImage({}, artwork),
                                      painter.cellImage({{Tile::Wall}}, artwork)) > 0.6,
                     qPrintable(where));
            QVERIFY2(shareApartInGrey(painter.cellImage({}, artwork),
                                      painter.cellImage({{}, {Piece::Kind::Apple}}, artwork)) > 0.04,
                     qPrintable(where));
        });
    }

    void theSoundsAreShortAndSoftAndEndInSilence() {
        QStringList names;
        for (const Sound& sound : gameSounds()) {
            names << sound.name;
            QCOMPARE(sound.wav.size(), 44 + 2 * sound.sampleCount);
            QVERIFY(sound.sampleCount < soundSampleRate / 2);
            QList<qint16> samples(sound.sampleCount);
            qFromLittleEndian<qint16>(sound.wav.mid(44).constData(), samples.size(), samples.data());
            const auto [lowest, highest] = std::ranges::minmax(samples);
            QVERIFY(highest > 2000 && highest < 32767 / 4 && lowest > -32767 / 4);
            QVERIFY(std::abs(samples.first()) < 50 && std::abs(samples.last()) < 50);
        }
        QCOMPARE(names, (QStringList{"eat", "portal", "crash", "win"}));
    }
};

const bool sceneryTestKnown = registerTest<SceneryTest>(__FILE__);

} // namespace garden

#include "scenery_test.moc"
