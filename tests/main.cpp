#include "tests/support/testing.h"

#include <QApplication>

#include <span>

int main(int argc, char** argv)
{
    const std::span<char*> words(argv, argc);
    const auto test = houghlens::getTestClasses().find(argc > 1 ? words[1] : "");
    if (test == houghlens::getTestClasses().end()) {
        qCritical() << "Name one of the tests, then any of Qt Test's options:"
                    << houghlens::getTestClasses().keys();
        return 2;
    }
    const houghlens::TestApplication application;
    return QTest::qExec(test.value()().get(), argc - 1, &words[1]);
}
