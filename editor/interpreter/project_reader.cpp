#include "editor/interpreter/project.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <unordered_set>

namespace garden::interpreter {
namespace {

using Json = nlohmann::json;

constexpr int deepestNesting = 200;
constexpr std::size_t mostSprites = 1000;

/// Scripts start in the order in which their blocks were saved, and a parsed object forgets that order.
class BlockOrder : public nlohmann::json_sax<Json> {
public:
    /// For each target.
    std::vector<std::vector<std::string>> ids;

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_array(std::size_t /*size*/) override { return ++m_depth < deepestNesting; }
    bool end_array() override { return --m_depth >= 0; }
    bool end_object() override { return end_array(); }
    bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                     const nlohmann::detail::exception& /*error*/) override {
        return false;
    }

    bool start_object(std::size_t size) override {
        if (m_depth == 2 && m_isInTargets)
            ids.emplace_back();
        return start_array(size);
    }

    bool key(string_t& name) override {
        if (m_depth == 1)
            m_isInTargets = name == "targets";
        else if (m_depth == 3)
            m_isInBlocks = name == "blocks";
        else if (m_depth == 4 && m_isInTargets && m_isInBlocks && !ids.empty())
            ids.back().push_back(name);
        return true;
    }

private:
    int m_depth = 0;
    bool m_isInTargets = false;
    bool m_isInBlocks = false;
};

const Json& memberOf(const Json& object, const std::string& key) {
    static const Json missing;
    const auto found = object.find(key);
    return found == object.end() ? missing : *found;
}

const Json& itemOf(const Json& array, std::size_t index) {
    static const Json missing;
    return array.is_array() && index < array.size() ? array[index] : missing;
}

std::string wordIn(const Json& json) {
    return json.is_string() ? json.get<std::string>() : std::string();
}

double numberIn(const Json& json, double usual) {
    return json.is_number() ? json.get<double>() : usual;
}

Value valueIn(const Json& json) {
    if (json.is_boolean())
        return Value(json.get<bool>());
    return json.is_number() ? Value(json.get<double>()) : Value(lettersOf(wordIn(json)));
}

/// A custom block keeps its arrays as text.
Json arrayInText(const Json& text) {
    const Json array = Json::parse(wordIn(text), nullptr, false);
    Json flat = Json::array();
    for (std::size_t index = 0; !itemOf(array, index).is_null() && array[index].is_primitive(); ++index)
        flat.push_back(array[index]);
    return flat;
}

/// JavaScript lists the keys that are whole numbers first.
void putNumbersFirst(std::vector<std::string>& ids) {
    const auto rankOf = [](const std::string& id) {
        const bool isNumber = !id.empty() && id.size() < 10 && (id == "0" || id[0] != '0') &&
                              id.find_first_not_of("0123456789") == std::string::npos;
        return isNumber ? std::stoi(id) : std::numeric_limits<int>::max();
    };
    std::ranges::stable_sort(ids, {}, rankOf);
}

/// The variables, or the lists, with what is needed to find them.
class DataIndex {
public:
    DataIndex(std::vector<Datum>& data, bool areLists) : m_data(data), m_areLists(areLists) {}

    int add(int sprite, const std::string& id, const Json& saved) {
        Datum datum{valueIn(itemOf(saved, 0)).text(), id, sprite, m_counts[sprite]++};
        if (!m_areLists)
            datum.items.push_back(saved.size() > 1 ? valueIn(itemOf(saved, 1)) : Value(0.0));
        for (std::size_t index = 0; m_areLists && index < itemOf(saved, 1).size(); ++index)
            datum.items.push_back(valueIn(itemOf(saved[1], index)));
        const int index = static_cast<int>(m_data.size());
        m_byId.try_emplace({sprite, id}, index);
        m_byName.try_emplace({sprite, datum.name}, index);
        m_data.push_back(std::move(datum));
        return index;
    }

