#include "editor/widgets/docks/rules_panel.h"

#include "core/game/game.h"
#include "core/model/problems.h"
#include "editor/widgets/common/controls.h"
#include "editor/widgets/common/document_fields.h"

#include <QAction>
#include <QComboBox>
#include <QFormLayout>

namespace garden {
namespace {

QFormLayout* rulesForm(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins(0, 0, 0, 0);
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

/// `words` are in the order of the rule's values.
template <typename Choice>
QComboBox* ruleChoice(PackDocument& document, Choice Rules::*rule, const QString& label,
                      const QStringList& words, const QString& stepName) {
    return levelChoiceField(
        document, words, label, stepName,
        [rule](const Level& level) { return static_cast<int>(level.rules.*rule); },
        [rule](Level& level, int index) { level.rules.*rule = static_cast<Choice>(index); });
}

void chooseFirstApple(Level& level, int index) {
    const auto kind = static_cast<FirstApple::Kind>(index);
    level.rules.firstApple = {kind == FirstApple::Kind::Fixed ? FirstApple::Kind::OffLine : kind};
    if (kind == FirstApple::Kind::Fixed)
        level.rules.firstApple = FirstApple::at(isBroken(level) ? Cell{1, 1} : *Game(level, 1).apple());
}

} // namespace

RulesPanel::RulesPanel(Workspace& workspace, QAction* resize, QAction* applyToAll)
    : m_workspace(workspace), m_document(workspace.document) {
    auto* common = new QWidget;
    QFormLayout* form = rulesForm(common);
    addGoalRows(*form);
    addSpeedRows(*form);

    auto* more = new QWidget;
    QFormLayout* moreForm = rulesForm(more);
    addFirstAppleRows(*moreForm);
    addPlayRows(*moreForm);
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
    const auto followPlay = [this, content] { content->setEnabled(m_workspace.canEdit()); };
    connect(&workspace.play, &PlayController::changed, this, followPlay);
    followPlay();
}

void RulesPanel::addGoalRows(QFormLayout& form) {
    form.addRow(plainLabel(tr("Goal"), "dockTitle"));
    addRuleRow(form, "ruleGoal", goalField(m_document));
    addRuleRow(form, "ruleEdges",
               ruleChoice(m_document, &Rules::edges, tr("At the edge"), {tr("Wrap round"), tr("Crash")},
                          tr("Change Edges")));
}

void RulesPanel::addSpeedRows(QFormLayout& form) {
    form.addRow(plainLabel(tr("Speed"), "dockTitle"));
    const auto addTime = [&](const char* name, int& (*value)(Level&), limits::Range range,
                             const QString& label, const QString& suffix) {
        QSpinBox* field = levelNumberField(m_document, value, range, label, tr("Change Speed"));
        field->setSuffix(suffix);
        field->setSingleStep(range.lowest == 0 ? 5 : 10);
        field->setToolTip(tr("1000 ms is one second. A smaller time between moves makes a faster snake."));
        addRuleRow(form, name, field);
    };
    addTime(
        "ruleGap", [](Level& level) -> int& { return level.rules.gapMs; }, limits::gapMs, tr("At the start"),
        tr(" ms a move"));
    addTime(
        "ruleSpeedup", [](Level& level) -> int& { return level.rules.speedupMs; }, limits::speedupMs,
        tr("Each apple"), tr(" ms faster"));
    addTime(
        "ruleMinGap", [](Level& level) -> int& { return level.rules.minGapMs; }, limits::gapMs,
        tr("Top speed"), tr(" ms a move"));
}

void RulesPanel::addFirstAppleRows(QFormLayout& form) {
    const QString step = tr("Change First Apple");
    addRuleRow(form, "ruleFirstApple",
               levelChoiceField(
                   m_document, {tr("Anywhere"), tr("Not in line with the snake"), tr("On a chosen cell")},
                   tr("First apple"), step,
                   [](const Level& level) { return static_cast<int>(level.rules.firstApple.kind); },
                   chooseFirstApple));
    QSpinBox* column = levelNumberField(
        m_document, [](Level& level) -> int& { return level.rules.firstApple.cell.column; },
        {1, limits::width.highest}, tr("Apple's column"), step);
    QSpinBox* row = levelNumberField(
        m_document, [](Level& level) -> int& { return level.rules.firstApple.cell.row; },
        {1, limits::height.highest}, tr("Apple's row"), step);
    addRuleRow(form, "ruleAppleColumn", column);
    addRuleRow(form, "ruleAppleRow", row);
    const auto showCell = [this, &form, column, row] {
        for (QWidget* field : {column, row})
            form.setRowVisible(field, m_document.level().rules.firstApple.isFixed());
    };
    connect(&m_document, &PackDocument::packChanged, this, showCell);
    showCell();
}

void RulesPanel::addPlayRows(QFormLayout& form) {
    addRuleRow(
        form, "ruleFood",
        ruleChoice(m_document, &Rules::food, tr("Food"), {tr("Apples"), tr("Mice")}, tr("Change Food")));
    addRuleRow(form, "ruleWait",
               ruleChoice(m_document, &Rules::waitForKey, tr("Snake sets off"),
                          {tr("By itself"), tr("At the first key")}, tr("Change Setting Off")));
    addRuleRow(form, "ruleTurn",
               ruleChoice(m_document, &Rules::turning, tr("Snake turns"),
                          {tr("At its next move"), tr("At once")}, tr("Change Turning")));
    addRuleRow(form, "ruleCrash",
               ruleChoice(m_document, &Rules::onCrash, tr("After a crash"),
                          {tr("Game over"), tr("Start again")}, tr("Change What a Crash Does")));
}

void RulesPanel::addDetailRows(QFormLayout& form, QAction* resize) {
    form.addRow(plainLabel(tr("This level"), "dockTitle"));
    addRuleRow(form, "ruleLength",
               levelNumberField(
                   m_document, [](Level& level) -> int& { return level.start.length; },
                   {1, limits::width.highest}, tr("Snake's length"), tr("Change Snake's Length")));
    QPushButton* size = actionPushButton(resize);
    size->setAccessibleName(tr("Board size"));
    const auto showSize = [this, size] {
        size->setText(
            tr("%1 × %2…").arg(m_document.level().grid.width()).arg(m_document.level().grid.height()));
    };
    connect(&m_document, &PackDocument::packChanged, this, showSize);
    showSize();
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
