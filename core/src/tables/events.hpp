#pragma once

#include <optional>
#include <string>
#include <vector>

// Which of two labels is the event, going by what they mean.

namespace farrier::tables {

/// Its place among the two, unless that is unclear.
std::optional<int> eventAmongClasses(const std::vector<std::string>& labels);

/// The same for a status, which must be surer: a wrong guess swaps events and censored times.
std::optional<int> eventAmongStatuses(const std::string& column, const std::vector<std::string>& labels);

/// Whether a status says that nothing has happened yet.
bool meansCensored(const std::string& label);

}  // namespace farrier::tables
