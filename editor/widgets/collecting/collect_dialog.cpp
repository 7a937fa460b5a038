#include "editor/widgets/collecting/collect_dialog.h"

#include "editor/widgets/collecting/hand_in_gallery.h"
#include "editor/widgets/collecting/hand_in_panel.h"
#include "editor/widgets/collecting/hand_in_words.h"
#include "editor/widgets/collecting/try_out_dialog.h"
#include "editor/widgets/common/controls.h"
#include "editor/widgets/common/dropped_files.h"
#include "editor/widgets/common/message_boxes.h"
#include "editor/widgets/doctor/fix_review.h"
#include "editor/widgets/importing/import_preview.h"
#include "editor/widgets/look/icons.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QProgressBar>
#include <QStackedWidget>
#include <QTimer>
#include <QVBoxLayout>

namespace garden {
namespace {

enum class CollectPage { Welcome, Progress, Gallery };

/// A page with these in a column in its middle.
QWidget* centredPage(const QList<QWidget*>& lines, const QList<QWidget*>& buttons) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setSpacing(14);
    column->addStretch(2);
    for (QWidget* line : lines)
        column->addWidget(line, 0, Qt::AlignHCenter);
    auto* row = new QHBoxLayout;
    row->addStretch();
    for (QWidget* button : buttons)
        row->addWidget(button);
    row->addStretch();
    column->addLayout(row);
    column->addStretch(3);
    return page;
}

} // namespace

CollectDialog::CollectDialog(QWidget* parent)
    : QDialog(parent), m_pages(new QStackedWidget), m_title(new ElidedLabel("headline")),
      m_summary(wrappingLabel({}, "muted")), m_gallery(new HandInGallery(m_collector)),
      m_panel(new HandInPanel), m_leaveOutDuplicates(new QCheckBox(tr("Leave out duplicates"))),
      m_fixAll(quietButton(tr("Fix All…"), "fixAllHandIns")),
      m_makePack(quietButton(tr("Make Class Pack"), "makeClassPack", "primary")) {
    setObjectName("collectDialog");
    setWindowTitle(tr("Collect Class Levels"));
    setAcceptDrops(true);
    m_pages->addWidget(makeWelcomePage());
    m_pages->addWidget(makeProgressPage());
    m_pages->addWidget(makeGalleryPage());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->addWidget(m_pages);
    // No button is the default, since in the gallery Enter plays the chosen level.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    resizeWithinScreen(*this, {1300, 680});
    connect(&m_collector, &ClassCollector::busyChanged, this, &CollectDialog::refresh);
    connect(&m_collector.job(), &Job::failed, this, [this](const QString& cause) {
        tell(this, MessageBox::Tone::Trouble, tr("The levels were not collected"), {cause});
    });
}

// The gallery uses the collector, which as a member would otherwise go first.
CollectDialog::~CollectDialog() {
    delete m_pages;
}

QWidget* CollectDialog::makeWelcomePage() {
    QLabel* picture = plainLabel();
    picture->setPixmap(QIcon(":/icons/snakegarden.png").pixmap(QSize(96, 96), devicePixelRatio()));
    QLabel* words =
        plainLabel(tr("Put everything your pupils handed in into one folder or zip: Scratch projects,\n"
                      "Word files, spreadsheets, Python or plain text. Choose it, or drop it here.\n"
                      "Their files are only read, never changed."),
                   "muted");
    words->setAlignment(Qt::AlignCenter);
    QPushButton* folder = quietButton(tr("Choose a Folder…"), "chooseFolder", "primary");
    QPushButton* zip = quietButton(tr("Choose a Zip…"), "chooseZip");
    QPushButton* cancel = quietButton(tr("Cancel"), "cancelCollecting");
    connect(folder, &QPushButton::clicked, this, &CollectDialog::folderWanted);
    connect(zip, &QPushButton::clicked, this, &CollectDialog::zipWanted);
    connect(cancel, &QPushButton::clicked, this, &CollectDialog::reject);
    return centredPage({picture, plainLabel(tr("See the whole class's levels at once"), "headline"), words},
                       {folder, zip, cancel});
}

QWidget* CollectDialog::makeProgressPage() {
    QLabel* sentence = plainLabel();
    auto* bar = new QProgressBar;
    bar->setObjectName("collectProgress");
    bar->setRange(0, Job::progressSteps);
    bar->setFixedWidth(420);
    QPushButton* cancel = quietButton(tr("Cancel"), "stopCollecting");
    connect(cancel, &QPushButton::clicked, &m_collector, &ClassCollector::cancel);
    connect(&m_collector, &ClassCollector::busyChanged, bar, [bar, sentence] {
        bar->setValue(0);
        sentence->setText(tr("Starting…"));
    });
    connect(&m_collector.job(), &Job::progressed, bar, [bar, sentence](int step, const QString& text) {
        bar->setValue(step);
        sentence->setText(text);
    });
    return centredPage({sentence, bar}, {cancel});
}

