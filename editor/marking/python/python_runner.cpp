// Playing a Python game, and setting its scene.
#include "editor/marking/python/python_runner.h"

#include "editor/base/note.h"

namespace garden::marking {
namespace {

constexpr std::int64_t workOfACheck = 80'000;
constexpr std::int64_t workOfAGame = 300'000;
constexpr int mostFramesAhead = 90;

QJsonArray jsonOfRows(const Rows& rows) {
    QJsonArray texts;
    for (const std::string& row : rows)
        texts << QString::fromLatin1(row.c_str());
    return texts;
}

} // namespace

PythonRunner::PythonRunner(std::shared_ptr<const PythonGame> game, std::shared_ptr<Session> session,
                           std::optional<Stop> stop)
    : m_game(std::move(game)), m_session(std::move(session)), m_frame(m_session->timeline.beginning()),
      m_values(m_game->counters.size(), {NAN, 0}), m_stop(std::move(stop)) {}

PythonRunner PythonRunner::freshRun() const {
    PythonRunner run(m_game, m_session);
    run.m_arePlayersSwapped = m_arePlayersSwapped;
    return run;
}

void PythonRunner::open() {
    while (true) {
        for (const auto& [before, cue] : m_game->cues) {
            if (before == m_frameCount)
                m_cues << cue;
        }
        if (m_frameCount >= m_game->frames)
            return;
        frame(usualFrameMs);
    }
}

std::unique_ptr<Runner> PythonRunner::copy() const {
    m_frame->isShared = true;
    return std::make_unique<PythonRunner>(*this);
}

std::unique_ptr<Runner> PythonRunner::fresh() const {
    return freshRun().copy();
}

void PythonRunner::restart() {
    *this = freshRun();
}

std::unique_ptr<Runner> PythonRunner::withFirstGarden(const Rows& rows) const {
    PythonRunner run = freshRun();
    run.m_cues << QJsonArray{"garden", jsonOfRows(rows)};
    run.open();
    PythonRunner moved = run;
    for (int frame = 0; frame < 3; ++frame)
        moved.frame(usualFrameMs);
    const bool hasMoved = moved.snake(Player::First) != run.snake(Player::First);
    return hasMoved && moved.rows() == rows ? run.copy() : nullptr;
}

std::unique_ptr<Runner> PythonRunner::forPlay() const {
    std::unique_ptr<PythonProcess> process;
    try {
        process = std::make_unique<PythonProcess>(m_game->python, m_game->program, true, Progress());
        process->nextAnswer();
    } catch (const FileError&) {
        // The Python has gone since the marking, and the game stands still.
    }
    auto run = std::make_unique<PythonRunner>(
        m_game, std::make_shared<Session>(Session{Timeline(std::move(process)), true}));
    if (m_game->fault)
        run->frame(usualFrameMs);
    else
        run->open();
    return run;
}

void PythonRunner::renewBudget() const {
    m_session->workLimit = std::min(workOfAGame, m_session->timeline.work() + workOfACheck);
}

void PythonRunner::frame(double milliseconds) {
    if (m_ahead.empty() || !m_cues.isEmpty() || m_ahead.back()->milliseconds != milliseconds) {
        m_ahead = m_session->timeline.play(m_frame, m_cues, milliseconds,
                                           m_session->isForPlay ? 1 : mostFramesAhead);
        std::ranges::reverse(m_ahead);
        m_cues = {};
    }
    if (!m_session->isForPlay && (m_ahead.empty() || m_session->timeline.work() > m_session->workLimit))
        throw OverBudget();
    if (m_ahead.empty()) {
        m_isOver = true;
        ++m_frameCount;
        return;
    }
    see(m_ahead.back());
    m_ahead.pop_back();
    if (const QJsonValue stop = m_frame->changes["stop"]; stop.isObject() && !m_session->isForPlay)
        refuseToGoOn(stop);
}

void PythonRunner::refuseToGoOn(const QJsonValue& stop) const {
    if (!m_stop && !m_isFrozen)
        throw OverBudget();
    if (m_stop && m_stop->kind != Stop::Kind::Error)
        throw Unrunnable{copy()};
    if (stop["isSure"].toBool() && !m_session->crash)
        m_session->crash = copy();
}

void PythonRunner::setKey(Key key, bool isDown) {
    constexpr std::array names{u"right", u"down", u"left", u"up", u"d", u"s", u"a", u"w", u"p", u"space"};
    const auto index = static_cast<std::size_t>(key);
    const bool usesLetters = index < allHeadings.size() && !has(Sign::Arrows) && m_game->listNames.size() < 2;
    setNamedKey(names[usesLetters ? index + allHeadings.size() : index], isDown);
}

void PythonRunner::setNamedKey(const std::u16string& key, bool isDown) {
    m_cues << QJsonArray{"key", QString::fromStdU16String(key).remove(" arrow"), isDown};
}

void PythonRunner::setMouse(double column, double row, bool isDown) {
    m_cues << QJsonArray{"click", column, row, isDown};
}

bool PythonRunner::nudge(int index) {
    if (index >= m_game->nudges.size())
        return false;
    m_cues << m_game->nudges[index].toArray() + true;
    frame(usualFrameMs);
    m_cues << m_game->nudges[index].toArray() + false;
    return true;
}

void PythonRunner::setRows(const Rows& rows) {
    if (m_rows.empty())
        return;
    m_rows = rows;
    m_cues << QJsonArray{"rows", jsonOfRows(rows)};
}

void PythonRunner::setSnake(Player player, const std::vector<Cell>& cells) {
    if (snake(player).empty() || snake(player) == cells)
        return;
    QJsonArray numbers;
    for (const Cell cell : cells)
        numbers << cell.column << cell.row;
    m_snakes[ownerOf(player)] = cells;
    m_cues << QJsonArray{"snake", ownerOf(player) == Player::First ? 0 : 1, numbers};
}

void PythonRunner::setCounter(int counter, double value) {
    m_values[counter].first = value;
    m_cues << QJsonArray{"counter", counter, value};
}

void PythonRunner::replay(const std::function<void(const Runner&)>& watch) const {
    std::vector<SharedFrame> frames;
    for (SharedFrame frame = m_frame; frame->before; frame = frame->before)
        frames.push_back(frame);
    PythonRunner run = freshRun();
    for (; !frames.empty(); frames.pop_back()) {
        run.see(frames.back());
        watch(run);
    }
}

} // namespace garden::marking
