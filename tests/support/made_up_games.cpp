#include "tests/support/made_up_games.h"

#include "editor/base/archive.h"
#include "editor/kit/kit_costumes.h"
#include "editor/kit/step_files.h"
#include "editor/marking/explanation.h"
#include "editor/packs/shipped_packs.h"
#include "tests/support/testing.h"
#include "tests/support/vm_replay.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace garden {

MadeUpGame::MadeUpGame(int kitStep, Pack levels)
    : step(kitStep), pack(levels.levels.empty() ? shippedPack("starter") : std::move(levels)) {
    if (step == lessonGame) {
        scripts = fixture("marking/lesson-game.txt");
        return;
    }
    for (const kit::ShownLine& line :
         kit::StepSource(KitCode::Scratch, kit::KitLevels(pack)).changeAt(static_cast<kit::Step>(step))) {
        if (line.look != kit::ShownLine::Look::Removed && !line.text.startsWith("//"))
            scripts += line.text.trimmed() + '\n';
    }
}

MadeUpGame& MadeUpGame::edit(const QString& before, const QString& after) {
    const qsizetype place = scripts.indexOf(before);
    if (place < 0)
        throw std::logic_error(QString("step %1 has no \"%2\"").arg(step).arg(before).toStdString());
    scripts.replace(place, before.size(), after);
    return *this;
}

MadeUpGame& MadeUpGame::slow(const QString& block) {
    slowBlocks << block;
    return *this;
}

MadeUpGame& MadeUpGame::empty(const QString& list) {
    emptyLists << list;
    return *this;
}

QJsonObject MadeUpGame::project() const {
    static const QList<scratch::Costume> costumes = kit::kitCostumes({});
    QList<kit::ShownLine> lines;
    for (const QString& line : scripts.split('\n'))
        lines << kit::ShownLine{line, kit::ShownLine::Look::Kept};
    const QByteArray sb3 =
        kit::scratchStep(lines, static_cast<kit::Step>(std::max(0, step)), kit::KitLevels(pack), costumes);
    QByteArray saved = projectJsonIn(sb3);
    for (const QString& block : slowBlocks) {
        const QRegularExpression mutation("(\"proccode\":\"" + block +
                                          "( %s)*\",\"tagName\":\"mutation\",\"warp\":)\"true\"");
        saved = QString::fromUtf8(saved).replace(mutation, "\\1\"false\"").toUtf8();
    }
    for (const QString& list : emptyLists)
        saved = QString::fromUtf8(saved)
                    .replace(QRegularExpression("(:\\[\"" + list + "\",)\\[[^\\]]*\\]"), "\\1[]")
                    .toUtf8();
    return QJsonDocument::fromJson(saved).object();
}

QByteArray MadeUpGame::json() const {
    return jsonOf(project());
}

QByteArray MadeUpGame::sb3() const {
    return sb3Of(json());
}

QByteArray jsonOf(const QJsonObject& project) {
    return QJsonDocument(project).toJson(QJsonDocument::Compact);
}

QByteArray sb3Of(const QByteArray& projectJson) {
    return zipFiles({{"project.json", projectJson}});
}

QString markedLines(const marking::Explanation& explanation) {
    QString text;
    for (const scratch::ShownLine& line : explanation.theirs + explanation.cards)
        text += line.look == scratch::ShownLine::Look::Added
                    ? " / " + line.text.trimmed().remove(QChar(0x200B))
                    : QString();
    return text;
}

MadeUpGame gameWith(marking::Fault fault) {
    static const QList<PlantedMistake> all = plantedMistakes();
    const auto found = std::ranges::find(all, fault, &PlantedMistake::fault);
    if (found == all.end())
        throw std::logic_error("no such mistake is planted");
    return found->game;
}

MadeUpGame trailSignedBy(const QString& name, const Pack& levels) {
    MadeUpGame game = gameWith(marking::Fault::Trail);
    game.pack = levels.levels.empty() ? game.pack : levels;
    return game.edit("variables: score", "variables: " + name + " points, score")
        .edit("insert (r) at (1) of [ys v]\n",
              QString("insert (r) at (1) of [ys v]\nsay [By %1]\nset [%1 points v] to [%1]\n%1 wiggles\n")
                  .arg(name))
        .edit("define step\n", "define " + name + " wiggles\nshow\n\ndefine step\n");
}

QList<UnseenGame> unseenGames(const QString& zip) {
    QMap<QString, QByteArray> files;
    for (const NamedFile& file : filesInZip(fixture("marking/" + zip)))
        files.insert(file.name, file.bytes);
    const auto checksIn = [](const QJsonValue& words) {
        QList<marking::Check> checks;
        for (const marking::Check check : marking::allChecks) {
            if (words.toArray().contains(marking::checkWords[static_cast<std::size_t>(check)]))
                checks << check;
        }
        return checks;
    };
    QList<UnseenGame> games;
    const QJsonObject labels = QJsonDocument::fromJson(files["labels.json"]).object();
    for (const QString& name : labels.keys()) {
        const QJsonValue label = labels[name];
        games << UnseenGame{name, files[name], label["kind"].toString(), checksIn(label["works"]),
                            checksIn(label["fails"])};
    }
    return games;
}

QString lettersOf(const marking::MarkedGame& game) {
    QString letters;
    for (const marking::Check check : marking::allChecks)
        letters += "vX.?"[static_cast<int>(game.marks[check].result)];
    return game.isMarked() ? letters : "not marked";
}

QString rightLetters(int step) {
    QString letters;
    for (const marking::Check check : marking::allChecks) {
        const bool isLeftOut = step == kit::TwoSnakes && check == marking::Check::NextLevel;
        letters += stepOf(check) <= (step == lessonGame ? kit::Pause : step) && !isLeftOut ? 'v' : '.';
    }
    return letters;
}

} // namespace garden
