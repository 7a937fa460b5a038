#include "editor/ui/common/controls.h"

#include "editor/ui/common/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollArea>
#include <QStyle>
#include <QTextDocument>

namespace garden {
namespace {

class WheelFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* wrappingLabel(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QPushButton* quietButton(const QString& text, const QString& objectName, const char* role) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QString plainWordsOf(QString menuText) {
    static const QRegularExpression key(R"(\(&\w\)|&|\t.*)");
    return menuText.remove(key).trimmed();
}

void setMenuText(QAction& action, const QString& text) {
    const QString before = plainWordsOf(action.text());
    const bool hasOwnTip = action.toolTip() != before;
    if (action.iconText() == before)
        action.setIconText(plainWordsOf(text));
    if (!hasOwnTip)
        action.setToolTip(plainWordsOf(text));
    action.setText(text);
}

QToolButton* menuButton(QMenu* menu, const QIcon& icon) {
    auto* button = new QToolButton;
    button->setObjectName(menu->objectName() + "Button");
    button->setText(plainWordsOf(menu->title()));
    button->setToolTip(button->text());
    button->setIcon(icon);
    setPopupMenu(button, menu);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* actionPushButton(QAction* action, const char* role) {
    QPushButton* button = quietButton(action->iconText(), action->objectName() + "Button", role);
    button->setToolTip(action->toolTip());
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QWidget* joinedButtons(QWidget* button, QWidget* arrow) {
    auto* buttons = new QWidget;
    auto* row = tightLayout<QHBoxLayout>(buttons, 0);
    row->addWidget(button);
    row->addWidget(arrow);
    return buttons;
}

QPushButton* foldButton(const QString& text, const QString& objectName, QWidget* folded) {
    QPushButton* button = quietButton(text, objectName, "link");
    button->setCheckable(true);
    const auto unfold = [button, folded](bool open) {
        button->setIcon(themedIcon(open ? "unfolded" : "step-forward", &Theme::accent));
        folded->setHidden(!open);
    };
    QObject::connect(button, &QPushButton::toggled, folded, unfold);
    unfold(false);
    return button;
}

QDialogButtonBox* dialogButtons(QDialog& dialog) {
    auto* buttons = new QDialogButtonBox;
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

void setPopupMenu(QToolButton* button, QMenu* menu) {
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    const auto followPointer = [button] {
        button->setAttribute(Qt::WA_UnderMouse,
                             button->rect().contains(button->mapFromGlobal(QCursor::pos())));
        button->update();
    };
    QObject::connect(menu, &QMenu::aboutToHide, button, followPointer, Qt::QueuedConnection);
}

void resizeWithinScreen(QWidget& dialog, QSize wanted) {
    dialog.resize(wanted.boundedTo(dialog.screen()->availableSize() - QSize(20, 60)));
}

void showAsCards(QListView& view) {
    view.setViewMode(QListView::IconMode);
    view.setMovement(QListView::Static);
    view.setResizeMode(QListView::Adjust);
    view.setUniformItemSizes(true);
    view.setSelectionRectVisible(false);
    view.setVerticalScrollMode(QListView::ScrollPerPixel);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void scrollIntoView(const QWidget& part) {
    // The layouts make room for it only when their events come.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    for (QWidget* outer = part.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer); area != nullptr && part.isVisible()) {
            const int top = part.mapTo(area->widget(), QPoint()).y();
            area->ensureVisible(0, top + part.height(), 0, 4);
            area->ensureVisible(0, top, 0, 30);
        }
    }
}

void ignoreWheelUnlessFocused(QWidget* field) {
    if (field->focusPolicy() == Qt::WheelFocus)
        field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new WheelFilter(field));
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role").toString() == role)
        return;
    widget->setProperty("role", role);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    // Only this makes a label take up its new padding.
    QEvent change(QEvent::StyleChange);
    QCoreApplication::sendEvent(widget, &change);
}

ElidedLabel::ElidedLabel(const char* role, Qt::TextElideMode cut) : m_cut(cut) {
    setTextFormat(Qt::PlainText);
    setProperty("role", role);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::setFullText(const QString& text) {
    setText(text.simplified());
    setToolTip(plainToolTip(text));
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), m_cut, contentsRect().width()));
}

PageSwitch::PageSwitch() : m_buttons(new QButtonGroup(this)), m_row(new QHBoxLayout) {
    tightLayout<QVBoxLayout>(this, 4)->addLayout(m_row);
}

void PageSwitch::addPage(const QString& title, const QString& name, QWidget* page) {
    QPushButton* button = quietButton(title, name, "page");
    button->setCheckable(true);
    button->setChecked(m_buttons->buttons().isEmpty());
    m_buttons->addButton(button);
    m_row->addWidget(button);
    static_cast<QVBoxLayout*>(layout())->addWidget(page, 1);
    page->setVisible(button->isChecked());
    connect(button, &QPushButton::toggled, page, &QWidget::setVisible);
}

ScrubSlider::ScrubSlider() : QSlider(Qt::Horizontal) {
    setFocusPolicy(Qt::TabFocus);
}

void ScrubSlider::mousePressEvent(QMouseEvent* event) {
    emit sliderPressed();
    mouseMoveEvent(event);
}

void ScrubSlider::mouseMoveEvent(QMouseEvent* event) {
    constexpr int handle = 18;
    if (event->buttons().testFlag(Qt::LeftButton))
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle / 2,
                                                 width() - handle));
}

} // namespace garden
