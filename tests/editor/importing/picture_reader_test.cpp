#include "editor/base/disk.h"
#include "editor/importing/pictures/picture_reader.h"
#include "editor/render/picture_files.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <QBuffer>
#include <QPainter>
#include <QTemporaryDir>

namespace garden {
namespace {

/// A tower, twice as high as wide: a red roof on an outline in pencil with nothing filled in.
void drawTower(QPainter& painter, const QRectF& box) {
    const QRectF walls = box.adjusted(0, box.height() / 3, 0, 0);
    painter.setPen(QPen(QColor(0x707078), 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(walls);
    painter.setBrush(QColor(0xD03028));
    painter.drawPolygon(QPolygonF({walls.topLeft(), walls.topRight(), {box.center().x(), box.top()}}));
}

/// On a dark or a grey table or on none, under a tinted light that fades to one side, with dust and a name.
QImage photoOfTower(Dice& dice) {
    QImage photo(800, 600, QImage::Format_RGB32);
    photo.fill(std::array{0xFFFFFFU, 0x7A5230U, 0xB0B0B0U}[dice.between(0, 2)]);
    QPainter painter(&photo);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(400, 300);
    painter.rotate(dice.between(-3, 3));
    painter.fillRect(-330, -260, 660, 520, Qt::white);
    const int width = dice.between(90, 170);
    drawTower(painter, QRectF(dice.between(-110, -30), -width + dice.between(-30, 10), width, 2 * width));
    painter.fillRect(250, 220, 40, 8, Qt::darkBlue);
    painter.fillRect(-280, -200, 2, 2, Qt::black);
    painter.resetTransform();
    QLinearGradient light(0, 0, 800, dice.between(-300, 300));
    light.setColorAt(0, QColor(235, dice.between(215, 235), dice.between(190, 235)));
    light.setColorAt(1, light.stops().first().second.darker(dice.between(100, 160)));
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(photo.rect(), light);
    return photo;
}

QByteArray jpegOf(const QImage& image) {
    QBuffer file;
    image.save(&file, "JPEG", 80);
    return file.data();
}

/// As a phone that was held upright saves it: on its side, with a note of that and of the place.
QByteArray asFromPhone(const QImage& upright) {
    const QByteArray note =
        QByteArray::fromHex("457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000") +
        "51.5N 0.1W \xFF\xD9";
    return jpegOf(upright.transformed(QTransform().rotate(-90)))
        .insert(2, QByteArray("\xFF\xE1") + '\0' + static_cast<char>(note.size() + 2) + note);
}

QImage filledImage(QSize size, const QColor& color) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(color);
    return image;
}

} // namespace

class PictureReaderTest : public QObject {
    Q_OBJECT
private slots:
    void aPhotoOfADrawingComesOutUprightCroppedAndClear() {
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                const OwnPicture picture = pictureFromBytes(asFromPhone(photoOfTower(dice)));
                const QImage image = imageOf(picture);
                QCOMPARE(image.height(), 128);
                QVERIFY2(image.width() > 58 && image.width() < 78,
                         qPrintable(QString::number(image.width())));
                QCOMPARE(image.pixelColor(4, 6).alpha(), 0);
                QCOMPARE(image.pixelColor(image.width() - 5, 6).alpha(), 0);
                const QColor roof = image.pixelColor(image.width() / 2, 30);
                QVERIFY(roof.red() > 150 && roof.green() < 80);
                const QColor inside = image.pixelColor(image.width() / 2, 85);
                QVERIFY(inside.alpha() == 255 && inside.lightness() > 225);
                QCOMPARE(picture.png().find("51.5N"), std::string_view::npos);
            },
            9);
    }

    void everyKindOfPngIsCutOutAlike() {
        QImage photo = filledImage({900, 1200}, 0xCCCCCC);
        QPainter painter(&photo);
        drawTower(painter, {300, 300, 300, 600});
        painter.end();
        for (const auto format : {QImage::Format_Indexed8, QImage::Format_Grayscale8, QImage::Format_ARGB32,
                                  QImage::Format_RGBA64}) {
            const QImage cut =
                imageOf(pictureFromBytes(pngBytes(photo.convertToFormat(format, Qt::ThresholdDither))));
            QVERIFY2(cut.width() < 78 && hasClearParts(cut), qPrintable(QString::number(format)));
        }
    }

    void aSheetScannedAt600DotsAnInchIsRead() {
        QImage scan(4960, 7016, QImage::Format_RGB888);
        scan.fill(Qt::white);
        QPainter(&scan).fillRect(1000, 2000, 3000, 1500, Qt::darkBlue);
        const QImage cut = imageOf(pictureFromBytes(pngBytes(scan)));
        QVERIFY(cut.width() == 128 && cut.height() < 72);
    }

