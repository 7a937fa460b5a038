#include "editor/ui/importing/importing.h"

#include "editor/base/file_names.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/document/clipboard.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/common/waiting.h"
#include "editor/ui/importing/import_preview.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace garden {
namespace {

void addSentences(Imported& imported, const Input& input) {
    const QString opening = input.name + ": ";
    if (input.error)
        imported.losses << opening + input.error->message();
    for (const Note& note : input.result.notes)
        (note.isLoss ? imported.losses : imported.notes) << opening + note.message();
}

Imported settleInputs(QWidget& parent, QList<Input> inputs, const QString& acceptText) {
    Imported imported;
    for (Input& input : inputs) {
        if (const std::shared_ptr<const Draft> draft = ImportPreview::draftOf(input)) {
            ImportPreview preview(&parent, *draft, Text::tr("\"%1\" needs a look").arg(input.name),
                                  acceptText);
            if (inputs.size() > 1)
                preview.offerSkipping();
            const int outcome = preview.exec();
            if (outcome == QDialog::Rejected)
                return {.wasCancelled = true};
            input.mend(outcome == QDialog::Accepted ? preview.levels() : ReadResult());
            imported.wasPreviewed |= outcome == QDialog::Accepted;
        }
        addSentences(imported, input);
    }
    imported.pack = joinInputs(inputs);
    if (imported.pack.levelCount() > limits::levelsInPack)
        return {.losses = {describeLevelLimit()}};
    imported.notes << notesOnStoriesLeftOut(inputs, imported.pack);
    imported.wasCancelled = imported.pack.levels.empty() && imported.losses.isEmpty();
    imported.inputs = std::move(inputs);
    return imported;
}

Imported importPile(QWidget& parent, const QString& waiting, const QString& acceptText,
                    const std::function<QList<Input>(const PileOptions&)>& read) {
    QList<Input> inputs;
    try {
        if (!waitForWork(parent, waiting, [&](const Progress& progress) {
                inputs = read({.reading = {.progress = progress}});
            }))
            return {.wasCancelled = true};
    } catch (const FileError& error) {
        return {.losses = {error.message()}};
    }
    return settleInputs(parent, std::move(inputs), acceptText);
}

} // namespace

Imported importFiles(QWidget& parent, const QStringList& paths, const QString& acceptText) {
    const QFileInfo first(paths.first());
    const bool isOneFile = paths.size() == 1 && !first.isDir();
    Imported imported = importPile(
        parent,
        isOneFile ? Text::tr("Reading \"%1\"…").arg(first.fileName()) : Text::tr("Reading the files…"),
        acceptText, [&](const PileOptions& options) { return readPile(paths, options); });
    if (isOneFile && !imported.inputs.isEmpty()) {
        const Input& input = imported.inputs.first();
        imported.origin = {first.absoluteFilePath(), input.result.isPackFile, input.fingerprint};
    }
    return imported;
}

Imported importClipboard(QWidget& parent) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QString acceptText = Text::tr("Add to Pack");
    const QStringList paths = data != nullptr ? localPathsIn(*data) : QStringList();
    if (!paths.isEmpty())
        return importFiles(parent, paths, acceptText);
    if (data == nullptr || data->text().trimmed().isEmpty())
        return {.losses = {Text::tr("Copy the rows of a level first, from an e-mail or a document.")}};

    const NamedFile pasted{Text::tr("Pasted level"),
                           hasCopiedLevels() ? copiedPackFile() : data->text().toUtf8()};
    Imported imported =
        importPile(parent, Text::tr("Reading the clipboard…"), acceptText,
                   [&](const PileOptions& options) { return readPileInMemory(pasted, options); });
    imported.inputs.clear();
    return imported;
}

QStringList notesOnStoriesLeftOut(const QList<Input>& inputs, const Pack& taker) {
    QStringList notes;
    for (const Input& input : inputs) {
        if (const std::optional<Note> note = noteOnStoryLeftOut(input.result.pack, taker))
            notes << note->located(input.name);
    }
    return notes;
}

bool hasLevelsOrTellWhy(QWidget& parent, const Imported& imported, const QString& failure) {
    if (imported.pack.levels.empty() && !imported.wasCancelled)
        tell(&parent, MessageBox::Tone::Trouble, failure, imported.losses);
    return !imported.pack.levels.empty();
}

QStringList localPathsIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return sortedNames(paths);
}

} // namespace garden
