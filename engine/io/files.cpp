#include "engine/io/files.h"

#include <QTextStream>

namespace houghlens {

QByteArray readFile(const QString& path)
{
    return QByteArray::fromStdString(readBytes(path.toStdString()));
}

QByteArray peekFile(const QString& path, qint64 count)
{
    return QByteArray::fromStdString(peekBytes(path.toStdString(), count));
}

QString readText(const QString& path)
{
    QString text = QTextStream(readFile(path)).readAll();
    if (const qsizetype invalidIndex = text.indexOf(QChar::ReplacementCharacter); invalidIndex >= 0) {
        throw FileError(path, Message::tr("The text is not UTF-8. Save the file with UTF-8 encoding."),
                        static_cast<int>(QStringView(text).first(invalidIndex).count(u'\n')) + 1);
    }
    return text;
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeBytesAtomically(path.toStdString(), toStringView(bytes));
}

void checkOutputFile(const QString& path, const std::function<bool(const QByteArray& head)>& isReplaceable)
{
    checkOutputPath(path.toStdString(), [&](std::string_view head) {
        return isReplaceable(QByteArray(head.data(), std::ssize(head)));
    });
}

void makeDirectory(const QString& path)
{
    createDirectories(path.toStdString());
}

} // namespace houghlens