    /// As Scratch, it makes one that is missing.
    int find(int sprite, const Json& name, const Json& id) {
        for (const int owner : {sprite, 0}) {
            if (const auto found = m_byId.find({owner, wordIn(id)}); found != m_byId.end())
                return found->second;
        }
        for (const int owner : {sprite, 0}) {
            if (const auto found = m_byName.find({owner, valueIn(name).text()}); found != m_byName.end())
                return found->second;
        }
        return add(sprite, wordIn(id), Json::array({wordIn(name)}));
    }

private:
    std::vector<Datum>& m_data;
    bool m_areLists;
    std::map<int, int> m_counts;
    std::map<std::pair<int, std::string>, int> m_byId;
    std::map<std::pair<int, Letters>, int> m_byName;
};

class ProjectReader {
public:
    Project read(const Json& json, std::vector<std::vector<std::string>> ids, LooseScripts loose) && {
        const Json& targets = memberOf(json, "targets");
        if (!targets.is_array() || targets.size() != ids.size() || ids.size() > mostSprites ||
            memberOf(itemOf(targets, 0), "isStage") != true)
            throw DamagedProject("it has no stage, or its sprites cannot be read");
        for (const Json& target : targets)
            addSprite(target);
        for (m_sprite = 0; m_sprite < std::ssize(ids); ++m_sprite) {
            putNumbersFirst(ids[m_sprite]);
            addScripts(memberOf(targets[m_sprite], "blocks"), ids[m_sprite]);
            addIdleScripts(ids[m_sprite], loose);
        }
        std::unordered_set<std::string> shown;
        for (const Json& monitor : memberOf(json, "monitors")) {
            if (memberOf(monitor, "visible") == true)
                shown.insert(wordIn(memberOf(monitor, "id")));
        }
        for (Datum& variable : m_project.variables)
            variable.isShown = variable.isShown || shown.contains(variable.id);
        return std::move(m_project);
    }

private:
    struct Signature {
        int procedure;
        Json ids;
        Json defaults;
    };

    void addSprite(const Json& target) {
        const int index = static_cast<int>(m_project.sprites.size());
        Sprite& sprite = m_project.sprites.emplace_back();
        sprite.name = valueIn(memberOf(target, "name")).text();
        for (const Json& costume : memberOf(target, "costumes"))
            sprite.costumes.push_back(valueIn(memberOf(costume, "name")).text());
        sprite.costumes.resize(std::max<std::size_t>(1, sprite.costumes.size()));
        for (const Json& sound : memberOf(target, "sounds")) {
            sprite.sounds.push_back({valueIn(memberOf(sound, "name")).text(),
                                     numberIn(memberOf(sound, "sampleCount"), 0) /
                                         std::max(1.0, numberIn(memberOf(sound, "rate"), 48000))});
        }
        const auto number = [&](const char* key, double usual) {
            return numberIn(memberOf(target, key), usual);
        };
        const auto lastCostume = static_cast<double>(sprite.costumes.size() - 1);
        sprite.pose = {number("x", 0),
                       number("y", 0),
                       number("direction", 90),
                       number("size", 100),
                       static_cast<int>(std::clamp(number("currentCostume", 0), 0.0, lastCostume)),
                       memberOf(target, "visible") != false};
        sprite.volume = number("volume", 100);
        sprite.layer = number("layerOrder", index);
        for (const auto& entry : memberOf(target, "variables").items())
            m_variables.add(index, entry.key(), entry.value());
        for (const auto& entry : memberOf(target, "lists").items())
            m_lists.add(index, entry.key(), entry.value());
    }

    void addScripts(const Json& blocks, const std::vector<std::string>& ids) {
        m_blocks = &blocks;
        m_taken.clear();
        m_signatures.clear();
        std::vector<std::pair<const std::string*, int>> hats;
        for (const std::string& id : ids) {
            const Json& block = memberOf(blocks, id);
            const Opcode* opcode = opcodeCalled(wordIn(memberOf(block, "opcode")));
            if (opcode != nullptr && opcode->family == Family::Hat && memberOf(block, "topLevel") == true)
                hats.emplace_back(&id, opcode->op == Op::Define ? addProcedure(block) : none);
        }
        for (const auto& [id, procedure] : hats) {
            m_procedure = procedure;
            m_hat = static_cast<int>(m_project.blocks.size());
            if (addStack(Json(*id), none, 0) == none)
                throw DamagedProject("a hat is inside a script");
            m_project.sprites[m_sprite].hats.push_back(m_hat);
            if (procedure != none) {
                m_project.procedures[procedure].definition = m_hat;
                m_project.blocks[m_hat].subject = procedure;
                m_project.blocks[m_hat].field =
                    lettersOf(wordIn(memberOf(mutationOf(blocks[*id]), "proccode")));
            }
        }
    }

