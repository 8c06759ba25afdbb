#include "ui/state/preview.h"

#include "engine/io/messages.h"
#include "ui/report/overlays.h"

#include <QPainter>

namespace houghlens {

Preview::Preview(InspectionState& inspection, JobRunner& jobs) : m_inspection(inspection), m_jobs(jobs)
{
    connect(&inspection.getModelState(), &ModelState::modelChanged, this, &Preview::clearEdits);
    connect(&inspection, &InspectionState::detected, this, &Preview::updateResult);
    connect(&inspection, &InspectionState::imageChanged, this, [this] {
        for (Edits& edits : m_history) {
            edits.occluders.clear();
        }
        setEdits({.mutedExamples = m_edits.mutedExamples, .mutedViews = m_edits.mutedViews});
    });
}

void Preview::muteExample(ExampleId example)
{
    m_inspection.setExample(std::nullopt);
    pushEdit([&](Edits& edits) { edits.mutedExamples.insert(example); });
}

void Preview::setViewMuted(const std::string& view, bool muted)
{
    pushEdit([&](Edits& edits) {
        edits.mutedViews.erase(view);
        if (muted) {
            edits.mutedViews.insert(view);
        }
    });
}

void Preview::occlude(const Box& box)
{
    pushEdit([&](Edits& edits) { edits.occluders.push_back(roundOutward(box)); });
}

void Preview::pushEdit(const std::function<void(Edits&)>& edit)
{
    Edits next = m_history.emplace_back(m_edits);
    edit(next);
    setEdits(std::move(next));
}

void Preview::undoLastEdit()
{
    while (!m_history.empty() && m_history.back() == m_edits) {
        m_history.pop_back();
    }
    setEdits(m_history.empty() ? Edits() : m_history.back());
}

void Preview::clearEdits()
{
    m_history.clear();
    setEdits({});
}

void Preview::setEdits(Edits edits)
{
    if (edits.occluders != m_edits.occluders) {
        m_occludedResult.reset();
    }
    m_edits = std::move(edits);
    updateResult();
    Q_EMIT changed();
}

void Preview::updateResult()
{
    m_jobs.cancel();
    if (!m_inspection.getBaseResult()) {
        return;
    }
    const auto unmuted = m_edits.occluders.empty() ? m_inspection.getBaseResult() : m_occludedResult;
    if (!unmuted) {
        startOccludedDetection();
    } else if (!m_edits.mutedExamples.empty() || !m_edits.mutedViews.empty()) {
        startMuting(unmuted);
    } else if (unmuted != m_inspection.getResult()) {
        m_inspection.setPreview(unmuted);
    }
}

void Preview::startOccludedDetection()
{
    m_jobs.start(
        [active = m_inspection.getModelState().getActive(), image = m_inspection.getImage(),
         occluders = m_edits.occluders](const Context& context) {
            LoadedImage occluded{image.pixels, image.fingerprint};
            for (const Box& box : occluders) {
                QPainter(&occluded.pixels).fillRect(toQt(box), occluderColour);
            }
            return active->detectInImage(ShownImage::fromLoadedImage(image.index, occluded), context);
        },
        [this](std::shared_ptr<const ImageDetectionResult> result) {
            m_occludedResult = std::move(result);
            updateResult();
        });
}

void Preview::startMuting(const std::shared_ptr<const ImageDetectionResult>& unmuted)
{
    m_jobs.start(
        [active = m_inspection.getModelState().getActive(), image = m_inspection.getImage(), edits = m_edits,
         unmuted](const Context&) {
            MuteSet muted;
            for (const ExampleId example : edits.mutedExamples) {
                muted.addExample(example);
            }
            for (const std::string& view : edits.mutedViews) {
                muted.addView(active->detector.getModel(), view);
            }
            return active->makeImageResult(active->detector.mute(unmuted->result, muted), image);
        },
        [this](std::shared_ptr<const ImageDetectionResult> result) {
            m_inspection.setPreview(std::move(result));
        });
}

QString Preview::getDescription() const
{
    QStringList parts;
    if (!m_edits.mutedExamples.empty()) {
        parts.append(tr("%n example(s) muted", nullptr, static_cast<int>(m_edits.mutedExamples.size())));
    }
    for (const std::string& view : m_edits.mutedViews) {
        parts.append(tr("%1 muted").arg(toQString(view)));
    }
    if (!m_edits.occluders.empty()) {
        parts.append(tr("%n occluder(s)", nullptr, static_cast<int>(m_edits.occluders.size())));
    }
    return parts.join(", ");
}

} // namespace houghlens
