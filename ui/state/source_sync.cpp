#include "ui/state/source_sync.h"

#include "engine/io/source_reader.h"
#include "ui/report/summary_text.h"

#include <QElapsedTimer>

namespace houghlens {
namespace {

constexpr qint64 minPollIntervalMilliseconds = 1000;
/// Limits polling of a large data set to this fraction of one core.
constexpr qint64 inverseDutyCycle = 20;

struct PollResult {
    std::uint64_t signature = 0;
    qint64 listingMilliseconds = 0;
    std::optional<Dataset> source; ///< Empty if it is unchanged or unreadable.
    QString problem;
};

/// A change is read once it is the same in two consecutive polls, so that no file is read half written.
PollResult readChangedSource(const LabelSource& source, std::uint64_t previousSignature,
                             const Context& context)
{
    QElapsedTimer timer;
    timer.start();
    PollResult result{.signature = computeSourceSignature(toQString(source.path)),
                      .listingMilliseconds = timer.elapsed()};
    if (result.signature != source.signature && result.signature == previousSignature &&
        QFileInfo::exists(toQString(source.path))) {
        try {
            result.source = readSource(source, context).dataset;
        } catch (const FileError& error) {
            result.problem = formatDiagnostic(toDiagnostic(error));
        }
    }
    return result;
}

} // namespace

SourceSync::SourceSync(Editor& editor, DatasetState& datasetState, JobRunner& jobs)
    : m_editor(editor), m_pollJobs(jobs), m_writeJobs(jobs, {.title = tr("Writing"), .writesOutput = true})
{
    m_pollJobs.cancelOn(datasetState, &DatasetState::datasetAboutToChange);
    m_writeJobs.cancelOn(datasetState, &DatasetState::datasetAboutToChange);
    connect(&m_timer, &QTimer::timeout, this, &SourceSync::pollSource);
    m_timer.start(minPollIntervalMilliseconds);
}

void SourceSync::pollSource()
{
    LabelSource source = m_editor.getLabels().source;
    if (source.path.empty() || m_pollJobs.isRunning() || m_writeJobs.isRunning()) {
        return;
    }
    // An unreadable state is reported once.
    const std::uint64_t previousSignature =
        m_polledSignature == m_unreadableSignature ? 0 : m_polledSignature;
    m_pollJobs.start(
        [source = std::move(source), previousSignature](const Context& context) {
            return readChangedSource(source, previousSignature, context);
        },
        [this](const PollResult& result) {
            m_polledSignature = result.signature;
            m_timer.setInterval(static_cast<int>(
                std::max(minPollIntervalMilliseconds, inverseDutyCycle * result.listingMilliseconds)));
            if (result.source) {
                m_editor.mergeChangedSource(*result.source);
            } else if (!result.problem.isEmpty()) {
                m_unreadableSignature = result.signature;
                Q_EMIT reported(tr("The label files changed, but were not merged. %1").arg(result.problem));
            }
        });
}

void SourceSync::writeBack()
{
    m_pollJobs.cancel();
    m_writeJobs.start([dataset = m_editor.getLabels()](
                          const Context& context) { return writeBackLabels(dataset, context); },
                      [this](const WriteBackSummary& summary) {
                          m_editor.finishWriteBack(summary);
                          Q_EMIT reported(formatWriteBackSummary(summary));
                      });
}

} // namespace houghlens
