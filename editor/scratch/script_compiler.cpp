#include "editor/scratch/script_compiler.h"

#include "editor/base/json_text.h"
#include "editor/scratch/script_layout.h"

#include <QJsonArray>
#include <QMap>

namespace garden::scratch {
namespace {

// How project.json marks what fills an input.
enum InputCode { OnlyShadow = 1, NoShadow = 2, CoveredShadow = 3 };
enum PrimitiveCode { NumberCode = 4, TextCode = 10, MessageCode = 11, VariableCode = 12 };

/// Custom blocks all run without screen refresh, so that a tick is never seen half done.
QJsonObject customBlockMutation(const Phrase& signature) {
    QJsonArray ids;
    for (const Phrase& parameter : signature.arguments)
        ids << parameter.words;
    return {{"tagName", "mutation"},
            {"children", QJsonArray()},
            {"proccode", QString(signature.words).replace("_", "%s")},
            {"argumentids", QString::fromUtf8(jsonText(ids))},
            {"warp", "true"}};
}

class SpriteCompiler {
public:
    SpriteCompiler(QString name, const SpriteSource& source, const SpriteSource& stage)
        : m_name(std::move(name)), m_source(source), m_stage(stage) {
        for (const Script& script : source.scripts) {
            if (script.lines.first().startsWith("define ")) {
                const Phrase signature = parsePhrase(script.lines.first().section(' ', 1));
                m_kinds[signature.words] = {"procedures_call", signature.arguments};
            }
        }
    }

    QJsonObject compile() {
        const QList<ScriptPlace> places = layOutScripts(m_source.scripts);
        for (qsizetype index = 0; index < places.size(); ++index)
            compileScript(m_source.scripts[index], places[index]);
        QJsonObject variables;
        for (const QString& variable : m_source.variables)
            variables[dataId(variable, &SpriteSource::variables)] = QJsonArray{variable, 0};
        QJsonObject lists;
        for (const QString& list : m_source.lists)
            lists[dataId(list, &SpriteSource::lists)] = QJsonArray{list, QJsonArray()};
        QJsonObject blocks;
        for (auto block = m_blocks.cbegin(); block != m_blocks.cend(); ++block)
            blocks[block.key()] = block.value();
        return {{"name", m_name},   {"variables", variables}, {"lists", lists},
                {"blocks", blocks}, {"comments", m_comments}, {"broadcasts", m_messages}};
    }

private:
    void compileScript(const Script& script, const ScriptPlace& place) {
        m_lines = script.lines;
        m_parameters.clear();
        const QString top = compileChain({});
        if (!m_lines.isEmpty())
            rejectScript("nothing to close", script.lines.first());
        QJsonObject& block = m_blocks[top];
        block["topLevel"] = true;
        block["x"] = place.topBlock.x();
        block["y"] = place.topBlock.y();
        if (script.comment.isEmpty())
            return;
        const QRect& box = place.comment;
        block["comment"] = top + "-comment";
        m_comments[top + "-comment"] = QJsonObject{
            {"blockId", top},         {"x", box.x()},       {"y", box.y()},          {"width", box.width()},
            {"height", box.height()}, {"minimized", false}, {"text", script.comment}};
    }

    /// Compiles lines up to an `else` or `end`, and returns the first block.
    QString compileChain(const QString& parent) {
        QString first;
        QString above = parent;
        while (!m_lines.isEmpty() && m_lines.first() != "else" && m_lines.first() != "end") {
            const QString line = m_lines.takeFirst();
            const QString id = line.startsWith("define ")
                                   ? compileDefinition(parsePhrase(line.section(' ', 1)))
                                   : compileBlock(parsePhrase(line), above);
            if (opensBranch(line))
                compileBranches(id, line);
            if (first.isEmpty())
                first = id;
            else
                m_blocks[above]["next"] = id;
            above = id;
        }
        return first;
    }

    void compileBranches(const QString& id, const QString& line) {
        setMember(id, "inputs", "SUBSTACK", QJsonArray{NoShadow, compileChain(id)});
        if (line.startsWith("if ") && m_lines.value(0) == "else") {
            m_lines.removeFirst();
            m_blocks[id]["opcode"] = "control_if_else";
            setMember(id, "inputs", "SUBSTACK2", QJsonArray{NoShadow, compileChain(id)});
        }
        if (m_lines.isEmpty() || m_lines.takeFirst() != "end")
            rejectScript("no end", line);
    }

    QString compileDefinition(const Phrase& signature) {
        QString id = addBlock("procedures_definition", {});
        const QString prototype = addBlock("procedures_prototype", id, true);
        setMember(id, "inputs", "custom_block", QJsonArray{OnlyShadow, prototype});
        QJsonArray defaults;
        for (const Phrase& parameter : signature.arguments) {
            m_parameters << parameter.words;
            defaults << "";
            setMember(prototype, "inputs", parameter.words,
                      QJsonArray{OnlyShadow, addParameter(parameter.words, prototype, true)});
        }
        QJsonObject mutation = customBlockMutation(signature);
        mutation["argumentnames"] = mutation.value("argumentids");
        mutation["argumentdefaults"] = QString::fromUtf8(jsonText(defaults));
        m_blocks[prototype]["mutation"] = mutation;
        return id;
    }

