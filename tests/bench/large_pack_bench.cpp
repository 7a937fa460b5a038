#include "app/gui/main_window.h"
#include "editor/base/disk.h"
#include "editor/document/level_list.h"
#include "editor/document/treatments.h"
#include "editor/exporting/export_job.h"
#include "editor/packs/pack_file.h"
#include "editor/ui/exporting/export_dialog.h"
#include "editor/ui/exporting/format_list.h"
#include "editor/ui/files/delivering.h"
#include "tests/bench/samples.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace garden {
namespace {

Pack largestPack() {
    QRandomGenerator random(1);
    Pack pack;
    while (pack.levelCount() < limits::levelsInPack) {
        Level level{.grid = Grid(limits::width.highest, limits::height.highest)};
        for (int wall = 0; wall < 300; ++wall)
            level.grid.set({random.bounded(1, 97), random.bounded(8, 73)}, Tile::Wall);
        pack.levels.emplace_back(std::move(level));
    }
    return pack;
}

/// The longest time in which the window's event loop did not turn, during `work` and a second after it.
/// It turns behind a progress box too, where Cancel can be clicked.
double longestStallMs(const std::function<void()>& work) {
    QElapsedTimer sinceBeat;
    qint64 longest = 0;
    QTimer heart;
    QObject::connect(&heart, &QTimer::timeout, [&] { longest = std::max(longest, sinceBeat.restart()); });
    heart.start(1);
    sinceBeat.start();
    work();
    QEventLoop aftermath;
    QTimer::singleShot(1000, &aftermath, &QEventLoop::quit);
    aftermath.exec();
    return static_cast<double>(longest);
}

using LargeJob = void (*)(MainWindow& window, const QString& path);

/// With 5,000 levels of 96×72 open, and a recovery copy being kept.
void stallOfLargestPack(benchmark::State& state, LargeJob job) {
    static const QByteArray bytes = packFileBytes(largestPack());
    Samples stalls;
    for ([[maybe_unused]] const auto run : state) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("large.snakepack");
        writeFile(path, bytes);
        MainWindow window;
        window.resize(1366, 690);
        window.show();
        window.files().keepRecoveryIn(folder.filePath("kept"));
        window.files().open({path});
        QApplication::processEvents();
        stalls.add(longestStallMs([&] {
            QElapsedTimer whole;
            whole.start();
            job(window, path);
            state.counters["whole_ms"] = static_cast<double>(whole.elapsed());
        }));
        if (window.workspace().document.pack().levelCount() != limits::levelsInPack)
            state.SkipWithError("The pack is not open");
    }
    stalls.report(state);
}

void openLarge(MainWindow& window, const QString& path) {
    window.files().open({path});
}

void saveLarge(MainWindow& window, const QString& /*path*/) {
    window.workspace().tools.turnStart();
    window.files().save();
}

void reloadLarge(MainWindow& window, const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::Append) || file.write("\n") != 1)
        qFatal("The pack could not be changed.");
    file.close();
    QEventLoop loading;
    QObject::connect(&window.workspace().document, &PackDocument::modifiedChanged, &loading,
                     &QEventLoop::quit);
    loading.exec();
}

void exportLarge(MainWindow& window, const QString& path) {
    const Pack pack = window.workspace().document.pack();
    const auto make = [&](const QString& place, const Progress& progress) {
        return prepareExport(
            pack, {.format = formatNamed("html"), .path = place, .options = {.progress = progress}});
    };
    window.files().file().exportTo({DeliveryRequest::Kind::Export, path + ".html", nullptr, make});
}

void previewLarge(MainWindow& window, const QString& /*path*/) {
    ExportDialog dialog(&window, window.workspace().document.pack(), {}, ExportDialog::Purpose::Export);
    dialog.show();
    for (const Format& format : allFormats()) {
        static_cast<FormatList*>(dialog.findChild<QWidget*>("formatList"))->select(format.name);
        QApplication::processEvents();
    }
}

void playLarge(MainWindow& window, const QString& /*path*/) {
    window.workspace().play.play(PlayController::Scope::Pack);
}

void shareRulesInLarge(MainWindow& window, const QString& /*path*/) {
    window.workspace().document.editLevel("Goal", [](Level& level) { ++level.rules.goal; });
    useRulesForAllLevels(window.workspace().document);
}

/// Judging them all would take minutes behind its progress box, so each level gets the same fix.
void fixAllInLarge(MainWindow& window, const QString& /*path*/) {
    Workspace& workspace = window.workspace();
    for (const SharedLevel& level : workspace.doctor.waitingLevels())
        workspace.doctor.receive(level, {.verdict = Verdict::Unfair});
    FixPlan plan = levelsToFix(workspace);
    for (PlannedFix& planned : plan)
        planned.fix = {.kind = Fix::Kind::Walls, .cells = {{1, 1}}, .tile = Tile::Wall};
    fixLevels(workspace, plan);
}

BENCHMARK_CAPTURE(stallOfLargestPack, fixAll, fixAllInLarge)->Iterations(3);
BENCHMARK_CAPTURE(stallOfLargestPack, open, openLarge)->Iterations(3);
BENCHMARK_CAPTURE(stallOfLargestPack, save, saveLarge)->Iterations(3);
BENCHMARK_CAPTURE(stallOfLargestPack, reload, reloadLarge)->Iterations(3);
BENCHMARK_CAPTURE(stallOfLargestPack, exportPage, exportLarge)->Iterations(3);
BENCHMARK_CAPTURE(stallOfLargestPack, exportWindow, previewLarge)->Iterations(3);
BENCHMARK_CAPTURE(stallOfLargestPack, playPack, playLarge)->Iterations(3);
BENCHMARK_CAPTURE(stallOfLargestPack, rulesForAll, shareRulesInLarge)->Iterations(3);

} // namespace
} // namespace garden
