#include "editor/ui/common/form_dialog.h"

#include "editor/ui/board/board_view.h"
#include "editor/ui/common/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QPushButton>

namespace garden {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText, OwnPictures pictures)
    : QDialog(parent), m_pictures(std::move(pictures)), m_form(new QFormLayout), m_preview(new BoardView),
      m_accept(new QPushButton(acceptText)) {
    setWindowTitle(title);
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setMinimumSize(470, 340);
    m_form->setVerticalSpacing(10);
    m_accept->setObjectName("accept");

    QDialogButtonBox* buttons = dialogButtons(*this);
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(18, 16, 14, 14);
    layout->setSpacing(12);
    layout->addLayout(m_form, 0, 0);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    m_accept->setDefault(true);
}

void FormDialog::showPreview(const Level& level) {
    m_preview->setScene(Scene::ofLevel(level, m_pictures));
}

} // namespace garden
