#pragma once

#include "editor/base/disk.h"
#include "editor/render/sounds.h"
#include "editor/scratch/costumes.h"
#include "editor/scratch/script_text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QRect>
#include <QVariantMap>

namespace garden::scratch {

/// A variable that shows on the stage, or the place of a list for when its box is ticked.
struct Monitor {
    QString name;
    QRect box;
    /// Until a script shows it.
    bool isHidden = false;
    /// It shows the value alone, without the variable's name.
    bool isLarge = false;
};

/// Puts compiled sprites and their costumes together as an .sb3.
class ProjectBuilder {
public:
    ProjectBuilder(SpriteSource stage, QList<Costume> backdrops)
        : m_stage(std::move(stage)), m_backdrops(std::move(backdrops)) {}

    /// Later sprites are in front.
    void addSprite(const QString& name, const SpriteSource& source, const QList<Costume>& costumes,
                   bool visible = false, QPoint place = {}, int direction = 90);
    void giveSoundsToLastSprite(const QList<Sound>& sounds);
    /// `data` gives the first values of some of the stage's variables and lists.
    QByteArray projectJson(const QJsonObject& data, const QList<Monitor>& monitors);
    QByteArray zipped(const QByteArray& projectJson) const;

private:
    QJsonObject target(const QString& name, const SpriteSource& source, const QList<Costume>& costumes);
    QJsonObject addCostume(const Costume& costume);
    QJsonObject addAsset(const QString& name, const QString& format, const QByteArray& bytes);

    SpriteSource m_stage;
    QList<Costume> m_backdrops;
    QJsonArray m_sprites;
    QVariantMap m_messages;
    QMap<QString, NamedFile> m_assets;
};

} // namespace garden::scratch
