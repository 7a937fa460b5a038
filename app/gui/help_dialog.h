#pragma once

#include <QDialog>

namespace garden {

/// The built-in guide, and the list of keys.
class HelpDialog : public QDialog {
    Q_OBJECT
public:
    enum class Page { Guide, Keys };

    /// The shortcuts of `actions` join the list of keys.
    HelpDialog(QWidget* parent, Page page, const QList<QAction*>& actions);

private:
    QString guideHtml() const;
    QString keysHtml(const QList<QAction*>& actions) const;
};

} // namespace garden
