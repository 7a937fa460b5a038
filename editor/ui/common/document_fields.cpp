#include "editor/ui/common/document_fields.h"

#include "core/game/game.h"
#include "core/model/problems.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/ui/common/controls.h"

#include <QAction>
#include <QComboBox>
#include <QKeyEvent>
#include <QRegularExpression>

namespace garden {
namespace {

/// Its value is in milliseconds, and its text in seconds.
class SecondsBox : public QSpinBox {
protected:
    QString textFromValue(int value) const override;
    int valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;

private:
    /// Without the suffix. A decimal comma counts as a point.
    QString numberIn(const QString& text) const;
};

QString SecondsBox::numberIn(const QString& text) const {
    return QString(text).remove(suffix()).trimmed().replace(',', '.');
}

QString SecondsBox::textFromValue(int value) const {
    return inSeconds(value);
}

int SecondsBox::valueFromText(const QString& text) const {
    return qRound(numberIn(text).toDouble() * 1000);
}

QValidator::State SecondsBox::validate(QString& text, int& /*position*/) const {
    static const QRegularExpression seconds(R"(^\d{0,2}(\.\d{0,3})?$)");
    const QString number = numberIn(text);
    if (!seconds.match(number).hasMatch() || valueFromText(text) > maximum())
        return QValidator::Invalid;
    const bool hasDigits = !number.isEmpty() && number != ".";
    return hasDigits && valueFromText(text) >= minimum() ? QValidator::Acceptable : QValidator::Intermediate;
}

class WindowKeyFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        for (const auto own :
             {QKeySequence::Cut, QKeySequence::Copy, QKeySequence::Paste, QKeySequence::SelectAll}) {
            if (key->matches(own))
                return false;
        }
        // A floating dock is a window too, so this goes all the way up.
        for (auto* widget = static_cast<QWidget*>(watched); widget != nullptr;
             widget = widget->parentWidget()) {
            for (const QAction* action : widget->actions()) {
                if (action->shortcuts().contains(QKeySequence(key->keyCombination())))
                    return true;
            }
        }
        return false;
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
    QObject::connect(&document, &PackDocument::lockChanged, field,
                     [field, &document] { field->setReadOnly(document.isLocked()); });
    runNowAndOn(&document, &PackDocument::packChanged, field, [field, get] {
        if (const QString text = toQString(get()); text != field->text()) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    });
    QObject::connect(field, &QLineEdit::textEdited, &document,
                     [set](const QString& text) { set(text.toStdString()); });
    QObject::connect(field, &QLineEdit::editingFinished, &document, &PackDocument::endTyping);
    return field;
}

QSpinBox* boundNumberField(QSpinBox* field, PackDocument& document, limits::Range range, const QString& label,
                           const QString& stepName, const std::function<int(const Level&)>& get,
                           const std::function<void(Level&, int)>& set) {
    field->setAccessibleName(label);
    shareWindowKeys(field);
    runNowAndOn(&document, &PackDocument::packChanged, field, [&document, field, get, range] {
        const int value = get(document.level());
        const QSignalBlocker blocker(field);
        // A file may hold a larger value than the field offers.
        if (const int highest = std::max(range.highest, value);
            highest != field->maximum() || range.lowest != field->minimum())
            field->setRange(range.lowest, highest);
        if (field->value() != value)
            field->setValue(value);
    });
    QObject::connect(field, &QSpinBox::valueChanged, &document, [&document, set, stepName](int number) {
        document.editLevel(
            stepName, [&](Level& level) { set(level, number); }, PackDocument::Step::Typing);
    });
    QObject::connect(field, &QSpinBox::editingFinished, &document, &PackDocument::endTyping);
    return field;
}

/// Where an apple would land, as a first guess at a cell.
Cell likelyAppleCell(Level level) {
    level.rules.firstApple = {FirstApple::Kind::OffLine};
    return isBroken(level) ? Cell{1, 1} : *Game(level, 1).apple();
}

} // namespace

void shareWindowKeys(QWidget* field) {
    field->installEventFilter(new WindowKeyFilter(field));
}

void disableWhileLocked(QWidget* control, const PackDocument& document) {
    runNowAndOn(&document, &PackDocument::lockChanged, control,
                [control, &document] { control->setEnabled(!document.isLocked()); });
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
    shareWindowKeys(field);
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
            document.editPack(
                stepName, [&](Pack& pack, int& /*index*/) { pack.*member = text; },
                PackDocument::Step::Typing);
        });
}

QSpinBox* levelNumberField(PackDocument& document, limits::Range range, const QString& label,
                           const QString& stepName, const std::function<int(const Level&)>& get,
                           const std::function<void(Level&, int)>& set) {
    return boundNumberField(new QSpinBox, document, range, label, stepName, get, set);
}

QWidget* ruleField(PackDocument& document, const Rule& rule) {
    const auto get = [&rule](const Level& level) { return rule.member.get(level.rules); };
    const auto set = [&rule](Level& level, int value) {
        rule.member.set(level.rules, value);
        if (rule.isCellIn(level.rules))
            rule.cell(level.rules) = likelyAppleCell(level);
    };
    if (rule.type != Rule::Type::Number) {
        auto* field = new QComboBox;
        field->setAccessibleName(rule.label());
        for (const Rule::Choice& choice : rule.choices)
            field->addItem(choice.label());
        field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        field->setMinimumContentsLength(8);
        runNowAndOn(&document, &PackDocument::packChanged, field,
                    [&document, field, get] { field->setCurrentIndex(get(document.level())); });
        QObject::connect(field, &QComboBox::activated, &document, [&document, &rule, get, set](int index) {
            if (index != get(document.level()))
                document.editLevel(rule.stepName(), [&](Level& level) { set(level, index); });
        });
        return field;
    }
    constexpr int highestOffered = 9999;
    QSpinBox* field = boundNumberField(rule.isTime ? new SecondsBox : new QSpinBox, document,
                                       {rule.range.lowest, std::min(rule.range.highest, highestOffered)},
                                       rule.label(), rule.stepName(), get, set);
    field->setSingleStep(rule.step);
    field->setSuffix(rule.suffix());
    field->setSpecialValueText(rule.lowestLabel());
    field->setToolTip(rule.tip());
    return field;
}

} // namespace garden
