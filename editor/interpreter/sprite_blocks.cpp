// Motion, looks, the pen and sounds. Whatever changes the picture ends the frame's passes.
#include "editor/interpreter/machine.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace garden::interpreter {
namespace {

double wrappedInto(double number, double first, double count) {
    return number - std::floor((number - first) / count) * count;
}

std::optional<Sound> soundChosen(const std::vector<Sound>& sounds, const Value& choice) {
    const auto named = std::ranges::find(sounds, choice.letters(), &Sound::name);
    if (named != sounds.end() && choice.isText())
        return *named;
    // Otherwise the whole number at its start counts round the sounds.
    const Letters text = choice.text();
    const Value number(text.substr(0, text.find_first_not_of(u"0123456789", text.find_first_not_of(u" -"))));
    if (sounds.empty() || !number.readsAsNumber() || std::abs(number.number()) > 1e15)
        return std::nullopt;
    const double place = wrappedInto(number.number() - 1, 0, static_cast<double>(sounds.size()));
    return sounds[static_cast<std::size_t>(place)];
}

} // namespace

void Machine::setPose(Actor& actor, const Pose& pose) {
    m_changes += actor.pose == pose ? 0 : 1;
    actor.pose = pose;
    m_needsRedraw = m_needsRedraw || pose.isVisible;
}

void Machine::moveTo(Actor& actor, double x, double y) {
    if (actor.sprite == 0)
        return;
    Pose pose = actor.pose;
    pose.x = x;
    pose.y = y;
    setPose(actor, pose);
    if (actor.isPenDown) {
        ++m_drawing.lineCount;
        m_needsRedraw = true;
    }
}

void Machine::point(Actor& actor, double direction) {
    if (actor.sprite == 0 || !std::isfinite(direction))
        return;
    Pose pose = actor.pose;
    pose.direction = wrappedInto(direction, -179, 360);
    setPose(actor, pose);
}

std::optional<std::pair<double, double>> Machine::placeOf(const Letters& target) {
    if (target == u"_mouse_")
        return std::pair(m_mouseX, m_mouseY);
    if (target == u"_random_") {
        const double x = roundedAsInScratch(480 * (roll() - 0.5));
        return std::pair(x, roundedAsInScratch(360 * (roll() - 0.5)));
    }
    const std::optional<int> sprite = spriteCalled(target);
    return sprite ? std::optional(std::pair(m_actors[*sprite].pose.x, m_actors[*sprite].pose.y))
                  : std::nullopt;
}

void Machine::runMotion(const Block& block, Thread& thread) {
    using std::numbers::pi;
    if (block.op == Op::GlideTo || block.op == Op::GlideToPlace)
        return glide(block, thread);
    Actor& actor = m_actors[thread.actor];
    const Pose& pose = actor.pose;
    const Value first = input(block, 0, thread);
    const double amount = first.number();
    switch (block.op) {
    case Op::GoToPlace: return moveTo(actor, amount, number(block, 1, thread));
    case Op::SetX: return moveTo(actor, amount, pose.y);
    case Op::SetY: return moveTo(actor, pose.x, amount);
    case Op::ChangeX: return moveTo(actor, pose.x + amount, pose.y);
    case Op::ChangeY: return moveTo(actor, pose.x, pose.y + amount);
    case Op::Move: {
        const double angle = (90 - pose.direction) * pi / 180;
        return moveTo(actor, pose.x + amount * std::cos(angle), pose.y + amount * std::sin(angle));
    }
    case Op::GoTo:
        if (const auto place = placeOf(first.text()))
            moveTo(actor, place->first, place->second);
        return;
    case Op::TurnRight: return point(actor, pose.direction + amount);
    case Op::TurnLeft: return point(actor, pose.direction - amount);
    case Op::Point: return point(actor, amount);
    default:
        if (first.letters() == u"_random_")
            point(actor, roundedAsInScratch(roll() * 360) - 180);
        else if (const auto place = placeOf(first.text()))
            point(actor, 90 - std::atan2(place->second - pose.y, place->first - pose.x) * 180 / pi);
    }
}

