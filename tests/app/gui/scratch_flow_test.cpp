#include "editor/base/disk.h"
#include "editor/packs/rows.h"
#include "editor/scratch/scratch_insert.h"
#include "tests/app/gui/teacher.h"
#include "tests/support/scratch_projects.h"
#include "tests/support/testing.h"

#include <QListWidget>

namespace garden {

class ScratchFlowTest : public QObject {
    Q_OBJECT
private slots:
    void theTeacherChoosesAStackAndGetsACopy() {
        Teacher teacher;
        const QStringList open = gridRows(Grid());
        const QByteArray project = projectWithScripts(twoLevelScript(open, open.mid(0, 5)));
        writeFile(teacher.path("ours.sb3"), project);
        teacher.expectFileDialog(teacher.path("ours.sb3"));
        teacher.expectDialog([](QDialog& dialog) {
            auto* list = dialog.findChild<QListWidget*>("stackList");
            QTest::keyClick(list, Qt::Key_Down);
            QTest::keyClick(list, Qt::Key_Return);
        });
        teacher.expectFileDialog(teacher.path("copy"));
        teacher.expectMessage("ok");
        teacher.exportAs("into-scratch");

        VERIFY_CONTAINS(teacher.lastMessage(), "Load from your computer");
        const QList<LevelPlace> stacks = levelStacks(readFile(teacher.path("copy.sb3")));
        QCOMPARE(stacks[0].rows, open);
        QCOMPARE(stacks[1].rows, gridRows(teacher.level().grid));
        QVERIFY(readFile(teacher.path("ours.sb3")) == project);
    }

    void theTeacherChoosesTheListIfNoneIsCalledLevel() {
        Teacher teacher;
        writeFile(teacher.path("ours.sb3"), projectWithListCalled("maze"));
        teacher.expectFileDialog(teacher.path("ours.sb3"));
        teacher.expectDialog([](QDialog& dialog) {
            auto* list = dialog.findChild<QListWidget*>("stackList");
            VERIFY_CONTAINS(list->currentItem()->text(), "\"maze\" holds the rows");
            QTest::keyClick(list, Qt::Key_Return);
        });
        teacher.expectFileDialog(teacher.path("copy"));
        teacher.expectMessage("ok");
        teacher.exportAs("into-scratch");
        QCOMPARE(levelStacks(readFile(teacher.path("copy.sb3")), "maze").value(0).rows,
                 gridRows(teacher.level().grid));
    }

    void aFileThatIsNoProjectGetsAMessage() {
        Teacher teacher;
        writeFile(teacher.path("notes.sb3"), "Buy apples");
        teacher.expectFileDialog(teacher.path("notes.sb3"));
        teacher.expectMessage("ok");
        teacher.exportAs("into-scratch");
        VERIFY_CONTAINS(teacher.lastMessage(), "not a Scratch project");
    }
};

const bool scratchFlowTestKnown = registerTest<ScratchFlowTest>(__FILE__);

} // namespace garden

#include "scratch_flow_test.moc"
