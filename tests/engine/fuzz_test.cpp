#include "engine/core/random.h"
#include "tests/fuzz/targets.h"
#include "tests/support/testing.h"

namespace houghlens {

class FuzzTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;
    std::vector<FuzzTarget> m_targets = getFuzzTargets(m_directory.getPath());

private Q_SLOTS:
    void everySeedIsAccepted()
    {
        for (const FuzzTarget& target : m_targets) {
            QVERIFY2(std::ranges::all_of(target.seeds, target.run), qPrintable(target.name));
        }
    }

    /// Any other outcome than these two ends the process.
    void corruptedSeedsAreAcceptedOrRefused()
    {
        int refusedCount = 0;
        for (const FuzzTarget& target : m_targets) {
            for (std::uint64_t round = 0; round < 60; ++round) {
                Random random{round};
                QByteArray bytes = target.seeds.first();
                bytes[static_cast<qsizetype>(random.drawIndex(bytes.size()))] =
                    static_cast<char>(random.drawBits());
                refusedCount +=
                    target.run(round % 4 == 0
                                   ? bytes.first(static_cast<qsizetype>(random.drawIndex(bytes.size())))
                                   : bytes)
                        ? 0
                        : 1;
            }
        }
        VERIFY_AT_LEAST(refusedCount, 100);
    }
};

HOUGHLENS_TEST(FuzzTest)

} // namespace houghlens

#include "fuzz_test.moc"
