#pragma once

#include <QString>

namespace garden {

/// Whether it is HTML with no script, such as a learning platform makes of what a pupil types into a box.
bool isPageOfText(const QString& text);

/// What a browser shows of it: a line for each paragraph, and a line of comma-separated cells for each row of
/// a table. Throws FileError past the limit.
QString textOfPage(const QString& html);

} // namespace garden
