#include "tests/support/random_projects.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace garden {
namespace {

using interpreter::Family;
using interpreter::Op;
using interpreter::Opcode;

const QStringList randomKeys{"up arrow", "down arrow", "left arrow", "right arrow", "space",
                             "p",        "w",          "a",          "s",           "d"};

template <typename List>
auto oneOf(Dice& dice, const List& choices) {
    return choices[dice.between(0, static_cast<int>(choices.size()) - 1)];
}

class RandomSprite {
public:
    RandomSprite(Dice& dice, QString name, Op leftOut)
        : m_dice(dice), m_name(std::move(name)), m_leftOut(leftOut) {}

    QJsonObject make(int layer) {
        for (m_procedure = 0; m_procedure < procedureCount; ++m_procedure)
            addDefinition();
        m_procedure = -1;
        for (int script = m_dice.between(2, 5); script > 0; --script) {
            const Opcode& hat =
                m_dice.percent(35) ? *interpreter::opcodeCalled("event_whenflagclicked") : pick(Family::Hat);
            const QString id = addBlock(hat, 0);
            set(id, "topLevel", true);
            set(id, "next", addStack(2));
        }
        const QString asset(32, '0');
        QJsonArray costumes;
        for (const char* costume : {"one", "Two", "1"})
            costumes << QJsonObject{{"name", costume}, {"assetId", asset}, {"dataFormat", "svg"}};
        const QJsonObject sound{
            {"name", "pop"}, {"assetId", asset}, {"dataFormat", "wav"}, {"rate", 1000}, {"sampleCount", 110}};
        return {
            {"isStage", isStage()},
            {"name", m_name},
            {"blocks", m_blocks},
            {"costumes", costumes},
            {"sounds", QJsonArray{sound}},
            {"layerOrder", layer},
            {"visible", isStage() || m_dice.percent(60)},
            {"variables", QJsonObject{{m_name + "a", QJsonArray{m_name + "a", 1}},
                                      {m_name + "b", QJsonArray{m_name + "b", "2"}}}},
            {"lists", QJsonObject{{m_name + "list", QJsonArray{m_name + "list", QJsonArray{3, "x", "4"}}}}},
            {"broadcasts", isStage() ? QJsonObject{{"go", "go"}, {"Stop", "Stop"}} : QJsonObject()}};
    }

private:
    static constexpr int procedureCount = 3;

    bool isStage() const { return m_name == "Stage"; }
    bool isWarp() const { return m_procedure == 0; }

    /// The real VM takes half a second over each wait without screen refresh, and the editor offers the stage
    /// no motion.
    bool isAllowed(const Opcode& opcode) const {
        constexpr std::array stalling{Op::Forever,
                                      Op::RepeatUntil,
                                      Op::While,
                                      Op::Wait,
                                      Op::WaitUntil,
                                      Op::Call,
                                      Op::GlideTo,
                                      Op::GlideToPlace,
                                      Op::BroadcastAndWait,
                                      Op::SwitchBackdropAndWait};
        return hasTrueAnswer(opcode) && opcode.op != Op::Define && opcode.op != m_leftOut &&
               opcode.name != (isStage() ? "event_whenthisspriteclicked" : "event_whenstageclicked") &&
               !(isWarp() && std::ranges::find(stalling, opcode.op) != stalling.end()) &&
               !(isStage() && (opcode.op == Op::SwitchCostume || opcode.op == Op::PenDown)) &&
               !(m_hasRolled && (opcode.op == Op::Random || opcode.op == Op::Item));
    }

    const Opcode& pick(Family family) {
        while (true) {
            const Opcode& opcode =
                interpreter::allOpcodes()[m_dice.between(0, std::ssize(interpreter::allOpcodes()) - 1)];
            if (opcode.family == family && isAllowed(opcode))
                return opcode;
        }
    }

    void set(const QString& id, const QString& key, const QJsonValue& value) {
        QJsonObject block = m_blocks[id].toObject();
        block[key] = value;
        m_blocks[id] = block;
    }

    QString newBlock(const QString& opcode, bool isShadow = false) {
        QString id = m_name + QString::number(1000 + m_blocks.size());
        m_blocks[id] = QJsonObject{
            {"opcode", opcode}, {"shadow", isShadow}, {"topLevel", false}, {"next", QJsonValue()}};
        return id;
    }

    static QJsonObject mutationOf(int procedure) {
        return {{"tagName", "mutation"},
                {"children", QJsonArray()},
                {"proccode", QString("do%1 %s %s").arg(procedure)},
                {"argumentids", "[\"one\",\"two\"]"},
                {"argumentnames", "[\"first\",\"second\"]"},
                {"argumentdefaults", "[\"\",\"false\"]"},
                {"warp", procedure == 0 ? "true" : "false"}};
    }

