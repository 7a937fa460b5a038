#pragma once

#include "editor/classroom/class_list.h"

#include <QDialog>

class QButtonGroup;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QVBoxLayout;

namespace garden {

/// Asks which other pupil is meant. For a move, it also asks what moves, and whose the comment is.
class PupilChooser : public QDialog {
    Q_OBJECT
public:
    /// With `moving`, which is one of the pupil's hand-ins, it is for a move. Otherwise it is for a join.
    PupilChooser(QWidget* parent, const ClassList& list, int pupil, std::optional<int> moving);

    /// None stands for a new pupil.
    std::optional<int> chosenPupil() const;
    const std::vector<int>& movingHandIns() const;
    std::pair<Remarks, Remarks> shares() const;

private:
    struct RemarkFields {
        QPlainTextEdit* comment = nullptr;
        QLineEdit* mark = nullptr;
    };

    void addScopes(QVBoxLayout& layout, const HandIn& handIn);
    void addPupils(QVBoxLayout& layout, bool offersNew);
    void addShares(QVBoxLayout& layout);
    void filter(const QString& typed);

    const ClassList& m_list;
    int m_pupil;
    /// What could move, the widest first.
    std::vector<std::vector<int>> m_scopes;
    QButtonGroup* m_scopeButtons;
    QListWidget* m_pupils;
    /// What stays, and what goes.
    std::array<RemarkFields, 2> m_shares;
};

} // namespace garden
