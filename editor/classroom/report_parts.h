#pragma once

#include "editor/importing/pile.h"

#include <QJsonObject>

/// What the reports on levels and on games have in common.
namespace garden {

/// A line of CSV, in which no cell can become a formula.
QString reportLine(QStringList cells);
/// UTF-8 with a byte-order mark, for spreadsheets.
QByteArray reportBytes(const QString& lines);
/// Adds "file", and "entry" for a file in an archive.
QJsonObject withSource(QJsonObject object, const Input& input);

} // namespace garden
