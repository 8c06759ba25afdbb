#include "engine/io/csv_table.h"
#include "engine/io/files.h"
#include "engine/io/formats/label_format.h"
#include "engine/io/formats/label_values.h"
#include "engine/io/formats/label_writer.h"
#include "engine/io/formats/properties.h"

#include <QRegularExpression>

namespace houghlens {
namespace {

const QStringList& getCornerColumns()
{
    static const QStringList names = {"xmin", "ymin", "xmax", "ymax"};
    return names;
}

QString normalizeColumnTitle(const QString& title)
{
    static const QRegularExpression punctuation(R"([\s_.-]|\(.*\)|\[.*\])");
    return title.toLower().remove(punctuation);
}

/// The name under which this reader knows a column; empty for any other.
QString getColumnRole(const QString& title)
{
    static const QHash<QString, QString> roles = {{"filename", "filename"},
                                                  {"file", "filename"},
                                                  {"image", "filename"},
                                                  {"imagename", "filename"},
                                                  {"imagepath", "filename"},
                                                  {"path", "filename"},
                                                  {"filepath", "filename"},
                                                  {"class", "class"},
                                                  {"classname", "class"},
                                                  {"label", "class"},
                                                  {"category", "class"},
                                                  {"xmin", "xmin"},
                                                  {"ymin", "ymin"},
                                                  {"xmax", "xmax"},
                                                  {"ymax", "ymax"},
                                                  {"x1", "xmin"},
                                                  {"y1", "ymin"},
                                                  {"x2", "xmax"},
                                                  {"y2", "ymax"},
                                                  {"view", "view"},
                                                  {"occlusion", "occlusion"},
                                                  {"difficult", "difficult"},
                                                  {"truncated", "truncated"},
                                                  {"split", "split"},
                                                  {"ignore", "ignore"},
                                                  {"negative", "negative"},
                                                  {"hardnegative", "negative"}};
    return roles.value(normalizeColumnTitle(title));
}

/// Gives each role that no column has to a column with a less specific title. "width" is the box's only where
/// there is no xmax: beside one it is the image's.
void assignFallbackRoles(const QStringList& titles, QStringList& roles)
{
    struct Fallback {
        QString role;
        QString replacedRole;
        QStringList titles;
    };
    static const std::vector<Fallback> fallbacks = {
        {"filename", {}, {"imageid", "img", "imgname", "imagefile"}},
        {"class",
         {},
         {"labelname", "categoryname", "species", "type", "object", "tag", "name", "classid", "categoryid"}},
        {"ignore", {}, {"isgroupof", "iscrowd"}},
        {"xmin", {}, {"bboxx", "left", "x"}},
        {"ymin", {}, {"bboxy", "top", "y"}},
        {"xcentre", "xmin", {"xcenter", "xcentre", "centerx", "cx"}},
        {"ycentre", "ymin", {"ycenter", "ycentre", "centery", "cy"}},
        {"xmax", {}, {"right"}},
        {"ymax", {}, {"bottom"}},
        {"width", "xmax", {"bboxwidth", "bboxw", "boxwidth", "w", "width"}},
        {"height", "ymax", {"bboxheight", "bboxh", "boxheight", "h", "height"}}};
    QStringList normalizedTitles;
    std::ranges::transform(titles, std::back_inserter(normalizedTitles), normalizeColumnTitle);
    for (const Fallback& fallback : fallbacks) {
        for (const QString& title : fallback.titles) {
            const qsizetype column = normalizedTitles.indexOf(title);
            if (column >= 0 && !roles.contains(fallback.role) &&
                (fallback.replacedRole.isEmpty() || !roles.contains(fallback.replacedRole))) {
                roles[column] = fallback.role;
            }
        }
    }
}

struct CsvHeader {
    char separator = ',';
    CsvRow row;
    QStringList roles;