    /// Those with a hat that we know have been taken. Scratch and its extensions name every hat "when".
    void addIdleScripts(const std::vector<std::string>& ids, LooseScripts loose) {
        m_procedure = none;
        for (const std::string& id : ids) {
            m_hat = static_cast<int>(m_project.blocks.size());
            const Json& block = memberOf(*m_blocks, id);
            if (memberOf(block, "topLevel") == true &&
                (loose == LooseScripts::Kept ||
                 wordIn(memberOf(block, "opcode")).find("_when") != std::string::npos))
                addStack(Json(id), none, 0);
        }
    }

    const Json& mutationOf(const Json& definition) const {
        const Json& prototype = itemOf(memberOf(memberOf(definition, "inputs"), "custom_block"), 1);
        return memberOf(memberOf(*m_blocks, wordIn(prototype)), "mutation");
    }

    int addProcedure(const Json& definition) {
        const Json& mutation = mutationOf(definition);
        const int index = static_cast<int>(m_project.procedures.size());
        Procedure& procedure = m_project.procedures.emplace_back();
        procedure.isWarp = memberOf(mutation, "warp") == true || memberOf(mutation, "warp") == "true";
        Json ids = arrayInText(memberOf(mutation, "argumentids"));
        const Json names = arrayInText(memberOf(mutation, "argumentnames"));
        if (ids.size() > deepestNesting)
            throw DamagedProject("a custom block has too many inputs");
        for (std::size_t place = 0; place < ids.size(); ++place)
            procedure.parameters.push_back(valueIn(itemOf(names, place)).text());
        m_signatures.try_emplace(
            wordIn(memberOf(mutation, "proccode")),
            Signature{index, std::move(ids), arrayInText(memberOf(mutation, "argumentdefaults"))});
        return index;
    }

    /// Each block is taken once, so that a damaged file cannot make a ring.
    const Json* take(const Json& id, int depth) {
        if (depth > deepestNesting)
            throw DamagedProject("its blocks are nested too deeply");
        const Json& block = memberOf(*m_blocks, wordIn(id));
        return id.is_string() && block.is_object() && m_taken.insert(&block).second ? &block : nullptr;
    }

    int addStack(const Json& firstId, int owner, int depth) {
        int first = none;
        int last = none;
        for (const Json* id = &firstId; const Json* json = take(*id, depth); id = &memberOf(*json, "next")) {
            const int index = addBlock(*id, *json, owner, depth);
            (last == none ? first : m_project.blocks[last].next) = index;
            last = index;
        }
        return first;
    }

    int newBlock(const Opcode* opcode, int owner) {
        m_project.blocks.push_back({.op = opcode != nullptr ? opcode->op : Op::Unknown,
                                    .family = opcode != nullptr ? opcode->family : Family::Reporter,
                                    .sprite = m_sprite,
                                    .owner = owner,
                                    .hat = m_hat});
        return static_cast<int>(m_project.blocks.size()) - 1;
    }

    int addBlock(const Json& id, const Json& json, int owner, int depth) {
        const std::string name = wordIn(memberOf(json, "opcode"));
        const Opcode* opcode = opcodeCalled(name);
        const int index = newBlock(opcode, owner);
        // Its inputs and branches make the vector grow.
        Block block = m_project.blocks[index];
        block.id = wordIn(id);
        block.opcode = name;
        const Json& inputs = memberOf(json, "inputs");
        if (block.op == Op::Call)
            fillCall(block, json, index, depth);
        for (std::size_t place = 0; opcode != nullptr && place < opcode->inputs.size(); ++place)
            block.inputs.push_back(inputIn(memberOf(inputs, opcode->inputs[place]), index, depth));
        if (opcode != nullptr && opcode->field != nullptr)
            fillField(block, opcode->field, memberOf(memberOf(json, "fields"), opcode->field));
        block.branch = addStack(itemOf(memberOf(inputs, "SUBSTACK"), 1), index, depth + 1);
        block.elseBranch = addStack(itemOf(memberOf(inputs, "SUBSTACK2"), 1), index, depth + 1);
        m_project.blocks[index] = std::move(block);
        return index;
    }

