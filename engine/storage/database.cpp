#include "engine/storage/database.h"

#include <sqlite3.h>

namespace houghlens {
namespace {

/// Does not copy: `value` must stay valid until the statement is reset.
int bindValue(sqlite3_stmt* statement, int index, const Database::Value& value)
{
    const auto getData = [](std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }; // not NULL
    if (const auto* blob = std::get_if<Database::Blob>(&value)) {
        return sqlite3_bind_blob64(statement, index, getData(blob->bytes), blob->bytes.size(), nullptr);
    }
    if (const auto* text = std::get_if<std::string_view>(&value)) {
        return sqlite3_bind_text64(statement, index, getData(*text), text->size(), nullptr, SQLITE_UTF8);
    }
    return sqlite3_bind_int64(statement, index, std::get<std::int64_t>(value));
}

} // namespace

InvalidProjectError::InvalidProjectError(const std::string& path, std::string violation)
    : FileError(path, Message::tr("Invalid project file: %1. Restore it from a backup.").arg(violation)),
      cause(std::move(violation))
{
}

ProjectMovedError::ProjectMovedError(const std::string& path)
    : FileError(path, Message::tr("The project has been moved or deleted, or another file has replaced it. "
                                  "Open it again from its current location."))
{
}

DatabaseAccessError::DatabaseAccessError(const std::string& path, int sqliteStatus)
    : FileError(path, (sqliteStatus == SQLITE_BUSY
                           ? Message::tr("Another program has locked the project (%1). Close that program.")
                           : Message::tr("The project cannot be read or written (%1). Check the directory's "
                                         "permissions and free space."))
                          .arg(sqlite3_errstr(sqliteStatus))),
      status(sqliteStatus)
{
}

std::int64_t Database::Row::getInteger(int column) const
{
    return sqlite3_column_int64(statement, column);
}

double Database::Row::getReal(int column) const
{
    return sqlite3_column_double(statement, column);
}

std::string_view Database::Row::getBytes(int column) const
{
    return {static_cast<const char*>(sqlite3_column_blob(statement, column)),
            static_cast<std::size_t>(sqlite3_column_bytes(statement, column))};
}

Database::Database(std::string path, bool create)
    : m_path(std::move(path)), m_connection(nullptr, sqlite3_close)
{
    // A reader also requests write access, to roll back the journal of a killed writer.
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(
        m_path.c_str(), &connection,
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0), nullptr);
    m_connection.reset(connection);
    checkStatus(status);
    sqlite3_busy_timeout(connection, 5000);
    // EXTRA also syncs the directory, so that a power failure cannot restore the journal of a commit.
    executeScript("PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA");
}

void Database::checkStatus(int status) const
{
    if (status == SQLITE_OK || status == SQLITE_DONE || status == SQLITE_ROW) {
        return;
    }
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR) {
        throw InvalidProjectError(m_path, sqlite3_errmsg(m_connection.get()));
    }
    if (sqlite3_extended_errcode(m_connection.get()) == SQLITE_READONLY_DBMOVED) {
        throw ProjectMovedError(m_path);
    }
    throw DatabaseAccessError(m_path, status);
}

void Database::execute(const char* sql, std::initializer_list<Value> parameters, const RowVisitor& visit)
{
    if (!m_statements.contains(sql)) {
        sqlite3_stmt* prepared = nullptr;
        checkStatus(sqlite3_prepare_v2(m_connection.get(), sql, -1, &prepared, nullptr));
        m_statements.try_emplace(sql, prepared, sqlite3_finalize);
    }
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(m_statements.at(sql).get(),
                                                                          sqlite3_reset);
    int index = 0;
    for (const Value& parameter : parameters) {
        checkStatus(bindValue(statement.get(), ++index, parameter));
    }
    int status = sqlite3_step(statement.get());
    for (; status == SQLITE_ROW; status = sqlite3_step(statement.get())) {
        visit({statement.get()});
    }
    checkStatus(status);
}

std::int64_t Database::queryInteger(const char* sql)
{
    std::int64_t value = 0;
    forEachRow(sql, [&](const Row& row) { value = row.getInteger(0); });
    return value;
}

void Database::executeScript(const std::string& sql)
{
    checkStatus(sqlite3_exec(m_connection.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::runTransaction(Access access, const std::function<void()>& work)
{
    executeScript(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    try {
        work();
        executeScript("COMMIT");
    } catch (...) {
        sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

} // namespace houghlens
