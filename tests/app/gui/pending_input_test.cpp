#include "editor/base/disk.h"
#include "tests/app/gui/teacher.h"
#include "tests/support/testing.h"

#include <QApplication>
#include <QPlainTextEdit>

namespace garden {
namespace {

QString elevenRows() {
    return QString("################\n") + QString("#..::..........#\n").repeated(10).trimmed();
}

QString typedText(Teacher& teacher) {
    return teacher.find<QPlainTextEdit>("levelText").toPlainText();
}

} // namespace

class PendingInputTest : public QObject {
    Q_OBJECT
private slots:
    void elevenRowsOutliveAClickOnTheBoard() {
        Teacher teacher;
        teacher.typeLevelText(elevenRows());
        teacher.click({9, 9});
        QCOMPARE(typedText(teacher), elevenRows());
        QVERIFY(teacher.window().isWindowModified());

        teacher.clickOn("discardText");
        QCOMPARE(typedText(teacher).count('\n'), 11);
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(typedText(teacher), elevenRows());
    }

    void undoInTheTextCanBeRedone() {
        Teacher teacher;
        teacher.typeLevelText(elevenRows());
        teacher.click({9, 9});
        teacher.clickOn("levelText");
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!teacher.document().hasUnfinishedText());
        teacher.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(typedText(teacher), elevenRows());
    }

    void undoTakesBackOneRowOrTheReloadThatCameSince() {
        Teacher teacher;
        teacher.expectFileDialog(teacher.path("a"));
        teacher.choose("save");
        const Pack mine = teacher.document().pack();
        teacher.typeLevelText(elevenRows() + "\n::x");
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(typedText(teacher), elevenRows());

        teacher.expectMessage("reload");
        writeFile(teacher.path("a.snakepack"),
                  readFile(teacher.path("a.snakepack")).replace("Pillars", "Theirs"));
        teacher.settle();
        QTRY_COMPARE(teacher.document().pack().levels[1]->name, "Theirs");
        teacher.settle();
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(teacher.document().pack() == mine);
        QCOMPARE(typedText(teacher), elevenRows());
    }

    void everythingThatWouldLeaveItOutAsks() {
        Teacher teacher;
        teacher.typeLevelText(elevenRows());
        for (const char* action :
             {"save", "saveAs", "playPack", "exportPack", "exportAgain", "new", "quit"}) {
            teacher.document().selectLevel(2);
            teacher.expectMessage("finishText");
            teacher.choose(action);
            VERIFY_CONTAINS(teacher.lastMessage(),
                            "Level 1 \"Walled garden\": This level has 12 rows, but the text has 11.");
            QVERIFY(teacher.window().isVisible() && !teacher.play().isActive());
            QCOMPARE(typedText(teacher), elevenRows());
            QVERIFY2(teacher.find("levelText").hasFocus(), action);
        }
        teacher.expectMessage("withoutText");
        teacher.key(Qt::Key_F5);
        QVERIFY(teacher.play().isActive());
        teacher.key(Qt::Key_Escape);
        // Neither the same text nor another level asks again.
        teacher.key(Qt::Key_F5);
        teacher.key(Qt::Key_Escape);
        teacher.key(Qt::Key_PageDown);
        teacher.key(Qt::Key_Space);
        QVERIFY(teacher.play().isActive());

        teacher.expectMessage("withoutText");
        teacher.choose("quit");
        QVERIFY(!teacher.window().isVisible());
    }

    void itIsRecoveredEvenAfterASave() {
        const QTemporaryDir folder;
        {
            Teacher first;
            first.window().files().keepRecoveryIn(folder.filePath("kept"));
            first.typeLevelText(elevenRows());
            first.expectMessage("withoutText");
            first.expectFileDialog(folder.filePath("a"));
            first.key(Qt::Key_S, Qt::ControlModifier);
        }
        Teacher teacher;
        teacher.window().files().keepRecoveryIn(folder.filePath("kept"));
        teacher.expectMessage("recover");
        teacher.choose("recover");
        QCOMPARE(typedText(teacher), elevenRows());
    }

    void aNameInTheListIsSavedWithoutEnter() {
        Teacher teacher;
        teacher.expectFileDialog(teacher.path("a"));
        teacher.choose("save");
        teacher.renameInList("Dropped");
        teacher.key(Qt::Key_Escape);
        QCOMPARE(teacher.level().name, "Walled garden");

        teacher.renameInList("Pond");
        teacher.key(Qt::Key_S, Qt::ControlModifier);
        teacher.key(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!teacher.window().isVisible());
        QCOMPARE(readJoined(readFile(teacher.path("a.snakepack"))).levels[0]->name, "Pond");
    }

    void theDoctorsButtonsWaitForAPause() {
        Teacher teacher;
        teacher.drag({{2, 3}, {4, 3}});
        teacher.verdict();
        teacher.key(Qt::Key_Space);
        QVERIFY(!teacher.find("cure").isEnabled());
        teacher.key(Qt::Key_P);
        QVERIFY(teacher.find("cure").isEnabled());
    }
};

const bool pendingInputTestKnown = registerTest<PendingInputTest>(__FILE__);

} // namespace garden

#include "pending_input_test.moc"
