#pragma once

#include "editor/classroom/notes/class_notes.h"

#include <QWidget>

#include <array>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;

namespace garden {

class ElidedLabel;

/// Where the teacher shares a comment and a mark out between the work that stays and the work that moves.
class RemarkShares : public QWidget {
    Q_OBJECT
public:
    RemarkShares();

    /// What stays, and what goes.
    std::pair<Remarks, Remarks> shares() const;
    /// It leaves the boxes as they are once she has changed them.
    void propose(const std::pair<Remarks, Remarks>& proposal);
    /// Either may be empty. She must then agree again.
    void setNames(const QString& staying, const QString& leaving);
    /// Whether she has said that the shares are right.
    bool isAgreed() const;

signals:
    void agreementChanged();

private:
    struct Side {
        ElidedLabel* title = nullptr;
        QPlainTextEdit* comment = nullptr;
        QLineEdit* mark = nullptr;
    };

    void setShares(const std::pair<Remarks, Remarks>& shares);

    std::array<Side, 2> m_sides;
    std::pair<Remarks, Remarks> m_proposed;
    QCheckBox* m_agreed;
};

} // namespace garden
