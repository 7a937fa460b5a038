#include "editor/ui/levels/rules_panel.h"

#include "editor/ui/common/controls.h"
#include "editor/ui/common/document_fields.h"
#include "editor/ui/levels/scenery_field.h"

#include <QAction>
#include <QFormLayout>

namespace garden {
namespace {

QFormLayout* rulesForm(QWidget* parent) {
    auto* form = tightLayout<QFormLayout>(parent);
    form->setVerticalSpacing(3);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    return form;
}

void addRuleRow(QFormLayout& form, const char* name, QWidget* field) {
    field->setObjectName(name);
    // Scrolling through the rules must not change the one under the pointer.
    ignoreWheelUnlessFocused(field);
    QLabel* label = plainLabel(field->accessibleName());
    label->setMinimumWidth(96);
    form.addRow(label, field);
}

bool isOffered(const Rule& rule, const Level& level) {
    return rule.belongsTo(level) && (rule.playsPartIn == nullptr || rule.playsPartIn(level));
}

} // namespace

RulesPanel::RulesPanel(Workspace& workspace, QAction* resize, QAction* applyToAll)
    : m_document(workspace.document) {
    auto* common = new QWidget;
    QFormLayout* form = rulesForm(common);
    addRuleRow(*form, "scenery", new SceneryField(m_document));
    form->addRow(plainLabel(tr("Goal"), "dockTitle"));
    addReason(*form, "puzzleGoal", tr("Eat the numbered food in order."), &Level::isPuzzle);
    addRules(*form, Rule::Topic::Goal, true);
    form->addRow(plainLabel(tr("Speed"), "dockTitle"));
    addReason(*form, "noClock",
              tr("There is no clock: the snake moves only when steered. To change that, see \"Snake turns\" "
                 "under More."),
              [](const Level& level) { return level.turning() == Turning::OnlyWhenSteered; });
    addRules(*form, Rule::Topic::Speed, true);
    addRules(*form, Rule::Topic::Control, true);

    auto* more = new QWidget;
    QFormLayout* moreForm = rulesForm(more);
    for (const Rule::Topic topic : {Rule::Topic::Goal, Rule::Topic::Speed, Rule::Topic::Control})
        addRules(*moreForm, topic, false);
    addDetailRows(*moreForm, resize);

    QPushButton* everywhere = actionPushButton(applyToAll, "link");
    everywhere->setText(tr("Use for all levels"));
    auto* links = new QHBoxLayout;
    links->addWidget(foldButton(tr("More"), "moreRules", more));
    links->addStretch();
    links->addWidget(everywhere);

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(6, 0, 8, 2);
    layout->setSpacing(2);
    layout->addWidget(common);
    layout->addLayout(links);
    layout->addWidget(more);
    layout->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);

    for (QWidget* field : content->findChildren<QWidget*>())
        finishWithEnter(field, workspace);
    disableWhileLocked(content, m_document);
}

void RulesPanel::addRules(QFormLayout& form, Rule::Topic topic, bool common) {
    for (const Rule& rule : allRules()) {
        if (rule.topic != topic || rule.isCommon != common)
            continue;
        QWidget* field = ruleField(m_document, rule);
        addRuleRow(form, rule.fieldName, field);
        if (rule.playsPartIn != nullptr || rule.isForTwo)
            showOnlyIf(form, field, [&rule](const Level& level) { return isOffered(rule, level); });
        if (rule.cell != nullptr)
            addCellRows(form, rule);
    }
}

void RulesPanel::addReason(QFormLayout& form, const char* name, const QString& sentence,
                           const std::function<bool(const Level&)>& test) {
    QLabel* label = wrappingLabel(sentence, "muted");
    label->setObjectName(name);
    form.addRow(label);
    showOnlyIf(form, label, test);
}

void RulesPanel::addCellRows(QFormLayout& form, const Rule& rule) {
    const auto add = [&](const char* name, const QString& label, int Cell::*part, int highest) {
        const auto get = [&rule, part](const Level& level) {
            Rules rules = level.rules;
            return rule.cell(rules).*part;
        };
        const auto set = [&rule, part](Level& level, int value) { rule.cell(level.rules).*part = value; };
        QSpinBox* field = levelNumberField(m_document, {1, highest}, label, rule.stepName(), get, set);
        addRuleRow(form, name, field);
        showOnlyIf(form, field, [&rule](const Level& level) {
            return isOffered(rule, level) && rule.isCellIn(level.rules);
        });
    };
    add("ruleAppleColumn", tr("Food's column"), &Cell::column, limits::width.highest);
    add("ruleAppleRow", tr("Food's row"), &Cell::row, limits::height.highest);
}

void RulesPanel::showOnlyIf(QFormLayout& form, QWidget* field,
                            const std::function<bool(const Level&)>& test) {
    runNowAndOn(&m_document, &PackDocument::packChanged, this,
                [this, &form, field, test] { form.setRowVisible(field, test(m_document.level())); });
}

void RulesPanel::addLengthRows(QFormLayout& form) {
    const auto add = [&](const char* name, const QString& label, auto get, auto set) {
        QSpinBox* field = levelNumberField(m_document, {1, limits::width.highest}, label,
                                           tr("Change Snake's Length"), get, set);
        addRuleRow(form, name, field);
        return field;
    };
    add(
        "ruleLength", tr("Snake's length"), [](const Level& level) { return level.start.length; },
        [](Level& level, int length) {
            // Two snakes of one length keep one length. The next field sets the second alone.
            if (level.secondStart && level.secondStart->length == level.start.length)
                level.secondStart->length = length;
            level.start.length = length;
        });
    QSpinBox* second = add(
        "ruleSecondLength", tr("Orange's length"),
        [](const Level& level) { return level.secondStart.value_or(level.start).length; },
        [](Level& level, int length) {
            if (level.secondStart)
                level.secondStart->length = length;
        });
    showOnlyIf(form, second, &Level::isForTwo);
}

void RulesPanel::addDetailRows(QFormLayout& form, QAction* resize) {
    form.addRow(plainLabel(tr("This level"), "dockTitle"));
    addLengthRows(form);
    QPushButton* size = actionPushButton(resize);
    size->setAccessibleName(tr("Board size"));
    runNowAndOn(&m_document, &PackDocument::packChanged, this, [this, size] {
        size->setText(
            tr("%1 × %2…").arg(m_document.level().grid.width()).arg(m_document.level().grid.height()));
    });
    addRuleRow(form, "ruleSize", size);
    addRuleRow(form, "ruleName",
               levelTextField(m_document, &Level::name, limits::nameLength, tr("Name"), tr("Rename Level")));
    addRuleRow(form, "ruleHint",
               levelTextField(m_document, &Level::hint, limits::hintLength, tr("Hint"), tr("Change Hint")));
    addRuleRow(
        form, "ruleAuthor",
        levelTextField(m_document, &Level::author, limits::nameLength, tr("Made by"), tr("Change Author")));
    addRuleRow(form, "packAuthor",
               packTextField(m_document, &Pack::author, tr("Pack made by"), tr("Change Pack Author")));
}

} // namespace garden
