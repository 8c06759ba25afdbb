// libFuzzer's entry points. HOUGHLENS_FUZZ_TARGET names the parser, and its seeds are written to the
// directory HOUGHLENS_FUZZ_CORPUS. Without a name it lists the targets.

#include "engine/core/parallel.h"
#include "engine/io/files.h"
#include "tests/fuzz/targets.h"

#include <QCoreApplication>
#include <QLoggingCategory>
#include <QTemporaryDir>

#include <iostream>

namespace {

houghlens::FuzzTarget& chosenTarget()
{
    static houghlens::FuzzTarget target;
    return target;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** words)
{
    static int count = 1;
    new QCoreApplication(count, *words); // libFuzzer ends the process with exit(), and it must outlast that
    static const QTemporaryDir directory;
    QLoggingCategory::setFilterRules("*.warning=false");
    const std::vector<houghlens::FuzzTarget> targets = houghlens::getFuzzTargets(directory.path());
    const auto found = std::ranges::find(targets, qEnvironmentVariable("HOUGHLENS_FUZZ_TARGET"),
                                         &houghlens::FuzzTarget::name);
    if (found == targets.end()) {
        for (const houghlens::FuzzTarget& target : targets) {
            std::cout << target.name.toStdString() << '\n';
        }
        std::exit(0);
    }
    chosenTarget() = *found;
    const QString corpus = qEnvironmentVariable("HOUGHLENS_FUZZ_CORPUS", directory.path());
    for (qsizetype i = 0; i < found->seeds.size(); ++i) {
        houghlens::writeFile(corpus + "/seed-" + QString::number(i), found->seeds[i]);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    houghlens::runWithThreads(1, [&] { chosenTarget().run({data, static_cast<qsizetype>(size)}); });
    return 0;
}
// NOLINTEND(readability-identifier-naming)
