#include "editor/marking/check_game.h"
#include "editor/marking/marked_game.h"
#include "editor/marking/python/python_runner.h"

#include <QScopeGuard>

namespace garden::marking {
namespace {

/// Nothing shows which steps such a game has begun.
Marks marksOfGameThatCannotStart(const Runner& run) {
    const Stop* stop = run.stop();
    Marks marks{.sample = run.copy()};
    Finding doubt = Finding::unsure(stop == nullptr                   ? Doubt::TooMuchWork
                                    : stop->kind != Stop::Kind::Error ? Doubt::Unrunnable
                                    : run.hangsOnGuess()              ? Doubt::NeedsPixels
                                                                      : Doubt::EarlierFault);
    doubt.run = marks.sample;
    marks.findings.fill(doubt);
    if (doubt.doubt == Doubt::EarlierFault) {
        marks[Check::Moves] = Finding::fails(Fault::Error, run);
        marks[Check::Moves].card = run.explain(Check::Moves, true).card;
    }
    return marks;
}

Marks marksOf(PythonRunner run, const PythonGame& game) {
    try {
        run.renewBudget();
        if (!run.stop())
            run.open();
    } catch (const OverBudget&) {
        return marksOfGameThatCannotStart(run);
    } catch (const Unrunnable&) {
        return marksOfGameThatCannotStart(run);
    }
    if (game.isStartInDoubt && run.stop() == nullptr)
        return marksInDoubt(run, Doubt::NoStart);
    return run.stop() != nullptr || run.snake(Player::First).empty() ? marksOfGameThatCannotStart(run)
                                                                     : checkGame(run, game.fault);
}

} // namespace

MarkedGame markPythonGame(const Python& python, const QByteArray& program, KitCode code,
                          const Progress& progress) {
    using Kind = MarkedGame::Kind;
    if (program.size() > largestProgramBytes)
        return {Kind::Unreadable, code};
    auto process = std::make_unique<PythonProcess>(python, program, false, progress);
    const QJsonObject report = process->nextAnswer();
    if (report["kind"] == "none" || report["kind"] == "other")
        return {report["kind"] == "none" ? Kind::NoGame : Kind::AnotherKind, code};
    const auto game = std::make_shared<const PythonGame>(python, program, code, report);
    const auto session =
        std::make_shared<PythonRunner::Session>(PythonRunner::Session{Timeline(std::move(process))});
    // The runs outlive their Python.
    const auto closing = qScopeGuard([&] {
        session->timeline.close();
        session->crash.reset();
    });
    return {Kind::Marked, code, marksOf({game, session, stopOf(report["stop"])}, *game)};
}

} // namespace garden::marking
