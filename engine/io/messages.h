#pragma once

#include "engine/core/error.h"
#include "engine/dataset/dataset.h"

#include <QCoreApplication>
#include <QString>

namespace houghlens {

/// The translation context of the engine's messages: Engine::tr("...").
struct Engine {
    Q_DECLARE_TR_FUNCTIONS(Engine)
};

inline QString toQString(const std::string& utf8)
{
    return QString::fromStdString(utf8);
}

/// "file:line: message".
inline QString formatDiagnostic(const Diagnostic& diagnostic)
{
    const QString line = diagnostic.line > 0 ? u':' + QString::number(diagnostic.line) : QString();
    return toQString(diagnostic.file) + line + ": " + toQString(diagnostic.message);
}

inline QString formatNestingError(int limit)
{
    return Engine::tr("elements are nested deeper than the limit of %1").arg(limit);
}

/// In the current language.
inline QString translateMessage(const Message& message)
{
    const QString pattern = QCoreApplication::translate(Message::translationContext, message.getSourceText(),
                                                        nullptr, message.getCount());
    return toQString(message.format(pattern.toStdString()));
}

inline Diagnostic toDiagnostic(const FileError& error)
{
    return {error.file, error.line, translateMessage(error.getMessage()).toStdString()};
}

} // namespace houghlens
