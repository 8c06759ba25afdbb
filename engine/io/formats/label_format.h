#pragma once

#include "engine/io/formats/dataset_builder.h"

namespace houghlens {

/// A way in which labels are stored. Each is defined in the file of its name.
struct LabelFormat {
    const char* name;
    /// Which of the files hold labels in this format.
    QStringList (*matchFiles)(const QStringList& files);
    void (*read)(const QStringList& files, DatasetBuilder& builder);
    /// Whether one file lists many images. Several such files must be different splits, and are
    /// read one at a time.
    bool fileListsImages;
};

extern const LabelFormat vocXmlFormat;
extern const LabelFormat csvFormat;
extern const LabelFormat uiucFormat;
extern const LabelFormat pascalTextFormat;
extern const LabelFormat tudFormat;
extern const LabelFormat motFormat;
extern const LabelFormat kittiFormat;
extern const LabelFormat cocoFormat;
extern const LabelFormat yoloFormat;
extern const LabelFormat cvatFormat;
extern const LabelFormat labelMeFormat;
extern const LabelFormat imglabFormat;

} // namespace houghlens
