// Seeded changes to a made-up game: harmless ones, and edits that may do anything.
#include "tests/support/made_up_games.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace garden {
namespace {

void changeScripts(MadeUpGame& game, Dice& dice, QStringList& changes) {
    const auto maybe = [&](int chance, const QString& before, const QString& after) {
        if (!game.scripts.contains(before) || !dice.percent(chance))
            return false;
        game.scripts.replace(before, after);
        changes << after.simplified();
        return true;
    };
    const QString speed = QString::number(dice.between(12, 60) / 100.0);
    maybe(50, "wait (0.2)", "wait (" + speed + ')');
    maybe(50, "(0.25)", '(' + speed + ')');
    maybe(30, "(0.01)", dice.percent(50) ? "(0.02)" : "(0.005)");
    maybe(30, "(0.08)", dice.percent(50) ? "(0.1)" : "(0.05)");
    const int points = maybe(30, "change [score v] by (1)", "change [score v] by (10)") ? 10 : 1;
    if (points > 1)
        game.scripts.replace("change [score2 v] by (1)", "change [score2 v] by (10)")
            .replace("* (score2)", "* ((score2) / (10))");
    const QString goal = QString::number(points * std::array{2, 3, 8, 20, 50}[dice.between(0, 4)]);
    maybe(points > 1 ? 100 : 50, "set [goal v] to (5)", "set [goal v] to (" + goal + ')');
    maybe(points > 1 ? 100 : 50, "<(score) = (5)>", "<(score) = (" + goal + ")>");
    if (points > 1)
        game.scripts.replace("set [goal v] to (number)", "set [goal v] to ((number) * (10))");
    const QStringList starts{"when [enter v] key pressed\n",
                             "when this sprite clicked\n",
                             "when [g v] key pressed\n",
                             "when flag clicked\nsay [Ready?] for (2) seconds\nwait (1) seconds\n",
                             "when flag clicked\nwait until <key (b v) pressed?>\n",
                             "when flag clicked\nwait until <mouse down?>\n"};
    maybe(game.step < kit::DrawYourOwn ? 50 : 0, "when flag clicked\n", starts[dice.between(0, 5)]);
    maybe(30, "for (5) seconds", "for (1) seconds");
    maybe(20, "sprite: Apple\n",
          "sprite: Apple\nvariables: best\n\nwhen flag clicked\nforever\nif <(score) > (best)> then\nset "
          "[best v] to (score)\nend\nend\n\n");
    maybe(20, "sprite: Apple\n",
          "sprite: Apple\nvariables: time\n\nwhen flag clicked\nforever\nset [time v] to (round "
          "(timer))\nend\n\n");
    maybe(30, "sprite: Apple\n",
          "sprite: Apple\n\nset [score v] to ((score) mod (16))\nwait until <(timer) > (3)>\nerase "
          "all\n\ndefine spare (x)\ndelete all of [xs v]\n\n");
}

/// Blocks that the script notation lacks, put straight into a target's JSON.
class BlockAdder {
public:
    explicit BlockAdder(QJsonObject blocks = {}) : m_blocks(std::move(blocks)) {}

    const QJsonObject& blocks() const { return m_blocks; }

    QString add(const QString& opcode, const QJsonObject& inputs = {}, const QJsonObject& fields = {},
                const QJsonValue& next = {}) {
        QString id = "added" + QString::number(m_blocks.size());
        m_blocks[id] = QJsonObject{{"opcode", opcode},
                                   {"inputs", inputs},
                                   {"fields", fields},
                                   {"next", next},
                                   {"shadow", opcode.endsWith("menu")},
                                   {"topLevel", opcode.contains("when") || opcode.endsWith("as_clone")}};
        return id;
    }

