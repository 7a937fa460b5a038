#include "editor/ui/doctor/doctor_wait.h"

#include "editor/base/text.h"
#include "editor/doctor/judging.h"
#include "editor/ui/common/waiting.h"

namespace garden {

bool awaitAllDiagnoses(QWidget& window, Workspace& workspace) {
    const std::vector<SharedLevel> levels = workspace.doctor.waitingLevels();
    std::vector<Diagnosis> diagnoses;
    if (!waitForWork(window, Text::tr("The Doctor is still checking your levels…"),
                     [&](const Progress& progress) { diagnoses = judgeLevels(levels, progress); }))
        return false;
    for (std::size_t index = 0; index < levels.size(); ++index)
        workspace.doctor.receive(levels[index], std::move(diagnoses[index]));
    return true;
}

} // namespace garden
