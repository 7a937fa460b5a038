#include "app/gui/main_window.h"
#include "editor/base/archive.h"
#include "editor/base/disk.h"
#include "editor/classroom/feedback/feedback.h"
#include "editor/classroom/feedback/slip_files.h"
#include "editor/classroom/pupils/kept_registers.h"
#include "editor/document/recovery_keeper.h"
#include "editor/exporting/format_table.h"
#include "editor/packs/level_text.h"
#include "editor/packs/pack_file.h"
#include "editor/ui/collecting/collect_dialog.h"
#include "editor/ui/levels/levels_panel.h"
#include "tests/bench/samples.h"
#include "tests/support/made_up_games.h"
#include "tests/support/made_up_programs.h"
#include "tests/support/vm_replay.h"

#include <QApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QThread>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace garden {
namespace {

/// All different, with about a tenth of the inside walled.
Pack scatteredGardens(int count, quint32 seed) {
    QRandomGenerator random(seed);
    Pack pack;
    while (pack.levelCount() < count) {
        Level level = walledGarden();
        level.name = "Garden " + std::to_string(pack.levelCount() + 1);
        for (int wall = 0; wall < 18; ++wall) {
            const Cell cell{random.bounded(2, 16), random.bounded(2, 12)};
            if (cell.row != level.start.head.row)
                level.grid.set(cell, Tile::Wall);
        }
        pack.levels.emplace_back(std::move(level));
    }
    return pack;
}

QByteArray officeHandIn(const QByteArray& text, bool isWord) {
    if (isWord) {
        return zipFiles(
            {{"word/document.xml",
              "<w:document xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'>"
              "<w:body><w:p><w:r><w:t>" +
                  QByteArray(text).replace("\r\n", "</w:t></w:r></w:p><w:p><w:r><w:t>") +
                  "</w:t></w:r></w:p></w:body></w:document>"}});
    }
    return zipFiles({{"mimetype", "application/vnd.oasis.opendocument.text"},
                     {"content.xml", "<office:document-content "
                                     "xmlns:office='urn:oasis:names:tc:opendocument:xmlns:office:1.0' "
                                     "xmlns:text='urn:oasis:names:tc:opendocument:xmlns:text:1.0'>"
                                     "<office:body><office:text><text:p>" +
                                         QByteArray(text).replace("\r\n", "</text:p><text:p>") +
                                         "</text:p></office:text></office:body></office:document-content>"}});
}

/// Such a project is a level alone, and no game to mark.
QByteArray withoutScripts(const QByteArray& sb3) {
    QJsonObject project = QJsonDocument::fromJson(projectJsonIn(sb3)).object();
    QJsonArray targets;
    for (const auto& entry : project["targets"].toArray()) {
        QJsonObject target = entry.toObject();
        target["blocks"] = target["comments"] = QJsonObject();
        targets << target;
    }
    project["targets"] = targets;
    return sb3Of(jsonOf(project));
}

/// Made up, and all different.
QString benchPupil(int number) {
    static const QStringList firstNames{"Ada", "Bo", "Ira", "Kit", "Noa", "Tom", "Wei", "Zoë"};
    static const QStringList syllables{"qui", "bro", "ter", "gar", "wee", "lin", "mai", "veg", "fer", "mül"};
    QString surname = "Mc";
    for (const QChar digit : QString::number(number))
        surname += syllables[digit.digitValue()];
    return firstNames[number % firstNames.size()] + ' ' + surname;
}

/// Half are named as Moodle names them, and half as a form does.
void writeMixedHandIns(const QDir& folder, int count) {
    const QStringList kinds{"scratch", "text", "docx", "pygame", "csv",
                            "mail",    "html", "odt",  "tiled",  "blocks"};
    for (int pupil = 0; pupil < count; ++pupil) {
        const Pack pack = scatteredGardens(1, pupil + 1);
        const QString& kind = kinds[pupil % kinds.size()];
        const QByteArray text = levelText(pack.levels.front()->grid);
        QByteArray bytes = "Dear teacher,\n\n> " + QByteArray(text).replace("\n", "\n> ") + "\n\nBye";
        if (kind == "docx" || kind == "odt")
            bytes = officeHandIn(text, kind == "docx");
        else if (kind != "mail")
            bytes = formatNamed(kind)->write(pack, {}).bytes;
        if (kind == "scratch")
            bytes = withoutScripts(bytes);
        const QString name =
            pupil / 10 % 2 == 0
                ? QString("%1_%2_assignsubmission_file_maze").arg(benchPupil(pupil)).arg(100 + pupil)
                : "maze - " + benchPupil(pupil);
        writeFile(folder.filePath(name + '.' + kind), bytes);
    }
}

/// From choosing the folder until its pupils are drawn.
void timeCollecting(CollectDialog& dialog, const QString& folder, Samples& samples) {
    dialog.show();
    samples.time([&] {
        dialog.collect({folder});
        while (dialog.collection().list().handIns().empty())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        dialog.repaint();
    });
}

/// The pupils are matched with a register.
void collectHandIns(benchmark::State& state) {
    const QTemporaryDir folder;
    const QTemporaryDir notes;
    writeMixedHandIns(QDir(folder.path()), static_cast<int>(state.range(0)));
    // The pile has notes to find and to match, as it has when late hand-ins arrive.
    KeptRegister names{.list = {"Year 5"}};
    for (int pupil = 0; pupil < state.range(0); ++pupil)
        names.list.names << benchPupil(pupil);
    names.write(notes.path());
    ClassList commented = ClassCollection::collect({{folder.path()}, {}, notes.path()}).list();
    for (int pupil = 0; pupil < state.range(0); pupil += 2)
        commented.setRemarks(pupil, {"Well done"});
    KeptNotes{.notes = commented.notes()}.write(notes.path());
    Samples samples;
    for ([[maybe_unused]] const auto run : state) {
        CollectDialog dialog(nullptr, notes.path(), {});
        timeCollecting(dialog, folder.path(), samples);
        const ClassList& list = dialog.collection().list();
        const auto isMatched = [&](const HandIn& handIn) {
            return handIn.level && list.pupilOf(handIn).line >= 0;
        };
        if (std::ranges::count_if(list.handIns(), isMatched) != state.range(0) ||
            !dialog.collector().hasNotes())
            state.SkipWithError("Not every file was read and matched, or the notes were not found");
    }
    samples.report(state);
}
BENCHMARK(collectHandIns)->Arg(30)->Arg(300)->Arg(3000)->Iterations(10)->Unit(benchmark::kMillisecond);

/// No two games are alike, and a third have a mistake.
void markClassGames(benchmark::State& state) {
    const QTemporaryDir folder;
    const QTemporaryDir notes;
    const QList<PlantedMistake> planted = plantedMistakes();
    for (int pupil = 0; pupil < state.range(0); ++pupil) {
        const QByteArray json =
            pupil % 3 == 0 ? planted[pupil * 7 % planted.size()].game.json() : rightGameOf(pupil).json;
        writeFile(folder.filePath(QString("game %1.sb3").arg(pupil)), sb3Of(json + QByteArray(pupil, ' ')));
    }
    Samples samples;
    for ([[maybe_unused]] const auto run : state) {
        CollectDialog dialog(nullptr, notes.path(), {});
        timeCollecting(dialog, folder.path(), samples);
        if (std::ranges::count_if(dialog.collection().list().handIns(), &HandIn::isMarked) != state.range(0))
            state.SkipWithError("Not every game was marked");
    }
    samples.report(state);
}
BENCHMARK(markClassGames)->Arg(30)->Arg(300)->Iterations(5)->Unit(benchmark::kMillisecond);

/// From the click on Run until the results show, with the same mix.
void markClassPrograms(benchmark::State& state) {
    const QTemporaryDir folder;
    const QTemporaryDir notes;
    const QList<PlantedSlip> planted = plantedSlips();
    for (int pupil = 0; pupil < state.range(0); ++pupil) {
        const MadeUpProgram program =
            pupil % 3 == 0 ? planted[pupil * 7 % planted.size()].program : rightProgramOf(pupil).program;
        writeFile(folder.filePath(QString("game %1.py").arg(pupil)),
                  program.bytes() + QByteArray(pupil, '\n'));
    }
    Samples samples;
    for ([[maybe_unused]] const auto run : state) {
        CollectDialog dialog(nullptr, notes.path(), {});
        Samples collecting;
        timeCollecting(dialog, folder.path(), collecting);
        samples.time([&] {
            dialog.collector().runPython(testPython());
            while (dialog.collector().job().isRunning())
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            dialog.repaint();
        });
        if (std::ranges::count_if(dialog.collection().list().handIns(), &HandIn::isMarked) != state.range(0))
            state.SkipWithError("Not every game was marked");
    }
    samples.report(state);
}
BENCHMARK(markClassPrograms)->Arg(30)->Iterations(3)->Unit(benchmark::kMillisecond);

/// From the gallery of 300 until their slips are on the disk: the search for fixes, the pages and the files.
void makeSlips(benchmark::State& state, SlipFiles files) {
    const QTemporaryDir folder;
    writeMixedHandIns(QDir(folder.path()), 300);
    ClassCollection collection = ClassCollection::collect({{folder.path()}});
    for (int index = 0; index < 300; ++index)
        collection.list().setRemarks(
            index, {"I like how the hedges make you plan ahead. Try the fix, and show me."});
    state.counters["need_a_fix"] = static_cast<double>(collection.levelsToFix().size());
    Samples samples;
    for ([[maybe_unused]] const auto run : state) {
        const QTemporaryDir out;
        samples.time([&] {
            WriteGuard().write(deliveryOfSlips({"7B", feedbackFor(collection, Language::English)}, files,
                                               out.filePath("slips")));
        });
    }
    samples.report(state);
}
BENCHMARK_CAPTURE(makeSlips, together, SlipFiles::OneForAll)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(makeSlips, aFileEach, SlipFiles::OneEach)->Iterations(5)->Unit(benchmark::kMillisecond);

double heapMebibytes() {
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1024 * 1024);
#else
    return std::nan("");
#endif
}

