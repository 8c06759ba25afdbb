#include "engine/workflows/mot_results.h"

#include "engine/io/messages.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace houghlens {
namespace {

/// The directory that holds the frames, or their directory img1.
QString getSequenceName(const ImageEntry& entry)
{
    QStringList directories = toQString(entry.name).split(u'/');
    directories.removeLast();
    directories.removeAll("img1");
    return directories.isEmpty() ? QString() : directories.last();
}

QString selectSequence(const QString& path, const DataPart& data)
{
    std::set<QString> sequences;
    for (const ImageEntry& entry : data.dataset->images) {
        sequences.insert(getSequenceName(entry));
    }
    if (sequences.size() == 1) {
        return *sequences.begin();
    }
    const QFileInfo file(path);
    const QStringList names = file.absolutePath().split(u'/', Qt::SkipEmptyParts) << file.completeBaseName();
    const auto name = std::find_if(names.rbegin(), names.rend(),
                                   [&](const QString& candidate) { return sequences.contains(candidate); });
    if (name == names.rend()) {
        throw FileError(path, Message::tr("The data has several sequences. Name this file after the one that "
                                          "it is for, such as %1.txt.")
                                  .arg(*sequences.rbegin()));
    }
    return *name;
}

} // namespace

DetectionRun assignMotFrames(std::vector<DetectionRecord>& records, const QString& path, const DataPart& data)
{
    static const QRegularExpression frameNumber(R"((\d+)\.\w+$)");
    const QString sequence = selectSequence(path, data);
    DetectionRun run;
    std::map<std::string, std::string> namesByFrame;
    for (const ImageEntry& entry : data.dataset->images) {
        if (getSequenceName(entry) == sequence) {
            run.otherImages.push_back(entry.name);
            const QRegularExpressionMatch match = frameNumber.match(toQString(entry.name));
            const auto position = static_cast<qint64>(run.otherImages.size());
            namesByFrame[std::to_string(match.hasMatch() ? match.captured(1).toLongLong() : position)] =
                entry.name;
        }
    }
    for (DetectionRecord& record : records) {
        const auto name = namesByFrame.find(record.imageId);
        record.fileName = name == namesByFrame.end() ? record.imageId : name->second;
    }
    return run;
}

} // namespace houghlens
