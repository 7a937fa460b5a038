#include "editor/exporting/game_writers.h"

#include "core/model/pack.h"
#include "editor/exporting/game_source.h"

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
        else if (!line.startsWith("from snake_"))
            parts.imports << line;
    }
    parts.body = parts.body.trimmed() + '\n';
    return parts;
}

/// The levels, the rules and a window as one module, with the imports of all three near its top. Their
/// annotations are in quotes, since `idle -r` cannot run a file that imports from __future__.
QString pythonGame(const QString& windowFile, const Pack& pack, const WriteOptions& options) {
    const InLanguage forClass(options.language);
    PythonModule rules = readPythonModule("snake_rules.py", pack);
    const auto join = [&](const QString& name) {
        const PythonModule part = readPythonModule(name, pack);
        rules.imports << part.imports;
        rules.body += "\n\n" + part.body;
    };
    join("snake_play.py");
    if (pack.hasLevelForTwo())
        join("snake_duel.py");
    const PythonModule window = readPythonModule(windowFile, pack);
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
                               gameLevelsSource(pack, options, GameCode::Python),
                               rules.body + '\n',
                               window.body};
    return sections.join('\n');
}

} // namespace

Output writePygameGame(const Pack& pack, const WriteOptions& options) {
    refuseBrokenLevels(pack);
    return {gameFileBytes(pythonGame("snake_pygame.py", pack, options))};
}

Output writeTurtleGame(const Pack& pack, const WriteOptions& options) {
    refuseBrokenLevels(pack);
    return {gameFileBytes(pythonGame("snake_turtle.py", pack, options))};
}

} // namespace garden