    static QJsonArray typed(double number) { return {1, QJsonArray{4, QString::number(number)}}; }
    QJsonArray menu(const QString& name, const QString& choice) {
        return {1, add("sound_sounds_menu", {}, {{name, QJsonArray{choice}}})};
    }
    QJsonArray dice(int from, int to) {
        return {2, add("operator_random", {{"FROM", typed(from)}, {"TO", typed(to)}})};
    }
    QString endlessly(const QString& first) {
        return add("control_forever", {{"SUBSTACK", QJsonArray{2, first}}});
    }

    /// After each block that changes the score.
    void addAfterEating(const QString& opcode, const QJsonObject& inputs, const QJsonObject& fields = {}) {
        for (const QString& id : m_blocks.keys()) {
            QJsonObject block = m_blocks.value(id).toObject();
            if (block["opcode"] == "data_changevariableby" &&
                block.value("fields")["VARIABLE"][0] == "score") {
                block["next"] = add(opcode, inputs, fields, block.value("next"));
                m_blocks[id] = block;
            }
        }
    }

private:
    QJsonObject m_blocks;
};

QJsonObject decorativeSprite(QJsonObject model, Dice& dice, QStringList& changes) {
    BlockAdder adder;
    const int kind = dice.between(0, 3);
    const QString pause = adder.add("control_wait", {{"DURATION", BlockAdder::typed(0.5)}});
    QString first;
    if (kind == 0) {
        first = adder.endlessly(adder.add(
            "motion_glideto", {{"SECS", BlockAdder::typed(2)}, {"TO", adder.menu("TO", "_random_")}}));
    } else if (kind == 1) {
        const QString turn = adder.add("motion_turnright", {{"DEGREES", BlockAdder::typed(15)}});
        const QString touching = adder.add(
            "sensing_touchingobject", {{"TOUCHINGOBJECTMENU", adder.menu("TOUCHINGOBJECTMENU", "_mouse_")}});
        first = adder.endlessly(adder.add(
            "control_if", {{"CONDITION", QJsonArray{2, touching}}, {"SUBSTACK", QJsonArray{2, turn}}}));
    } else if (kind == 2) {
        first =
            adder.endlessly(adder.add("control_create_clone_of",
                                      {{"CLONE_OPTION", adder.menu("CLONE_OPTION", "_myself_")}}, {}, pause));
        const QString fall = adder.add(
            "motion_glidesecstoxy",
            {{"SECS", BlockAdder::typed(2)}, {"X", adder.dice(-240, 240)}, {"Y", BlockAdder::typed(-170)}},
            {}, adder.add("control_delete_this_clone"));
        adder.add("control_start_as_clone", {}, {}, fall);
    } else {
        first = adder.add("sensing_askandwait", {{"QUESTION", BlockAdder::typed(1)}}, {},
                          adder.add("looks_say", {{"MESSAGE", QJsonArray{2, adder.add("sensing_answer")}}}));
    }
    adder.add("event_whenflagclicked", {}, {}, first);
    changes << QString("a sprite of kind %1").arg(kind);
    model["name"] = "Cat" + QString::number(changes.size());
    model["blocks"] = adder.blocks();
    model["variables"] = model["comments"] = QJsonObject();
    model["visible"] = true;
    model["layerOrder"] = 9;
    model["x"] = dice.between(-230, 230);
    model["y"] = dice.between(-170, 170);
    return model;
}

void addDecoration(QJsonArray& targets, Dice& dice, QStringList& changes) {
    QJsonObject snake = targets[1].toObject();
    BlockAdder adder(snake["blocks"].toObject());
    snake["sounds"] = QJsonArray{QJsonObject{{"name", "pop"},
                                             {"assetId", QString(32, '0')},
                                             {"dataFormat", "wav"},
                                             {"rate", 1000},
                                             {"sampleCount", dice.between(50, 900)}}};
    if (dice.percent(50)) {
        changes << (dice.percent(70) ? "sound_play" : "sound_playuntildone");
        adder.addAfterEating(changes.last(), {{"SOUND_MENU", adder.menu("SOUND_MENU", "pop")}});
    }
    if (dice.percent(30)) {
        changes << "a colour at each apple";
        adder.addAfterEating("looks_changeeffectby", {{"CHANGE", adder.dice(1, 10)}},
                             {{"EFFECT", QJsonArray{"COLOR"}}});
    }
    if (dice.percent(20)) {
        changes << "a rainbow";
        adder.add("event_whenflagclicked", {}, {},
                  adder.endlessly(adder.add("looks_changeeffectby", {{"CHANGE", BlockAdder::typed(3)}},
                                            {{"EFFECT", QJsonArray{"COLOR"}}})));
    }
    snake["blocks"] = adder.blocks();
    targets[1] = snake;
    for (int count = dice.between(-1, 2); count > 0; --count)
        targets << decorativeSprite(targets[2].toObject(), dice, changes);
}

/// Every variable, list, message, costume, sprite and custom block. Ids would give the names away too.
QJsonObject withNewNames(const QJsonObject& project, Dice& dice) {
    QStringList names;
    for (const auto& entry : project["targets"].toArray()) {
        const QJsonObject target = entry.toObject();
        for (const char* kind : {"variables", "lists"}) {
            const QJsonObject data = target[kind].toObject();
            for (auto datum = data.begin(); datum != data.end(); ++datum)
                names << datum.key() << datum->toArray()[0].toString();
        }
        for (const auto& message : target["broadcasts"].toObject())
            names << message.toString();
        for (const auto& costume : target["costumes"].toArray())
            names << costume.toObject()["name"].toString();
        for (const auto& block : target["blocks"].toObject())
            names << block.toObject()["mutation"].toObject()["proccode"].toString();
        names << target["name"].toString();
    }
    names.removeDuplicates();
    // These are also keys of the file, or the names of custom blocks' inputs.
    names.removeIf([](const QString& name) {
        return QStringList{"", "Stage", "next", "c", "r", "number"}.contains(name);
    });
    QByteArray json = jsonOf(project);
    int count = 0;
    for (const QString& name : names) {
        const QString other = QString("ż%1_%2 (é)").arg(dice.between(0, 999)).arg(++count) +
                              QString(" %s").repeated(name.count("%s"));
        json.replace('"' + name.toUtf8() + '"', '"' + other.toUtf8() + '"');
    }
    return QJsonDocument::fromJson(json).object();
}

bool isCommand(const QJsonObject& block) {
    static const QRegularExpression reporter("^(operator|argument|sensing)_|_(prototype|definition|costume)$|"
                                             "^event_when|^data_(item|length|listcon)");
    return !block["opcode"].toString().contains(reporter);
}

/// Whatever led to the block `from` now leads to `to`.
void relink(QJsonObject& blocks, const QString& from, const QJsonValue& to) {
    for (const QString& id : blocks.keys()) {
        QJsonObject block = blocks.value(id).toObject();
        QJsonObject inputs = block["inputs"].toObject();
        for (const char* branch : {"SUBSTACK", "SUBSTACK2"}) {
            if (inputs.value(branch)[1] == from)
                inputs[branch] = QJsonArray{2, to};
        }
        block["inputs"] = inputs;
        block["next"] = block.value("next") == from ? to : block.value("next");
        blocks[id] = block;
    }
}

bool retype(QJsonObject& block, Dice& dice) {
    static const QHash<QString, QString> others{
        {"operator_add", "operator_subtract"}, {"operator_subtract", "operator_add"},
        {"operator_and", "operator_or"},       {"operator_or", "operator_and"},
        {"operator_lt", "operator_gt"},        {"operator_gt", "operator_lt"},
        {"operator_equals", "operator_gt"},    {"data_changevariableby", "data_setvariableto"}};
    if (others.contains(block["opcode"].toString()) && dice.percent(50)) {
        block["opcode"] = others[block["opcode"].toString()];
        return true;
    }
    QJsonObject inputs = block["inputs"].toObject();
    for (const QString& name : inputs.keys()) {
        if (const QJsonValue typed = inputs.value(name)[1];
            typed.isArray() && typed[0].toInt() <= 10 && dice.percent(60)) {
            inputs[name] = QJsonArray{1, QJsonArray{typed[0], QString::number(typed[1].toString().toDouble() +
                                                                              (dice.percent(50) ? 1 : -1))}};
            block["inputs"] = inputs;
            return true;
        }
    }
    return false;
}

} // namespace

