#include "ui/workspaces/inspect/inspect_workspace.h"

#include "ui/canvas/preview_layer.h"
#include "ui/common/plain_text.h"
#include "ui/report/figure_export.h"
#include "ui/widgets/export_dialog.h"
#include "ui/widgets/supported_grid.h"
#include "ui/workspaces/inspect/detection_panel.h"
#include "ui/workspaces/inspect/example_strip.h"
#include "ui/workspaces/inspect/explanation_panel.h"
#include "ui/workspaces/inspect/fix_commands.h"
#include "ui/workspaces/inspect/opposing_panel.h"
#include "ui/workspaces/inspect/patch_panel.h"
#include "ui/workspaces/inspect/similar_panel.h"

#include <QBoxLayout>

namespace houghlens {

InspectWorkspace::InspectWorkspace(Session& session,
                                   const std::vector<BackendExtensionFactory>& extensionFactories,
                                   QWidget* parent)
    : QSplitter(parent), m_session(session), m_inspection(session.getInspection()),
      m_menu(new Commands(tr("&Inspect"), this)), m_occlusionTool(m_inspection, session.getPreview()),
      m_canvasPanel(new CanvasPanel(m_inspection, session.getJobs())),
      m_select(m_inspection, m_canvasPanel->getLayers().votes, false),
      m_probe(m_inspection, m_canvasPanel->getLayers().votes, true), m_patch(m_inspection),
      m_brush(m_inspection), m_strip(new ExampleStrip(m_inspection)),
      m_patchPanel(new PatchPanel(session.getModelState())), m_bottomPages(new QStackedWidget)
{
    setObjectName("inspectSplitter");
    addWidget(makeCentre());
    addWidget(makeSide());
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    setSizes({750, 320});

    Canvas& canvas = m_canvasPanel->getCanvas();
    canvas.prependLayer(m_occlusionTool);
    for (const BackendExtensionFactory createExtension : extensionFactories) {
        addExtension(createExtension(m_inspection, session.getJobs(), *m_patchPanel, this));
    }
    canvas.addLayer(m_brush);
    canvas.addLayer(m_patch);
    canvas.addLayer(*new PreviewLayer(m_inspection, session.getPreview(), this));
    addTools();
    addSelectionCommands();
    const auto* fixes = new FixCommands(session, *m_menu, m_canvasPanel->getToolBar(), this);
    m_strip->addExampleActions(fixes->getExampleActions());
    connect(m_strip, &ExampleStrip::opened, fixes->getExampleActions().at(1), &QAction::trigger);
}

void InspectWorkspace::addExtension(const BackendExtension& extension)
{
    if (extension.imageLayer) {
        m_canvasPanel->getCanvas().prependLayer(*extension.imageLayer);
    }
    if (extension.layerAction) {
        m_canvasPanel->addLayerAction(extension.layerAction);
    }
    QWidget* patchView = extension.patchView ? m_patchPanel->addView(extension.patchView) : nullptr;
    const auto updateVisibility = [this, extension, patchView] {
        const Model* model = m_session.getModelState().getModel();
        const bool isActive = model && model->settings.backend == extension.backendName;
        if (extension.imageLayer) {
            extension.imageLayer->setEnabled(isActive);
        }
        if (extension.layerAction) {
            extension.layerAction->setVisible(isActive);
        }
        if (patchView) {
            patchView->setVisible(isActive);
        }
    };
    connect(&m_session.getModelState(), &ModelState::modelChanged, this, updateVisibility);
    updateVisibility();
}

QWidget* InspectWorkspace::makeCentre()
{
    connect(&m_patch, &PatchTool::picked, m_patchPanel, &PatchPanel::setPatch);
    connect(m_patchPanel, &PatchPanel::exampleChosen, this,
            [this](ExampleId example) { m_session.revealExample(example, false); });
    auto* examples = new QWidget;
    auto* row = new QHBoxLayout(examples);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_strip, 1);
    row->addWidget(new OpposingPanel(m_session));
    m_bottomPages->addWidget(examples);
    m_bottomPages->addWidget(m_patchPanel);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_canvasPanel, 1);
    column->addWidget(m_bottomPages);
    return centre;
}

