#pragma once

#include "engine/workflows/export_labels.h"

namespace houghlens {

struct WriteBackSummary {
    std::size_t imageCount = 0; ///< Whose labels were written.
    std::size_t fileCount = 0;
    QString backupDirectory; ///< Holds the replaced files; empty if nothing was written.
    QStringList losses;      ///< What stays only in the project, each with its count.
    Dataset before;          ///< The source as it was read before writing.
    Dataset after;           ///< The source as it was read back.
};

/// Writes the edited labels into the source files. Each file is copied to a backup and replaced atomically.
/// If the files do not read back as expected, all are restored and an Error is thrown.
WriteBackSummary writeBackLabels(const Dataset& dataset, const Context& context = {});

/// Makes the written files the base of later merges. The project keeps what they cannot hold.
void applyWriteBack(Dataset& dataset, const WriteBackSummary& summary);

} // namespace houghlens
