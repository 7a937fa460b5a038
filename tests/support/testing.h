#pragma once

#include "core/model/pack.h"
#include "editor/importing/readers.h"
#include "editor/paper/booklet.h"

#include <QTest>

#include <functional>

namespace garden {

/// Makes a test class known to main() under its file's name. Write, after the class:
///
///     const bool gameTestKnown = registerTest<GameTest>(__FILE__);
bool registerTestFactory(const char* file, std::function<QObject*()> make);

template <typename TestClass>
bool registerTest(const char* file) {
    return registerTestFactory(file, [] { return new TestClass; });
}

/// Paths from the top of the checkout, and from tests/fixtures.
QString sourcePath(const QString& name);
QByteArray fixture(const QString& name);

/// The frozen pack of version 3 without its sceneries, pictures and story, as the frozen puzzle games hold
/// it.
Pack frozenPuzzles();
/// A plain square of one colour.
OwnPicture pictureOf(const QColor& color, int side = 16);
/// As the guidelines for accessible web pages reckon it: from 1 to 21.
double contrastOf(const QColor& first, const QColor& second);

Level levelOf(const std::vector<std::string>& rows, Start start = {}, Rules rules = {});

/// 1, or GARDEN_FIRST_SEED.
unsigned firstSeed();
/// `usual`, or GARDEN_SEED_PERCENT of it, rounded up.
int caseCount(int usual);
/// Checks a property with seeds from firstSeed() on. It names the first that fails.
void forEachSeed(const std::function<void(unsigned seed)>& check, int count = 100);

/// All the levels of a file or a zip. Throws FileError with the first message if there are none.
Pack readJoined(const QByteArray& bytes);
/// Writes the files below `folder`, with their sub-folders.
void writeFiles(const QString& folder, const QList<NamedFile>& files);

/// A file to compare with another: a PDF, also one in a zip, has spaces for its dates.
QByteArray withoutPdfDates(const QByteArray& bytes);

/// The first grid in a text.
Grid readLevelText(const QByteArray& bytes, const ReadOptions& options);

/// The place and message of the FileError that `action` throws, as for a file "f". Empty if it throws none.
QString errorFrom(const std::function<void()>& action);

/// Fails if anything is drawn in the side or bottom margins of a page.
void verifyClearMargins(const Booklet& booklet);

/// Empty if `text` contains `part`.
inline QString describeLack(const QString& text, const QString& part) {
    return text.contains(part) ? QString() : '"' + text + "\" lacks \"" + part + '"';
}

// For QCOMPARE's messages.
char* toString(Cell cell);
char* toString(const Grid& grid);
char* toString(const Start& start);

} // namespace garden

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString lack = garden::describeLack((text), (part));                                           \
        QVERIFY2(lack.isEmpty(), qPrintable(lack));                                                          \
    } while (false)

/// Shows the first few faults in full.
#define VERIFY_NONE(faults)                                                                                  \
    do {                                                                                                     \
        const QStringList& found = (faults);                                                                 \
        QVERIFY2(found.isEmpty(),                                                                            \
                 qPrintable(QString::number(found.size()) + ":\n" + found.mid(0, 20).join('\n')));           \
    } while (false)

/// Leaves the rest of a test out on Windows, which shows its name and the reason.
#ifdef Q_OS_WIN
#define LINUX_ONLY(reason) QSKIP(reason)
#else
#define LINUX_ONLY(reason) static_cast<void>(reason)
#endif
