#include "editor/ui/collecting/pack_title_dialog.h"

#include "core/model/limits.h"
#include "editor/base/text.h"
#include "editor/ui/common/controls.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

namespace garden {

PackTitleDialog::PackTitleDialog(QWidget* parent, const Pack& pack, const QString& title)
    : QDialog(parent), m_title(new QLineEdit(title)) {
    setObjectName("packTitleDialog");
    setWindowTitle(tr("Make Class Pack"));
    m_title->setObjectName("classTitle");
    m_title->setAccessibleName(tr("Title"));
    m_title->setMaxLength(limits::nameLength);
    m_title->selectAll();
    auto* levels = new QListWidget;
    levels->setObjectName("packLevels");
    levels->setAccessibleName(tr("The class will see these names, with first names only."));
    levels->setSelectionMode(QAbstractItemView::NoSelection);
    levels->setFocusPolicy(Qt::NoFocus);
    for (const SharedLevel& level : pack.levels) {
        const QString name = toQString(level->name);
        const QString author = toQString(level->author);
        levels->addItem(name.contains(author) ? name : tr("%1, by %2").arg(name, author));
    }
    QDialogButtonBox* buttons = dialogButtons(*this);
    QPushButton* accept = buttons->addButton(windowTitle(), QDialogButtonBox::AcceptRole);
    accept->setObjectName("accept");
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setObjectName("cancel");
    connect(m_title, &QLineEdit::textChanged, accept,
            [this, accept] { accept->setEnabled(!this->title().isEmpty()); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->setSpacing(8);
    layout->addWidget(plainLabel(m_title->accessibleName(), "dockTitle"));
    layout->addWidget(m_title);
    layout->addWidget(wrappingLabel(levels->accessibleName(), "muted"));
    layout->addWidget(levels, 1);
    layout->addWidget(buttons);
    resizeWithinScreen(*this, {480, 460});
}

QString PackTitleDialog::title() const {
    return m_title->text().simplified();
}

} // namespace garden
