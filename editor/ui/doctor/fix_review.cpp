#include "editor/ui/doctor/fix_review.h"

#include "editor/base/text.h"
#include "editor/doctor/doctor_messages.h"
#include "editor/render/board_painter.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/look.h"
#include "editor/ui/common/waiting.h"
#include "editor/ui/doctor/verdict_art.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QEvent>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace garden {
namespace {

constexpr QSize planPictureSize(192, 144);
constexpr int planPadding = 9;

/// What the level will be, if the plan is agreed as it stands.
QString outcomeOf(const PlannedFix& planned, bool isTicked) {
    if (isTicked)
        return FixPlanList::tr("After this fix: %1")
            .arg(describeVerdict(*planned.level, {.verdict = Verdict::Fair}));
    return FixPlanList::tr("Left as it is: %1").arg(describeVerdict(*planned.level, planned.diagnosis));
}

/// None where the plan's own sentence already gives it.
std::optional<Finding> causeOf(const PlannedFix& planned) {
    for (const Finding& finding : planned.diagnosis.findings) {
        const bool isAboutStart = finding.code == Finding::Code::Broken ||
                                  finding.code == Finding::Code::SuddenStart ||
                                  finding.code == Finding::Code::UnevenStarts;
        if (finding.isDoubt() || (isAboutStart && planned.fix))
            return finding;
    }
    return std::nullopt;
}

class PlannedFixRow : public QStyledItemDelegate {
public:
    PlannedFixRow(const FixPlan& plan, OwnPictures pictures, QObject* parent)
        : QStyledItemDelegate(parent), m_plan(plan), m_pictures(std::move(pictures)) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, std::max(planPictureSize.height(), 9 * option.fontMetrics.height()) + 2 * planPadding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const PlannedFix& planned = m_plan.at(index.row());
        const bool isTicked = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
        const Theme& theme = currentTheme();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(theme.line);
        if (index.row() > 0)
            painter->drawLine(option.rect.topLeft(), option.rect.topRight());
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(theme.accent);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 2.5, -1.5, -1.5), 7, 7);
        }
        QRect rest = option.rect.adjusted(planPadding, planPadding, -planPadding, -planPadding);
        const auto take = [&rest](QSize size) {
            const QRect box(QPoint(rest.left(), rest.center().y() - size.height() / 2 + 1), size);
            rest.setLeft(box.right() + 1 + planPadding);
            return box;
        };
        const QRect tick = take({20, 20});
        m_thumbnails.draw(*painter, Scene::ofFindings(*planned.level, planned.diagnosis, m_pictures),
                          take(planPictureSize), theme);
        if (planned.fix) {
            paintTickBox(*painter, tick, isTicked);
            painter->setOpacity(isTicked ? 1 : 0.25);
            themedIcon("step-forward", &Theme::mutedText).paint(painter, take({18, 18}));
            m_thumbnails.draw(*painter, Scene::ofFix(*planned.level, *planned.fix, m_pictures),
                              take(planPictureSize), theme);
            painter->setOpacity(1);
        }
        paintWords(*painter, rest.adjusted(4, 0, 0, 0), option.font, planned, isTicked);
        painter->restore();
    }

protected:
    /// The whole row is the tick box, which suits a finger too.
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        if (event->type() == QEvent::KeyPress)
            return QStyledItemDelegate::editorEvent(event, model, option, index);
        if (event->type() != QEvent::MouseButtonRelease || !m_plan.at(index.row()).fix)
            return false;
        const bool wasTicked = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
        return model->setData(index, wasTicked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }

private:
    static void paintWords(QPainter& painter, QRect area, QFont font, const PlannedFix& planned,
                           bool isTicked) {
        const Theme& theme = currentTheme();
        const auto write = [&](const QString& text, const QColor& color) {
            QRect used;
            painter.setPen(color);
            painter.drawText(area, Qt::TextWordWrap, text, &used);
            area.setTop(used.bottom() + 5);
        };
        font.setBold(true);
        painter.setFont(font);
        write(painter.fontMetrics().elidedText(planned.title.simplified(), Qt::ElideMiddle, area.width()),
              theme.text);
        font.setBold(false);
        painter.setFont(font);
        if (const std::optional<Finding> cause = causeOf(planned))
            write(describeFinding(*planned.level, *cause), theme.mutedText);
        write(planned.sentence, planned.fix && !isTicked ? theme.mutedText : theme.text);
        write(outcomeOf(planned, isTicked), colorOf(isTicked ? Verdict::Fair : planned.diagnosis.verdict));
    }

    const FixPlan& m_plan;
    OwnPictures m_pictures;
    mutable ThumbnailPainter m_thumbnails;
};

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
    FixReview(QWidget& window, const FixPlan& plan, FixPurpose purpose, const OwnPictures& pictures)
        : QDialog(&window), m_list(new FixPlanList(plan, pictures)) {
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

FixPlanList::FixPlanList(const FixPlan& plan, const OwnPictures& pictures) : m_plan(plan) {
    setObjectName("fixPlan");
    setAccessibleName(tr("What would change"));
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new PlannedFixRow(plan, pictures, this));
    for (const PlannedFix& planned : plan) {
        auto* row = new QListWidgetItem(tr("%1: %2").arg(planned.title, planned.sentence), this);
        if (planned.fix)
            row->setCheckState(Qt::Checked);
    }
}

FixPlan FixPlanList::agreed() const {
    FixPlan plan = m_plan;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->checkState() != Qt::Checked)
            plan[row].fix.reset();
    }
    return plan;
}

QSize FixPlanList::sizeHint() const {
    // Part of a further row shows that there are more.
    return {880, qRound(std::min<double>(count(), 3.25) * sizeHintForRow(0)) + 8};
}

std::optional<FixPlan> reviewFixes(QWidget& window, FixPlan plan, FixPurpose purpose,
                                   const OwnPictures& pictures) {
    if (!waitForWork(window, Text::tr("The Doctor is looking for fixes…"),
                     [&](const Progress& progress) { findFixes(plan, progress); }))
        return std::nullopt;
    FixReview review(window, plan, purpose, pictures);
    return review.exec() == QDialog::Rejected ? std::nullopt : std::optional(review.agreed());
}

} // namespace garden
