#pragma once

#include <QStringList>

namespace garden {

/// Without case, accents and separators: "MÜLLER, Zoë" has the words "muller" and "zoe".
QStringList wordsOfName(const QString& name);

/// The same for all spellings of one name, in any order.
QString keyOfName(const QString& name);

/// Its words run together, without any digits.
QString lettersOfName(const QString& name);

bool shareAWord(const QString& one, const QString& other);
/// As "Pri Shah" and "Priya S." are for Priya Shah.
bool isShortFor(const QString& shortened, const QString& name);
/// "Bo Lin" for "Bo Lin (new)".
QString withoutRemark(const QString& name);

/// "Ada" of "Ada Quill", "Quill, Ada" and "QUILL Ada", and "伟" of "林伟".
QString firstNameOf(const QString& name);

} // namespace garden
