#include "app/cli/command.h"
#include "core/doctor/autopilot.h"
#include "editor/base/text.h"
#include "editor/doctor/doctor_messages.h"

namespace garden {
namespace {

ExitCode printSolution(Invocation& call) {
    const int seed = call.requiredSeed();
    const Level level = call.playableLevel();
    if (level.isForTwo()) {
        throw Refusal{
            Note{Text::tr("This level is for two snakes, and no moves can win whatever the other does.")}
                .located(call.firstInput())};
    }
    const Diagnosis diagnosis = diagnose(level);
    if (const std::optional<std::string> moves = solve(level, diagnosis, seed)) {
        call.print(QByteArray::fromStdString(*moves) + '\n');
        return ExitCode::Done;
    }
    call.report(call.firstInput(),
                {Text::tr("The autopilot found no way to win with seed %1. The doctor says: %2.")
                     .arg(QString::number(seed), describeVerdict(level, diagnosis))});
    return ExitCode::BadResult;
}

} // namespace

Command solveCommand() {
    return {
        "solve",
        Text::tr("FILE --seed N [OPTION...]"),
        Text::tr("Print the autopilot's winning moves, ready for run --moves."),
        "spring.snakepack --seed 1 --level 2",
        {seedOption()},
        printSolution,
    };
}

} // namespace garden
