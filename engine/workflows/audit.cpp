#include "engine/workflows/audit.h"

#include "engine/core/statistics.h"
#include "engine/workflows/labelling.h"

namespace houghlens {
namespace {

/// Weaker detections would add little to the sums.
constexpr double minCountedScore = 0.05;
constexpr double minUnlabelledScore = 0.7;
constexpr std::size_t auditNeighbourCount = 15;
constexpr double negligibleLogit = -99;
// The coefficients of a label's error logit. They were fitted on deliberately corrupted labels.
constexpr double densityCoefficient = 3;
constexpr double unlabelledCoefficient = 2;
constexpr double viewLogitOffset = 1;
constexpr double classCoefficient = 3;
/// Added to both densities of a comparison, so that a box with hardly any votes suggests no class.
constexpr double densitySmoothing = 0.03;

struct AuditedLabel {
    LabelIssue issue;
    double density = 0;
    double secondStageScore = 0;
    double classErrorLogit = negligibleLogit; ///< From the density of the best other class in its box.
    double viewErrorLogit =
        negligibleLogit; ///< The summed log odds of the best other view against the labelled one.
};

/// The audit of one class in one image.
struct ImageAudit {
    std::vector<AuditedLabel> labels;
    std::vector<LabelIssue> unlabelled;
    std::vector<TracedDetection> detections;
    std::vector<MatchStatus> statuses; ///< For each detection.
};

class Auditor {
public:
    Auditor(const std::shared_ptr<const Model>& model, const Dataset& dataset)
        : m_model(*model), m_detector(makeJointDetector(model)), m_estimator(m_detector)
    {
        for (const ModelClass& modelClass : model->classes) {
            m_classNames.push_back(findClass(dataset, QString::fromStdString(modelClass.name)));
        }
        if (std::ranges::all_of(m_classNames, &std::string::empty)) {
            requireClass(dataset, QString::fromStdString(model->classes.front().name));
        }
    }

    /// One result per class of the model.
    std::vector<ImageAudit> auditImage(std::size_t imageIndex, const ImageEntry& entry,
                                       const DecodedImage& image, const Context& context) const
    {
        MuteSet ownExamples(m_model.findExamples(image.fingerprint));
        ownExamples.addBackground(image.fingerprint);
        // Where classes compete, each label is queried as every class, starting with its own.
        const std::size_t queriesPerLabel =
            m_detector.getVoter().hasCompetingClasses() ? m_classNames.size() : 1;
        std::vector<LabelQuery> queries;
        std::vector<const Object*> objects;
        for (const Object& object : entry.objects) {
            const std::size_t classIndex =
                std::ranges::find(m_classNames, object.className) - m_classNames.begin();
            if (classIndex < m_classNames.size() && !object.difficult) {
                for (std::size_t offset = 0; offset < queriesPerLabel; ++offset) {
                    queries.push_back({.classIndex = (classIndex + offset) % m_classNames.size(),
                                       .box = object.box,
                                       .muted = ownExamples,
                                       .withSecondStage = true});
                }
                objects.push_back(&object);
            }
        }
        std::vector<ImageAudit> audits(m_classNames.size());
        const std::vector<LabelEvidence> evidence = m_detector.examineLabels(image.pixels, queries, context);
        for (std::size_t i = 0; i < queries.size(); i += queriesPerLabel) {
            AuditedLabel label = assessLabel(*objects[i / queriesPerLabel], queries[i].classIndex,
                                             evidence[i], image.fingerprint);
            for (std::size_t other = i + 1; other < i + queriesPerLabel; ++other) {
                compareWithClass(label, queries[other].classIndex, evidence[other]);
            }
            label.issue.image = imageIndex;
            audits[queries[i].classIndex].labels.push_back(std::move(label));
        }
        if (entry.review == Review::Reviewed) {
            const DetectionResult result =
                m_detector.detect(image.pixels, {.muted = ownExamples, .withSupport = false}, context);
            for (std::size_t classIndex = 0; classIndex < audits.size(); ++classIndex) {
                if (!m_classNames[classIndex].empty() && entry.isReviewedFor(m_classNames[classIndex])) {
                    addDetections(imageIndex, entry, result, classIndex, audits[classIndex]);
                }
            }
        }
        return audits;
    }

private:
    void compareWithClass(AuditedLabel& label, std::size_t classIndex, const LabelEvidence& evidence) const
    {
        const double density = evidence.support ? evidence.support->computeDensity() : 0;
        const double logit =
            classCoefficient * std::log((density + densitySmoothing) / (label.density + densitySmoothing));
        if (density > label.density + densitySmoothing && logit > label.classErrorLogit) {
            label.classErrorLogit = logit;
            label.issue.suggestedClass = m_classNames[classIndex].empty() ? m_model.classes[classIndex].name
                                                                          : m_classNames[classIndex];
        }
    }

