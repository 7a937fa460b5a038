#include "editor/importing/readers.h"

#include "editor/base/archive.h"
#include "editor/base/disk.h"
#include "editor/base/text.h"
#include "editor/importing/code_reader.h"
#include "editor/importing/form_answers.h"
#include "editor/importing/office/office_reader.h"
#include "editor/importing/program/game_reader.h"
#include "editor/importing/scratch_reader.h"
#include "editor/importing/text/decoding.h"
#include "editor/importing/text/text_reader.h"
#include "editor/importing/text/web_page.h"
#include "editor/importing/tiled/tiled_reader.h"
#include "editor/packs/json_fields.h"
#include "editor/packs/pack_file.h"
#include "editor/scratch/project_rows.h"

#include <algorithm>

namespace garden {
namespace {

/// Pack files and games state their names and hints, which the reader of bare text never sees.
void dropUnreadWords(ReadResult& result) {
    bool hasDropped = false;
    const auto drop = [&](std::string& words) {
        if (toQString(words).contains(QChar::ReplacementCharacter)) {
            words.clear();
            hasDropped = true;
        }
    };
    Pack& pack = result.pack;
    for (std::string* words : {&pack.title, &pack.author, &pack.opening, &pack.ending})
        drop(*words);
    for (SharedLevel& shared : result.pack.levels) {
        Level level = *shared;
        for (std::string* words : {&level.name, &level.author, &level.hint})
            drop(*words);
        shared = std::move(level);
    }
    if (!hasDropped)
        return;
    result.notes << namesNotUnicodeNote();
    // Saving over it would lose those words for good.
    result.isPackFile = false;
}

/// A form's answers as CSV: several cells in quotes, each with the lines of a grid, or with a pack.
bool hasGridsInCells(const QString& text) {
    static const QRegularExpression cell(R"([,;\t]"([#.:O…]{4,}+\r?\n|\{\s*+""))");
    return text.count(cell) > 1;
}

/// A slip in the line that imports it must not hide a game, so the library's other uses count too.
std::optional<KitCode> pythonLibraryIn(const QString& text, const QString& fileName) {
    static const QRegularExpression use(
        R"((*ANYCRLF)^(?:import|from) [\w, .]{0,80}?\b(turtle|pygame)\b|^[ \t]*+(?:\w+ = )?(turtle|pygame)\.[\w.]+\()",
        QRegularExpression::MultilineOption);
    static const QRegularExpression program(R"((\.pyw?|\.txt|(^|/)[^./]*)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch found =
        fileName.contains(program) ? use.match(text) : QRegularExpressionMatch();
    if (!found.hasMatch())
        return std::nullopt;
    return found.captured(found.lastCapturedIndex()) == "turtle" ? KitCode::Turtle : KitCode::Pygame;
}

ReadResult readTypedText(const QString& text, const QString& name, const ReadOptions& options) {
    // Read as bare text, a pack would lose its rules.
    if (text.contains('"' + QString(packFileTag) + '"') && text.contains('{'))
        return readPackInText(text, options.progress);
    const auto isWordy = [](QChar letter) {
        return letter.isLetter() && !tileFromLetter(letter.toUpper().unicode());
    };
    ReadResult result = readText(text, name, options);
    result.isForm = hasGridsInCells(text);
    if (text.contains("\"xs2\"") && text.contains("\"ys2\""))
        result.notes << secondSnakeNote();
    // With other letters as walls, the level no longer tells what the file says.
    result.isBareRows =
        result.pack.levelCount() == 1 && std::ranges::none_of(text, isWordy) && options.walls.isEmpty();
    return result;
}

ReadResult readPlainText(QString text, const QByteArray& bytes, const QString& name,
                         const ReadOptions& options) {
    refuseLink(text);
    const QStringView start = QStringView(text).trimmed().left(1000);
    const auto hasKey = [&](const char* key) { return text.contains('"' + QString(key) + '"'); };
    if (start.startsWith('{')) {
        if (hasKey("tilewidth") && hasKey("layers") && !hasKey(packFileTag))
            return readTiledMap(parseTmj(parseJson(text.toUtf8()).object), name, options);
        if (hasKey("isStage") && !hasKey(packFileTag))
            return readScratchProject(text.toUtf8(), name + ".sb3", options);
        if (hasKey("layerInstances") && !hasKey(packFileTag)) {
            throw FileError(Text::later("This is an LDtk project, which Snake Garden cannot read.")
                                .then(Text::later("Have LDtk export it as a Tiled map, and open that.")));
        }
        // Another game's JSON may have a version, or levels with rows, but hardly both.
        const bool hasPackSettings = hasKey("version") || hasKey("rules") || hasKey("heading");
        if (hasKey("format") || (hasKey("levels") && hasKey("rows") && hasPackSettings))
            return readPackInText(text, options.progress);
    }
    if (start.startsWith('<') && start.contains(u"<map "))
        return readTiledMap(parseTmx(bytes), name, options);
    if (isPageOfText(text)) {
        const QString shown = textOfPage(withPlainLineEnds(std::move(text)));
        refuseLink(shown);
        return readWithCodes(withAnswersTaken(shown, false), name, options,
                             [&](const QString& rest, const ReadOptions& asRest) {
                                 return readPastedText(rest, name, asRest);
                             });
    }
    if (std::optional<ReadResult> game = readExportedGame(text))
        return std::move(*game);
    return readWithCodes(
        withAnswersTaken(text, true), name, options,
        [&](const QString& rest, const ReadOptions& asRest) { return readTypedText(rest, name, asRest); });
}

ReadResult readDocument(Archive& archive, const QString& name, const ReadOptions& options) {
    if (isOfficeFile(archive))
        return readOfficeFile(archive, name, options);
    const qsizetype entry =
        std::max(scratchEntry(archive, "project.json"), scratchEntry(archive, "sprite.json"));
    if (entry < 0)
        throw FileError(Text::later("There is no level in this archive."));
    return readScratchProject(archive.read(entry), name + ".sb3", options);
}

} // namespace

ReadResult readLevels(const QByteArray& bytes, const QString& fileName, const ReadOptions& options,
                      const ArchiveNest& nest) {
    if (looksLikeZip(bytes)) {
        Archive archive(bytes, nest);
        return readDocument(archive, nameOfFile(fileName), options);
    }
    if (bytes.size() > limits::textBytes)
        throw FileError(Text::later("The file is larger than the limit of 64 MiB."));
    DecodedText decoded = decodeText(bytes);
    // Unlike a block, a line does not show whether it is ours.
    if (const std::optional<KitCode> code =
            options.takeProgram ? pythonLibraryIn(decoded.text, fileName) : std::nullopt)
        options.takeProgram(bytes, *code, true);
    ReadResult result = readPlainText(std::move(decoded.text), bytes, nameOfFile(fileName), options);
    if (!decoded.isUnicode)
        dropUnreadWords(result);
    return result;
}

ReadResult readDraft(const Draft& draft, const QString& text, const ReadOptions& options) {
    if (draft.settings)
        return readMapDraft(draft, text, options);
    std::optional<ReadResult> game = readExportedGame(text);
    return game ? std::move(*game) : readText(text, draft.fileName, options);
}

bool isDocument(const Archive& archive) {
    return isOfficeFile(archive) || scratchEntry(archive, "project.json") >= 0 ||
           scratchEntry(archive, "sprite.json") >= 0;
}

QStringList readableFilePatterns() {
    return {"*.snakepack", "*.txt", "*.zip",  "*.sb3", "*.sprite3", "*.csv", "*.tsv",  "*.docx", "*.odt",
            "*.xlsx",      "*.ods", "*.pptx", "*.odp", "*.py",      "*.js",  "*.json", "*.c",    "*.cpp",
            "*.h",         "*.cs",  "*.java", "*.ts",  "*.html",    "*.md",  "*.tmx",  "*.tmj"};
}

} // namespace garden
