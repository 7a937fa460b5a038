#include "editor/packs/rows.h"
#include "tests/editor/importing/program_printer.h"
#include "tests/support/testing.h"

#include <QDir>

namespace garden {

struct PrintedLevels {
    QString text;
    ReadOptions options;
    QString rows;
    QStringList names;
};

namespace {

Grid pondGrid() {
    Grid grid = walledGarden().grid;
    grid.set({3, 2}, Tile::Wall);
    return grid;
}

/// The pond in code. `<<PATTERN>>` stands for a line for each row, in which %1 is the row, %2 its cells as
/// numbers, and %3 its index.
QByteArray pondIn(QString code) {
    for (qsizetype start = 0; (start = code.indexOf("<<")) >= 0;) {
        const qsizetype end = code.indexOf(">>", start);
        QStringList lines;
        for (const QString& row : gridRows(pondGrid())) {
            const QString cells =
                row.split("", Qt::SkipEmptyParts).join(", ").replace('#', '1').replace('.', '0');
            lines << code.mid(start + 2, end - start - 2)
                         .replace("%1", row)
                         .replace("%2", cells)
                         .replace("%3", QString::number(lines.size()));
        }
        code.replace(start, end + 2 - start, lines.join('\n'));
    }
    return code.toUtf8();
}

QString rowsOfLevels(const Pack& pack) {
    QStringList levels;
    for (const SharedLevel& level : pack.levels)
        levels << gridRows(level->grid).join('\n');
    return levels.join("\n\n");
}

QString namesOfLevels(const QString& code) {
    QStringList names;
    for (const SharedLevel& level : readLevels(pondIn(code), "Ann.py").pack.levels)
        names << QString::fromStdString(level->name);
    return names.join('|');
}

QString notesOnProgram(const QString& code, const ReadOptions& options = {}) {
    const ReadResult read = readLevels(pondIn(code), "f", options);
    QString notes;
    for (const Note& note : read.notes)
        notes += note.message();
    return rowsOfLevels(read.pack) == rowsOfLevels({.levels = {Level{.grid = pondGrid()}}}) ? notes
                                                                                            : "another level";
}

/// Walls and grass alone, with a wall in each corner so that its size can be seen.
QStringList randomWalls(Dice& dice, int width, int height) {
    Grid grid(width, height);
    const bool hasBorder = dice.percent(60);
    for (int index = 0; index < grid.cellCount(); ++index) {
        const Cell cell = grid.cellAt(index);
        const int edges = (cell.column == 1 || cell.column == width ? 1 : 0) +
                          (cell.row == 1 || cell.row == height ? 1 : 0);
        if (edges >= (hasBorder ? 1 : 2) || dice.percent(8))
            grid.set(cell, Tile::Wall);
    }
    return gridRows(grid);
}

PrintedLevels printRandomLevels(Dice& dice, const std::function<void(QStringList&)>& spoil, int computedRow) {
    const QString letters = QStringList{"#.", "#.", "X ", "W-", "# "}[dice.between(0, 4)];
    ProgramPrinter printer(dice, letters[0], letters[1]);
    PrintedLevels printed{.options = {.anySize = dice.percent(40)}};
    const bool areOurs = printer.grass() == '.' || printer.grass() == '0';
    if (dice.percent(areOurs ? 30 : 60))
        printed.options.walls = printer.wall();
    else if (!areOurs)
        printed.options.letters = {{printer.wall().unicode(), Tile::Wall},
                                   {printer.grass().unicode(), Tile::Grass}};

    printed.names = QStringList{"pond", "hedge", "level_3"}.first(dice.between(1, 3));
    const int width = printed.options.anySize ? dice.between(9, 30) : 16;
    const int height = printed.options.anySize ? dice.between(7, 20) : 12;
    QList<QStringList> levels;
    QStringList joined;
    while (levels.size() < printed.names.size()) {
        levels << randomWalls(dice, width, height);
        joined << levels.last().join('\n');
    }
    printed.rows = joined.join("\n\n");
    spoil(levels.first());
    printed.text = printer.program(levels, printed.names, computedRow);
    return printed;
}

} // namespace

class ProgramTest : public QObject {
    Q_OBJECT
private slots:
    void samplesGiveTheirLevels() {
        const QMap<QString, ReadOptions> options{
            {"walls-quoted-list", {.walls = "X"}},  {"walls-two-levels", {.walls = "X"}},
            {"spaces-long-wall", {.walls = "X"}},   {"walls-last-row-lost", {.walls = "W"}},
            {"numbers-with-a-2", {.walls = "1"}},   {"flat-trailing-commas", {.anySize = true}},
            {"trailing-commas", {.anySize = true}}, {"ragged", {.anySize = true, .walls = "#"}}};
        const QStringList files =
            QDir(sourcePath("tests/fixtures/programs")).entryList({"*.py", "*.txt", "*.xsb"});
        QCOMPARE(files.size(), 13);
        for (const QString& file : files) {
            const QString stem = file.section('.', 0, 0);
            for (const bool anySize : {options[stem].anySize, true}) {
                const Pack pack =
                    readLevels(fixture("programs/" + file), file, {anySize, options[stem].walls}).pack;
                QCOMPARE(stem + rowsOfLevels(pack),
                         stem + fixture("programs/" + stem + ".expected").trimmed());
            }
        }
        VERIFY_CONTAINS(errorFrom([] { readLevels(fixture("programs/numbers-with-a-2.py"), "f"); }),
                        "f:9:42: Row 6, column 13 has \"2\"");
    }

