#include "engine/core/error.h"

#include <array>

namespace houghlens {
namespace {

Message describeUnknownName(UnknownNameError::Kind kind, const std::string& name,
                            const std::vector<std::string>& choices)
{
    if (kind == UnknownNameError::Kind::Split && choices.empty()) {
        return Message::tr("Unknown split \"%1\": the data set has no splits.").arg(name);
    }
    const std::array patterns = {Message::tr("Unknown class \"%1\". Valid classes: %2."),
                                 Message::tr("Unknown split \"%1\". Valid splits: %2."),
                                 Message::tr("Unknown preset \"%1\". Valid presets: %2."),
                                 Message::tr("Unknown evaluation protocol \"%1\". Valid protocols: %2."),
                                 Message::tr("Unknown format \"%1\". Valid formats: %2."),
                                 Message::tr("Unknown back end \"%1\". Valid back ends: %2.")};
    return patterns.at(static_cast<std::size_t>(kind)).arg(name, joinWithCommas(choices));
}

} // namespace

std::string FileError::formatLocation(const std::string& path, int lineNumber)
{
    return path + (lineNumber > 0 ? ':' + std::to_string(lineNumber) : std::string()) + ": ";
}

UnsupportedVersionError::UnsupportedVersionError(const std::string& path, std::int64_t fileVersion,
                                                 int supportedVersion)
    : FileError(path,
                Message::tr("The file has format version %1, and this HoughLens reads up to version %2. "
                            "Open it with a newer HoughLens.")
                    .arg(fileVersion, supportedVersion)),
      version(fileVersion), maxVersion(supportedVersion)
{
}

UnknownNameError::UnknownNameError(Kind nameKind, std::string unknownName,
                                   std::vector<std::string> validNames)
    : Error(describeUnknownName(nameKind, unknownName, validNames)), kind(nameKind),
      name(std::move(unknownName)), choices(std::move(validNames))
{
}

} // namespace houghlens
