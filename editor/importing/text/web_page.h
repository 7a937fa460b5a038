#pragma once

#include <QString>

namespace garden {

/// Whether it is HTML such as a learning platform makes of what a pupil types into a box. A page with a
/// script is a program, unless rows stand between its tags.
bool isPageOfText(const QString& text);

/// What a browser shows of it: a line for each paragraph, and a line of comma-separated cells for each row of
/// a table. Throws FileError past the limit.
QString textOfPage(const QString& html);

} // namespace garden
