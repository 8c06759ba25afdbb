#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace houghlens {

struct CsvRow {
    QStringList fields; ///< Trimmed.
    int line = 0;       ///< Where the row ends, from 1.
};

/// Calls `onRow` for each row that has any text.
void parseCsv(const QString& text, char separator, const std::function<void(const CsvRow&)>& onRow);
std::vector<CsvRow> parseCsv(const QString& text, char separator);

/// Commas and UTF-8. Text that a spreadsheet would run as a formula gets a leading apostrophe.
QByteArray encodeCsv(const std::vector<QStringList>& rows);

/// Takes that apostrophe off again.
QString removeFormulaGuard(const QString& field);

} // namespace houghlens