    void fillCall(Block& block, const Json& json, int index, int depth) {
        const std::string words = wordIn(memberOf(memberOf(json, "mutation"), "proccode"));
        block.field = lettersOf(words);
        const auto found = m_signatures.find(words);
        if (found == m_signatures.end())
            return;
        const Signature& signature = found->second;
        block.subject = signature.procedure;
        for (std::size_t place = 0; place < signature.ids.size(); ++place) {
            const Json& input = memberOf(memberOf(json, "inputs"), wordIn(signature.ids[place]));
            block.inputs.push_back(itemOf(input, 1).is_null()
                                       ? Input{none, valueIn(itemOf(signature.defaults, place))}
                                       : inputIn(input, index, depth));
        }
    }

    void fillField(Block& block, std::string_view name, const Json& field) {
        block.field = valueIn(itemOf(field, 0)).text();
        if (name == "VARIABLE" || name == "LIST")
            block.subject =
                (name == "LIST" ? m_lists : m_variables).find(m_sprite, itemOf(field, 0), itemOf(field, 1));
        if (block.op == Op::ShowVariable)
            m_project.variables[block.subject].isShown = true;
        if (block.op == Op::Function)
            block.subject = std::ranges::find(functionNames, lowerCased(block.field)) - functionNames.begin();
        if (block.op != Op::Parameter || m_procedure == none)
            return;
        const std::vector<Letters>& parameters = m_project.procedures[m_procedure].parameters;
        for (int place = 0; place < std::ssize(parameters); ++place)
            block.subject = parameters[place] == block.field ? place : block.subject;
    }

    Input inputIn(const Json& input, int owner, int depth) {
        constexpr int variableCode = 12;
        constexpr int listCode = 13;
        const Json& filling = itemOf(input, 1);
        if (filling.is_array()) {
            const bool isList = itemOf(filling, 0) == listCode;
            if (!isList && itemOf(filling, 0) != variableCode)
                return {none, valueIn(itemOf(filling, 1))};
            const Opcode* opcode = opcodeCalled(isList ? "data_listcontents" : "data_variable");
            const int index = newBlock(opcode, owner);
            Block& block = m_project.blocks[index];
            block.opcode = opcode->name;
            block.subject =
                (isList ? m_lists : m_variables).find(m_sprite, itemOf(filling, 1), itemOf(filling, 2));
            return {index};
        }
        const Json* json = take(filling, depth);
        if (json == nullptr)
            return {};
        const Json& fields = memberOf(*json, "fields");
        const bool isMenu = memberOf(*json, "shadow") == true && fields.size() == 1 &&
                            opcodeCalled(wordIn(memberOf(*json, "opcode"))) == nullptr;
        if (isMenu)
            return {none, valueIn(itemOf(fields.front(), 0))};
        return {addBlock(filling, *json, owner, depth + 1)};
    }

    Project m_project;
    DataIndex m_variables{m_project.variables, false};
    DataIndex m_lists{m_project.lists, true};

    // Of the sprite and the script in hand.
    int m_sprite = 0;
    const Json* m_blocks = nullptr;
    std::unordered_set<const Json*> m_taken;
    std::map<std::string, Signature> m_signatures;
    int m_hat = none;
    int m_procedure = none;
};

} // namespace

Project readProject(std::string_view projectJson, LooseScripts loose) {
    BlockOrder order;
    if (!Json::sax_parse(projectJson, &order))
        throw DamagedProject("it is not JSON");
    return ProjectReader().read(Json::parse(projectJson), std::move(order.ids), loose);
}

} // namespace garden::interpreter
