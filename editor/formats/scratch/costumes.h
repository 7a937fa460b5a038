#pragma once

#include "core/model/pack.h"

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

QList<Costume> snakeCostumes();
QList<Costume> wallCostumes();
QList<Costume> foodCostumes();
QList<Costume> backdrops();
/// One for each screen. The first shows until the green flag is clicked.
QList<Costume> cardCostumes(const Pack& pack);

} // namespace garden::scratch
