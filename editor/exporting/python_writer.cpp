#include "editor/exporting/game_writers.h"

#include "core/model/pack.h"
#include "editor/base/resources.h"
#include "editor/base/text.h"
#include "editor/exporting/game_source.h"
#include "editor/render/scenery.h"

#include <QRegularExpression>
#include <QString>

namespace garden {
namespace {

struct PythonModule {
    QString docstring;
    /// Of the standard library.
    QStringList imports;
    QString body;
};

PythonModule readPythonModule(const QString& name, const Pack& pack) {
    const QString source = gameSourceFile(name, pack);
    const qsizetype bodyStart = source.indexOf("\"\"\"\n", 3) + 4;
    PythonModule parts{.docstring = source.left(bodyStart)};
    for (const QString& line : source.mid(bodyStart).split('\n')) {
        if (!line.startsWith("import ") && !line.startsWith("from "))
            parts.body += line + '\n';
        // The window imports pygame last, so that it can say how to get it.
        else if (!line.startsWith("from snake_") && line != "import pygame")
            parts.imports << line;
    }
    parts.body = parts.body.trimmed() + '\n';
    return parts;
}

/// What one of the two games has of its own.
struct PythonWindow {
    /// The last starts the game.
    QStringList files;
    /// These come before the levels, after them, and after the code.
    QString settings;
    QString sceneries;
    QString data;
};

QString pythonComment(const QString& words) {
    return gameComment(words, GameCode::Python);
}

QString pythonSceneries(const QString& literal) {
    return pythonComment(Text::tr("The sceneries that a level in this file can have.")) +
           "SCENERIES = " + literal + "\nUSUAL_SCENERY = " + quotedForProgram(usualScenery) + '\n';
}

PythonWindow pygameWindow(const Pack& pack, const WriteOptions& options) {
    QStringList words;
    for (const Scenery* scenery : sceneriesOf(pack))
        words << quotedForProgram(scenery->word);
    return {.files = {"snake_sprites.py", "snake_sound.py", "snake_pygame.py"},
            .settings =
                pythonComment(Text::tr("With True the game starts with its sound on, and with False off.")) +
                gameSoundSwitch(options, GameCode::Python) + '\n',
            .sceneries = pythonSceneries('[' + words.join(", ") + ']'),
            .data = pythonComment(
                        Text::tr("The pictures and sounds, written as letters. Leave them as they are.")) +
                    gamePicturesSource(pack, GameCode::Python) + gameMediaSource(pack, GameCode::Python)};
}

/// Colours take little room, so it has every scenery.
PythonWindow turtleWindow(const Pack& pack) {
    QString colours;
    for (const Scenery& scenery : allSceneries()) {
        const SceneryColors& colors = scenery.light;
        // The rim sets the snake, the food and the portals off from the ground.
        const QColor rim = colors.hasDarkGround() ? QColor(Qt::white) : colors.wallShade;
        colours += QString(R"(    "%1": {"light grass": "%2", "dark grass": "%3", "#": "%4", ":": "%5",)"
                           "\n"
                           R"(        "apple": "%6", "rim": "%7"},)"
                           "\n")
                       .arg(scenery.word, colors.groundLight.name(), colors.groundDark.name(),
                            colors.wall.name(), colors.gravel.name(), scenery.foodColor.name(), rim.name());
    }
    return {.files = {"snake_turtle.py"},
            .sceneries = pythonSceneries("{\n" + colours + '}'),
            .data = pythonComment(
                        Text::tr("The pack's own pictures, kept for when Snake Garden opens this file.")) +
                    gamePicturesSource(pack, GameCode::Python)};
}

/// The levels, the rules and a window as one module, with the imports of all three near its top. Their
/// annotations are in quotes, since `idle -r` cannot run a file that imports from __future__.
QString pythonGame(const PythonWindow& parts, const Pack& pack, const WriteOptions& options) {
    PythonModule rules = readPythonModule("snake_rules.py", pack);
    const auto join = [&](const QString& name) {
        const PythonModule part = readPythonModule(name, pack);
        rules.imports << part.imports;
        rules.body += "\n\n" + part.body;
    };
    join("snake_play.py");
    if (pack.hasLevelForTwo())
        join("snake_duel.py");
    join("snake_card.py");
    std::ranges::for_each(parts.files.first(parts.files.size() - 1), join);
    PythonModule window = readPythonModule(parts.files.last(), pack);
    window.body.insert(window.body.lastIndexOf("if __name__ =="), parts.data + "\n\n");
    const PythonModule start = readPythonModule("snake_start.py", pack);
    QStringList imports = rules.imports + window.imports;
    imports.removeIf([&](const QString& line) { return start.imports.contains(line); });
    imports.removeDuplicates();
    imports.sort();
    std::stable_partition(imports.begin(), imports.end(),
                          [](const QString& line) { return line.startsWith("import "); });
    const QStringList sections{window.docstring,
                               start.imports.join('\n') + '\n',
                               start.body,
                               imports.join('\n') + '\n',
                               parts.settings + gameLevelsSource(pack, options, GameCode::Python),
                               parts.sceneries,
                               rules.body + '\n',
                               window.body};
    return sections.join('\n');
}

/// Neither pygame nor Tk can be relied on to join letters, or to set them from right to left.
QList<Note> notesOnStoryInPython(const Pack& pack) {
    static const QRegularExpression shapedLetter(
        R"([\x{0590}-\x{109F}\x{1780}-\x{17FF}\x{FB1D}-\x{FDFF}\x{FE70}-\x{FEFC}])");
    if (!toQString(pack.opening + pack.ending).contains(shapedLetter))
        return {};
    return {{Text::later("Python cannot show all of the story's letters properly, such as Arabic, Hebrew, "
                         "Hindi or Thai ones. The web page can.")}};
}

} // namespace

Output writePygameGame(const Pack& pack, const WriteOptions& options) {
    refuseBrokenLevels(pack);
    const InLanguage forClass(options.language);
    return {gameFileBytes(pythonGame(pygameWindow(pack, options), pack, options)),
            {},
            notesOnStoryInPython(pack)};
}

Output writeTurtleGame(const Pack& pack, const WriteOptions& options) {
    refuseBrokenLevels(pack);
    const InLanguage forClass(options.language);
    return {gameFileBytes(pythonGame(turtleWindow(pack), pack, options)), {}, notesOnStoryInPython(pack)};
}

} // namespace garden
