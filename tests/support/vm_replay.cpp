#include "tests/support/vm_replay.h"

#include "editor/base/archive.h"
#include "tests/support/outside_programs.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace garden {
namespace {

using interpreter::Cue;
using interpreter::Machine;
using interpreter::Value;

/// As replay.js. The two have different libraries of sines, so the last digits are left out.
QString spelledNumber(double number) {
    if (std::abs(number) < 1e9)
        return QString::number(static_cast<qint64>(interpreter::roundedAsInScratch(number * 1e5 + 0.013)));
    return std::isnan(number) ? "NaN" : number < 0 ? "-huge" : "huge";
}

QString spelledValue(const Value& value) {
    if (value.isNumber() && value.readsAsNumber())
        return spelledNumber(value.number());
    const QString text = QString::fromStdU16String(value.text());
    return value.isText() ? '"' + text + '"' : text;
}

QString spelledPose(const Machine& machine, int sprite, const interpreter::Pose& pose) {
    QString text = QString::fromStdU16String(machine.project().sprites[sprite].name);
    for (const double number : {pose.x, pose.y, pose.direction, pose.size, static_cast<double>(pose.costume)})
        text += ' ' + spelledNumber(number);
    return text;
}

QString stateOf(const Machine& machine) {
    QStringList lines;
    for (const int index : machine.layers()) {
        const interpreter::Actor& actor = machine.actor(index);
        QStringList data;
        for (const interpreter::Datum& datum : machine.project().variables) {
            if (datum.sprite == actor.sprite)
                data << QString::fromStdU16String(datum.name) + '=' +
                            spelledValue(actor.variables[datum.slot]);
        }
        for (const interpreter::Datum& datum : machine.project().lists) {
            if (datum.sprite != actor.sprite)
                continue;
            QStringList items;
            for (const Value& item : actor.lists[datum.slot])
                items << spelledValue(item);
            data << QString::fromStdU16String(datum.name) + '=' + items.join(',');
        }
        data.sort();
        lines << spelledPose(machine, actor.sprite, actor.pose) +
                     (actor.pose.isVisible ? " true \"" : " false \"") +
                     QString::fromStdU16String(actor.speech) + '"'
              << data;
    }
    if (machine.drawing().isErased)
        lines << "erased";
    for (const interpreter::Stamp& stamp : machine.drawing().stamps)
        lines << spelledPose(machine, stamp.sprite, stamp.pose);
    return lines.join('\n');
}

QJsonArray cueAsJson(const Cue& cue, const interpreter::Project& project) {
    QJsonArray values;
    for (const Value& value : cue.values)
        values << (value.isNumber() ? QJsonValue(value.number()) : QString::fromStdU16String(value.text()));
    const auto setting = [&](const char* name, const interpreter::Datum& datum) {
        return QJsonArray{name, datum.sprite, toQString(datum.id), values};
    };
    switch (cue.kind) {
    case Cue::Kind::Frames: return {"frames", cue.subject, cue.x};
    case Cue::Kind::GreenFlag: return {"greenFlag"};
    case Cue::Kind::Key: return {"key", values[0], cue.subject == 1};
    case Cue::Kind::Mouse: return {"mouse", cue.x, cue.y, cue.subject == 1};
    case Cue::Kind::Answer: return {"answer", values[0]};
    case Cue::Kind::SeedDice: return {"seedDice", cue.subject};
    case Cue::Kind::LoadDice: return {"loadDice", toQString(project.blocks[cue.subject].id), cue.x};
    case Cue::Kind::SlowDown: return {"slowDown", toQString(project.lists[cue.subject].id), cue.x};
    case Cue::Kind::SetVariable: return setting("setVariable", project.variables[cue.subject]);
    case Cue::Kind::SetList: return setting("setList", project.lists[cue.subject]);
    case Cue::Kind::Place: return {"place", cue.subject, cue.x, cue.y};
    }
    return {};
}

QJsonArray replayInVm(const QList<Replay>& replays) {
    QJsonArray jobs;
    for (const Replay& replay : replays) {
        const auto project = projectOf(replay.projectJson);
        QJsonArray cues;
        for (const Cue& cue : replay.cues)
            cues << cueAsJson(cue, *project);
        jobs << QJsonObject{{"project", QString::fromUtf8(replay.projectJson)},
                            {"passes", replay.passes},
                            {"cues", cues},
                            {"isEachFrame", replay.isComparedEachFrame}};
    }
    const OutsideRun node =
        runOutside("node", {sourcePath("tests/outside/scratch/replay.js")}, QJsonDocument(jobs).toJson());
    QJsonArray results = QJsonDocument::fromJson(node.out).array();
    if (!node.succeeded || results.size() != jobs.size())
        throw std::runtime_error("replay.js: " + node.err.right(2000).toStdString());
    return results;
}

QString firstDifference(const Replay& replay, const QJsonArray& states) {
    Machine machine(projectOf(replay.projectJson), replay.passes);
    machine.setStepsLeft(std::numeric_limits<int>::max());
    QStringList ours;
    for (const Cue& cue : replay.cues) {
        if (cue.kind != Cue::Kind::Frames || !replay.isComparedEachFrame) {
            perform(cue, machine);
            continue;
        }
        for (int frame = 0; frame < cue.subject; ++frame) {
            machine.frame(cue.x);
            ours << stateOf(machine);
        }
    }
    ours << stateOf(machine);
    for (qsizetype frame = 0; frame < ours.size(); ++frame) {
        if (ours[frame] == states[frame].toString())
            continue;
        const QStringList lines = ours[frame].split('\n');
        const QStringList theirs = states[frame].toString().split('\n');
        const auto line = std::ranges::mismatch(lines, theirs).in1 - lines.begin();
        return QString("%1, frame %2: we have %3, and Scratch has %4")
            .arg(replay.name, QString::number(frame + 1), lines.value(line).left(300),
                 theirs.value(line).left(300));
    }
    return {};
}

} // namespace

QByteArray projectJsonIn(const QByteArray& sb3) {
    Archive archive(sb3);
    return archive.read(archive.names().indexOf("project.json"));
}

std::shared_ptr<const interpreter::Project> projectOf(const QByteArray& projectJson) {
    return std::make_shared<const interpreter::Project>(interpreter::readProject(projectJson.toStdString()));
}

QStringList differencesFromVm(const QList<Replay>& replays) {
    const QJsonArray results = replayInVm(replays);
    QStringList differences;
    for (qsizetype index = 0; index < replays.size(); ++index)
        differences << firstDifference(replays[index], results[index]["states"].toArray());
    differences.removeAll(QString());
    return differences;
}

double millisecondsInVm(const Replay& replay) {
    return replayInVm({replay}).at(0)["milliseconds"].toDouble();
}

} // namespace garden