    void addDefinition() {
        const QString id = newBlock("procedures_definition");
        const QString prototype = newBlock("procedures_prototype", true);
        set(prototype, "mutation", mutationOf(m_procedure));
        set(id, "inputs", QJsonObject{{"custom_block", QJsonArray{1, prototype}}});
        set(id, "topLevel", true);
        set(id, "next", addStack(2));
    }

    QJsonValue addStack(int depth) {
        constexpr std::array families{Family::Control, Family::Control, Family::Control, Family::Data,
                                      Family::Data,    Family::Data,    Family::Data,    Family::Motion,
                                      Family::Looks,   Family::Looks,   Family::Pen,     Family::Sound};
        QJsonValue first;
        QString last;
        for (int count = m_dice.between(depth == 2 ? 2 : 0, 2 + 2 * depth); count > 0; --count) {
            m_hasRolled = false;
            const Opcode& opcode = pick(oneOf(m_dice, families));
            const QString id = addBlock(opcode, 3);
            const bool holdsBlocks = opcode.op >= Op::Forever && opcode.op <= Op::IfElse;
            QJsonObject inputs = m_blocks.value(id)["inputs"].toObject();
            if (holdsBlocks && depth > 0)
                inputs["SUBSTACK"] = QJsonArray{2, addStack(depth - 1)};
            if (opcode.op == Op::IfElse && depth > 0)
                inputs["SUBSTACK2"] = QJsonArray{2, addStack(depth - 1)};
            set(id, "inputs", inputs);
            if (last.isEmpty())
                first = id;
            else
                set(last, "next", id);
            last = id;
        }
        return first;
    }

    QString addBlock(const Opcode& opcode, int depth) {
        QString id =
            newBlock(QString::fromLatin1(opcode.name.data(), static_cast<qsizetype>(opcode.name.size())));
        // The order of the rolls follows that of the inputs in the file, which Qt does not keep.
        m_hasRolled = m_hasRolled || opcode.op == Op::Random || opcode.op == Op::Item;
        QJsonObject inputs;
        for (const char* input : opcode.inputs)
            inputs[input] = inputFor(opcode, input, depth);
        if (opcode.op == Op::Call) {
            set(id, "mutation", mutationOf(m_dice.between(0, procedureCount)));
            inputs["one"] = inputFor(opcode, "one", depth);
            if (m_dice.percent(70))
                inputs["two"] = inputFor(opcode, "two", depth);
        }
        set(id, "inputs", inputs);
        if (opcode.field != nullptr) {
            const QString choice =
                opcode.op == Op::SoundEffect ? "PITCH" : oneOf(m_dice, choicesFor(opcode.field));
            set(id, "fields", QJsonObject{{opcode.field, QJsonArray{choice, choice}}});
        }
        return id;
    }

    QJsonArray inputFor(const Opcode& opcode, const QString& input, int depth) {
        if (input == "BROADCAST_INPUT") {
            const QString message = oneOf(m_dice, choicesFor("BROADCAST_OPTION"));
            return {1, QJsonArray{11, message, message}};
        }
        const bool isTime = input == "DURATION" || input == "SECS";
        if (isTime || input == "TIMES" || opcode.op == Op::WhenGreater) {
            const QStringList choices = input == "TIMES" ? QStringList{"0", "1", "2.5", "3", "x"}
                                                         : QStringList{"0", "0.05", "0.11", "0.21", "-1"};
            return {1, QJsonArray{4, oneOf(m_dice, choices)}};
        }
        const QStringList menu = input == "VALUE" ? QStringList() : choicesFor(input);
        if (!menu.isEmpty() && m_dice.percent(85)) {
            const QString shadow = newBlock("looks_costume", true);
            set(shadow, "fields", QJsonObject{{input, QJsonArray{oneOf(m_dice, menu), QJsonValue()}}});
            return {1, shadow};
        }
        if (depth > 0 && m_dice.percent(55))
            return {3, addReporter(depth - 1), QJsonArray{10, ""}};
        static const QStringList typed{
            "0",     "1",     "2",   "3",  "-1",       "7",         "90",     "-45",  "0.5",
            "-2.5",  "0.125", "1.0", "",   " ",        " 4 ",       "1e3",    "1e21", "1e-7",
            "0x1F",  ".5",    "5.",  "1e", "Infinity", "-Infinity", "NaN",    "true", "FALSE",
            "apple", "Apple", "É",   "é",  "#..O",     "last",      "random", "all",  "a"};
        return {1, QJsonArray{10, m_dice.percent(50) ? typed[m_dice.between(0, 7)] : oneOf(m_dice, typed)}};
    }

