#include "app/gui/main_window.h"
#include "editor/document/treatments.h"
#include "editor/importing/pictures/picture_reader.h"
#include "editor/ui/board/animator.h"
#include "editor/ui/board/grid_editor.h"
#include "tests/bench/samples.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMouseEvent>

#include <ctime>

namespace garden {
namespace {

using namespace std::chrono_literals;

/// The whole window, enlarged until its board has 90-pixel cells: 1080 pixels high.
struct LargeWindow : MainWindow {
    GridEditor* grid = findChild<GridEditor*>();

    explicit LargeWindow(const char* scenery = usualScenery, const OwnPictures& pictures = {}) {
        // Open ground with portals, and an apple out of the way: the snake runs for ever.
        Level level{.rules = {.gapMs = 80, .firstApple = FirstApple::at({1, 1})}, .scenery = scenery};
        level.grid.set({2, 2}, Tile::PortalO);
        level.grid.set({15, 11}, Tile::PortalO);
        workspace().document.reset({.levels = {level}, .pictures = pictures});
        resize(2200, 1100);
        show();
        for (int round = 0; round < 20 || grid->boardGeometry().cellSize() < 90; ++round) {
            resize(2200, height() + 4);
            QApplication::processEvents();
        }
    }

    void mouse(QEvent::Type type, Cell cell) const {
        const QPointF point = grid->boardGeometry().cellRect(cell).center();
        QMouseEvent event(type, point, point, Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(grid, &event);
        QApplication::processEvents();
    }
};

/// Lateness is judged against a beat worked out here, from the first deadline and the pauses alone. Play is
/// smooth, and the argument 1 puts it on the projector beside the Clock.
void tickLateness(benchmark::State& state) {
    LargeWindow window;
    if (state.range(0) == 1) {
        window.workspace().view.set(&ViewOptions::projector, true);
        window.resize(1920, 1080);
        window.findChild<QAbstractButton*>("projectClock")->click();
        QApplication::processEvents();
    }
    PlayController& play = window.workspace().play;
    Samples lateness;
    for ([[maybe_unused]] const auto run : state) {
        play.play(PlayController::Scope::Level);
        Time due = *play.session()->wakeTime();
        int ticks = 0;
        QEventLoop loop;
        const auto pauseAWhile = [&] {
            const Time began = play.now();
            play.pause();
            QTimer::singleShot(137ms, &loop, [&, began] {
                due += play.now() - began;
                play.togglePause();
            });
        };
        QObject::connect(&play, &PlayController::changed, &loop, [&] {
            if (play.session()->game().tick() == ticks)
                return;
            state.counters["last_tick_ms"] = (play.now() - due) / 1.0ms;
            lateness.add(state.counters["last_tick_ms"]);
            due += 80ms;
            if (++ticks == 200)
                loop.quit();
            else if (ticks % 20 == 0)
                QTimer::singleShot(30ms, &loop, pauseAWhile);
        });
        loop.exec();
    }
    lateness.report(state);
}
BENCHMARK(tickLateness)->Arg(0)->Arg(1)->Iterations(1)->Unit(benchmark::kSecond);

/// Each mouse event of a stroke across the board, until the window is repainted.
void paintStroke(benchmark::State& state) {
    const LargeWindow window;
    Samples samples;
    int row = 0;
    for ([[maybe_unused]] const auto run : state) {
        row = row % 12 + 1;
        samples.time([&] { window.mouse(QEvent::MouseButtonPress, {3, row}); });
        for (int column = 4; column <= 14; ++column)
            samples.time([&] { window.mouse(QEvent::MouseMove, {column, row}); });
        samples.time([&] { window.mouse(QEvent::MouseButtonRelease, {14, row}); });
    }
    samples.report(state);
}
BENCHMARK(paintStroke)->Iterations(96)->Unit(benchmark::kMillisecond);

/// One tick, until the window is repainted.
void drawTick(benchmark::State& state) {
    Time now{};
    LargeWindow window;
    PlayController& play = window.workspace().play;
    play.setClock([&] { return now; });
    play.play(PlayController::Scope::Level);
    QApplication::processEvents();
    Samples samples;
    for ([[maybe_unused]] const auto run : state) {
        now += 80ms;
        samples.time([&] {
            play.wake();
            QApplication::processEvents();
        });
    }
    samples.report(state);
}
BENCHMARK(drawTick)->Iterations(1000)->Unit(benchmark::kMillisecond);

/// Each frame of smooth play, until the window is repainted, while the autopilot turns, eats and grows. The
/// argument picks the scenery, and the one after the last has own pictures in space.
void drawFrame(benchmark::State& state) {
    Time now{};
    const bool hasPictures = state.range(0) == std::ssize(allSceneries());
    const OwnPicture picture = hasPictures ? pictureFromEmoji("🚀") : OwnPicture();
    LargeWindow window(hasPictures ? "space" : allSceneries()[state.range(0)].word,
                       {picture, picture, picture});
    Workspace& workspace = window.workspace();
    auto* animator = window.findChild<Animator*>();
    workspace.play.setClock([&] { return now; });
    while (workspace.doctor.current() == nullptr)
        QApplication::processEvents();
    watchItWin(workspace);
    Samples samples;
    for ([[maybe_unused]] const auto run : state) {
        do {
            now += 16ms;
            workspace.play.wake();
            QApplication::processEvents();
            if (!workspace.play.session()->game().isPlaying())
                watchItWin(workspace);
        } while (window.grid->motion().isStill());
        now += 1ms;
        samples.time([&] {
            animator->showFrame();
            QApplication::processEvents();
        });
    }
    samples.report(state);
}
BENCHMARK(drawFrame)
    ->DenseRange(0, static_cast<int>(allSceneries().size()))
    ->Iterations(3000)
    ->Unit(benchmark::kMillisecond);

/// The processor time of a five-second pause, once it has settled. The argument 1 shows the Clock.
void pausedEditor(benchmark::State& state) {
    LargeWindow window;
    const auto runFor = [](std::chrono::milliseconds time) {
        QEventLoop loop;
        QTimer::singleShot(time, &loop, &QEventLoop::quit);
        loop.exec();
    };
    window.workspace().play.play(PlayController::Scope::Level);
    runFor(500ms);
    if (state.range(0) == 1)
        window.findChild<QAbstractButton*>("inspectClock")->click();
    window.workspace().play.pause();
    runFor(4s);
    for ([[maybe_unused]] const auto run : state) {
        const std::clock_t before = std::clock();
        runFor(5s);
        state.counters["cpu_ms"] = 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    }
}
BENCHMARK(pausedEditor)->Arg(0)->Arg(1)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace garden
