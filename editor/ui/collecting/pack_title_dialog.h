#pragma once

#include "core/model/pack.h"

#include <QDialog>

class QLineEdit;

namespace garden {

/// Asks for the class pack's title, and shows which names the class will see in it.
class PackTitleDialog : public QDialog {
    Q_OBJECT
public:
    PackTitleDialog(QWidget* parent, const Pack& pack, const QString& title);

    QString title() const;

private:
    QLineEdit* m_title;
};

} // namespace garden