    QStringList listMissingRoles() const
    {
        QStringList names = QStringList("filename") + getCornerColumns();
        const bool hasSize = roles.contains("width") && roles.contains("height");
        const bool hasCentre = hasSize && roles.contains("xcentre") && roles.contains("ycentre");
        names.removeIf([&](const QString& name) {
            return roles.contains(name) || (hasSize && name.endsWith("max")) ||
                   (hasCentre && name.endsWith("min"));
        });
        return names;
    }
};

/// The separator and the row that give most of the required columns. Titles may stand above it.
CsvHeader findHeader(const QString& text)
{
    CsvHeader best;
    for (const char separator : {',', ';', '\t', '|'}) {
        for (const CsvRow& row : parseCsv(text.left(8192), separator)) {
            CsvHeader header{separator, row};
            std::ranges::transform(row.fields, std::back_inserter(header.roles), getColumnRole);
            assignFallbackRoles(row.fields, header.roles);
            if (header.listMissingRoles().size() < best.listMissingRoles().size()) {
                best = header;
            }
            if (best.listMissingRoles().isEmpty()) {
                return best;
            }
        }
    }
    return best;
}

QStringList matchCsvFiles(const QStringList& files)
{
    // Other tables may lie in the directory. One with some of the corners is meant as labels.
    QStringList tables = filterBySuffix(files, {".csv", ".tsv"});
    if (files.size() > 1) {
        tables.removeIf([](const QString& file) {
            const CsvHeader header = findHeader(peekText(file));
            const auto hasCornerTitle = [](const QString& title) {
                return getCornerColumns().contains(getColumnRole(title));
            };
            return header.listMissingRoles().size() >= 4 ||
                   (!header.listMissingRoles().isEmpty() &&
                    std::ranges::none_of(header.row.fields, hasCornerTitle));
        });
    }
    return tables;
}

class CsvLabelReader {
public:
    CsvLabelReader(QString file, DatasetBuilder& builder) : m_file(std::move(file)), m_builder(builder) {}

    void read()
    {
        const QString text = readText(m_file);
        m_header = findHeader(text);
        checkHeader();
        if (!m_header.roles.contains("class")) {
            m_builder.useUnnamedClass();
        }
        parseCsv(text, m_header.separator, [&](const CsvRow& row) {
            if (row.line > m_header.row.line && row.fields != m_header.row.fields && !isComment(row)) {
                readRow(row);
            }
        });
    }

private:
    void checkHeader() const
    {
        if (const QStringList missing = m_header.listMissingRoles(); !missing.isEmpty()) {
            throw FileError(m_file,
                            Engine::tr("No column is headed %1. The header must have filename, class, xmin, "
                                       "ymin, xmax and ymax.")
                                .arg(missing.join(", ")),
                            m_header.row.line);
        }
        for (const QString& role : m_header.roles) {
            if (!role.isEmpty() && m_header.roles.count(role) > 1) {
                throw FileError(
                    m_file,
                    Engine::tr("More than one column could be %1. Rename or remove the others.").arg(role),
                    m_header.row.line);
            }
        }
    }

    static bool isComment(const CsvRow& row) { return row.fields.first().startsWith("# "); }

    QString getField(const CsvRow& row, const QString& role) const
    {
        return removeFormulaGuard(row.fields.value(m_header.roles.indexOf(role)));
    }

    void readRow(const CsvRow& row)
    {
        const SourceLocation location{m_file, row.line};
        const QString name = getField(row, "filename");
        const bool hasBox = std::ranges::any_of(
            m_boxRoles, [&](const QString& role) { return !getField(row, role).isEmpty(); });
        if (name.isEmpty()) {
            // It could belong to the image above, as in a sheet with merged cells, or to any other.
            if (hasBox) {
                throw FileError(
                    m_file, Engine::tr("This row has a box but no file name. Write the name in every row."),
                    row.line);
            }
            return;
        }
        if (!hasBox && !name.contains(u'.') && m_builder.getFinder().findByName(name, m_file).isEmpty()) {
            m_builder.report(
                location,
                Engine::tr("\"%1\" is neither an image nor a box, so the row is skipped.").arg(name));
            return;
        }
        if (name != m_previousImage.first) {
            m_previousImage = {name, m_builder.addImageNamed(name, location)};
        }
        const std::size_t image = m_previousImage.second;
        m_builder.addToSplit(image, normalizeSplitName(getField(row, "split")));
        m_builder.runGuarded(image, [&] {
            if (hasBox || !getField(row, "class").isEmpty()) {
                m_builder.addObject(image, parseObject(row, location), location,
                                    parseFlag(getField(row, "negative")) ? &ImageEntry::hardNegatives
                                    : parseFlag(getField(row, "ignore")) ? &ImageEntry::ignoreRegions
                                                                         : &ImageEntry::objects);
            }
        });
    }

    Box parseBox(const CsvRow& row, const SourceLocation& location) const
    {
        if (!m_header.roles.contains("width")) {
            return requireCorners(
                {getField(row, "xmin"), getField(row, "ymin"), getField(row, "xmax"), getField(row, "ymax")},
                location);
        }
        const auto getNumber = [&](const char* role) {
            return requireNumber(getField(row, role), role, location);
        };
        if (m_header.roles.contains("xcentre")) {
            return Box::fromCentre({getNumber("xcentre"), getNumber("ycentre")}, getNumber("width"),
                                   getNumber("height"));
        }
        const Point corner{getNumber("xmin"), getNumber("ymin")};
        return {corner.x, corner.y, corner.x + getNumber("width"), corner.y + getNumber("height")};
    }

