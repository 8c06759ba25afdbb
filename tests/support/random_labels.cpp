#include "tests/support/random_labels.h"

#include "engine/dataset/object_ids.h"

namespace houghlens {
namespace {

Object generateObject()
{
    const auto generateQuarterPixels = [](int minimum, int maximum) {
        return *rc::gen::inRange(4 * minimum, 4 * maximum) / 4.0;
    };
    const Point corner{generateQuarterPixels(-5, 90), generateQuarterPixels(-5, 50)};
    Object object{*rc::gen::element<std::string>("car", "Straßen bahn", "<b>&\"x\", y", "=1+1", "yes"),
                  {corner.x, corner.y, corner.x + generateQuarterPixels(2, 40),
                   corner.y + generateQuarterPixels(2, 40)},
                  *rc::gen::element<std::string>("", "front", "rear-left", "22.5°"),
                  static_cast<Occlusion>(*rc::gen::inRange(0, 11)),
                  *rc::gen::arbitrary<bool>(),
                  *rc::gen::arbitrary<bool>()};
    if (*rc::gen::arbitrary<bool>()) {
        object.attributes["azimuth"] = generateQuarterPixels(-400, 400);
    }
    if (*rc::gen::arbitrary<bool>()) {
        object.keypoints[*rc::gen::element<std::string>("1", "nose")] = corner;
    }
    return object;
}

} // namespace

Dataset makeRandomLabels(const TemporaryDirectory& directory)
{
    Dataset dataset{directory.getPath("source").toStdString()};
    dataset.imageDirectory = dataset.path;
    for (const char* name : {"a 1.v2.jpg", "b/é.png", "c/d.jpg"}) {
        ImageEntry entry{name, directory.writeImage(QString("source/") + name).toStdString(),
                         Review::Reviewed};
        for (const ObjectList list : objectLists) {
            for (int count = *rc::gen::inRange(dataset.images.empty() ? 1 : 0, 4); count > 0; --count) {
                const Object object = generateObject();
                (entry.*list)
                    .push_back(list == &ImageEntry::objects ? object : Object{object.className, object.box});
            }
        }
        dataset.splits[*rc::gen::element<std::string>("train", "val")].push_back(dataset.images.size());
        assignObjectIds(entry);
        dataset.images.append(entry);
    }
    dataset.registerAllClasses();
    return dataset;
}

std::vector<Object> clearObjectIds(std::vector<Object> objects)
{
    for (Object& object : objects) {
        object.id = 0;
    }
    return objects;
}

} // namespace houghlens
