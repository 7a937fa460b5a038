#include "editor/exporting/game_writers.h"

#include "core/model/pack.h"
#include "editor/base/resources.h"
#include "editor/exporting/game_source.h"
#include "editor/render/scenery.h"

#include <QRegularExpression>
#include <QString>

namespace garden {
namespace {

/// Comments for the linter mean nothing in the page.
QString webScriptWithoutLintNotes(const QString& name, const Pack& pack) {
    static const QRegularExpression lintNote(R"(^/\* (global|exported) [^*]*\*/\n)",
                                             QRegularExpression::MultilineOption);
    return gameSourceFile(name, pack).remove(lintNote);
}

/// The page keeps a level's scenery even where it has no pictures of it, and refuses what the editor would.
QString webSceneriesSource() {
    QStringList words;
    for (const char* word : sceneryWords())
        words << quotedForProgram(word);
    return "const SCENERIES = [" + words.join(", ") + "];\n";
}

QString webGame(const Pack& pack, const WriteOptions& options) {
    const InLanguage forClass(options.language);
    static const QRegularExpression link(R"re(^<(script src|link rel="stylesheet" href)="([\w.]+)">)re");
    const auto contentOf = [&](const QString& name) {
        if (name == "levels.js")
            return gameLevelsSource(pack, options, GameCode::JavaScript) +
                   "const HAND_IN = " + quotedForProgram(options.handIn) + ";\n";
        return name == "art.js" ? webSceneriesSource() + gamePicturesSource(pack, GameCode::JavaScript) +
                                      gameSoundSwitch(options, GameCode::JavaScript) +
                                      gameMediaSource(pack, GameCode::JavaScript)
                                : webScriptWithoutLintNotes(name, pack);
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

Output writeWebGame(const Pack& pack, const WriteOptions& options) {
    refuseBrokenLevels(pack);
    return {gameFileBytes(webGame(pack, options))};
}

} // namespace garden
