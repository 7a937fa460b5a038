#pragma once

#include "editor/base/job.h"
#include "editor/base/settings.h"
#include "editor/document/pack_document.h"
#include "editor/exporting/export_job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;

namespace garden {

class ExportPreview;
class FormatList;
class HandoutChoices;
class KitChoices;
class RouteChoices;

/// Asks what the class uses, shows what it will get, and says what to do with the file.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    /// Printing offers only the formats that have pages.
    enum class Purpose { Export, Print };

    /// It opens on the format exported or printed last, and on every level unless several are selected.
    /// For its preview, it solves the puzzles that are not among the `solved` in the background.
    ExportDialog(QWidget* parent, Pack pack, LevelSelection selection, Purpose purpose,
                 PuzzleSolutions solved = {});

    void chooseSelectedLevels();
    /// By its name on the command line.
    void chooseFormat(const QString& name);
    /// What was chosen. It has no path yet.
    ExportJob job() const;
    void accept() override;

private:
    QLayout* makeDetails();
    LevelChoice chosenLevels() const;
    void solveOtherPuzzles();
    void refresh();
    /// What to know about the choices, if anything. `isSolving` is for some of the chosen levels.
    QString caveatOn(const ExportJob& chosen, const Booklet& pages, bool isSolving) const;
    /// Why the choices cannot be exported; empty if they can.
    QString obstacle(const ExportJob& chosen) const;

    Pack m_pack;
    LevelSelection m_selection;
    Purpose m_purpose;
    Setting<QString> m_lastFormat;
    /// Drawn once, so that the preview and the file agree.
    int m_seed;
    FormatList* m_formats;
    ExportPreview* m_preview;
    HandoutChoices* m_handouts;
    KitChoices* m_kit;
    RouteChoices* m_route;
    QComboBox* m_levels;
    QComboBox* m_paper;
    QComboBox* m_language;
    QLabel* m_languageLabel;
    QCheckBox* m_sameApples;
    QCheckBox* m_sound;
    QLabel* m_title;
    QLabel* m_pageCount;
    QLabel* m_advice;
    QPushButton* m_go;
    PuzzleSolutions m_solved;
    Job m_solving;
};

} // namespace garden
