#include "editor/ui/collecting/collect_dialog.h"

#include "editor/ui/collecting/gallery_page.h"
#include "editor/ui/collecting/hand_in_words.h"
#include "editor/ui/collecting/kept_piles.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/importing/importing.h"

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
QWidget* centredPage(const QList<QWidget*>& lines, const QList<QWidget*>& buttons, QWidget* below = nullptr) {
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
    if (below != nullptr)
        column->addWidget(below, 0, Qt::AlignHCenter);
    column->addStretch(3);
    return page;
}

} // namespace

CollectDialog::CollectDialog(QWidget* parent, const QString& notesFolder, const OpenPack& openPack)
    : QDialog(parent), m_collector(notesFolder, openPack), m_pages(new QStackedWidget),
      m_keptPiles(new KeptPiles(notesFolder)) {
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
    refresh();
    connect(&m_collector, &ClassCollector::busyChanged, this, &CollectDialog::refresh);
    connect(&m_collector, &ClassCollector::collected, this, &CollectDialog::askAboutNotes,
            Qt::QueuedConnection);
    connect(&m_collector.job(), &Job::failed, this, [this](const QString& cause) {
        tell(this, MessageBox::Tone::Trouble, tr("That could not be finished"), {cause});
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
                      "A form's sheet of level codes will do too.\n"
                      "Their files are only read, never changed."),
                   "muted");
    words->setAlignment(Qt::AlignCenter);
    QLabel* games = plainLabel(
        tr("Games in Scratch and Python are played, and you see which steps work in each."), "muted");
    QPushButton* folder = quietButton(tr("Choose a Folder…"), "chooseFolder", "primary");
    QPushButton* file = quietButton(tr("Choose a File…"), "chooseFile");
    QPushButton* cancel = quietButton(tr("Cancel"), "cancelCollecting");
    connect(folder, &QPushButton::clicked, this, &CollectDialog::folderWanted);
    connect(file, &QPushButton::clicked, this, &CollectDialog::fileWanted);
    connect(cancel, &QPushButton::clicked, this, &CollectDialog::reject);
    connect(m_keptPiles, &KeptPiles::chosen, this,
            [this](const KeptNotes& kept) { m_collector.collect(kept.notes.paths, kept); });
    return centredPage(
        {picture, plainLabel(tr("See the whole class's work at once"), "headline"), games, words},
        {folder, file, cancel}, m_keptPiles);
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
    auto* page = new GalleryPage(m_collector);
    connect(page, &GalleryPage::markbookWanted, this, &CollectDialog::markbookWanted);
    connect(page, &GalleryPage::slipsWanted, this, &CollectDialog::slipsWanted);
    connect(page, &GalleryPage::packWanted, this, &CollectDialog::packWanted);
    connect(page, &GalleryPage::closeWanted, this, &QDialog::reject);
    return page;
}

void CollectDialog::collect(const QStringList& paths) {
    if (!paths.isEmpty() && confirmLeavingNotes())
        m_collector.collect(paths);
}

void CollectDialog::refresh() {
    const CollectPage atRest =
        m_collector.list().handIns().empty() ? CollectPage::Welcome : CollectPage::Gallery;
    const CollectPage page = m_collector.job().isRunning() ? CollectPage::Progress : atRest;
    m_pages->setCurrentIndex(static_cast<int>(page));
    if (page == CollectPage::Welcome)
        m_keptPiles->reload();
    else if (page == CollectPage::Gallery)
        m_pages->currentWidget()->setFocus();
}

void CollectDialog::askAboutNotes() {
    if (const std::optional<KeptNotes> kept = collection().doubtfulNotes(); kept && isSameTaskAs(*kept))
        m_collector.collect(m_collector.list().notes().paths, kept, true);
    else if (const std::optional<WiderNotes> wider = collection().widerNotes())
        askAboutWiderNotes(*wider);
}

bool CollectDialog::isSameTaskAs(const KeptNotes& kept) {
    constexpr int mostNamed = 3;
    QList<LaterText> parts;
    for (const QString& part : collection().replacedParts())
        parts << verbatim(part);
    const QString change =
        parts.isEmpty()
            ? tr("You made notes on \"%1\" on %2, but it is not certain that these are the same hand-ins.")
                  .arg(nameOfKeptPile(kept), whenKept(kept))
            : tr("You made notes on \"%1\" on %2, but most of the hand-ins in %3 are not the "
                 "ones that you saw then. Your notes on the rest stay.")
                  .arg(nameOfKeptPile(kept), whenKept(kept), firstFewOf(parts, mostNamed)());
    MessageBox box(
        this, MessageBox::Tone::Question, tr("Is this new work?"),
        {change,
         tr("Bring your comments back only if these are the same pupils, handing in the same task again."),
         tr("If you start afresh, those notes are kept too.")});
    box.addChoice(tr("Start Afresh"), "afresh", QMessageBox::AcceptRole);
    const auto* use = box.addChoice(tr("Use My Notes"), "useNotes", QMessageBox::ActionRole);
    box.exec();
    return box.clickedButton() == use;
}

void CollectDialog::askAboutWiderNotes(WiderNotes wider) {
    MessageBox box(this, MessageBox::Tone::Question, tr("Add your other notes too?"),
                   {tr("Some of these hand-ins were also in \"%1\", where you made notes on them on %2.")
                        .arg(nameOfKeptPile(wider.other), whenKept(wider.other)),
                    tr("Add them only if these are the same pupils.")});
    const auto* add = box.addChoice(tr("Add My Notes"), "addNotes", QMessageBox::AcceptRole);
    box.addChoice(tr("Leave Them Out"), "leaveNotes", QMessageBox::RejectRole);
    box.exec();
    if (box.clickedButton() != add)
        return;
    try {
        keepTogether(wider, m_collector.notesFolder());
    } catch (const FileError& error) {
        tell(this, MessageBox::Tone::Trouble, tr("Your names, ticks, fixes and comments could not be kept"),
             {error.message()});
    }
    m_collector.collect(wider.together.notes.paths, wider.together, true);
}

bool CollectDialog::confirmLeavingNotes() {
    return m_collector.finishKeeping() ||
           confirmDiscarding(
               this, tr("Your names, ticks, fixes and comments could not be kept"),
               tr("%1 Save the markbook or the slips before you go on, or your comments are lost.")
                   .arg(m_collector.keepingFault()));
}

void CollectDialog::done(int result) {
    if (confirmLeavingNotes())
        QDialog::done(result);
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
