#include "editor/importing/text/text_reader.h"
#include "editor/packs/level_text.h"
#include "editor/packs/rows.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>

namespace garden {
namespace {

using RowChange = std::function<QString(QString row, int number)>;

Grid messyLevel() {
    return readLevelText(fixture("messy/level.txt"), {});
}

QStringList eachRowChanged(const QStringList& rows, const RowChange& change) {
    QStringList changed;
    for (const QString& row : rows)
        changed << change(row, static_cast<int>(changed.size()) + 1);
    return changed;
}

QString cellsJoined(const QString& row, const QString& separator) {
    return row.split("", Qt::SkipEmptyParts).join(separator);
}

/// "%1" stands for the row and "%2" for its number.
RowChange rowWrapped(const QString& pattern, const QString& separator = {}) {
    return [=](const QString& row, int number) {
        return QString(pattern)
            .replace("%2", QString::number(number))
            .replace("%1", cellsJoined(row, separator));
    };
}

RowChange lettersReplaced(const QString& before, const QString& after, const QString& separator = {}) {
    return [=](const QString& row, int) { return cellsJoined(row, separator).replace(before, after); };
}

/// The ways to write a row that must give the same level.
const std::vector<RowChange>& harmlessRowChanges() {
    static const std::vector<RowChange> changes = [] {
        std::vector<RowChange> all;
        for (const char* pattern : {"%1",
                                    "    %1",
                                    "\t%1",
                                    "\t\t\t\t%1",
                                    "%1  ",
                                    "%1\t",
                                    "\u00A0%1\u00A0",
                                    "\u200B%1",
                                    "%2. %1",
                                    "%2) %1",
                                    "%2: %1",
                                    "%2 %1",
                                    "%2\t%1",
                                    "%2.%1",
                                    "%2 | %1",
                                    "Row %2: %1",
                                    "- %1",
                                    "* %1",
                                    "• %1",
                                    "•\t%1",
                                    "> %1",
                                    ">> %1",
                                    "> > %2. %1",
                                    "`%1`",
                                    "**%1**",
                                    "%1\\",
                                    "\"%1\",",
                                    "'%1',",
                                    "“%1”,",
                                    "'%1",
                                    "%1,",
                                    "%1;;;;",
                                    ",%1,,",
                                    "    \"%1\",  # row %2",
                                    "level.append(\"%1\")",
                                    "add [%1] to [level v]",
                                    "add (%1) to [level v]",
                                    "add %1 to level",
                                    "füge [%1] zu [level v] hinzu",
                                    "| %1 |"})
            all.push_back(rowWrapped(pattern));
        for (const char* separator : {",", ";", "\t", " ", ", ", "  ", "\u00A0", "\u200B"})
            all.push_back(rowWrapped("%1", separator));
        all.insert(all.end(),
                   {rowWrapped("\"%1\"", "\",\""), rowWrapped("\"%1\"", "\" \""), rowWrapped("\"%1\"", ","),
                    rowWrapped("['%1'],", "', '"), rowWrapped("| %1 |", " | "), rowWrapped("%2,%1", ","),
                    rowWrapped("%1,", ","), rowWrapped(";%1", ";"), rowWrapped("%2. %1", " "),
                    lettersReplaced(".", "", ","), lettersReplaced(".", "", "\t"),
                    lettersReplaced("...", "…"), lettersReplaced("#", "\\#"), lettersReplaced("#", "＃"),
                    lettersReplaced(".", "．"), [](const QString& row, int) { return row.toLower(); }});
        return all;
    }();
    return changes;
}

QByteArray deliveredSomehow(const QStringList& rows, Dice& dice) {
    const auto pick = [&](const QStringList& choices) {
        return choices[dice.between(0, static_cast<int>(choices.size()) - 1)];
    };
    QString text = pick({"", "\n\n", "My garden\n", "Hi,\n\nhere it is...\n\n", "# Level 1\n```text\n",
                         "level = [\n", "Poor Rob\n----------------\n", "Name: ......................\n\n"});
    for (const QString& row : rows)
        text += row + (dice.percent(5) ? "\n\n" : "\n");
    text += pick({"", "\n", "```\n", "]\n", "\nThanks!\n-- \nSent from my phone\n", "...\n", "10.10.2010"});
    text.replace("\n", pick({"\n", "\r\n", "\r", "\n\n", "\r\r\n"}));
    const std::array encodings{QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE};
    const auto encoding = encodings[dice.between(0, 2)];
    return QStringEncoder(encoding, dice.percent(50) || encoding != QStringConverter::Utf8
                                        ? QStringConverter::Flag::WriteBom
                                        : QStringConverter::Flag::Default)(text);
}

/// The ways to spoil rows that must not give another level.
void spoilRows(QStringList& rows, Dice& dice) {
    const int index = dice.between(0, 11);
    const int column = dice.between(0, 15);
    const QString strange = "xX@é2*-_=/!?";
    switch (dice.between(0, 7)) {
    case 0: rows[index].remove(column, dice.between(1, 12)); break;
    case 1: rows[index].insert(column, dice.percent(50) ? '#' : '.'); break;
    case 2: rows[index][column] = strange[dice.between(0, 11)]; break;
    case 3: rows.removeAt(index); break;
    case 4: rows.insert(dice.between(0, 12), QString(rows[index])); break;
    case 5: rows.replaceInStrings(QRegularExpression("\\.{4,}"), "…"); break;
    case 6: rows = rows.mid(1, 10); break;
    default: rows = eachRowChanged(rows, [](const QString& row, int) { return row.chopped(1); });
    }
}

Draft draftOfText(const QString& text, const ReadOptions& options = {}) {
    try {
        readLevels(text.toUtf8(), "Mine.txt", options);
    } catch (const NeedsDecision& error) {
        return *error.draft();
    }
    return {};
}

} // namespace

class MessyTextTest : public QObject {
    Q_OBJECT
private slots:
    void samplesGiveTheSameLevel() {
        const QStringList names = QDir(sourcePath("tests/fixtures/messy/same")).entryList(QDir::Files);
        QCOMPARE(names.size(), 11);
        for (const QString& name : names) {
            const Pack pack = readLevels(fixture("messy/same/" + name), "wrong.png").pack;
            QVERIFY2(pack.levelCount() == 1 && pack.levels[0]->grid == messyLevel(), qPrintable(name));
        }
    }

