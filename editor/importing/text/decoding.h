#pragma once

#include "editor/base/note.h"

#include <QByteArray>
#include <QString>

namespace garden {

struct DecodedText {
    QString text;
    /// If not, nothing outside ASCII can be trusted, and each such letter is QChar::ReplacementCharacter.
    bool isUnicode = true;
};

/// As its byte-order mark says, or else as UTF-8. Throws FileError for a kind of file that is not plain text,
/// which a file's first bytes are enough to show.
DecodedText decodeText(const QByteArray& bytes);

/// That names were left out, since the file is not Unicode.
Note namesNotUnicodeNote();

/// The text with "\n" for every kind of line end.
QString withPlainLineEnds(QString text);

} // namespace garden
