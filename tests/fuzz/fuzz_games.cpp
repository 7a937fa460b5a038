#include "tests/fuzz/fuzz_games.h"

#include "editor/base/archive.h"
#include "editor/interpreter/machine.h"
#include "editor/marking/explanation.h"
#include "editor/marking/film.h"
#include "editor/marking/mark_words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace garden {
namespace {

QList<QJsonObject> readKitSteps() {
    QList<QJsonObject> steps;
    for (const NamedFile& step : filesInZip(readFile("tests/fixtures/kit/release-0.2.0.zip"))) {
        if (!step.name.endsWith(".sb3"))
            continue;
        Archive files(step.bytes);
        steps << QJsonDocument::fromJson(files.read(files.names().indexOf("project.json"))).object();
    }
    return steps;
}

QJsonObject editedBlock(QJsonObject block, int kind, int choice, const QString& otherId) {
    static const QStringList oddValues{"",           "0",        "-1",      "0.5", "1e308", "-1e308",
                                       "2147483648", "NaN",      "17",      "all", "last",  "Infinity",
                                       "random",     "_myself_", "_stage_", "#"};
    QJsonObject inputs = block["inputs"].toObject();
    const QStringList names = inputs.keys();
    if (kind % 4 == 0) {
        const interpreter::Opcode& opcode =
            interpreter::allOpcodes()[choice % interpreter::allOpcodes().size()];
        block["opcode"] = QString::fromUtf8(opcode.name.data(), std::ssize(opcode.name));
        for (qsizetype input = 0; input < std::min<qsizetype>(names.size(), std::ssize(opcode.inputs));
             ++input)
            inputs.insert(opcode.inputs[input], inputs.value(names[input]));
    } else if (kind % 4 == 1 || names.isEmpty()) {
        block["next"] = choice % 4 == 0 ? QJsonValue() : otherId;
    } else {
        const QJsonValue typed = QJsonArray{10, oddValues[choice % oddValues.size()]};
        inputs[names[kind / 4 % names.size()]] = QJsonArray{1, kind % 4 == 2 ? typed : otherId};
    }
    block["inputs"] = inputs;
    return block;
}

QByteArray projectFrom(const QByteArray& bytes) {
    constexpr qsizetype mostBytesOfEdits = 100;
    static const QList<QJsonObject> steps = readKitSteps();
    if (bytes.isEmpty() || bytes.startsWith('{'))
        return bytes;
    const auto byteAt = [&](qsizetype place) { return static_cast<unsigned char>(bytes[place]); };
    QJsonObject project = steps[byteAt(0) % steps.size()];
    QJsonArray targets = project["targets"].toArray();
    for (qsizetype place = 1; place + 4 <= std::min(bytes.size(), mostBytesOfEdits); place += 4) {
        const qsizetype index = byteAt(place) % targets.size();
        QJsonObject target = targets[index].toObject();
        QJsonObject blocks = target["blocks"].toObject();
        const QStringList ids = blocks.keys();
        if (ids.isEmpty())
            continue;
        const QString& id = ids[(byteAt(place) / 8 * 256 + byteAt(place + 1)) % ids.size()];
        blocks[id] = editedBlock(blocks[id].toObject(), byteAt(place + 2), byteAt(place + 3),
                                 ids[byteAt(place + 3) * ids.size() / 256]);
        target["blocks"] = blocks;
        targets[index] = target;
    }
    project["targets"] = targets;
    return QJsonDocument(project).toJson(QJsonDocument::Compact);
}

} // namespace

void fuzzInterpreter(const QByteArray& bytes) {
    using namespace interpreter;
    std::shared_ptr<const Project> project;
    try {
        project = std::make_shared<const Project>(readProject(projectFrom(bytes).toStdString()));
    } catch (const DamagedProject&) {
        return;
    }
    Machine machine(project, 4);
    machine.setStepsLeft(50'000);
    machine.greenFlag();
    for (int frame = 0; frame < 20; ++frame) {
        machine.setKey(frame < 10 ? u"up arrow" : u"p", frame % 5 == 1);
        machine.setMouse(frame * 10, 0, frame % 7 == 3);
        machine.answer(u"1");
        machine.frame(100);
    }
}

void fuzzMarking(const QByteArray& bytes) {
    using namespace marking;
    const MarkedGame game = markScratchGame(projectFrom(bytes));
    if (const std::optional<Check> check = Results(game.marks).first(Result::Fails)) {
        const marking::Finding& finding = game.marks[*check];
        finding.run->explain(*check, false);
        sceneOfFault(finding, game.marks.appleSprite);
        if (hintFor(game).isEmpty() || filmOf(*finding.run, game.marks.appleSprite).empty())
            qFatal("A fault has no words, or nothing to watch.");
    }
}

} // namespace garden
