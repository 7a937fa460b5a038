#include "tests/outside/kit/step_play.h"

#include "tests/support/kits.h"
#include "tests/support/outside_programs.h"
#include "tests/support/testing.h"

#include <QJsonDocument>

namespace garden {

void StepPlayer::useKitOf(const Pack& pack) {
    const KitFiles files = kitFilesOf(pack);
    ++m_kitCount;
    for (const QString& name : files.keys().filter(m_language + '/'))
        writeFiles(m_folder.filePath(QString::number(m_kitCount)), {{name, files[name]}});
}

StepPlay& StepPlayer::open(kit::Step step) {
    StepPlay& play = m_plays.emplace_back();
    play.m_file = m_folder.filePath(QString("%1/%2/%3.%4")
                                        .arg(QString::number(m_kitCount), m_language, kit::stepName(step),
                                             m_language == "scratch" ? "sb3" : "py"));
    return play;
}

StepPlay& StepPlayer::start(kit::Step step) {
    return step == kit::DrawYourOwn ? open(step).press(" ") : open(step);
}

void StepPlayer::finish() {
    QJsonArray jobs;
    for (const StepPlay& play : m_plays)
        jobs << QJsonObject{{"file", play.m_file}, {"seed", StepPlay::stepSeed}, {"actions", play.m_actions}};
    const QByteArray input = QJsonDocument(jobs).toJson();
    const QString driver = sourcePath("tests/outside/kit/play_steps");
    const OutsideRun run =
        m_language == "scratch"
            ? runOutside("node", {driver + ".js"}, input)
            : runOutside("xvfb-run",
                         {"-a", "-s", "-screen 0 1024x768x24 -noreset", systemPython, driver + ".py"}, input);
    QVERIFY2(run.succeeded && !run.err.contains("Traceback"), (run.out + run.err).right(900));
    QJsonArray results = QJsonDocument::fromJson(run.out).array();
    QCOMPARE(results.size(), jobs.size());
    for (const StepPlay& play : m_plays) {
        const QJsonValue result = results.takeAt(0);
        StepRecord record;
        for (const auto& tick : result["ticks"].toArray())
            record.ticks << tick.toObject();
        for (const auto& look : result["looks"].toArray())
            record.looks << look.toObject();
        play.m_check(record);
        QVERIFY2(!QTest::currentTestFailed(), qPrintable(play.m_file));
    }
}

} // namespace garden
