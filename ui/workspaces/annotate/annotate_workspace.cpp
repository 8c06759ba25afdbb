#include "ui/workspaces/annotate/annotate_workspace.h"

#include "ui/common/plain_text.h"
#include "ui/workspaces/annotate/group_browser.h"
#include "ui/workspaces/annotate/sequence_bar.h"
#include "ui/workspaces/annotate/shapes_layer.h"

#include <QActionGroup>
#include <QFormLayout>

namespace houghlens {

AnnotateWorkspace::AnnotateWorkspace(Session& session, ImageListPanel& images, QWidget* parent)
    : QWidget(parent), m_session(session), m_editor(session.getEditor()), m_images(images),
      m_proposals(new ProposalsLayer(session.getInspection(), m_editor, this)),
      m_tool(session.getInspection(), m_editor, *m_proposals), m_canvas(new Canvas(session.getInspection())),
      m_object(new ObjectPanel(session.getDatasetState(), m_editor)), m_pages(new QTabWidget),
      m_pass(new QComboBox), m_reviewed(new QCheckBox(tr("Image reviewed"))),
      m_menu(new Commands(tr("&Edit"), this))
{
    m_canvas->setObjectName("annotateCanvas");
    m_canvas->addLayer(*m_proposals);
    m_canvas->addLayer(*new ShapesLayer(session.getInspection(), m_editor, m_tool, this));
    m_canvas->setTool(&m_tool);
    QAction* undo = m_editor.getHistory().createUndoAction(this, tr("&Undo"));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    QAction* redo = m_editor.getHistory().createRedoAction(this, tr("&Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_menu->addActions({undo, redo});
    m_menu->addSeparator();

    auto* groups = new GroupBrowser(session.getDatasetState(), m_editor);
    m_pages->setObjectName("annotatePages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(makeImagePage(), tr("Image"));
    m_pages->addTab(groups, tr("Crops and Counts"));
    addSelectionCommands();
    addLabelKeys();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 4, 6, 0);
    layout->addWidget(m_pages, 1);
    layout->addWidget(makeSidePanel());

    connect(groups, &GroupBrowser::opened, this, &AnnotateWorkspace::showShape);
    connect(m_object, &ObjectPanel::newBoxClassChanged, this,
            [this] { m_tool.setNewClass(m_object->getNewBoxClass()); });
    connect(&session, &Session::dataOpened, m_proposals, &ProposalsLayer::clearRejections);
    connect(m_object, &ObjectPanel::finished, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(&m_editor, &Editor::imageRestored, this, [this](std::size_t image) {
        if (m_session.getInspection().getImage().index != image) {
            m_images.showImage(image);
        }
    });
    connect(&session.getInspection(), &InspectionState::imageChanged, this,
            &AnnotateWorkspace::syncWithShownImage);
    connect(&session.getDatasetState(), &DatasetState::labelsChanged, this,
            &AnnotateWorkspace::showReviewState);
}

QWidget* AnnotateWorkspace::makeImagePage()
{
    auto* tools = new QToolBar;
    addToolCommands(*tools);
    auto* sequence = new SequenceBar(m_session, m_images);
    m_menu->addActions(sequence->getCommands());
    m_menu->addScopedAction(sequence->getCommands().last()); // Play works in Inspect too
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(tools);
    layout->addWidget(m_canvas);
    layout->addWidget(sequence);
    return page;
}

void AnnotateWorkspace::addToolCommands(QToolBar& bar)
{
    using Mode = BoxTool::Mode;
    const auto addTool = [&](Mode mode, const QString& text, const QList<QKeySequence>& keys,
                             const QString& help) {
        QAction* action = m_menu->add(text, keys, [this, mode] {
            m_pages->setCurrentIndex(0);
            m_canvas->setFocus();
            m_tool.setNewClass(m_object->getNewBoxClass());
            m_tool.setMode(mode);
        });
        action->setCheckable(true);
        action->setChecked(mode == Mode::Select);
        action->setIconText(tr("%1 (%2)").arg(text, keys.first().toString(QKeySequence::NativeText)));
        action->setToolTip(help);
        connect(&m_tool, &BoxTool::changed, action,
                [this, action, mode] { action->setChecked(m_tool.getMode() == mode); });
        bar.addAction(action);
    };
    addTool(Mode::Select, tr("Select"), {Qt::Key_Escape}, tr("Click a box, then drag it or its handles"));
    addTool(Mode::NewObject, tr("New Box"), {Qt::Key_W, Qt::Key_R, Qt::Key_N},
            tr("Drag, or click two corners. The tool stays on until Esc"));
    addTool(Mode::NewIgnoreRegion, tr("Ignore Region"), {Qt::Key_I},
            tr("A region that is neither background nor counted in scores"));
    addTool(Mode::NewHardNegative, tr("Hard Negative"), {Qt::Key_G},
            tr("Something that the detector mistakes for the class"));
    addTool(Mode::Keypoints, tr("Keypoints"), {Qt::Key_K},
            tr("Click to give the selected box its next keypoint, or click one to remove it"));
    m_menu->addSeparator();
    bar.addSeparator();
    QAction* shown = bar.addAction(tr("Proposals"));
    shown->setToolTip(tr("Show the model's detections that no box accounts for"));
    shown->setCheckable(true);
    shown->setChecked(true);
    connect(shown, &QAction::toggled, m_proposals, &Layer::setVisible);
    m_menu->add(tr("Accept the Proposal"), {Qt::Key_Y}, [this] { m_proposals->acceptFirst(); });
    m_menu->add(tr("Reject the Proposal"), {Qt::Key_X}, [this] { m_proposals->rejectFirst(); });
}

void AnnotateWorkspace::addSelectionCommands()
{
    m_menu->addSeparator();
    m_stepActions = {
        m_menu->add(
            tr("Next Object"), {Qt::Key_Tab}, [this] { stepObject(true); }, m_canvas),
        m_menu->add(
            tr("Previous Object"), {Qt::SHIFT | Qt::Key_Tab}, [this] { stepObject(false); }, m_canvas)};
    m_menu->add(tr("Delete"), {Qt::Key_Delete}, [this] { m_editor.removeSelection(); });
    m_menu->add(tr("Duplicate"), {Qt::CTRL | Qt::Key_D}, [this] {
        if (m_editor.getSelection().size() == 1) {
            const ShapeRef original = m_editor.getSelection().front();
            Object copy = m_editor.getShape(original);
            translateObject(copy, 10, 10);
            m_editor.add(original.image, original.list, copy);
        }
    });
    m_menu->add(tr("Change the Class"), {Qt::CTRL | Qt::Key_E}, [this] { m_object->editClass(); });
    m_menu->addArrowKeys(
        [this](QPoint by) {
            m_editor.changeSelection(tr("Move"),
                                     [&](Object& object) { translateObject(object, by.x(), by.y()); });
        },
        m_canvas);
}

void AnnotateWorkspace::addLabelKeys()
{
    m_menu->add(tr("More Occluded"), {Qt::Key_Q}, [this] { m_object->stepOcclusion(1); });
    m_menu->add(tr("Less Occluded"), {Qt::SHIFT | Qt::Key_Q}, [this] { m_object->stepOcclusion(-1); });
    QAction* review = m_menu->add(tr("Image Reviewed"), {Qt::Key_Space}, [this] {
        if (const ImageIndices current = m_images.listImagesFromCurrent(true, 1); !current.empty()) {
            m_editor.toggleReviewed(current.front());
        }
        showReviewState();
    });
    connect(m_reviewed, &QCheckBox::clicked, review, &QAction::trigger);
    for (int digit = 0; digit <= 9; ++digit) {
        const auto key = static_cast<Qt::Key>(Qt::Key_0 + digit);
        m_menu->add({}, {key}, [this, digit] { pressDigit(digit); });
    }
}

QWidget* AnnotateWorkspace::makeSidePanel()
{
    m_reviewed->setObjectName("reviewed");
    m_reviewed->setFocusPolicy(Qt::TabFocus);
    m_reviewed->setToolTip(
        tr("Every object in it has a box. Only reviewed images give background and are scored (Space)"));
    m_pass->setObjectName("pass");
    m_pass->setAccessibleName(tr("Labelling"));
    m_pass->addItems({tr("Boxes"), tr("Views"), tr("Occlusion"), tr("Views and occlusion")});
    QLabel* help = makePlainLabel();
    help->setWordWrap(true);
    help->setForegroundRole(QPalette::PlaceholderText);
    const auto explain = [this, help] {
        help->setText(QStringList{
            tr("W draws boxes until Esc. A digit sets the view, and Q the occlusion. Space marks the image "
               "as done, "
               "and D goes on."),
            tr("Tab goes to the next object without a view. A digit sets it."),
            tr("Tab goes to the next object without a level. 0 to 5 set 0 to 50 %, and 6 sets more."),
            tr("Tab goes to the next object that lacks either. One digit sets the view; the next, 0 to 6, "
               "the occlusion in tens of percent.")}
                          .at(m_pass->currentIndex()));
        m_canvas->setFocus();
    };
    connect(m_pass, &QComboBox::currentIndexChanged, this, explain);
    explain();

    QLabel* digitTarget = makeHeadingLabel({});
    digitTarget->setObjectName("digitTarget");
    const auto showDigitTarget = [this, digitTarget] {
        digitTarget->setText(digitSetsOcclusion() ? tr("A digit sets the occlusion")
                                                  : tr("A digit sets the view"));
    };
    connect(m_pass, &QComboBox::currentIndexChanged, this, showDigitTarget);
    connect(&m_editor, &Editor::selectionChanged, this, showDigitTarget);
    showDigitTarget();

    auto* panel = new QWidget;
    panel->setFixedWidth(270);
    auto* layout = new QFormLayout(panel);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addRow(makePlainLabel(tr("Labelling")), m_pass);
    layout->addRow(help);
    layout->addRow(digitTarget);
    layout->addRow(m_reviewed);
    layout->addRow(m_object);
    return panel;
}

bool AnnotateWorkspace::digitSetsOcclusion() const
{
    const std::vector<ShapeRef>& selection = m_editor.getSelection();
    const bool hasView = !selection.empty() && !m_editor.getShape(selection.front()).view.empty();
    return m_pass->currentIndex() == Occlusions || (m_pass->currentIndex() == ViewsAndOcclusions && hasView);
}

void AnnotateWorkspace::pressDigit(int digit)
{
    if (m_editor.getSelection().empty()) {
        return;
    }
    if (digitSetsOcclusion()) {
        m_object->setOcclusion(quantizeOcclusion(digit / 10.0));
    } else if (digit > 0) {
        m_object->setView(digit - 1);
    }
}

bool AnnotateWorkspace::needsLabel(const Object& object) const
{
    const int pass = m_pass->currentIndex();
    return pass == Boxes || (pass != Occlusions && object.view.empty()) ||
           (pass != Views && object.occlusion == Occlusion::Unset);
}

void AnnotateWorkspace::stepObject(bool forwards)
{
    const std::vector<ShapeRef>& selection = m_editor.getSelection();
    for (const std::size_t image : m_images.listImagesFromCurrent(forwards)) {
        const std::vector<Object>& objects = m_editor.getLabels().images[image].objects;
        const bool startsHere = selection.size() == 1 && selection.front().image == image &&
                                selection.front().list == &ImageEntry::objects;
        const std::ptrdiff_t step = forwards ? 1 : -1;
        for (std::ptrdiff_t i = startsHere ? static_cast<std::ptrdiff_t>(selection.front().index) + step
                                : forwards ? 0
                                           : std::ssize(objects) - 1;
             i >= 0 && i < std::ssize(objects); i += step) {
            if (m_session.getDatasetState().isClassShown(objects[i].className) && needsLabel(objects[i])) {
                showShape({image, &ImageEntry::objects, static_cast<std::size_t>(i)});
                return;
            }
        }
    }
    Q_EMIT m_session.statusReported(tr("There is no further object to label in this direction."));
}

/// The selection changes at once, so that a key typed before the image has loaded still finds it.
void AnnotateWorkspace::showShape(const ShapeRef& shape)
{
    m_pages->setCurrentIndex(0);
    m_canvas->setFocus();
    m_editor.select({shape});
    m_images.showImage(shape.image);
    if (m_session.getInspection().getImage().index == shape.image) {
        syncWithShownImage();
    }
}

void AnnotateWorkspace::showObject(const ObjectLocation& location)
{
    if (const std::optional<std::size_t> index =
            findObjectIndex(m_editor.getLabels().images[location.image].objects, location.objectId)) {
        showShape({location.image, &ImageEntry::objects, *index});
    } else {
        m_pages->setCurrentIndex(0);
        m_editor.select({});
        m_session.showImage(location.image, [this, box = location.box] { m_canvas->zoomTo(box); });
    }
}

void AnnotateWorkspace::syncWithShownImage()
{
    const std::vector<ShapeRef>& selection = m_editor.getSelection();
    if (selection.size() == 1 && selection.front().image == m_session.getInspection().getImage().index) {
        m_canvas->zoomTo(m_editor.getShape(selection.front()).box);
    } else if (m_pages->currentIndex() == 0 && !m_session.isLoadingImage()) {
        m_editor.select({});
    }
    showReviewState();
}

void AnnotateWorkspace::showReviewState()
{
    const ImageEntry* entry = m_session.getInspection().getEntry();
    m_reviewed->setChecked(entry && entry->isReviewedForAllClasses());
}

} // namespace houghlens
