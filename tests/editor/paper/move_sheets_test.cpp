#include "core/game/game.h"
#include "editor/exporting/bundle_writer.h"
#include "editor/paper/handouts.h"
#include "editor/paper/move_sheets.h"
#include "tests/support/garden_puzzles.h"
#include "tests/support/kits.h"
#include "tests/support/outside_programs.h"

#include <QRegularExpression>

namespace garden {
namespace {

WriteOptions onlySheet(HandoutPart part, Paper paper = Paper::A4) {
    return {.handouts = {paper, {part}}};
}

QString wordsOfHandouts(const QByteArray& pdf) {
    return QString::fromUtf8(runOutside("pdftotext", {"-raw", "-", "-"}, pdf).out).simplified();
}

QString wordsOfSheet(const Level& level, HandoutPart part) {
    return wordsOfHandouts(writeHandoutsPdf({.levels = {level}}, onlySheet(part)).bytes);
}

/// An open board, whose apples lie by turns at its left and its right.
Level zigzagPuzzle(int width, int height, int appleCount) {
    Level puzzle{.grid = Grid(width, height), .start = {{3, 1}}, .rules = {.edges = Edges::Wall}};
    for (int apple = 0; apple < appleCount; ++apple)
        puzzle.apples.push_back({apple % 2 == 0 ? width : 1, apple + 1});
    return puzzle;
}

} // namespace

class MoveSheetsTest : public QObject {
    Q_OBJECT
private slots:
    void aCardGivesTheOrderAndThePar() {
        LINUX_ONLY("It needs pdftotext.");
        Level puzzle = gardenPuzzle();
        puzzle.rules.goal = 0;
        const QString card = wordsOfSheet(puzzle, HandoutPart::Cards);
        VERIFY_CONTAINS(card, "Eat the apples in order, from 1 to 2. Par is 5 moves.");
        QVERIFY(!card.contains("as much as") && !card.contains("column and row"));
        QVERIFY(!wordsOfSheet(gardenPuzzleWithNoWin(), HandoutPart::Cards).contains("Par"));
        VERIFY_CONTAINS(wordsOfSheet(zigzagPuzzle(96, 72, 2), HandoutPart::Cards), "1 (96, 1), 2 (1, 2)");

        puzzle.rules.food = Food::Mouse;
        const Pack pack{.levels = {puzzle}};
        const QString unproved = wordsOfHandouts(
            writeHandoutsPdf(pack, {.solved = {{pack.levels[0].identity(), Solution{"RRRRDDL", false}}}})
                .bytes);
        VERIFY_CONTAINS(unproved, "Catch the mice in order, from 1 to 2. The best win found has 7 moves.");
        QVERIFY(!unproved.contains("Par") && !unproved.contains("apple", Qt::CaseInsensitive));
    }

    void theSheetHasOnlyTheRulesThatItsGardenNeeds() {
        LINUX_ONLY("It needs pdftotext.");
        const QString walled = wordsOfSheet(gardenPuzzle(), HandoutPart::WriteTheMoves);
        VERIFY_CONTAINS(walled, "Win by box 5 for three stars. Win by box 6 for two stars.");
        QVERIFY(!walled.contains("edge") && !walled.contains("portal") && !walled.contains("any way"));
        Level open{.start = {.length = 1}, .apples = {{8, 6}}};
        open.grid.set({2, 2}, Tile::PortalP);
        open.grid.set({9, 9}, Tile::PortalP);
        for (const char* rule : {"in at the opposite side", "beyond its partner", "can go any way"})
            VERIFY_CONTAINS(wordsOfSheet(open, HandoutPart::WriteTheMoves), rule);
    }

