#include "editor/ui/collecting/slips_dialog.h"

#include "editor/ui/common/controls.h"
#include "editor/ui/exporting/export_choices.h"
#include "editor/ui/exporting/page_scroller.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QRadioButton>

namespace garden {

SlipsDialog::SlipsDialog(QWidget* parent, QString title, QList<PupilSlips> pupils)
    : QDialog(parent), m_title(std::move(title)),
      m_oneEach(new QRadioButton(tr("A file for each pupil, to send"))), m_count(wrappingLabel({}, "muted")),
      m_pages(new PageScroller) {
    setObjectName("slipsDialog");
    setWindowTitle(tr("Feedback Slips"));
    auto* together = new QRadioButton(tr("Several to a page, to cut up"));
    together->setChecked(true);
    m_oneEach->setObjectName("slipFileEach");
    QComboBox* paper = makePaperChoice();
    QComboBox* language = makeClassLanguageChoice();
    m_count->setObjectName("slipCount");
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Save as PDF…"), QDialogButtonBox::AcceptRole)->setObjectName("accept");
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setObjectName("cancel");

    auto* choices = new QVBoxLayout;
    choices->setSpacing(10);
    choices->addWidget(plainLabel(tr("Feedback slips"), "headline"));
    choices->addWidget(wrappingLabel(tr("Each shows what a pupil handed in, with a suggestion and your "
                                        "comment. None has a mark, or names another pupil."),
                                     "muted"));
    for (QWidget* choice : QList<QWidget*>{together, m_oneEach, paper, plainLabel(language->accessibleName()),
                                           language, m_count})
        choices->addWidget(choice);
    choices->addStretch();
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->setSpacing(12);
    layout->addLayout(choices, 0, 0);
    layout->addWidget(m_pages, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    resizeWithinScreen(*this, {1100, 660});

    setPupils(std::move(pupils));
    connect(m_oneEach, &QRadioButton::toggled, this, &SlipsDialog::refresh);
    connect(paper, &QComboBox::currentIndexChanged, this, &SlipsDialog::refresh);
    connect(language, &QComboBox::currentIndexChanged, this, &SlipsDialog::languageChosen);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void SlipsDialog::setPupils(QList<PupilSlips> pupils) {
    m_pupils = std::move(pupils);
    refresh();
}

void SlipsDialog::refresh() {
    Booklet shown{m_title, preferredPaper()};
    if (files() == SlipFiles::OneForAll) {
        shown = slipPages(m_title, m_pupils, shown.paper);
    } else {
        for (const PupilSlips& pupil : std::as_const(m_pupils))
            shown.pages << slipPages(m_title, {pupil}, shown.paper).pages;
    }
    m_count->setText(tr("Pupils: %1. Pages: %2.").arg(m_pupils.size()).arg(shown.pageCount()));
    m_pages->setBooklet(std::move(shown));
}

SlipFiles SlipsDialog::files() const {
    return m_oneEach->isChecked() ? SlipFiles::OneEach : SlipFiles::OneForAll;
}

} // namespace garden
