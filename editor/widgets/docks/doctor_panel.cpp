#include "editor/widgets/docks/doctor_panel.h"

#include "editor/messages/level_messages.h"
#include "editor/widgets/common/controls.h"

#include <QVBoxLayout>

namespace garden {

DoctorPanel::DoctorPanel(Workspace& workspace) {
    QLabel* verdict = wrappingLabel();
    verdict->setObjectName("verdict");
    QLabel* details = wrappingLabel();
    details->setObjectName("findings");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 8, 4);
    layout->addWidget(verdict);
    layout->addWidget(details);
    layout->addStretch();

    const auto refresh = [verdict, details, &document = workspace.document] {
        const QString problems = describeProblems(document.level());
        verdict->setText(problems.isEmpty() ? tr("Ready to play") : tr("Not ready yet"));
        setRole(verdict, problems.isEmpty() ? "good" : "caution");
        details->setText(
            (problems + ' ' + endlessLevelWarning(document.pack(), document.levelIndex())).trimmed());
    };
    connect(&workspace.document, &PackDocument::packChanged, this, refresh);
    refresh();
}

} // namespace garden