    void samplesGetTheirMessage() {
        const std::pair<QString, QString> cases[] = {
            {"border-rows-gone", "10 rows of 16"},
            {"dots-collapsed", "f:2:2: Row 2, column 2 has a run of dots collapsed"},
            {"old-encoding-in-a-row", "Save it as UTF-8"},
            {"rich-text", "plain text"},
            {"short-row", "f:7:16: Row 7 is too short: it has 15"},
            {"three-rows", "3 rows of 16"},
            {"unknown-letter", "f:5:8: Row 5, column 8 has \"x\""}};
        for (const auto& entry : cases)
            VERIFY_CONTAINS(
                errorFrom([&] { readLevels(fixture("messy/message/" + entry.first + ".txt"), "f"); }),
                entry.second);
    }

    void otherKindsOfFileAreNamed() {
        const std::pair<QByteArray, QString> cases[] = {{"%PDF-1.7", "PDF"},
                                                        {"\x89PNG\r\n", "picture"},
                                                        {"\xFF\xD8\xFF\xE0", "picture"},
                                                        {"\xD0\xCF\x11\xE0", ".docx"},
                                                        {" \n\n", "empty"},
                                                        {"Dear Miss,\nI forgot... sorry.\n", "no level"},
                                                        {QByteArray("\1\0\0\2", 4), "no level"},
                                                        {QByteArray("#,,,#\n").repeated(9), "cropped"}};
        for (const auto& entry : cases)
            VERIFY_CONTAINS(errorFrom([&] { readLevels(entry.first, "f"); }), entry.second);
    }

