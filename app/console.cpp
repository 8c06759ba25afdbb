#include "app/console.h"

#include "ui/report/progress_text.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <csignal>
#include <cstdio>
#include <unistd.h>

namespace houghlens {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a signal handler reads it
std::atomic<const Context*> interruptibleContext = nullptr;

void handleInterrupt(int /*signal*/)
{
    if (const Context* context = interruptibleContext) {
        context->requestStop();
    }
}

void writeToStream(std::FILE* stream, const QByteArray& bytes)
{
    if ((std::fputs(bytes.constData(), stream) < 0 || std::fflush(stream) != 0) && stream == stdout) {
        throw Error(QCoreApplication::translate("Cli", "The result cannot be written to standard output.")
                        .toStdString());
    }
}

/// Replaces control characters, so that names from label files cannot inject escape sequences.
QByteArray encodeSanitizedLine(QString text)
{
    for (QChar& c : text) {
        c = c.category() == QChar::Other_Control && c != u'\n' ? QChar(QChar::ReplacementCharacter) : c;
    }
    return text.toUtf8() + '\n';
}

} // namespace

Console::Console()
    : m_context([this](const Progress& progress) { showProgress(progress); },
                [this](const Message& message) { printWarning(translateMessage(message)); }),
      m_isTerminal(isatty(STDERR_FILENO) != 0)
{
    interruptibleContext = &m_context;
    std::signal(SIGINT, handleInterrupt);
    std::signal(SIGTERM, handleInterrupt);
}

Console::~Console()
{
    clearProgress();
    interruptibleContext = nullptr;
}

void Console::print(const QString& line)
{
    clearProgress();
    writeToStream(stdout, encodeSanitizedLine(line));
}

void Console::print(const QJsonObject& json)
{
    clearProgress();
    writeToStream(stdout, QJsonDocument(json).toJson());
}

void Console::printWarning(const QString& line)
{
    clearProgress();
    writeToStream(stderr, encodeSanitizedLine(line));
}

void Console::showProgress(const Progress& progress)
{
    if (progress.fraction < m_lastFraction - 0.5) { // another call has begun
        m_sinceStart.restart();
    }
    m_lastFraction = progress.fraction;
    // Without a terminal, a line every two seconds replaces the bar.
    if (m_sinceShown.getElapsedSeconds() < (m_isTerminal ? 0.08 : 2)) {
        return;
    }
    m_sinceShown.restart();
    const QString text = formatProgress(progress, m_sinceStart.getElapsedSeconds());
    if (!m_isTerminal) {
        printWarning(text);
        return;
    }
    constexpr int barWidth = 24;
    const QString bar = QString(qRound(progress.fraction * barWidth), u'#').leftJustified(barWidth, u'.');
    writeToStream(stderr, "\r[" + bar.toUtf8() + "] " + text.toUtf8() + "\x1b[K");
    m_barIsShown = true;
}

void Console::clearProgress()
{
    if (std::exchange(m_barIsShown, false)) {
        std::fputs("\r\x1b[K", stderr);
    }
}

} // namespace houghlens
