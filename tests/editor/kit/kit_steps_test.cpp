#include "editor/kit/preparations.h"
#include "editor/kit/step_change.h"
#include "editor/kit/step_files.h"
#include "editor/packs/shipped_packs.h"
#include "editor/scratch/script_text.h"
#include "tests/support/kits.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace garden {
namespace {

using LineState = kit::ShownLine::Look;

/// A step's code as its file holds it, without comments or rows.
struct StepCode {
    QStringList lines;
    /// For each line: its blocks, or 1 in Python.
    QHash<QString, int> sizes;

    void add(const QString& line, int size) {
        lines << line;
        sizes[line] = size;
    }
};

/// Numbers and text look alike in a saved project.
QString inRoundBrackets(QString line) {
    return line.replace('[', '(').replace(']', ')');
}

/// Turns a sprite's saved blocks back into lines, and counts them as Scratch shows them.
class BlockReader {
public:
    BlockReader(QJsonObject blocks, StepCode& code) : m_blocks(std::move(blocks)), m_code(code) {
        for (const QString& id : m_blocks.keys()) {
            if (block(id)["topLevel"].toBool())
                readStack(id);
        }
    }

private:
    QJsonValue block(const QString& id) const { return m_blocks.value(id); }

    void readStack(QString id) {
        for (; !id.isEmpty(); id = block(id)["next"].toString()) {
            m_count = 0;
            const QString line = wordsOf(block(id));
            m_code.add(line, m_count);
            const QJsonObject inputs = block(id)["inputs"].toObject();
            readStack(inputs["SUBSTACK"][1].toString());
            if (inputs.contains("SUBSTACK2"))
                m_code.add("else", 0);
            readStack(inputs["SUBSTACK2"][1].toString());
            if (inputs.contains("SUBSTACK"))
                m_code.add("end", 0);
        }
    }

    QString wordsOf(const QJsonValue& saved) {
        m_count += saved["shadow"].toBool() ? 0 : 1;
        const QString opcode = saved["opcode"].toString().remove("_else");
        if (opcode == "procedures_definition")
            return "define " + wordsOf(block(saved["inputs"]["custom_block"][1].toString()));
        if (opcode == "argument_reporter_string_number" || opcode == "looks_costume")
            return saved["fields"].toObject().constBegin()->toArray().first().toString();
        QString words = saved["mutation"]["proccode"].toString().replace("%s", "_");
        std::vector<scratch::Phrase> sockets;
        for (const auto& name :
             QJsonDocument::fromJson(saved["mutation"]["argumentids"].toString().toUtf8()).array())
            sockets.push_back({scratch::Shape::Round, name.toString()});
        for (auto kind = scratch::blockKinds().begin(); kind != scratch::blockKinds().end(); ++kind) {
            if (kind->opcode == opcode)
                std::tie(words, sockets) = std::pair(kind.key(), kind->sockets);
        }
        const QStringList texts = words.split(QRegularExpression("[_@]"));
        QString line = texts.first();
        for (qsizetype index = 1; index < texts.size(); ++index)
            line += filling(saved, sockets.at(index - 1)) + texts[index];
        return line;
    }

    QString filling(const QJsonValue& saved, const scratch::Phrase& socket) {
        constexpr int variableCode = 12;
        if (socket.shape == scratch::Shape::FixedMenu)
            return '(' + saved["fields"][socket.words][0].toString() + " v)";
        const QJsonValue input = saved["inputs"][socket.words][1];
        m_count += input[0] == variableCode ? 1 : 0;
        const QString words = input.isArray() ? input[1].toString() : wordsOf(block(input.toString()));
        // "contains?" is pointed in any socket.
        if (socket.shape == scratch::Shape::Pointed || words.endsWith(" ?"))
            return '<' + words + '>';
        return '(' + words + (socket.shape == scratch::Shape::RoundMenu ? " v)" : ")");
    }