    void harmlessChangesGiveTheSameLevel() {
        for (unsigned seed = 0; seed < 1500; ++seed) {
            Dice dice(seed);
            const Grid grid = randomStandardGrid(dice);
            const QStringList rows =
                eachRowChanged(gridRows(grid), harmlessRowChanges()[seed % harmlessRowChanges().size()]);
            Pack pack;
            const QString error =
                errorFrom([&] { pack = readLevels(deliveredSomehow(rows, dice), "f").pack; });
            // Under a title and above an empty line, a row of grass cannot be told from a line to write on.
            const bool isInDoubt = gridRows(grid)[0] == QString(16, '.') && error.contains("has only dots");
            QVERIFY2(
                isInDoubt || (pack.levelCount() == 1 && pack.levels[0]->grid == grid),
                qPrintable(QString("Seed %1: %2\n%3").arg(QString::number(seed), error, rows.join('\n'))));
        }
    }

    void damageNeverGivesAnotherLevel() {
        int messages = 0;
        for (unsigned seed = 0; seed < 1500; ++seed) {
            Dice dice(seed);
            Grid grid = randomStandardGrid(dice);
            // In a sheet, an empty first row and an extra one look just like a margin: see the next test.
            grid.set({dice.between(1, 15), 1}, Tile::Wall);
            grid.set({dice.between(1, 15), 12}, Tile::Wall);
            QStringList rows = gridRows(grid);
            spoilRows(rows, dice);
            rows = eachRowChanged(rows, harmlessRowChanges()[seed % harmlessRowChanges().size()]);
            Pack pack;
            if (!errorFrom([&] { pack = readLevels(deliveredSomehow(rows, dice), "f").pack; }).isEmpty()) {
                ++messages;
                continue;
            }
            QVERIFY2(pack.levelCount() == 1 && pack.levels[0]->grid == grid,
                     qPrintable(QString("Seed %1:\n%2").arg(QString::number(seed), rows.join('\n'))));
        }
        QVERIFY(messages > 1300);
    }

    void aSheetsMarginGetsANote() {
        const ReadResult read = readLevels(",,,,,,,,,,,,,,,\n" + fixture("messy/same/empty-cells.csv"), "f");
        QCOMPARE(read.pack.levels[0]->grid, messyLevel());
        VERIFY_CONTAINS(read.notes.value(0).message(), "empty rows around");
    }

    void listsMayStandOnOneLine() {
        const QStringList rows = gridRows(messyLevel());
        const QStringList texts{"[\"" + rows.join("\",\"") + "\"]",
                                "const level = ['" + rows.join("', '") + "'];",
                                "{\"level\": [\"" + rows.join("\", \"") + "\"]}",
                                rows.join(' '),
                                "level = \"\"\"" + rows.join('\n') + "\"\"\"",
                                "level = \"" + rows.join("\\n") + '"',
                                '[' + eachRowChanged(rows, rowWrapped("[\"%1\"]", "\",\"")).join(',') + ']'};
        for (const QString& text : texts)
            QCOMPARE(readLevelText(text.toUtf8(), {}), messyLevel());
    }

    void zerosAndOnesAreReadByTheirCompany() {
        const QStringList bits =
            gridRows(walledGarden().grid).replaceInStrings("#", "1").replaceInStrings(".", "0");
        for (const RowChange& change :
             {rowWrapped("%1"), rowWrapped("%1", " "), rowWrapped("[%1],", ", "), rowWrapped("%2. %1"),
              rowWrapped("%2,%1", ","), rowWrapped("\"%1\"", "\";\"")}) {
            const ReadResult read = readSpelledText(eachRowChanged(bits, change).join('\n'), "f", {});
            QCOMPARE(read.pack.levels[0]->grid, walledGarden().grid);
            VERIFY_CONTAINS(read.notes.value(0).message(), "each 1 as a wall");
        }
        VERIFY_CONTAINS(errorFrom([] { readLevels(fixture("messy/level.txt").replace("#O", "#0"), "f"); }),
                        "Row 2, column 2 has \"0\"");
    }

    void aLonePortalIsNoReadingError() {
        QCOMPARE(
            readLevelText(fixture("messy/level.txt").replace("#O", "#."), {}).cellsOf(Tile::PortalO).size(),
            1U);
    }

