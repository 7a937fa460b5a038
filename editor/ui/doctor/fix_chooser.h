#pragma once

#include "core/fixes/prescription.h"
#include "editor/document/workspace.h"

#include <QWidget>

class QMenu;

namespace garden {

/// The first of some fixes as a button with its cost, and the others behind an arrow. Pointing at one, or
/// reaching it with the keys, previews it on the board.
class FixChooser : public QWidget {
    Q_OBJECT
public:
    /// The fixes are for the selected level, and there is at least one. The dismissals say why others are
    /// missing.
    FixChooser(Workspace& workspace, const QString& name, const std::vector<Fix>& fixes,
               const std::vector<Dismissal>& dismissals = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void fillMenu(const std::vector<Dismissal>& dismissals);
    void preview(std::optional<std::size_t> index);
    void apply(std::size_t index);

    Workspace& m_workspace;
    std::vector<Fix> m_fixes;
    QMenu* m_menu = nullptr;
    bool m_isPreviewing = false;
};

} // namespace garden
