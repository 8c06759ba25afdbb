#include "ui/workspaces/audit/audit_details.h"

#include "engine/io/messages.h"
#include "ui/canvas/box_painting.h"
#include "ui/common/plain_text.h"
#include "ui/report/colours.h"
#include "ui/report/example_tile.h"
#include "ui/report/overlays.h"

#include <QBoxLayout>

namespace houghlens {
namespace {

/// The box in question, and the one that the model suggests.
class IssueLayer : public Layer {
public:
    IssueLayer(const InspectionState& inspection, const std::optional<LabelIssue>& issue, QObject* parent)
        : Layer(inspection, parent), m_issue(issue)
    {
    }

    void paint(QPainter& painter, const QTransform& view) override
    {
        for (const Object& object : getInspection().getGroundTruth()) {
            paintGroundTruth(painter, view, object, {.showsClass = getInspection().hasMultipleClasses()});
        }
        if (m_issue && m_issue->image == getInspection().getImage().index) {
            paintOutline(painter, view.mapRect(toQt(m_issue->box)), overlay::falseNegative);
            if (m_issue->suggestedBox) {
                const QRectF rect = view.mapRect(toQt(*m_issue->suggestedBox));
                paintOutline(painter, rect, overlay::plain, Qt::DashLine);
                paintTag(painter, rect, AuditDetails::tr("found here"), overlay::plain);
            }
        }
    }

private:
    const std::optional<LabelIssue>& m_issue;
};

QString formatAdvice(const LabelIssue& issue)
{
    switch (issue.type) {
    case LabelIssueType::WrongView:
        return AuditDetails::tr("Its view is labelled %1, but the objects most like it have the view %2.")
            .arg(toQString(issue.view), toQString(issue.suggestedView));
    case LabelIssueType::WrongClass:
        return AuditDetails::tr("It is labelled %1, but the examples in other images vote for %2.")
            .arg(toQString(issue.className), toQString(issue.suggestedClass));
    case LabelIssueType::MisplacedBox:
        if (issue.labelErrorScore < minLikelyErrorScore) {
            return AuditDetails::tr("The model finds an object here, so the label is probably right.");
        }
        return issue.suggestedBox
                   ? AuditDetails::tr("The model finds little in this box, and an object without a label "
                                      "that overlaps it.")
                   : AuditDetails::tr(
                         "Without this image's own votes, the model finds little in this box. It may be "
                         "misplaced, or just unusual.");
    case LabelIssueType::Unlabelled:
        break;
    }
    return AuditDetails::tr(
        "The model is confident here, and there is no label. An overlooked object is learnt as background.");
}

} // namespace

ObjectLocation getIssueLocation(const LabelIssue& issue)
{
    return {.image = issue.image, .box = issue.box, .className = issue.className, .objectId = issue.objectId};
}

AuditDetails::AuditDetails(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_title(makeHeadingLabel({})), m_text(makePlainLabel()),
      m_buttons(new QWidget), m_accept(new QPushButton),
      m_supported(new SupportedGrid("auditSupported", {92, 60}, session)),
      m_canvas(new Canvas(session.getInspection()))
{
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_text->setObjectName("auditText");
    m_text->setWordWrap(true);
    m_accept->setObjectName("acceptSuggestion");
    auto* inspect = new QPushButton(tr("Inspect"));
    auto* annotate = new QPushButton(tr("Annotate"));
    annotate->setObjectName("auditAnnotate");
    connect(inspect, &QPushButton::clicked, this, [this] { open(false); });
    connect(annotate, &QPushButton::clicked, this, [this] { open(true); });
    connect(m_accept, &QPushButton::clicked, this, &AuditDetails::acceptSuggestion);
    auto* buttons = new QGridLayout(m_buttons);
    buttons->setContentsMargins({});
    buttons->addWidget(inspect, 0, 0);
    buttons->addWidget(annotate, 0, 1);
    buttons->addWidget(m_accept, 1, 0, 1, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 0, 0);
    m_canvas->addLayer(*new IssueLayer(m_session.getInspection(), m_issue, this));
    layout->addWidget(m_title);
    layout->addWidget(m_text);
    layout->addWidget(m_buttons);
    layout->addWidget(m_canvas, 1000);
    layout->addWidget(m_supported, 1000);
    layout->addStretch(1);
}

void AuditDetails::showNothing()
{
    m_issue.reset();
    m_example.reset();
    m_title->clear();
    m_text->clear();
    showControls();
}

void AuditDetails::showIssue(const LabelIssue& issue)
{
    m_issue = issue;
    m_example.reset();
    if (isVisible() && issue.image != m_session.getInspection().getImage().index) {
        m_session.showImage(issue.image);
    }
    m_title->setText(toQString(m_session.getEditor().getLabels().images[issue.image].name));
    const bool isUnresolved = isIssueUnresolved(issue, *m_session.getDatasetState().getData().dataset);
    m_text->setText(isUnresolved ? formatAdvice(issue) : tr("This label has changed since the audit."));
    m_accept->setEnabled(isUnresolved);
    m_accept->setText(QStringList{
        escapeMenuText(tr("Set the View to %1").arg(toQString(issue.suggestedView))),
        tr("Move the Box There"), escapeMenuText(tr("Label It as %1").arg(toQString(issue.className))),
        escapeMenuText(tr("Change the Class to %1").arg(toQString(issue.suggestedClass)))}
                          .at(static_cast<int>(issue.type)));
    showControls();
}

void AuditDetails::showExample(const Audit& audit, const Model& model, std::size_t rank)
{
    const ExampleSupport& support = audit.examples[rank];
    m_issue.reset();
    m_example = support.example;
    m_title->setText(toQString(model.examples[support.example].imageName));
    m_text->setText(
        tr("It gives %1 of the support of all false positives, and %2 of that of all true positives. "
           "It votes for these:")
            .arg(formatPercent(support.falsePositiveShare), formatPercent(support.truePositiveShare)));
    m_supported->showExample(audit.detections, m_example);
    showControls();
}

void AuditDetails::showControls()
{
    m_buttons->setVisible(m_issue || m_example);
    m_supported->setVisible(m_example.has_value());
    m_accept->setVisible(m_issue && (m_issue->type != LabelIssueType::MisplacedBox || m_issue->suggestedBox));
    m_canvas->setVisible(m_issue.has_value());
    m_canvas->update();
}

bool isIssueUnresolved(const LabelIssue& issue, const Dataset& dataset)
{
    const ImageEntry& entry = dataset.images[issue.image];
    if (issue.type == LabelIssueType::Unlabelled) {
        return !findMaxIouIndex(entry.getClassObjects(issue.className), issue.box);
    }
    const std::vector<Object>& objects = entry.objects;
    const std::optional<std::size_t> index = findObjectIndex(objects, issue.objectId);
    return index && objects[*index].box == issue.box && objects[*index].view == issue.view &&
           objects[*index].className == issue.className;
}

void AuditDetails::open(bool toAnnotate)
{
    if (m_issue && toAnnotate) {
        m_session.annotate(getIssueLocation(*m_issue));
    } else if (m_issue) {
        m_session.reveal(getIssueLocation(*m_issue), false);
    } else if (m_example) {
        m_session.revealExample(*m_example, toAnnotate);
    }
}

void AuditDetails::acceptSuggestion()
{
    const LabelIssue issue = *m_issue;
    Editor& editor = m_session.getEditor();
    if (issue.type == LabelIssueType::Unlabelled) {
        editor.add(issue.image, &ImageEntry::objects,
                   {issue.className, roundOutward(issue.box), issue.suggestedView});
    } else if (const std::optional<std::size_t> index =
                   findObjectIndex(editor.getLabels().images[issue.image].objects, issue.objectId)) {
        editor.select({{issue.image, &ImageEntry::objects, *index}});
        editor.changeSelection(tr("Audit's Suggestion"), [&](Object& object) {
            if (issue.type == LabelIssueType::WrongView) {
                object.view = issue.suggestedView;
            } else if (issue.type == LabelIssueType::WrongClass) {
                object.className = issue.suggestedClass;
            } else {
                object.box = roundOutward(issue.suggestedBox.value_or(object.box));
            }
        });
    }
    Q_EMIT suggestionAccepted();
}

} // namespace houghlens