void Machine::glide(const Block& block, Thread& thread) {
    const double seconds = number(block, 0, thread);
    const Value where = input(block, 1, thread);
    const auto goal = block.op == Op::GlideTo
                          ? placeOf(where.text())
                          : std::optional(std::pair(where.number(), number(block, 2, thread)));
    if (!goal)
        return;
    Actor& actor = m_actors[thread.actor];
    Level& level = thread.stack.back();
    std::array<double, 4>& way = thread.glide;
    const bool hasBegun = level.hasBegun;
    if (!hasBegun) {
        level = {.block = level.block,
                 .isWarp = level.isWarp,
                 .hasBegun = true,
                 .mark = std::round(m_now),
                 .duration = seconds * 1000};
        way = {actor.pose.x, actor.pose.y, goal->first, goal->second};
        ++m_changes;
    }
    const double passed = std::round(m_now) - level.mark;
    if (passed >= level.duration)
        return moveTo(actor, way[2], way[3]);
    if (const double share = passed / level.duration; hasBegun)
        moveTo(actor, way[0] + share * (way[2] - way[0]), way[1] + share * (way[3] - way[1]));
    thread.state = Thread::State::Yielding;
}

/// From 0.
void Machine::wear(Actor& actor, double costume) {
    const auto count = static_cast<double>(m_project->sprites[actor.sprite].costumes.size());
    const double place = wrappedInto(roundedAsInScratch(costume), 0, count);
    Pose pose = actor.pose;
    pose.costume = place >= 0 && place < count ? static_cast<int>(place) : 0;
    setPose(actor, pose);
}

void Machine::switchCostume(Actor& actor, const Value& wanted) {
    if (wanted.isNumber())
        return wear(actor, wanted.readsAsNumber() ? wanted.number() - 1 : 0);
    const std::vector<Letters>& costumes = m_project->sprites[actor.sprite].costumes;
    spend(costumes.size() / 8);
    const Letters spelled = wanted.isText() ? Letters() : wanted.text();
    const std::u16string_view name = wanted.isText() ? wanted.letters() : spelled;
    const bool isStage = actor.sprite == 0;
    if (const auto named = std::ranges::find(costumes, name); named != costumes.end()) {
        wear(actor, static_cast<double>(named - costumes.begin()));
    } else if (name == (isStage ? u"next backdrop" : u"next costume")) {
        wear(actor, actor.pose.costume + 1);
    } else if (name == (isStage ? u"previous backdrop" : u"previous costume")) {
        wear(actor, actor.pose.costume - 1);
    } else if (isStage && name == u"random backdrop" && costumes.size() > 1) {
        const double other = std::floor(roll() * static_cast<double>(costumes.size() - 1));
        wear(actor, other >= actor.pose.costume ? other + 1 : other);
    } else if (wanted.readsAsNumber()) {
        wear(actor, wanted.number() - 1);
    }
}

void Machine::changeEffect(const Block& block, Actor& actor, double amount) {
    constexpr std::array<std::u16string_view, 7> names{u"color",  u"fisheye",    u"whirl", u"pixelate",
                                                       u"mosaic", u"brightness", u"ghost"};
    const auto* const name = std::ranges::find(names, lowerCased(block.field));
    if (name == names.end())
        return;
    double& effect = actor.effects[name - names.begin()];
    effect = block.op == Op::ChangeEffect ? effect + amount : amount;
    if (*name == u"brightness" || *name == u"ghost")
        effect = std::clamp(effect, *name == u"ghost" ? 0.0 : -100.0, 100.0);
    ++m_changes;
    setPose(actor, actor.pose);
}

void Machine::say(Actor& actor, const Value& words) {
    Letters speech = speechOf(words);
    m_changes += speech == actor.speech ? 0 : 1;
    actor.speech = std::move(speech);
    actor.speechSerial = ++m_lastSerial;
    showBubble(actor);
}

void Machine::showBubble(Actor& actor) {
    const bool hasBubble = actor.pose.isVisible && !actor.speech.empty();
    m_needsRedraw = m_needsRedraw || hasBubble || actor.hasBubble;
    actor.hasBubble = hasBubble;
}

void Machine::moveToLayer(int actor, double layer) {
    if (actor == 0 || m_actors[actor].isGone)
        return;
    spend(m_layers.size() / 8);
    std::erase(m_layers, actor);
    const double place = layer >= 1 ? std::min(layer, static_cast<double>(m_layers.size())) : 1;
    m_layers.insert(m_layers.begin() + static_cast<std::ptrdiff_t>(place), actor);
    ++m_changes;
}

