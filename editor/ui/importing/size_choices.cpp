#include "editor/ui/importing/size_choices.h"

#include <QHBoxLayout>
#include <QRadioButton>

namespace garden {

SizeChoices::SizeChoices() {
    setObjectName("sizeChoices");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(22);
    const auto add = [&](SizeChoice choice, const char* name) {
        auto* radio = new QRadioButton;
        radio->setObjectName(name);
        m_buttons.addButton(radio, static_cast<int>(choice));
        layout->addWidget(radio);
    };
    add(SizeChoice::Keep, "keepSize");
    add(SizeChoice::Pad, "padSize");
    add(SizeChoice::Crop, "cropSize");
    layout->addStretch();
    connect(&m_buttons, &QButtonGroup::idClicked, this, &SizeChoices::chosen);
    hide();
}

void SizeChoices::showSize(std::optional<QSize> size) {
    setVisible(size.has_value());
    if (!size)
        return;
    const QSize standard(limits::standardWidth, limits::standardHeight);
    const QSize padded = size->expandedTo(standard);
    button(SizeChoice::Keep).setText(tr("Keep it %1×%2").arg(size->width()).arg(size->height()));
    button(SizeChoice::Pad)
        .setText(tr("Pad it with grass to %1×%2").arg(padded.width()).arg(padded.height()));
    button(SizeChoice::Crop).setText(tr("Crop it to 16×12, keeping the top left"));
    button(SizeChoice::Pad).setVisible(padded != *size || choice() == SizeChoice::Pad);
    button(SizeChoice::Crop).setVisible(padded != standard || choice() == SizeChoice::Crop);
}

std::optional<SizeChoice> SizeChoices::choice() const {
    const int id = m_buttons.checkedId();
    return id < 0 ? std::nullopt : std::optional(static_cast<SizeChoice>(id));
}

QAbstractButton& SizeChoices::button(SizeChoice choice) const {
    return *m_buttons.button(static_cast<int>(choice));
}

} // namespace garden
