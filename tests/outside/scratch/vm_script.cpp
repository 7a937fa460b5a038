#include "tests/outside/scratch/vm_script.h"

#include "editor/base/disk.h"
#include "editor/scratch/pack_list.h"
#include "editor/scratch/scratch_writer.h"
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

QStringList wordsOfLooks(const VmRecord& record, const char* key) {
    QStringList words;
    for (const QJsonObject& look : record.looks)
        words << look[key].toVariant().toString();
    return words;
}

QString headIn(const QJsonObject& state, const char* snake) {
    return state[snake].toString().section(' ', 0, 0);
}

bool isAFrameAfter(const QJsonObject& later, const QJsonObject& earlier, int milliseconds) {
    const int late = later["ms"].toInt() - earlier["ms"].toInt() - milliseconds;
    return late >= 0 && late <= 34;
}

VmScript::VmScript(const std::vector<SharedLevel>& levels, std::optional<int> seed)
    : m_project(writeScratchProject({.levels = levels}, {.seed = seed}).bytes) {}

VmScript VmScript::exported(const Pack& pack, const WriteOptions& options) {
    return VmScript(writeScratchProject(pack, options).bytes);
}

VmScript VmScript::inLastProject(const std::vector<SharedLevel>& levels, int seed) {
    VmScript script{QByteArray()};
    const Pack pack{.levels = levels};
    script.m_job = {{"pack", QJsonArray::fromStringList(scratch::packListItems(pack, solutionsOf(pack, {})))},
                    {"seed", seed}};
    return script;
}

VmScript& VmScript::play(const std::string& firstMoves, const std::string& secondMoves) {
    QJsonArray keys;
    for (std::size_t tick = 0; tick < firstMoves.size(); ++tick) {
        const char second = "wsad."[std::string_view("UDLR.").find(secondMoves.at(tick))];
        keys << QString::fromStdString({firstMoves[tick], second});
    }
    return add("play", keys);
}

QMap<QString, VmRecord> VmScript::playAll(const QMap<QString, VmScript>& scripts) {
    QList<VmRecord> records = playAll(scripts.values());
    QMap<QString, VmRecord> named;
    for (const QString& name : scripts.keys())
        named[name] = records.takeFirst();
    return named;
}

QList<VmRecord> VmScript::playAll(const QList<VmScript>& scripts) {
    const QTemporaryDir folder;
    QJsonArray jobs;
    for (const VmScript& script : scripts) {
        QJsonObject job = script.m_job;
        job["actions"] = script.m_actions;
        if (!script.m_project.isEmpty()) {
            const QString file = folder.filePath(QString::number(jobs.size()) + ".sb3");
            writeFile(file, script.m_project);
            job["file"] = file;
        }
        jobs << job;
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
