#include "editor/widgets/common/document_fields.h"

#include "editor/messages/text.h"

#include <QKeyEvent>

namespace garden {
namespace {

class UndoKeyFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
};

class LengthValidator : public QValidator {
public:
    LengthValidator(int longest, QObject* parent) : QValidator(parent), m_longest(longest) {}

    State validate(QString& text, int& /*position*/) const override {
        return characterCount(text) <= m_longest ? Acceptable : Invalid;
    }

private:
    int m_longest;
};

template <typename Get, typename Set>
QLineEdit* boundTextField(PackDocument& document, int longest, const QString& label, Get get, Set set) {
    QLineEdit* field = limitedLineEdit(longest);
    field->setAccessibleName(label);
    shareUndoKeys(field);
    const auto show = [field, get] {
        if (const QString text = toQString(get()); text != field->text()) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    };
    show();
    QObject::connect(&document, &PackDocument::packChanged, field, show);
    QObject::connect(field, &QLineEdit::textEdited, &document,
                     [set](const QString& text) { set(text.toStdString()); });
    QObject::connect(field, &QLineEdit::editingFinished, &document, &PackDocument::endTyping);
    return field;
}

} // namespace

void shareUndoKeys(QWidget* field) {
    field->installEventFilter(new UndoKeyFilter(field));
}

void finishWithEnter(QWidget* field, Workspace& workspace) {
    ViewState* view = &workspace.view;
    if (auto* text = qobject_cast<QLineEdit*>(field))
        QObject::connect(text, &QLineEdit::returnPressed, view, &ViewState::boardWanted);
    if (auto* number = qobject_cast<QSpinBox*>(field)) {
        QObject::connect(number, &QSpinBox::editingFinished, view, [number, view] {
            if (number->hasFocus())
                emit view->boardWanted();
        });
    }
}

QLineEdit* limitedLineEdit(int longest) {
    auto* field = new QLineEdit;
    // A file dropped here should open, not type its path.
    field->setAcceptDrops(false);
    field->setValidator(new LengthValidator(longest, field));
    return field;
}

QLineEdit* levelTextField(PackDocument& document, std::string Level::*member, int longest,
                          const QString& label, const QString& stepName) {
    return boundTextField(
        document, longest, label, [&document, member] { return document.level().*member; },
        [&document, member, stepName](const std::string& text) {
            document.editLevel(
                stepName, [&](Level& level) { level.*member = text; }, PackDocument::Step::Typing);
        });
}

QLineEdit* packTextField(PackDocument& document, std::string Pack::*member, const QString& label,
                         const QString& stepName) {
    return boundTextField(
        document, limits::nameLength, label, [&document, member] { return document.pack().*member; },
        [&document, member, stepName](const std::string& text) {
            Pack pack = document.pack();
            pack.*member = text;
            document.edit(stepName, pack, document.levelIndex(), PackDocument::Step::Typing);
        });
}

QSpinBox* levelNumberField(PackDocument& document, int& (*value)(Level&), limits::Range range,
                           const QString& label, const QString& stepName) {
    auto* field = new QSpinBox;
    field->setAccessibleName(label);
    shareUndoKeys(field);
    const auto show = [&document, field, value, range] {
        Level level = document.level();
        const QSignalBlocker blocker(field);
        // A file may hold a larger value than the field offers.
        if (const int highest = std::max(range.highest, value(level));
            highest != field->maximum() || range.lowest != field->minimum())
            field->setRange(range.lowest, highest);
        if (field->value() != value(level))
            field->setValue(value(level));
    };
    show();
    QObject::connect(&document, &PackDocument::packChanged, field, show);
    QObject::connect(field, &QSpinBox::valueChanged, &document, [&document, value, stepName](int number) {
        document.editLevel(
            stepName, [&](Level& level) { value(level) = number; }, PackDocument::Step::Typing);
    });
    QObject::connect(field, &QSpinBox::editingFinished, &document, &PackDocument::endTyping);
    return field;
}

QComboBox* levelChoiceField(PackDocument& document, const QStringList& words, const QString& label,
                            const QString& stepName, const std::function<int(const Level&)>& get,
                            const std::function<void(Level&, int)>& set) {
    auto* field = new QComboBox;
    field->setAccessibleName(label);
    field->addItems(words);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setMinimumContentsLength(8);
    const auto show = [&document, field, get] { field->setCurrentIndex(get(document.level())); };
    show();
    QObject::connect(&document, &PackDocument::packChanged, field, show);
    QObject::connect(field, &QComboBox::activated, &document, [&document, get, set, stepName](int index) {
        if (index != get(document.level()))
            document.editLevel(stepName, [&](Level& level) { set(level, index); });
    });
    return field;
}

QSpinBox* goalField(PackDocument& document) {
    QSpinBox* field = levelNumberField(
        document, [](Level& level) -> int& { return level.rules.goal; }, {0, 9999}, Text::tr("Apples to win"),
        Text::tr("Change Goal"));
    field->setSpecialValueText(Text::tr("None"));
    field->setToolTip(
        Text::tr("Apples that win the level. With none, play goes on until the grass is full."));
    return field;
}

} // namespace garden
