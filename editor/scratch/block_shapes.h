#pragma once

#include <QColor>
#include <QPainterPath>

/// The outlines and colours of Scratch's blocks, for words 28 units high.
namespace garden::scratch {

enum class BlockTop { Notch, Hat, Definition };

/// How far a hat's bump rises above its block, and a block's tab hangs below it.
inline constexpr double hatRise = 24;
inline constexpr double tabDepth = 9;
/// The upright of an `if` or a loop.
inline constexpr double armWidth = 24;

/// `bars` are the block itself, and then the `else` and the foot of one that holds others.
QPainterPath stackOutline(const QList<QRectF>& bars, BlockTop top, bool hasTab);
QPainterPath roundOutline(const QRectF& box);
QPainterPath pointedOutline(const QRectF& box);
QPainterPath flagOutline(const QRectF& box);

/// The colour of the opcode's palette. An unknown one is a block of the pupil's own.
QColor blockColour(const QString& opcode);

} // namespace garden::scratch
