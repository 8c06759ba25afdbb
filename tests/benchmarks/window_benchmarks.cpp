#include "engine/core/statistics.h"
#include "engine/core/stopwatch.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/window_driver.h"

#include <QtWidgets>

namespace houghlens {
namespace {

using Action = std::function<void(WindowDriver&)>;

/// Unlike WindowDriver::waitUntilIdle(), it does not sleep past the end of the work.
void waitWithoutSleeping(WindowDriver& driver)
{
    while (!driver.getSession().getJobs().isIdle()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// The longest time for which the UI thread does not get to a timer.
class UiLatencyMeter {
public:
    UiLatencyMeter()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_timer, &QTimer::timeout,
                         [this] { m_maxSeconds = std::max(m_maxSeconds, m_clock.restart()); });
        m_timer.start(2);
    }
    double milliseconds() const { return 1000 * std::max(m_maxSeconds, m_clock.getElapsedSeconds()); }

private:
    QTimer m_timer;
    Stopwatch m_clock;
    double m_maxSeconds = 0;
};

void open(WindowDriver& driver, const QString& data, const QString& model)
{
    driver.drop(data);
    driver.drop(model);
    driver.getModelState().setThreshold(0.1);
}

Point getSelectedCentre(WindowDriver& driver)
{
    return driver.getInspection().getSelected() ? driver.getInspection().getSelected()->box.getCentre()
                                                : Point{100, 100};
}

struct Step {
    const char* name;
    Action prepare;
    Action timed;
};

std::vector<Step> steps()
{
    const auto key = [](Qt::Key which, Qt::KeyboardModifiers with = {}) -> Action {
        return [=](WindowDriver& d) { d.press(which, with); };
    };
    const auto click = [](const char* name) -> Action { return [=](WindowDriver& d) { d.click(name); }; };
    const Action nothing = [](WindowDriver&) {};
    const Action clickBest = [](WindowDriver& d) { d.clickImage(getSelectedCentre(d)); };
    const Action stroke = [](WindowDriver& d) {
        const Point from = getSelectedCentre(d);
        d.drag(from,
               {from.x + 20 / d.getCanvas().getView().m11(), from.y + 15 / d.getCanvas().getView().m11()});
    };
    return {{"select", key(Qt::Key_Escape), [](WindowDriver& d) { d.clickRow("detections", 0); }},
            {"example", nothing, [](WindowDriver& d) { d.clickRow("nearest", 0); }},
            {"mute", nothing, key(Qt::Key_M)},
            {"unmute", nothing, key(Qt::Key_X)},
            {"radius", nothing, key(Qt::Key_BracketRight)},
            {"brush", key(Qt::Key_B), stroke},
            {"probe", key(Qt::Key_O), clickBest},
            {"patch", key(Qt::Key_T), clickBest},
            {"cover", key(Qt::Key_C), stroke},
            {"miss", key(Qt::Key_X), key(Qt::Key_N)},
            {"all_scales", key(Qt::Key_V), click("overScales")},
            {"zoom", click("overScales"), [](WindowDriver& d) { d.getCanvas().zoomBy(1.25); }},
            {"pan", nothing,
             [](WindowDriver& d) {
                 d.drag({5, 5}, {5 + 40 / d.getCanvas().getView().m11(), 5});
             }},
            {"threshold", nothing, [](WindowDriver& d) {
                 d.getModelState().setThreshold(0.1001 + 0.1 - d.getModelState().getThreshold());
             }}};
}

/// Each action until its jobs are done and the whole window is drawn, as a 95th percentile over the images.
void windowActions(benchmark::State& state, bool large)
{
    WindowDriver driver(false);
    open(driver, large ? getLargePhotos() : getBenchmarkDirectory(), getBenchmarkModelFile("forest"));
    const int images = std::min(driver.getRowCount("images"), 60);
    std::map<std::string, std::vector<double>> times;
    const UiLatencyMeter latency;
    const auto time = [&](const char* name, const Action& action) {
        driver.waitUntilIdle();
        driver.getWindow().repaint();
        const Stopwatch clock;
        action(driver);
        waitWithoutSleeping(driver);
        driver.getWindow().repaint();
        times[name].push_back(1000 * clock.getElapsedSeconds());
    };
    for (int i = 1; state.KeepRunning(); ++i) {
        time("next_image", [&](WindowDriver& d) {
            d.getSession().showImage(d.getDatasetState().getData().images[i % images]);
        });
        for (const Step& step :
             driver.getInspection().getDetections().empty() ? std::vector<Step>() : steps()) {
            step.prepare(driver);
            time(step.name, step.timed);
        }
    }
    for (const auto& [name, values] : times) {
        state.counters[name] = computeQuantile(values, 0.95);
    }
    state.counters["longest_stall"] = latency.milliseconds();
}

/// Browses while the default preset trains, then visits every workspace, and cancels each kind of job.
void wholeSession(benchmark::State& state)
{
    WindowDriver driver(false);
    open(driver, getBenchmarkDirectory(), getBenchmarkModelFile("forest"));
    JobRunner& jobs = driver.getSession().getJobs();
    while (state.KeepRunning()) {
        const UiLatencyMeter latency;
        driver.click("train");
        while (driver.getSession().getTrainingJobs().isRunning()) {
            driver.press(Qt::Key_D);
            QTest::qWait(150);
        }
        state.counters["stall_in_training_ms"] = latency.milliseconds();
        for (const int tab : {2, 3, 4, 5, 0, 1}) {
            const Stopwatch clock;
            driver.clickTab(tab);
            state.counters[driver.find<QTabBar>("workspaces").tabText(tab).toStdString() + "_s"] =
                clock.getElapsedSeconds();
        }
        state.counters["stall_ms"] = latency.milliseconds();

        // The window lets go at once. This is how long the cores stay busy.
        double maxSeconds = 0;
        for (const int milliseconds : {200, 1500, 2500, 4000, 6000, 11000, -1000}) {
            driver.click(milliseconds > 0 ? "train" : "detectAll");
            QTest::qWait(std::abs(milliseconds));
            const Stopwatch clock;
            (milliseconds > 0 ? driver.getSession().getTrainingJobs()
                              : driver.getSession().getDetectAllJobs())
                .cancel();
            jobs.waitForWorkers();
            maxSeconds = std::max(maxSeconds, clock.getElapsedSeconds());
        }
        state.counters["cancel_ms"] = 1000 * maxSeconds;
    }
}

/// It needs person-fast.hlm in HOUGHLENS_MODELS, which scripts/benchmark fast leaves there.
void playCampus(benchmark::State& state)
{
    const QString model = qEnvironmentVariable("HOUGHLENS_MODELS") + "/person-fast.hlm";
    if (findRealData().isEmpty() || !QFileInfo::exists(model)) {
        state.SkipWithError("It needs the real data and a model.");
        return;
    }
    WindowDriver driver(false);
    driver.drop(findRealData("tud-campus"));
    driver.drop(model);
    int frames = 0;
    QObject::connect(&driver.getInspection(), &InspectionState::detected, [&] {
        driver.getWindow().repaint();
        ++frames;
    });
    QEventLoop loop;
    QObject::connect(&driver.find<QAction>("play"), &QAction::toggled, &loop, &QEventLoop::quit);
    while (state.KeepRunning()) {
        driver.press(Qt::Key_P);
        const Stopwatch clock;
        loop.exec();
        state.counters["frames_a_second"] =
            (frames + 1) / clock.getElapsedSeconds(); // the last tick finds the end
    }
}

BENCHMARK_CAPTURE(windowActions, usual, false)->Iterations(60)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(windowActions, large, true)->Iterations(12)->Apply(inMilliseconds);
BENCHMARK(wholeSession)->Iterations(1)->Apply(inMilliseconds);
BENCHMARK(playCampus)->Iterations(1)->Apply(inMilliseconds);

} // namespace

} // namespace houghlens
