#include "editor/ui/doctor/fix_review.h"

#include "editor/base/text.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/waiting.h"
#include "editor/ui/doctor/fix_plan_list.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QScreen>
#include <QVBoxLayout>

namespace garden {
namespace {

QString headlineOf(const FixPlan& plan, FixPurpose purpose) {
    if (purpose == FixPurpose::Export)
        return Text::tr("%n levels are not ready", nullptr, static_cast<int>(plan.size()));
    return Text::tr("%n levels need a fix", nullptr, static_cast<int>(plan.size()));
}

QString explanationOf(const FixPlan& plan, FixPurpose purpose) {
    const int fixes = fixCountOf(plan);
    const bool isCollecting = purpose == FixPurpose::Collect;
    QStringList sentences;
    if (fixes > 0 && fixes < std::ssize(plan))
        sentences << Text::tr("The Doctor can fix %n of them here.", nullptr, fixes);
    if (fixes > 0) {
        sentences << Text::tr("Yellow frames show what would change.")
                  << (isCollecting ? Text::tr("Your pupils' files stay as they are.")
                                   : Text::tr("Undo takes it all back."));
    }
    if (fixes < std::ssize(plan)) {
        sentences << (isCollecting
                          ? Text::tr(
                                "A level with no tick box needs your choice: select its card, and click Fix.")
                          : Text::tr("A level with no tick box needs your choice: select it in the "
                                     "editor, and the Doctor offers the next step."));
    }
    return sentences.join(' ');
}

class FixReview : public QDialog {
public:
    FixReview(QWidget& window, const FixPlan& plan, FixPurpose purpose)
        : QDialog(&window), m_list(new FixPlanList(plan)) {
        const bool isExport = purpose == FixPurpose::Export;
        setObjectName("fixReview");
        setWindowTitle(isExport ? Text::tr("Export") : Text::tr("Fix All Levels"));
        QDialogButtonBox* buttons = dialogButtons(*this);
        const auto add = [&](const QString& text, const char* name, QDialogButtonBox::ButtonRole role) {
            QPushButton* button = buttons->addButton(text, role);
            button->setObjectName(name);
            return button;
        };
        const bool canFix = fixCountOf(plan) > 0;
        const QString leave = canFix ? Text::tr("Cancel") : Text::tr("Close");
        QPushButton* back =
            add(isExport ? Text::tr("Go Back") : leave, "cancel", QDialogButtonBox::RejectRole);
        if (isExport) {
            connect(add(Text::tr("Export Anyway"), "exportAnyway", QDialogButtonBox::ActionRole),
                    &QPushButton::clicked, this, [this] { done(withoutFixes); });
        }
        QPushButton* fix =
            canFix ? add({}, isExport ? "fixAndExport" : "accept", QDialogButtonBox::AcceptRole) : nullptr;

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(18, 12, 18, 14);
        layout->addWidget(wrappingLabel(headlineOf(plan, purpose), "headline"));
        layout->addWidget(wrappingLabel(explanationOf(plan, purpose), "muted"));
        layout->addWidget(m_list, 1);
        layout->addSpacing(4);
        layout->addWidget(buttons);
        if (canFix)
            countTicksOn(*fix, isExport);
        (canFix ? fix : back)->setDefault(true);
        (canFix ? fix : back)->setFocus();
        resize(sizeHint().boundedTo(screen()->availableSize() - QSize(20, 80)));
    }

    FixPlan agreed() const {
        FixPlan plan = m_list->agreed();
        if (result() == withoutFixes)
            std::ranges::for_each(plan, [](PlannedFix& planned) { planned.fix.reset(); });
        return plan;
    }

private:
    static constexpr int withoutFixes = Accepted + 1;

    void countTicksOn(QPushButton& fix, bool isExport) {
        const auto show = [this, &fix, isExport] {
            const int ticks = fixCountOf(m_list->agreed());
            const QString counted = Text::tr("Fix %n Levels", nullptr, ticks);
            fix.setText(isExport ? Text::tr("Fix and Export") : counted);
            fix.setEnabled(ticks > 0);
        };
        connect(m_list, &QListWidget::itemChanged, &fix, show);
        show();
    }

    FixPlanList* m_list;
};

} // namespace

std::optional<FixPlan> reviewFixes(QWidget& window, FixPlan plan, FixPurpose purpose) {
    if (!waitForWork(window, Text::tr("The Doctor is looking for fixes…"),
                     [&](const Progress& progress) { findFixes(plan, progress); }))
        return std::nullopt;
    FixReview review(window, plan, purpose);
    return review.exec() == QDialog::Rejected ? std::nullopt : std::optional(review.agreed());
}

} // namespace garden
