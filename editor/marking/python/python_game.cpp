#include "editor/marking/python/python_game.h"

#include <QJsonObject>

namespace garden::marking {

PythonGame::PythonGame(Python runsIn, QByteArray file, KitCode library, const QJsonObject& report)
    : python(std::move(runsIn)), program(std::move(file)), code(library), frames(report["frames"].toInt()),
      isStartInDoubt(report["isStartInDoubt"].toBool()), isStartChosen(report["isStartChosen"].toBool()),
      isWatchingClock(report["isWatchingClock"].toBool()), nudges(report["nudges"].toArray()),
      first(report["first"].toInt()), isBoardSure(report["isBoardSure"].toBool()) {
    static const QHash<QString, Sign> signsByWord{{"arrows", Sign::Arrows},
                                                  {"dice", Sign::Dice},
                                                  {"lost-roll", Sign::LostRoll},
                                                  {"wall-letter", Sign::WallLetter},
                                                  {"wall-builder", Sign::WallBuilder},
                                                  {"clock", Sign::Clock},
                                                  {"wait", Sign::Wait},
                                                  {"speed-sum", Sign::SpeedSum},
                                                  {"wrap", Sign::Wrap},
                                                  {"pause-key", Sign::PauseKey},
                                                  {"portal-letter", Sign::PortalLetter},
                                                  {"start-key-p", Sign::StartKeyP},
                                                  {"painting", Sign::Painting},
                                                  {"button", Sign::Button},
                                                  {"question", Sign::Question},
                                                  {"second-keys", Sign::SecondKeys}};
    static const QHash<QString, Fault> faultsByWord{{"still", Fault::NeverMoves},
                                                    {"ends", Fault::EndsAtOnce},
                                                    {"frozen", Fault::Freezes},
                                                    {"flickers", Fault::Flickers}};
    if (const auto found = faultsByWord.find(report["fault"].toString()); found != faultsByWord.end())
        fault = *found;
    for (const QJsonValue cue : report["cues"].toArray())
        cues.emplace_back(cue[0].toInt(), cue[1].toArray());
    for (const QJsonValue sign : report["signs"].toArray())
        signs.insert(signsByWord.value(sign.toString()));
    for (const QJsonValue garden : report["gardens"].toArray())
        gardens.push_back(rowsOf(garden));
    for (const QJsonValue counter : report["counters"].toArray())
        counters.push_back({counter[0].toString().toLower().toStdU16String(), NAN, counter[1].toBool()});
    for (const QJsonValue names : report["lists"].toArray())
        listNames.push_back(names.toVariant().toStringList());
    const auto isCounter = [&](const QJsonValue& index) {
        return index.toInt(-1) >= 0 && index.toInt() < std::ssize(counters);
    };
    for (const QJsonValue goal : report["goals"].toArray())
        goals.push_back({goal[0].toInt(), isCounter(goal[1]) ? goal[1].toInt() : -1, goal[2].toDouble()});
    if (const QJsonValue place = report["apple"]; isCounter(place[0]) && isCounter(place[1]))
        apple.emplace(place[0].toInt(), place[1].toInt());
}

Rows rowsOf(const QJsonValue& rows) {
    Rows texts;
    for (const QJsonValue row : rows.toArray())
        texts.push_back(row.toString().toLatin1().toStdString());
    return texts;
}

std::optional<Stop> stopOf(const QJsonValue& stop) {
    // In the order of the two enums.
    static const QStringList kinds{"error", "refused", "lacks"};
    static const QStringList causes =
        QString("unknown colon comma bracket quote indentation equals misspelt unknown-name global import "
                "swapped short-row row-count off-garden arguments text-and-number negative-sleep "
                "encoding shell odd-sign empty-block no-answer font-file not-function decimal-comma")
            .split(' ');
    const qsizetype kind = kinds.indexOf(stop["kind"].toString());
    if (kind < 0)
        return std::nullopt;
    return Stop{static_cast<Stop::Kind>(kind),
                stop["line"].toInt(),
                stop["message"].toString(),
                static_cast<Stop::Cause>(std::max<qsizetype>(0, causes.indexOf(stop["cause"].toString()))),
                stop["causeLine"].toInt(stop["line"].toInt()),
                stop["name"].toString(),
                stop["meant"].toString()};
}

} // namespace garden::marking