    AuditedLabel assessLabel(const Object& object, std::size_t classIndex, const LabelEvidence& evidence,
                             std::uint64_t fingerprint) const
    {
        AuditedLabel label{.issue = {.objectId = object.id,
                                     .className = object.className,
                                     .box = object.box,
                                     .view = object.view},
                           .density = evidence.support ? evidence.support->computeDensity() : 0,
                           .secondStageScore = evidence.secondStageScore};
        const ModelClass& modelClass = m_model.classes[classIndex];
        const std::size_t viewCount = modelClass.views.size();
        const std::size_t labelledView = modelClass.findViewIndex(object.view);
        if (!evidence.support || labelledView == viewCount || viewCount < 2) {
            return label;
        }
        std::vector<std::vector<double>> estimates = {
            countNeighbourViews(*evidence.support, classIndex, fingerprint),
            m_estimator.computeSupportViewShares(*evidence.support, classIndex)};
        if (labelledView < evidence.secondStageViewScores.size()) {
            estimates.push_back(evidence.secondStageViewScores);
        }
        std::vector<double> summedLogScores(viewCount);
        double errorLogit = 0;
        for (std::vector<double>& scores : estimates) {
            scores.resize(viewCount);
            for (std::size_t view = 0; view < viewCount; ++view) {
                scores[view] = std::log(scores[view] + 1e-4);
                summedLogScores[view] += scores[view];
            }
            const double labelledScore = std::exchange(scores[labelledView], negligibleLogit);
            errorLogit += std::ranges::max(scores) - labelledScore;
        }
        if (const std::size_t bestView = std::ranges::max_element(summedLogScores) - summedLogScores.begin();
            bestView != labelledView) {
            label.issue.suggestedView = modelClass.views[bestView];
            label.viewErrorLogit = errorLogit;
        }
        return label;
    }

    /// The smoothed count of each view among the most similar objects in other images (eq. 13).
    std::vector<double> countNeighbourViews(const Support& support, std::size_t classIndex,
                                            std::uint64_t fingerprint) const
    {
        const ModelClass& modelClass = m_model.classes[classIndex];
        std::vector<double> counts(modelClass.views.size(), 0.3);
        std::size_t usedCount = 0;
        for (const Neighbour& neighbour :
             m_estimator.findSimilarInGallery(support, 4 * auditNeighbourCount)) {
            const Example& example = m_model.gallery[neighbour.index].example;
            if (example.classIndex == classIndex && example.fingerprint != fingerprint &&
                usedCount++ < auditNeighbourCount) {
                ++counts[modelClass.findViewIndex(example.object.view)];
            }
        }
        return counts;
    }

    void addDetections(std::size_t imageIndex, const ImageEntry& entry, const DetectionResult& result,
                       std::size_t classIndex, ImageAudit& audit) const
    {
        const std::string& className = m_classNames[classIndex];
        std::vector<ScoredBox> boxes;
        for (std::size_t rank = 0;
             rank < result.detections.size() && result.detections[rank].score >= minCountedScore; ++rank) {
            if (result.detections[rank].classIndex == classIndex) {
                Detection detection = result.detections[rank];
                detection.support = result.getCompleteSupport(detection);
                audit.detections.push_back({imageIndex, rank, detection.box, detection.score,
                                            m_estimator.estimatePose(detection).view,
                                            computeExampleShares(detection.support), classIndex});
                boxes.push_back({detection.box, detection.score});
            }
        }
        std::ranges::transform(matchDetections(boxes, entry.getClassObjects(className), Protocol::Voc2007),
                               std::back_inserter(audit.statuses), &DetectionMatch::status);
        for (const std::size_t i : findUnlabelledDetections(boxes, entry, className, minUnlabelledScore)) {
            audit.unlabelled.push_back({.type = LabelIssueType::Unlabelled,
                                        .labelErrorScore = boxes[i].score,
                                        .image = imageIndex,
                                        .className = className,
                                        .box = boxes[i].box,
                                        .suggestedView = audit.detections[i].view});
        }
    }