ChangedGame withHarmlessChanges(MadeUpGame game, unsigned seed) {
    Dice dice(seed);
    QStringList changes;
    changeScripts(game, dice, changes);
    QJsonObject project = game.project();
    QJsonArray targets = project["targets"].toArray();
    addDecoration(targets, dice, changes);
    project["targets"] = targets;
    if (dice.percent(60)) {
        changes << "new names";
        project = withNewNames(project, dice);
    }
    return {game.step, jsonOf(project), changes};
}

ChangedGame rightGameOf(unsigned seed) {
    return withHarmlessChanges(MadeUpGame(static_cast<int>(seed % 11) + lessonGame), seed);
}

QMap<QString, QByteArray> runawayGames() {
    const auto with = [](const QString& script) {
        return MadeUpGame(3)
            .edit("stop [all v]\n", {})
            .edit("sprite: Apple\n", "sprite: Apple\nvariables: words\nlists: hoard\n\nwhen "
                                     "flag clicked\nrun away\n\ndefine run away\n" +
                                         script + "\n\n");
    };
    BlockAdder bomb;
    for (const char* hat : {"event_whenflagclicked", "control_start_as_clone"}) {
        const QJsonArray myself{
            1, bomb.add("control_create_clone_of_menu", {}, {{"CLONE_OPTION", QJsonArray{"_myself_"}}})};
        bomb.add(hat, {}, {},
                 bomb.endlessly(bomb.add("control_create_clone_of", {{"CLONE_OPTION", myself}})));
    }
    QJsonObject withClones = MadeUpGame(3).project();
    QJsonArray targets = withClones["targets"].toArray();
    QJsonObject sprite = targets.last().toObject();
    sprite["name"] = "Bomb";
    sprite["visible"] = false;
    sprite["blocks"] = bomb.blocks();
    withClones["targets"] = targets << sprite;
    return {
        {"loop", with("forever\nchange [words v] by (1)\nend").json()},
        {"list",
         with("add [x] to [hoard v]\nforever\nrepeat (length of [hoard v])\nadd [x] to [hoard v]\nend\nend")
             .json()},
        {"text", with("set [words v] to [x]\nforever\nset [words v] to (join (words) (words))\nadd (words) "
                      "to [hoard v]\nend")
                     .json()},
        {"recursion", with("run away\nrun away").json()},
        {"clones", jsonOf(withClones)}};
}

