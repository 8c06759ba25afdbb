#include "engine/storage/model_contents.h"

#include "engine/backends/registry.h"
#include "engine/nn/safetensors.h"
#include "engine/storage/object_json.h"

#include <filesystem>

namespace houghlens {
namespace {

constexpr const char* modelKey = "houghlens.model";
constexpr double maxModelNumber = 1e30;

/// Stores the list that `getList` returns for each item, as the tensors `name` and `name`_sizes.
template <class Element, class Items, class Projection>
void writeRaggedTensor(const std::string& name, const Items& items, Projection getList,
                       SafetensorsWriter& writer)
{
    std::vector<Element> elements;
    std::vector<std::uint32_t> sizes;
    for (const auto& item : items) {
        const auto& list = std::invoke(getList, item);
        elements.insert(elements.end(), list.begin(), list.end());
        sizes.push_back(list.size());
    }
    writer.addTensor(name, elements);
    writer.addTensor(name + "_sizes", sizes);
}

/// The inverse. The lists stay empty if the tensor is missing.
template <class Element, class Items, class Projection>
void readRaggedTensor(const std::string& name, Items& items, Projection getList,
                      const SafetensorsReader& reader)
{
    if (!reader.hasTensor(name)) {
        return;
    }
    const std::vector<Element> elements = reader.readTensor<Element>(name);
    const auto sizes = reader.readTensor<std::uint32_t>(name + "_sizes", {items.size()});
    auto begin = elements.begin();
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        requireInRange(name + "_sizes", sizes[i], 0, static_cast<double>(elements.end() - begin));
        std::invoke(getList, items[i]).assign(begin, begin + sizes[i]);
        begin += sizes[i];
    }
}

constexpr auto getGalleryCrop = [](auto& entry) -> auto& { return entry.example.crop; };

nlohmann::json convertExampleToJson(const Example& example, const std::filesystem::path& directory)
{
    const std::filesystem::path file =
        directory.empty() || example.imagePath.empty()
            ? std::filesystem::path()
            : std::filesystem::path(example.imagePath).lexically_relative(directory);
    const Box& crop = example.cropInImage;
    return {{"image", example.imageName},         {"file", file.string()},
            {"fingerprint", example.fingerprint}, {"class", example.classIndex},
            {"object", toJson(example.object)},   {"crop_box", {crop.x0, crop.y0, crop.x1, crop.y1}}};
}

Example parseExample(const nlohmann::json& json, std::size_t classCount,
                     const std::filesystem::path& directory)
{
    Example example{.imageName = json.value("image", ""),
                    .object = parseObject(json.at("object")),
                    .classIndex = static_cast<std::size_t>(requireInRange(
                        "examples.class", json.value("class", 0.0), 0, static_cast<double>(classCount - 1)))};
    if (const auto fingerprint = json.find("fingerprint"); fingerprint != json.end()) {
        example.fingerprint = fingerprint->get_ref<const nlohmann::json::number_unsigned_t&>();
    }
    if (const std::string file = json.value("file", ""); !file.empty()) {
        example.imagePath = (directory / file).lexically_normal();
    }
    const Box& box = example.object.box;
    const auto crop = json.value("crop_box", std::array{box.x0, box.y0, box.x1, box.y1});
    example.cropInImage = {crop[0], crop[1], crop[2], crop[3]};
    return example;
}

void parseClass(const nlohmann::json& json, Model& model)
{
    const auto id = json.find("id");
    model.classes.push_back({.id = id != json.end() && id->is_number_integer() ? id->get<ClassId>() : 0,
                             .name = json.at("name"),
                             .views = json.value("views", std::vector<std::string>()),
                             .attributes = json.contains("attributes")
                                               ? parseAttributeKinds(json["attributes"])
                                               : AttributeKinds(),
                             .ownViewShare = json.value("own_view_share", 1.0)});
    model.calibrations.push_back({.slope = json.value("calibration_slope", 1.0),
                                  .offset = json.value("calibration_offset", 0.0),
                                  .threshold = json.value("threshold", suggestedThreshold)});
}

void validateExample(const Example& example, const std::string& field)
{
    for (const auto& [name, box] :
         {std::pair(".box", example.object.box), {".crop_box", example.cropInImage}}) {
        requireInRange(field + name + ".width", box.getWidth(), 1 / maxModelNumber, maxModelNumber);
        requireInRange(field + name + ".height", box.getHeight(), 1 / maxModelNumber, maxModelNumber);
    }
    requireInRange(field + ".occlusion", static_cast<int>(example.object.occlusion), 0,
                   static_cast<int>(Occlusion::Occluded));
}

void validateClass(const ModelClass& modelClass, const Calibration& calibration, const std::string& field)
{
    requireInRange(field + ".views.size", static_cast<double>(modelClass.views.size()), 0,
                   ModelClass::maxViewCount);
    requireInRange(field + ".own_view_share", modelClass.ownViewShare, 1 / maxModelNumber, maxModelNumber);
    requireInRange(field + ".calibration_slope", calibration.slope, 1 / maxModelNumber, maxModelNumber);
    requireInRange(field + ".threshold", calibration.threshold, 0, 1);
    requireInRange(field + ".calibration_offset", calibration.offset, -maxModelNumber, maxModelNumber);
    for (const auto& [name, kind] : modelClass.attributes) {
        const std::string prefix = (field + ".attributes.").append(name);
        requireInRange(prefix + ".type", kind.type, 0, AttributeKind::Angle);
        requireInRange(prefix + ".period", kind.period, 1 / maxModelNumber, maxModelNumber);
        requireInRange(prefix + ".minimum", kind.minimum, -maxModelNumber, maxModelNumber);
        requireInRange(prefix + ".flip_sum", kind.flipSum, -maxModelNumber, maxModelNumber);
    }
}

} // namespace

