#include "editor/document/view_state.h"

#include "editor/base/settings.h"

namespace garden {
namespace {

constexpr std::pair<Setting<bool>, bool ViewOptions::*> keptViewOptions[] = {
    {settings::hatchTraps, &ViewOptions::hatchTraps},
    {settings::showLessonNotes, &ViewOptions::showLessonNotes},
    {settings::smoothPlay, &ViewOptions::smoothPlay},
};

} // namespace

ViewState::ViewState() {
    const QSettings store;
    for (const auto& [setting, option] : keptViewOptions)
        m_options.*option = setting.get(m_options.*option, store);
}

void ViewState::apply(ViewOptions options) {
    if (options == m_options)
        return;
    for (const auto& [setting, option] : keptViewOptions) {
        if (options.*option != m_options.*option)
            setting.set(options.*option);
    }
    m_options = std::move(options);
    emit changed();
}

} // namespace garden