QWidget* InspectWorkspace::makeSide()
{
    auto* detections = new DetectionPanel(m_session);
    auto* explanationPanel = new ExplanationPanel(m_inspection);
    auto* similar = new SimilarPanel(m_session);
    auto* supported = new SupportedGrid("supported", {88, 52}, m_session);
    auto* examplePage = new QWidget;
    auto* layout = new QVBoxLayout(examplePage);
    layout->setContentsMargins(0, 8, 6, 0);
    layout->addWidget(makeHeadingLabel(tr("The example supports")));
    layout->addWidget(supported);
    auto* bottomPages = new QStackedWidget;
    bottomPages->addWidget(similar);
    bottomPages->addWidget(examplePage);
    const auto showSupported = [this, supported, bottomPages] {
        const DetectionIndex* index = m_session.getEvaluations().getIndex();
        bottomPages->setCurrentIndex(m_inspection.getExample() ? 1 : 0);
        supported->setHint(index
                               ? tr("It has no vote in any likely detection of the last Detect All.")
                               : tr("Press Detect All to list the detections that this example votes for."));
        supported->showExample(index ? index->getDetections() : std::span<const TracedDetection>(),
                               m_inspection.getExample());
    };
    connect(&m_inspection, &InspectionState::exampleChanged, this, showSupported);
    connect(&m_session.getEvaluations(), &EvaluationState::setsChanged, this, showSupported);
    connect(detections, &DetectionPanel::zoomRequested, &m_canvasPanel->getCanvas(), &Canvas::zoomTo);

    m_tables = {
        {tr("&Detections…"), "detections", [detections] { return detections->getTable(); }},
        {tr("&Nearest Examples…"), "nearest", [this] { return m_strip->getTable(); }},
        {tr("&Explanation…"), "explanation", [explanationPanel] { return explanationPanel->getTable(); }},
        {tr("&Similar Detections…"), "similar", [similar] { return similar->getTable(); }}};
    auto* side = new QSplitter(Qt::Vertical);
    side->setObjectName("inspectSideSplitter");
    side->addWidget(detections);
    side->addWidget(explanationPanel);
    side->addWidget(bottomPages);
    side->setSizes({280, 310, 170});
    return side;
}

void InspectWorkspace::addTools()
{
    Canvas* canvas = &m_canvasPanel->getCanvas();
    const auto addTool = [&](Tool& tool, const char* name, const QString& text, Qt::Key key,
                             const QString& help) {
        QAction* action = m_menu->add(text, {key}, [this, canvas, &tool] {
            canvas->setTool(&tool);
            canvas->setFocus();
            m_patch.setVisible(&tool == &m_patch);
            m_bottomPages->setCurrentIndex(&tool == &m_patch ? 1 : 0);
        });
        action->setCheckable(true);
        connect(canvas, &Canvas::toolChanged, action,
                [action, &tool](const Tool* chosen) { action->setChecked(chosen == &tool); });
        m_canvasPanel->getToolBar().addAction(setDescription(action, name, name, help));
    };
    addTool(m_select, "select", tr("Select"), Qt::Key_V,
            tr("Select: click a detection or a false negative, and drag to pan"));
    addTool(m_probe, "probe", tr("Probe"), Qt::Key_O,
            tr("Probe: click or drag anywhere to see the support, backprojection and nearest examples of "
               "that point"));
    addTool(m_patch, "patch", tr("Patch"), Qt::Key_T,
            tr("Patch: point at a patch to see where it votes, and click to see its training patches"));
    addTool(m_brush, "brush", tr("Brush"), Qt::Key_B,
            tr("Brush: paint a part of the selected detection to see which examples explain it. Shift adds a "
               "stroke"));
    addTool(m_occlusionTool, "occlude", tr("Occlude"), Qt::Key_C,
            tr("Occlude: drag over a region to preview the detections without it"));
    canvas->setTool(&m_select);
    m_menu->addSeparator();
}

