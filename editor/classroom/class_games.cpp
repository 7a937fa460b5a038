#include "editor/classroom/class_games.h"

namespace garden {
namespace {

using marking::Check;
using marking::Result;

/// The teacher's own results do not count here, or overruling a game could make another take its place.
auto rankOf(const HandIn& handIn, bool isRecent) {
    int lastBegun = -1;
    int working = 0;
    for (const Check check : marking::allChecks) {
        const Result result = handIn.isMarked() ? handIn.game->marks[check].result : Result::NotYet;
        lastBegun = result == Result::NotYet ? lastBegun : stepOf(check);
        working += result == Result::Works ? 1 : 0;
    }
    return std::tuple(!handIn.notes.isPassedOver, !handIn.isOutdated, handIn.isMarked(), isRecent, lastBegun,
                      working);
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
    return std::ranges::any_of(list.handIns(), &HandIn::isMarked);
}

std::optional<int> gameOf(const ClassList& list, const Pupil& pupil) {
    // Files of one lesson, or of one download, are saved in any order.
    constexpr int secondsOfALesson = 6 * 3600;
    const std::vector<int> games = gamesOf(list, pupil);
    if (games.empty())
        return std::nullopt;
    const auto timeOf = [&](int index) { return list.fileOf(list.handIns()[index]).savedAtSeconds; };
    const qint64 newest = timeOf(std::ranges::max(games, {}, timeOf));
    return std::ranges::max(games, {}, [&](int index) {
        return std::pair(rankOf(list.handIns()[index], newest - timeOf(index) < secondsOfALesson), index);
    });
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

bool hasCommonGardens(const ClassList& list, const HandIn& game) {
    constexpr qsizetype fewestWithIt = 4;
    return std::ranges::all_of(list.handIns(), [&](const HandIn& own) {
        if (own.file != game.file || own.notes.isHandedOut)
            return true;
        QSet<int> pupils;
        for (const HandIn& other : list.handIns()) {
            if (own.level && other.level && (*other.level)->grid == (*own.level)->grid)
                pupils << other.pupil;
        }
        return pupils.size() >= std::max<qsizetype>(fewestWithIt, std::ssize(list.pupils()) / 2);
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
    std::map<marking::Fault, int> counts;
    int best = 0;
    for (const int index : *most) {
        if (const marking::Finding* fault = firstFaultOf(list.handIns()[index]);
            fault != nullptr && ++counts[fault->fault] > best) {
            best = counts[fault->fault];
            point.example = index;
        }
    }
    return point;
}

} // namespace garden