    void eachLanguageHasItsWays() {
        for (const QString code :
             {"{\"version\": 2, \"map\": [<<[%2],>>], \"speed\": 3}",
              "{\"levels\": [{\"name\": \"Pond\", \"rows\": [<<\"%1\",>>]}]}",
              "int map[12][16] =\n{\n<<{%2},>>\n};",
              "const char *map =\n<<  \"%1\\n\">>;",
              "const char *map[] = {\n<<  \"%1\",>>\nNULL};",
              "wstring map;\n<<map += L\"%1\";>>",
              "auto map = R\"(\n<<%1>>\n)\";",
              "#if 0\nchar old[12][17] = {<<\"%1\",>>};\n#endif\nstd::vector<std::string> map{<<\"%1\",>>};",
              "class A { int[][] map = new int[][]{\n<<new int[]{%2},>>\n}; }",
              "void draw() {\n<<  printf(\"%1\\n\");>>\n}",
              "var map = @\"\n<<%1>>\";",
              "let map = vec![\n<<vec![%2],>>\n];",
              "let map = \"\" +\n<<\"%1\" +>> \"\";",
              "const map = [<<[...'%1'],>>].map(row => row);",
              "const level = map`\n<<%1>>`;",
              "class Game { #speed = 3; run() { this.#speed++; this.map = [\n<<'%1'.split(''),>>\n]; } }",
              "<html><style>p {color: #fff}</style><p>It's 5\" (or so</p>\n<script>m = [<<'%1',>>]</script>",
              "import numpy as np\nmiddle = (16 // 2, 12 // 2)\nm = np.array([\n<<[%2],>>\n], dtype=int)",
              "def level():\n    return [\n<<        list(\"%1\"),>>\n    ]",
              "m = dedent(\"\"\"\\\n<<    %1>>\n    \"\"\").splitlines()",
              "m = \"\"\"\n<<%2>>\"\"\"[1:]",
              "m = [\n<<\"%1\">>\n]\nm = [list(row) for row in m]",
              "m = [\"Pond\",\n<<\"%1\",>>\n]",
              "m = json.loads('''[\n<<  \"%1\",>>\n]''')",
              "m = ''\nm += '''\n<<%1>>\n'''",
              "m = [\n<<%1\",>>\n]",
              "m = [\n<<['%1'],>>\n]",
              "m = [<<[%2],>>]\nm[y][x] = 2\nm[5][5] = 'S'",
              "m = [<<'%1',>>]\nm += 1",
              "m = [None] * 12\n<<m[%3] = \"%1\">>",
              "m = []\n<<m = m + [\"%1\"]>>",
              "m = []\n<<m.append([%2])>>\nprint(m)",
              "<<row%3 = \"%1\">>\nm = [<<row%3,>>]",
              "print(\"Welcome\")\n<<print(\"%1\")>>",
              "Here's my code:\n> m = [\n<<> %3   “%1”,>>\n> ]\nIt doesn't work :(",
              "```python\nm = [\n<<'%1,>>\n]\n```",
              "m = [\n<<\"%1\",>>\nspeed = 3\nmove(1, 0)"}) {
            for (const ReadOptions& options : {ReadOptions(), ReadOptions{.anySize = true, .walls = "#1"}}) {
                QString notes;
                const QString error = errorFrom([&] { notes = notesOnProgram(code, options); });
                QVERIFY2(error.isEmpty() && notes != "another level",
                         qPrintable(code + '\n' + error + notes));
            }
        }
    }

