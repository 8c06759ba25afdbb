#pragma once

#include "engine/core/error.h"

#include <functional>
#include <map>
#include <memory>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace houghlens {

/// A project file is corrupted or inconsistent.
class InvalidProjectError : public FileError {
public:
    InvalidProjectError(const std::string& path, std::string violation);

    std::string cause; ///< In English.
};

/// A project file was moved, replaced or deleted while it was open.
class ProjectMovedError : public FileError {
public:
    explicit ProjectMovedError(const std::string& path);
};

/// SQLite could not read or write an intact file.
class DatabaseAccessError : public FileError {
public:
    DatabaseAccessError(const std::string& path, int sqliteStatus);

    int status;
};

/// A SQLite file. Values are always bound as parameters. Every failure is one of the errors above.
class Database {
public:
    enum class Access : std::uint8_t { Read, Write };

    struct Blob {
        std::string_view bytes;
    };
    using Value = std::variant<std::int64_t, std::string_view, Blob>;

    /// Valid only during the callback that receives it. NULL reads as 0 or as empty.
    struct Row {
        std::int64_t getInteger(int column) const;
        double getReal(int column) const;
        std::string_view getBytes(int column) const;
        std::string getText(int column) const { return std::string(getBytes(column)); }

        sqlite3_stmt* statement;
    };
    using RowVisitor = std::function<void(const Row&)>;

    Database(std::string path, bool create);

    const std::string& getPath() const { return m_path; }

    /// `sql` must be a literal: prepared statements are cached by its address.
    void execute(const char* sql, std::initializer_list<Value> parameters, const RowVisitor& visit = {});
    void forEachRow(const char* sql, const RowVisitor& visit) { execute(sql, {}, visit); }
    /// The first column of the last row; 0 if there is none.
    std::int64_t queryInteger(const char* sql);
    void executeScript(const std::string& sql);

    /// Rolls back if `work` throws.
    void runTransaction(Access access, const std::function<void()>& work);

private:
    void checkStatus(int status) const;

    std::string m_path;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
    std::map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> m_statements;
};

} // namespace houghlens
