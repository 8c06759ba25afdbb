#include "tests/fuzz/targets.h"

#include "engine/analysis/explanation.h"
#include "engine/io/dataset_reader.h"
#include "engine/io/detections_file.h"
#include "engine/io/files.h"
#include "engine/io/image_file.h"
#include "engine/io/messages.h"
#include "engine/storage/model_file.h"
#include "engine/storage/project_file.h"
#include "engine/storage/v1/binary_fields.h"
#include "tests/fuzz/backbone_targets.h"

#include <QFileInfo>
#include <QMap>

namespace houghlens {
namespace {

constexpr qsizetype modelHeaderSize = 32;

cv::Mat4b makeNoiseImage()
{
    cv::Mat4b image(48, 64);
    cv::RNG(1).fill(image, cv::RNG::UNIFORM, cv::Scalar(0, 0, 0, 255), cv::Scalar::all(256));
    return image;
}

void writeWithoutSync(const QString& path, const QByteArray& bytes)
{
    makeDirectory(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("%s cannot be written", qPrintable(path));
    }
}

bool isAccepted(const std::function<void()>& read)
{
    try {
        read();
    } catch (const Error&) {
        return false;
    }
    return true;
}

void requireInvariants(const Dataset& dataset)
{
    bool isValid = true;
    for (const ImageEntry& entry : dataset.images) {
        for (const ObjectList list : objectLists) {
            for (const Object& object : entry.*list) {
                isValid = isValid && !object.box.isEmpty() && std::isfinite(object.box.getArea());
            }
        }
    }
    for (const auto& [name, images] : dataset.splits) {
        isValid = isValid && std::ranges::is_sorted(images) &&
                  (images.empty() || images.back() < dataset.images.size());
    }
    if (!isValid) {
        qFatal("A box has no area, or a split names an image that is not there");
    }
}

/// The bytes become one file of a small data set, beside an image and the files in `others`.
FuzzTarget makeDatasetTarget(const QString& parent, const QString& name, const QString& file,
                             const QByteArray& seed, const QMap<QString, QByteArray>& others = {})
{
    const QString directory = parent + u'/' + name + u'/';
    writeWithoutSync(directory + "1.png", encodePng(toImage(makeNoiseImage())));
    for (const auto& [other, bytes] : others.asKeyValueRange()) {
        writeWithoutSync(directory + other, bytes);
    }
    return {name, {seed}, [directory, file](const QByteArray& bytes) {
                writeWithoutSync(directory + file, bytes);
                return isAccepted([&] { requireInvariants(readDataset({directory})); });
            }};
}

/// A model that loads is also run.
bool runModel(const std::string& bytes)
{
    return isAccepted([&] {
        const auto model = std::make_shared<const Model>(decodeModel(bytes, "model"));
        Settings settings = model->settings; // except those that only affect the run time
        settings.values["min-height"] = "32";
        settings.values["maxima"] = std::to_string(3);
        const Detector detector(model, settings);
        const Estimator estimator(detector);
        const DetectionResult result = detector.detect(Pyramid(makeNoiseImage()));
        for (const Detection& detection : result.detections) {
            explainDetection(detector, estimator, result, detection);
        }
    });
}

/// The input is the body of a format-1 model, and gets a valid header.
bool runFormat1Model(const QByteArray& body)
{
    v1::BinaryWriter header;
    header(std::uint32_t{1}, computeCrc32(toStringView(body)), static_cast<std::uint64_t>(body.size()));
    return runModel("HoughLens model\n" + header.getBytes() + body.toStdString());
}

std::vector<FuzzTarget> makeStorageTargets(const QString& directory)
{
    const QByteArray format1Model = readFile(HOUGHLENS_TEST_FILES "/format-1.hlm");
    // With the key of its checksum renamed, a mutated file reaches the validation of its values.
    const QByteArray format2Model =
        QByteArray::fromStdString(encodeModel(decodeModel(toStringView(format1Model), "model")))
            .replace("houghlens.checksum", "houghlens.disabled");
    const QByteArray format1Project = readFile(HOUGHLENS_TEST_FILES "/format-1.hlproject");
    const QString upgradedPath = directory + "/upgraded.hlproject";
    writeWithoutSync(upgradedPath, format1Project);
    ProjectFile(upgradedPath.toStdString()).upgrade({});
    return {{"model", {format2Model}, [](const QByteArray& bytes) { return runModel(bytes.toStdString()); }},
            {"model-1", {format1Model.sliced(modelHeaderSize)}, runFormat1Model},
            makeDatasetTarget(directory, "project", "labels.hlproject", readFile(upgradedPath)),
            makeDatasetTarget(directory, "project-1", "labels.hlproject", format1Project)};
}

FuzzTarget makeResultsTarget(const QString& directory)
{
    return {"results",
            {R"([{"image_id":1,"file_name":"1.png","category_id":1,"bbox":[1,2,30,20],"score":0.5,)"
             R"("view":"left","view_confidence":{"left":1},"attributes":{"azimuth":3}}])",
             "1,-1,10,20,30,40,0.9,-1,-1,-1\n"},
            [path = directory + "/results"](const QByteArray& bytes) {
                writeWithoutSync(path, bytes);
                return isAccepted([&] { loadDetections(path); });
            }};
}

FuzzTarget makeDeepImageTarget(const QString& directory)
{
    const QImage image = toImage(makeNoiseImage()).copy(0, 0, 6, 4).convertToFormat(QImage::Format_RGBA64);
    return {"deep-image",
            {encodeImage(image, "tiff", -1), encodeImage(image, "png", -1), "P5 2 1 65535\nabcd"},
            [path = directory + "/deep-image"](const QByteArray& bytes) {
                writeWithoutSync(path, bytes);
                return isAccepted([&] { loadImage(path); });
            }};
}

std::vector<FuzzTarget> makeStructuredTargets(const QString& directory)
{
    return {makeDatasetTarget(
                directory, "coco", "labels.json",
                R"({"images":[{"id":1,"file_name":"1.png","width":64,"height":48,"splits":["val"]}],)"
                R"("categories":[{"id":1,"name":"car","keypoints":["nose"]}],"annotations":[{"id":1,)"
                R"("image_id":1,"category_id":1,"bbox":[1,2,30,20],"iscrowd":0,"keypoints":[3,4,2],)"
                R"("attributes":{"view":"left","occlusion":"20","azimuth":4.5,"difficult":true}}]})"),
            makeDatasetTarget(
                directory, "labelme", "1.json",
                R"({"shapes":[{"label":"car","shape_type":"circle","points":[[9,9],[12,13]]},{"label":)"
                R"("a","shape_type":"polygon","points":[[1,1],[9,2],[4,8]],"attributes":{"view":"rear"}})"
                R"(],"imagePath":"1.png","imageData":null,"imageWidth":64,"imageHeight":48})"),
            makeDatasetTarget(
                directory, "voc", "1.xml",
                "<annotation><filename>1.png</filename><size><width>64</width><height>48</height></size>"
                "<object><name>car</name><pose>Left</pose><difficult>0</difficult><occluded>1</occluded>"
                "<bndbox><xmin>1</xmin><ymin>2</ymin><xmax>30</xmax><ymax>20</ymax></bndbox><attributes>"
                "<attribute><name>azimuth</name><value>3</value></attribute></attributes></object>"
                "</annotation>"),
            makeDatasetTarget(
                directory, "cvat", "annotations.xml",
                "<annotations><meta><task><labels><label><name>car</name></label></labels></task></meta>"
                "<image name='1.png' width='64' height='48' subset='val'><box label='car' xtl='1' ytl='2' "
                "xbr='30' ybr='20' occluded='1'><attribute name='view'>left</attribute></box></image>"
                "<track label='car'><polygon frame='0' outside='0' points='1,1;9,2;4,8'/></track>"
                "</annotations>"),
            makeDatasetTarget(
                directory, "imglab", "labels.xml",
                "<dataset><images><image file='1.png'><box left='1' top='2' width='30' height='20' "
                "pose='3' ignore='0'><label>car</label><part name='nose' x='3' y='4'/></box></image>"
                "</images></dataset>"),
            makeDatasetTarget(
                directory, "tud-al", "labels.al",
                "<annotationlist><annotation><image><name>1.png</name></image><annorect><x1>1</x1><y1>2"
                "</y1><x2>30</x2><y2>20</y2><annopoints><point><id>3</id><x>4</x><y>5</y></point>"
                "</annopoints></annorect></annotation></annotationlist>"),
            makeDatasetTarget(directory, "yolo-yaml", "data.yaml",
                              "path: .\ntrain: [.]\nval: .\nnames:\n  0: car\n  1: b\n",
                              {{"1.txt", "0 0.5 0.5 0.2 0.2\n"}})};
}

std::vector<FuzzTarget> makeLineTargets(const QString& directory)
{
    return {
        makeDatasetTarget(directory, "csv", "labels.csv",
                          "Title\nfilename;class;xmin;ymin;xmax;ymax;view;occlusion;azimuth;split;negative\n"
                          "1.png;car;1;2;30,5;20;left;20%;41.5;train;0\n\"1.png\";;;;;;;;;;\n"),
        makeDatasetTarget(directory, "yolo", "1.txt", "0 0.5 0.5 0.2 0.2\n0 0.1 0.1 0.9 0.2 0.4 0.8\n"),
        makeDatasetTarget(directory, "kitti", "1.txt",
                          "Van 0.0 1 -1.5 1 2 30 20 1.5 1.6 3.6 -0.6 1.7 46.7 -1.5\n"),
        makeDatasetTarget(directory, "mot", "gt/gt.txt", "1,1,2,3,30,20,1,3,0.6\n2,1,2,3,30,20,0,-1,-1,-1\n"),
        makeDatasetTarget(directory, "tud-idl", "labels.idl",
                          "\"1.png\": (1, 2, 30, 20):0.5, (9, 9, 3, 3).\n"),
        makeDatasetTarget(
            directory, "pascal", "1.txt",
            "# PASCAL Annotation Version 1.00\nImage filename : \"1.png\"\nBounding box for object "
            "1 \"PAScarLeftTrunc\" (Xmin, Ymin) - (Xmax, Ymax) : (1, 2) - (30, 20)\n"),
        makeDatasetTarget(directory, "uiuc", "trueLocations.txt", "0: (4,5) (1,2,30)\n1:\n")};
}

} // namespace

std::vector<FuzzTarget> getFuzzTargets(const QString& directory)
{
    std::vector<FuzzTarget> targets = makeStorageTargets(directory);
    targets.push_back(makeResultsTarget(directory));
    targets.push_back(makeDeepImageTarget(directory));
    std::ranges::move(makeStructuredTargets(directory), std::back_inserter(targets));
    std::ranges::move(getBackboneFuzzTargets(), std::back_inserter(targets));
    std::ranges::move(makeLineTargets(directory), std::back_inserter(targets));
    return targets;
}

} // namespace houghlens
