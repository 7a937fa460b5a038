#include "editor/scratch/project_rows.h"

#include "editor/base/file_names.h"
#include "editor/base/text.h"
#include "editor/packs/rows.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <map>
#include <optional>

namespace garden {

qsizetype scratchEntry(const Archive& archive, const QString& jsonName) {
    static const QRegularExpression media(R"(^[^/]*\.(svg|png|jpe?g|gif|bmp|wav|mp3|ogg)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QStringList& names = archive.names();
    const auto json = std::ranges::find_if(names, [&](const QString& name) {
        return name == jsonName || (name.section('/', 1) == jsonName && !isLitter(name));
    });
    if (json == names.end())
        return -1;
    const QString folder = json->chopped(jsonName.size());
    const bool isAlone = std::ranges::all_of(names, [&](const QString& name) {
        const QString inside = name.startsWith(folder) ? name.mid(folder.size()) : QString();
        return name == *json || isLitter(name) || isScratchAssetName(inside) ||
               media.match(inside).hasMatch();
    });
    return isAlone ? json - names.begin() : -1;
}

bool isScratchAssetName(const QString& fileName) {
    static const QRegularExpression asset(R"(^[0-9a-f]{32}\.\w{1,9}$)");
    return asset.match(fileName).hasMatch();
}

} // namespace garden

namespace garden::scratch {
namespace {

/// No board is this tall, so a longer `repeat` is not filling a level.
constexpr qsizetype mostRepeatedRows = 100;

QString scratchText(const QJsonValue& value) {
    return value.toVariant().toString();
}

/// What is typed into an input; none if a reporter covers it.
std::optional<QString> typedInput(const QJsonValue& block, const QString& input) {
    const QJsonValue primitive = block["inputs"][input][1];
    const int kind = primitive[0].toInt();
    if (kind < 4 || kind > 10)
        return std::nullopt;
    return scratchText(primitive[1]);
}

/// Follows the scripts of one sprite. Each block is visited once, even in a damaged file.
class StackFinder {
public:
    StackFinder(qsizetype target, QJsonObject blocks) : m_target(target), m_blocks(std::move(blocks)) {}

    QList<AddStack> find() {
        std::multimap<std::pair<double, double>, QString> scripts;
        for (auto entry = m_blocks.constBegin(); entry != m_blocks.constEnd(); ++entry) {
            const QJsonValue block = entry.value();
            if (block["topLevel"].toBool())
                scripts.insert({{block["y"].toDouble(), block["x"].toDouble()}, entry.key()});
        }
        for (const auto& script : scripts) {
            m_chains << script.second;
            while (!m_chains.isEmpty())
                follow(m_chains.takeLast());
        }
        return m_stacks;
    }

private:
    std::optional<AddStack> singleAdd(const QJsonValue& block) const {
        const std::optional<QString> item = typedInput(block, "ITEM");
        if (block["opcode"] != "data_addtolist" || !item)
            return std::nullopt;
        const QJsonValue list = block["fields"]["LIST"];
        return AddStack{{m_target, list[1].toString(), list[0].toString(), {*item}}, {}};
    }

    std::optional<AddStack> repeatedAdds(const QJsonValue& block) {
        const int times = typedInput(block, "TIMES").value_or(QString()).toInt();
        if (block["opcode"] != "control_repeat" || times < 1)
            return std::nullopt;
        std::optional<AddStack> once;
        for (QString id = block["inputs"]["SUBSTACK"][1].toString(); !id.isEmpty();
             id = m_blocks.value(id)["next"].toString()) {
            const std::optional<AddStack> add = singleAdd(m_blocks.value(id));
            if (!add || (once && once->name != add->name))
                return std::nullopt;
            if (once)
                once->items << add->items;
            else
                once = add;
            if (once->items.size() * times > mostRepeatedRows)
                return std::nullopt;
        }
        const QStringList items = once ? once->items : QStringList();
        for (int round = 1; once && round < times; ++round)
            once->items << items;
        return once;
    }

    void follow(QString id) {
        QHash<QString, qsizetype> openStacks;
        QStringList branches;
        while (!id.isEmpty() && !m_visited.contains(id)) {
            m_visited << id;
            const QJsonValue block = m_blocks.value(id);
            std::optional<AddStack> adds = singleAdd(block);
            if (!adds)
                adds = repeatedAdds(block);
            if (adds) {
                if (openStacks.contains(adds->name)) {
                    m_stacks[openStacks[adds->name]].items << adds->items;
                } else {
                    openStacks[adds->name] = m_stacks.size();
                    m_stacks << *adds;
                }
                m_stacks[openStacks[adds->name]].blockIds << id;
            } else if (block["opcode"] == "data_deletealloflist" || block["opcode"] == "data_deleteoflist") {
                openStacks.remove(block["fields"]["LIST"][0].toString());
            } else {
                branches << block["inputs"]["SUBSTACK"][1].toString()
                         << block["inputs"]["SUBSTACK2"][1].toString();
            }
            id = block["next"].toString();
        }
        std::ranges::reverse(branches);
        m_chains << branches;
    }

