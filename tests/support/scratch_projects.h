#pragma once

#include "editor/base/archive.h"
#include "editor/base/json_text.h"
#include "editor/scratch/script_compiler.h"
#include "tests/support/testing.h"

#include <QJsonArray>

/// Small Scratch projects as a class might make them, from scripts in the notation of resources/scratch.
namespace garden {

inline QString addBlocksFor(const QStringList& rows) {
    return "add [" + rows.join("] to [level v]\nadd [") + "] to [level v]\n";
}

inline QString twoLevelScript(const QStringList& first, const QStringList& second) {
    return "when I receive [build v]\ndelete all of [level v]\nif <(level no) = (1)> then\n" +
           addBlocksFor(first) + "else\n" + addBlocksFor(second) + "end\n";
}

/// An .sb3 with the sprite Wall, and on the stage the variable `level no` and the list `level`.
inline QByteArray projectWithScripts(const QString& scripts, const QStringList& savedRows = {}) {
    const scratch::SpriteSource data{{"level no"}, {"level"}, {}};
    const QJsonArray list{"level", QJsonArray::fromStringList(savedRows)};
    const QJsonObject stage{{"isStage", true}, {"lists", QJsonObject{{scratch::stageDataId("level"), list}}}};
    const QJsonArray targets{stage, scratch::compileSprite("Wall", scratch::parseSprite(scripts), data)};
    return zipFiles({{"project.json", jsonText(QJsonObject{{"targets", targets}})}});
}

/// A project that Scratch saved, with its level in a list of that name.
inline QByteArray projectWithListCalled(const QByteArray& name) {
    Archive saved(fixture("scratch/resaved.sb3"));
    QByteArray json = saved.read(saved.names().indexOf("project.json"));
    return zipFiles({{"project.json", json.replace("\"level\"", QByteArray('"' + name + '"'))}});
}

} // namespace garden
