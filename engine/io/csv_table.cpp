#include "engine/io/csv_table.h"

#include <QScopeGuard>

#include <csv.h>

#include <algorithm>

namespace houghlens {
namespace {

struct CsvState {
    std::vector<CsvRow> rows;
    CsvRow row{{}, 1};
    int lastEnd = 0;
};

void onCsvField(void* data, std::size_t size, void* user)
{
    CsvState& state = *static_cast<CsvState*>(user);
    const QString field = QString::fromUtf8(static_cast<const char*>(data), static_cast<qsizetype>(size));
    state.row.line += static_cast<int>(field.count(u'\n'));
    state.row.fields.append(field.trimmed());
    state.lastEnd = 0;
}

void onCsvRowEnd(int end, void* user)
{
    CsvState& state = *static_cast<CsvState*>(user);
    if (!std::ranges::all_of(state.row.fields, &QString::isEmpty)) {
        state.rows.push_back(state.row);
    }
    state.row.fields.clear();
    state.row.line += end == '\n' && state.lastEnd == '\r' ? 0 : 1;
    state.lastEnd = end;
}

bool isFormulaLike(QStringView field)
{
    // The same guard keeps a leading space from being trimmed.
    return !field.isEmpty() && QStringView(u"=+-@ \t\r").contains(field.front());
}

QByteArray encodeCsvField(QString field)
{
    bool isNumber = false;
    field.toDouble(&isNumber);
    if (!isNumber && isFormulaLike(field)) {
        field.prepend(u'\'');
    }
    QByteArray bytes = field.toUtf8();
    if (std::ranges::none_of(bytes, [](char c) { return QByteArrayView(",;\"\r\n").contains(c); })) {
        return bytes;
    }
    QByteArray quoted(2 * bytes.size() + 2, Qt::Uninitialized);
    quoted.truncate(
        static_cast<qsizetype>(csv_write(quoted.data(), quoted.size(), bytes.data(), bytes.size())));
    return quoted;
}

} // namespace

void parseCsv(const QString& text, char separator, const std::function<void(const CsvRow&)>& onRow)
{
    // Rows are passed on between calls of the parser, which is C and must not see an exception.
    const QByteArray bytes = text.toUtf8();
    CsvState state;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    constexpr qsizetype chunk = 65536;
    for (qsizetype at = 0; at < bytes.size(); at += chunk) {
        csv_parse(&parser, bytes.data() + at, std::min(chunk, bytes.size() - at), onCsvField, onCsvRowEnd,
                  &state);
        std::ranges::for_each(std::exchange(state.rows, {}), onRow);
    }
    csv_fini(&parser, onCsvField, onCsvRowEnd, &state);
    std::ranges::for_each(state.rows, onRow);
}

std::vector<CsvRow> parseCsv(const QString& text, char separator)
{
    std::vector<CsvRow> rows;
    parseCsv(text, separator, [&](const CsvRow& row) { rows.push_back(row); });
    return rows;
}

QString removeFormulaGuard(const QString& field)
{
    return field.startsWith(u'\'') && isFormulaLike(QStringView(field).sliced(1)) ? field.sliced(1) : field;
}

QByteArray encodeCsv(const std::vector<QStringList>& rows)
{
    QByteArray bytes;
    for (const QStringList& row : rows) {
        QByteArrayList fields;
        std::ranges::transform(row, std::back_inserter(fields), encodeCsvField);
        bytes += fields.join(',') + '\n';
    }
    return bytes;
}

} // namespace houghlens
