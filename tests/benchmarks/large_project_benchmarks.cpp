#include "engine/core/statistics.h"
#include "engine/core/stopwatch.h"
#include "engine/io/files.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/window_driver.h"

#include <filesystem>
#include <sys/resource.h>

namespace houghlens {
namespace {

/// Images in a hundred directories, all links to a few files, with ten boxes each in one CSV file.
void writeLargeSet(const TemporaryDirectory& directory, int images)
{
    QByteArray labels = "filename,class,xmin,ymin,xmax,ymax,view\n";
    std::string first;
    for (int i = 0; i < images; ++i) {
        const QString name = QString("%1/%2.jpg").arg(i / 1000).arg(i);
        if (i % 1000 == 0) {
            first = directory.writeImage(name, {640, 480}).toStdString();
        } else {
            std::filesystem::create_hard_link(first, directory.getPath(name).toStdString());
        }
        for (int box = 0; box < 10; ++box) {
            labels += QString("%1,class%2,%3,100,%4,160,left\n")
                          .arg(name)
                          .arg(box)
                          .arg(60 * box)
                          .arg(60 * box + 50)
                          .toUtf8();
        }
    }
    directory.write("labels.csv", labels);
}

/// Run it alone, because the memory is the whole process's peak.
void largeProject(benchmark::State& state)
{
    const TemporaryDirectory directory;
    writeLargeSet(directory, static_cast<int>(state.range(0)));
    const auto open = [&](WindowDriver& driver, const std::string& name) {
        const Stopwatch clock;
        driver.getSession().open(directory.getPath());
        if (QTest::qWaitFor([&] { return !driver.getInspection().getImage().pixels.isNull(); }, 60'000)) {
            state.counters[name + "_first_image_s"] = clock.getElapsedSeconds();
        }
        driver.waitUntilIdle();
        state.counters[name + "_s"] = clock.getElapsedSeconds();
    };
    while (state.KeepRunning()) {
        {
            WindowDriver driver(false);
            open(driver, "import");
            driver.clickTab(0);
            driver.press(Qt::Key_Tab);
            std::vector<double> edits;
            for (int i = 0; i < 100; ++i) {
                QCoreApplication::processEvents();
                const Stopwatch clock;
                QTest::keyClick(&driver.getCanvas(), Qt::Key_Right);
                edits.push_back(1000 * clock.getElapsedSeconds());
            }
            state.counters["first_edit_ms"] = edits.front();
            state.counters["edit_p95_ms"] = computeQuantile(edits, 0.95);
            state.counters["edits"] = driver.getSession().getEditor().getHistory().count();
        }
        WindowDriver driver(false);
        open(driver, "reopen");
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_mb"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

BENCHMARK(largeProject)->Arg(100'000)->Iterations(1)->Apply(inMilliseconds);

} // namespace
} // namespace houghlens
