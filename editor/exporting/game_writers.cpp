#include "editor/exporting/game_writers.h"

#include "editor/exporting/game_source.h"
#include "editor/exporting/sprite_sheet.h"

#include <QRegularExpression>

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
    if (pack.hasLevelForTwo()) {
        const PythonModule duel = readPythonModule("snake_duel.py", pack);
        rules.imports << duel.imports;
        rules.body += "\n\n" + duel.body;
    }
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
                               gameLevelsSource(pack, options.seed, GameCode::Python),
                               rules.body + '\n',
                               window.body};
    return sections.join('\n');
}

/// Comments for the linter mean nothing in the page.
QString webScriptWithoutLintNotes(const QString& name, const Pack& pack) {
    static const QRegularExpression lintNote(R"(^/\* (global|exported) [^*]*\*/\n)",
                                             QRegularExpression::MultilineOption);
    return gameSourceFile(name, pack).remove(lintNote);
}

QString webGame(const Pack& pack, const WriteOptions& options) {
    const InLanguage forClass(options.language);
    static const QRegularExpression link(R"re(^<(script src|link rel="stylesheet" href)="([\w.]+)">)re");
    const auto contentOf = [&](const QString& name) {
        if (name == "levels.js")
            return gameLevelsSource(pack, options.seed, GameCode::JavaScript);
        return name == "art.js" ? spriteSheetScript(pack) : webScriptWithoutLintNotes(name, pack);
    };
    const QString html =
        gameSourceFile("page.html", pack)
            .replace(R"(lang="en")", QString(R"(lang="%1")").arg(codeOf(options.language).replace('_', '-')));
    QStringList page;
    for (const QString& line : html.split('\n')) {
        const QString name = link.match(line).captured(2);
        const QString tag = name.endsWith(".css") ? "style" : "script";
        page << (name.isEmpty() ? line : QString("<%1>\n%2</%1>").arg(tag, contentOf(name)));
    }
    return page.join('\n');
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

Output writeWebGame(const Pack& pack, const WriteOptions& options) {
    refuseBrokenLevels(pack);
    return {gameFileBytes(webGame(pack, options))};
}

} // namespace garden
