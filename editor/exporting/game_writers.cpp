#include "editor/exporting/game_writers.h"

#include "core/model/pack.h"
#include "editor/base/resources.h"
#include "editor/exporting/game_source.h"
#include "editor/render/board_painter.h"

#include <QPainter>
#include <QRegularExpression>
#include <QString>

namespace garden {
namespace {

constexpr int webSpriteSize = 64;
constexpr int webSpriteColumns = 12;

struct WebSprite {
    QString name;
    QImage image;
};

/// A hedge fills a corner only between two joined sides.
bool isPossibleHedge(unsigned joins) {
    const unsigned bothSides = (joins << 1U) & (joins >> 1U | joins << 7U);
    return (joins & 0xAAU & ~bothSides) == 0;
}

QList<WebSprite> webSprites(const QList<Player>& players) {
    using Kind = Piece::Kind;
    const Theme& theme = Theme::of(Look::Light);
    BoardPainter painter(webSpriteSize, theme);
    QList<WebSprite> sprites;
    for (const Tile tile : allTiles) {
        for (unsigned joins = 0; joins < (tile == Tile::Wall ? 256U : 1U); ++joins) {
            for (const bool light : {true, false}) {
                if (!isPossibleHedge(joins))
                    continue;
                sprites << WebSprite{
                    QString("%1 %2 %3").arg(letterOf(tile)).arg(light ? "light" : "dark").arg(joins),
                    painter.cellImage({{tile, light, static_cast<std::uint8_t>(joins)}})};
            }
        }
    }
    const auto add = [&](const QString& name, const Piece& piece) {
        sprites << WebSprite{name, pieceImage(piece, webSpriteSize, theme)};
    };
    for (const Player player : players) {
        const auto addPart = [&](const QString& name, Piece piece) {
            piece.player = player;
            add(player == Player::First ? name : "orange " + name, piece);
        };
        addPart("head", {Kind::Head});
        addPart("lone head", {Kind::LoneHead});
        addPart("dazed head", {.kind = Kind::Head, .dazed = true});
        addPart("dazed lone head", {.kind = Kind::LoneHead, .dazed = true});
        addPart("body", {Kind::Body});
        addPart("right turn", {Kind::Body, Heading::Right, Heading::Down});
        addPart("left turn", {Kind::Body, Heading::Right, Heading::Up});
        addPart("tail", {Kind::Tail});
    }
    add("apple", {Kind::Apple});
    add("mouse", {Kind::Mouse});
    sprites << WebSprite{"kerb", kerbImage(webSpriteSize)}
            << WebSprite{"stripes", markImage(Mark::Trap, webSpriteSize)};
    return sprites;
}

QString makeSpriteSheetScript(const QList<Player>& players) {
    const QList<WebSprite> sprites = webSprites(players);
    const int rows = static_cast<int>(sprites.size() + webSpriteColumns - 1) / webSpriteColumns;
    QImage sheet(webSpriteColumns * webSpriteSize, rows * webSpriteSize, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    QStringList names;
    for (const WebSprite& sprite : sprites) {
        const int place = static_cast<int>(names.size());
        painter.drawImage(QPoint(place % webSpriteColumns, place / webSpriteColumns) * webSpriteSize,
                          sprite.image);
        names << '"' + sprite.name + '"';
    }
    painter.end();
    return QString(
               "// All the pictures, side by side in one.\nconst ART = {\n    size: %1,\n    columns: %2,\n"
               "    names: [%3],\n    picture: \"data:image/png;base64,%4\",\n};\n")
        .arg(QString::number(webSpriteSize), QString::number(webSpriteColumns), names.join(", "),
             QString::fromLatin1(pngBytes(sheet).toBase64()));
}

/// The web game's art.js: the pictures that this pack needs in one, under the names that board.js asks for.
QString spriteSheetScript(const Pack& pack) {
    if (pack.hasLevelForTwo()) {
        static const QString forTwo = makeSpriteSheetScript({Player::First, Player::Second});
        return forTwo;
    }
    static const QString forOne = makeSpriteSheetScript({Player::First});
    return forOne;
}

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
            return gameLevelsSource(pack, options, GameCode::JavaScript) +
                   "const HAND_IN = " + quotedForProgram(options.handIn) + ";\n";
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
