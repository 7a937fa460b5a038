#include "editor/base/archive.h"
#include "editor/base/file_names.h"
#include "editor/base/words/level_messages.h"
#include "editor/classroom/class_list.h"
#include "editor/exporting/format_table.h"
#include "editor/importing/pile.h"
#include "editor/packs/pack_file.h"
#include "tests/app/cli/cli_runner.h"
#include "tests/support/gardens.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace garden {
namespace {

static_assert(!std::is_constructible_v<FileError, QString> && !std::is_convertible_v<QString, LaterText>);

/// Two levels. Only the second has its usual start blocked, which gets a note.
QByteArray twoGardens() {
    return levelText(gardenWith({{9, 9}})) + "\n\n" + levelText(gardenWith({{5, 6}}));
}

/// How many notes each hand-in has.
QList<qsizetype> noteCountsOf(const NamedFile& file) {
    const ClassList list(classPileOf(readPileInMemory(file)), {}, {});
    QList<qsizetype> counts;
    for (const HandIn& handIn : list.handIns())
        counts << list.guessesOf(handIn).size();
    return counts;
}

} // namespace

class NotesTest : public QObject {
    Q_OBJECT
private slots:
    void aNoteIsWordedInTheLanguageThatShowsIt() {
        const Note note = readLevels(twoGardens(), "f").notes.value(0);
        VERIFY_CONTAINS(note.message(), "Level 2 \"f 2\": the usual start has no room");
        for (const Language language : allLanguages) {
            const InLanguage speaking(language);
            QCOMPARE(note.message(), readLevels(twoGardens(), "f").notes.value(0).message());
            QCOMPARE(note.message().contains("usual start"), language == Language::English);
        }
    }

    void aUsersTextStaysText() {
        const Level level{.name = "%1 %2 %n"};
        QCOMPARE(Text::later("%1: %2").arg(levelReference(level, 0)).arg(7)(), "Level 1 \"%1 %2 %n\": 7");
        QCOMPARE(Note{verbatim("%1")}.located("%2"), "%2: %1");
    }

    void aNoteGoesWithItsLevelInEveryLanguage() {
        for (const Language language : allLanguages) {
            const InLanguage speaking(language);
            QCOMPARE(noteCountsOf({"f.txt", twoGardens()}), (QList<qsizetype>{0, 1}));
        }
    }

    void theColonAfterALevelIsTheLanguagesOwn() {
        const InLanguage speaking(Language::French);
        QCOMPARE(Note{verbatim("b")}.within(verbatim("a")).message(), "a\u00A0: b");
    }

    void aGuessGoesWithItsLevelInAScratchProject() {
        const auto list = [](const QByteArray& rows) {
            return "[\"level\", [\"" + rows.trimmed().replace('\n', "\", \"") + "\"]]";
        };
        const QByteArray smallPortals = gardenTextWith("o");
        const QByteArray sprite =
            "{\"isStage\": false, \"lists\": {\"a\": " + list(levelText(gardenWith({}))) +
            ", \"b\": " + list(smallPortals) + "}}";
        QCOMPARE(noteCountsOf({"sprite.json", sprite}), (QList<qsizetype>{0, 1}));
    }

    void aNoteFollowsItsLevelPastABundlesRepeats() {
        const auto bundleWith = [](Cell wall) {
            const Pack pack{.levels = {Level{.grid = gardenWith({wall})}}};
            return zipFiles(
                {{bundleGuideName, "Hello"}, {"a.snakepack", packFileBytes(pack)}, {"f.txt", twoGardens()}});
        };
        QCOMPARE(noteCountsOf({"b.zip", bundleWith({9, 9})}), (QList<qsizetype>{0, 1}));
        QCOMPARE(noteCountsOf({"b.zip", bundleWith({5, 6})}), (QList<qsizetype>{0, 0}));
    }

    void aReportOnOneLevelHasOnlyItsNotes() {
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"f.txt", twoGardens()}});
        for (const int level : {1, 2}) {
            const CliResult result =
                cli({"check", folder.path(), "--csv", "--level", QString::number(level)});
            QCOMPARE(result.out.count("the usual start"), level - 1);
        }
    }

    void missingLettersPastTheFirstFewAreCounted() {
        std::u32string letters;
        for (char32_t letter = 0x40001; letters.size() < 30; ++letter)
            letters += letter;
        const Level level{.hint = QString::fromStdU32String(letters + letters).toStdString()};
        VERIFY_CONTAINS(formatNamed("pdf")->write({.levels = {level}}, {}).notes.value(0).message(),
                        "\U00040007 \U00040008, and 22 more");
    }

    void notesThatAreCutShortSaySo() {
        const QByteArray scraps = QByteArray("#..........#\nSome words\n").repeated(30);
        const QList<Note> notes = readLevels(scraps + levelText(gardenWith({})), "f").notes;
        QCOMPARE(notes.size(), 21);
        VERIFY_CONTAINS(notes.last().message(), "There are more notes");
    }
};

const bool notesTestKnown = registerTest<NotesTest>(__FILE__);

} // namespace garden

#include "notes_test.moc"
