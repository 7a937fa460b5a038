#include "editor/base/archive.h"
#include "editor/exporting/format_table.h"
#include "editor/importing/pile.h"
#include "editor/packs/pack_file.h"
#include "editor/packs/rows.h"
#include "editor/packs/shipped_packs.h"
#include "tests/support/gardens.h"
#include "tests/support/testing.h"

namespace garden {
namespace {

/// "name WxH" for each level and then the notes, or else the error.
QString readingOf(const QByteArray& bytes, const ReadOptions& options = {}) {
    QStringList parts;
    const QString error = errorFrom([&] {
        const ReadResult result = readLevels(bytes, "f", options);
        for (const SharedLevel& level : result.pack.levels)
            parts << QString("%1 %2x%3")
                         .arg(toQString(level->name))
                         .arg(level->grid.width())
                         .arg(level->grid.height());
        for (const Note& note : result.notes)
            parts << note.message();
    });
    return error + parts.join(", ");
}

QByteArray rowsJoinedBy(const QByteArray& between) {
    return gridRows(gardenWith({{9, 3}})).join(between).toUtf8();
}

QByteArray listOfRows() {
    return "level = [\n  list(\"" + rowsJoinedBy("\"),\n  list(\"") + "\"),\n]\n";
}

} // namespace

class MisreadingTest : public QObject {
    Q_OBJECT
private slots:
    void aPageGivesTheRowsThatItShows() {
        QCOMPARE(readJoined(fixture("misread/text-box.html")).levels.at(0)->grid,
                 readJoined(fixture("messy/level.txt")).levels.at(0)->grid);
        QByteArray cells;
        for (const QString& row : gridRows(gardenWith({{9, 3}})))
            cells += "<tr>\n<td><p>" + row.split("", Qt::SkipEmptyParts).join("</p></td>\n<td><p>").toUtf8() +
                     "</p></td></tr>";
        for (const QByteArray& page : QList<QByteArray>{
                 "<p>" + rowsJoinedBy("<br />\n") + "</p>",
                 "<div><span style='a:b'>" + rowsJoinedBy("</span></div><div><span>") + "</span></div>",
                 "<!DOCTYPE "
                 "html>\r\n<html><head><title>................</title><style>p{}</style></head><h1>Snake: "
                 "Ada</h1><pre><code>" +
                     rowsJoinedBy("\r\n") + "</code></pre>",
                 "<p>Hi &lt;3 <!-- <p>####</p> --><link rel=stylesheet href=a.css></p><p>" +
                     rowsJoinedBy("</p><p>").replace("#", "&#35;").replace("...", "&hellip;"),
                 "<!--[if gte mso 9]><xml></xml><![endif]--><p>" + rowsJoinedBy("<br>"),
                 "<ol><li>" + rowsJoinedBy("</li><li>") + "</li></ol>",
                 "Name: Ada\n\nSubmission Field:\n<p>" + rowsJoinedBy("</p>\n<p>") + "</p>\n",
                 "<html><script src='a.js'></script><p>" + rowsJoinedBy("<br>\n"),
                 "<html><script src='a.js'></script><pre>" + rowsJoinedBy("\n") + "</pre>",
                 "<table>" + cells.replace(">.<", ">&nbsp;<") + "</table>"})
            QCOMPARE(readJoined(page).levels.at(0)->grid, gardenWith({{9, 3}}));
        VERIFY_CONTAINS(readingOf("<p>" + rowsJoinedBy("<br>").replace("#.......#", "#...x...#")),
                        "Row 3, column 5");
        VERIFY_CONTAINS(readingOf(QByteArray("<div>").repeated(60'000)), "50,000 tags");
        VERIFY_CONTAINS(readingOf("<html><script>" + listOfRows() + "</script><p>" + rowsJoinedBy("<br>")),
                        "were left out");
    }

    void noNameIsEverGarbled() {
        VERIFY_CONTAINS(readingOf(fixture("misread/gbk.txt")),
                        "f 1 16x12, f 2 16x12, The file is not in UTF-8");
        const QByteArray rows = rowsJoinedBy("\n") + "\n\n";
        VERIFY_CONTAINS(readingOf("\xA3\xB9ka\n" + rows + "Pond\n" + rows), "f 1 16x12, Pond 16x12");
        QCOMPARE(readingOf("\xD0\xA1\xC3\xF7\xB5\xC4\xC3\xD4\xB9\xAC\xD0\xA1\xC3\xF7\xB5\xC4\n" + rows),
                 "f 16x12");
        VERIFY_CONTAINS(readingOf(gardenTextWith("\x85")),
                        "f:3:9: Row 3, column 9 has a letter that cannot be read, since the file is not in "
                        "UTF-8. Save it as UTF-8.");
        VERIFY_CONTAINS(readingOf(gardenTextWith("\x85"), {.walls = "#"}), "Save it as UTF-8");

        VERIFY_CONTAINS(readingOf(rowsJoinedBy("\n").replace("...", "\x85")), "Save it as UTF-8");

        const ReadResult pack = readLevels(
            packFileBytes({.levels = {Level{.name = "Pond", .author = "Zoe"}}}).replace("Zoe", "Zo\xEB"),
            "f");
        QCOMPARE(pack.pack.levels[0]->name + pack.pack.levels[0]->author, "Pond");
        QVERIFY(pack.notes.value(0).isLoss && !pack.isPackFile);
    }

    void whatIsNoLevelIsNotReadAsOne() {
        const ReadOptions hashes{.anySize = true, .walls = "#"};
        const ReadOptions letters{.anySize = true, .walls = "w"};
        VERIFY_CONTAINS(readingOf(fixture("misread/title-as-wide-as-first-row.txt"), hashes),
                        "Stage 1 6x4, Stage 2 10x7");
        VERIFY_CONTAINS(readingOf(fixture("misread/ldtk-16x12.ldtk"), hashes), "LDtk project");
        VERIFY_CONTAINS(readingOf("MIME-Version: 1.0\n\n> " + rowsJoinedBy("\n> ") +
                                  "\nContent-Disposition: attachment\n"),
                        "saved e-mail");
        VERIFY_CONTAINS(readingOf(fixture("misread/sprites-become-levels.js"), letters),
                        "f 10x8, The grid of 16×16 on line 4 was left out");
        VERIFY_CONTAINS(readingOf(fixture("misread/tune-blocks-the-level.js"), letters), "f 10x8, The grid");
        VERIFY_CONTAINS(readingOf(fixture("misread/levels-by-index.py")), "boards 0 16x12, boards 1 16x12");
        for (const QByteArray banner : {"================\n", "#### LEVEL 1 ###\n", "My secret garden\n"})
            VERIFY_CONTAINS(readingOf(banner + rowsJoinedBy("\n"), hashes), "f 16x12");
        for (const QByteArray& bytes : {rowsJoinedBy("\n"), listOfRows()})
            VERIFY_CONTAINS(readingOf(bytes, letters), "f: None of the wall letters \"w\"");
    }

    void aDottedLineToWriteOnIsNoRow() {
        const QByteArray dots(16, '.');
        const QByteArray eleven = rowsJoinedBy("\n").mid(17);
        for (const ReadOptions& options : QList<ReadOptions>{{}, {.anySize = true}, {.walls = "#"}}) {
            VERIFY_CONTAINS(readingOf("My name:\n" + dots + "\n\n" + eleven, options),
                            "f:2:1: Line 2 has only dots");
            VERIFY_CONTAINS(readingOf(eleven + "\n\n" + dots + "\nSigned", options), "Line 13 has only dots");
            QCOMPARE(readingOf(dots + '\n' + eleven, options).left(7), "f 16x12");
        }
        QCOMPARE(readingOf(QByteArray(dots + '\n' + eleven).replace("\n", "\n\n")), "f 16x12");
        VERIFY_CONTAINS(readingOf("Name:\n" + dots + '\n' + eleven), "Line 2 has only dots");
        QCOMPARE(readingOf("Mine:\n" + rowsJoinedBy("\n")), "f 16x12");
        VERIFY_CONTAINS(readingOf("Name: " + dots + '\n' + eleven), "Line 1 has only dots");
        VERIFY_CONTAINS(readingOf("Name: " + dots + "\n\n" + rowsJoinedBy("\n")),
                        "f 16x12, Line 1 was not taken");
        QCOMPARE(readingOf("Row: " + QByteArray(dots + '\n' + eleven).replace("\n", "\nRow: ")), "f 16x12");
        QCOMPARE(readingOf(QByteArray(16, '#') + "\n\n" + eleven), "f 16x12");
    }

    void aLevelThatCodeFinishesIsRefusedAndOneThatAGamePaintsIsNot() {
        for (const QByteArray code :
             {"for x in range(3, 9):\n    level[4][x] = \"#\"", "for x in range(3, 9): level[0][x] = '.'",
              "for y in rows:\n  for x in xs:\n    if x == y:\n      level[y][x] = WALL",
              "while x < 9:\n    level[4][x] = '#'\n    x += 1",
              "for (let x = 3; x < 9; x++) {\n  level[4][x] = '#';\n}",
              "def build():\n    for x in xs:\n        level[4][x] = '#'", "level[y][x] = '#'",
              "for row in level: row[7] = '#'", "for y, row in enumerate(level):\n    row[y] = '#'",
              "level.forEach(r => { r[7] = '#'; })", "for (const row of level) row[7] = '#';",
              "level[4].fill('#', 3, 9)",
              "grid = [list(r) for r in level]\nfor x in xs:\n    grid[4][x] = '#'"})
            VERIFY_CONTAINS(code + readingOf(listOfRows() + code), "changes the rows while the program runs");
        for (const QByteArray code :
             {"def click(x, y):\n    level[y][x] = '#'",
              "while True:\n  for event in events():\n    if event.click:\n      level[y][x] = '#'",
              "for y in range(12):\n    level[y] = list(level[y])", "level[y][x] = 'A'",
              "seen = [[0] * 16 for row in level]\nfor x, y in snake:\n    seen[y][x] = 1"})
            VERIFY_CONTAINS(code + readingOf(listOfRows() + code), "f 16x12");
    }

    void whatIsLeftOutIsNamed() {
        VERIFY_CONTAINS(
            readingOf(fixture("misread/three-row-level-dropped.txt"), {.anySize = true, .walls = "#"}),
            "\"Last room\", from line 14 on, was left out. The board is 6×3");
        VERIFY_CONTAINS(
            readingOf(rowsJoinedBy("\n") + "\n\nTiny\n######\n#....#\n######\n", {.anySize = true}),
            "\"Tiny\", from line 15 on");
        VERIFY_CONTAINS(readingOf(listOfRows() + "tiny = '''\n##########\n#........#\n##########\n'''",
                                  {.anySize = true}),
                        "\"tiny\", from line 16 on");
        VERIFY_CONTAINS(readingOf(fixture("misread/level-in-docstring.py")),
                        "f 16x12, The rows from line 2 on were left out");
        VERIFY_CONTAINS(readingOf(listOfRows() + "# " + listOfRows().replace("\n", "\n# ")),
                        "The rows from line 16 on were left out");
    }

    void aKitIsItsPackAndWhatAPupilChanged() {
        Level own{.name = "Own", .grid = gardenWith({{9, 3}}), .rules = {.goal = 7}};
        const Pack pack{.title = "Week 3", .levels = {own}};
        QList<NamedFile> kit = filesInZip(formatNamed("kit")->write(pack, {}).bytes)
                               << NamedFile{"Icon\r", ""};
        QList<Input> inputs = readPileInMemory({"kit.zip", zipFiles(kit)});
        QCOMPARE(inputs.size(), 1);
        QVERIFY(inputs[0].result.pack == pack && inputs[0].result.notes.isEmpty());

        for (NamedFile& file : kit) {
            if (file.name.contains("/9-two"))
                VERIFY_CONTAINS(readingOf(file.bytes), "has a second snake, which was left out");
            if (file.name == "turtle/5-levels.py")
                file.bytes.replace("#.......#......#", "#.......##.....#");
            if (file.name == "pygame/1-walls.py")
                file.bytes.replace("#.......#......#", "#.......x......#");
            file.name.prepend("Ada/");
        }
        inputs = readPileInMemory({"kit.zip", zipFiles(kit)});
        QCOMPARE(inputs.size(), 3);
        QVERIFY(inputs[1].error && inputs[2].result.pack.levelCount() == 1);
        QCOMPARE(inputs[2].result.pack.levels[0]->grid, gardenWith({{9, 3}, {10, 3}}));
    }

    void anEntityIsRefusedInAnyEncodingAndCostsNobodyElse() {
        QString swelling = "<!DOCTYPE d [<!ENTITY a0 'xxxxxxxxxx'>";
        for (int depth = 1; depth < 12; ++depth)
            swelling +=
                QString("<!ENTITY a%1 '%2'>").arg(depth).arg(QString("&a%1;").arg(depth - 1).repeated(10));
        QList<NamedFile> files{{"a.docx", fixture("misread/entity-utf16.docx")}};
        for (const QString use : {"]><d>&a11;</d>", "<!ATTLIST d a CDATA '&a11;'>]><d/>"}) {
            const QString xml = QChar(QChar::ByteOrderMark) + swelling + use;
            files << NamedFile{
                QString("b%1.docx").arg(files.size()),
                zipFiles({{"word/document.xml",
                           QByteArray(reinterpret_cast<const char*>(xml.utf16()), xml.size() * 2)}})};
        }
        const QList<Input> inputs =
            readPileInMemory({"class.zip", zipFiles(files << NamedFile{"c.txt", rowsJoinedBy("\n")})});
        for (const Input& input : inputs.first(3))
            VERIFY_CONTAINS(input.error.value_or(Note()).message().toLower(), "entit");
        QCOMPARE(inputs[3].result.pack.levelCount(), 1);
    }
};

const bool misreadingTestKnown = registerTest<MisreadingTest>(__FILE__);

} // namespace garden

#include "misreading_test.moc"
