#pragma once

#include "editor/marking/marks.h"
#include "editor/marking/python/python_search.h"
#include "editor/marking/stop.h"
#include "editor/packs/writing.h"

#include <QJsonArray>

namespace garden::marking {

/// What all runs of one Python game share: its file, and what Python has found in it.
struct PythonGame {
    struct Goal {
        int counter = 0;
        /// It is compared with this counter, or if that is -1, with the number.
        int other = -1;
        double number = 0;
    };

    /// `report` is what resources/marking/opening.py gives.
    PythonGame(Python runsIn, QByteArray file, KitCode library, const QJsonObject& report);

    Python python;
    QByteArray program;
    KitCode code;

    /// The keys and clicks that start it, each with the number of frames that come before it.
    std::vector<std::pair<int, QJsonArray>> cues;
    /// Until just before the first move, or until `fault` shows.
    int frames = 0;
    std::optional<Fault> fault;
    bool isStartInDoubt = false;
    /// We picked from its menu, and another choice may have other rules.
    bool isStartChosen = false;
    /// It stands still, and goes on looking whether a move is due.
    bool isWatchingClock = false;
    /// The keys and clicks that it may listen for, as cues that lack their last item.
    QJsonArray nudges;

    std::set<Sign> signs;
    std::vector<Rows> gardens;
    /// With no values.
    std::vector<Counter> counters;
    std::vector<Goal> goals;
    /// For each snake, the names of its two lists, or of its one list of pairs.
    std::vector<QStringList> listNames;
    /// The counters with the apple's column and row.
    std::optional<std::pair<int, int>> apple;
    /// What it calls its first column and row.
    int first = 1;
    bool isBoardSure = false;
};

Rows rowsOf(const QJsonValue& rows);
/// None for a game that is frozen, or has done too much.
std::optional<Stop> stopOf(const QJsonValue& stop);

} // namespace garden::marking