    void aPictureWithAClearBackgroundIsOnlyCropped() {
        QImage image = filledImage({600, 600}, Qt::transparent);
        QPainter(&image).fillRect(100, 50, 400, 200, Qt::white);
        image.setText("Author", "A. Pupil");
        const OwnPicture picture = pictureFromBytes(pngBytes(image));
        QCOMPARE(imageOf(picture),
                 filledImage({128, 64}, Qt::white).convertToFormat(QImage::Format_ARGB32_Premultiplied));
        QCOMPARE(picture.png().find("Pupil"), std::string_view::npos);
    }

    void aPictureTurnsClockwise() {
        QImage image = filledImage({128, 64}, Qt::blue);
        image.setPixelColor(0, 0, Qt::red);
        const QImage turned = imageOf(turnedPicture(ownPictureIn(pngBytes(image)).value()));
        QCOMPARE(turned.size(), QSize(64, 128));
        QCOMPARE(turned.pixelColor(63, 0), QColor(Qt::red));
    }

    void aDrawingThatTouchesTheEdgesIsKeptWhole() {
        QImage image = filledImage({300, 300}, Qt::white);
        QPainter painter(&image);
        painter.setBrush(Qt::darkGreen);
        painter.drawEllipse(image.rect());
        painter.end();
        const QImage cut = imageOf(pictureFromImage(image));
        QCOMPARE(cut.size(), QSize(128, 128));
        for (const QPoint corner : {QPoint(2, 2), {125, 2}, {2, 125}, {125, 125}})
            QCOMPARE(cut.pixelColor(corner).alpha(), 0);
        QCOMPARE(cut.pixelColor(64, 64), QColor(Qt::darkGreen));
    }

    void aPictureThatIsNotOnPaperFillsItsCell() {
        QImage landscape = filledImage({400, 300}, 0xF0F4F8);
        QPainter(&landscape).fillRect(0, 120, 400, 180, Qt::darkGreen);
        for (const QImage& image :
             {landscape, filledImage({9, 5}, 0xA04020), filledImage({1, 3000}, Qt::black)}) {
            const QImage cut = imageOf(pictureFromImage(image));
            QVERIFY(cut.width() == cut.height() && cut.width() > 100 && !hasClearParts(cut));
        }
    }

    void whatCannotBeUsedIsRefusedWithItsCause() {
        Dice dice(1);
        const QImage photo = photoOfTower(dice);
        const QByteArray jpeg = asFromPhone(photo);
        QByteArray huge = jpegOf(photo);
        huge.replace(huge.indexOf("\xFF\xC0") + 5, 4, QByteArray::fromHex("27102710"));
        const std::pair<QByteArray, QString> cases[] = {
            {jpeg.left(jpeg.size() * 2 / 3), "damaged or cut short"},
            {jpeg.left(30), "damaged or cut short"},
            {pngBytes(photo).left(5000), "damaged or cut short"},
            {huge, "10000 × 10000"},
            {"....ftypheic", "not a PNG or JPEG"},
            {"", "not a PNG or JPEG"},
            {jpegOf(filledImage({300, 200}, 0xE8E4DC)), "Nothing could be seen"},
            {pngBytes(filledImage({30, 20}, Qt::transparent)), "Nothing could be seen"}};
        for (const auto& wrong : cases)
            VERIFY_CONTAINS(errorFrom([&] { pictureFromBytes(wrong.first); }), wrong.second);

        const QTemporaryDir folder;
        QFile large(folder.filePath("large.jpg"));
        QVERIFY(large.open(QIODevice::WriteOnly) && large.resize(limits::pictureFileBytes + 1));
        VERIFY_CONTAINS(errorFrom([&] { readPictureFile(large.fileName()); }), "limit of 40 MiB");
    }

    void anEmojiIsDrawnInColour() {
        LINUX_ONLY("Wine has no font for emoji.");
        const QImage image = imageOf(pictureFromEmoji("🍓"));
        QVERIFY(std::max(image.width(), image.height()) > 100 && hasClearParts(image));
        const QColor middle = image.pixelColor(image.rect().center());
        QVERIFY(middle.alpha() == 255 && middle.saturation() > 100);
        VERIFY_CONTAINS(errorFrom([] { pictureFromEmoji("a"); }), "no emoji");
        VERIFY_CONTAINS(errorFrom([] { pictureFromEmoji(QString::fromUcs4(U"\U0010FFF0")); }),
                        "no picture for that emoji");
    }
};

const bool pictureReaderTestKnown = registerTest<PictureReaderTest>(__FILE__);

} // namespace garden

#include "picture_reader_test.moc"
