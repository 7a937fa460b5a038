#include "tests/outside/kit/step_play.h"

#include "editor/kit/kit_costumes.h"
#include "editor/kit/lesson.h"
#include "editor/kit/step_files.h"
#include "editor/packs/rows.h"
#include "tests/support/kits.h"
#include "tests/support/outside_programs.h"
#include "tests/support/testing.h"

#include <QJsonDocument>

namespace garden {

QString cellsText(const std::vector<Cell>& cells) {
    QStringList words;
    for (const Cell cell : cells)
        words << QString("%1,%2").arg(cell.column).arg(cell.row);
    return words.join(' ');
}

QString pictureOf(const Grid& grid, std::optional<Cell> apple, const std::vector<Cell>& snake,
                  const std::vector<Cell>& secondSnake) {
    QStringList rows = gridRows(grid);
    const auto put = [&](Cell cell, char letter) { rows[cell.row - 1][cell.column - 1] = QChar(letter); };
    for (const Cell cell : grid.cellsOf(Tile::Grass))
        put(cell, (cell.column + cell.row) % 2 == 0 ? '.' : ',');
    if (apple)
        put(*apple, 'A');
    for (const Cell cell : snake)
        put(cell, cell == snake.front() ? 'H' : 's');
    for (const Cell cell : secondSnake)
        put(cell, cell == secondSnake.front() ? 'J' : 't');
    return rows.join('\n') + '\n';
}

void addLanguageRows() {
    QTest::addColumn<QString>("language");
    for (const char* language : kitCodeWords)
        QTest::newRow(language) << language;
}

void StepPlayer::useKitOf(const Pack& pack) {
    const KitFiles files = kitFilesOf(pack);
    ++m_kitCount;
    for (const QString& name : files.keys().filter(m_language + '/'))
        writeFiles(m_folder.filePath(QString::number(m_kitCount)), {{name, files[name]}});
}

void StepPlayer::useStepOf(const Pack& pack, kit::Step step) {
    const auto code =
        static_cast<KitCode>(std::ranges::find(kitCodeWords, m_language) - kitCodeWords.begin());
    const kit::KitLevels levels(pack);
    const kit::StepSource source(code, levels);
    writeFiles(m_folder.filePath(QString::number(++m_kitCount)),
               {{kit::stepFileName(code, step),
                 code == KitCode::Scratch
                     ? kit::scratchStep(source.changeAt(step), step, levels, kit::kitCostumes({}))
                     : kit::pythonStep(source, step)}});
}

StepPlay& StepPlayer::open(kit::Step step) {
    StepPlay& play = m_plays.emplace_back();
    play.m_file = m_folder.filePath(QString("%1/%2/%3.%4")
                                        .arg(QString::number(m_kitCount), m_language, kit::stepName(step),
                                             m_language == "scratch" ? "sb3" : "py"));
    return play;
}

StepPlay& StepPlayer::start(kit::Step step) {
    return step >= kit::DrawYourOwn ? open(step).press(" ") : open(step);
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
