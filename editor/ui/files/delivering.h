#pragma once

#include "editor/exporting/write_guard.h"

class QWidget;

namespace garden {

/// Something for the window to write.
struct DeliveryRequest {
    /// Chooses the words: "Saving" and "was not saved", or "Making" and "was not exported".
    enum class Kind { Save, Export };

    Kind kind = Kind::Save;
    /// Where it goes. If this is empty, the user is asked.
    QString path;
    /// Gives nothing if the user cancels.
    std::function<QString()> askPath;
    /// Runs in the background.
    std::function<Delivery(const QString& path, const Progress&)> make;
};

/// How the window writes any file. It asks where the guard needs consent, and after a failure it says why and
/// offers another name. Gives what was written, or none if the user called it off.
std::optional<Delivery> deliver(QWidget& window, WriteGuard& guard, const DeliveryRequest& request);

} // namespace garden
