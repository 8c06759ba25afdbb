#include "engine/io/formats/label_values.h"

#include "engine/io/files.h"

#include <QRegularExpression>

#include <cmath>

namespace houghlens {
namespace {

/// Such as 1,234: a thousand and more in one country, a little over 1 in another.
bool hasAmbiguousComma(const QString& text)
{
    static const QRegularExpression pattern(R"(^[+-]?[1-9]\d{0,2},\d{3}$)");
    return text.contains(u',') && pattern.match(text).hasMatch();
}

} // namespace

std::optional<double> parseNumber(QStringView text)
{
    QString plain = text.trimmed().toString().replace(u'\u2212', u'-');
    if (hasAmbiguousComma(plain)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const double value = plain.replace(u',', u'.').toDouble(&isNumber);
    return isNumber ? checkNumberRange(value) : std::nullopt;
}

double requireNumber(QStringView text, const QString& what, const SourceLocation& location)
{
    if (const std::optional<double> value = parseNumber(text)) {
        return *value;
    }
    const QString excerpt = text.trimmed().left(40).toString();
    throw FileError(location.file,
                    (hasAmbiguousComma(excerpt)
                         ? Engine::tr("%1 is \"%2\", where the comma could mark decimals or thousands. Write "
                                      "it with a decimal point, or without the comma.")
                         : Engine::tr("%1 is \"%2\", which is not a number. Correct it."))
                        .arg(what, excerpt),
                    location.line);
}

Box requireCorners(const QStringList& texts, const SourceLocation& location)
{
    const auto number = [&](int i, const char* name) {
        return requireNumber(texts.value(i), name, location);
    };
    const Point first{number(0, "xmin"), number(1, "ymin")};
    return Box::fromCorners(first, {number(2, "xmax"), number(3, "ymax")});
}

bool parseFlag(const QString& text)
{
    static const QStringList yes = {"true", "yes", "y", "x"};
    return yes.contains(text.trimmed(), Qt::CaseInsensitive) || parseNumber(text).value_or(0) != 0;
}

std::string parseView(const QString& text)
{
    static const QStringList none = {"unspecified", "unknown", "none", "n/a", "na", "nan", "null", "-"};
    const QString view = text.toLower().replace(u'_', u' ').simplified().replace(u' ', u'-');
    if (none.contains(view)) {
        return {};
    }
    return view == "frontal" ? "front" : view.toStdString();
}

Occlusion parseOcclusion(const QString& text, const SourceLocation& location)
{
    QString level = toQString(parseView(text)).replace("over", ">").remove(u'-');
    if (level.isEmpty()) {
        return text.contains("none", Qt::CaseInsensitive) ? Occlusion::None : Occlusion::Unset;
    }
    const bool isPercent = level.contains(u'%');
    if (const Occlusion named = parseOcclusionName(level.remove(u'%').toStdString());
        named != Occlusion::Unset) {
        return named;
    }
    // A bare 1, 2 or 3 could be a fraction, a percentage or one of KITTI's levels.
    const double value = parseNumber(text.trimmed().remove(u'%')).value_or(-1);
    if (value >= 0 && value <= 100 && (isPercent || value < 1 || value >= 5)) {
        return quantizeOcclusion(isPercent || value >= 5 ? value / 100 : value);
    }
    throw FileError(location.file,
                    Engine::tr("The occlusion \"%1\" is unclear and stays unset. Write a percentage such as "
                               "20%, or >50, partly or largely.")
                        .arg(text),
                    location.line);
}

std::vector<std::pair<QString, SourceLocation>> readLines(const QString& file)
{
    static const QRegularExpression lineEnd("\r\n?|\n");
    std::vector<std::pair<QString, SourceLocation>> lines;
    int number = 0;
    for (const QString& line : readText(file).split(lineEnd)) {
        ++number;
        if (const QString text = line.trimmed(); !text.isEmpty()) {
            lines.emplace_back(text, SourceLocation{file, number});
        }
    }
    return lines;
}

QString peekText(const QString& file)
{
    return QTextStream(peekFile(file)).readAll();
}

QStringList filterByDirectoryContent(QStringList files, const QRegularExpression& row)
{
    // A directory that shows none in its first hundred files with text has another format.
    QSet<QString> directories;
    QHash<QString, int> misses;
    for (const QString& file : files) {
        if (const QString directory = QFileInfo(file).path();
            !directories.contains(directory) && misses[directory] < 100) {
            const QString text = peekText(file).replace(u'\r', u'\n');
            if (text.contains(row)) {
                directories.insert(directory);
            }
            misses[directory] += text.trimmed().isEmpty() ? 0 : 1;
        }
    }
    files.removeIf([&](const QString& file) { return !directories.contains(QFileInfo(file).path()); });
    return files;
}

QStringList filterBySuffix(const QStringList& files, const QStringList& suffixes)
{
    QStringList result;
    std::ranges::copy_if(files, std::back_inserter(result), [&](const QString& file) {
        return std::ranges::any_of(
            suffixes, [&](const QString& suffix) { return file.endsWith(suffix, Qt::CaseInsensitive); });
    });
    return result;
}

} // namespace houghlens
