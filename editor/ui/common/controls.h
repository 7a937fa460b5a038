#pragma once

#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>
#include <QWidget>

/// Small controls in the house style. A `role` picks rules in resources/style.qss.
class QButtonGroup;
class QDialog;
class QDialogButtonBox;
class QHBoxLayout;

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

/// An empty row of buttons, which accept or reject the dialog by their roles.
QDialogButtonBox* dialogButtons(QDialog& dialog);

/// A layout with no margins. A `spacing` of -1 is the style's.
template <typename Layout>
Layout* tightLayout(QWidget* parent, int spacing = -1) {
    auto* layout = new Layout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

/// Runs `refresh` now, and at each signal while `context` lives.
template <typename Sender, typename Signal, typename Refresh>
void runNowAndOn(const Sender* sender, Signal changed, const QObject* context, const Refresh& refresh) {
    QObject::connect(sender, changed, context, refresh);
    refresh();
}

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

/// One line of plain text that is cut short with "…" when it has no room, and never widens its parent.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* role = "", Qt::TextElideMode cut = Qt::ElideRight);
    void setFullText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode m_cut;
};

/// A menu's text without its access key and shortcut: "&Brush\tB" gives "Brush", and "画笔(&B)\tB" gives
/// "画笔".
QString plainWordsOf(QString menuText);
/// Also changes the action's text on buttons and its tool tip, unless they were given words of their own.
void setMenuText(QAction& action, const QString& text);

/// Pages under a row of buttons, which leave the keys with the board. It is as large as the page in front
/// needs.
class PageSwitch : public QWidget {
    Q_OBJECT
public:
    PageSwitch();

    /// The first one is in front. `name` is its button's objectName.
    void addPage(const QString& title, const QString& name, QWidget* page);

private:
    QButtonGroup* m_buttons;
    QHBoxLayout* m_row;
};

/// Goes straight to where it is clicked, touched or dragged, as a video's timeline does. It leaves the keys
/// with the board.
class ScrubSlider : public QSlider {
public:
    ScrubSlider();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
};

} // namespace garden
