#pragma once

#include "engine/core/context.h"
#include "engine/core/error.h"
#include "engine/core/stopwatch.h"

#include <QJsonObject>
#include <QString>

namespace houghlens {

/// The terminal: results on standard output, progress and warnings on standard error, and Ctrl+C as a
/// request to stop. There is one at a time.
class Console {
public:
    Console();
    ~Console();
    Q_DISABLE_COPY_MOVE(Console)

    const Context& getContext() const { return m_context; }

    void print(const QString& line);
    void print(const QJsonObject& json);
    void printWarning(const QString& line);

private:
    void showProgress(const Progress& progress);
    void clearProgress();

    Context m_context;
    bool m_isTerminal;
    bool m_barIsShown = false;
    double m_lastFraction = 0;
    Stopwatch m_sinceStart;
    Stopwatch m_sinceShown;
};

} // namespace houghlens
