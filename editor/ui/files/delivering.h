#pragma once

#include "editor/exporting/write_guard.h"

class QWidget;

namespace garden {

using MakeDelivery = std::function<Delivery(const Progress&)>;

struct Delivered {
    enum class Outcome { Written, AnotherNameWanted, CalledOff };

    Outcome outcome = Outcome::CalledOff;
    /// What was written.
    Delivery delivery;

    bool isWritten() const { return outcome == Outcome::Written; }
    bool wantsAnotherName() const { return outcome == Outcome::AnotherNameWanted; }
};

/// How the window writes any file: it makes and writes it in the background, and asks where the guard needs
/// consent. After a failure it says why, under the headline `failure`, and offers another name or place.
Delivered deliver(QWidget& window, WriteGuard& guard, const QString& waiting, const QString& failure,
                  const MakeDelivery& make);

} // namespace garden