    QJsonObject m_blocks;
    StepCode& m_code;
    int m_count = 0;
};

QJsonArray targetsIn(const QByteArray& project) {
    return QJsonDocument::fromJson(filesByName(project)["project.json"])["targets"].toArray();
}

bool isCommentOrRows(const QString& line) {
    return line.trimmed().startsWith('#') ||
           line.contains(QRegularExpression("\"[.#:O]{16}\"|^levels? = \\[|^\\]$|^ +\"xs2\": "));
}

StepCode codeIn(const QByteArray& file, KitCode code) {
    StepCode found;
    if (code == KitCode::Scratch) {
        for (const auto& target : targetsIn(file))
            BlockReader(target.toObject().value("blocks").toObject(), found);
        return found;
    }
    for (const QString& line : QString::fromUtf8(file).split('\n', Qt::SkipEmptyParts)) {
        if (!isCommentOrRows(line))
            found.add(line, 1);
    }
    return found;
}

QStringList linesOnCard(const kit::Passage& passage, KitCode code, const QList<LineState>& states) {
    QStringList lines;
    for (const kit::ShownLine& line : passage.lines) {
        const bool isScratch = code == KitCode::Scratch;
        if (states.contains(line.look) && (isScratch || !isCommentOrRows(line.text)))
            lines << (isScratch ? inRoundBrackets(line.text.trimmed()) : line.text);
    }
    return lines;
}

/// Whether the file has these lines together, where … is any lines or none.
bool hasPassage(const StepCode& file, const QStringList& lines) {
    QString pattern = "^";
    for (const QString& line : lines)
        pattern +=
            line.trimmed() == scratch::skippedLines ? "(.*\\n)*?" : QRegularExpression::escape(line) + "\\n";
    return (file.lines.join('\n') + '\n')
        .contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
}

QStringList sortedLines(QStringList lines) {
    lines.sort();
    return lines;
}

int sizeOf(const StepCode& code, const QStringList& lines) {
    int size = 0;
    for (const QString& line : lines)
        size += code.sizes[line];
    return size;
}

/// One with the same start everywhere and no gravel, one that has only a level for two, and one of thirty
/// levels with gravel and starts of their own.
QList<Pack> packsOfEveryKind() {
    Dice dice(firstSeed());
    Pack mixed = randomKitPack(dice, 30);
    mixed.levels[2] = randomKitLevelForTwo(dice);
    return {shippedPack("starter"), {.levels = {randomKitLevelForTwo(dice)}}, mixed};
}

} // namespace

class KitStepsTest : public QObject {
    Q_OBJECT
private slots:
    void aCardIsExactlyTheDifferenceAndItIsSmall() {
        for (const Pack& pack : packsOfEveryKind()) {
            const KitFiles files = kitFilesOf(pack);
            for (const KitCode code : allKitCodes) {
                const kit::StepSource source(code, kit::KitLevels(pack));
                StepCode before;
                for (const kit::Step step : kit::allSteps) {
                    const QString name = kit::stepFileName(code, step);
                    const StepCode after = codeIn(files.value(name), code);
                    QStringList added;
                    QStringList removed;
                    for (const kit::Passage& passage : kit::changedPassages(source, step)) {
                        added << linesOnCard(passage, code, {LineState::Added});
                        removed << linesOnCard(passage, code, {LineState::Removed});
                        QVERIFY2(hasPassage(before, linesOnCard(passage, code,
                                                                {LineState::Kept, LineState::Removed})) &&
                                     hasPassage(after, linesOnCard(passage, code,
                                                                   {LineState::Kept, LineState::Added})),
                                 qPrintable(name + ": " + passage.lines.first().text));
                    }
                    QCOMPARE(sortedLines(before.lines + added), sortedLines(after.lines + removed));

                    // A line that is changed or moved counts in full, and so do the brackets round a list of
                    // rows.
                    const bool isScratch = code == KitCode::Scratch;
                    const bool hasNewList =
                        !isScratch &&
                        QList{kit::Walls, kit::Levels, kit::Portals, kit::TwoSnakes}.contains(step);
                    int size = sizeOf(after, added) + (hasNewList ? 2 : 0);
                    int limit = isScratch ? (step == kit::Start ? 170 : 70) : (step == kit::Start ? 80 : 30);
                    if (step == kit::TwoSnakes) {
                        limit = isScratch ? 150 : 50;
                        // The list's line with Orange's start.
                        size += hasNewList ? 1 : 0;
                    }
                    // Only here, the limit is on how much the project grows. Its card has more to build.
                    if (step == kit::TwoSnakes && isScratch) {
                        QVERIFY2(size <= 213, QByteArray::number(size));
                        size -= sizeOf(before, removed);
                    }
                    QVERIFY2(size > 0 && size <= limit,
                             qPrintable(QString("%1 adds %2").arg(name).arg(size)));
                    before = after;
                }
            }
        }
    }

    void aLineThatIsNewAtTheTopOfABranchShowsWhatFollows() {
        const kit::StepSource source(KitCode::Turtle, kit::KitLevels(shippedPack("starter")));
        QStringList lines;
        for (const kit::Passage& passage : kit::changedPassages(source, kit::DrawChanges))
            lines << linesOnCard(passage, KitCode::Turtle, {LineState::Kept, LineState::Added});
        VERIFY_CONTAINS(lines.join(' ').simplified(), "else: paint_grass(xs[-1], ys[-1]) xs.pop()");
    }