    void levelsTakeTheNamesOfTheirVariablesOrKeys() {
        QCOMPARE(namesOfLevels("pond = [<<'%1',>>]"), "Ann");
        QCOMPARE(namesOfLevels("# Mine\nself.pond = [<<'%1',>>]\nchar hedge[12][17] = {<<\"%1\",>>};"),
                 "pond|hedge");
        QCOMPARE(namesOfLevels("g = {'Caf\\u00e9': [<<'%1',>>], b: {rows: [<<'%1',>>]}}"), "Café|b");
        QCOMPARE(namesOfLevels("g = {'pond': [<<'%1',>>], 'maze': [<<'%1',>>]}"), "pond|maze");
        QCOMPARE(namesOfLevels("g = [\n'''\n<<%1>>\n'''\n'''\n<<%1>>\n''']"), "g 1|g 2");
        QCOMPARE(namesOfLevels("a = '" + gridRows(pondGrid()).join(',') + "'.split(',')\nb = [<<'%1',>>]"),
                 "a|b");
        QCOMPARE(readLevels(pondIn("a = [<<'%1',>>]\nb = [\n<<%1,>>\n]").replace("\n#.#", "\n..#"), "f")
                     .pack.levelCount(),
                 2);
        QCOMPARE(namesOfLevels("maps = [[<<'%1',>>], '''\n<<%1>>''']"), "maps 1|maps 2");
        QCOMPARE(namesOfLevels("maps = []\nmaps.append([<<'%1',>>])\nmaps.append([<<[%2],>>])"),
                 "maps 1|maps 2");
        QCOMPARE(namesOfLevels("x = [{'map': [<<'%1',>>], 'name': 'One'}, Level('Two', [<<'%1',>>])]"),
                 "One|Two");
        QCOMPARE(namesOfLevels("m = []\nif a:\n<<  m.append('%1')>>\nelse:\n<<  m.append('%1')>>"), "m|m");
        QCOMPARE(namesOfLevels("Easy\n<<%1>>\n\nand in Python:\nhard = [<<'%1',>>]"), "Easy|hard");
    }

    void whatIsComputedGetsAMessageWithItsLine() {
        const std::pair<QString, QString> cases[] = {
            {"m = [\n<<'%1',>>\nwall]", "f:14:1: Line 14 works rows out"},
            {"m = [\n'#' * W,\n<<'%1',>>]", "f:2:1: Line 2"},
            {"m = [\nf'#{inside}#',\n<<'%1',>>]", "Line 2"},
            {"m = [\n[1] * 16,\n<<[%2],>>]", "Line 2"},
            {"\nm = ['#' * 16] + ['#' + '.' * 14 + '#'] * 10 + ['#' * 16]", "Line 2"},
            {"\nm = [[0] * 16 for y in range(12)]", "Line 2"},
            {"top = '#' * 16\nmid = '#..............#'\nm = [top, mid, mid, top]", "Line 3"},
            {"m = ['#' * 16]\nfor y in range(10):\n  m.append('#..............#')\nm.append('#' * 16)",
             "Line 3"},
            {"let m = [];\nfor (let i = 0; i < 2; i++)\n{\n<<m.push('%1');>>\n}", "Line 4"},
            {"m = []\nm.append(border())\n<<m.append('%1')>>", "Line 2"},
            {"m = []\n<<m.append('%1')>>\nif hard:\n  m.append('#' * 16)", "Line 15"},
            {"a = [<<'%1',>>]\nb = [<<'%1',>>]\nm = a + b", "Line 25"},
            {"m = []\n<<m.insert(0, '%1')>>", "Line 2"},
            {"<<row%3 = '%1'>>\nm = [row0, row1, row1, row1, row0]", "Line 13"},
            {"m = [\n<<[%2],>>\n[1, 0 0, 0, 0, 0, 0, 0, 0, 1]]",
             "f:14:5: Line 14 has a cell that is not one letter"},
            {"m = '" + gridRows(pondGrid()).join("") + "'", "not laid out in rows"},
            {"m = [<<'%1',>>] * 2", "Line 1 "},
            {"m = [<<'%1',>>][::-1]", "Line 1 "},
            {"m = np.array([<<[%2],>>]).T", "Line 1 "},
            {"m = mirror([<<'%1',>>])", "Line 1 "},
            {"m = ['#' + row + '#' for row in [<<'%1',>>]]", "Line 1 "},
            {"m = ['#' * 16, *[<<'%1',>>]]", "Line 1 "},
            {"m = [<<[%2],>>]\nm[3][4] = 1", "f:13:1: Line 13 changes the rows"},
            {"m = [<<'%1',>>]\nm.reverse()", "Line 13 changes"},
            {"m = [<<'%1',>>]\nm = m[::-1]", "Line 13 changes"},
            {"m[11] = '#' * 16\n<<m[1%3] = '%1'>>", "Line 2"},
            {"m = [\n'#' * 99999999999,\n<<'%1',>>]", "Line 2"},
            {"m = [\n'####',\n'#..#',\n'#..#',\n'#..#',", "The bracket on line 1 is never closed"},
            {"import turtle\n# m = [\n<<#   '%1',>>\n# ]", "commented out, from line 2"},
            {"m = [" + QString("0, 1, ").repeated(96) + ']', "not laid out in rows"},
            {"import turtle\ngoto(0, 0)", "no level in this program"}};
        for (const auto& entry : cases) {
            for (const ReadOptions& options : {ReadOptions(), ReadOptions{.anySize = true, .walls = "#1"}}) {
                const QString error = errorFrom([&] { readLevels(pondIn(entry.first), "f", options); });
                QVERIFY2(error.contains(entry.second), qPrintable(entry.first + '\n' + error));
            }
        }
    }

