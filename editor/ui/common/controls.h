#pragma once

#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QToolButton>

/// Small controls in the house style. A `role` picks rules in resources/style.qss.
namespace garden {

/// Never rich text, so users' words stay words.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
QLabel* wrappingLabel(const QString& text = {}, const char* role = "");
/// A tool tip that shows its text as it is.
QString plainToolTip(const QString& text);

/// These take the focus from Tab but not from a click, which leaves it with the board.
QPushButton* quietButton(const QString& text, const QString& objectName, const char* role = "");
QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QToolButton* menuButton(QMenu* menu, const QIcon& icon);
QPushButton* actionPushButton(QAction* action, const char* role = "");
/// Side by side, with no gap.
QWidget* joinedButtons(QWidget* button, QWidget* arrow);
/// Shows and hides `folded`, which starts hidden.
QPushButton* foldButton(const QString& text, const QString& objectName, QWidget* folded);

/// Qt tells a button nothing when the pointer leaves it while its menu is open, so it would stay lit.
void setPopupMenu(QToolButton* button, QMenu* menu);
/// On a small screen, it leaves room for the window's frame and title.
void resizeWithinScreen(QWidget& dialog, QSize wanted);
/// Cards of one size, in rows that wrap.
void showAsCards(QListView& view);
/// Scrolls to a part of a QScrollArea that has just been shown. Does nothing if it is hidden.
void scrollIntoView(const QWidget& part);
void ignoreWheelUnlessFocused(QWidget* field);
void setRole(QWidget* widget, const char* role);

/// One line of plain text that ends in "…" when it has no room, and never widens its parent.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* role = "");
    void setFullText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Without its keys. Chinese writes the menu's after the words: "&Brush\tB" is "画笔(&B)\tB".
QString plainWordsOf(QString menuText);
/// Its words on a button and its tool tip follow, unless they were given their own.
void setMenuText(QAction& action, const QString& text);

} // namespace garden
