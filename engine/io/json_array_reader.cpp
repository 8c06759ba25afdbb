#include "engine/io/json_array_reader.h"

#include "engine/io/files.h"
#include "engine/io/json_values.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QTextStream>

namespace houghlens {
namespace {

/// Tracks the nesting of JSON text, to find the commas between the elements of the outermost array.
class JsonNesting {
public:
    /// Returns the index of the last such comma in `text`, which continues the earlier calls; -1 if it has
    /// none.
    qsizetype findLastSeparator(QStringView text)
    {
        qsizetype separator = -1;
        for (qsizetype i = 0; i < text.size(); ++i) {
            const char16_t c = text[i].unicode();
            if (m_isInString) {
                m_isInString = m_isEscaped || c != u'"';
                m_isEscaped = !m_isEscaped && c == u'\\';
            } else {
                m_isInString = c == u'"';
                m_depth += (c == u'[' || c == u'{' ? 1 : 0) - (c == u']' || c == u'}' ? 1 : 0);
                separator = c == u',' && m_depth == 1 ? i : separator;
            }
        }
        return separator;
    }

private:
    qsizetype m_depth = 0;
    bool m_isInString = false;
    bool m_isEscaped = false;
};

} // namespace

bool forEachObjectInJsonArray(const QString& path, const std::function<void(const QJsonObject&)>& visit)
{
    constexpr qint64 chunkLength = 1 << 20;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        readFile(path); // throws the error that names the cause
    }
    QTextStream stream(&file);
    JsonNesting nesting;
    QString pending;
    int firstLine = 1;
    do {
        const QString chunk = stream.read(chunkLength);
        const qsizetype separator = nesting.findLastSeparator(chunk);
        pending += chunk;
        if (!QStringView(pending).trimmed().startsWith(u'[') && !QStringView(pending).trimmed().isEmpty()) {
            return false;
        }
        if (separator < 0 && !stream.atEnd() && pending.size() < maxFileMegabytes * chunkLength / 2) {
            continue;
        }
        // The elements so far are parsed as an array of their own.
        const bool isLast = stream.atEnd() || separator < 0;
        const qsizetype end = isLast ? pending.size() : pending.size() - chunk.size() + separator;
        const QString elements = pending.first(end) + (isLast ? "" : "]");
        for (const auto& element : parseJson(elements, path, firstLine).array()) {
            visit(element.toObject());
        }
        firstLine += static_cast<int>(elements.count(u'\n'));
        pending = isLast ? QString() : u'[' + pending.sliced(end + 1);
    } while (!stream.atEnd());
    return true;
}

} // namespace houghlens