    void aCommentMarksWhatIsNew() {
        const Pack pack = packsOfEveryKind().last();
        const KitFiles files = kitFilesOf(pack);
        for (const kit::Step step : kit::allSteps) {
            int marked = 0;
            for (const auto& target : targetsIn(files[kit::stepFileName(KitCode::Scratch, step)])) {
                const QJsonObject comments = target.toObject().value("comments").toObject();
                for (const QJsonValue comment : comments)
                    marked += comment["text"].toString().contains("NEW: ") ? 1 : 0;
            }
            const qsizetype changed = std::ranges::count(
                kit::changedPassages(kit::StepSource(KitCode::Scratch, kit::KitLevels(pack)), step), false,
                &kit::Passage::isDeletedScript);
            QCOMPARE(marked, step == kit::Start ? 0 : changed);
            QCOMPARE(files[kit::stepFileName(KitCode::Turtle, step)].contains("# NEW"), step != kit::Start);
        }
    }

    void aCardNamesAllThatIsToBeMadeOrUploaded() {
        const Pack pack = packsOfEveryKind().last();
        const KitFiles files = kitFilesOf(pack);
        const kit::KitLevels levels(pack);
        QString told;
        for (const kit::Step step : kit::allSteps) {
            told += kit::preparations(kit::StepSource(KitCode::Scratch, levels), step, levels).join(' ');
            for (const auto& entry : targetsIn(files[kit::stepFileName(KitCode::Scratch, step)])) {
                const QJsonObject target = entry.toObject();
                for (const QString group : {"variables", "lists"}) {
                    const QJsonObject members = target[group].toObject();
                    QVERIFY(target["isStage"].toBool() || members.isEmpty());
                    for (const QJsonValue member : members)
                        VERIFY_CONTAINS(told, "“" + member[0].toString() + "”");
                }
                for (const auto& costume : target["costumes"].toArray())
                    VERIFY_CONTAINS(told, "costumes/" + costume.toObject().value("name").toString() + ".svg");
            }
        }
        for (const QRegularExpressionMatch& file :
             QRegularExpression("\\w+/[\\w-]+\\.\\w+").globalMatch(told))
            QVERIFY2(files.contains(file.captured()), qPrintable(file.captured()));
        // What a pupil imports is what the step's own file has.
        const QJsonValue lists = targetsIn(files["scratch/6-portals.sb3"]).first().toObject().value("lists");
        for (const QString name : {"levels", "starts"}) {
            QCOMPARE(QString(files["lists/6-" + name + ".txt"]).split("\r\n"),
                     lists["Stage-" + name][1].toVariant().toStringList());
        }
    }

    void everyStepsLevelsAreReadBack() {
        for (Pack pack : packsOfEveryKind()) {
            Level named = *pack.levels[0];
            named.name = "$rows\n\"\"\" ] \\";
            pack.levels[0] = named;
            const KitFiles files = kitFilesOf(pack);
            for (const KitCode code : allKitCodes) {
                for (const kit::Step step : std::span(kit::allSteps).subspan(1)) {
                    const QString name = kit::stepFileName(code, step);
                    const ReadResult read = readLevels(files[name], name);
                    QCOMPARE(std::ranges::count_if(read.notes, &Note::isLoss),
                             step == kit::TwoSnakes ? 1 : 0);
                    const auto gridOf = [](const SharedLevel& level) { return level->grid; };
                    QVERIFY2(std::ranges::equal(read.pack.levels, kit::KitLevels(pack).at(step), {}, gridOf,
                                                gridOf),
                             qPrintable(name));
                }
            }
        }
    }

    void aNoteOnALevelInAListHasItsNumber() {
        Level blocked{.start = {{5, 9}}};
        blocked.grid.set({5, 6}, Tile::Wall);
        const ReadResult read =
            readLevels(kitFilesOf({.levels = {walledGarden(), blocked}})["scratch/5-levels.sb3"], "a");
        VERIFY_CONTAINS(read.notes.value(0).message, "Level 2 \"a 2\": the usual start");
    }

    void aFaultyLevelInAPupilsListIsNamed() {
        const QByteArray project =
            filesByName(kitFilesOf(shippedPack("starter"))["scratch/6-portals.sb3"])["project.json"];
        const ReadResult read =
            readLevels(QByteArray(project).replace("#O.............#", "#O............#"), "a");
        QCOMPARE(read.pack.levelCount(), 2);
        VERIFY_CONTAINS(read.notes.value(0).message, "The list \"levels\", under \"level 3\": Row 2");
    }

    void pythonImportsOnlyWhatTheLessonKnows() {
        const KitFiles files = kitFilesOf(shippedPack("starter"));
        for (const QString& name : files.keys().filter(".py")) {
            QCOMPARE(sortedLines(QString(files[name]).split('\n').filter("import ")),
                     sortedLines({"import random", "import time", "import " + name.section('/', 0, 0)}));
        }
    }
};

const bool kitStepsTestKnown = registerTest<KitStepsTest>(__FILE__);

} // namespace garden

#include "kit_steps_test.moc"
