#pragma once

#include "engine/io/formats/dataset_builder.h"

// The values that label files hold, as people and tools write them.
namespace houghlens {

/// Nothing for a number that is not finite, or so large that sums and conversions would overflow.
inline std::optional<double> checkNumberRange(double value)
{
    return std::abs(value) < 1e15 ? std::optional(value) : std::nullopt;
}

/// A number of sane size, with a decimal point or an unambiguous decimal comma.
std::optional<double> parseNumber(QStringView text);

/// The same, but throws a FileError that names `what` and the value.
double requireNumber(QStringView text, const QString& what, const SourceLocation& location);

/// The box between the corners x, y, x, y, in any order. Throws a FileError unless all four are numbers.
Box requireCorners(const QStringList& texts, const SourceLocation& location);

/// The box that encloses `box` after a rotation about its centre.
inline Box encloseRotatedBox(const Box& box, double radians)
{
    const double cosine = std::abs(std::cos(radians));
    const double sine = std::abs(std::sin(radians));
    return Box::fromCentre(box.getCentre(), box.getWidth() * cosine + box.getHeight() * sine,
                           box.getWidth() * sine + box.getHeight() * cosine);
}

/// From PASCAL's way, which counts from 1 and includes both ends.
inline Box fromOneBased(const Box& box)
{
    return {box.x0 - 1, box.y0 - 1, box.x1, box.y1};
}

/// 1, true, yes and the like.
bool parseFlag(const QString& text);

/// Lower case with hyphens. VOC's "Frontal" is "front", and "Unspecified" is no view.
std::string parseView(const QString& text);

/// A level's name, a percentage or a fraction. Throws a FileError for anything else.
Occlusion parseOcclusion(const QString& text, const SourceLocation& location);

/// The lines of a text file that are not blank, trimmed, each with its place.
std::vector<std::pair<QString, SourceLocation>> readLines(const QString& file);

/// The start of a text file, for recognising its format.
QString peekText(const QString& file);

/// The files in each directory in which one begins with a line like `row`. The others there may be
/// empty, or damaged.
QStringList filterByDirectoryContent(QStringList files, const QRegularExpression& row);

/// The files with one of the suffixes, in any letter case.
QStringList filterBySuffix(const QStringList& files, const QStringList& suffixes);

} // namespace houghlens
