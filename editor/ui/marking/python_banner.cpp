#include "editor/ui/marking/python_banner.h"

#include "editor/base/settings.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/files/file_dialogs.h"

#include <QDir>
#include <QHBoxLayout>

namespace garden {

PythonBanner::PythonBanner(ClassCollector& collector)
    : m_collector(collector), m_sentence(wrappingLabel()),
      m_pick(quietButton(tr("Choose Python…"), "pickPython")),
      m_run(quietButton({}, "runPython", "primary")) {
    setObjectName("pythonBanner");
    setProperty("role", "litCard");
    m_sentence->setObjectName("pythonSentence");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 8, 6);
    row->addWidget(m_sentence, 1);
    row->addWidget(m_pick);
    row->addWidget(m_run);
    hide();
    connect(m_pick, &QPushButton::clicked, this, &PythonBanner::pickPython);
    connect(m_run, &QPushButton::clicked, this, [this] { m_collector.runPython(*python()); });
    connect(&collector, &ClassCollector::collectionChanged, this, &PythonBanner::refresh);
}

const std::optional<marking::Python>& PythonBanner::python() const {
    return m_picked ? m_picked : m_collector.collection().python();
}

void PythonBanner::refresh() {
    const int count = static_cast<int>(std::ranges::count_if(m_collector.list().pile(), isNotRun));
    setVisible(count > 0);
    m_run->setVisible(python().has_value());
    m_run->setText(tr("Run %n Python Games", nullptr, count));
    m_pick->setToolTip(python() ? plainToolTip(QDir::toNativeSeparators(python()->program)) : QString());
    m_sentence->setText(
        python()
            ? tr("To mark the Python games, Snake Garden runs your pupils' code on this computer, in Python "
                 "%1. Guards are there to keep it from your files and the network.")
                  .arg(python()->version)
            : tr("The Python games cannot be marked, because no Python was found on this computer. Install "
                 "Thonny or Python %1 or newer, or choose one that is here.")
                  .arg(marking::oldestPython));
}

void PythonBanner::pickPython() {
    const QString path = askPython(*this);
    if (path.isEmpty())
        return;
    const std::optional<marking::Python> picked = marking::pythonAt(path);
    if (!picked) {
        tell(this, MessageBox::Tone::Trouble, tr("There is no Python there"),
             {tr("Choose Thonny, Mu, or the program that is called “python”. It must be Python %1 or newer.")
                  .arg(marking::oldestPython)});
        return;
    }
    m_picked = picked;
    settings::pythonPath.set(path);
    refresh();
}

} // namespace garden
