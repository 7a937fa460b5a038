#include "app/gui/files/importing.h"

#include "editor/batch/inputs.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"
#include "editor/state/file_watch.h"
#include "editor/widgets/importing/import_preview.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QScopeGuard>
#include <QUrl>

namespace garden {
namespace {

void addSentences(Imported& imported, const Input& input) {
    const QString opening = QFileInfo(input.path).fileName() + ": ";
    if (input.error)
        imported.losses << opening + input.error->message;
    for (const Note& note : input.result.notes)
        (note.isLoss ? imported.losses : imported.notes) << opening + note.message;
}

Imported settleInputs(QWidget& parent, QList<Input> inputs, const QString& acceptText) {
    Imported imported;
    for (Input& input : inputs) {
        if (const std::shared_ptr<const Draft> draft = ImportPreview::draftOf(input)) {
            ImportPreview preview(&parent, *draft,
                                  Text::tr("\"%1\" needs a look").arg(QFileInfo(input.path).fileName()),
                                  acceptText);
            if (inputs.size() > 1)
                preview.offerSkipping();
            const int outcome = preview.exec();
            if (outcome == QDialog::Rejected)
                return {.wasCancelled = true};
            input = {input.path, outcome == QDialog::Accepted ? preview.levels() : ReadResult()};
            imported.wasPreviewed |= outcome == QDialog::Accepted;
        }
        addSentences(imported, input);
    }
    imported.pack = joinInputs(inputs);
    if (imported.pack.levelCount() > limits::levelsInPack)
        return {.losses = {describeLevelLimit()}};
    imported.wasCancelled = imported.pack.levels.empty() && imported.losses.isEmpty();
    return imported;
}

} // namespace

QStringList localPathsIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

Imported importFiles(QWidget& parent, const QStringList& paths, const QString& acceptText) {
    Origin origin;
    QList<Input> inputs;
    {
        QGuiApplication::setOverrideCursor(Qt::WaitCursor);
        const auto restore = qScopeGuard(QGuiApplication::restoreOverrideCursor);
        // The fingerprint comes first: a change in between then counts as a change, and is not overwritten.
        if (const QFileInfo file(paths.value(0)); paths.size() == 1 && !file.isDir())
            origin = {file.absoluteFilePath(), false, fingerprintOfFile(paths.first())};
        inputs = readInputs(paths, {});
    }
    origin.isPackFile = !origin.path.isEmpty() && inputs.first().result.isPackFile;
    Imported imported = settleInputs(parent, std::move(inputs), acceptText);
    imported.origin = origin;
    return imported;
}

Imported importClipboard(QWidget& parent, const QMimeData* data) {
    const QString acceptText = Text::tr("Add to Pack");
    const QStringList paths = data != nullptr ? localPathsIn(*data) : QStringList();
    if (!paths.isEmpty())
        return importFiles(parent, paths, acceptText);
    if (data == nullptr || data->text().trimmed().isEmpty())
        return {.losses = {Text::tr("Copy the rows of a level first, from an e-mail or a document.")}};

    Input input{Text::tr("Pasted level")};
    try {
        input.result = readLevels(data->text().toUtf8(), input.path);
    } catch (const NeedsDecision& error) {
        input = {input.path, {}, error.note(), error.draft()};
    } catch (const FileError& error) {
        input.error = error.note();
    }
    return settleInputs(parent, {input}, acceptText);
}

} // namespace garden
