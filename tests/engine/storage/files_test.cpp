#include "engine/storage/files.h"
#include "tests/support/testing.h"

#include <filesystem>

namespace houghlens {

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void replacementKeepsSymbolicLinkAndPermissions()
    {
        namespace fs = std::filesystem;
        const TemporaryDirectory directory;
        const std::string target = directory.write("target", "old").toStdString();
        const std::string link = directory.getPath("link").toStdString();
        fs::permissions(target, fs::perms::owner_read | fs::perms::owner_write);
        fs::create_symlink("target", link);
        writeBytesAtomically(link, "new contents");
        QVERIFY(fs::is_symlink(link));
        QCOMPARE(readBytes(target), "new contents");
        QCOMPARE(peekBytes(link, 3), "new");
        QVERIFY(fs::status(target).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
        QCOMPARE(std::distance(fs::directory_iterator(directory.getPath().toStdString()), {}), 2);
    }

    void failuresHaveTypes()
    {
        const TemporaryDirectory directory;
        const std::string root = directory.getPath().toStdString();
        const std::string path = directory.write("file", "other").toStdString();
        QVERIFY_THROWS_EXCEPTION(FileNotFoundError, readBytes(root + "/missing"));
        QVERIFY_THROWS_EXCEPTION(NotRegularFileError, readBytes(root));
        QVERIFY_THROWS_EXCEPTION(NotRegularFileError, writeBytesAtomically(root, "x"));
        QVERIFY_THROWS_EXCEPTION(FileAccessError, writeBytesAtomically(root + "/missing/file", "x"));
        QVERIFY_THROWS_EXCEPTION(OutputExistsError,
                                 checkOutputPath(path, [](auto head) { return head == "mine"; }));
        std::filesystem::resize_file(path, maxFileMegabytes * 1024 * 1024 + 1);
        QVERIFY_THROWS_EXCEPTION(FileTooLargeError, readBytes(path));
    }

    void crc32MatchesStandardCheckValue()
    {
        QCOMPARE(computeCrc32("6789", computeCrc32({}, computeCrc32("12345"))), 0xcbf43926U);
    }
};

HOUGHLENS_TEST(FilesTest)

} // namespace houghlens

#include "files_test.moc"
