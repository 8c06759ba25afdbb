<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>Wrote %n detection(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n detection to %1.</numerusform>
            <numerusform>Wrote %n detections to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) took %1 s.</source>
        <translation>
            <numerusform>%n image took %1 s.</numerusform>
            <numerusform>%n images took %1 s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s); houghlens info lists them all.</source>
        <translation>
            <numerusform>%n more problem; houghlens info lists them all.</numerusform>
            <numerusform>%n more problems; houghlens info lists them all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tested on %n image(s) of %1, by the %2 protocol.</source>
        <translation>
            <numerusform>Tested on %n image of %1, by the %2 protocol.</numerusform>
            <numerusform>Tested on %n images of %1, by the %2 protocol.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The project is merged with its source files. %n image(s) have edits that they lack.</source>
        <translation>
            <numerusform>The project is merged with its source files. %n image has edits that they lack.</numerusform>
            <numerusform>The project is merged with its source files. %n images have edits that they lack.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message numerus="yes">
        <source>%n box(es) lie wholly outside the image. Correct them.</source>
        <translation>
            <numerusform>%n box lies wholly outside the image. Correct it.</numerusform>
            <numerusform>%n boxes lie wholly outside the image. Correct them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trained &quot;%2&quot; on %n example(s) in %1 s.</source>
        <translation>
            <numerusform>Trained &quot;%2&quot; on %n example in %1 s.</numerusform>
            <numerusform>Trained &quot;%2&quot; on %n examples in %1 s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n object(s)</source>
        <translation>
            <numerusform>Wrote %n object</numerusform>
            <numerusform>Wrote %n objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n image(s) to %1.</source>
        <translation>
            <numerusform>in %n image to %1.</numerusform>
            <numerusform>in %n images to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: &quot;%2&quot; on %n example(s)</source>
        <translation>
            <numerusform>%1: &quot;%2&quot; on %n example</numerusform>
            <numerusform>%1: &quot;%2&quot; on %n examples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n label file(s), such as this one, are skipped: no split lists their images.</source>
        <translation>
            <numerusform>%n label file is skipped: no split lists its image.</numerusform>
            <numerusform>%n label files, such as this one, are skipped: no split lists their images.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n class</numerusform>
            <numerusform>%n classes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trained %2 classes on %n example(s) in %1 s: %3.</source>
        <translation>
            <numerusform>Trained %2 classes on %n example in %1 s: %3.</numerusform>
            <numerusform>Trained %2 classes on %n examples in %1 s: %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n unreadable image(s).</source>
        <translation>
            <numerusform>Skipped %n unreadable image.</numerusform>
            <numerusform>Skipped %n unreadable images.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n listed image(s) have no label file and are excluded from the split.</source>
        <translation>
            <numerusform>%n listed image has no label file and is excluded from the split.</numerusform>
            <numerusform>%n listed images have no label file and are excluded from the split.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n example(s).</source>
        <translation>
            <numerusform>Added %n example.</numerusform>
            <numerusform>Added %n examples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Muted %n example(s) with an outdated box or class.</source>
        <translation>
            <numerusform>Muted %n example with an outdated box or class.</numerusform>
            <numerusform>Muted %n examples with an outdated box or class.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model has %n example(s), %1 of them muted.</source>
        <translation>
            <numerusform>The model has %n example, %1 muted.</numerusform>
            <numerusform>The model has %n examples, %1 of them muted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote the labels of %n image(s). The previous files are in %1.</source>
        <translation>
            <numerusform>Wrote the labels of %n image. The previous files are in %1.</numerusform>
            <numerusform>Wrote the labels of %n images. The previous files are in %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message numerus="yes">
        <source>Skipped %n box(es) of &quot;%1&quot; that are blank or outside their image.</source>
        <translation>
            <numerusform>Skipped %n box of &quot;%1&quot; that is blank or outside its image.</numerusform>
            <numerusform>Skipped %n boxes of &quot;%1&quot; that are blank or outside their image.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s), such as this one, were not read as labels: their format is not recognised.</source>
        <translation>
            <numerusform>%n file was not read as labels: its format is not recognised.</numerusform>
            <numerusform>%n files, such as this one, were not read as labels: their format is not recognised.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s), such as this one, are skipped: their format is not supported. Convert them to JPEG or PNG.</source>
        <translation>
            <numerusform>%n image is skipped: its format is not supported. Convert it to JPEG or PNG.</numerusform>
            <numerusform>%n images, such as this one, are skipped: their format is not supported. Convert them to JPEG or PNG.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on %n of these images, so results on them look better than on new ones.</source>
        <translation>
            <numerusform>The model was trained on %n of these images, so results on it look better than on new ones.</numerusform>
            <numerusform>The model was trained on %n of these images, so results on them look better than on new ones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on %n of the scored images, so this score is optimistic.</source>
        <translation>
            <numerusform>The model was trained on %n of the scored images, so this score is optimistic.</numerusform>
            <numerusform>The model was trained on %n of the scored images, so this score is optimistic.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) with missing or invalid labels are not scored.</source>
        <translation>
            <numerusform>%n image with missing or invalid labels is not scored.</numerusform>
            <numerusform>%n images with missing or invalid labels are not scored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n detection(s) on images outside %1, such as %2, are not scored.</source>
        <translation>
            <numerusform>%n detection on images outside %1, such as %2, is not scored.</numerusform>
            <numerusform>%n detections on images outside %1, such as %2, are not scored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n box(es) outside their image.</source>
        <translation>
            <numerusform>Skipped %n box outside its image.</numerusform>
            <numerusform>Skipped %n boxes outside their image.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) changed both in the project and in the source files. The project&apos;s labels are in effect.</source>
        <translation>
            <numerusform>%n image changed both in the project and in the source files. The project&apos;s labels are in effect.</numerusform>
            <numerusform>%n images changed both in the project and in the source files. The project&apos;s labels are in effect.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) that were unreadable or not part of the run are not scored.</source>
        <translation>
            <numerusform>%n image that was unreadable or not part of the run is not scored.</numerusform>
            <numerusform>%n images that were unreadable or not part of the run are not scored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n training image(s) are not scored.</source>
        <translation>
            <numerusform>%n training image is not scored.</numerusform>
            <numerusform>%n training images are not scored.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::ConflictDialog</name>
    <message numerus="yes">
        <source>%n box(es), %1 only here</source>
        <translation>
            <numerusform>%n box, %1 only here</numerusform>
            <numerusform>%n boxes, %1 only here</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::DataMenu</name>
    <message numerus="yes">
        <source>%n diagnostic(s) for the data. Everything else was read.</source>
        <translation>
            <numerusform>%n diagnostic for the data. Everything else was read.</numerusform>
            <numerusform>%n diagnostics for the data. Everything else was read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::DetectionPanel</name>
    <message numerus="yes">
        <source>%n false negative(s): see why</source>
        <translation>
            <numerusform>%n false negative: see why</numerusform>
            <numerusform>%n false negatives: see why</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::Editor</name>
    <message numerus="yes">
        <source>Merged %n image(s) that changed outside HoughLens.</source>
        <translation>
            <numerusform>Merged %n image that changed outside HoughLens.</numerusform>
            <numerusform>Merged %n images that changed outside HoughLens.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::EvaluateWorkspace</name>
    <message numerus="yes">
        <source>%1, %n class(es)</source>
        <translation>
            <numerusform>%1, %n class</numerusform>
            <numerusform>%1, %n classes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::MainWindow</name>
    <message numerus="yes">
        <source>Wrote %n frame(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n frame to %1.</numerusform>
            <numerusform>Wrote %n frames to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::ModelBar</name>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n class</numerusform>
            <numerusform>%n classes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trained on %n example(s) of %1</source>
        <translation>
            <numerusform>Trained on %n example of %1</numerusform>
            <numerusform>Trained on %n examples of %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::NearestExamplesModel</name>
    <message numerus="yes">
        <source>%n vote(s), %1 of the support</source>
        <translation>
            <numerusform>%n vote, %1 of the support</numerusform>
            <numerusform>%n votes, %1 of the support</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::PatchTool</name>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n vote</numerusform>
            <numerusform>%n votes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::Preview</name>
    <message numerus="yes">
        <source>%n example(s) muted</source>
        <translation>
            <numerusform>%n example muted</numerusform>
            <numerusform>%n examples muted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n occluder(s)</source>
        <translation>
            <numerusform>%n occluder</numerusform>
            <numerusform>%n occluders</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::Session</name>
    <message numerus="yes">
        <source>Detected in %n image(s).</source>
        <translation>
            <numerusform>Detected in %n image.</numerusform>
            <numerusform>Detected in %n images.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n image(s) again.</source>
        <translation>
            <numerusform>Found %n image again.</numerusform>
            <numerusform>Found %n images again.</numerusform>
        </translation>
    </message>
</context>
</TS>
