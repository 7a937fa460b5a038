#include "app/cli/class_options.h"
#include "editor/base/text.h"
#include "editor/classroom/game_report.h"

namespace garden {
namespace {

marking::Python pythonFor(const Invocation& call) {
    const std::optional<marking::Python> python =
        call.has("python") ? marking::pythonAt(call.required("python")) : marking::findPython();
    if (!python && call.has("python"))
        throw Refusal{
            Text::tr("%1 is no Python %2 or newer.").arg(call.required("python"), marking::oldestPython)};
    if (!python)
        throw Refusal{
            Text::tr("No Python %1 or newer was found. Name one with --python.").arg(marking::oldestPython)};
    return *python;
}

ExitCode markPile(Invocation& call) {
    if (call.has("json") && call.has("csv"))
        throw call.wrongUsage(Text::tr("Choose either --json or --csv."));
    if (call.has("python") && !call.has("run-python"))
        throw call.wrongUsage(Text::tr("--python needs --run-python."));
    if (call.inputPaths().isEmpty())
        throw call.wrongUsage(Text::tr("Name a file to read."));
    const std::optional<ClassRegister> names = registerOption(call);
    // What the levels in a game lack is for `check` to say.
    ClassPile pile = classPileOf(readPile(call.inputPaths(), {.keepsPrograms = true}));
    markGames(pile, call.progress(pile.size()));
    if (call.has("run-python") && std::ranges::any_of(pile, isNotRun))
        runPythonGames(pile, pythonFor(call), call.progress(pile.size()));
    const ClassList list = classListOf(call, pile, names);
    call.print(call.has("json")  ? gameReportJson(list)
               : call.has("csv") ? gameReportCsv(list)
                                 : gameReportText(list));
    if (std::ranges::none_of(pile, [](const ClassFile& file) { return file.game != nullptr; }))
        throw Refusal{Text::tr("There is no game to mark.")};
    const bool isBad = std::ranges::any_of(pile, [](const ClassFile& file) {
        return file.game ? file.game->kind == marking::MarkedGame::Kind::Unreadable ||
                               marking::Results(file.game->marks).first(marking::Result::Fails).has_value()
                         : isDamagedProject(file);
    });
    return isBad ? ExitCode::BadResult : ExitCode::Done;
}

} // namespace

Command markCommand() {
    return {
        "mark",
        Text::tr(
            "INPUT... [--json | --csv] [--register FILE] [--by-folder] [--run-python [--python PROGRAM]]"),
        Text::tr("Play pupils' Scratch and Python games, and say what works in each."),
        "hand-ins/ --csv > games.csv",
        {
            {"json", Text::tr("Report in JSON, with every check.")},
            {"csv", Text::tr("Print a line for each file, with every check.")},
            {"register", Text::tr("The class's names, as text, .csv or .xlsx."), Text::tr("FILE")},
            {"by-folder", Text::tr("Each folder with several hand-ins is one pupil.")},
            {"run-python", Text::tr("Run the Python games on this computer, behind guards.")},
            {"python", Text::tr("The Python to run them in, if not the one that is found."),
             Text::tr("PROGRAM")},
        },
        markPile,
    };
}

} // namespace garden
