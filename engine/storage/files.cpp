#include "engine/storage/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <array>
#include <filesystem>
#include <memory>
#include <random>

namespace houghlens {
namespace {

using FileHandle = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

FileHandle openFile(const std::string& path, const char* mode)
{
    return {std::fopen(path.c_str(), mode), std::fclose};
}

std::error_code getLastSystemError()
{
    return {errno, std::generic_category()};
}

Message describeFailedOperation(FileAccessError::Operation operation, std::error_code code)
{
    const std::array patterns = {Message::tr("The file cannot be read (%1)."),
                                 Message::tr("The file cannot be written (%1)."),
                                 Message::tr("The file cannot be deleted (%1)."),
                                 Message::tr("The directory cannot be created (%1).")};
    return patterns.at(static_cast<std::size_t>(operation)).arg(code.message());
}

/// Also follows a link whose target does not exist yet.
std::filesystem::path followSymbolicLinks(const std::string& path)
{
    constexpr int maxLinkCount = 40;
    std::error_code error;
    std::filesystem::path target = std::filesystem::absolute(path, error);
    for (int i = 0; i < maxLinkCount && std::filesystem::is_symlink(target, error); ++i) {
        target = target.parent_path() / std::filesystem::read_symlink(target, error);
    }
    return target;
}

} // namespace

ReplacementFile::ReplacementFile(const std::string& path) : m_path(path), m_target(followSymbolicLinks(path))
{
    struct stat previous {};
    const bool targetExists = stat(m_target.c_str(), &previous) == 0;
    requireSuccess(targetExists ? access(m_target.c_str(), W_OK) == 0 : errno == ENOENT);
    if (targetExists && !S_ISREG(previous.st_mode)) {
        throw NotRegularFileError(path);
    }
    m_temporaryPath = m_target.parent_path() / (".houghlens-" + std::to_string(std::random_device()()));
    m_file = openFile(m_temporaryPath, "wbxe");
    requireSuccess(m_file != nullptr);
    if (targetExists) { // fails on file systems without permissions, where there are none to keep
        fchmod(fileno(m_file.get()), previous.st_mode & ACCESSPERMS);
    }
}

ReplacementFile::~ReplacementFile()
{
    unlink(m_temporaryPath.c_str());
}

void ReplacementFile::append(std::string_view bytes)
{
    requireSuccess(bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, m_file.get()) == 1);
}

void ReplacementFile::commit()
{
    requireSuccess(std::fflush(m_file.get()) == 0 && fsync(fileno(m_file.get())) == 0);
    requireSuccess(std::fclose(m_file.release()) == 0);
    requireSuccess(std::rename(m_temporaryPath.c_str(), m_target.c_str()) == 0);
    syncToDisk(m_target.parent_path());
}

void ReplacementFile::requireSuccess(bool hasSucceeded) const
{
    if (!hasSucceeded) {
        throw FileAccessError(m_path, FileAccessError::Operation::Write, getLastSystemError());
    }
}

FileNotFoundError::FileNotFoundError(const std::string& path)
    : FileError(path, Message::tr("There is no such file. Check the path."))
{
}

NotRegularFileError::NotRegularFileError(const std::string& path)
    : FileError(path, Message::tr("This is not a file. Check the path."))
{
}

FileTooLargeError::FileTooLargeError(const std::string& path, std::uintmax_t fileSize)
    : FileError(path, Message::tr("The file has %1 bytes, which exceeds the limit of %2 MB.")
                          .arg(fileSize, maxFileMegabytes)),
      byteCount(fileSize)
{
}

FileAccessError::FileAccessError(const std::string& path, Operation failedOperation,
                                 std::error_code errorCode)
    : FileError(path, describeFailedOperation(failedOperation, errorCode)), operation(failedOperation),
      code(errorCode)
{
}

OutputExistsError::OutputExistsError(const std::string& path)
    : FileError(path, Message::tr("The output path holds other data, which would be lost. Choose another "
                                  "name, or delete it first."))
{
}

std::string readBytes(const std::string& path)
{
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (status.type() == std::filesystem::file_type::not_found) {
        throw FileNotFoundError(path);
    }
    if (!error && !is_regular_file(status)) {
        throw NotRegularFileError(path);
    }
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) {
        throw FileAccessError(path, FileAccessError::Operation::Read, error);
    }
    if (size > maxFileMegabytes * 1024 * 1024) {
        throw FileTooLargeError(path, size);
    }
    std::string bytes(size, '\0');
    const FileHandle file = openFile(path, "rbe");
    if (file) {
        bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    }
    if (!file || std::ferror(file.get()) != 0) {
        throw FileAccessError(path, FileAccessError::Operation::Read, getLastSystemError());
    }
    return bytes;
}

std::string peekBytes(const std::string& path, std::size_t count)
{
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) {
        return {};
    }
    std::string bytes(count, '\0');
    const FileHandle file = openFile(path, "rbe");
    bytes.resize(file ? std::fread(bytes.data(), 1, count, file.get()) : 0);
    return bytes;
}

void writeBytesAtomically(const std::string& path, std::string_view bytes)
{
    ReplacementFile file(path);
    file.append(bytes);
    file.commit();
}

void checkOutputPath(const std::string& path, const std::function<bool(std::string_view head)>& isReplaceable)
{
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (!error && size > 0 && !isReplaceable(peekBytes(path))) {
        throw OutputExistsError(path);
    }
    createDirectories(std::filesystem::absolute(path, error).parent_path());
    const ReplacementFile probe(path);
}

void createDirectories(const std::string& path)
{
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (error) {
        throw FileAccessError(path, FileAccessError::Operation::CreateDirectory, error);
    }
}

void syncToDisk(const std::string& path)
{
    // A directory may be writable but not readable (EACCES), and some file systems cannot sync one (EINVAL).
    const FileHandle file = openFile(path, "re");
    if ((!file || fsync(fileno(file.get())) != 0) && errno != EACCES && errno != EINVAL) {
        throw FileAccessError(path, FileAccessError::Operation::Write, getLastSystemError());
    }
}

void syncFileSystem(const std::string& path)
{
    const FileHandle file = openFile(path, "re");
    if (!file || syncfs(fileno(file.get())) != 0) {
        throw FileAccessError(path, FileAccessError::Operation::Write, getLastSystemError());
    }
}

std::uint32_t computeCrc32(std::string_view bytes, std::uint32_t seed)
{
    // zlib returns 0 instead of the seed for a null pointer.
    return bytes.empty() ? seed : crc32_z(seed, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

} // namespace houghlens
