#include "app/gui/files/printing.h"
#include "editor/formats/games/game_reader.h"
#include "editor/formats/snippets/snippets.h"
#include "editor/io/disk.h"
#include "editor/widgets/exporting/format_list.h"
#include "tests/app/gui/teacher.h"
#include "tests/support/testing.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPrinter>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>

namespace garden {
namespace {

void clickFormatRow(QDialog& dialog, const QString& name) {
    auto* list = dialog.findChild<QListWidget*>("formatList");
    const QListWidgetItem* item = list->item(static_cast<int>(formatNamed(name) - allFormats().data()));
    list->scrollToItem(item);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
}

void clickExportControl(QDialog& dialog, const QString& name) {
    auto* control = dialog.findChild<QWidget*>(name);
    QVERIFY2(control->isVisible() && control->isEnabled(), qPrintable(name));
    QTest::mouseClick(control, Qt::LeftButton, {}, {8, control->height() / 2});
}

QString exportAdviceOf(const QDialog& dialog) {
    return dialog.findChild<QLabel*>("exportAdvice")->text();
}

} // namespace

class ExportingTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        // A print server that is not there, whatever printers this computer has.
        qputenv("CUPS_SERVER", m_noServer.filePath("cups.sock").toLocal8Bit());
    }

    void theDialogPreviewsAndExports() {
        Teacher teacher;
        teacher.expectDialog([](QDialog& dialog) {
            for (const Format& format : allFormats()) {
                clickFormatRow(dialog, format.name);
                VERIFY_CONTAINS(exportAdviceOf(dialog), format.nextStep);
            }
            clickFormatRow(dialog, "turtle");
            VERIFY_CONTAINS(dialog.findChild<QPlainTextEdit*>("previewText")->toPlainText(),
                            "\"Walled garden\"");
            clickExportControl(dialog, "sameApples");
            clickExportControl(dialog, "exportGo");
        });
        teacher.expectFileDialog(teacher.path("snake"));
        teacher.expectMessage("ok");
        teacher.choose("export");
        VERIFY_CONTAINS(teacher.lastMessage(), "Thonny");
        const QString game = QString::fromUtf8(readFile(teacher.path("snake.py")));
        QVERIFY(game.contains("import turtle") && !game.contains("\nSEED = 0"));
        QVERIFY(readExportedGame(game).value().pack == teacher.document().pack());

        teacher.expectDialog(
            [](QDialog& dialog) { VERIFY_CONTAINS(exportAdviceOf(dialog), "nothing to install"); });
        teacher.choose("export");
    }

    void aBrokenLevelStopsAGameEarly() {
        Teacher teacher;
        teacher.key(Qt::Key_3);
        teacher.click({9, 3});
        teacher.expectDialog([](QDialog& dialog) {
            clickFormatRow(dialog, "html");
            VERIFY_CONTAINS(exportAdviceOf(dialog), "column 9, row 3");
            QVERIFY(!dialog.findChild<QPushButton*>("exportGo")->isEnabled());
        });
        teacher.choose("export");
        teacher.expectMessage("ok");
        teacher.choose("export-pygame");
        VERIFY_CONTAINS(teacher.lastMessage(), "column 9, row 3");
    }

    void unfairLevelsAreNamedOnce() {
        Teacher teacher;
        teacher.drag({{2, 3}, {4, 3}});
        teacher.expectDialog([](QDialog& review) {
            const auto* levels = review.findChild<QListWidget*>("fixPlan");
            QCOMPARE(levels->count(), 1);
            VERIFY_CONTAINS(levels->item(0)->text(), "Level 1 \"Walled garden\": ");
        });
        teacher.clickOn("exportPackButton");
        teacher.expectMessage("exportAnyway");
        teacher.expectFileDialog(teacher.path("a.html"));
        teacher.expectMessage("ok");
        teacher.choose("export-html");
        QVERIFY(QFile::remove(teacher.path("a.html")));
        teacher.choose("exportAgain");
        QVERIFY(QFile::exists(teacher.path("a.html")));
    }

    void unfairLevelsCanBeFixedOnTheWayOut() {
        Teacher teacher;
        teacher.drag({{2, 3}, {4, 3}});
        // This one is fair, so its sudden start is not the export's to change.
        teacher.key(Qt::Key_PageDown);
        teacher.click({7, 6});
        QCOMPARE(teacher.verdict(), Verdict::Fair);
        const Pack before = teacher.document().pack();
        teacher.expectMessage("fixAndExport");
        teacher.expectFileDialog(teacher.path("a.html"));
        teacher.expectMessage("ok");
        teacher.choose("export-html");
        const Pack exported = readLevels(readFile(teacher.path("a.html")), "a").pack;
        QVERIFY(exported == teacher.document().pack() && exported.levels[1] == before.levels[1]);
        QCOMPARE(diagnose(*exported.levels[0]).verdict, Verdict::Fair);
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(teacher.document().pack() == before);
    }

    void aLongExportCanBeCancelled() {
        Teacher teacher;
        teacher.window().files().openUntitled(
            {.levels = std::vector<SharedLevel>(5000, Level{.grid = Grid(96, 72)})});
        QTimer impatience;
        connect(&impatience, &QTimer::timeout, [] {
            if (auto* progress = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget()))
                QTest::mouseClick(progress->findChild<QPushButton*>(), Qt::LeftButton);
        });
        impatience.start(10);
        teacher.expectFileDialog(teacher.path("big.pdf"));
        teacher.choose("export-pdf");
        QVERIFY(QDir(teacher.path("")).isEmpty());
    }

    void escapeCancelsTooAndAnOversizedBundleIsRefusedBeforeTheDoctor() {
        Teacher teacher;
        teacher.window().files().openUntitled(
            {.levels = std::vector<SharedLevel>(5000, Level{.grid = Grid(96, 72)})});
        teacher.expectMessage("ok");
        teacher.choose("exportPack");
        VERIFY_CONTAINS(teacher.lastMessage(), "limit of 256 MiB");

        QTimer impatience;
        connect(&impatience, &QTimer::timeout, [] {
            if (auto* progress = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget()))
                QTest::keyClick(progress->windowHandle(), Qt::Key_Escape);
        });
        impatience.start(10);
        teacher.expectFileDialog(teacher.path("big.pdf"));
        teacher.choose("export-pdf");
        QVERIFY(QDir(teacher.path("")).isEmpty());
    }

    void withNoPrinterItOffersThePdf() {
        Teacher teacher;
        teacher.expectDialog([](QDialog& dialog) {
            for (const QString part : {"1", "2", "3", "4"})
                clickExportControl(dialog, "handoutPart" + part);
            clickExportControl(dialog, "exportGo");
        });
        teacher.expectMessage("savePdf");
        teacher.expectFileDialog(teacher.path("cards"));
        teacher.expectMessage("ok");
        teacher.key(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(readFile(teacher.path("cards.pdf")).count("/MediaBox"), 2);
    }

    void aPrinterGetsThePagesAskedFor() {
        Teacher teacher;
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(teacher.path("printed.pdf"));
        printer.setFromTo(2, 4);
        printHandouts(teacher.window(), printer, teacher.document().pack(), {});
        QCOMPARE(readFile(teacher.path("printed.pdf")).count("/MediaBox"), 3);
    }

    void copyAsFillsTheClipboard() {
        Teacher teacher;
        const QClipboard& clipboard = *QGuiApplication::clipboard();
        teacher.choose("copyAsText");
        QVERIFY(clipboard.text().startsWith("################\n#.."));
        QVERIFY(teacher.find("pointedCell").isVisible());
        QCOMPARE(teacher.textOf("pointedCell"), "The level text is copied.");
        teacher.choose("copyAsBlocks");
        QCOMPARE(clipboard.text(), blocksSnippet(teacher.level().grid));
        teacher.choose("copyAsList");
        QCOMPARE(clipboard.text(), listSnippet(teacher.level().grid));
        teacher.choose("copyAsPicture");
        QCOMPARE(clipboard.image().size(), QSize(480, 360));
    }

private:
    QTemporaryDir m_noServer;
};

const bool exportingTestKnown = registerTest<ExportingTest>(__FILE__);

} // namespace garden

#include "exporting_test.moc"
