#include "editor/ui/files/delivering.h"

#include "editor/base/text.h"
#include "editor/ui/common/waiting.h"
#include "editor/ui/files/file_questions.h"

#include <QFileInfo>

namespace garden {

std::optional<Delivery> deliver(QWidget& window, WriteGuard& guard, const DeliveryRequest& request) {
    const bool isSave = request.kind == DeliveryRequest::Kind::Save;
    const QString waiting = isSave ? Text::tr("Saving \"%1\"…") : Text::tr("Making \"%1\"…");
    const QString failure = isSave ? Text::tr("\"%1\" was not saved") : Text::tr("\"%1\" was not exported");
    QString path = request.path.isEmpty() ? request.askPath() : request.path;
    std::optional<Delivery> delivery;
    const auto write = [&](const Progress& progress) {
        if (!delivery)
            delivery = request.make(path, progress);
        guard.write(*delivery, progress);
    };
    while (!path.isEmpty()) {
        const QString name = QFileInfo(path).fileName();
        try {
            return waitForWork(window, waiting.arg(name), write) ? delivery : std::nullopt;
        } catch (const NeedsConsent& needed) {
            const Answer answer = askToReplace(window, needed);
            if (answer == Answer::Cancel)
                break;
            if (answer == Answer::Yes) {
                delivery->consent.insert(needed.files);
                continue;
            }
        } catch (const FileError& error) {
            if (!askToWriteElsewhere(window, failure.arg(name), error.message()))
                break;
        }
        delivery.reset();
        path = request.askPath();
    }
    return std::nullopt;
}

} // namespace garden
