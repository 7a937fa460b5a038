#include "editor/base/disk.h"
#include "editor/base/settings.h"
#include "editor/ui/common/look.h"
#include "editor/ui/exporting/export_dialog.h"
#include "tests/app/gui/teacher.h"

namespace garden {
namespace {

/// Release 0.2.0 wrote this file, after every setting had been changed in its window.
QByteArray settingsOfTheRelease() {
    return fixture("settings/release-0.2.0.ini");
}

void startWithSettings(const QByteArray& bytes) {
    QSettings store;
    store.sync();
    makeFolder(QFileInfo(store.fileName()).path());
    writeFile(store.fileName(), bytes);
    store.sync();
}

QByteArray storedSettings() {
    QSettings store;
    store.sync();
    return readFile(store.fileName()).replace("\r\n", "\n");
}

QStringList recentFilesOfTheRelease() {
    return {"/home/teacher/Levels/Year 5, week 2.snakepack", "/home/teacher/Levels/Сад.snakepack"};
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT
private slots:
    void theWindowOpensAsTheReleaseLeftIt() {
        startWithSettings(settingsOfTheRelease());
        QCOMPARE(lookInSettings(), Look::Dark);
        QCOMPARE(settings::editorLanguageCode.get(), "de");
        QCOMPARE(settings::lastFolder.get(), "/home/teacher/Levels");
        QCOMPARE(FileController::recentFiles(), recentFilesOfTheRelease());
        QVERIFY(settings::dockLayoutIsNarrow.get());

        Teacher teacher(Teacher::Settings::Kept);
        QVERIFY(!teacher.find("textDock").isVisible() && teacher.find("doctorDock").isVisible());
        for (const char* name : {"hatchTraps", "showLessonNotes", "smoothPlay"})
            QVERIFY2(!teacher.find<QAction>(name).isChecked(), name);
        for (const char* action : {"export", "print"}) {
            teacher.expectDialog([](QDialog& dialog) {
                const ExportJob job = static_cast<ExportDialog&>(dialog).job();
                QCOMPARE(job.format->name, "kit");
                QCOMPARE(job.options.kit.code, KitCode::Turtle);
                QCOMPARE(job.options.seed, 3);
                QCOMPARE(job.options.handouts.paper, Paper::Letter);
                QCOMPARE(job.options.language, Language::French);
            });
            teacher.choose(action);
        }
    }

    void theSameChoicesMakeTheSameFile() {
        startWithSettings(settingsOfTheRelease());
        const QByteArray geometry = settings::windowGeometry.get();
        const QByteArray layout = settings::dockLayout.get();
        startWithSettings({});
        QCOMPARE(QSettings().allKeys(), QStringList());

        settings::windowGeometry.set(geometry);
        settings::dockLayout.set(layout);
        settings::dockLayoutIsNarrow.set(true);
        chooseLook(Look::Dark);
        settings::editorLanguageCode.set(codeOf(Language::German));
        for (const auto option :
             {&ViewOptions::hatchTraps, &ViewOptions::showLessonNotes, &ViewOptions::smoothPlay})
            ViewState().toggle(option);
        settings::recentFiles.set(recentFilesOfTheRelease());
        settings::lastFolder.set("/home/teacher/Levels");
        settings::exportFormat.set("kit");
        settings::printFormat.set("kit");
        settings::kitCode.set("turtle");
        settings::questionSet.set(3);
        settings::letterPaper.set(true);
        settings::classLanguageCode.set(codeOf(Language::French));
        QCOMPARE(storedSettings(), settingsOfTheRelease());
    }

    void aListOfOneFileIsStoredAsPlainTextAndIsStillAList() {
        startWithSettings("[files]\nrecent=/home/teacher/one.snakepack\n");
        QCOMPARE(settings::recentFiles.get(), QStringList("/home/teacher/one.snakepack"));
    }
};

const bool settingsTestKnown = registerTest<SettingsTest>(__FILE__);

} // namespace garden

#include "settings_test.moc"
