#include "editor/classroom/game_report.h"

#include "editor/base/keywords.h"
#include "editor/base/text.h"
#include "editor/classroom/report_parts.h"
#include "editor/marking/mark_words.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace garden {
namespace {

/// The first hand-in of each file. A form's answers are one file.
std::vector<const HandIn*> firstOfEachFile(const ClassList& list) {
    std::vector<const HandIn*> firsts;
    for (const HandIn& handIn : list.handIns()) {
        const bool isSameFile =
            !firsts.empty() && (firsts.back()->file == handIn.file ||
                                (!list.fileOf(handIn).part.isEmpty() &&
                                 list.inputOf(*firsts.back()).place() == list.inputOf(handIn).place()));
        if (!isSameFile)
            firsts.push_back(&handIn);
    }
    return firsts;
}

QString whyNoGame(const ClassFile& file) {
    if (isDamagedProject(file))
        return file.input.error->message;
    return file.input.programFingerprint.isEmpty() ? Text::tr("This is no game in Scratch, turtle or pygame.")
                                                   : Text::tr("This project has no game that can be marked.");
}

/// A game that is not marked has no verdicts.
const char* resultWord(const marking::MarkedGame& game, marking::Check check) {
    return keywords::spell(marking::resultWords,
                           game.isMarked() ? game.marks[check].result : marking::Result::Unsure);
}

QJsonObject gameAsJson(const ClassList& list, const HandIn& handIn) {
    const marking::MarkedGame& game = *handIn.game;
    const marking::Results results(game.marks);
    QJsonObject checks;
    for (const marking::Check check : marking::allChecks)
        checks[keywords::spell(marking::checkWords, check)] = resultWord(game, check);
    return withSource(
        {{"pupil", list.pupilOf(handIn).shownName},
         {"code", keywords::spell(kitCodeWords, game.code)},
         {"marked", game.isMarked()},
         {"step", game.isMarked() && results.step() ? QJsonValue(*results.step()) : QJsonValue()},
         {"checks", checks},
         {"hint", hintFor(game)}},
        list.inputOf(handIn));
}

} // namespace

bool isDamagedProject(const ClassFile& file) {
    const Input& input = file.input;
    return input.error && input.programFingerprint.isEmpty() &&
           (input.sample.isEmpty() || input.name.endsWith(".sb3", Qt::CaseInsensitive) ||
            input.name.endsWith(".zip", Qt::CaseInsensitive));
}

QByteArray gameReportText(const ClassList& list) {
    QStringList lines;
    for (const HandIn* handIn : firstOfEachFile(list)) {
        const QString place = list.inputOf(*handIn).place().simplified();
        if (!handIn->isMarked()) {
            lines << Text::tr("%1: %2").arg(place, handIn->game ? hintFor(*handIn->game)
                                                                : whyNoGame(list.fileOf(*handIn)));
            continue;
        }
        const marking::Results results(handIn->game->marks);
        lines << Text::tr("%1: %2").arg(place, marking::describeProgress(results));
        for (const marking::Result result : {marking::Result::Fails, marking::Result::Unsure}) {
            QStringList checks;
            for (const marking::Check check : marking::allChecks) {
                if (results.of(check) == result)
                    checks << keywords::spell(marking::checkWords, check);
            }
            if (!checks.isEmpty())
                lines << QString("  %1: %2")
                             .arg(keywords::spell(marking::resultWords, result), checks.join(", "));
        }
        if (const QString hint = hintFor(*handIn->game); !hint.isEmpty())
            lines << "  " + hint;
    }
    return (lines.join('\n') + '\n').toUtf8();
}

QByteArray gameReportJson(const ClassList& list) {
    QJsonArray games;
    QJsonArray unreadable;
    QJsonArray others;
    for (const HandIn* handIn : firstOfEachFile(list)) {
        const ClassFile& file = list.fileOf(*handIn);
        if (handIn->game && handIn->game->kind != marking::MarkedGame::Kind::NoGame)
            games << gameAsJson(list, *handIn);
        else
            (isDamagedProject(file) ? unreadable : others)
                << withSource({{"message", whyNoGame(file)}}, file.input);
    }
    const QJsonObject report{{"games", games}, {"unreadable", unreadable}, {"not_games", others}};
    return QJsonDocument(report).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray gameReportCsv(const ClassList& list) {
    const QStringList checkNames(marking::checkWords.begin(), marking::checkWords.end());
    QString text = reportLine(QStringList{"file", "entry", "pupil", "code", "step"} + checkNames +
                              QStringList{"hint", "comment"});
    for (const HandIn* handIn : firstOfEachFile(list)) {
        const QJsonObject game = handIn->game ? gameAsJson(list, *handIn) : QJsonObject();
        const Pupil& pupil = list.pupilOf(*handIn);
        const bool isOnePupils = list.fileOf(*handIn).part.isEmpty();
        QStringList cells{list.inputOf(*handIn).path, list.inputOf(*handIn).entry,
                          isOnePupils ? pupil.shownName : QString(), game["code"].toString(),
                          game["step"].isDouble() ? QString::number(game["step"].toInt()) : QString()};
        for (const QString& check : checkNames)
            cells << (handIn->isMarked() ? game["checks"][check].toString() : QString());
        cells << game["hint"].toString(whyNoGame(list.fileOf(*handIn)))
              << (isOnePupils ? pupil.notes.remarks.comment : QString());
        text += reportLine(cells);
    }
    return reportBytes(text);
}

} // namespace garden