/// Opens the pack, draws the window, and draws the list at ten places down to its end.
void openAndScrollPack(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("large.snakepack");
    writeFile(path, packFileBytes(scatteredGardens(static_cast<int>(state.range(0)), 1)));
    Samples samples;
    for ([[maybe_unused]] const auto run : state) {
        MainWindow window;
        window.resize(1366, 690);
        window.show();
        QApplication::processEvents();
        QScrollBar* bar = window.findChild<LevelListView*>()->verticalScrollBar();
        const double heapBefore = heapMebibytes();
        samples.time([&] {
            window.files().open({path});
            QApplication::processEvents();
            for (int tenth = 1; tenth <= 10; ++tenth) {
                bar->setValue(bar->maximum() * tenth / 10);
                QApplication::processEvents();
            }
        });
        state.counters["added_heap_mib"] = heapMebibytes() - heapBefore;
        if (window.workspace().document.pack().levelCount() != state.range(0) || bar->value() == 0)
            state.SkipWithError("The pack did not open and scroll");
    }
    samples.report(state);
}
BENCHMARK(openAndScrollPack)->Arg(500)->Arg(5000)->Iterations(9)->Unit(benchmark::kMillisecond);

/// From an edit of the largest pack until its recovery file is on the disk.
void keepForRecovery(benchmark::State& state) {
    PackDocument document;
    const Origin origin;
    const Pack pack = scatteredGardens(limits::levelsInPack, 1);
    Samples samples;
    for ([[maybe_unused]] const auto run : state) {
        const QTemporaryDir folder;
        document.reset(pack);
        const RecoveryKeeper keeper(document, origin, folder.path());
        samples.time([&] {
            document.editLevel("Rename", [](Level& level) { level.name = "Edited"; });
            while (QDir(folder.path()).entryList({"*.recovery"}).isEmpty()) {
                QThread::msleep(2);
                QApplication::processEvents();
            }
        });
    }
    samples.report(state);
}
BENCHMARK(keepForRecovery)->Iterations(5)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace garden
