#include "ui/state/session.h"

#include "engine/io/image_file.h"
#include "engine/io/messages.h"
#include "engine/workflows/labelling.h"

// The part of the session that shows images and detects in them.

namespace houghlens {

void Session::showSplit(const std::string& split)
{
    m_datasetState.setData(
        selectPart(m_datasetState.getData().dataset, toQString(split), Purpose::Everything));
}

void Session::showClass(const std::string& className)
{
    if (!m_datasetState.isClassShown(className)) {
        m_datasetState.setClassFilter({});
    }
}

void Session::reveal(const ObjectLocation& location, bool lowersThreshold)
{
    Q_EMIT aboutToNavigate();
    showClass(location.className);
    showImage(
        location.image, [this, location] { Q_EMIT revealed(location.box); },
        [this, location, lowersThreshold] {
            if (const std::optional<std::size_t> rank = m_inspection.findDetection(location);
                rank && lowersThreshold) {
                const double score = m_inspection.getResult()->result.detections[*rank].score;
                if (score < m_modelState.getThreshold()) {
                    m_modelState.setThreshold(score);
                }
            }
            m_inspection.selectLocation(location);
        });
}

void Session::annotate(const ObjectLocation& location)
{
    Q_EMIT aboutToNavigate();
    showClass(location.className);
    Q_EMIT annotationRequested(location);
}

void Session::revealExample(ExampleId example, bool toAnnotate)
{
    const Example& source = m_modelState.getModel()->examples[example];
    const auto& dataset = m_datasetState.getData().dataset;
    const std::optional<std::size_t> image = dataset ? findExampleImage(source, *dataset) : std::nullopt;
    if (!image) {
        Q_EMIT warningReported(
            tr("The open data has no such object in %1. Open the data that the model was trained on.")
                .arg(toQString(source.imageName)));
        return;
    }
    const auto location =
        ObjectLocation::fromObject(*image, *findExampleObject(source, dataset->images[*image]));
    if (toAnnotate) {
        annotate(location);
        return;
    }
    Q_EMIT aboutToNavigate();
    showClass(location.className);
    showImage(
        *image, [this, location] { Q_EMIT revealed(location.box); },
        [this, location, example, active = std::weak_ptr(m_modelState.getActive())] {
            m_inspection.selectLocation(location);
            m_inspection.setExample(active.lock() == m_modelState.getActive() ? std::optional(example)
                                                                              : std::nullopt);
        });
}

void Session::showImage(std::size_t index, const std::function<void()>& onShown,
                        const std::function<void()>& onDetected)
{
    using LoadedResult = std::pair<ShownImage, std::shared_ptr<const ImageDetectionResult>>;
    const auto active = m_isPlaying && m_detectsAutomatically ? m_modelState.getActive() : nullptr;
    const auto show = [=, this](LoadedResult loaded) {
        m_inspection.setImage(std::move(loaded.first));
        if (onShown) {
            onShown();
        }
        if (loaded.second && active == m_modelState.getActive()) {
            m_inspection.setResult(loaded.second);
        } else if (m_detectsAutomatically || m_modelState.getImageDetections().contains(index)) {
            startDetection(onDetected);
        }
    };
    m_imageJobs.start(
        [entry = m_datasetState.getData().dataset->images[index], index, active](const Context& context) {
            const ShownImage image = ShownImage::fromLoadedImage(index, loadImage(entry));
            return LoadedResult(image, active ? active->detectInImage(image, context) : nullptr);
        },
        show,
        [show, index](const QString& failure) {
            show({{.index = index, .errorMessage = failure}, nullptr});
        });
}

void Session::startDetection(const std::function<void()>& onDetected)
{
    if (!m_modelState.getActive() || !m_inspection.getEntry() || m_inspection.getImage().pixels.isNull()) {
        return;
    }
    m_detectionJobs.start([active = m_modelState.getActive(), image = m_inspection.getImage()](
                              const Context& context) { return active->detectInImage(image, context); },
                          [this, onDetected](const std::shared_ptr<const ImageDetectionResult>& result) {
                              m_inspection.setResult(result);
                              if (onDetected) {
                                  onDetected();
                              }
                          });
}

void Session::detectAllImages()
{
    using DetectAllOutput = std::pair<DatasetDetections, std::shared_ptr<const DetectionIndex>>;
    m_detectAllJobs.start(
        [active = m_modelState.getActive(), data = m_datasetState.getData()](const Context& context) {
            DatasetDetections detections = detectImages(active->detector, data, context, true);
            const auto index =
                std::make_shared<const DetectionIndex>(active->detector.getModel(), detections);
            return DetectAllOutput(std::move(detections), index);
        },
        [this, data = m_datasetState.getData()](DetectAllOutput finished) {
            Q_EMIT statusReported(
                tr("Detected in %n image(s).", nullptr, static_cast<int>(finished.first.images.size())));
            m_modelState.addImageDetections(finished.first.images);
            m_evaluations.addModelDetections(data, std::move(finished.first.images), finished.second);
            Q_EMIT detectedAll();
        });
    if (!m_inspection.getResult()) {
        detectShownImage();
    }
}

void Session::setDetectsAutomatically(bool on)
{
    m_detectsAutomatically = on;
    if (on && !m_inspection.getResult()) {
        detectShownImage();
    }
}

} // namespace houghlens