    Object parseObject(const CsvRow& row, const SourceLocation& location)
    {
        if (!std::all_of(row.fields.begin() + std::min(row.fields.size(), m_header.roles.size()),
                         row.fields.end(), std::mem_fn(&QString::isEmpty))) {
            throw FileError(m_file,
                            Engine::tr("The row has more values than the header. Put quotes around values "
                                       "that hold the separator."),
                            row.line);
        }
        Object object{m_header.roles.contains("class") ? getField(row, "class").toStdString() : unnamedClass,
                      parseBox(row, location), parseView(getField(row, "view"))};
        object.difficult = parseFlag(getField(row, "difficult"));
        object.truncated = parseFlag(getField(row, "truncated"));
        try {
            object.occlusion = parseOcclusion(getField(row, "occlusion"), location);
        } catch (const FileError& error) {
            m_builder.report(error);
        }
        for (qsizetype column = 0; column < m_header.roles.size(); ++column) {
            const QString title = m_header.row.fields[column].toLower();
            if (m_header.roles[column].isEmpty() && !title.isEmpty()) {
                if (const std::optional<double> value = parseNumber(row.fields.value(column))) {
                    object.attributes[title.toStdString()] = *value;
                } else if (!row.fields.value(column).isEmpty()) {
                    object.extras[m_header.row.fields[column].toStdString()] =
                        row.fields[column].toStdString();
                }
            }
        }
        if (!m_header.roles.contains("class") && !object.extras.empty() &&
            !std::exchange(m_hasReportedClassColumn, true)) {
            m_builder.report({m_file, m_header.row.line},
                             Engine::tr("There is no class column, so all boxes have one class. If \"%1\" "
                                        "holds the classes, rename it to class.")
                                 .arg(toQString(object.extras.begin()->first)));
        }
        return object;
    }

    QString m_file;
    DatasetBuilder& m_builder;
    CsvHeader m_header;
    bool m_hasReportedClassColumn = false;
    QStringList m_boxRoles = getCornerColumns() + QStringList{"xcentre", "ycentre"};
    std::pair<QString, std::size_t> m_previousImage; ///< The image of the row before.
};

void readCsv(const QStringList& files, DatasetBuilder& builder)
{
    builder.allowNormalizedCoordinates();
    CsvLabelReader(files.first(), builder).read();
}

using CsvCells = QMap<QString, QString>;

CsvCells makeCsvCells(const Object& object, ObjectList list)
{
    CsvCells cells = {{"class", toQString(object.className)},
                      {"xmin", formatNumber(object.box.x0)},
                      {"ymin", formatNumber(object.box.y0)},
                      {"xmax", formatNumber(object.box.x1)},
                      {"ymax", formatNumber(object.box.y1)}};
    const QJsonObject properties = getProperties(object);
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        if (*property != QJsonValue(false) && !cells.contains(property.key())) {
            cells[property.key()] = property->isBool() ? "1" : formatProperty(*property);
        }
    }
    for (const auto& [name, value] : object.extras) {
        cells[toQString(name)] = toQString(value);
    }
    if (list != &ImageEntry::objects) {
        cells[list == &ImageEntry::ignoreRegions ? "ignore" : "negative"] = "1";
    }
    return cells;
}

ExportedFiles writeCsv(const ExportSource& source)
{
    ExportedFiles files;
    std::vector<CsvCells> records;
    QStringList header = {"filename", "class", "xmin", "ymin", "xmax", "ymax"};
    for (const ExportedImage& image : source.images) {
        if (!image.hasLabels()) {
            continue;
        }
        files.copy(image, image.name);
        std::vector<CsvCells> own;
        for (const ObjectList list : objectLists) {
            std::ranges::transform(image.entry.*list, std::back_inserter(own),
                                   [&](const Object& object) { return makeCsvCells(object, list); });
        }
        own.resize(std::max<std::size_t>(own.size(), 1)); // an empty image is a row with its name alone
        for (CsvCells& cells : own) {
            cells["filename"] = image.name;
            if (!image.splits.isEmpty()) {
                cells["split"] = image.splits.first();
            }
            std::copy_if(cells.keyBegin(), cells.keyEnd(), std::back_inserter(header),
                         [&](const QString& key) { return !header.contains(key); });
            records.push_back(cells);
        }
    }
    std::vector<QStringList> rows = {header};
    for (const CsvCells& cells : records) {
        std::ranges::transform(header, std::back_inserter(rows.emplace_back()),
                               [&](const QString& key) { return cells.value(key); });
    }
    files.labels["labels.csv"] = encodeCsv(rows);
    return files;
}

} // namespace

const LabelFormat csvFormat{"csv", matchCsvFiles, readCsv, true};
const LabelWriter csvWriter{"csv", ".csv", Properties | IgnoreRegions | HardNegatives | OneSplit, writeCsv};

} // namespace houghlens
