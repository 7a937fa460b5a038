#include "editor/kit/crash_question.h"

#include "core/game/game.h"
#include "core/model/problems.h"
#include "editor/base/text.h"
#include "editor/base/words/game_messages.h"
#include "editor/base/words/level_messages.h"

namespace garden::kit {
namespace {

using Position = Question::Position;

/// What lies in front of one snake, the visitor. The other is the host.
enum class Meeting { SameCell, Head, Side, SideWhileHostHitsWall, LeavingTail, StayingTail };

/// How the visitor and the host must fare for a position to be of its kind.
std::pair<std::optional<CrashCause>, std::optional<CrashCause>> crashesIn(Meeting meeting) {
    switch (meeting) {
    case Meeting::SameCell:
    case Meeting::Head: return {CrashCause::HeadOn, CrashCause::HeadOn};
    case Meeting::Side:
    case Meeting::StayingTail: return {CrashCause::Other, std::nullopt};
    case Meeting::SideWhileHostHitsWall: return {CrashCause::Other, CrashCause::Wall};
    case Meeting::LeavingTail: break;
    }
    return {};
}

/// How far the host's head is past the cell that the visitor aims at.
int hostsLead(Meeting meeting, int length) {
    switch (meeting) {
    case Meeting::SameCell: return -1;
    case Meeting::Head: return 0;
    case Meeting::Side:
    case Meeting::SideWhileHostHitsWall: return 1;
    case Meeting::LeavingTail:
    case Meeting::StayingTail: break;
    }
    return length - 1;
}

Game afterOneMove(const Level& level) {
    Game game(level, 1);
    game.step();
    return game;
}

QString describeMeeting(const Game& game, Meeting meeting, Player host) {
    if (game.isPlaying())
        return host == Player::First ? Text::tr("Nobody crashes: Blue's tail moves out of the way.")
                                     : Text::tr("Nobody crashes: Orange's tail moves out of the way.");
    QStringList sentences;
    if (meeting == Meeting::StayingTail)
        sentences << Text::tr("%1 eats, so its tail stays.").arg(snakeName(host));
    return (sentences << describeCrashes(game) << describeWinner(game.winner())).join(' ');
}

/// Lays the snakes round a cell picked at random. None if they do not fit there, or meet in another way.
std::optional<Position> tryMeeting(const Grid& grid, Meeting meeting, Player host, Chance& chance) {
    const Cell corner{1 + chance.below(grid.width() - Position::columns + 1),
                      1 + chance.below(grid.height() - Position::rows + 1)};
    const Area pictured{corner, shifted({Position::columns, Position::rows}, {1, 1}, corner)};
    const auto anyPictured = [&] {
        return Cell{corner.column + chance.below(Position::columns),
                    corner.row + chance.below(Position::rows)};
    };
    const Cell spot = anyPictured();
    const Heading visitorsWay = chance.pick(allHeadings);
    const Heading hostsWay = chance.pick(allHeadings);
    const int hostsLength = 3 + chance.below(2);
    const Cell hostsHead = moved(spot, hostsWay, hostsLead(meeting, hostsLength));

    Level level{.grid = grid, .secondStart = garden::Start(), .rules = {.goal = 0}};
    level.startOf(host) = {hostsHead, hostsWay, hostsLength};
    level.startOf(otherThan(host)) = {moved(spot, opposite(visitorsWay)), visitorsWay, 2 + chance.below(3)};
    const Cell hostsTarget = moved(hostsHead, hostsWay);
    level.rules.firstApple = FirstApple::at(meeting == Meeting::StayingTail ? hostsTarget : anyPictured());

    const auto isPlainToSee = [&](Cell cell) { return pictured.contains(cell) && !isPortal(grid.at(cell)); };
    if (!isPlainToSee(hostsTarget) || !std::ranges::all_of(startCells(level), isPlainToSee) ||
        isBroken(level))
        return std::nullopt;
    const Game game = afterOneMove(level);
    if (std::pair(game.snake(otherThan(host)).crashCause(), game.snake(host).crashCause()) !=
        crashesIn(meeting))
        return std::nullopt;
    return Position{level, pictured};
}

Question::Part meetingPart(const Grid& grid, Meeting meeting, Player host, Chance& chance) {
    constexpr int tries = 5000;
    for (int tried = 0; tried < tries; ++tried) {
        if (const std::optional<Position> position = tryMeeting(grid, meeting, host, chance)) {
            const Level& level = position->level;
            return {Text::tr("Blue goes %1, and Orange goes %2.")
                        .arg(describeHeading(level.start.heading),
                             describeHeading(level.startOf(Player::Second).heading)),
                    describeMeeting(afterOneMove(level), meeting, host), position};
        }
    }
    // The garden has no wall within reach, or it is too cramped, and then open grass will do.
    return meeting == Meeting::SideWhileHostHitsWall ? meetingPart(grid, Meeting::Side, host, chance)
                                                     : meetingPart(Grid(), meeting, host, chance);
}

} // namespace

Question whoCrashed(const Level& forTwo, Chance& chance) {
    Question question{
        TwoSnakes,
        Text::tr("Who crashed?"),
        Text::tr("Each picture is a part of the garden. Blue has spots, and Orange has stripes. Both now "
                 "move forward one cell. Does anybody crash? If so, who wins?"),
        {},
        Question::Figure::Positions,
        forTwo};
    // The snakes take turns as host, so that each wins at least once.
    Player host = chance.pick(bothPlayers);
    for (const Meeting meeting : {Meeting::SameCell, Meeting::Head, Meeting::Side, Meeting::StayingTail,
                                  Meeting::LeavingTail, Meeting::SideWhileHostHitsWall}) {
        const Question::Part part = meetingPart(forTwo.grid, meeting, host, chance);
        question.parts.insert(chance.below(static_cast<int>(question.parts.size()) + 1), part);
        host = otherThan(host);
    }
    return question;
}

} // namespace garden::kit
