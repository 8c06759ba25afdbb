#pragma once

#include "engine/detection/model.h"

// Model format 2, as docs/formats.md describes it. Paths are UTF-8.
namespace houghlens {

/// A model file is truncated, corrupted or inconsistent.
class InvalidModelFileError : public FileError {
public:
    InvalidModelFileError(const std::string& path, std::string violation);

    std::string cause; ///< In English; it names the field and its value.
};

/// The examples' images are named relative to `path`, where the file will be; without it, not at all.
std::string encodeModel(const Model& model, const std::string& path = {});

/// Reads any released format and validates every value. Throws a FileError that names `path`.
Model decodeModel(std::string_view bytes, const std::string& path);

/// Throws if saving to `path` would fail, or would overwrite a file that is not a model.
void checkModelOutput(const std::string& path);
void saveModel(const Model& model, const std::string& path);
Model loadModel(const std::string& path);

/// Whether a file has the suffix or the header of a model.
bool isModelFile(const std::string& path);

} // namespace houghlens
