#pragma once

#include "engine/analysis/estimator.h"
#include "engine/analysis/example_shares.h"
#include "engine/evaluation/scoring.h"
#include "engine/io/detections_file.h"
#include "engine/workflows/selection.h"

namespace houghlens {

/// An image's detections without their votes.
struct ImageDetections {
    std::size_t image = 0;        ///< The index in the data set.
    std::vector<ScoredBox> boxes; ///< Of all classes, best first.
    bool trainedOn = false;
    std::vector<Estimate> estimates;          ///< For each box.
    std::vector<Signature> signatures;        ///< For the first few boxes, if requested.
    std::vector<ExampleShares> exampleShares; ///< For the same boxes.
};

struct DatasetDetections {
    std::vector<ImageDetections> images; ///< Without the unreadable ones.
    std::size_t skippedImageCount = 0;
};

/// Every detection of the result, in its order, with its class name and estimate.
ImageDetections summariseDetections(const DetectionResult& result, const Model& model,
                                    const Estimator& estimator);

/// Decodes an image of a data set with loadImage().
DecodedImage decodeImage(const ImageEntry& entry);

/// forEachImage() over `data`. Reports unreadable images through `context` and returns their number. Throws a
/// FileError if no image can be read.
std::size_t visitImages(const DataPart& data, const Context& context, const ImageVisitor& visit,
                        const SkipCallback& onSkipped = {});

/// Warns that results on so many training images are optimistic, unless `count` is 0.
void reportTrainingImages(std::size_t count, const Context& context);

using ImageAnalysis = std::function<std::vector<ImageDetections>(
    const ImageEntry& entry, const DecodedImage& image, const Context& context)>;

/// Visits every image once. `analyse` returns `variantCount` results for each, which are collected by
/// variant.
std::vector<DatasetDetections> analyseImages(const DataPart& data, const Model& model,
                                             std::size_t variantCount, const ImageAnalysis& analyse,
                                             const Context& context);

///  `withSignatures` also keeps the signatures and example shares
/// of the likelier detections, about 10,000 at most.
DatasetDetections detectImages(const Detector& detector, const DataPart& data, const Context& context = {},
                               bool withSignatures = false);

/// Turns detections into entries of a results file, with the data set's own ids.
class RecordFactory {
public:
    /// `dataset` must outlive this object. `images` are those of the run. Without a `threshold`, each class
    /// has the model's.
    RecordFactory(const Dataset& dataset, const ImageIndices& images, const Model& model,
                  std::optional<double> threshold);

    /// Those that reach their threshold.
    std::vector<DetectionRecord> makeRecords(const ImageDetections& image) const;

private:
    const Dataset& m_dataset;
    std::vector<std::string> m_imageIds;
    std::map<std::string, ClassId> m_categoryIds;
    std::map<std::string, double> m_thresholds;
};

} // namespace houghlens
