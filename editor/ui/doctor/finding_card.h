#pragma once

#include "core/doctor/doctor.h"
#include "editor/document/workspace.h"

#include <QFrame>
#include <QWidget>

class QVBoxLayout;

namespace garden {

/// One thing that the doctor has to say, with what can be done about it. Choosing it lights its cells on the
/// board.
class FindingCard : public QFrame {
    Q_OBJECT
public:
    FindingCard(ViewState& view, const QString& name, const QString& sentence, std::vector<Cell> cells = {});

    /// The findings have one code, and belong to the selected level.
    static FindingCard* of(Workspace& workspace, const std::vector<Finding>& findings);

    /// Below all that the card has so far.
    void add(QWidget* part, Qt::Alignment alignment = {});

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    ViewState& m_view;
    std::vector<Cell> m_cells;
    QVBoxLayout* m_layout;
};

/// Side by side. In a narrow panel, longer words put the button on a line of its own.
void layOutRating(QVBoxLayout& layout, QWidget* rating, QWidget* button);

/// The rating, and the switch of the crash map. While the map shows, so does its key.
class DifficultyRow : public QWidget {
    Q_OBJECT
public:
    DifficultyRow(const Diagnosis& diagnosis, QAction* showCrashes);
};

} // namespace garden
