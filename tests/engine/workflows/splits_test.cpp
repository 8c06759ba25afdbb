#include "engine/workflows/splits.h"
#include "tests/support/testing.h"

namespace houghlens {

class SplitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void neighbouringFramesStayTogether()
    {
        Dataset video;
        Dataset clips;
        for (int i = 0; i < 50; ++i) {
            video.images.append({"frame" + std::to_string(i) + ".jpg", {}, Review::Reviewed});
            clips.images.append({"clip" + std::to_string(i / 5) + "_" + std::to_string(i % 5) + ".jpg",
                                 {},
                                 Review::Reviewed});
        }
        QVERIFY((makeSplits(video, 0.1).at("val") == ImageIndices{45, 46, 47, 48, 49}));
        const ImageIndices val = makeSplits(clips, 0.2).at("val");
        QCOMPARE(val.size(), 10U);
        QVERIFY(val[0] % 5 == 0 && val[4] == val[0] + 4 && val[5] % 5 == 0 && val[9] == val[5] + 4);
    }

    void reviewedImagesAreStratifiedAndTestStays()
    {
        // Five cats, five dogs, two test images, one partly labelled image and three unlabelled ones.
        Dataset dataset;
        for (int i = 0; i < 16; ++i) {
            ImageEntry entry{
                "photo" + std::to_string(i) + ".jpg", {}, i < 12 ? Review::Reviewed : Review::Unreviewed};
            entry.objects.resize(i < 13 ? 1 : 0, {i < 5 ? "cat" : "dog", {0, 0, 9, 9}});
            dataset.images.append(entry);
        }
        dataset.splits = {{"test", {10, 11}}, {"trainval", {0, 1}}};
        QVERIFY((makeSplits(dataset, 0.2) ==
                 Splits{{"test", {10, 11}}, {"train", {0, 1, 2, 3, 5, 6, 7, 8, 12}}, {"val", {4, 9}}}));
    }

    void unreviewedImagesCannotBeSplit()
    {
        Dataset dataset;
        dataset.images.append({"a.jpg"});
        dataset.images.append({"b.jpg"});
        QVERIFY_THROWS_EXCEPTION(SplitTooSmallError, makeSplits(dataset, 0.5));
    }
};

HOUGHLENS_TEST(SplitsTest)

} // namespace houghlens

#include "splits_test.moc"