    void severalGridsAreNamedByTheirTitles() {
        const QByteArray first = levelText(messyLevel());
        const QByteArray second = levelText(Grid());
        const Pack pack =
            readLevels("Hello\n## Easy\n```\n" + first + "\n```\n\nHard one:\n" + second + "\n\n" + first,
                       "Week.txt")
                .pack;
        QCOMPARE(pack.levelCount(), 3);
        QCOMPARE(pack.levels[0]->name, "Easy");
        QCOMPARE(pack.levels[1]->name, "Hard one");
        QCOMPARE(pack.levels[1]->grid, Grid());
        QCOMPARE(pack.levels[2]->name, "Week 3");
        VERIFY_CONTAINS(errorFrom([&] { readLevels(first + "\nNext\n" + second.mid(18), "f"); }), "11 rows");
        VERIFY_CONTAINS(errorFrom([&] { readLevels(first + "\n" + second, "f"); }), "24 rows");
    }

    void anySizeComesBackInEveryWrapping() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            const Grid grid = randomLevel(dice, seed % 5 == 0 ? 96 : 8, seed % 5 == 0 ? 72 : 8).grid;
            for (const RowChange& change : {rowWrapped("%1"), rowWrapped("%1", ","),
                                            rowWrapped("    \"%1\","), rowWrapped("add [%1] to [level v]")})
                QCOMPARE(readLevelText(eachRowChanged(gridRows(grid), change).join('\n').toUtf8(),
                                       {.anySize = true}),
                         grid);
        }
    }

    void anotherGamesGridIsReadByItsWalls() {
        const QByteArray text = "; a comment\nname=Box\n## ###\n     #\n#  @ #\n      \n######\nspeed=3\n";
        QCOMPARE(readLevelText(text, {.anySize = true, .walls = "#"}),
                 Grid::fromRows({"##.###", ".....#", "#....#", "......", "######"}));
        VERIFY_CONTAINS(errorFrom([&] { readLevelText(text, {.walls = "#"}); }), "5 rows of 6");
    }

    void aWallFarOutToTheRightIsNotCutOff() {
        const auto errorWithFourthRow = [](const QByteArray& row) {
            const QByteArray wall = QByteArray(16, 'X') + '\n';
            const QByteArray inner = 'X' + QByteArray(14, ' ') + "X\n";
            const QByteArray text = wall + inner.repeated(2) + row + '\n' + inner.repeated(7) + wall;
            return errorFrom([&] { readLevelText(text, {.walls = "X"}); });
        };
        for (const int gap : {40, 382, 383, 900}) {
            QVERIFY(!errorWithFourthRow('X' + QByteArray(gap, ' ') + 'X').isEmpty());
            QCOMPARE(errorWithFourthRow('X' + QByteArray(14, ' ') + 'X' + QByteArray(gap, ' ')), "");
        }
    }

    void anotherGamesFileGivesAllItsGridsWhole() {
        const ReadOptions options{.anySize = true, .walls = "#"};
        const Pack pack = readLevels("; 1\n\n  ####\n###  #\n#a  b####\n#####\nTitle: none\n\nBig one\n"
                                     "# --------------\n######\n#    #  \n#  $ #\n######\n",
                                     "f", options)
                              .pack;
        QCOMPARE(pack.levelCount(), 2);
        QCOMPARE(pack.levels[0]->grid, Grid::fromRows({"..####...", "###..#...", "#....####", "#####...."}));
        QCOMPARE(pack.levels[1]->grid, Grid::fromRows({"######", "#....#", "#....#", "######"}));
        QCOMPARE(pack.levels[1]->name, "Big one");
        VERIFY_CONTAINS(errorFrom([&] { readLevels("####\n#..#\n#.#\n#..#\n#..#\n####", "f", options); }),
                        "f:3:4: Row 3 is too short");
    }

    void separatorsAndWrappingAreNeverAnotherGamesGrass() {
        const QStringList rows =
            gridRows(walledGarden().grid).replaceInStrings("#", "W").replaceInStrings(".", "-");
        for (const RowChange& change :
             {rowWrapped("%1", ","), rowWrapped("%1,", ","), rowWrapped("%1", "\t"), rowWrapped("%1,"),
              rowWrapped("add [%1] to [level v]"), lettersReplaced("-", "", ";")})
            QCOMPARE(readLevelText(eachRowChanged(rows, change).join('\n').toUtf8(),
                                   {.anySize = true, .walls = "W"}),
                     walledGarden().grid);
    }

    void aKeyBesideTheCellsIsLeftOut() {
        const QStringList key{",", "Key,", "#,wall", ".,grass", "O,portal"};
        for (const QString grass : {".", ""}) {
            for (const QString pattern : {"%1,,%2", "%1,%2", "%2,,%1", ",,%1,,,%2,"}) {
                const QStringList rows =
                    eachRowChanged(gridRows(messyLevel()), [&](const QString& row, int number) {
                        return pattern.arg(cellsJoined(row, ",").replace(".", grass), key.value(number, ","));
                    });
                QCOMPARE(readLevelText(rows.join('\n').toUtf8(), {}), messyLevel());
            }
        }
    }

    void aDraftMarksTheProblemInItsText() {
        const Draft draft = draftOfText(
            "Hi\r\n" +
            eachRowChanged(gridRows(messyLevel()), rowWrapped("> %1")).join("\r\n").replace("#O", "#x"));
        QCOMPARE(draft.decision, Draft::Decision::UnknownLetters);
        QCOMPARE(draft.text.split('\n')[draft.problem.row - 1][draft.problem.column - 1], 'x');
        QCOMPARE(draft.cell.value_or(Cell{}), (Cell{2, 2}));
        QCOMPARE(draft.annotations.letters.value(0).label, "\"x\"");
        QCOMPARE(readDraft(draft, draft.text, {.letters = {{U'x', Tile::PortalO}}}).pack.levels[0]->grid,
                 messyLevel());
        const Pack corrected = readDraft(draft, QString(draft.text).replace('x', 'O'), {}).pack;
        QCOMPARE(corrected.levels[0]->grid, messyLevel());
        QCOMPARE(corrected.levels[0]->name, "Mine");
    }

    void foreignLettersCanBeMapped() {
        for (const QString pair : {"X ", "# ", "W-", "🧱🟩", "*_"}) {
            const std::u32string letters = pair.toStdU32String();
            const QString text = "speed=3\n" + gridRows(walledGarden().grid)
                                                   .join('\n')
                                                   .replace('#', QString::fromUcs4(letters.data(), 1))
                                                   .replace('.', QString::fromUcs4(&letters[1], 1));
            const Draft draft = draftOfText(text);
            QVERIFY2(std::ranges::count(draft.annotations.letters, letters[1], &ForeignLetter::letter) == 1,
                     qPrintable(pair));
            const ReadOptions options{.letters = {{letters[0], Tile::Wall}, {letters[1], Tile::Grass}}};
            QCOMPARE(readDraft(draft, draft.text, options).pack.levels[0]->grid, walledGarden().grid);
        }
    }

    void anotherSizeCanBeKeptPaddedOrCropped() {
        const Draft draft = draftOfText(levelText(Grid(20, 5, Tile::Gravel)));
        QCOMPARE(draft.decision, Draft::Decision::WrongSize);
        QCOMPARE(readDraft(draft, draft.text, {.anySize = true}).pack.levels[0]->grid, draft.grid);
        const Grid padded = readDraft(draft, draft.text, {.size = SizeChoice::Pad}).pack.levels[0]->grid;
        QVERIFY(padded.width() == 20 && padded.height() == 12 && padded.cellsOf(Tile::Gravel).size() == 100);
        const Grid cropped = readDraft(draft, draft.text, {.size = SizeChoice::Crop}).pack.levels[0]->grid;
        QVERIFY(cropped.width() == 16 && cropped.height() == 12 &&
                cropped.cellsOf(Tile::Gravel).size() == 80);
    }
};

const bool messyTextTestKnown = registerTest<MessyTextTest>(__FILE__);

} // namespace garden

#include "messy_text_test.moc"