    void theArrowsInTheKeyWinAtPar() {
        LINUX_ONLY("It needs pdftotext.");
        forEachSeed(
            [](unsigned seed) {
                Dice dice(seed);
                Level puzzle;
                std::optional<Par> par;
                while (!par) {
                    puzzle = randomPuzzle(dice, 12, 9, 6);
                    par = diagnose(puzzle).par();
                }
                Game game(puzzle, 1);
                static const QRegularExpression run("(?:(\\d+) ?× ?)?([→↓←↑])");
                for (const QRegularExpressionMatch& match :
                     run.globalMatch(wordsOfSheet(puzzle, HandoutPart::AnswerKey))) {
                    for (int count = std::max(1, match.captured(1).toInt()); count > 0; --count)
                        game.play("RDLU"[QString("→↓←↑").indexOf(match.captured(2))]);
                }
                QVERIFY(game.state() == GameState::Won);
                QCOMPARE(game.tick(), par->moves);
            },
            8);
    }

    void thePupilsPagesDoNotDependOnTheAnswer() {
        const Pack pack{.levels = {gardenPuzzle({{7, 8}})}};
        const auto lastPage = [&](HandoutPart part, const char* moves) {
            WriteOptions options = onlySheet(part);
            options.solved[pack.levels[0].identity()] = Solution{moves};
            const Booklet booklet = handoutPages(pack, options);
            return booklet.preview(booklet.pageCount() - 1, 600);
        };
        for (const HandoutPart part : HandoutOptions().parts)
            QCOMPARE(lastPage(part, "RRDD") == lastPage(part, "DDRR"), part != HandoutPart::AnswerKey);
    }

    void longWinsAndLargeBoardsStayWithinThePaper() {
        const Pack pack{.levels = {zigzagPuzzle(96, 72, 4), zigzagPuzzle(24, 18, 8), zigzagPuzzle(4, 72, 1)}};
        WriteOptions options = withPuzzlesSolved(pack, {});
        for (const Paper paper : {Paper::A4, Paper::Letter}) {
            options.handouts = {paper,
                                {HandoutPart::Cards, HandoutPart::WriteTheMoves, HandoutPart::AnswerKey}};
            const Booklet booklet = handoutPages(pack, options);
            QVERIFY(booklet.caveat.isEmpty());
            QVERIFY(std::ranges::count(booklet.pages, "Write the moves", &Booklet::Page::part) >
                    pack.levelCount());
            verifyClearMargins(booklet);
        }
    }

    void puzzlesWithNoSheetAreNamed() {
        const Pack pack{
            .levels = {walledGarden(), gardenPuzzleWithNoWin(), zigzagPuzzle(96, 72, 5), gardenPuzzle()}};
        const Output output = writeHandoutsPdf(pack, onlySheet(HandoutPart::WriteTheMoves));
        QCOMPARE(output.bytes.count("/MediaBox"), 1);
        QCOMPARE(output.notes.size(), 2);
        VERIFY_CONTAINS(output.notes[0].message(), "no known win: Level 2.");
        VERIFY_CONTAINS(output.notes[1].message(), QString("par is over %1: Level 3.").arg(mostMovesOnPaper));
        VERIFY_CONTAINS(errorFrom([] {
                            writeHandoutsPdf({.levels = {gardenPuzzleWithNoWin()}},
                                             onlySheet(HandoutPart::WriteTheMoves));
                        }),
                        "no known win");
    }

    void theBundleHasTheSheetAndNoAnswers() {
        LINUX_ONLY("It needs pdftotext.");
        const KitFiles files = filesByName(writeBundle({.title = "p", .levels = {gardenPuzzle()}}, {}).bytes);
        const QString words = wordsOfHandouts(files["p.pdf"]);
        VERIFY_CONTAINS(words, "Win by box 5");
        QVERIFY(!words.contains("×") && !words.contains("Answer"));
        VERIFY_CONTAINS(QString(files["Start here.txt"]), "column and row: 1 (8, 6), 2 (8, 8).");
    }
};

const bool moveSheetsTestKnown = registerTest<MoveSheetsTest>(__FILE__);

} // namespace garden

#include "move_sheets_test.moc"