QWidget* CollectDialog::makeGalleryPage() {
    m_summary->setObjectName("collectSummary");
    auto* page = new QWidget;
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_gallery, 1);
    middle->addWidget(m_panel);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_title);
    layout->addWidget(m_summary);
    layout->addLayout(middle, 1);
    layout->addSpacing(4);
    layout->addLayout(makeGalleryButtons());

    connect(m_gallery, &HandInGallery::choiceChanged, this, [this] {
        if (const ClassCollection::Entry* entry = m_gallery->chosenEntry())
            m_panel->showEntry(collection(), *entry);
    });
    connect(m_gallery, &HandInGallery::activated, m_panel, &HandInPanel::activate);
    connect(m_panel, &HandInPanel::playWanted, this, &CollectDialog::playChosen);
    connect(m_panel, &HandInPanel::mendWanted, this, &CollectDialog::mendChosen);
    return page;
}

QLayout* CollectDialog::makeGalleryButtons() {
    QPushButton* report = quietButton(tr("Save Report…"), "saveReport");
    report->setIcon(themedIcon("export"));
    report->setToolTip(tr("A table of every hand-in, for a spreadsheet"));
    m_fixAll->setToolTip(tr("Shows how the Doctor would fix each level, before anything changes"));
    m_leaveOutDuplicates->setObjectName("leaveOutDuplicates");
    QPushButton* close = quietButton(tr("Close"), "closeGallery");
    auto* row = new QHBoxLayout;
    row->addWidget(m_fixAll);
    row->addWidget(report);
    row->addStretch();
    row->addWidget(m_leaveOutDuplicates);
    row->addSpacing(8);
    row->addWidget(m_makePack);
    row->addWidget(close);

    connect(m_fixAll, &QPushButton::clicked, this, &CollectDialog::fixAll);
    connect(report, &QPushButton::clicked, this, &CollectDialog::reportWanted);
    connect(m_makePack, &QPushButton::clicked, this, &QDialog::accept);
    connect(close, &QPushButton::clicked, this, &CollectDialog::reject);
    return row;
}

void CollectDialog::collect(const QStringList& paths) {
    if (!paths.isEmpty() && confirmDroppingMends())
        m_collector.collect(paths);
}

Pack CollectDialog::classPack() const {
    return collection().classPack(!m_leaveOutDuplicates->isChecked());
}

void CollectDialog::refresh() {
    const CollectPage atRest = collection().entries().empty() ? CollectPage::Welcome : CollectPage::Gallery;
    const CollectPage page = m_collector.job().isRunning() ? CollectPage::Progress : atRest;
    m_pages->setCurrentIndex(static_cast<int>(page));
    if (page != CollectPage::Gallery)
        return;
    m_title->setFullText(QFileInfo(collection().path()).fileName());
    m_summary->setText(collectionSummary(collection()));
    m_fixAll->setEnabled(collection().hasLevelsToFix());
    m_leaveOutDuplicates->setVisible(collection().duplicateCount() > 0);
    m_makePack->setEnabled(collection().levelCount() > 0);
    m_gallery->setFocus();
}

void CollectDialog::fixAll() {
    if (const std::optional<FixPlan> agreed =
            reviewFixes(*this, collection().levelsToFix(), FixErrand::Collect))
        m_collector.fix(*agreed);
}

void CollectDialog::playChosen() {
    const ClassCollection::Entry& entry = *m_gallery->chosenEntry();
    TryOutDialog(this, collection().levelOf(entry), collection().titleOf(entry)).exec();
}

void CollectDialog::mendChosen() {
    const ClassCollection::Entry& entry = *m_gallery->chosenEntry();
    const Input& input = collection().inputOf(entry);
    ImportPreview preview(this, *ImportPreview::draftOf(input), tr("Fix \"%1\"").arg(input.name),
                          tr("Add to the Gallery"));
    if (preview.exec() == Accepted)
        m_collector.mend(entry.input, preview.levels());
}

bool CollectDialog::confirmDroppingMends() {
    return !collection().hasMendedFiles() ||
           confirmDiscarding(
               this, tr("Discard what you have fixed?"),
               tr("Your fixes are not in the pupils' files. Make the class pack to keep them."));
}

void CollectDialog::reject() {
    if (confirmDroppingMends())
        QDialog::reject();
}

void CollectDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    } else if (auto* focused = qobject_cast<QPushButton*>(focusWidget())) {
        focused->click();
    }
}

void CollectDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!localPathsIn(*event->mimeData()).isEmpty());
}

void CollectDialog::dropEvent(QDropEvent* event) {
    QTimer::singleShot(0, this, [this, paths = localPathsIn(*event->mimeData())] { collect(paths); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace garden
