#pragma once

#include "engine/workflows/train.h"

// Red discs and blue squares on noise, which even the tests' random backbone tells apart.
namespace houghlens {

struct ShapeSceneOptions {
    int imageCount = 9;
    std::uint64_t seed = 1;
    /// Called with the running index of each label, before it is written.
    std::function<void(int index, Object& label)> editLabel;
};

/// Writes images with two discs and two squares each, and returns the path of their CSV label file.
QString writeShapeScenes(const QString& directory, const ShapeSceneOptions& options = {});

DataPart readShapeScenes(const QString& labelsPath);

/// The default preset with a short training.
Settings makeQuickEmbeddingSettings();

/// A model that is trained on the scenes with the default options. The tests of a run share the file.
QString getShapeModelFile();
std::shared_ptr<const Model> getShapeModel();

} // namespace houghlens
