#pragma once

#include <QString>

#include <exception>

namespace houghlens {

enum class FrontEnd : std::uint8_t { CommandLine, Window };

/// The translated message of any exception, followed by the remedy that `frontEnd` offers for its type.
QString formatError(const std::exception& error, FrontEnd frontEnd);

} // namespace houghlens
