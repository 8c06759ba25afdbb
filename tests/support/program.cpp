#include "tests/support/program.h"

#include <QFileInfo>
#include <QProcess>

namespace houghlens {
namespace {

ProcessResult runProcess(const QString& program, const QStringList& arguments,
                         const std::function<void(QProcess&)>& onStarted)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(variable);
    }
    environment.insert("PATH", QFileInfo(HOUGHLENS_PROGRAM).path() + u':' + environment.value("PATH"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    if (onStarted && process.waitForStarted()) {
        onStarted(process);
    }
    const bool hasExited = process.waitForFinished(900'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace

ProcessResult runProgram(const QStringList& arguments, const std::function<void(QProcess&)>& onStarted)
{
    return runProcess(HOUGHLENS_PROGRAM, arguments, onStarted);
}

ProcessResult runShell(const QString& script, const QStringList& arguments)
{
    return runProcess("sh", QStringList{"-ec", script, "sh"} + arguments, {});
}

} // namespace houghlens
