#include "tests/outside/scratch/vm_script.h"

#include "editor/formats/scratch/scratch_writer.h"
#include "editor/io/disk.h"
#include "tests/support/outside_programs.h"
#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace garden {
namespace {

QList<QJsonObject> vmStates(const QJsonValue& array) {
    QList<QJsonObject> states;
    for (const auto& state : array.toArray())
        states << state.toObject();
    return states;
}

} // namespace

VmScript::VmScript(const std::vector<SharedLevel>& levels, std::optional<int> seed)
    : m_project(writeScratchProject({.levels = levels}, {.seed = seed}).bytes) {}

QList<VmRecord> VmScript::playAll(const QList<VmScript>& scripts) {
    const QTemporaryDir folder;
    QJsonArray jobs;
    for (const VmScript& script : scripts) {
        const QString file = folder.filePath(QString::number(jobs.size()) + ".sb3");
        writeFile(file, script.m_project);
        jobs << QJsonObject{{"file", file}, {"actions", script.m_actions}};
    }
    const OutsideRun node =
        runOutside("node", {sourcePath("tests/outside/scratch/play.js")}, QJsonDocument(jobs).toJson());
    if (!node.succeeded)
        throw std::runtime_error(node.err.toStdString());
    QList<VmRecord> records;
    for (const auto& result : QJsonDocument::fromJson(node.out).array())
        records << VmRecord{vmStates(result.toObject().value("ticks")),
                            vmStates(result.toObject().value("looks"))};
    if (records.size() != scripts.size())
        throw std::runtime_error("play.js did not answer for every project");
    return records;
}

} // namespace garden