    void everyFaultyLineOfEveryLevelIsSurveyed() {
        try {
            readLevels(pondIn("a = [\nwall,\n<<'%1',>>\nwall]\nb = [\n<<'%1',>>]").replace("#.#..", "#.x."),
                       "f");
            QFAIL("It was read.");
        } catch (const NeedsDecision& error) {
            QSet<int> lines;
            for (const Note& fault : error.draft()->annotations.faults)
                lines << fault.row;
            QCOMPARE(lines, (QSet{2, 4, 15, 18}));
            QCOMPARE(error.draft()->annotations.rowNumbers.at(18), 2);
        }
    }

    void whatIsLeftOutGetsANote() {
        const QString pond = "m = [<<'%1',>>]\n";
        QCOMPARE(notesOnProgram(pond + "print('#' * 16)\nnames = ['north', 'south', 'east', 'west']"), "");
        VERIFY_CONTAINS(notesOnProgram(pond + "a = ['.##.', '####', '####', '.##.']"), "4×4 on line 13");
        VERIFY_CONTAINS(notesOnProgram(pond + "b = ['#' * 16] + [row] * 11"), "Line 13 works rows out");
        VERIFY_CONTAINS(notesOnProgram(pond + "def eat(x, y):\n  m[y] = 0"), "Line 14 may change");
        VERIFY_CONTAINS(notesOnProgram(pond + "<<%1>>"), "from line 13 on were left out");
        QCOMPARE(notesOnProgram("<<row%3 = '%1'>>\nm = [<<row%3,>>]") +
                     notesOnProgram("m = [\n<<['%1'],>>\n]"),
                 "");
        QCOMPARE(notesOnProgram(QString(pondIn(pond)).replace("#", "⬛\uFE0F"), {.walls = "⬛"}), "");
        VERIFY_CONTAINS(readLevels(pondIn(pond) + pondIn(pond).replace("#", "X"), "f", {.walls = "X"})
                            .notes.value(0)
                            .message(),
                        "it is all grass");
        VERIFY_CONTAINS(notesOnProgram("m = load([<<'%1',>>])"), "hands them to \"load\"");
        VERIFY_CONTAINS(errorFrom([&] {
                            notesOnProgram(pond + "b = [" + QString("'#..............#',").repeated(9) + ']');
                        }),
                        "9 rows of 16");
    }

    void aNumberIsOneCellHoweverLong() {
        const QByteArray code = pondIn("m = [\n<<[%2],>>]").replace("[1, 0, 1,", "[1, -11, 1.0,");
        VERIFY_CONTAINS(errorFrom([&] { readLevels(code, "f"); }), "f:3:5: Row 2, column 2 has \"-11\"");
        QCOMPARE(readLevelText(code, {.walls = "1"}), pondGrid());
    }

    void randomProgramsGiveTheirLevels() {
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                const PrintedLevels printed = printRandomLevels(
                    dice, [](QStringList&) {}, -1);
                Pack pack;
                const QString error = errorFrom(
                    [&] { pack = readLevels(printed.text.toUtf8(), "pond", printed.options).pack; });
                QVERIFY2(rowsOfLevels(pack) == printed.rows,
                         qPrintable(error + rowsOfLevels(pack) + '\n' + printed.text));
                for (int index = 0; index < pack.levelCount(); ++index)
                    QCOMPARE(QString::fromStdString(pack.levels[index]->name), printed.names[index]);
            },
            1500);
    }

    void damagedOrComputedProgramsNeverGiveAnotherLevel() {
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                const int row = dice.between(0, 6);
                const bool isComputed = dice.percent(50);
                const auto spoil = [&](QStringList& rows) {
                    if (!isComputed)
                        rows[row] = dice.percent(50) ? rows[row].mid(dice.between(1, 4)) : '#' + rows[row];
                };
                const PrintedLevels printed = printRandomLevels(dice, spoil, isComputed ? row : -1);
                ReadResult read;
                if (!errorFrom([&] {
                         read = readLevels(printed.text.toUtf8(), "f", printed.options);
                     }).isEmpty())
                    return;
                const bool isLeftOut = std::ranges::any_of(read.notes, &Note::isLoss) &&
                                       rowsOfLevels(read.pack) == printed.rows.section("\n\n", 1);
                QVERIFY2(isLeftOut || rowsOfLevels(read.pack) == printed.rows, qPrintable(printed.text));
            },
            1500);
    }
};

const bool programTestKnown = registerTest<ProgramTest>(__FILE__);

} // namespace garden

#include "program_test.moc"
