#include "engine/workflows/derived_labels.h"

#include "engine/dataset/views.h"
#include "engine/detection/model.h"
#include "engine/io/messages.h"
#include "engine/workflows/selection.h"

#include <QRegularExpression>

#include <set>

namespace houghlens {
namespace {

/// Returns for how many objects `change` was true.
std::size_t updateObjects(Dataset& dataset, const std::function<bool(Object&)>& change)
{
    std::size_t count = 0;
    for (ImageEntry& entry : dataset.images) {
        count += std::ranges::count_if(entry.objects, change);
    }
    return count;
}

QStringList parseRule(const QString& rule, const char* pattern, const QString& form)
{
    const QRegularExpressionMatch match =
        QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(rule.trimmed());
    if (!match.hasMatch()) {
        throw InvalidLabelRuleError(rule, Message::tr("\"%1\" is not of the form %2.").arg(rule, form));
    }
    return match.capturedTexts();
}

void addMeasure(Dataset& dataset, const QString& rule)
{
    const QStringList parts = parseRule(rule, R"(([^=]*\S)\s*=\s*([^,]*\S)\s*,\s*(\S.*))", "NAME=A,B");
    const std::string name = parts[1].toLower().toStdString();
    std::set<std::string> known;
    const std::size_t measured = updateObjects(dataset, [&](Object& object) {
        for (const auto& keypoint : object.keypoints) {
            known.insert(keypoint.first);
        }
        const auto a = object.keypoints.find(parts[2].toStdString());
        const auto b = object.keypoints.find(parts[3].toStdString());
        if (a == object.keypoints.end() || b == object.keypoints.end()) {
            return false;
        }
        object.attributes[name] = computeDistance(a->second, b->second);
        return true;
    });
    if (measured == 0) {
        throw FileError(toQString(dataset.path),
                        known.empty() ? Engine::tr("There are no keypoints to measure between. Use labels "
                                                   "that have some, such as TUD's .al files.")
                                      : Engine::tr("No object has both keypoints %1 and %2. Choose from: %3.")
                                            .arg(parts[2], parts[3],
                                                 toQString(joinWithCommas({known.begin(), known.end()}))));
    }
    dataset.attributeKinds[name] = {AttributeKind::Length};
}

std::string requireAttribute(Dataset& dataset, const QString& attributeName)
{
    std::string name = attributeName.trimmed().toLower().toStdString();
    if (updateObjects(dataset, [&](const Object& object) { return object.attributes.contains(name); }) == 0) {
        throw FileError(
            toQString(dataset.path),
            Engine::tr(
                "No object has the attribute \"%1\". Label it, for example in a CSV column of that name.")
                .arg(attributeName));
    }
    return name;
}

void setKind(Dataset& dataset, const QString& rule)
{
    const QStringList parts =
        parseRule(rule.toLower(), R"(([^=]+)=\s*(plain|length|angle)(?::(-?\d{1,3}(?:\.\d+)?))?)",
                  "NAME=plain|length|angle[:SUM]");
    AttributeKind kind{
        static_cast<AttributeKind::Type>(QStringList{"plain", "length", "angle"}.indexOf(parts[2]))};
    kind.flipSum = parts.value(3, "180").toDouble();
    dataset.attributeKinds[requireAttribute(dataset, parts[1])] = kind;
}

void binViews(Dataset& dataset, const QString& rule)
{
    const QStringList parts = parseRule(rule, R"((.+):\s*(\d{1,4}))", "ANGLE:COUNT");
    const int count = parts[2].toInt();
    if (count < 2 || std::cmp_greater(count, ModelClass::maxViewCount)) {
        throw InvalidLabelRuleError(rule, Message::tr("The number of views must be from 2 to %1, not %2.")
                                              .arg(ModelClass::maxViewCount, count));
    }
    const std::string name = requireAttribute(dataset, parts[1]);
    const AttributeKind kind = getAttributeKind(name, dataset.attributeKinds);
    updateObjects(dataset, [&](Object& object) {
        const auto value = object.attributes.find(name);
        object.view.clear();
        if (value != object.attributes.end()) {
            const double degrees = value->second * 360 / kind.period;
            // KITTI's alpha runs the other way, from the right.
            object.view = quantizeAzimuth(
                name == "alpha" ? 180 - degrees : degrees - kind.flipSum * 180 / kind.period + 90, count);
        }
        return true;
    });
}

} // namespace

Dataset deriveLabels(Dataset dataset, const LabelRules& rules)
{
    for (const QString& rule : rules.measures) {
        addMeasure(dataset, rule);
    }
    for (const QString& rule : rules.attributes) {
        setKind(dataset, rule);
    }
    if (!rules.views.isEmpty()) {
        binViews(dataset, rules.views);
    }
    return dataset;
}

} // namespace houghlens
