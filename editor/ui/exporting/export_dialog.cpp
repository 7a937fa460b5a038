#include "editor/ui/exporting/export_dialog.h"

#include "core/model/problems.h"
#include "editor/base/words/level_messages.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/exporting/export_choices.h"
#include "editor/ui/exporting/export_preview.h"
#include "editor/ui/exporting/format_list.h"
#include "editor/ui/exporting/page_scroller.h"
#include "editor/ui/sharing/route_choices.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QRandomGenerator>
#include <QScrollBar>

namespace garden {
namespace {

/// "17 pages will print.", and below it "Cards: 11 · Questions: 2 · Teacher's notes: 4"
QString describePageCount(const Booklet& booklet) {
    QStringList parts;
    for (auto page = booklet.pages.begin(); page != booklet.pages.end();) {
        const auto count = std::ranges::count(booklet.pages, page->part, &Booklet::Page::part);
        // A line may break only between parts.
        parts << ExportDialog::tr("%1: %2").arg(page->part, QString::number(count)).replace(' ', QChar::Nbsp);
        page += count;
    }
    const QString total = ExportDialog::tr("%n pages will print.", nullptr, booklet.pageCount());
    return parts.size() > 1 ? total + '\n' + parts.join(" · ") : total;
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, Pack pack, LevelSelection selection, Purpose purpose,
                           PuzzleSolutions solved)
    : QDialog(parent), m_pack(std::move(pack)), m_selection(std::move(selection)), m_purpose(purpose),
      m_lastFormat(purpose == Purpose::Print ? settings::printFormat : settings::exportFormat),
      m_seed(QRandomGenerator::global()->bounded(1, 10000)),
      m_formats(new FormatList(purpose == Purpose::Print)), m_preview(new ExportPreview),
      m_handouts(new HandoutChoices), m_kit(new KitChoices(purpose == Purpose::Print)),
      m_route(new RouteChoices), m_levels(new QComboBox), m_paper(makePaperChoice()),
      m_language(makeClassLanguageChoice()), m_languageLabel(plainLabel(m_language->accessibleName())),
      m_sameApples(new QCheckBox(tr("Same food for everyone"))),
      m_sound(new QCheckBox(tr("Start with sound on"))), m_title(plainLabel({}, "dockTitle")),
      m_pageCount(wrappingLabel({}, "muted")), m_advice(wrappingLabel({}, "good")), m_go(new QPushButton),
      m_solved(std::move(solved)) {
    const bool printing = purpose == Purpose::Print;
    setObjectName("exportDialog");
    setWindowTitle(printing ? tr("Print") : tr("Export"));

    auto* question = new QWidget;
    auto* questionLayout = tightLayout<QVBoxLayout>(question);
    questionLayout->addWidget(plainLabel(m_formats->accessibleName(), "dockTitle"));
    questionLayout->addWidget(m_formats);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(16);
    layout->addWidget(question);
    layout->addLayout(makeDetails(), 1);

    m_go->setText(printing ? tr("Print…") : tr("Export…"));
    if (m_selection.count() > 1)
        chooseSelectedLevels();
    m_formats->select(m_lastFormat.get(printing ? "pdf" : "zip"));
    connect(m_formats, &QListWidget::currentRowChanged, this, [this] {
        refresh();
        m_preview->pageScroller().verticalScrollBar()->setValue(0);
    });
    const auto showChange = [this](const QString& part) {
        refresh();
        m_preview->pageScroller().scrollTo(part);
    };
    connect(m_handouts, &HandoutChoices::changed, this, showChange);
    connect(m_kit, &KitChoices::changed, this, showChange);
    connect(m_route, &RouteChoices::changed, this, &ExportDialog::refresh);
    connect(m_levels, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_paper, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_language, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    refresh();
    solveOtherPuzzles();
    resizeWithinScreen(*this, {980, 630});
}

void ExportDialog::solveOtherPuzzles() {
    if (!m_pack.hasPuzzle())
        return;
    m_solving.start(
        [pack = m_pack, known = m_solved](const Progress& progress) {
            return withPuzzlesSolved(pack, {.solved = known, .progress = progress}).solved;
        },
        [this](const PuzzleSolutions& solved) {
            if (std::exchange(m_solved, solved).size() < solved.size())
                refresh();
        });
}

void ExportDialog::chooseFormat(const QString& name) {
    m_formats->select(name);
}

void ExportDialog::chooseSelectedLevels() {
    m_levels->setCurrentIndex(1);
}

QLayout* ExportDialog::makeDetails() {
    m_levels->setObjectName("exportLevels");
    m_levels->setAccessibleName(tr("Levels"));
    const QString name = levelTitle(*m_pack.levels[m_selection.current], m_selection.current).simplified();
    m_levels->addItems({tr("Every level"),
                        m_selection.count() > 1
                            ? tr("The %n selected levels", nullptr, m_selection.count())
                            : tr("Only \"%1\"").arg(fontMetrics().elidedText(name, Qt::ElideRight, 200))});
    m_sameApples->setObjectName("sameApples");
    m_sameApples->setToolTip(tr("The food lands in the same places each time, which makes a fair race."));
    m_sound->setObjectName("startsWithSound");
    m_sound->setToolTip(tr("The sounds are short and soft. Pupils switch them on or off with M."));
    m_sound->setChecked(settings::startsWithSound.get());
    m_pageCount->setObjectName("pageCount");
    m_advice->setObjectName("exportAdvice");
    m_advice->setMinimumHeight(3 * fontMetrics().lineSpacing() + 14);
    m_go->setObjectName("exportGo");

    QDialogButtonBox* buttons = dialogButtons(*this);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    buttons->addButton(m_go, QDialogButtonBox::AcceptRole);
    auto* choices = new QHBoxLayout;
    choices->addWidget(m_levels);
    choices->addWidget(m_sameApples);
    choices->addWidget(m_sound);
    choices->addWidget(m_paper);
    choices->addWidget(m_pageCount, 1);
    choices->addStretch();

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_languageLabel);
    heading->addWidget(m_language);

    auto* layout = new QVBoxLayout;
    layout->setSpacing(8);
    layout->addLayout(heading);
    layout->addWidget(m_kit);
    layout->addWidget(m_route);
    layout->addWidget(m_preview, 1);
    layout->addWidget(m_handouts);
    layout->addLayout(choices);
    layout->addWidget(m_advice);
    layout->addWidget(buttons);
    return layout;
}

LevelChoice ExportDialog::chosenLevels() const {
    if (m_formats->format().holds == Format::Holds::OneLevel)
        return LevelChoice(m_selection.current);
    return m_levels->currentIndex() == 1 ? LevelChoice(m_selection.indices) : LevelChoice();
}

ExportJob ExportDialog::job() const {
    ExportJob chosen{.format = &m_formats->format(), .levels = chosenLevels()};
    if (chosen.format->takesCode) {
        chosen.options.kit = m_kit->options();
        chosen.options.seed = m_kit->questionSet();
    } else if (chosen.format->holdsGames && m_sameApples->isChecked()) {
        chosen.options.seed = m_seed;
    }
    if (chosen.format->takesLanguage())
        chosen.options.language = classLanguage();
    if (chosen.format->takesRoute)
        chosen.options.handIn = handInSentence(chosen.options.language);
    chosen.options.startsWithSound = chosen.format->takesSound && m_sound->isChecked();
    chosen.options.handouts.paper = static_cast<Paper>(m_paper->currentIndex());
    if (chosen.format->takesSheets)
        chosen.options.handouts.parts = m_handouts->parts();
    return chosen;
}

void ExportDialog::accept() {
    m_lastFormat.set(m_formats->format().name);
    settings::startsWithSound.set(m_sound->isChecked());
    QDialog::accept();
}

QString ExportDialog::obstacle(const ExportJob& chosen) const {
    if (chosen.options.handouts.parts.isEmpty() || chosen.options.kit.printed.isEmpty())
        return tr("Tick at least one kind of sheet.");
    try {
        // If only some are broken, the export offers to leave them out.
        const auto isBrokenLevel = [](const SharedLevel& level) { return isBroken(*level); };
        if (chosen.format->refusesBrokenLevels &&
            std::ranges::all_of(chosen.levels.from(m_pack).levels, isBrokenLevel))
            refuseBrokenLevels(m_pack, chosen.levels);
        if (chosen.format->pages != nullptr)
            requireFont();
    } catch (const FileError& error) {
        return error.message();
    }
    return {};
}

QString ExportDialog::caveatOn(const ExportJob& chosen, const Booklet& pages, bool isSolving) const {
    const Format& format = *chosen.format;
    if (isSolving && format.takesSheets)
        return tr("The Doctor is still solving the puzzles. Their par and their moves will appear here.");
    QStringList sentences{pages.caveat};
    if (format.holds == Format::Holds::OneLevel && m_selection.count() > 1)
        sentences << tr("This holds only level %1, which is on the board.").arg(m_selection.current + 1);
    if (format.holdsOnlyTiles)
        sentences << noteOnApplesLeftOut(m_pack, chosen.levels).value_or(Note()).message();
    return sentences.join(' ').trimmed();
}

void ExportDialog::refresh() {
    const Pack pack = chosenLevels().from(m_pack);
    m_handouts->offerMoves(pack.hasPuzzle());
    ExportJob chosen = job();
    // A writer would solve the other puzzles on this thread, so for now they count as having no win.
    chosen.options.solved = m_solved;
    for (const SharedLevel& level : pack.levels) {
        if (level->isPuzzle())
            chosen.options.solved.try_emplace(level.identity());
    }
    const bool isSolving = chosen.options.solved.size() > m_solved.size();
    const Format& format = *chosen.format;
    const bool oneLevel = format.holds == Format::Holds::OneLevel;
    m_title->setText(oneLevel ? tr("%1: level %2").arg(format.title()).arg(m_selection.current + 1)
                              : format.title());
    m_handouts->setVisible(format.takesSheets);
    m_levels->setVisible(!oneLevel && m_pack.levelCount() > 1);
    m_language->setVisible(format.takesLanguage());
    m_languageLabel->setVisible(format.takesLanguage());
    m_kit->setVisible(format.takesCode);
    m_route->setVisible(format.takesRoute);
    m_route->showFor(chosen.options.language);
    m_sameApples->setVisible(format.holdsGames && !format.takesCode);
    m_sound->setVisible(format.takesSound);

    const QString trouble = obstacle(chosen);
    const Booklet pages =
        format.pages != nullptr && trouble.isEmpty() ? format.pages(pack, chosen.options) : Booklet();
    m_paper->setVisible(format.pages != nullptr);
    m_pageCount->setVisible(pages.pageCount() > 0);
    m_pageCount->setText(describePageCount(pages));
    m_preview->showFormat(format, pack, chosen.options, pages);

    const QString next = m_purpose == Purpose::Print ? tr("The sheets are clear in black and white too.")
                                                     : tr("Next: %1").arg(format.nextStep());
    const QString caveat = caveatOn(chosen, pages, isSolving);
    m_advice->setText(trouble.isEmpty() ? (caveat + '\n' + next).trimmed() : trouble);
    setRole(m_advice, trouble.isEmpty() && caveat.isEmpty() ? "good" : "caution");
    m_go->setEnabled(trouble.isEmpty() && (!format.takesSheets || pages.pageCount() > 0));
    m_go->setDefault(true);
}

} // namespace garden
