#pragma once

#include "core/model/pack.h"
#include "editor/render/theme.h"

#include <QByteArray>
#include <QList>
#include <QPoint>
#include <QString>

/// The pictures of the exported game. The scripts in resources/scratch choose them by name.
namespace garden::scratch {

struct Costume {
    QString name;
    /// "png", drawn at twice its size, or "svg".
    QString format;
    QByteArray bytes;
    /// In its own pixels.
    QPoint centre;
};

const Theme& costumeTheme();

QList<Costume> snakeCostumes();
/// What the Snake sprite needs as well, on a level for two.
QList<Costume> secondSnakeCostumes();
/// A head that looks at the player.
Costume faceCostume(Player player);
QList<Costume> wallCostumes();
QList<Costume> foodCostumes();
/// What the Snake sprite stamps on the ground for each of a puzzle's apples.
QList<Costume> faintFoodCostumes();
/// Every number that an apple can have, as the next apple and as a later one.
QList<Costume> numberCostumes();
QList<Costume> backdrops();

} // namespace garden::scratch