void InspectWorkspace::addSelectionCommands()
{
    Canvas* canvas = &m_canvasPanel->getCanvas();
    m_stepActions = {
        m_menu->add(
            tr("Next Detection"), {Qt::Key_Tab}, [this] { stepDetection(1); }, canvas),
        m_menu->add(
            tr("Previous Detection"), {Qt::SHIFT | Qt::Key_Tab}, [this] { stepDetection(-1); }, canvas)};
    m_menu->add(tr("Next False Negative"), {Qt::Key_N}, [this] { stepFalseNegative(); });
    connect(&m_inspection, &InspectionState::matchesChanged, this,
            [this] { Q_EMIT m_session.statusExpired(tr("This image has no false negatives.")); });
    m_menu->add(tr("Clear the Brush or the Selection"), {Qt::Key_Escape}, [this] {
        m_inspection.getBrush().empty() ? m_inspection.select(std::nullopt) : m_inspection.setBrush({});
    });
    for (const auto& [text, key, factor] : {std::tuple(tr("Widen the Support"), Qt::Key_BracketRight, 1.25),
                                            {tr("Narrow the Support"), Qt::Key_BracketLeft, 0.8}}) {
        m_menu->add(text, {key},
                    [this, radiusFactor = factor] { m_inspection.scaleSupportRadius(radiusFactor); });
    }
    m_menu->addArrowKeys(
        [this](QPoint by) {
            m_patch.isVisible() ? m_patch.moveByCells({by.x(), by.y()})
                                : m_probe.moveByCells({by.x(), by.y()});
        },
        canvas);
    m_menu->addSeparator();
}

void InspectWorkspace::fillExportMenu(QMenu& menu)
{
    menu.addAction(tr("&Canvas…"), this, [this] {
        Canvas& canvas = m_canvasPanel->getCanvas();
        exportFile(this, "canvas", getFigureFormats(), [&](const QString& format) {
            return encodeFigure([&](QPainter& painter, const QRectF&) { canvas.paintScene(painter); },
                                canvas.size(), format);
        });
    });
    for (const auto& entry : m_tables) {
        menu.addAction(std::get<0>(entry), this,
                       [this, entry] { exportTable(this, std::get<1>(entry), std::get<2>(entry)()); });
    }
}

void InspectWorkspace::stepDetection(int step)
{
    const std::vector<std::size_t>& ranks = m_inspection.getShownRanks();
    if (ranks.empty()) {
        return;
    }
    const std::size_t count = ranks.size();
    const std::size_t defaultRank = step > 0 ? ranks.back() : ranks.front();
    const std::size_t row =
        std::ranges::lower_bound(ranks, m_inspection.getSelection().value_or(defaultRank)) - ranks.begin();
    const std::size_t nextRank = ranks[(row + count + step) % count];
    m_inspection.select(nextRank);
    m_canvasPanel->getCanvas().zoomTo(m_inspection.getDetections()[nextRank].box);
}

void InspectWorkspace::stepFalseNegative()
{
    const std::size_t count = m_inspection.getGroundTruth().size();
    const std::size_t first =
        m_inspection.getSelectedFalseNegative() ? *m_inspection.getSelectedFalseNegative() + 1 : 0;
    for (std::size_t i = first; i < first + count; ++i) {
        if (m_inspection.isFalseNegative(i % count)) {
            m_inspection.selectFalseNegative(i % count);
            m_canvasPanel->getCanvas().zoomTo(m_inspection.getGroundTruth()[i % count].box);
            return;
        }
    }
    Q_EMIT m_session.statusReported(tr("This image has no false negatives."));
}

} // namespace houghlens