void Machine::runLooks(const Block& block, Thread& thread) {
    // What Scratch allows for a costume as large as a cell.
    constexpr double leastScale = 5.0 / 30;
    constexpr double mostScale = 18;
    Actor& actor = m_actors[thread.actor];
    Actor& stage = m_actors.front();
    Pose pose = actor.pose;
    const Value first = block.inputs.empty() ? Value() : input(block, 0, thread);
    const double second = block.inputs.size() < 2 ? 0 : number(block, 1, thread);
    switch (block.op) {
    case Op::Say: return say(actor, first);
    case Op::SayFor:
        say(actor, first);
        sleep(thread, 1000 * second);
        store(1 + m_speechEnds.size() / 8);
        m_speechEnds.push_back({*thread.wakesAt, thread.actor, actor.speechSerial});
        return;
    case Op::Show:
    case Op::Hide:
        pose.isVisible = block.op == Op::Show;
        if (thread.actor != 0)
            setPose(actor, pose);
        return showBubble(actor);
    case Op::SwitchCostume: return switchCostume(actor, first);
    case Op::NextCostume: return wear(actor, pose.costume + 1);
    case Op::NextBackdrop:
    case Op::SwitchBackdrop:
    case Op::SwitchBackdropAndWait:
        if (!std::exchange(thread.stack.back().hasBegun, true)) {
            switchCostume(stage, block.op == Op::NextBackdrop ? Value(stage.pose.costume + 2.0) : first);
            thread.awaited = startHats(Op::WhenBackdrop, m_project->sprites[0].costumes[stage.pose.costume]);
        }
        if (block.op == Op::SwitchBackdropAndWait)
            awaitThreads(thread);
        return;
    case Op::SetSize:
    case Op::ChangeSize:
        pose.size = first.number() + (block.op == Op::ChangeSize ? pose.size : 0);
        pose.size = std::clamp(pose.size / 100, leastScale, mostScale) * 100;
        if (thread.actor != 0)
            setPose(actor, pose);
        return;
    case Op::SetEffect:
    case Op::ChangeEffect: return changeEffect(block, actor, first.number());
    case Op::ClearEffects:
        m_changes += std::exchange(actor.effects, {}) == actor.effects ? 0 : 1;
        return setPose(actor, pose);
    case Op::Redraw: return setPose(actor, pose);
    case Op::GoToLayer: return moveToLayer(thread.actor, block.field == u"front" ? 1e9 : 0);
    case Op::ChangeLayer: {
        const auto layer = static_cast<double>(std::ranges::find(m_layers, thread.actor) - m_layers.begin());
        return moveToLayer(thread.actor,
                           layer + (block.field == u"forward" ? first.number() : -first.number()));
    }
    default: return;
    }
}

void Machine::runPen(const Block& block, Actor& actor) {
    ++m_changes;
    m_needsRedraw = m_needsRedraw || block.op != Op::PenUp;
    if (block.op == Op::Stamp) {
        store(4);
        m_drawing.stamps.push_back({actor.sprite, actor.pose, actor.effects});
    } else if (block.op == Op::EraseAll) {
        m_drawing.isErased = true;
        m_drawing.stamps.clear();
    } else {
        actor.isPenDown = block.op == Op::PenDown;
        m_drawing.lineCount += actor.isPenDown ? 1 : 0;
    }
}

void Machine::runSound(const Block& block, Thread& thread) {
    Actor& actor = m_actors[thread.actor];
    const Value first = block.inputs.empty() ? Value() : input(block, 0, thread);
    switch (block.op) {
    case Op::PlayUntilDone:
        if (const std::optional<Sound> sound = soundChosen(m_project->sprites[actor.sprite].sounds, first))
            sleep(thread, 1000 * sound->seconds);
        return;
    case Op::StopSounds:
        spend(m_queue.size() / 4);
        for (const int index : m_queue) {
            Thread& other = m_threads[index];
            if (other.state == Thread::State::Asleep &&
                m_blocks[other.stack.back().block].op == Op::PlayUntilDone)
                other.wakesAt = m_now;
        }
        return;
    case Op::SetVolume:
    case Op::ChangeVolume:
        actor.volume =
            std::clamp(first.number() + (block.op == Op::ChangeVolume ? actor.volume : 0), 0.0, 100.0);
        return sleep(thread, 0);
    case Op::SoundEffect: return sleep(thread, 0);
    // At the usual tempo, a beat is a second.
    case Op::Tune: return wait(thread, 1000 * first.number());
    default: return;
    }
}

} // namespace garden::interpreter