    QString compileBlock(const Phrase& phrase, const QString& parent) {
        if (!m_kinds.contains(phrase.words))
            rejectScript("unknown block or variable", phrase.words);
        const BlockKind kind = m_kinds.value(phrase.words);
        QString id = addBlock(kind.opcode, parent);
        const bool isCall = kind.opcode == "procedures_call";
        if (isCall)
            m_blocks[id]["mutation"] = customBlockMutation({Shape::Line, phrase.words, kind.sockets});
        if (kind.opcode == "control_stop") {
            m_blocks[id]["mutation"] = QJsonObject{{"tagName", "mutation"},
                                                   {"children", QJsonArray()},
                                                   {"hasnext", endsScript(phrase) ? "false" : "true"}};
        }
        for (std::size_t index = 0; index < kind.sockets.size(); ++index) {
            const Phrase& socket = kind.sockets[index];
            const Phrase& argument = phrase.arguments[index];
            if (socket.shape == Shape::FixedMenu)
                setMember(id, "fields", socket.words, field(socket.words, argument.words));
            else
                setMember(id, "inputs", socket.words,
                          input(isCall ? Shape::Square : socket.shape, argument, id));
        }
        return id;
    }

    QJsonArray field(const QString& name, const QString& choice) {
        if (name == "VARIABLE" || name == "LIST")
            return {choice, dataId(choice, name == "LIST" ? &SpriteSource::lists : &SpriteSource::variables)};
        return {choice, name == "BROADCAST_OPTION" ? QJsonValue(messageId(choice)) : QJsonValue()};
    }

    QJsonArray input(Shape socket, const Phrase& argument, const QString& parent) {
        if (socket == Shape::Pointed)
            return {NoShadow, compileBlock(argument, parent)};
        if (isTypedIn(argument))
            return {OnlyShadow, shadow(socket, argument.words, parent)};
        return {CoveredShadow, reporter(argument, parent), shadow(socket, {}, parent)};
    }

    QJsonValue shadow(Shape socket, const QString& text, const QString& parent) {
        if (socket != Shape::RoundMenu)
            return QJsonArray{socket == Shape::Round ? NumberCode : TextCode, text};
        if (m_blocks[parent].value("opcode").toString().startsWith("event_broadcast"))
            return QJsonArray{MessageCode, text, messageId(text)};
        const QString opcode = m_blocks[parent].value("opcode").toString();
        if (opcode == "sensing_keypressed")
            return addMenu("sensing_keyoptions", "KEY_OPTION", text, parent);
        if (opcode == "control_create_clone_of")
            return addMenu(opcode + "_menu", "CLONE_OPTION", text == "myself" ? "_myself_" : text, parent);
        if (opcode == "sound_play")
            return addMenu("sound_sounds_menu", "SOUND_MENU", text, parent);
        return addMenu("looks_costume", "COSTUME", text, parent);
    }

    QString addMenu(const QString& opcode, const QString& name, const QString& choice,
                    const QString& parent) {
        QString id = addBlock(opcode, parent, true);
        setMember(id, "fields", name, field(name, choice));
        return id;
    }

    QJsonValue reporter(const Phrase& phrase, const QString& parent) {
        if (m_parameters.contains(phrase.words))
            return addParameter(phrase.words, parent, false);
        if (m_source.variables.contains(phrase.words) || m_stage.variables.contains(phrase.words))
            return QJsonArray{VariableCode, phrase.words, dataId(phrase.words, &SpriteSource::variables)};
        return compileBlock(phrase, parent);
    }

    QString addParameter(const QString& name, const QString& parent, bool isShadow) {
        QString id = addBlock("argument_reporter_string_number", parent, isShadow);
        setMember(id, "fields", "VALUE", field("VALUE", name));
        return id;
    }

    /// Ids sort in the order of the source, which is then the order in which Scratch starts scripts.
    QString addBlock(const QString& opcode, const QString& parent, bool isShadow = false) {
        QString id = m_name + '-' + QString::number(m_blocks.size()).rightJustified(4, '0');
        m_blocks[id] = {{"opcode", opcode},
                        {"next", QJsonValue()},
                        {"parent", parent.isEmpty() ? QJsonValue() : QJsonValue(parent)},
                        {"inputs", QJsonObject()},
                        {"fields", QJsonObject()},
                        {"shadow", isShadow},
                        {"topLevel", false}};
        return id;
    }

    void setMember(const QString& id, const QString& group, const QString& name, const QJsonArray& value) {
        QJsonObject members = m_blocks[id].value(group).toObject();
        members[name] = value;
        m_blocks[id][group] = members;
    }

    QString dataId(const QString& name, QStringList SpriteSource::*declared) const {
        if ((m_stage.*declared).contains(name))
            return stageDataId(name);
        if (!(m_source.*declared).contains(name))
            rejectScript("not declared", name);
        return m_name + '-' + name;
    }

    QString messageId(const QString& message) {
        m_messages["message-" + message] = message;
        return "message-" + message;
    }

    QString m_name;
    const SpriteSource& m_source;
    const SpriteSource& m_stage;
    QHash<QString, BlockKind> m_kinds = compiledBlockKinds();
    QMap<QString, QJsonObject> m_blocks;
    QJsonObject m_comments;
    QJsonObject m_messages;
    /// What is left of the script in hand, and its custom block's inputs.
    QStringList m_lines;
    QStringList m_parameters;
};

} // namespace

QString stageDataId(const QString& name) {
    return "Stage-" + name;
}

QJsonObject compileSprite(const QString& name, const SpriteSource& source, const SpriteSource& stage) {
    return SpriteCompiler(name, source, stage).compile();
}

} // namespace garden::scratch
