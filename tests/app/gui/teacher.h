#pragma once

#include "app/gui/main_window.h"
#include "editor/ui/board/grid_editor.h"
#include "tests/support/testing.h"

#include <QDialog>
#include <QPointingDevice>
#include <QTemporaryDir>

namespace garden {

int countPixels(const QImage& image, const QColor& colour);
/// In the Export window.
void clickFormatRow(QDialog& dialog, const QString& formatName);
/// The one touch screen, for QTest::touchEvent().
QPointingDevice* touchScreen();

/// Sits at a real editor window of 1366×690, and uses it with the mouse and the keys.
/// The game's clock stands still until wait() moves it. A dialog that was not expected fails the test.
class Teacher {
public:
    enum class Settings { Fresh, Kept };

    explicit Teacher(Settings settings = Settings::Fresh);
    ~Teacher();

    MainWindow& window() { return *m_window; }
    PackDocument& document() { return m_window->workspace().document; }
    PlayController& play() { return m_window->workspace().play; }
    const Level& level() { return document().level(); }
    const Game& game() { return play().session()->game(); }
    GridEditor& board() { return find<GridEditor>("board"); }
    QString path(const QString& name) const { return m_folder.filePath(name); }

    template <typename Widget = QWidget>
    Widget& find(const QString& name) {
        auto* widget = m_window->findChild<Widget*>(name);
        if (widget == nullptr)
            qFatal("There is no widget \"%s\"", qPrintable(name));
        return *widget;
    }
    QString textOf(const QString& name) { return find(name).property("text").toString(); }

    QPoint centreOf(Cell cell);
    void hover(Cell cell);
    void press(Cell cell, Qt::MouseButton button = Qt::LeftButton);
    void release(Cell cell, Qt::MouseButton button = Qt::LeftButton);
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton) { drag({cell}, button); }
    void drag(const std::vector<Cell>& cells, Qt::MouseButton button = Qt::LeftButton);
    void clickOn(const QString& widgetName);
    /// Opens the menus that lead to the action, and clicks it.
    void choose(const QString& actionName);
    /// Goes through the Export window, and then answers the dialogs that are expected.
    void exportAs(const QString& formatName);
    /// In the list of levels, from 0.
    QPoint placeOfLevel(int index);
    void clickLevel(int index, Qt::KeyboardModifiers modifiers = {});

    /// These go to whatever has the focus.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Clicks a field, and types over what it holds.
    void fill(const QString& widgetName, const QString& text);

    /// Double-clicks the selected level in the list, and types over its name. It does not press Enter.
    void renameInList(const QString& name);
    /// Types over all of the level text.
    void typeLevelText(const QString& text);

    /// Waits for every level's verdict and for the selected one's fixes, and gives its verdict.
    Verdict verdict();

    /// Opens a pack of this one level. An apple that has no place goes in a corner, out of the way.
    void openField(Level level = {});
    /// Moves the game's clock on, waking at each deadline.
    void wait(int milliseconds);

    /// Each of these answers one coming dialog, in order.
    void expectDialog(std::function<void(QDialog&)> answer);
    void expectMessage(const QString& buttonName);
    void expectFileDialog(const QString& path);
    /// The words of the last message answered.
    const QString& lastMessage() const { return m_lastMessage; }
    /// Waits until the expected dialogs have come, and the window has the keys again.
    void settle();

private:
    void answerDialog();

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
    Time m_now{};
    QList<std::function<void(QDialog&)>> m_answers;
    QTimer m_dialogWatch;
    QString m_lastMessage;
};

} // namespace garden
