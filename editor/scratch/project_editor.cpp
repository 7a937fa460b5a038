#include "editor/scratch/project_editor.h"

#include "editor/base/json_text.h"

#include <nlohmann/json.hpp>

namespace garden::scratch {
namespace {

/// The parser adds each member with []. The library's own map would first search all the others, which takes
/// seconds for a large project's blocks.
template <typename Key, typename Value, typename Less, typename Allocator>
struct AppendingMap : nlohmann::ordered_map<Key, Value, Less, Allocator> {
    using nlohmann::ordered_map<Key, Value, Less, Allocator>::ordered_map;

    Value& operator[](const Key& key) { return this->emplace_back(key, Value()).second; }
};

using OrderedJson = nlohmann::basic_json<AppendingMap>;

/// Scratch writes half an emoji as \ud83d, which the library refuses. So it passes through as plain letters,
/// behind a character that no text holds.
constexpr const char* surrogateEscape = "\\ud";
constexpr const char* maskedSurrogateEscape = "\\b\uFDD0ud";

OrderedJson parseInOrder(QByteArray json) {
    json.replace(surrogateEscape, maskedSurrogateEscape);
    return OrderedJson::parse(json.cbegin(), json.cend());
}

QJsonObject rowInput(const QString& row) {
    return {{"ITEM", QJsonArray{1, QJsonArray{10, row}}}};
}

QJsonValue idOrNull(const QString& id) {
    return id.isEmpty() ? QJsonValue() : QJsonValue(id);
}

/// Links and unlinks one sprite's blocks.
class BlockSurgery {
public:
    explicit BlockSurgery(QJsonObject blocks) : m_blocks(std::move(blocks)) {}

    QJsonValue block(const QString& id) const { return m_blocks.value(id); }
    const QStringList& touched() const { return m_touched; }

    void set(const QString& id, const QString& key, const QJsonValue& value) {
        if (!block(id).isObject())
            return;
        QJsonObject changed = block(id).toObject();
        changed[key] = value;
        m_blocks[id] = changed;
        m_touched << id;
    }

    /// Returns the new block's id.
    QString addRowBelow(const QString& above, const QString& row, const AddStack& stack) {
        QString id;
        for (int number = 1; id.isEmpty() || m_blocks.contains(id); ++number)
            id = QString("%1-row-%2").arg(stack.blockIds.first(), QString::number(number));
        const QString below = block(above)["next"].toString();
        m_blocks[id] = QJsonObject{{"opcode", "data_addtolist"},
                                   {"next", idOrNull(below)},
                                   {"inputs", rowInput(row)},
                                   {"fields", QJsonObject{{"LIST", QJsonArray{stack.name, stack.id}}}},
                                   {"shadow", false},
                                   {"topLevel", false}};
        set(id, "parent", above);
        set(above, "next", id);
        set(below, "parent", id);
        return id;
    }

    /// Closes the gap. Something must follow a block that is first in its script or branch.
    void remove(const QString& id) {
        const QJsonValue gone = block(id);
        const QString above = gone["parent"].toString();
        const QString below = gone["next"].toString();
        set(below, "parent", idOrNull(above));
        if (above.isEmpty()) {
            for (const char* key : {"topLevel", "x", "y"})
                set(below, key, gone[key]);
        } else if (block(above)["next"] == id) {
            set(above, "next", idOrNull(below));
        } else {
            QJsonObject inputs = block(above)["inputs"].toObject();
            inputs[block(above)["inputs"]["SUBSTACK"][1] == id ? "SUBSTACK" : "SUBSTACK2"] =
                QJsonArray{2, below};
            set(above, "inputs", inputs);
        }
        erase(id);
        for (QString inner = gone["inputs"]["SUBSTACK"][1].toString(); m_blocks.contains(inner);)
            inner = erase(inner)["next"].toString();
    }

private:
    QJsonValue erase(const QString& id) {
        m_touched << id;
        return m_blocks.take(id);
    }

    QJsonObject m_blocks;
    QStringList m_touched;
};

} // namespace

QByteArray editedProject(QByteArray projectJson, const QList<ProjectEdit>& edits) {
    try {
        OrderedJson project = parseInOrder(std::move(projectJson));
        for (const ProjectEdit& edit : edits) {
            OrderedJson& members = project.at("targets").at(edit.target).at(edit.part.toStdString());
            const std::string id = edit.id.toStdString();
            if (edit.value.isUndefined())
                members.erase(id);
            else
                *members.emplace(id, nullptr).first = parseInOrder(jsonText(edit.value));
        }
        return QByteArray::fromStdString(project.dump()).replace(maskedSurrogateEscape, surrogateEscape);
    } catch (const OrderedJson::exception&) {
        throw damagedProject();
    }
}

QList<ProjectEdit> refillStack(const QJsonObject& sprite, const AddStack& stack, const QStringList& rows) {
    BlockSurgery blocks(sprite["blocks"].toObject());
    QStringList rowsLeft = rows;
    QStringList spare;
    for (const QString& id : stack.blockIds) {
        if (blocks.block(id)["opcode"] == "data_addtolist" && !rowsLeft.isEmpty())
            blocks.set(id, "inputs", rowInput(rowsLeft.takeFirst()));
        else
            spare << id;
    }
    QString last = stack.blockIds.last();
    for (const QString& row : rowsLeft)
        last = blocks.addRowBelow(last, row, stack);
    for (const QString& id : spare)
        blocks.remove(id);

    QList<ProjectEdit> edits;
    for (const QString& id : blocks.touched())
        edits << ProjectEdit{stack.target, "blocks", id, blocks.block(id)};
    // A comment on a block that has gone stays where it is, on its own.
    const QJsonObject comments = sprite["comments"].toObject();
    for (auto entry = comments.begin(); entry != comments.end(); ++entry) {
        QJsonObject comment = entry.value().toObject();
        const QString blockId = comment.value("blockId").toString();
        if (blocks.touched().contains(blockId) && !blocks.block(blockId).isObject()) {
            comment["blockId"] = QJsonValue();
            edits << ProjectEdit{stack.target, "comments", entry.key(), comment};
        }
    }
    return edits;
}

} // namespace garden::scratch
