#include "ui/backends/forest/forest_extension.h"

#include "engine/backends/forest/forest_backend.h"
#include "ui/backends/forest/channel_layer.h"
#include "ui/backends/forest/leaf_table.h"

namespace houghlens {

BackendExtension createForestExtension(const InspectionState& inspection, JobRunner& jobs,
                                       PatchPanel& patchPanel, QWidget* parent)
{
    auto* channelLayer = new ChannelLayer(inspection, jobs, parent);
    return {.backendName = getForestBackend().getName(),
            .imageLayer = channelLayer,
            .layerAction = channelLayer->createMenu(parent)->menuAction(),
            .patchView = new LeafTable(inspection, jobs, patchPanel, parent)};
}

} // namespace houghlens
