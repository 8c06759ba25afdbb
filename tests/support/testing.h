#pragma once

#include "engine/core/error.h"

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

#include <rapidcheck.h>

namespace houghlens {

using TestFactory = std::unique_ptr<QObject> (*)();

QMap<QString, TestFactory>& getTestClasses();

/// Registers a test class under the name of its file.
#define HOUGHLENS_TEST(Class)                                                                                \
    const bool registered##Class =                                                                           \
        !getTestClasses()                                                                                    \
             .insert(QFileInfo(__FILE__).baseName(),                                                         \
                     []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })                 \
             .key()                                                                                          \
             .isEmpty();

/// An application that needs no display and leaves the user's settings alone.
class TestApplication {
public:
    /// Without `usesPretrainedBackbone`, the backbone is a tiny random one and nothing is downloaded.
    explicit TestApplication(bool usesPretrainedBackbone = false);

private:
    QTemporaryDir m_home;
    int m_argumentCount = 1;
    std::string m_name = "houghlens_tests";
    std::array<char*, 2> m_arguments = {m_name.data(), nullptr};
    std::unique_ptr<QApplication> m_application;
};

/// A directory for a test's files.
class TemporaryDirectory {
public:
    QString getPath(const QString& name = {}) const
    {
        return name.isEmpty() ? m_directory.path() : m_directory.filePath(name);
    }
    /// These make the parent directories, and return the path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QString writeImage(const QString& name, QSize size = {120, 80}) const;

private:
    QTemporaryDir m_directory;
};

/// The message of the Error that `action` throws; empty if it throws none.
QString captureError(const std::function<void()>& action);

/// Runs `action` once for each instruction set that this processor has.
void forEachInstructionSet(const std::function<void(bool hasFusedMultiplyAdd)>& action);

/// The directory in HOUGHLENS_DATA; empty if there is none.
QString findRealData(const QString& name = {});

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        const double value = (actual);                                                                       \
        QVERIFY2(std::abs(value - (expected)) <= (tolerance),                                                \
                 qPrintable(QString("%1 is %2").arg(#actual).arg(value)));                                   \
    } while (false)

#define VERIFY_AT_LEAST(actual, minimum)                                                                     \
    do {                                                                                                     \
        const double value = (actual);                                                                       \
        QVERIFY2(value >= (minimum), qPrintable(QString("%1 is %2").arg(#actual).arg(value)));               \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString actualText = QString() + (text);                                                       \
        QVERIFY2(actualText.contains(part), qPrintable("Actual text: " + actualText));                       \
    } while (false)

} // namespace houghlens
