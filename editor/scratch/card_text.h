#pragma once

#include "core/model/pack.h"

#include <QColor>
#include <QPoint>
#include <QString>

/// Words and frames for the SVG costumes of the exported game.
namespace garden::scratch {

/// Scratch sets the text in its own font, which we cannot measure. This errs on the wide side for words, and
/// is at most a tenth too narrow for a run of one letter.
double widthInEms(QStringView text);
int sizeToFit(const QString& text, int largest, double width);
/// XML cannot hold control characters.
QString withoutControlCharacters(QString text);

/// One line, whose baseline's middle is at `middle`.
QString cardText(const QString& text, QPoint middle, int size, const QColor& color);
/// A button 30 high about `middle`.
QString cardButton(const QString& words, QPoint middle, int width, const QColor& fill, const QColor& ink);
/// All levels share the cards, so it is that of the first one's scenery.
QColor cardFrameColor(const Pack& pack);

} // namespace garden::scratch
