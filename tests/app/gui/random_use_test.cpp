#include "editor/base/disk.h"
#include "editor/document/recovery_file.h"
#include "editor/packs/rows.h"
#include "tests/app/gui/teacher.h"
#include "tests/support/random_levels.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QPlainTextEdit>

#include <set>

namespace garden {
namespace {

/// Uses the window at random, and keeps its own account of what has been typed and painted.
class RandomUser {
public:
    explicit RandomUser(unsigned seed) : m_dice(seed), m_first(m_teacher.document().pack()) {
        for (const SharedLevel& level : m_first.levels)
            m_levels.push_back({*level});
        m_teacher.window().files().keepRecoveryIn(m_teacher.path("kept"));
        m_teacher.expectFileDialog(m_teacher.path("saved"));
        m_teacher.choose("save");
        m_teacher.expectFileDialog(m_teacher.path("exported"));
        m_teacher.expectMessage("ok");
        m_teacher.exportAs("pack");
        m_teacher.clickOn("tile4");
    }

    void act() {
        using Act = void (RandomUser::*)();
        constexpr std::array<Act, 12> acts{
            &RandomUser::paint,        &RandomUser::paint,       &RandomUser::rename,
            &RandomUser::renameInList, &RandomUser::typeRows,    &RandomUser::rearrange,
            &RandomUser::switchLevel,  &RandomUser::undoAndRedo, &RandomUser::play,
            &RandomUser::save,         &RandomUser::exportAgain, &RandomUser::checkRecoveryCopy};
        (this->*acts[m_dice.between(0, acts.size() - 1)])();
        QVERIFY(m_teacher.document().packWithPending() == pack());
        QCOMPARE(m_teacher.document().levelIndex(), m_index);
        QCOMPARE(m_teacher.find<QPlainTextEdit>("levelText").toPlainText(),
                 current().text.value_or(gridRows(current().level.grid).join('\n')));
    }

