// What can be seen of a Python game as it runs. resources/marking/reporting.py says what has changed in a
// frame.
#include "editor/marking/checks/room.h"
#include "editor/marking/python/python_runner.h"

#include <cmath>

namespace garden::marking {
namespace {

/// Calls `take` for each two items of a flat list.
void forEachPair(const QJsonValue& list, const std::function<void(int, const QJsonValue&)>& take) {
    const QJsonArray items = list.toArray();
    for (qsizetype index = 0; index + 1 < items.size(); index += 2)
        take(items[index].toInt(), items[index + 1]);
}

/// The turtle that drew it is in the low bits.
Look lookOfNumber(const QJsonValue& number) {
    constexpr int owners = 1 << 11;
    const qint64 both = number.toInteger(-1);
    return both < 0 ? Look() : Look{static_cast<int>(both % owners), static_cast<int>(both / owners)};
}

} // namespace

void PythonRunner::see(const SharedFrame& frame) {
    m_frame = frame;
    m_milliseconds += frame->milliseconds;
    ++m_frameCount;
    const QJsonObject& changes = frame->changes;
    if (changes.isEmpty())
        return;
    for (const Player player : bothPlayers) {
        const QJsonValue cells = changes[player == Player::First ? u"snake" : u"second"];
        if (cells.isArray())
            m_snakes[player].clear();
        forEachPair(cells, [&](int column, const QJsonValue& row) {
            m_snakes[player].push_back({column, row.toInt()});
        });
    }
    if (changes.contains(u"rows"))
        m_rows = rowsOf(changes[u"rows"]);
    forEachPair(changes[u"counters"], [&](int counter, const QJsonValue& value) {
        if (counter >= 0 && counter < std::ssize(m_values) && m_values[counter].first != value.toDouble(NAN))
            m_values[counter] = {value.toDouble(NAN), m_frameCount};
    });
    seePicture(changes);
    if (const QJsonValue state = changes[u"state"]; state.isArray()) {
        m_canvas.erasings = state[0].toInt();
        m_canvas.clones = state[1].toInt();
        m_lastSpeedSum =
            std::exchange(m_speedSums, state[2].toInt()) == state[2].toInt() ? m_lastSpeedSum : m_frameCount;
        m_isOver = state[3].toBool();
        m_hasGuessed = state[4].toBool();
    }
    if (const QJsonValue stop = changes[u"stop"]; stop.isObject()) {
        m_stop = stopOf(stop);
        m_isFrozen = stop["kind"] == "frozen";
    }
}

void PythonRunner::seePicture(const QJsonObject& changes) {
    // A shape has no front, so a head faces away from its neck.
    const auto facingAt = [this](Cell cell) {
        for (const Player player : bothPlayers) {
            if (const std::vector<Cell>& cells = m_snakes[player]; cells.size() > 1 && cells[0] == cell)
                return headingBetween(cells[1], cell).value_or(Heading::Right);
        }
        return Heading::Right;
    };
    forEachPair(changes[u"prints"], [&](int index, const QJsonValue& look) {
        if (index >= 0 && index < cellCount)
            m_canvas.prints[index] = {lookOfNumber(look), m_frameCount, facingAt(cellAt(index))};
    });
    if (const std::vector<Cell>& cells = m_snakes[Player::First];
        m_headLook.isNothing() && changes.contains(u"snake") && !changes.contains(u"stop") &&
        cells.size() > 2 && std::all_of(cells.begin(), cells.begin() + 3, isOnBoard)) {
        const auto lookAt = [&](int part) { return m_canvas.prints[indexOf(cells[part])].look; };
        if (m_canvas.prints[indexOf(cells[0])].frame == m_frameCount && lookAt(0) != lookAt(1) &&
            lookAt(1) == lookAt(2))
            m_headLook = lookAt(0);
    }
    if (changes.contains(u"figures"))
        m_turtles.clear();
    forEachPair(changes[u"figures"], [&](int index, const QJsonValue& look) {
        if (index >= 0 && index < cellCount)
            m_turtles.push_back({cellAt(index), lookOfNumber(look), facingAt(cellAt(index))});
    });
    m_canvas.lines += changes.contains(u"lines") ? 1 : 0;
    m_speech = changes[u"speech"].toString(m_speech);
    m_texts = changes[u"texts"].toString(m_texts);
    m_printed = changes[u"printed"].toString(m_printed);
}

std::vector<Figure> PythonRunner::figures() const {
    std::vector<Figure> all = m_turtles;
    if (!m_game->apple)
        return all;
    const auto numberOf = [this](int counter) {
        return std::abs(valueOf(counter)) < cellCount ? static_cast<int>(valueOf(counter)) + 1 - m_game->first
                                                      : 0;
    };
    if (const Cell cell{numberOf(m_game->apple->first), numberOf(m_game->apple->second)}; isOnBoard(cell))
        all.insert(all.begin(), {cell, appleLook});
    return all;
}

std::string PythonRunner::nameOf(Look look) const {
    return look == appleLook ? "apple" : look == m_headLook ? "head" : "";
}

std::vector<Counter> PythonRunner::counters() const {
    std::vector<Counter> all = m_game->counters;
    for (std::size_t index = 0; index < all.size(); ++index)
        std::tie(all[index].value, all[index].lastWrittenFrame) = m_values[index];
    return all;
}

std::vector<double> PythonRunner::goalsOf(int score) const {
    std::vector<double> goals;
    for (const PythonGame::Goal& goal : m_game->goals) {
        if (const double value = goal.other < 0 ? goal.number : valueOf(goal.other);
            goal.counter == score && value > 0)
            goals.push_back(value);
    }
    return goals;
}

std::vector<std::pair<std::string, std::string>> PythonRunner::data() const {
    std::vector<std::pair<std::string, std::string>> all;
    for (std::size_t player = 0; player < std::min(m_game->listNames.size(), bothPlayers.size()); ++player) {
        const QStringList& names = m_game->listNames[player];
        for (qsizetype list = 0; list < names.size(); ++list) {
            QStringList items;
            for (const Cell cell : m_snakes[bothPlayers[player]]) {
                const QStringList pair{QString::number(valueOfColumn(cell.column)),
                                       QString::number(valueOfRow(cell.row))};
                items << (names.size() == 1 ? pair.join(',') : pair.value(list));
            }
            all.emplace_back(names[list].toStdString(), items.join(' ').toStdString());
        }
    }
    std::vector<Counter> shown = counters();
    std::ranges::stable_sort(shown, std::greater(), &Counter::isShown);
    for (const Counter& counter : shown)
        all.emplace_back(QString::fromStdU16String(counter.name).toStdString(),
                         std::isnan(counter.value) ? ""
                                                   : QString::number(counter.value, 'g', 7).toStdString());
    return all;
}

} // namespace garden::marking
