#include "ui/shell/workspaces.h"

#include "ui/backends/extension_registry.h"
#include "ui/widgets/image_list_panel.h"
#include "ui/workspaces/annotate/annotate_workspace.h"
#include "ui/workspaces/audit/audit_workspace.h"
#include "ui/workspaces/evaluate/evaluate_workspace.h"
#include "ui/workspaces/inspect/inspect_workspace.h"
#include "ui/workspaces/runs/runs_workspace.h"
#include "ui/workspaces/views/views_workspace.h"

#include <QScopedValueRollback>

namespace houghlens {

Workspaces::Workspaces(Session& session, ImageListPanel& images, QWidget* parent)
    : QStackedWidget(parent), m_session(session), m_tabs(new QTabBar(this)),
      m_annotate(new AnnotateWorkspace(session, images)),
      m_inspect(new InspectWorkspace(session, getBackendExtensionFactories())),
      m_runs(new RunsWorkspace(session))
{
    const auto add = [&](QWidget* workspace, const QString& title, const QString& help) {
        m_tabs->setTabToolTip(m_tabs->addTab(title), help);
        addWidget(workspace);
    };
    add(m_annotate, tr("Annotate"), tr("Label boxes, views and occlusion"));
    add(m_inspect, tr("Inspect"), tr("See why a detection fired, or why an object is a false negative"));
    add(new EvaluateWorkspace(session), tr("Evaluate"), tr("Score the model, and browse its errors"));
    add(new ViewsWorkspace(session), tr("Views"), tr("See how views share votes and are confused"));
    add(new AuditWorkspace(session), tr("Audit"), tr("Find label errors and harmful examples"));
    add(m_runs, tr("Runs"), tr("See what changed between two trainings"));
    m_tabs->setObjectName("workspaces");
    m_tabs->setAccessibleName(tr("Workspace"));
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    addHistoryActions();

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        if (!m_isSwitching) {
            pushHistory();
        }
        setCurrentIndex(tab);
        getActiveCanvas().setFocus();
    });
    // Tab steps through the objects from the list too, which has the focus after a click on an image.
    for (QAction* action : m_annotate->getStepActions() + m_inspect->getStepActions()) {
        images.addListAction(action);
    }
    connect(&images, &ImageListPanel::imageClicked, this, [this] {
        if (!getActiveCanvas().isVisible()) {
            m_tabs->setCurrentIndex(Inspect);
        }
    });
    connect(&session, &Session::revealed, this, [this](const houghlens::Box& box) {
        switchWorkspace(Inspect);
        getActiveCanvas().zoomTo(box);
    });
    connect(&session, &Session::annotationRequested, this, [this](const ObjectLocation& location) {
        switchWorkspace(Annotate);
        m_annotate->showObject(location);
    });
    connect(&session, &Session::opened, this, [this] {
        const DatasetState& datasetState = m_session.getDatasetState();
        const ModelState& modelState = m_session.getModelState();
        if (datasetState.getData().dataset && datasetState.getData().dataset->classes.empty() &&
            !modelState.getActive()) {
            switchWorkspace(Annotate);
        }
    });
    connect(&session.getDatasetState(), &DatasetState::datasetAboutToChange, this, [this] {
        if (currentIndex() != Annotate) {
            switchWorkspace(Inspect);
        }
    });
    switchWorkspace(Inspect);
}

Canvas& Workspaces::getActiveCanvas()
{
    return currentIndex() == Annotate ? m_annotate->getCanvas()
           : currentIndex() == Runs   ? m_runs->getCanvas()
                                      : m_inspect->getCanvasPanel().getCanvas();
}

void Workspaces::switchWorkspace(int tab)
{
    const QScopedValueRollback switchingGuard(m_isSwitching, true);
    m_tabs->setCurrentIndex(tab);
}

void Workspaces::addHistoryActions()
{
    m_historyActions = {
        setDescription(addAction(tr("&Back"), Qt::ALT | Qt::Key_Left, this,
                                 [this] { navigateHistory(m_backHistory, m_forwardHistory); }),
                       "back", "back", tr("Go back in the navigation history")),
        setDescription(addAction(tr("For&ward"), Qt::ALT | Qt::Key_Right, this,
                                 [this] { navigateHistory(m_forwardHistory, m_backHistory); }),
                       "forward", "forward", tr("Go forward in the navigation history"))};
    connect(&m_session, &Session::aboutToNavigate, this, &Workspaces::pushHistory);
    connect(&m_session, &Session::dataOpened, this, [this] {
        m_backHistory.clear();
        m_forwardHistory.clear();
        updateHistoryActions();
    });
    connect(&m_session.getModelState(), &ModelState::modelChanged, this,
            [this] { // example ids belong to one model
                for (std::vector<HistoryEntry>* history : {&m_backHistory, &m_forwardHistory}) {
                    for (HistoryEntry& location : *history) {
                        location.example.reset();
                    }
                }
            });
    updateHistoryActions();
}

Workspaces::HistoryEntry Workspaces::getCurrentLocation()
{
    const InspectionState& inspection = m_session.getInspection();
    return {currentIndex(), inspection.getImage().index, inspection.getSelectedLocation(),
            inspection.getExample(), getActiveCanvas().getChosenViewpoint()};
}

void Workspaces::pushHistory()
{
    constexpr std::size_t maxHistoryLength = 200;
    if (m_backHistory.empty() || m_backHistory.back() != getCurrentLocation()) {
        m_backHistory.push_back(getCurrentLocation());
    }
    if (m_backHistory.size() > maxHistoryLength) {
        m_backHistory.erase(m_backHistory.begin());
    }
    m_forwardHistory.clear();
    updateHistoryActions();
}

void Workspaces::navigateHistory(std::vector<HistoryEntry>& from, std::vector<HistoryEntry>& to)
{
    const HistoryEntry location = from.back();
    from.pop_back();
    to.push_back(getCurrentLocation());
    updateHistoryActions();
    switchWorkspace(location.tab);
    if (!location.image) {
        return;
    }
    m_session.showImage(
        *location.image, [this, location] { getActiveCanvas().setViewpoint(location.viewpoint); },
        [this, location, active = std::weak_ptr(m_session.getModelState().getActive())] {
            ModelState& modelState = m_session.getModelState();
            InspectionState& inspection = m_session.getInspection();
            location.selected ? inspection.selectLocation(*location.selected)
                              : inspection.select(std::nullopt);
            inspection.setExample(active.lock() == modelState.getActive() ? location.example : std::nullopt);
        });
}

void Workspaces::updateHistoryActions()
{
    m_historyActions[0]->setEnabled(!m_backHistory.empty());
    m_historyActions[1]->setEnabled(!m_forwardHistory.empty());
}

} // namespace houghlens
