#include "editor/packs/level_code.h"

#include "editor/base/keywords.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/code_symbols.h"
#include "editor/packs/rule_table.h"
#include "editor/render/scenery.h"

#include <QRegularExpression>

namespace garden {
namespace {

using code::Nonsense;
using code::SymbolReader;
using code::Symbols;

constexpr int levelCodeVersion = 1;

/// Codes hold these numbers, so a new key goes at the end.
enum class CodeKey {
    Size,
    Walls,
    Gravel,
    PortalO,
    PortalP,
    PortalQ,
    PortalR,
    Start,
    SecondStart,
    Rules,
    Name,
    Author,
    Hint,
    Apples,
    Scenery,
};

/// So does a new rule.
constexpr std::array rulesInCode{"goal",       "edges", "gap_ms",       "speedup_ms",
                                 "min_gap_ms", "turn",  "wait_for_key", "first_apple",
                                 "on_crash",   "food",  "both_crash"};

constexpr std::array<std::pair<CodeKey, Tile>, 5> tilesInRuns{{{CodeKey::Gravel, Tile::Gravel},
                                                               {CodeKey::PortalO, Tile::PortalO},
                                                               {CodeKey::PortalP, Tile::PortalP},
                                                               {CodeKey::PortalQ, Tile::PortalQ},
                                                               {CodeKey::PortalR, Tile::PortalR}}};
constexpr int cellsInSymbol = 5;

const Rule& ruleInCode(std::size_t number) {
    return *std::ranges::find(allRules(), std::string_view(rulesInCode.at(number)), &Rule::key);
}

Symbols symbolsOfNumbers(const QList<int>& numbers) {
    Symbols symbols;
    for (const int number : numbers)
        code::appendNumber(symbols, number);
    return symbols;
}

/// A bit for each cell, so that no scribble makes a code long.
Symbols symbolsOfWalls(const Grid& grid) {
    Symbols symbols;
    for (const Cell cell : grid.cellsOf(Tile::Wall)) {
        const int index = grid.indexOf(cell);
        symbols.resize(index / cellsInSymbol + 1);
        symbols.last() += static_cast<quint8>(1 << index % cellsInSymbol);
    }
    return symbols;
}

/// Pairs of numbers: how many cells to pass over, and how many then have the tile.
Symbols symbolsOfRuns(const Grid& grid, Tile tile) {
    QList<int> runs;
    int end = 0;
    for (const Cell cell : grid.cellsOf(tile)) {
        if (runs.isEmpty() || grid.indexOf(cell) > end)
            runs << grid.indexOf(cell) - end << 0;
        ++runs.last();
        end = grid.indexOf(cell) + 1;
    }
    return symbolsOfNumbers(runs);
}

Symbols symbolsOfStart(const Start& start) {
    return symbolsOfNumbers(
        {start.head.column, start.head.row, static_cast<int>(start.heading), start.length});
}

Symbols symbolsOfApples(const std::vector<Cell>& apples) {
    QList<int> numbers;
    for (const Cell apple : apples)
        numbers << apple.column << apple.row;
    return symbolsOfNumbers(numbers);
}

Symbols symbolsOfRules(Rules rules) {
    QList<int> numbers;
    for (int number = 0; number < std::ssize(rulesInCode); ++number) {
        const Rule& rule = ruleInCode(number);
        if (rule.member.get(rules) != rule.member.get({}))
            numbers << number << rule.member.get(rules);
        if (rule.isCellIn(rules))
            numbers << rule.cell(rules).column << rule.cell(rules).row;
    }
    return symbolsOfNumbers(numbers);
}

int numberWithin(SymbolReader& symbols, limits::Range range) {
    const int number = symbols.number();
    if (!range.contains(number))
        throw Nonsense();
    return number;
}

Cell cellInCode(SymbolReader& symbols) {
    return {numberWithin(symbols, {1, limits::width.highest}),
            numberWithin(symbols, {1, limits::height.highest})};
}

void layTileOfCode(Grid& grid, qint64 index, Tile tile) {
    if (index >= grid.cellCount() || grid.at(static_cast<int>(index)) != Tile::Grass)
        throw Nonsense();
    grid.set(grid.cellAt(static_cast<int>(index)), tile);
}

void readWallsOfCode(SymbolReader& symbols, Grid& grid) {
    for (qint64 first = 0; !symbols.isAtEnd(); first += cellsInSymbol) {
        const int bits = symbols.symbol();
        for (int bit = 0; bit < cellsInSymbol; ++bit) {
            if ((bits >> bit) % 2 == 1)
                layTileOfCode(grid, first + bit, Tile::Wall);
        }
    }
}

void readRunsOfCode(SymbolReader& symbols, Grid& grid, Tile tile) {
    for (qint64 index = 0; !symbols.isAtEnd();) {
        index += symbols.number();
        for (int left = symbols.number(); left > 0; --left)
            layTileOfCode(grid, index++, tile);
    }
}

Start startInCode(SymbolReader& symbols) {
    return {cellInCode(symbols),
            static_cast<Heading>(numberWithin(symbols, {0, keywords::headings.size() - 1})),
            numberWithin(symbols, limits::startLength)};
}

void readRulesOfCode(SymbolReader& symbols, Rules& rules) {
    for (int number = -1; !symbols.isAtEnd();) {
        number = numberWithin(symbols, {number + 1, rulesInCode.size() - 1});
        const Rule& rule = ruleInCode(number);
        const limits::Range choices{0, static_cast<int>(rule.choices.size()) - 1};
        rule.member.set(rules, numberWithin(symbols, rule.type == Rule::Type::Number ? rule.range : choices));
        if (rule.isCellIn(rules))
            rule.chooseCell(rules, cellInCode(symbols));
    }
}

void readApplesOfCode(SymbolReader& symbols, std::vector<Cell>& apples) {
    while (!symbols.isAtEnd() && apples.size() < limits::placedApples)
        apples.push_back(cellInCode(symbols));
}

std::string wordsInCode(SymbolReader& symbols, int longest) {
    const QString words = symbols.text();
    if (characterCount(words) > longest)
        throw Nonsense();
    return words.toStdString();
}

void readKeyOfCode(CodeKey key, SymbolReader& symbols, Level& level) {
    switch (key) {
    case CodeKey::Size:
        level.grid = Grid{numberWithin(symbols, limits::width), numberWithin(symbols, limits::height)};
        break;
    case CodeKey::Walls: readWallsOfCode(symbols, level.grid); break;
    case CodeKey::Gravel:
    case CodeKey::PortalO:
    case CodeKey::PortalP:
    case CodeKey::PortalQ:
    case CodeKey::PortalR:
        readRunsOfCode(symbols, level.grid,
                       std::ranges::find(tilesInRuns, key, &std::pair<CodeKey, Tile>::first)->second);
        break;
    case CodeKey::Start: level.start = startInCode(symbols); break;
    case CodeKey::SecondStart: level.secondStart = startInCode(symbols); break;
    case CodeKey::Rules: readRulesOfCode(symbols, level.rules); break;
    case CodeKey::Name: level.name = wordsInCode(symbols, limits::nameLength); break;
    case CodeKey::Author: level.author = wordsInCode(symbols, limits::nameLength); break;
    case CodeKey::Hint: level.hint = wordsInCode(symbols, limits::hintLength); break;
    case CodeKey::Apples: readApplesOfCode(symbols, level.apples); break;
    case CodeKey::Scenery:
        level.scenery = wordsInCode(symbols, limits::nameLength);
        if (sceneryCalled(level.scenery) == nullptr)
            throw Nonsense();
        break;
    }
}

/// Its checksum was right, so what makes no sense here was written by a later version. A key that is passed
/// over could change how the level plays.
std::optional<Level> levelInBody(int version, const Symbols& body) {
    if (version != levelCodeVersion)
        return std::nullopt;
    Level level;
    try {
        SymbolReader symbols(body);
        for (int key = -1; !symbols.isAtEnd();) {
            key = numberWithin(symbols, {key + 1, static_cast<int>(CodeKey::Scenery)});
            SymbolReader value = symbols.part(symbols.number());
            readKeyOfCode(static_cast<CodeKey>(key), value, level);
            if (!value.isAtEnd())
                throw Nonsense();
        }
    } catch (const Nonsense&) {
        return std::nullopt;
    }
    return level;
}

void addFoundCode(FoundCode one, QList<FoundCode>& found) {
    if (found.size() == limits::levelsInPack)
        throw FileError(describeLevelLimit());
    found << std::move(one);
}

/// A code's start, or two groups from the middle of one. "snake1-maze.txt" is neither, and nor are long
/// numbers.
void addDamagedCodes(const QString& text, qsizetype offset, QList<FoundCode>& found) {
    static const QRegularExpression remains(
        QString(
            R"((?:(snake ?\d{0,2}-(?!\d)%1{10}|(?-i:SNAKE\d-(?!\d)(?=%1{1,9}\d)%1{3}))|-(?!\d{10})%1{10}-%1{10})[0-9a-z-]*+)")
            .arg('[' + code::alphabet.toString() + ']'),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression brokenLine(R"(\A[0-9a-zA-Z\s>=-]{0,20}\z)");
    for (const QRegularExpressionMatch& match : remains.globalMatch(text)) {
        const qsizetype start = offset + match.capturedStart();
        const qsizetype end = offset + match.capturedEnd();
        // A broken line parts the remains of one code.
        if (match.capturedLength(1) == 0 && !found.isEmpty() && !found.last().level &&
            text.mid(found.last().end - offset, start - found.last().end).contains(brokenLine))
            found.last().end = end;
        else
            addFoundCode({.start = start, .end = end, .fault = describeDamagedCode()}, found);
    }
}

} // namespace

QString levelCode(const Level& level) {
    Symbols body;
    const auto add = [&](CodeKey key, const Symbols& value) {
        if (!value.isEmpty())
            body << symbolsOfNumbers({static_cast<int>(key), static_cast<int>(value.size())}) << value;
    };
    const Grid& grid = level.grid;
    if (grid.width() != limits::standardWidth || grid.height() != limits::standardHeight)
        add(CodeKey::Size, symbolsOfNumbers({grid.width(), grid.height()}));
    add(CodeKey::Walls, symbolsOfWalls(grid));
    for (const auto& [key, tile] : tilesInRuns)
        add(key, symbolsOfRuns(grid, tile));
    add(CodeKey::Start, symbolsOfStart(level.start));
    if (level.secondStart)
        add(CodeKey::SecondStart, symbolsOfStart(*level.secondStart));
    add(CodeKey::Rules, symbolsOfRules(level.rules));
    add(CodeKey::Name, code::symbolsOfText(toQString(level.name)));
    add(CodeKey::Author, code::symbolsOfText(toQString(level.author)));
    add(CodeKey::Hint, code::symbolsOfText(toQString(level.hint)));
    add(CodeKey::Apples, symbolsOfApples(level.apples));
    if (level.scenery != usualScenery)
        add(CodeKey::Scenery, code::symbolsOfText(toQString(level.scenery)));
    return code::spelled(levelCodeVersion, body);
}

QList<FoundCode> findLevelCodes(const QString& text) {
    static const QRegularExpression start(R"(snake ?([1-9]\d?)[\p{Pd} ])",
                                          QRegularExpression::CaseInsensitiveOption);
    QList<FoundCode> found;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : start.globalMatch(text)) {
        const int version = match.capturedView(1).toInt();
        const std::optional<code::Unwrapped> whole =
            code::unwrap(version, QStringView(text).mid(match.capturedEnd()));
        if (!whole)
            continue;
        addDamagedCodes(text.mid(done, match.capturedStart() - done), done, found);
        done = match.capturedEnd() + whole->length;
        FoundCode one{match.capturedStart(), done, levelInBody(version, whole->body)};
        if (!one.level) {
            one.fault = Text::later("This level code is from a newer Snake Garden.")
                            .then(Text::later("Upgrade Snake Garden to open it."));
        }
        addFoundCode(std::move(one), found);
    }
    addDamagedCodes(text.mid(done), done, found);
    return found;
}

LaterText describeDamagedCode() {
    return Text::later("This level code is cut short or mistyped.")
        .then(Text::later("Copy all of it again, from SNAKE to its last letter."));
}

} // namespace garden