QJsonObject withRandomEdit(QJsonObject project, Dice& dice, QString& change) {
    QJsonArray targets = project["targets"].toArray();
    while (true) {
        const int sprite = dice.percent(85) ? 1 : dice.between(2, static_cast<int>(targets.size()) - 1);
        QJsonObject target = targets[sprite].toObject();
        QJsonObject blocks = target["blocks"].toObject();
        const QString id = blocks.keys()[dice.between(0, static_cast<int>(blocks.size()) - 1)];
        QJsonObject block = blocks.value(id).toObject();
        const QString nextId = block["next"].toString();
        const int kind = dice.between(0, 2);
        change =
            QStringList{"deleted", "swapped", "retyped"}[kind] + ' ' + id + ' ' + block["opcode"].toString();
        if (kind == 2 ? !retype(block, dice) : !isCommand(block) || (kind == 1 && nextId.isEmpty()))
            continue;
        if (kind < 2)
            relink(blocks, id, block.value("next"));
        if (kind == 1) {
            QJsonObject next = blocks.value(nextId).toObject();
            block["next"] = next.value("next");
            next["next"] = id;
            blocks[nextId] = next;
        }
        blocks[id] = block;
        target["blocks"] = blocks;
        targets[sprite] = target;
        project["targets"] = targets;
        return project;
    }
}

} // namespace garden
