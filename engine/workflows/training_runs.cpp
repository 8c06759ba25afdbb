#include "engine/workflows/training_runs.h"

#include "engine/backends/registry.h"
#include "engine/io/files.h"
#include "engine/io/messages.h"
#include "engine/io/project.h"
#include "engine/storage/model_file.h"
#include "engine/storage/v1/object_fields.h"
#include "engine/workflows/presets.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace houghlens {
namespace {

QString quoteForShell(QString word)
{
    static const QRegularExpression special(R"([^\w@%+=:,./-])");
    return word.isEmpty() || word.contains(special) ? u'\'' + word.replace(u'\'', R"('\'')") + u'\'' : word;
}

QString formatOption(const QString& option, const QString& value)
{
    return option + (value.startsWith(u'-') ? u'=' : u' ') + quoteForShell(value);
}

QString getAbsoluteDataPath(const DataPart& data)
{
    return QFileInfo(toQString(data.dataset->path)).absoluteFilePath();
}

std::vector<v1::Object> downgradeObjects(const std::vector<Object>& objects)
{
    std::vector<v1::Object> result;
    std::ranges::transform(objects, std::back_inserter(result), v1::downgrade);
    return result;
}

RunRecord makeRunRecord(const Model& model)
{
    QJsonObject settings;
    for (const auto& [name, value] : model.settings.values) {
        settings[toQString(name)] = toQString(value);
    }
    return {.time = QDateTime::currentDateTime().toString(Qt::ISODate).toStdString(),
            .classNames = model.getClassNames(),
            .settings = QJsonDocument(settings).toJson(QJsonDocument::Compact).toStdString(),
            .exampleCount = std::ssize(model.examples)};
}

/// A format-1 run stays in its directory until the next write to the project moves it.
RunDirectory findDirectoryOfRun(const QString& projectPath, int number)
{
    const RunDirectory current = getRunDirectory(projectPath);
    const RunDirectory format1 = getFormat1RunDirectory(projectPath);
    return !current.isNumberUsed(number) && format1.isNumberUsed(number) ? format1 : current;
}

} // namespace

// Stored runs hold this checksum, so it keeps the encoding of format 1. A new field may be appended only
// where it differs from its default.
std::uint32_t computeTrainingDataChecksum(const DataPart& data, const std::string& className,
                                          const Context& context)
{
    v1::BinaryWriter checksums;
    for (std::size_t i = 0; i < data.size(); ++i) {
        context.throwIfStopped();
        std::vector<Object> negatives = data[i].hardNegatives;
        std::erase_if(negatives, [&](const Object& object) { return object.className != className; });
        v1::BinaryWriter image;
        image(data[i].name, data[i].review, downgradeObjects(data[i].getClassObjects(className)),
              downgradeObjects(negatives));
        checksums(computeCrc32(image.getBytes()));
    }
    for (const ViewDefinition& view : data.dataset->views) {
        checksums(view.name, view.flippedName);
    }
    return computeCrc32(checksums.getBytes());
}

std::set<int> findOutdatedRuns(const std::vector<TrainingRun>& runs, const DataPart& trainingData,
                               const Context& context)
{
    std::map<std::string, std::uint32_t> currentChecksums;
    std::set<int> numbers;
    for (const TrainingRun& run : runs) {
        for (const auto& [className, checksum] : run.trainingDataChecksums) {
            if (!currentChecksums.contains(className)) {
                currentChecksums[className] = computeTrainingDataChecksum(
                    trainingData, findClass(*trainingData.dataset, toQString(className)), context);
            }
            if (currentChecksums[className] != checksum) {
                numbers.insert(run.number);
            }
        }
    }
    return numbers;
}

QString formatOptions(const Settings& settings)
{
    const Backend& backend = getBackend(settings.backend);
    std::vector<QStringList> candidates;
    for (const Preset& preset : getPresets()) {
        if (preset.settings.backend != settings.backend) {
            continue;
        }
        QStringList& words = candidates.emplace_back(toQString(preset.name));
        for (const SettingSpec& spec : backend.getSettingSpecs()) {
            if (const double value = spec.getValue(settings); value != spec.getValue(preset.settings)) {
                words.append(formatOption("--" + toQString(spec.name), toQString(spec.formatValue(value))));
            }
        }
    }
    return std::ranges::min(candidates, {}, &QStringList::size).join(u' ');
}

QString formatTrainingCommand(const TrainRequest& request, const LabelRules& rules)
{
    QStringList words = {"houghlens train", quoteForShell(getAbsoluteDataPath(request.data))};
    const auto addOption = [&](const char* option, const QStringList& values) {
        for (const QString& value : values) {
            if (!value.isEmpty()) {
                words.append(formatOption(option, value));
            }
        }
    };
    addOption("--split", {toQString(request.data.split)});
    addOption("--class", request.classNames);
    addOption("--views", {rules.views});
    addOption("--measure", rules.measures);
    addOption("--attribute", rules.attributes);
    addOption("--background", {request.background ? getAbsoluteDataPath(*request.background) : QString()});
    if (request.positivesOnly) {
        words.append("--positives-only");
    }
    return (words << "--preset" << formatOptions(request.settings) << "-o model.hlm").join(u' ');
}

RunStore::RunStore(const Dataset& dataset) : m_projectPath(getProjectPath(toQString(dataset.path))) {}

std::vector<TrainingRun> RunStore::listRuns() const
{
    const RunDirectory current = getRunDirectory(m_projectPath);
    std::vector<TrainingRun> runs = current.listRuns();
    std::ranges::copy_if(getFormat1RunDirectory(m_projectPath).listRuns(), std::back_inserter(runs),
                         [&](const TrainingRun& run) { return !current.isNumberUsed(run.number); });
    std::ranges::sort(runs, {}, &TrainingRun::number);
    return runs;
}

TrainingRun RunStore::add(const Model& model, const TrainRequest& request, const LabelRules& rules) const
{
    const Dataset& dataset = *request.data.dataset;
    if (!QFileInfo::exists(toQString(dataset.path))) {
        throw ProjectMovedError(dataset.path);
    }
    const RunDirectory current = getRunDirectory(m_projectPath);
    const RunDirectory format1 = getFormat1RunDirectory(m_projectPath);
    current.importRuns(format1);
    TrainingRun run{.number = std::max(current.getNextNumber(), format1.getNextNumber()),
                    .record = makeRunRecord(model),
                    .options = formatOptions(model.settings).toStdString(),
                    .command = formatTrainingCommand(request, rules).toStdString()};
    for (const std::string& className : run.record.classNames) {
        run.trainingDataChecksums[className] =
            computeTrainingDataChecksum(request.data, findClass(dataset, toQString(className)));
    }
    run.number = current.addRun(run, encodeModel(model, current.getModelPath(run.number)));
    return run;
}

QString RunStore::getModelPath(int number) const
{
    return toQString(findDirectoryOfRun(m_projectPath, number).getModelPath(number));
}

int RunStore::findRunNumber(const QString& path) const
{
    const int number = path.section(u'/', -2, -2).toInt();
    return path == getModelPath(number) ||
                   path.toStdString() == getFormat1RunDirectory(m_projectPath).getModelPath(number)
               ? number
               : 0;
}

void RunStore::remove(int number) const
{
    findDirectoryOfRun(m_projectPath, number).removeRun(number);
}

} // namespace houghlens
