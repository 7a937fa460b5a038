#include "tests/support/testing.h"

#include "editor/base/disk.h"
#include "editor/importing/pile.h"
#include "editor/importing/text/decoding.h"
#include "editor/importing/text/text_reader.h"
#include "editor/packs/pack_file.h"
#include "editor/packs/rows.h"
#include "editor/render/picture_files.h"

#include <QFileInfo>

namespace garden {

QString sourcePath(const QString& name) {
    return GARDEN_SOURCE_DIR "/" + name;
}

QByteArray fixture(const QString& name) {
    return readFile(sourcePath("tests/fixtures/" + name));
}

Pack frozenPuzzles() {
    const Pack pack = readPackFile(fixture("packs/version-3.snakepack")).pack;
    return {pack.title, pack.author, {pack.levels.begin(), pack.levels.begin() + 4}};
}

OwnPicture pictureOf(const QColor& color, int side) {
    QImage image(side, side, QImage::Format_ARGB32);
    image.fill(color);
    return ownPictureIn(pngBytes(image)).value();
}

double contrastOf(const QColor& first, const QColor& second) {
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
}

Level levelOf(const std::vector<std::string>& rows, Start start, Rules rules) {
    return {.grid = Grid::fromRows(rows), .start = start, .rules = rules};
}

unsigned firstSeed() {
    return std::max(1, qEnvironmentVariableIntValue("GARDEN_FIRST_SEED"));
}

int caseCount(int usual) {
    const int percent = qEnvironmentVariableIntValue("GARDEN_SEED_PERCENT");
    return percent > 0 ? (usual * percent + 99) / 100 : usual;
}

void forEachSeed(const std::function<void(unsigned seed)>& check, int count) {
    const unsigned end = firstSeed() + static_cast<unsigned>(caseCount(count));
    for (unsigned seed = firstSeed(); seed < end; ++seed) {
        check(seed);
        QVERIFY2(!QTest::currentTestFailed(), qPrintable("The seed was " + QString::number(seed)));
    }
}

Pack readJoined(const QByteArray& bytes) {
    const QList<Input> inputs = readPileInMemory({"f", bytes});
    Pack pack = joinInputs(inputs);
    if (pack.levels.empty())
        throw FileError(*inputs.first().error);
    return pack;
}

void writeFiles(const QString& folder, const QList<NamedFile>& files) {
    for (const NamedFile& file : files) {
        makeFolder(QFileInfo(folder + '/' + file.name).path());
        writeFile(folder + '/' + file.name, file.bytes);
    }
}

QByteArray withoutPdfDates(const QByteArray& bytes) {
    if (looksLikeZip(bytes)) {
        QList<NamedFile> files = filesInZip(bytes);
        if (std::ranges::none_of(files, [](const NamedFile& file) { return file.name.endsWith(".pdf"); }))
            return bytes;
        for (NamedFile& file : files)
            file.bytes = withoutPdfDates(file.bytes);
        return zipFiles(files);
    }
    if (!bytes.startsWith("%PDF"))
        return bytes;
    QByteArray pdf = bytes;
    for (const QByteArray key : {"/CreationDate (", "/ModDate ("}) {
        for (qsizetype place = pdf.indexOf(key) + key.size(); place >= key.size() && pdf[place] != ')';
             ++place)
            pdf[place] = ' ';
    }
    return pdf;
}

Grid readLevelText(const QByteArray& bytes, const ReadOptions& options) {
    return readSpelledText(decodeText(bytes).text, {}, options).pack.levels[0]->grid;
}

QString errorFrom(const std::function<void()>& action) {
    try {
        action();
    } catch (const FileError& error) {
        return error.note().located("f");
    }
    return {};
}

void verifyClearMargins(const Booklet& booklet) {
    for (int page = 0; page < booklet.pageCount(); ++page) {
        const QImage image = booklet.preview(page, 280);
        for (const QRect margin :
             {QRect(0, 0, 10, 280), QRect(image.width() - 10, 0, 10, 280), QRect(0, 272, image.width(), 8)}) {
            QImage white(margin.size(), image.format());
            white.fill(Qt::white);
            QVERIFY2(image.copy(margin) == white, qPrintable(QString::number(page)));
        }
    }
}

char* toString(Cell cell) {
    return QTest::toString(QString("(%1, %2)").arg(cell.column).arg(cell.row));
}

char* toString(const Grid& grid) {
    return QTest::toString(gridRows(grid).join('/'));
}

char* toString(const Start& start) {
    return QTest::toString(QString("(%1, %2) %3 x%4")
                               .arg(start.head.column)
                               .arg(start.head.row)
                               .arg(letterOf(start.heading))
                               .arg(start.length));
}

} // namespace garden
