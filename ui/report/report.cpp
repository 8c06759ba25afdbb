#include "ui/report/report.h"

#include "engine/io/csv_table.h"
#include "engine/io/files.h"
#include "engine/io/messages.h"
#include "ui/report/figure_export.h"

#include <QDir>

namespace houghlens {
namespace {

constexpr QLatin1String pageFile("report.html");
constexpr QLatin1String pageStart(R"(<!DOCTYPE html>
<meta charset="utf-8">
<meta name="generator" content="HoughLens">
<style>
body { font: 15px/1.5 sans-serif; max-width: 56em; margin: 2em auto; padding: 0 1em; color: #222; background: #fff }
table { border-collapse: collapse; margin: 1.5em 0 }
caption { text-align: left; font-weight: bold; white-space: nowrap }
th, td { padding: 0.2em 0.9em; border-bottom: 1px solid #ddd; text-align: right }
th:first-child, td:first-child { text-align: left; padding-left: 0 }
img { max-width: 100% }
</style>
)");

QString makeHtmlElement(const QString& tag, const QString& text)
{
    return QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

QString makeHtmlTable(const Table& table)
{
    QString html = "<table>" + makeHtmlElement("caption", table.title) + u'\n';
    for (const QStringList& row : table.rows) {
        html += "<tr>";
        for (const QString& cell : row) {
            html += makeHtmlElement(&row == table.rows.data() ? "th" : "td", cell);
        }
        html += "</tr>\n";
    }
    return html + "</table>";
}

} // namespace

QString formatTable(const Table& table)
{
    std::map<qsizetype, qsizetype> widths;
    for (const QStringList& row : table.rows) {
        for (qsizetype i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], row[i].size());
        }
    }
    QStringList lines(table.title);
    for (QStringList row : table.rows) {
        for (qsizetype i = 0; i < row.size(); ++i) {
            row[i] = i == 0 ? row[i].leftJustified(widths[i]) : row[i].rightJustified(widths[i]);
        }
        lines.append("  " + row.join("  "));
    }
    return lines.join(u'\n');
}

QString Report::toPlainText() const
{
    QStringList blocks;
    for (const Part& part : m_parts) {
        if (!part.chart) {
            blocks.append(part.name.isEmpty() ? part.text : formatTable(part.table));
        }
    }
    return blocks.join("\n\n");
}

void Report::checkDirectory(const QString& directory)
{
    const QDir dir(directory);
    const auto isReport = [](const QByteArray& start) {
        return start.contains(R"(name="generator" content="HoughLens")");
    };
    if (!isReport(peekFile(dir.filePath(pageFile))) &&
        !dir.entryList({"*.csv", "*.png", "*.svg", "*.pdf"}, QDir::Files).isEmpty()) {
        throw FileError(directory, Engine::tr("This directory contains tables or figures that a report could "
                                              "overwrite. Choose a new directory."));
    }
    checkOutputFile(dir.filePath(pageFile), isReport);
}

void Report::write(const QString& directory) const
{
    checkDirectory(directory);
    const QDir dir(directory);
    QStringList html = {pageStart + makeHtmlElement("title", m_title), makeHtmlElement("h1", m_title)};
    QMap<QString, QByteArray> files;
    for (const Part& part : m_parts) {
        if (part.chart) {
            for (const QString& format : getChartFormats()) {
                files[part.name + u'.' + format] = encodeChart(*part.chart, format);
            }
            html.append(
                QString(R"(<p><img alt="%1" src="data:image/svg+xml;base64,%2"></p>)")
                    .arg(part.chart->getTitle().toHtmlEscaped(), files[part.name + ".svg"].toBase64()));
        } else if (!part.name.isEmpty()) {
            files[part.name + ".csv"] = encodeCsv(part.table.rows);
            html.append(makeHtmlTable(part.table));
        } else {
            html.append(makeHtmlElement("p", part.text));
        }
    }
    writeFile(dir.filePath(pageFile), html.join(u'\n').toUtf8() + '\n');
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        writeFile(dir.filePath(name), bytes);
    }
}

} // namespace houghlens
