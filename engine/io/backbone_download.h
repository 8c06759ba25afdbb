#pragma once

#include "engine/backends/backbone_access.h"

namespace houghlens {

/// The FileDownloader for setBackboneDownloader(). It uses the system proxy, and each megabyte is a progress
/// step. It needs a QCoreApplication, and blocks the calling thread, which may be any.
void downloadFile(const DownloadRequest& request, const Context& context);

} // namespace houghlens
