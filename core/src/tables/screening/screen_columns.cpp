#include "farrier/screening.hpp"
#include "jobs/watch.hpp"
#include "support/checks.hpp"
#include "tables/screening/codes.hpp"
#include "tables/screening/tally.hpp"

namespace farrier {

ColumnScreening screenColumns(const ScreenColumnsOptions& options, const OnProgress& onProgress) {
  const Watch watch(onProgress);
  using namespace screening;
  const Matrix& x = options.x;
  const auto rows = static_cast<std::size_t>(x.rows);
  if (x.rows < 0 || x.columns < 0 || x.values.size() != static_cast<std::uint64_t>(rows) * x.columns) {
    refuse("x", "as many values as rows times columns", std::to_string(x.values.size()), "invalid-data");
  }
  ColumnScreening found;
  for (int j = 0; j < x.columns; ++j) {
    checkpoint();
    const auto column = std::span(x.values).subspan(j * rows, rows);
    for (SuspectedCode code : suspectedCodes(column)) {
      code.column = j;
      found.codes.push_back(code);
    }
    if (!std::ranges::all_of(column, [](double value) { return std::isnan(value) || isWhole(value); }))
      continue;
    const std::vector<Level> levels = tally(column);
    if (levels.size() < 10) continue;
    found.wholeNumbers.push_back(j);
    // Rows that were dropped leave gaps. Measurements that filled their range so well would repeat.
    const double places = levels.back().value - levels.front().value + 1;
    const int count = countOf(levels);
    if (count == std::ssize(levels) && places <= (count >= 30 ? 2 : 1.1) * count) found.serial.push_back(j);
  }
  return found;
}

}  // namespace farrier
