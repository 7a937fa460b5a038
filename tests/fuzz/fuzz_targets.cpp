#include "editor/base/archive.h"
#include "editor/classroom/class_list.h"
#include "editor/classroom/pupils/register_reader.h"
#include "editor/importing/office/office_reader.h"
#include "editor/importing/office/spelled_document.h"
#include "editor/importing/pile.h"
#include "editor/importing/program/tokeniser.h"
#include "editor/importing/readers.h"
#include "editor/importing/scratch_reader.h"
#include "editor/importing/text/decoding.h"
#include "editor/importing/tiled/tiled_reader.h"
#include "editor/packs/json_fields.h"
#include "editor/packs/pack_file.h"
#include "tests/fuzz/fuzz_games.h"

#include <cstdint>
#include <functional>
#include <map>

namespace garden {
namespace {

/// A reader may refuse with a message. What it accepts must be a pack that we can save and open again.
void expectPackOrMessage(const std::function<ReadResult()>& read) {
    Pack pack;
    try {
        pack = read().pack;
    } catch (const NeedsDecision& error) {
        const Draft& draft = *error.draft();
        if (draft.text.isEmpty() || (draft.cell && !draft.grid.contains(*draft.cell)))
            qFatal("The preview could not show this draft.");
        try {
            pack = readDraft(draft, draft.text, {.letters = {{U' ', Tile::Grass}}, .size = SizeChoice::Crop})
                       .pack;
        } catch (const FileError&) {
            return;
        }
    } catch (const FileError&) {
        return;
    }
    if (readPackFile(packFileBytes(pack)).pack != pack)
        qFatal("The pack that was read does not survive saving.");
}

/// Text in all its forms, and exported games.
void fuzzText(const QByteArray& bytes) {
    const std::array<ReadOptions, 3> options{{{}, {.anySize = true}, {.anySize = true, .walls = "#"}}};
    if (!looksLikeZip(bytes))
        expectPackOrMessage([&] { return readLevels(bytes, "f", options[bytes.size() % options.size()]); });
}

/// Tokens come in order, do not overlap, and know their place. Then the text is read as a program.
void fuzzProgram(const QByteArray& bytes) {
    const QString text = withPlainLineEnds(QString::fromUtf8(bytes));
    const bool isOpened = bytes.size() % 2 == 0;
    program::Tokeniser tokens(text, isOpened ? program::Tokeniser::Comments::Opened
                                             : program::Tokeniser::Comments::Closed);
    qsizetype end = 0;
    int line = 1;
    for (program::Token token = tokens.next(); token.kind != program::Token::Kind::End;
         token = tokens.next()) {
        const qsizetype start = token.spelling.data() - text.constData();
        if (token.spelling.isEmpty() || start < end)
            qFatal("A token is empty, or overlaps the last.");
        line += static_cast<int>(QStringView(text).sliced(end, start - end).count(u'\n'));
        const qsizetype lineStart = start - token.place.column + 1;
        if (token.place.line != line || (lineStart > 0 && text[lineStart - 1] != u'\n'))
            qFatal("A token has the wrong place.");
        line += static_cast<int>(token.spelling.count(u'\n'));
        end = start + token.spelling.size();
    }
    fuzzText("level = [" + bytes);
    fuzzText(bytes);
}

void fuzzJson(const QByteArray& bytes) {
    expectPackOrMessage([&] { return readPackFile(bytes); });
    expectPackOrMessage([&] { return readScratchProject(bytes, "f"); });
}

/// A repeated cell may swell to the limit of 64 MiB, which takes the product seconds but the fuzzer minutes.
bool swells(const QByteArray& openDocument) {
    SpelledDocument document;
    spellOpenDocument(openDocument, document);
    return document.takeText().size() > 200'000;
}

/// The input's parts, between form feeds, are zipped here, so that no mutation is lost to a checksum.
void fuzzXml(const QByteArray& bytes) {
    const QByteArrayList parts = bytes.split('\f');
    expectPackOrMessage([&] {
        if (bytes.startsWith('{'))
            return readTiledMap(parseTmj(parseJson(bytes).object), "f", {});
        if (bytes.contains("<map"))
            return readTiledMap(parseTmx(bytes), "f", {});
        QList<NamedFile> files{{bytes.contains("<w:") ? "word/document.xml" : "content.xml", bytes}};
        if (parts.size() == 4) {
            files = {{"xl/workbook.xml", parts[0]},
                     {"xl/_rels/workbook.xml.rels", parts[1]},
                     {"xl/sharedStrings.xml", parts[2]},
                     {"xl/sheet.xml", parts[3]}};
        }
        if (parts.size() == 3) {
            files = {{"_rels/.rels", R"(<r Type="officeDocument" Target="main.xml"/>)"},
                     {"main.xml", parts[0]},
                     {"_rels/main.xml.rels", parts[1]},
                     {"part.xml", parts[2]}};
        }
        if (files.first().name == "content.xml" && swells(bytes))
            throw FileError(verbatim("Too slow to fuzz."));
        Archive archive(zipFiles(files));
        return readOfficeFile(archive, "f", {.anySize = true});
    });
}

void fuzzArchive(const QByteArray& bytes) {
    if (!looksLikeZip(bytes))
        return;
    const QList<Input> inputs = readPileInMemory({"f", bytes}, {.threads = 1});
    if (inputs.isEmpty())
        qFatal("The archive gave neither a level nor a message.");
    for (const Input& input : inputs) {
        expectPackOrMessage([&] {
            if (input.draft)
                throw NeedsDecision(*input.error, *input.draft);
            if (input.error)
                throw FileError(*input.error);
            return input.result;
        });
    }
}

/// The input is a register, and its lines are also the paths of a pile. Each hand-in must get one pupil.
void fuzzPupils(const QByteArray& bytes) {
    ClassRegister names{"f"};
    try {
        names.names = readRegisterFile(bytes).names;
    } catch (const FileError&) {
        // Then the pile has no register.
    }
    QList<Input> inputs;
    for (const QString& path : QString::fromUtf8(bytes).split('\n', Qt::SkipEmptyParts).mid(0, 40))
        inputs << Input{.path = path, .name = path, .error = Note()};
    ClassList list(classPileOf(inputs), {}, {}, names);
    list.answerFolders(true);
    qsizetype count = 0;
    for (const Pupil& pupil : list.pupils())
        count += std::ssize(pupil.handIns);
    if (count != inputs.size())
        qFatal("A hand-in has no pupil, or two.");
}

} // namespace
} // namespace garden

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace garden;
    static const std::map<QByteArray, void (*)(const QByteArray&)> targets{{"text", fuzzText},
                                                                           {"program", fuzzProgram},
                                                                           {"json", fuzzJson},
                                                                           {"xml", fuzzXml},
                                                                           {"archive", fuzzArchive},
                                                                           {"pupils", fuzzPupils},
                                                                           {"interpreter", fuzzInterpreter},
                                                                           {"marking", fuzzMarking}};
    static const auto target = targets.find(qgetenv("GARDEN_FUZZ_TARGET"));
    if (target == targets.end())
        qFatal(
            "Set GARDEN_FUZZ_TARGET to text, program, json, xml, archive, pupils, interpreter or marking.");
    target->second(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
