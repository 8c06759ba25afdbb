#include "ui/workspaces/inspect/fix_commands.h"

#include "engine/io/messages.h"
#include "engine/workflows/labelling.h"
#include "engine/workflows/splits.h"
#include "ui/common/plain_text.h"

#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace houghlens {

FixCommands::FixCommands(Session& session, Commands& menu, QToolBar& bar, QWidget* parent)
    : QObject(parent), m_session(session), m_inspection(session.getInspection()), m_window(parent)
{
    const auto addForExample = [&](const char* name, const QString& text, const QString& shortText,
                                   Qt::Key key, const QString& help,
                                   const std::function<void(std::uint32_t)>& callback) {
        QAction* action = setDescription(
            menu.add(text, {key}, [this, callback] { callback(m_inspection.getExample().value_or(0)); }),
            name, name, help);
        action->setIconText(shortText);
        action->setEnabled(false);
        connect(&m_inspection, &InspectionState::exampleChanged, action,
                [this, action] { action->setEnabled(m_inspection.getExample().has_value()); });
        m_exampleActions.append(action);
    };
    addForExample("mute", tr("Mute the Example"), tr("Mute"), Qt::Key_M,
                  tr("Preview the detections without the picked example's votes"),
                  [this](std::uint32_t example) { m_session.getPreview().muteExample(example); });
    addForExample("open", tr("Open the Example in Its Image"), tr("Open"), Qt::Key_I,
                  tr("Open the picked example in its image"),
                  [this](std::uint32_t example) { m_session.revealExample(example, false); });
    addForExample("edit", tr("Annotate the Example"), tr("Annotate"), Qt::Key_E,
                  tr("Correct the picked example's box or view"),
                  [this](std::uint32_t example) { m_session.revealExample(example, true); });
    bar.addSeparator();
    addPreviewCommands(menu, bar);

    menu.addSeparator();
    bar.addSeparator();
    for (QAction* action :
         {setDescription(menu.add(tr("Mark as a Hard Negative"), {Qt::Key_G},
                                  [this] { labelSelection(&ImageEntry::hardNegatives); }),
                         "negative", "negative",
                         tr("Teach the next model that the selected detection is not of its class")),
          setDescription(menu.add(tr("Label as an Object"), {Qt::Key_Y},
                                  [this] { labelSelection(&ImageEntry::objects); }),
                         "accept", "accept",
                         tr("Label the selected detection as an object that was overlooked"))}) {
        bar.addAction(action);
        action->setEnabled(false);
        for (const auto signal : {&InspectionState::selectionChanged, &InspectionState::explanationChanged}) {
            connect(&m_inspection, signal, action, [this, action] {
                action->setEnabled(m_inspection.getSelected() && !m_inspection.getSelectedFalseNegative());
            });
        }
    }
}

void FixCommands::addPreviewCommands(Commands& menu, QToolBar& bar)
{
    QMenu* views = menu.addMenu(tr("Mute a View"));
    views->setObjectName("mutedViews");
    menu.addScopedAction(setDescription(views->menuAction(), "muteView", "mute",
                                        tr("Preview the detections without the votes of a whole view")));
    bar.addAction(views->menuAction());
    qobject_cast<QToolButton*>(bar.widgetForAction(views->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    connect(views, &QMenu::aboutToShow, this, [this, views] { fillViewMenu(*views); });

    Preview& preview = m_session.getPreview();
    QAction* back = menu.add(tr("Undo the Last Preview Step"), {Qt::SHIFT | Qt::Key_M},
                             [&preview] { preview.undoLastEdit(); });
    QAction* end =
        setDescription(menu.add(tr("End the Preview"), {Qt::Key_X}, [&preview] { preview.clearEdits(); }),
                       "endPreview", "end-preview", tr("Unmute everything and remove the occluders"));
    bar.addAction(end);
    const auto showState = [=, this, &preview] {
        views->menuAction()->setEnabled(!m_session.getModelState().getViewNames().empty());
        back->setEnabled(preview.isActive());
        end->setEnabled(preview.isActive());
    };
    connect(&preview, &Preview::changed, this, showState);
    showState();
}

void FixCommands::fillViewMenu(QMenu& menu)
{
    menu.clear();
    for (const std::string& view : m_session.getModelState().getViewNames()) {
        QAction* action = menu.addAction(escapeMenuText(toQString(view)));
        action->setCheckable(true);
        action->setChecked(m_session.getPreview().isViewMuted(view));
        connect(action, &QAction::triggered, this,
                [this, view](bool on) { m_session.getPreview().setViewMuted(view, on); });
        connect(&m_session.getModelState(), &ModelState::modelChanged, action, &QObject::deleteLater);
    }
}

void FixCommands::labelSelection(ObjectList list)
{
    const std::size_t image = m_inspection.getImage().index.value_or(0);
    const bool isObject = list == &ImageEntry::objects;
    const Object object{
        m_session.getModelState().getLabelClass(m_inspection.getClassName(*m_inspection.getSelected())),
        roundOutward(m_inspection.getSelected()->box),
        isObject ? m_inspection.getSelectedEstimate().view : std::string()};
    std::vector<Object> classLabels = m_inspection.getEntry()->getClassObjects(object.className);
    std::ranges::copy_if(m_inspection.getEntry()->hardNegatives, std::back_inserter(classLabels),
                         [&](const Object& negative) { return negative.className == object.className; });
    if (findMaxIouIndex(classLabels, object.box)) {
        Q_EMIT m_session.warningReported(tr("This detection has a label already. Change that in Annotate."));
        return;
    }
    const auto addLabel = [=, this](bool movesToTraining) {
        m_session.getEditor().add(image, list, object,
                                  movesToTraining
                                      ? moveImagesToTraining(m_session.getEditor().getLabels(), {image})
                                      : std::nullopt);
    };
    if (!moveImagesToTraining(m_session.getEditor().getLabels(), {image})) {
        addLabel(false);
        return;
    }
    auto* question = new QMessageBox(QMessageBox::Warning, tr("Not a Training Image"),
                                     tr("Training does not use this image. If it moves to the training split "
                                        "it no longer counts in the test "
                                        "scores, and moving the model's errors out of a test split makes "
                                        "those scores look better than they are."),
                                     QMessageBox::Cancel, m_window);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    QPushButton* move = question->addButton(tr("&Move It to Training"), QMessageBox::AcceptRole);
    QPushButton* stay = question->addButton(tr("Only &Label It"), QMessageBox::AcceptRole);
    move->setObjectName("moveToTraining");
    question->setDefaultButton(stay);
    connect(move, &QPushButton::clicked, this, [addLabel] { addLabel(true); });
    connect(stay, &QPushButton::clicked, this, [addLabel] { addLabel(false); });
    connect(&m_session, &Session::dataOpened, question, &QDialog::reject);
    question->open();
}

} // namespace houghlens
