#include "app/experiments/experiment.h"
#include "engine/core/random.h"
#include "engine/io/image_file.h"
#include "ui/report/overlays.h"

namespace houghlens {
namespace {

constexpr std::size_t occlusionLevelCount = 6; ///< 0 to 50 %.
constexpr std::size_t maxOccluderCount = 24;

/// Parts of training images that show nothing of the class.
std::vector<QImage> collectOccluderTextures(const TrainRequest& training)
{
    std::vector<QImage> textures;
    std::vector<TrainingImage> plan = planTraining(training).front().images;
    std::ranges::stable_sort(plan, {}, [](const TrainingImage& image) { return image.classBoxes.size(); });
    for (auto source = plan.begin(); source != plan.end() && textures.size() < maxOccluderCount; ++source) {
        try {
            const QImage image = source->givesBackground ? loadImage(*source->entry).pixels : QImage();
            for (const Box& shares :
                 {Box{0.25, 0.25, 0.75, 0.75}, Box{0, 0, 0.5, 0.35}, Box{0.5, 0, 1, 0.35}}) {
                const Box part = getImageBounds(image).getPart(shares);
                if (part.getArea() >= 64 && std::ranges::none_of(source->classBoxes, [&](const Box& box) {
                        return box.intersects(part);
                    })) {
                    textures.push_back(image.copy(toQt(part).toRect()));
                    break;
                }
            }
        } catch (const FileError&) {
            continue; // training has reported it
        }
    }
    if (textures.empty()) {
        throw FileError(training.data.getTitle(),
                        Cli::tr("No training image has a region without the class to use as an occluder. Add "
                                "such images with --background."));
    }
    return textures;
}

/// Occludes a share of each box from its left, right or lower side.
QImage pasteOccluders(const DecodedImage& decoded, const std::vector<Object>& objects,
                      const std::vector<QImage>& textures, double share)
{
    QImage image = toImage(decoded.pixels.getImage());
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    Random random{decoded.fingerprint};
    for (const Object& object : objects) {
        const std::array sides = {Box{0, 0, share, 1}, Box{1 - share, 0, 1, 1}, Box{0, 1 - share, 1, 1}};
        const Box& side = sides.at(random.drawIndex(sides.size()));
        const QImage& texture = textures[random.drawIndex(textures.size())];
        if (!object.difficult && share > 0) {
            painter.drawImage(toQt(object.box.getPart(side)), texture,
                              toQt(getImageBounds(texture).getPart(side)));
        }
    }
    painter.end();
    return image;
}

} // namespace

void runOcclusionExperiment(const ExperimentRequest& request, Report& report, const Context& context)
{
    const auto model = train(request.training, context.createPhase({}, 0, 0.2)).model;
    const std::vector<QImage> textures = collectOccluderTextures(request.training);
    const std::string className = evaluateWithoutDetections(request).classes.front().className;
    const Detector detector(model);
    const Estimator estimator(detector);
    const auto analyse = [&](const ImageEntry& entry, const DecodedImage& image, const Context& phase) {
        std::vector<ImageDetections> variants;
        for (std::size_t level = 0; level < occlusionLevelCount; ++level) {
            const QImage occluded = pasteOccluders(image, entry.getClassObjects(className), textures,
                                                   static_cast<double>(level) / 10);
            variants.push_back(summariseDetections(
                detector.detect(Pyramid(asMatrix(occluded)),
                                {.withSupport = estimator.needsSupport(), .withVoteSpaces = false}, phase),
                *model, estimator));
        }
        return variants;
    };
    const std::vector<DatasetDetections> runs =
        analyseImages(request.test, *model, occlusionLevelCount, analyse, context.createPhase({}, 0.2, 1));

    const Evaluation unmodified = evaluateRun(request, runs.front());
    const double threshold = unmodified.classes.front().score.findEqualErrorPoint().score;
    report.addText(Cli::tr("An object counts as detected from a score of %1, where recall equals precision "
                           "on the unmodified images.")
                       .arg(formatFixed(threshold)));
    if (model->classes.front().views.empty()) {
        report.addText(getNoViewsHint());
    }
    const auto addChartWithTable = [&](const QString& name, const std::shared_ptr<BarChart>& chart) {
        report.addChart(name, chart);
        report.addTable(name, chart->getTable());
    };
    if (const auto labelled = makeOcclusionChart(unmodified.outcomes, threshold)) {
        addChartWithTable("labelled", labelled);
    } else {
        report.addText(getNoOcclusionHint());
    }

    std::vector<std::pair<QString, RecallCounts>> groups;
    for (const DatasetDetections& run : runs) {
        RecallCounts counts;
        for (const Outcome& outcome : evaluateRun(request, run).outcomes) {
            if (outcome.groundTruth && outcome.groundTruth->occlusion <= Occlusion::None) {
                counts.add(outcome, threshold);
            }
        }
        groups.emplace_back(Cli::tr("%1 %").arg(10 * groups.size()), counts);
    }
    if (groups.front().second.objectCount > 0) {
        addChartWithTable(
            "pasted", makeRecallChart(Cli::tr("With occluders pasted on objects not labelled as occluded"),
                                      Cli::tr("occluded share of the box"), groups));
    }
}

} // namespace houghlens
