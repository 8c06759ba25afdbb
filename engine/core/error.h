#pragma once

#include "engine/core/message.h"

#include <cstdint>
#include <stdexcept>

namespace houghlens {

/// A failure that the user can act on. what() is English and UTF-8. Subclasses carry the values as fields.
/// The text names no option or menu item: a front end adds the remedy, by the type of the error.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.toString()), m_message(std::move(message)) {}

    const Message& getMessage() const { return m_message; }

protected:
    Error(const std::string& prefix, Message message)
        : std::runtime_error(prefix + message.toString()), m_message(std::move(message))
    {
    }

private:
    Message m_message;
};

/// An error in one file or data set. what() is "file:line: message"; getMessage() is without the location.
class FileError : public Error {
public:
    template <Utf8Convertible Path>
    FileError(const Path& path, Message cause, int lineNumber = 0)
        : Error(formatLocation(toUtf8String(path), lineNumber), std::move(cause)), file(toUtf8String(path)),
          line(lineNumber)
    {
    }

    /// Such as "labels.csv:12: ".
    static std::string formatLocation(const std::string& path, int lineNumber);

    std::string file;
    int line; ///< From 1; 0 for the whole file.
};

/// A stored file has a newer format than this version reads.
class UnsupportedVersionError : public FileError {
public:
    UnsupportedVersionError(const std::string& path, std::int64_t fileVersion, int supportedVersion);

    std::int64_t version;
    int maxVersion;
};

/// A name is not among the valid ones.
class UnknownNameError : public Error {
public:
    enum class Kind : std::uint8_t { Class, Split, Preset, Protocol, Format, Backend };

    UnknownNameError(Kind nameKind, std::string unknownName, std::vector<std::string> validNames);

    Kind kind;
    std::string name;
    std::vector<std::string> choices;
};

/// Thrown when work stops on request. It is not a failure.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace houghlens
