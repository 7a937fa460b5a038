// What a script can find out about sprites, the keys, the mouse and the time.
#include "editor/interpreter/machine.h"

#include <algorithm>

namespace garden::interpreter {
namespace {

constexpr double halfStageWidth = 240;
constexpr double halfStageHeight = 180;
/// No costume is drawn, so each is taken to be as large as a cell.
constexpr double halfCostume = 15;

Letters keyCalled(const Value& key) {
    constexpr std::array<std::u16string_view, 7> names{
        u"left arrow", u"up arrow", u"right arrow", u"down arrow", u"space", u"enter", u"any"};
    if (const double code = key.number(); key.isNumber()) {
        if (code >= '0' && code <= 'Z')
            return lowerCased({static_cast<char16_t>(code)});
        if (code == 32 || (code >= 37 && code <= 40 && key.looksWhole()))
            return Letters(names[code == 32 ? 4 : static_cast<std::size_t>(code) - 37]);
    }
    Letters text = key.text();
    if (std::ranges::find(names, text) != names.end())
        return text;
    return text.starts_with(' ') ? u"space" : lowerCased(text.substr(0, 1));
}

bool isOffStage(const Pose& pose) {
    return !(std::abs(pose.x) <= halfStageWidth && std::abs(pose.y) <= halfStageHeight);
}

double withoutRoundingError(double coordinate) {
    const double whole = roundedAsInScratch(coordinate);
    return std::abs(coordinate - whole) < 1e-9 ? whole : coordinate;
}

} // namespace

Value Machine::sense(const Block& block, const Thread& thread) {
    const Actor& actor = m_actors[thread.actor];
    switch (block.op) {
    case Op::X:
    case Op::Y:
        // Scratch keeps a part of the costume on the stage.
        if (isOffStage(actor.pose))
            guess(block);
        return Value(withoutRoundingError(block.op == Op::X ? actor.pose.x : actor.pose.y));
    case Op::Direction: return Value(actor.pose.direction);
    case Op::Size: return Value(roundedAsInScratch(actor.pose.size));
    case Op::Volume: return Value(actor.volume);
    case Op::Costume:
    case Op::Backdrop: {
        const Actor& wearer = block.op == Op::Costume ? actor : m_actors.front();
        return block.field == u"number"
                   ? Value(wearer.pose.costume + 1.0)
                   : newText(m_project->sprites[wearer.sprite].costumes[wearer.pose.costume]);
    }
    case Op::Timer: return Value((m_frameTime - m_timerStart) / 1000);
    case Op::Days: return Value(std::round(m_now) / 86'400'000);
    case Op::MouseX: return Value(m_mouseX);
    case Op::MouseY: return Value(m_mouseY);
    case Op::MouseDown: return Value(m_isMouseDown);
    case Op::KeyDown: {
        const Letters key = keyCalled(input(block, 0, thread));
        return Value(key == u"any" ? !m_keysDown.empty()
                                   : std::ranges::find(m_keysDown, key) != m_keysDown.end());
    }
    case Op::Distance: {
        const Letters target = input(block, 0, thread).text();
        const auto place = thread.actor == 0 || target == u"_random_" ? std::nullopt : placeOf(target);
        if (!place)
            return Value(10'000.0);
        const double across = actor.pose.x - place->first;
        const double up = actor.pose.y - place->second;
        return Value(std::sqrt(across * across + up * up));
    }
    case Op::Property: return propertyOf(block, input(block, 0, thread).text());
    case Op::Answer: guess(block); return m_answer;
    case Op::Touching:
        guess(block);
        spend(m_layers.size() / 2);
        return Value(isTouching(actor, input(block, 0, thread).text()));
    default: guess(block); return {};
    }
}

Value Machine::propertyOf(const Block& block, const Letters& object) {
    const std::optional<int> sprite = object == u"_stage_" ? 0 : spriteCalled(object);
    if (!sprite)
        return Value(0.0);
    const Actor& actor = m_actors[*sprite];
    const Letters& property = block.field;
    const bool isStage = *sprite == 0;
    if (property == u"volume")
        return Value(actor.volume);
    if (property == (isStage ? u"backdrop #" : u"costume #"))
        return Value(actor.pose.costume + 1.0);
    if (property == (isStage ? u"backdrop name" : u"costume name"))
        return newText(m_project->sprites[*sprite].costumes[actor.pose.costume]);
    if (!isStage && (property == u"x position" || property == u"y position")) {
        if (isOffStage(actor.pose))
            guess(block);
        return Value(property == u"x position" ? actor.pose.x : actor.pose.y);
    }
    if (!isStage && (property == u"direction" || property == u"size"))
        return Value(property == u"size" ? actor.pose.size : actor.pose.direction);
    spend(m_project->variables.size() / 4);
    for (const Datum& datum : m_project->variables) {
        if (datum.sprite == *sprite && datum.name == property)
            return actor.variables[datum.slot];
    }
    return Value(0.0);
}

bool Machine::isTouching(const Actor& actor, const Letters& object) {
    const auto isNear = [&](double x, double y) {
        return std::abs(actor.pose.x - x) <= halfCostume && std::abs(actor.pose.y - y) <= halfCostume;
    };
    if (object == u"_mouse_")
        return isNear(m_mouseX, m_mouseY);
    if (object == u"_edge_")
        return std::abs(actor.pose.x) + halfCostume > halfStageWidth ||
               std::abs(actor.pose.y) + halfCostume > halfStageHeight;
    const std::optional<int> sprite = spriteCalled(object);
    return actor.pose.isVisible && std::ranges::any_of(m_layers, [&](int index) {
               const Actor& other = m_actors[index];
               return other.sprite == sprite && &other != &actor && other.pose.isVisible &&
                      isNear(other.pose.x, other.pose.y);
           });
}

std::optional<int> Machine::spriteCalled(const Letters& name) {
    const std::vector<Sprite>& sprites = m_project->sprites;
    const auto found = std::ranges::find(sprites.begin() + 1, sprites.end(), name, &Sprite::name);
    m_stepsLeft -= (found - sprites.begin()) / 4;
    return found == sprites.end() ? std::nullopt : std::optional(static_cast<int>(found - sprites.begin()));
}

} // namespace garden::interpreter