    /// What goes through a sine may differ in its last digit, so it is cut short before it can become text.
    QString addReporter(int depth) {
        const Opcode& opcode =
            m_dice.percent(20) ? *interpreter::opcodeCalled("data_variable") : pick(Family::Reporter);
        QString id = addBlock(opcode, depth);
        constexpr std::array inexact{Op::Function, Op::X, Op::Y, Op::Direction, Op::Distance, Op::Property};
        if (std::ranges::find(inexact, opcode.op) == inexact.end())
            return id;
        const auto around = [&](const char* name, const QJsonObject& inputs) {
            id = newBlock(name);
            set(id, "inputs", inputs);
        };
        around("operator_mod", {{"NUM1", QJsonArray{2, id}}, {"NUM2", QJsonArray{1, QJsonArray{4, "1e9"}}}});
        around("operator_multiply",
               {{"NUM1", QJsonArray{2, id}}, {"NUM2", QJsonArray{1, QJsonArray{4, "3.1417"}}}});
        around("operator_round", {{"NUM", QJsonArray{2, id}}});
        return id;
    }

    QStringList choicesFor(const QString& menu) const {
        QStringList functions;
        for (const std::u16string_view name : interpreter::functionNames)
            functions << QStringView(name).toString();
        const QStringList costumes{
            "one", "Two", "two", "1", "3", "next costume", "previous backdrop", "random backdrop"};
        const QStringList places{"_mouse_", "_random_", "Snake", "Apple", "Gone"};
        const QHash<QString, QStringList> choices{
            {"VARIABLE", {"Stagea", "Stageb", m_name + "a", m_name + "b"}},
            {"LIST", {"Stagelist", m_name + "list"}},
            {"BROADCAST_OPTION", {"go", "Stop"}},
            {"KEY_OPTION", {"space", "up arrow", "p", "any"}},
            {"STOP_OPTION", {"this script", "this script", "this script", "other scripts in sprite", "all"}},
            {"CLONE_OPTION", {"_myself_", "Snake", "Apple"}},
            {"COSTUME", costumes},
            {"BACKDROP", costumes},
            {"TO", places},
            {"TOWARDS", places},
            {"DISTANCETOMENU", places},
            {"OBJECT", {"_stage_", "Snake", "Apple"}},
            {"PROPERTY",
             {"x position", "direction", "costume #", "costume name", "backdrop #", "size", "volume",
              "Snakea", "Stagea"}},
            {"SOUND_MENU", {"pop", "1", "none"}},
            {"EFFECT", {"COLOR", "GHOST"}},
            {"OPERATOR", functions},
            {"VALUE", {"first", "second", "third"}},
            {"NUMBER_NAME", {"number", "name"}},
            {"FRONT_BACK", {"front", "back"}},
            {"FORWARD_BACKWARD", {"forward", "backward"}},
            {"WHENGREATERTHANMENU", {"TIMER"}},
            {"STYLE", {"left-right"}},
            {"DRAG_MODE", {"not draggable"}}};
        return choices.value(menu);
    }

    Dice& m_dice;
    QString m_name;
    Op m_leftOut;
    QJsonObject m_blocks;
    int m_procedure = -1;
    bool m_hasRolled = false;
};

} // namespace

bool hasTrueAnswer(const Opcode& opcode) {
    return opcode.op != Op::Touching && opcode.op != Op::Tune && opcode.op != Op::Days;
}

QByteArray randomProjectJson(Dice& dice) {
    // The real VM throws an error when one of these starts the other.
    const Op leftOut = dice.percent(50) ? Op::WhenBackdrop : Op::SwitchBackdropAndWait;
    const int front = dice.between(1, 2);
    const QJsonArray targets{RandomSprite(dice, "Stage", leftOut).make(0),
                             RandomSprite(dice, "Snake", leftOut).make(front),
                             RandomSprite(dice, "Apple", leftOut).make(3 - front)};
    const QJsonObject project{{"targets", targets}, {"meta", QJsonObject{{"semver", "3.0.0"}}}};
    return QJsonDocument(project).toJson(QJsonDocument::Compact);
}

std::vector<interpreter::Cue> randomCues(Dice& dice, int frames) {
    using Kind = interpreter::Cue::Kind;
    std::vector<interpreter::Cue> cues{{Kind::SeedDice, dice.between(1, 1000)}, {Kind::GreenFlag}};
    const auto wait = [&](int count) {
        cues.push_back({Kind::Frames, count, interpreter::frameMs});
        frames -= count;
    };
    while (frames > 0) {
        wait(dice.between(1, 9));
        const interpreter::Value key(oneOf(dice, randomKeys).toStdU16String());
        interpreter::Cue press{Kind::Key, 1, 0, 0, {key}};
        if (dice.percent(15))
            cues.push_back({Kind::Answer, 0, 0, 0, {key}});
        if (dice.percent(20))
            press = {Kind::Mouse, 1, dice.percent(50) ? 3.0 : dice.between(-230, 230),
                     1.0 * dice.between(-20, 20)};
        cues.push_back(press);
        wait(dice.between(0, 2));
        press.subject = 0;
        cues.push_back(press);
    }
    return cues;
}

} // namespace garden