    const Model& m_model;
    Detector m_detector;
    Estimator m_estimator;
    std::vector<std::string>
        m_classNames; ///< By class index, as the data set spells them; empty if it lacks one.
};

/// Scores the labels of one class against that class's median density.
std::vector<LabelIssue> scoreLabels(std::span<const ImageAudit> images)
{
    std::vector<double> densities = {1e-9};
    for (const ImageAudit& image : images) {
        std::ranges::transform(image.labels, std::back_inserter(densities), &AuditedLabel::density);
    }
    const double medianDensity = std::max(1e-9, computeQuantile(densities, 0.5));
    std::vector<LabelIssue> issues;
    for (const ImageAudit& image : images) {
        const LabelIssue* unlabelled = image.unlabelled.empty() ? nullptr : &image.unlabelled.front();
        for (const AuditedLabel& label : image.labels) {
            const double boxLogit = -densityCoefficient * std::log(label.density / medianDensity + 0.05) -
                                    label.secondStageScore +
                                    (unlabelled ? unlabelledCoefficient * unlabelled->labelErrorScore : 0);
            const double viewLogit = label.viewErrorLogit - viewLogitOffset;
            LabelIssue& issue = issues.emplace_back(label.issue);
            // A label of the wrong class lacks votes too, so the other class's votes add to that evidence.
            if (!issue.suggestedClass.empty()) {
                issue.type = LabelIssueType::WrongClass;
                issue.labelErrorScore = sigmoid((std::max(boxLogit, 0.0) + label.classErrorLogit) / 2 - 1);
                issue.suggestedView.clear();
                continue;
            }
            issue.labelErrorScore = sigmoid(std::max(boxLogit, viewLogit) / 2 - 1);
            issue.type = viewLogit > boxLogit ? LabelIssueType::WrongView : LabelIssueType::MisplacedBox;
            if (issue.type == LabelIssueType::MisplacedBox) {
                issue.suggestedView.clear();
                const std::optional<std::size_t> overlapping =
                    findMaxIouIndex(image.unlabelled, issue.box, 0);
                if (overlapping && issue.labelErrorScore > 0.5) {
                    issue.suggestedBox = image.unlabelled[*overlapping].box;
                }
            }
        }
    }
    return issues;
}

std::vector<ExampleSupport> rankExamples(std::span<const std::vector<ImageAudit>> auditsByClass,
                                         std::size_t exampleCount)
{
    std::vector<ExampleSupport> examples(exampleCount);
    ExampleSupport total;
    for (const std::vector<ImageAudit>& images : auditsByClass) {
        for (const ImageAudit& image : images) {
            for (std::size_t i = 0; i < image.detections.size(); ++i) {
                const auto sum = image.statuses[i] == MatchStatus::TruePositive
                                     ? &ExampleSupport::truePositiveShare
                                     : &ExampleSupport::falsePositiveShare;
                const double score =
                    image.statuses[i] == MatchStatus::Ignored ? 0 : image.detections[i].score;
                total.*sum += score;
                for (const ExampleShare& entry : image.detections[i].exampleShares) {
                    examples[entry.example].*sum += score * entry.share;
                }
            }
        }
    }
    for (ExampleId id = 0; id < exampleCount; ++id) {
        examples[id] = {id, examples[id].falsePositiveShare / std::max(total.falsePositiveShare, 1e-9),
                        examples[id].truePositiveShare / std::max(total.truePositiveShare, 1e-9)};
    }
    std::ranges::stable_sort(examples, std::greater(), &ExampleSupport::computeNetError);
    return examples;
}

} // namespace

Audit auditLabels(const std::shared_ptr<const Model>& model, const DataPart& data, const Context& context)
{
    const Auditor auditor(model, *data.dataset);
    const Context phase = context.createPhase(Message::tr("auditing image"));
    std::vector<std::vector<ImageAudit>> auditsByClass(model->classes.size(),
                                                       std::vector<ImageAudit>(data.size()));
    visitImages(data, phase, [&](std::size_t i, const DecodedImage& image) {
        std::vector<ImageAudit> audits = auditor.auditImage(data.images[i], data[i], image, phase);
        for (std::size_t classIndex = 0; classIndex < audits.size(); ++classIndex) {
            auditsByClass[classIndex][i] = std::move(audits[classIndex]);
        }
    });
    Audit result{.examples = rankExamples(auditsByClass, model->examples.size())};
    for (std::vector<ImageAudit>& images : auditsByClass) {
        std::ranges::move(scoreLabels(images), std::back_inserter(result.labels));
        for (ImageAudit& image : images) {
            std::ranges::move(image.unlabelled, std::back_inserter(result.unlabelled));
            std::ranges::move(image.detections, std::back_inserter(result.detections));
        }
    }
    std::ranges::stable_sort(result.labels, std::greater(), &LabelIssue::labelErrorScore);
    std::ranges::stable_sort(result.unlabelled, std::greater(), &LabelIssue::labelErrorScore);
    return result;
}

} // namespace houghlens
