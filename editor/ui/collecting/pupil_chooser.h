#pragma once

#include "editor/classroom/class_list.h"

#include <QDialog>

class QButtonGroup;
class QListWidget;
class QListWidgetItem;
class QVBoxLayout;

namespace garden {

class RemarkShares;

/// Asks which other pupil is meant. For a move, it also asks what moves, and whose the name and the
/// comment are.
class PupilChooser : public QDialog {
    Q_OBJECT
public:
    /// With `moving`, which is one of the pupil's hand-ins, it is for a move. Otherwise it is for a join.
    PupilChooser(QWidget* parent, const ClassList& list, int pupil, std::optional<int> moving);

    /// None stands for a new pupil.
    std::optional<int> chosenPupil() const;
    void makeMove(ClassList& list) const;

signals:
    /// What moves has changed, or which name goes with it.
    void partingChanged();

private:
    void addScopes(QVBoxLayout& layout, const HandIn& handIn);
    void addNameQuestion(QVBoxLayout& layout);
    QString describeWork(const std::vector<int>& handIns) const;
    void addPupils(QVBoxLayout& layout, bool offersNew);
    void addShares(QVBoxLayout& layout);
    /// Hides the pupils that do not match, and gives those that do.
    QList<QListWidgetItem*> filter(const QString& typed);
    const std::vector<int>& movingHandIns() const;
    NameGoes nameGoes() const;
    bool awaitsAnswer() const;

    const ClassList& m_list;
    int m_pupil;
    /// What could move, the widest first.
    std::vector<std::vector<int>> m_scopes;
    QButtonGroup* m_scopeButtons;
    /// 0 for the work that stays, and 1 for the work that moves.
    QButtonGroup* m_nameButtons;
    QListWidget* m_pupils;
    /// The name that the work would get back, with no other pupil chosen.
    QString m_formerName;
    /// Null if there are no remarks to share out.
    RemarkShares* m_shares = nullptr;
};

} // namespace garden
