#pragma once

#include "ui/report/chart.h"

#include <memory>

namespace houghlens {

/// Text, tables and charts, written as one self-contained HTML page and as files of their own.
class Report {
public:
    explicit Report(QString title) : m_title(std::move(title)) {}

    void addText(const QString& text) { m_parts.push_back({{}, text, {}, {}}); }
    /// `name` is the stem of its files.
    void addTable(const QString& name, Table table) { m_parts.push_back({name, {}, std::move(table), {}}); }
    void addChart(const QString& name, std::shared_ptr<const Chart> chart)
    {
        m_parts.push_back({name, {}, {}, std::move(chart)});
    }

    /// The text and tables, for a terminal.
    QString toPlainText() const;

    /// Throws an Error if the directory cannot be written, or holds files but no earlier report.
    static void checkDirectory(const QString& directory);
    /// It needs a QGuiApplication.
    void write(const QString& directory) const;

private:
    struct Part {
        QString name;
        QString text;
        Table table;
        std::shared_ptr<const Chart> chart;
    };

    QString m_title;
    std::vector<Part> m_parts;
};

/// Columns padded to line up.
QString formatTable(const Table& table);

} // namespace houghlens