    qsizetype m_target;
    QJsonObject m_blocks;
    QStringList m_chains;
    QSet<QString> m_visited;
    QList<AddStack> m_stacks;
};

bool looksLikeOneRow(const QString& item) {
    const auto countOf = [&](QStringView letters) {
        return std::ranges::count_if(item, [&](QChar letter) { return letters.contains(letter); });
    };
    // Short runs of 0 and 1 are scores or co-ordinates.
    const qsizetype length = item.size() - countOf(u" \t,");
    const auto marks = std::ranges::count_if(item, [](QChar letter) { return isTileMark(letter.unicode()); });
    const auto tiles = std::ranges::count_if(
        item, [](QChar letter) { return tileFromLetter(letter.unicode()).has_value(); });
    return (length >= 4 && (marks * 2 >= length || tiles == length)) ||
           (length >= 8 && countOf(u"01") == length);
}

/// A neat block of a few letters, such as W for a wall and - for grass.
bool looksLikeForeignGrid(const QStringList& items) {
    QSet<QChar> letters;
    for (const QString& item : items) {
        if (item.size() < 8 || item.size() != items.first().size() || letters.size() > 6)
            return false;
        for (const QChar letter : item)
            letters << letter;
    }
    return items.size() >= 8 && letters.size() <= 6;
}

QString describeOperand(const QJsonValue& block, const QString& input) {
    const QJsonValue primitive = block["inputs"][input][1];
    return primitive.isArray() ? scratchText(primitive[1]) : QString("…");
}

QString describeCondition(const QJsonValue& condition) {
    static const QHash<QString, QString> signs{
        {"operator_equals", "="}, {"operator_lt", "<"}, {"operator_gt", ">"}};
    const QString sign = signs.value(condition["opcode"].toString());
    if (sign.isEmpty())
        return "…";
    return describeOperand(condition, "OPERAND1") + ' ' + sign + ' ' + describeOperand(condition, "OPERAND2");
}

LaterText describeScriptTop(const QJsonObject& blocks, const QJsonValue& top) {
    const QString opcode = top["opcode"].toString();
    if (opcode == "event_whenflagclicked")
        return Text::later("under \"when green flag clicked\"");
    if (opcode == "event_whenbroadcastreceived")
        return Text::later("under \"when I receive %1\"")
            .arg(verbatim(top["fields"]["BROADCAST_OPTION"][0].toString()));
    if (opcode == "event_whenkeypressed")
        return Text::later("under \"when %1 key pressed\"")
            .arg(verbatim(top["fields"]["KEY_OPTION"][0].toString()));
    if (opcode == "procedures_definition") {
        const QJsonValue prototype = blocks.value(top["inputs"]["custom_block"][1].toString());
        return Text::later("under \"define %1\"")
            .arg(verbatim(prototype["mutation"]["proccode"].toString().section(" %", 0, 0)));
    }
    if (opcode.contains("_when") || opcode == "control_start_as_clone")
        return Text::later("under a \"when\" block");
    return Text::later("lying loose");
}

} // namespace

FileError damagedProject() {
    return FileError(
        Text::later("The Scratch project is damaged.").then(Text::later("Save it from Scratch again.")));
}

QJsonArray projectTargets(const QByteArray& projectJson) {
    const QJsonDocument project =
        QJsonDocument::fromJson(projectJson.mid(projectJson.startsWith("\xEF\xBB\xBF") ? 3 : 0));
    if (project["objName"].isString())
        throw FileError(Text::later("This project is from Scratch 2.")
                            .then(Text::later("Load it into Scratch 3, and save it again.")));
    if (project["blocks"].isObject() || project["lists"].isObject())
        return {project.object()};
    if (!project["targets"].isArray())
        throw damagedProject();
    return project["targets"].toArray();
}

QList<SavedList> savedLists(const QJsonArray& targets) {
    QList<SavedList> found;
    for (qsizetype target = 0; target < targets.size(); ++target) {
        const QJsonObject lists = targets[target]["lists"].toObject();
        for (auto entry = lists.begin(); entry != lists.end(); ++entry) {
            const QJsonValue list = entry.value();
            QStringList items;
            for (const auto& item : list[1].toArray())
                items << scratchText(item);
            found << SavedList{target, entry.key(), list[0].toString(), items};
        }
    }
    return found;
}

QList<AddStack> addStacks(const QJsonArray& targets) {
    QList<AddStack> stacks;
    for (qsizetype target = 0; target < targets.size(); ++target)
        stacks << StackFinder(target, targets[target]["blocks"].toObject()).find();
    return stacks;
}

bool looksLikeRows(const QStringList& items) {
    return std::ranges::count_if(items, looksLikeOneRow) * 2 > items.size() || looksLikeForeignGrid(items);
}

LaterText describeStackPlace(const QJsonArray& targets, const AddStack& stack) {
    const QJsonValue target = targets[stack.target];
    const QJsonObject blocks = target["blocks"].toObject();
    LaterText inside;
    QString id = stack.blockIds.first();
    // The limit ends a ring of parents in a damaged file, and keeps thousands of stacks quick.
    for (int climbed = 0; climbed < 2000 && blocks.value(id)["parent"].isString(); ++climbed) {
        const QString child = std::exchange(id, blocks.value(id)["parent"].toString());
        const QJsonValue inputs = blocks.value(id)["inputs"];
        if (!inside.isEmpty() || !blocks.value(id)["opcode"].toString().startsWith("control_if"))
            continue;
        const LaterText condition =
            verbatim(describeCondition(blocks.value(inputs["CONDITION"][1].toString())));
        if (inputs["SUBSTACK"][1] == child)
            inside = Text::later("inside \"if %1\"").arg(condition);
        else if (inputs["SUBSTACK2"][1] == child)
            inside = Text::later("in the \"else\" of \"if %1\"").arg(condition);
    }
    const LaterText owner =
        target["isStage"].toBool()
            ? Text::later("on the stage")
            : Text::later("in the sprite \"%1\"").arg(verbatim(target["name"].toString()));
    QList<LaterText> address{owner, describeScriptTop(blocks, blocks.value(id)), inside};
    address.removeAll(LaterText());
    return joined(address, ", ");
}

} // namespace garden::scratch