    void undoAndRedoEverything() {
        PackDocument& document = m_teacher.document();
        m_teacher.key(Qt::Key_F6);
        while (document.history().canUndo())
            m_teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(document.pack() == m_first && document.unfinishedTexts().empty());
        while (document.history().canRedo())
            m_teacher.key(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(document.pack() == pack() && document.unfinishedTexts() == texts());
    }

private:
    struct Entry {
        Level level;
        std::optional<QString> text;
        std::vector<Cell> painted;
    };

    Entry& current() { return m_levels[m_index]; }

    Pack pack() const {
        Pack pack{m_first.title, m_first.author};
        for (const Entry& entry : m_levels)
            pack.levels.emplace_back(entry.level);
        return pack;
    }

    UnfinishedTexts texts() const {
        UnfinishedTexts texts;
        for (int index = 0; index < std::ssize(m_levels); ++index) {
            if (m_levels[index].text)
                texts[index] = {*m_levels[index].text, m_levels[index].painted};
        }
        return texts;
    }

    /// Away from the snake and the portals, so that the level can always be played.
    Cell freeCell() { return {m_dice.between(4, 12), m_dice.between(8, 10)}; }

    void paint() {
        const Cell cell = freeCell();
        const bool erases = m_dice.percent(30);
        const Qt::MouseButton button = erases ? Qt::RightButton : Qt::LeftButton;
        const Tile tile = erases ? Tile::Grass : Tile::Gravel;
        if (current().level.grid.at(cell) != tile && std::ranges::count(current().painted, cell) == 0)
            current().painted.push_back(cell);
        current().level.grid.set(cell, tile);
        m_teacher.press(cell, button);
        if (m_dice.percent(25) && texts().empty())
            save();
        m_teacher.release(cell, button);
    }

    QString freshName() {
        current().level.name = "Pond " + std::to_string(m_dice.between(1, 1'000'000));
        return QString::fromStdString(current().level.name);
    }

    void rename() {
        m_teacher.clickOn("levelName");
        m_teacher.key(Qt::Key_A, Qt::ControlModifier);
        m_teacher.type(freshName());
    }

    void renameInList() { m_teacher.renameInList(freshName()); }

    void typeRows() {
        Grid grid = walledGarden().grid;
        grid.set(freeCell(), Tile::Wall);
        const int count = m_dice.percent(50) ? 12 : m_dice.between(1, 11);
        const QString text = gridRows(grid).mid(0, count).join('\n');
        m_teacher.typeLevelText(text);
        current().text = count == 12 ? std::nullopt : std::optional(text);
        current().painted.clear();
        if (count == 12)
            current().level.grid = grid;
    }

    void rearrange() {
        if (m_index > 0 && m_dice.percent(60)) {
            m_teacher.key(Qt::Key_PageUp, Qt::ControlModifier);
            std::swap(m_levels[m_index], m_levels[m_index - 1]);
            --m_index;
        } else {
            m_teacher.key(Qt::Key_L, Qt::ControlModifier);
            ++m_index;
            m_levels.insert(m_levels.begin() + m_index,
                            {{.name = m_teacher.level().name, .grid = walledGarden().grid}});
        }
    }

    void switchLevel() {
        const bool goesUp = m_dice.percent(50);
        m_teacher.key(Qt::Key_F6);
        m_teacher.key(goesUp ? Qt::Key_PageUp : Qt::Key_PageDown);
        m_index = std::clamp(m_index + (goesUp ? -1 : 1), 0, static_cast<int>(m_levels.size()) - 1);
    }

    void undoAndRedo() {
        m_teacher.key(Qt::Key_F6);
        m_teacher.key(Qt::Key_Z, Qt::ControlModifier);
        m_teacher.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        m_index = m_teacher.document().levelIndex();
    }

    void play() {
        if (current().text && m_playedTexts.insert(*current().text).second)
            m_teacher.expectMessage("withoutText");
        m_teacher.key(Qt::Key_F5);
        QVERIFY(m_teacher.play().isActive());
        m_teacher.wait(300);
        // None of these counts while the snake runs.
        m_teacher.click(freeCell());
        for (const Qt::Key key : {Qt::Key_T, Qt::Key_Delete, Qt::Key_Return})
            m_teacher.key(key);
        m_teacher.key(Qt::Key_Z, Qt::ControlModifier);
        if (m_dice.percent(50)) {
            m_teacher.key(Qt::Key_P);
            paint();
        }
        m_teacher.key(Qt::Key_Escape);
        QVERIFY(!m_teacher.play().isActive());
    }

    void write(Qt::Key key, const QString& name) {
        if (!texts().empty())
            m_teacher.expectMessage("withoutText");
        m_teacher.key(key, Qt::ControlModifier);
        QVERIFY(readJoined(readFile(m_teacher.path(name))) == pack());
    }

    void save() { write(Qt::Key_S, "saved.snakepack"); }
    void exportAgain() { write(Qt::Key_E, "exported.snakepack"); }

    /// If the editor ended now, the recovery copy or else the saved file would hold everything.
    void checkRecoveryCopy() {
        m_teacher.window().files().keepWorkNow();
        const QFileInfoList copies = QDir(m_teacher.path("kept")).entryInfoList({"*.recovery"});
        const UnsavedWork work =
            copies.isEmpty() ? UnsavedWork{.pack = readJoined(readFile(m_teacher.path("saved.snakepack")))}
                             : RecoveryFile(copies.first().filePath()).read();
        QVERIFY(work.pack == pack() && work.texts == texts());
    }

    Teacher m_teacher;
    Dice m_dice;
    Pack m_first;
    std::vector<Entry> m_levels;
    int m_index = 0;
    std::set<QString> m_playedTexts;
};

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT
private slots:
    void nothingTypedOrPaintedIsLost() {
        forEachSeed(
            [](unsigned seed) {
                RandomUser user(seed);
                for (int step = 0; step < 50 && !QTest::currentTestFailed(); ++step)
                    user.act();
                user.undoAndRedoEverything();
            },
            6);
    }
};

const bool randomUseTestKnown = registerTest<RandomUseTest>(__FILE__);

} // namespace garden

#include "random_use_test.moc"
