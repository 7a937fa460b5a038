#pragma once

#include <QByteArray>
#include <QString>

namespace garden {

/// UTF-8, UTF-16 or Windows-1252 as text. Throws FileError for a kind of file that is not plain text.
QString decodeText(const QByteArray& bytes);

/// The text with "\n" for every kind of line end.
QString withPlainLineEnds(QString text);

} // namespace garden
