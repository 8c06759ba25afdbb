#pragma once

#include "engine/core/error.h"

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>
#include <system_error>

// Whole-file input and output. Paths are UTF-8.
namespace houghlens {

inline constexpr std::int64_t maxFileMegabytes = 1024;

class FileNotFoundError : public FileError {
public:
    explicit FileNotFoundError(const std::string& path);
};

/// The path names a directory, a device or a pipe.
class NotRegularFileError : public FileError {
public:
    explicit NotRegularFileError(const std::string& path);
};

class FileTooLargeError : public FileError {
public:
    FileTooLargeError(const std::string& path, std::uintmax_t fileSize);

    std::uintmax_t byteCount;
};

/// The operating system refused an operation.
class FileAccessError : public FileError {
public:
    enum class Operation : std::uint8_t { Read, Write, Delete, CreateDirectory };

    FileAccessError(const std::string& path, Operation failedOperation, std::error_code errorCode);

    Operation operation;
    std::error_code code;
};

/// Writing to the path would destroy other contents.
class OutputExistsError : public FileError {
public:
    explicit OutputExistsError(const std::string& path);
};

std::string readBytes(const std::string& path);

/// At most the first `count` bytes; none if the path is not a readable regular file.
std::string peekBytes(const std::string& path, std::size_t count = 4096);

/// A temporary file that replaces its target in one step, and is synced to disk. A symbolic link is followed,
/// and the permissions of a replaced file are kept. Without commit(), the previous file is unchanged.
class ReplacementFile {
public:
    explicit ReplacementFile(const std::string& path);
    ReplacementFile(const ReplacementFile&) = delete;
    ReplacementFile& operator=(const ReplacementFile&) = delete;
    ~ReplacementFile();

    void append(std::string_view bytes);
    void commit();

private:
    void requireSuccess(bool hasSucceeded) const;

    std::string m_path;
    std::filesystem::path m_target;
    std::filesystem::path m_temporaryPath;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_file{nullptr, std::fclose};
};

/// Through a ReplacementFile.
void writeBytesAtomically(const std::string& path, std::string_view bytes);

/// Creates the parent directories. Throws if `path` cannot be written, or is a non-empty file whose first
/// bytes `isReplaceable` rejects.
void checkOutputPath(const std::string& path,
                     const std::function<bool(std::string_view head)>& isReplaceable);

void createDirectories(const std::string& path);

/// Flushes a file, or the entries of a directory, to disk.
void syncToDisk(const std::string& path);

/// Flushes the file system that holds `path`. For many new files this is much faster than one sync each.
void syncFileSystem(const std::string& path);

std::uint32_t computeCrc32(std::string_view bytes, std::uint32_t seed = 0);

} // namespace houghlens
