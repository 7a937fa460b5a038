#include "editor/scratch/project_editor.h"

#include "editor/base/json_text.h"
#include "editor/scratch/project_rows.h"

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

} // namespace garden::scratch
