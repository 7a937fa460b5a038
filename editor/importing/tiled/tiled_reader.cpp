#include "editor/importing/tiled/tiled_reader.h"

#include "editor/base/text.h"
#include "editor/importing/text/text_reader.h"
#include "editor/importing/tiled/tiled_map.h"
#include "editor/packs/pack_file.h"
#include "editor/packs/rows.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace garden {
namespace {

constexpr int tilesOfAnyTileset = 3;

bool isOurTileset(const TiledMap::Tileset& tileset) {
    return tileset.name == tilesetName;
}

std::optional<Tile> usualMeaningOf(int number, const TiledMap& map) {
    if (number == 0)
        return Tile::Grass;
    const TiledMap::Tileset* owner = nullptr;
    for (const TiledMap::Tileset& tileset : map.tilesets) {
        if (tileset.firstTile <= number && (owner == nullptr || tileset.firstTile > owner->firstTile))
            owner = &tileset;
    }
    if (owner == nullptr)
        return std::nullopt;
    const qint64 index = number - owner->firstTile;
    const bool isKnown = isOurTileset(*owner) ? index < std::ssize(tilesetTiles)
                                              : index < tilesOfAnyTileset && owner == &map.tilesets.first();
    return isKnown ? std::optional(tilesetTiles[index]) : std::nullopt;
}

/// A letter that means nothing in level text.
char32_t spareLetter(qsizetype index) {
    constexpr std::u32string_view plain = U"abcdefghijklmnstuvwxyzABCDEFGHIJKLMNSTUVWXYZ23456789";
    constexpr char32_t firstIdeograph = 0x4E00;
    return index < std::ssize(plain) ? plain[index] : firstIdeograph + static_cast<char32_t>(index);
}

/// "5, 6" as a pack writes a cell. Anything else stays, for the pack reader to judge.
QJsonValue propertyAsInPack(const QJsonValue& value) {
    static const QRegularExpression cell(R"(^\W{0,3}?(\d{1,4})[, ]+(\d{1,4})\W*$)");
    const QRegularExpressionMatch match = cell.match(value.toString());
    return match.hasMatch() && !value.toString().contains('-')
               ? QJsonArray{match.captured(1).toInt(), match.captured(2).toInt()}
               : value;
}

/// "12, 3; 4, 9" as a pack writes a list of cells. Tiled also lets each have a line of its own.
QJsonArray applesAsInPack(const QJsonValue& value) {
    static const QRegularExpression separator(R"([;\n])");
    QJsonArray cells;
    for (const QString& part : value.toVariant().toString().split(separator)) {
        const QString text = part.trimmed();
        if (text.isEmpty() && value.isString())
            continue;
        cells << propertyAsInPack(text);
        if (!cells.last().isArray()) {
            throw FileError(
                Text::later("In the map's property \"apples\", \"%1\" is not a column and a row.")
                    .arg(verbatim(text.left(40)))
                    .then(Text::later("Put a semicolon between the apples, as in \"12, 3; 4, 9\".")));
        }
    }
    return cells;
}

/// The properties have the keys of a pack's level, so the pack reader checks them.
void takeProperties(const TiledMap& map, Draft& draft, QList<Note>& notes) {
    QJsonObject level{{"rows", QJsonArray::fromStringList(gridRows(draft.grid))}, {"name", draft.fileName}};
    QJsonObject start;
    QJsonObject secondStart;
    QJsonObject rules;
    QJsonObject ofPack;
    QJsonObject pictures;
    for (const QString& key : map.properties.keys()) {
        const QJsonValue value = map.properties[key];
        if (key == "name" || key == "author" || key == "hint" || key == "scenery")
            level[key] = value;
        else if (key == "opening" || key == "ending")
            ofPack[key] = value;
        else if (key.endsWith(tiledPictureSuffix))
            pictures[key.section('_', 0, -2)] = value;
        else if (key == "apples")
            level[key] = applesAsInPack(value);
        else if (key == "second_head" || key == "second_heading" || key == "second_length")
            secondStart[key.section('_', 1)] = propertyAsInPack(value);
        else
            (key == "head" || key == "heading" || key == "length" ? start : rules)[key] =
                propertyAsInPack(value);
    }
    level["start"] = start;
    if (!secondStart.isEmpty())
        level["second_start"] = secondStart;
    level["rules"] = rules;
    draft.settings = readPackLevel(level, 0, notes);
    draft.hasStart = !start.isEmpty();
    ofPack["pictures"] = pictures;
    draft.surroundings = readPicturesAndStory(ofPack, notes);
}

} // namespace

ReadResult readTiledMap(const TiledMap& map, const QString& name, const ReadOptions& options) {
    const QList<int> tiles = topTiles(map);
    Draft draft{.decision = Draft::Decision::ForeignTiles,
                .fileName = toQString(levelNameFrom(name)),
                .grid = Grid(map.width, map.height)};
    QList<ForeignLetter>& letters = draft.annotations.letters;
    std::map<int, qsizetype> letterIndices;
    for (int index = 0; index < tiles.size(); ++index) {
        const int number = tiles[index];
        const Cell cell = draft.grid.cellAt(index);
        if (letterIndices.emplace(number, letters.size()).second) {
            letters << ForeignLetter{spareLetter(letters.size()),
                                     number == 0 ? Text::tr("An empty cell")
                                                 : Text::tr("Tile %1").arg(number),
                                     usualMeaningOf(number, map)};
        }
        ForeignLetter& letter = letters[letterIndices[number]];
        ++letter.count;
        draft.text += QString::fromUcs4(&letter.letter, 1) + (cell.column == map.width ? "\n" : "");
        draft.grid.set(cell, letter.usual.value_or(Tile::Grass));
        if (!letter.usual && !draft.cell) {
            draft.cell = cell;
            draft.problem = {
                Text::later("Row %1, column %2 has tile %3, which has no meaning here. A tileset's first "
                            "three tiles are grass, wall and portal O.")
                    .arg(cell.row)
                    .arg(cell.column)
                    .arg(number),
                cell.row, cell.column};
        }
    }

    QList<Note> notes;
    const bool isOurs = std::ranges::any_of(map.tilesets, isOurTileset);
    // Another game's properties may have our names and other meanings.
    takeProperties(isOurs ? map : TiledMap{}, draft, notes);
    if (draft.cell)
        throw NeedsDecision(draft.problem, draft);
    if (map.layers.size() > 1)
        notes << Note{
            Text::later("The map has several layers, so each cell was read from its topmost tile.")};
    if (map.layersLeftOut > 0)
        notes
            << Note{Text::later("Hidden layers, and layers of objects or pictures, were left out.")}.asLoss();

    ReadResult result = readMapDraft(draft, draft.text, {.size = options.size});
    result.notes << notes;
    result.statedCount = isOurs ? 1 : 0;
    if (!isOurs) {
        draft.problem = {Text::later("This map has a tileset of its own. Its first three tiles were read as "
                                     "grass, wall and portal O.")};
        result.notes << draft.problem;
        result.draft = std::make_shared<const Draft>(std::move(draft));
    }
    return result;
}

} // namespace garden
