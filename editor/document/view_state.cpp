#include "editor/document/view_state.h"

#include <QSettings>

namespace garden {
namespace {

constexpr std::pair<const char*, bool ViewOptions::*> keptViewOptions[] = {
    {"view/hatchTraps", &ViewOptions::hatchTraps},
    {"view/showLessonNotes", &ViewOptions::showLessonNotes},
    {"view/smoothPlay", &ViewOptions::smoothPlay},
};

} // namespace

ViewState::ViewState() {
    const QSettings settings;
    for (const auto& [key, option] : keptViewOptions)
        m_options.*option = settings.value(key, m_options.*option).toBool();
}

void ViewState::apply(ViewOptions options) {
    if (options == m_options)
        return;
    for (const auto& [key, option] : keptViewOptions) {
        if (options.*option != m_options.*option)
            QSettings().setValue(key, options.*option);
    }
    m_options = std::move(options);
    emit changed();
}

} // namespace garden
