#pragma once

#include <QJsonDocument>
#include <QStringList>

class QProcess;

namespace houghlens {

/// The exit status and output of a process.
struct ProcessResult {
    int status = -1;
    QString output;
    QString errors;

    QJsonDocument parseJson() const { return QJsonDocument::fromJson(output.toUtf8()); }
};

/// Runs houghlens without a display.
ProcessResult runProgram(const QStringList& arguments, const std::function<void(QProcess&)>& onStarted = {});

/// Runs a POSIX shell script, which finds the program as `houghlens` and `arguments` as $1 and so on.
ProcessResult runShell(const QString& script, const QStringList& arguments = {});

} // namespace houghlens
