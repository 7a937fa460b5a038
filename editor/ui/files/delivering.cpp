#include "editor/ui/files/delivering.h"

#include "editor/ui/common/waiting.h"
#include "editor/ui/files/file_questions.h"

namespace garden {

Delivered deliver(QWidget& window, WriteGuard& guard, const QString& waiting, const QString& failure,
                  const MakeDelivery& make) {
    using Outcome = Delivered::Outcome;
    std::optional<Delivery> delivery;
    const auto write = [&](const Progress& progress) {
        if (!delivery)
            delivery = make(progress);
        guard.write(*delivery, progress);
    };
    for (;;) {
        try {
            return waitForWork(window, waiting, write) ? Delivered{Outcome::Written, *delivery} : Delivered{};
        } catch (const NeedsConsent& needed) {
            const Answer answer = askToReplace(window, needed);
            if (answer != Answer::Yes)
                return {answer == Answer::No ? Outcome::AnotherNameWanted : Outcome::CalledOff};
            delivery->consent.insert(needed.files);
        } catch (const FileError& error) {
            return {askToWriteElsewhere(window, failure, error.note().message) ? Outcome::AnotherNameWanted
                                                                               : Outcome::CalledOff};
        }
    }
}

} // namespace garden
