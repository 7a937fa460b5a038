#include "editor/classroom/class_games.h"

#include "editor/marking/stop.h"

namespace garden {
namespace {

using marking::Check;
using marking::Result;

int lastStepBegunIn(const HandIn& handIn) {
    int last = -1;
    for (const Check check : marking::allChecks)
        last = handIn.game->marks[check].result == Result::NotYet ? last : stepOf(check);
    return last;
}

/// Whether a pupil who hears only of `further` misses nothing of `other`. The teacher's own results do not
/// count, or overruling a game could make another take its place.
bool saysAllOf(const HandIn& further, const HandIn& other) {
    if (!further.isMarked() || !other.isMarked())
        return further.game->kind == other.game->kind;
    const auto isAlike = [&](Check check) {
        const marking::Finding& one = further.game->marks[check];
        const marking::Finding& two = other.game->marks[check];
        return one.result == two.result && one.fault == two.fault;
    };
    // Step 9 has no next level, which holds it back until it works.
    const bool isForTwo = further.game->marks[Check::TwoSnakes].result == Result::Works;
    const auto isOutdone = [&](Check check) {
        const Result earlier = other.game->marks[check].result;
        const Result later = further.game->marks[check].result;
        const bool isKept =
            later == Result::Works || later == Result::Unsure || (isForTwo && check == Check::NextLevel);
        return earlier == Result::NotYet || (earlier == Result::Works && isKept);
    };
    return std::ranges::all_of(marking::allChecks, isAlike) ||
           (lastStepBegunIn(other) < lastStepBegunIn(further) &&
            std::ranges::all_of(marking::allChecks, isOutdone));
}

/// Null unless the first fault is one that we saw.
const marking::Finding* firstFaultOf(const HandIn& handIn) {
    const std::optional<Check> check = handIn.results().first(Result::Fails);
    return check && handIn.game->marks[*check].result == Result::Fails ? &handIn.game->marks[*check]
                                                                       : nullptr;
}

std::vector<int> gamesOf(const ClassList& list, const Pupil& pupil) {
    std::vector<int> games;
    std::ranges::copy_if(pupil.handIns, std::back_inserter(games),
                         [&](int index) { return list.handIns()[index].game != nullptr; });
    return games;
}

} // namespace

bool hasGames(const ClassList& list) {
    return std::ranges::any_of(list.handIns(), [](const HandIn& one) {
        return one.isMarked() || (one.game && one.game->isPython());
    });
}

std::vector<int> countingGamesOf(const ClassList& list, const Pupil& pupil) {
    // Files of one lesson, or of one download, are saved in any order.
    constexpr int secondsOfALesson = 6 * 3600;
    std::vector<int> games = gamesOf(list, pupil);
    const auto at = [&](int index) -> const HandIn& { return list.handIns()[index]; };
    const auto dropUnlessAll = [&](const auto& test) {
        if (!std::ranges::all_of(games, test))
            std::erase_if(games, test);
    };
    dropUnlessAll([&](int index) { return at(index).notes.isPassedOver; });
    dropUnlessAll([&](int index) { return at(index).isOutdated; });
    const auto isEmpty = [&](int index) { return at(index).game->kind == marking::MarkedGame::Kind::NoGame; };
    const auto timeOf = [&](int index) { return list.fileOf(at(index)).savedAtSeconds; };
    qint64 newest = 0;
    for (const int index : games)
        newest = isEmpty(index) ? newest : std::max(newest, timeOf(index));
    // An empty project never takes a game's place, but a newer one may have been meant to.
    dropUnlessAll(
        [&](int index) { return timeOf(index) < newest + (isEmpty(index) ? 1 : -1) * secondsOfALesson; });
    std::ranges::sort(games, std::greater(),
                      [&](int index) { return std::pair(lastStepBegunIn(at(index)), index); });
    std::vector<int> counting;
    for (const int index : games) {
        if (std::ranges::none_of(counting, [&](int further) { return saysAllOf(at(further), at(index)); }))
            counting.push_back(index);
    }
    return counting;
}

std::optional<int> gameOf(const ClassList& list, const Pupil& pupil) {
    const std::vector<int> games = countingGamesOf(list, pupil);
    return games.size() == 1 ? std::optional(games.front()) : std::nullopt;
}

bool hasSeveralGames(const ClassList& list, const Pupil& pupil) {
    return std::ranges::count_if(gamesOf(list, pupil),
                                 [&](int index) { return !list.handIns()[index].isOutdated; }) > 1;
}

std::optional<int> stuckStepOf(const HandIn& handIn) {
    const std::optional<Check> check =
        handIn.isMarked() ? handIn.results().first(Result::Fails) : std::nullopt;
    if (!check)
        return std::nullopt;
    const marking::Finding* fault = firstFaultOf(handIn);
    return fault != nullptr ? fault->card : stepOf(*check);
}

int pupilsWithTilesOf(const ClassList& list, const HandIn& handIn) {
    QSet<int> pupils;
    for (const HandIn& other : list.handIns()) {
        if (handIn.level && other.level && (*other.level)->grid == (*handIn.level)->grid &&
            (*other.level)->apples == (*handIn.level)->apples)
            pupils << other.pupil;
    }
    return static_cast<int>(pupils.size());
}

bool hasCommonGardens(const ClassList& list, const HandIn& game) {
    constexpr int fewestWithIt = 4;
    const int needed = std::max(fewestWithIt, static_cast<int>(list.pupils().size()) / 2);
    return std::ranges::all_of(list.handIns(), [&](const HandIn& own) {
        return own.file != game.file || own.notes.isHandedOut || pupilsWithTilesOf(list, own) >= needed;
    });
}

std::optional<StickingPoint> stickingPointOf(const ClassList& list) {
    std::array<std::vector<int>, marking::stepCount> stuck;
    for (const Pupil& pupil : list.pupils()) {
        const std::optional<int> game = gameOf(list, pupil);
        if (const std::optional<int> step = game ? stuckStepOf(list.handIns()[*game]) : std::nullopt)
            stuck[*step].push_back(*game);
    }
    const auto* const most = std::ranges::max_element(stuck, {}, &std::vector<int>::size);
    if (most->empty())
        return std::nullopt;
    StickingPoint point{static_cast<int>(most - stuck.begin()), static_cast<int>(most->size())};
    std::map<std::pair<marking::Fault, marking::Stop::Cause>, int> counts;
    int best = 0;
    for (const int index : *most) {
        const marking::Finding* fault = firstFaultOf(list.handIns()[index]);
        if (fault == nullptr)
            continue;
        const marking::Stop* error = fault->run->stop();
        if (const int count =
                ++counts[{fault->fault, error != nullptr ? error->cause : marking::Stop::Cause()}];
            count > best) {
            best = count;
            point.example = index;
        }
    }
    return point;
}

} // namespace garden
