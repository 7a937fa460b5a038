#include "editor/classroom/class_pile.h"

#include "editor/base/job.h"
#include "editor/base/text.h"
#include "editor/classroom/file_parts.h"
#include "editor/classroom/pupils/path_names.h"
#include "editor/classroom/pupils/pupil_names.h"
#include "editor/importing/companions.h"
#include "editor/importing/scratch_reader.h"
#include "editor/packs/pack_file.h"

#include <QRegularExpression>

#include <QDateTime>
#include <QFileInfo>

namespace garden {
namespace {

using marking::MarkedGame;
using GamesByFingerprint = QHash<QByteArray, std::shared_ptr<const MarkedGame>>;

/// Equal files are marked once, and all on every core.
GamesByFingerprint markEachOnce(const ClassPile& pile, const std::function<bool(const ClassFile&)>& isWanted,
                                const Progress& progress,
                                const std::function<MarkedGame(const Input&)>& mark) {
    QSet<QByteArray> seen;
    std::vector<const Input*> inputs;
    for (const ClassFile& file : pile) {
        if (isWanted(file) && !seen.contains(file.input.programFingerprint)) {
            seen << file.input.programFingerprint;
            inputs.push_back(&file.input);
        }
    }
    std::vector<std::shared_ptr<const MarkedGame>> marked(inputs.size());
    forEachWithProgress(
        static_cast<int>(inputs.size()), progress.saying(Text::tr("Playing game %1 of %2…")),
        [&](int index) { marked[index] = std::make_shared<const MarkedGame>(mark(*inputs[index])); });
    GamesByFingerprint games;
    for (std::size_t index = 0; index < inputs.size(); ++index)
        games.insert(inputs[index]->programFingerprint, marked[index]);
    return games;
}

/// Only our exported games hold such levels. The checks are for the lesson's game, and would call a snake
/// that waits to be steered, or an apple that lies under it, a fault.
bool isGameForPuzzles(const Input& input) {
    return input.result.pack.hasPuzzleOrSteering();
}

void findContent(ClassFile& file) {
    const Input& input = file.input;
    const std::shared_ptr<const Draft>& draft = input.draft ? input.draft : input.result.draft;
    file.hasDraft = draft != nullptr;
    if (draft) {
        file.content = fingerprintOf(draft->text.toUtf8());
        return;
    }
    if (input.error && input.code != KitCode::Scratch) {
        file.content = input.programFingerprint;
        return;
    }
    if (input.error) {
        // A file that could not even be opened has only its name.
        file.content = input.sample.isEmpty() ? fingerprintOf(fileNameOf(input.name).toUtf8()) : input.sample;
        return;
    }
    for (const SharedLevel& level : input.result.pack.levels) {
        // A name that the file states stays the same when the file is renamed, even if they were alike.
        const bool isStated = file.levelContents.size() < input.result.statedCount;
        file.levelContents << fingerprintOf(
            packFileBytes({.levels = {isStated ? level : inOtherFile(level, input.place(), {})}}));
    }
    // A class's games all have the same levels.
    file.content = fingerprintOf(file.levelContents.join() + input.programFingerprint);
}

/// The answers of one sheet share a file name, so only their contents can keep their notes apart. Two
/// children may have pasted one code, and one child may have sent hers twice.
void tellAnswersApart(ClassPile& pile) {
    const auto keyOf = [](const ClassFile& file) -> QByteArray {
        return file.content + keyOfName(file.origin.sender.name).toUtf8();
    };
    QHash<QByteArray, int> equals;
    for (const ClassFile& file : std::as_const(pile))
        ++equals[file.input.name.toUtf8() + keyOf(file)];
    QHash<QByteArray, int> counts;
    for (ClassFile& file : pile) {
        if (file.part.isEmpty())
            continue;
        const QByteArray sheet = file.input.name.toUtf8();
        // With no name, the order of two equal codes says nothing of whose each is, but the words beside them
        // do.
        const bool needsWords = file.origin.sender.name.isEmpty() && equals[sheet + keyOf(file)] > 1;
        const QByteArray key = keyOf(file) + (needsWords ? file.context.toUtf8() : QByteArray());
        if (const int earlier = counts[sheet + key]++; earlier > 0 || key != file.content)
            file.content = fingerprintOf(key + '\n' + QByteArray::number(earlier));
    }
}

} // namespace

const Sender& ClassFile::sender(const QMap<QString, bool>& folders) const {
    if (input.result.isForm && !origin.sender.isPlatform()) {
        static const Sender none;
        return none;
    }
    return origin.sharedFolder.isKnown() && folders.value(origin.sharedFolder.key) ? origin.sharedFolder
                                                                                   : origin.sender;
}

ClassPile classPileOf(QList<Input> inputs) {
    QStringList paths;
    for (const Input& input : std::as_const(inputs))
        paths << input.name;
    const QList<FileOrigin> origins = originsOf(paths);
    ClassPile pile;
    for (qsizetype index = 0; index < inputs.size(); ++index)
        pile << partsOfFile({std::move(inputs[index]), origins[index]});
    ClassFile* const files = pile.data();
    forEachInParallel(static_cast<int>(pile.size()), [files](int index) { findContent(files[index]); });
    tellAnswersApart(pile);
    return pile;
}

void markGames(ClassPile& pile, const Progress& progress) {
    const GamesByFingerprint games = markEachOnce(
        pile,
        [](const ClassFile& file) { return !file.input.program.isEmpty() && !isGameForPuzzles(file.input); },
        progress,
        [&](const Input& input) {
            return input.code == KitCode::Scratch ? marking::markScratchGame(input.program, progress.silent())
                                                  : MarkedGame{MarkedGame::Kind::NotRun, input.code};
        });
    const bool isGameLesson = std::ranges::any_of(games, &MarkedGame::isMarked);
    for (ClassFile& file : pile) {
        const std::shared_ptr<const MarkedGame> game = games.value(file.input.programFingerprint);
        if (!game)
            continue;
        file.savedAtSeconds = QFileInfo(file.input.path).lastModified().toSecsSinceEpoch();
        const bool hasNoRows = file.input.error && file.input.error->message == describeProjectWithNoLevel();
        // Where a class only draws levels, a project that holds one is no more than that level.
        const bool isMeantAsGame = game->kind == MarkedGame::Kind::AnotherKind ? hasNoRows || isGameLesson
                                                                               : hasNoRows && isGameLesson;
        if (game->isMarked() || game->isPython() || game->kind == MarkedGame::Kind::Unreadable ||
            isMeantAsGame)
            file.game = game;
        if (!game->isPython())
            file.input.program = {};
    }
}

void runPythonGames(ClassPile& pile, const marking::Python& python, const Progress& progress) {
    const GamesByFingerprint games = markEachOnce(pile, isNotRun, progress, [&](const Input& input) {
        return marking::markPythonGame(python, input.program, input.code, progress.silent());
    });
    for (ClassFile& file : pile)
        file.game = games.value(file.input.programFingerprint, file.game);
}

bool isNotRun(const ClassFile& file) {
    return file.game && file.game->kind == MarkedGame::Kind::NotRun;
}

std::optional<QString> endOfFileName(const Level& level, const QString& file) {
    static const QRegularExpression number(R"(^( \d+)?$)");
    const QString name = toQString(level.name);
    const QString stem = nameOfFile(file);
    if (!name.startsWith(stem) || !name.mid(stem.size()).contains(number))
        return std::nullopt;
    return name.mid(stem.size());
}

SharedLevel inOtherFile(const SharedLevel& level, const QString& from, const QString& to) {
    const std::optional<QString> end = endOfFileName(*level, from);
    if (!end || nameOfFile(from) == nameOfFile(to))
        return level;
    Level renamed = *level;
    renamed.name = levelNameFrom(nameOfFile(to) + *end);
    return renamed;
}

bool isSameFileOfPile(const QString& one, const QString& other) {
    return one == other || one.endsWith('/' + other) || other.endsWith('/' + one);
}

} // namespace garden
