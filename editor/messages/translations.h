#pragma once

#include <QLocale>

namespace garden {

/// Loads our words and Qt's own in that language, for the rest of the program's run. Returns whether
/// `folder` has ours; without them everything stays English.
bool loadTranslations(const QLocale& locale = {}, const QString& folder = ":/translations");

} // namespace garden