void writeModelContents(const Model& model, const std::string& directory, SafetensorsWriter& writer)
{
    nlohmann::json json = {{"backend", model.settings.backend},
                           {"settings", model.settings.values},
                           {"defined_views", toJson(model.definedViews)}};
    for (std::size_t i = 0; i < model.classes.size(); ++i) {
        const ModelClass& modelClass = model.classes[i];
        json["classes"].push_back({{"id", modelClass.id},
                                   {"name", modelClass.name},
                                   {"views", modelClass.views},
                                   {"attributes", toJson(modelClass.attributes)},
                                   {"own_view_share", modelClass.ownViewShare},
                                   {"calibration_slope", model.calibrations[i].slope},
                                   {"calibration_offset", model.calibrations[i].offset},
                                   {"threshold", model.calibrations[i].threshold}});
    }
    for (const Example& example : model.examples) {
        json["examples"].push_back(convertExampleToJson(example, directory));
    }
    for (const GalleryEntry& entry : model.gallery) {
        json["gallery"].push_back(convertExampleToJson(entry.example, directory));
    }
    writer.setMetadata(modelKey, json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    writeRaggedTensor<std::uint8_t>("examples.crops", model.examples, &Example::crop, writer);
    writeRaggedTensor<std::uint8_t>("gallery.crops", model.gallery, getGalleryCrop, writer);
    writeRaggedTensor<std::uint32_t>("gallery.signatures", model.gallery, &GalleryEntry::signature, writer);
    writer.addTensor("training_images", model.trainingImages);
    writer.addTensor("muted_examples", std::vector(model.mutedExamples.begin(), model.mutedExamples.end()));
    model.codebook->save(writer);
}

Model readModelContents(const SafetensorsReader& reader, const std::string& directory)
{
    auto json = nlohmann::json::parse(reader.getMetadata().at(modelKey));
    Model model;
    model.settings = {.backend = json.at("backend")};
    if (json.contains("settings")) {
        json["settings"].get_to(model.settings.values);
    }
    if (json.contains("defined_views")) {
        model.definedViews = parseViewSet(json["defined_views"]);
    }
    for (const nlohmann::json& entry : json["classes"]) {
        parseClass(entry, model);
    }
    requireInRange("classes.size", static_cast<double>(model.classes.size()), 1, maxModelNumber);
    for (const nlohmann::json& entry : json["examples"]) {
        model.examples.push_back(parseExample(entry, model.classes.size(), directory));
    }
    for (const nlohmann::json& entry : json["gallery"]) {
        model.gallery.push_back({.example = parseExample(entry, model.classes.size(), directory)});
    }
    readRaggedTensor<std::uint8_t>("examples.crops", model.examples, &Example::crop, reader);
    readRaggedTensor<std::uint8_t>("gallery.crops", model.gallery, getGalleryCrop, reader);
    readRaggedTensor<std::uint32_t>("gallery.signatures", model.gallery, &GalleryEntry::signature, reader);
    if (reader.hasTensor("training_images")) {
        model.trainingImages = reader.readTensor<std::uint64_t>("training_images");
    }
    if (reader.hasTensor("muted_examples")) {
        for (const ExampleId example : reader.readTensor<ExampleId>("muted_examples")) {
            requireInRange("muted_examples", example, 0, static_cast<double>(model.examples.size()) - 1);
            model.mutedExamples.insert(example);
        }
    }
    model.codebook = getBackend(model.settings.backend).loadCodebook(reader, model);
    return model;
}

void validateModel(const Model& model)
{
    std::set<std::string> classNames;
    for (std::size_t i = 0; i < model.classes.size(); ++i) {
        const std::string field = "classes[" + std::to_string(i) + ']';
        validateClass(model.classes[i], model.calibrations[i], field);
        if (!classNames.insert(model.classes[i].name).second) {
            throw InvalidModelError(field + ".name", model.classes[i].name, "a unique name");
        }
    }
    for (std::size_t i = 0; i < model.examples.size(); ++i) {
        validateExample(model.examples[i], "examples[" + std::to_string(i) + ']');
    }
    const auto occurrenceCount = static_cast<double>(model.codebook->getOccurrenceWeights().size());
    for (std::size_t i = 0; i < model.gallery.size(); ++i) {
        const std::string field = "gallery[" + std::to_string(i) + ']';
        const auto& [example, signature] = model.gallery[i];
        validateExample(example, field);
        const std::vector<std::string>& views = model.classes[example.classIndex].views;
        if (std::ranges::count(views, example.object.view) == 0) {
            throw InvalidModelError(field + ".view", example.object.view, joinWithCommas(views));
        }
        if (!signature.empty()) {
            requireInRange(field + ".signature", std::ranges::max(signature), 0, occurrenceCount - 1);
        }
    }
}

} // namespace houghlens
