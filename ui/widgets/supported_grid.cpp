#include "ui/widgets/supported_grid.h"

#include "ui/common/match_style.h"
#include "ui/report/chart.h"
#include "ui/report/example_tile.h"
#include "ui/state/session.h"

namespace houghlens {

SupportedGrid::SupportedGrid(const char* name, QSize thumbnailSize, Session& session, QWidget* parent)
    : CropGrid(name, thumbnailSize, parent), m_session(session)
{
    setAccessibleName(tr("Detections that the example supports"));
    connectToSession(session);
}

void SupportedGrid::showExample(std::span<const TracedDetection> detections, std::optional<ExampleId> example)
{
    const ModelState& modelState = m_session.getModelState();
    std::vector<std::tuple<std::size_t, ScoredBox, double>> rows;
    for (const auto& [detection, share] :
         findSupportedDetections(detections.first(example ? detections.size() : 0), example.value_or(0))) {
        const std::string className =
            modelState.getLabelClass(modelState.getModel()->classes[detection->classIndex].name);
        rows.emplace_back(detection->image, ScoredBox{detection->box, detection->score, className}, share);
    }
    getCrops().setCrops(
        rows.size(), [rows, protocol = modelState.getProtocol(),
                      dataset = m_session.getDatasetState().getData().dataset](std::size_t row) {
            const auto& [image, box, share] = rows[row];
            const MatchStyle style = MatchStyle::fromStatus(
                matchImage(*dataset, image, {&box, 1}, {box.className}, protocol).matches.front());
            Crop crop = Crop::fromImage(dataset, {image, box.box, box.className}, style.colour, style.line);
            crop.caption = (style.sign + u' ' + formatPercent(share)).trimmed();
            crop.description += u'\n' + tr("It scores %1, and has %2 of its support from this example.")
                                            .arg(formatFixed(box.score, 2), formatPercent(share));
            return crop;
        });
}

} // namespace houghlens
