#include "tests/support/testing.h"

#include "engine/io/files.h"
#include "engine/io/image_file.h"
#include "tests/support/scenes.h"
#include "tests/support/tiny_backbone.h"
#include "ui/shell/application.h"

#include <QScopeGuard>

#include <hwy/targets.h>

namespace houghlens {

QMap<QString, TestFactory>& getTestClasses()
{
    static QMap<QString, TestFactory> classes;
    return classes;
}

TestApplication::TestApplication(bool usesPretrainedBackbone)
{
    if (!usesPretrainedBackbone) {
        qputenv("XDG_CACHE_HOME", m_home.path().toUtf8());
        qputenv("HF_HUB_OFFLINE", "1");
        qputenv("HF_HUB_CACHE", m_home.filePath("hub").toUtf8());
        qputenv("HOUGHLENS_BACKBONE", writeTinyBackbone(m_home.filePath("backbone")).directory.c_str());
    }
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, m_home.path().toUtf8());
    }
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("HOUGHLENS_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("RC_PARAMS", "seed=1 max_success=60");
    // CTest has the time limit. The watchdog of Qt 6.4 can count several test functions as one.
    qputenv("QTEST_FUNCTION_TIMEOUT", "2400000");
    qputenv("LANGUAGE", "en"); // for the programs that the tests start
    QCoreApplication::setOrganizationName("HoughLens");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_application = std::make_unique<QApplication>(m_argumentCount, m_arguments.data());
    installTranslations("en");
}

QString TemporaryDirectory::write(const QString& name, const QByteArray& bytes) const
{
    makeDirectory(QFileInfo(getPath(name)).path());
    writeFile(getPath(name), bytes);
    return getPath(name);
}

QString TemporaryDirectory::writeImage(const QString& name, QSize size) const
{
    return write(name, encodeImage(toImage(makeRandomTexture({size.width(), size.height()}, qHash(name, 0))),
                                   name.endsWith(".png") ? "png" : "jpeg", 90));
}

QString captureError(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

void forEachInstructionSet(const std::function<void(bool)>& action)
{
    const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        action((target & (HWY_SSSE3 | HWY_SSE4 | HWY_SCALAR | HWY_EMU128)) == 0);
    }
}

QString findRealData(const QString& name)
{
    const QString directory = qEnvironmentVariable("HOUGHLENS_DATA");
    return QFileInfo(directory).isDir() ? directory + u'/' + name : QString();
}

} // namespace houghlens
