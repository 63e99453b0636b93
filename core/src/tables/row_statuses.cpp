#include "tables/row_statuses.hpp"

#include <algorithm>

#include "farrier/error.hpp"
#include "jobs/watch.hpp"
#include "support/wording.hpp"

namespace farrier::tables {

RowStatuses::RowStatuses(const Table& table) : codes_(table.rows), counts_{table.rows} {
  for (const auto& [reason, rows] : table.setAside) {
    for (const std::uint32_t row : rows) leaveOut(static_cast<int>(row), reason);
  }
}

std::vector<int> RowStatuses::used() const {
  if (codes_.empty()) throw Error("invalid-data", "The table has no rows.");
  if (usedCount() == 0) throw Error("invalid-data", worded("No row can be used: {}.", commonestReasons()));
  std::vector<int> rows;
  rows.reserve(usedCount());
  for (int row = 0; row < std::ssize(codes_); ++row) {
    if (isUsed(row)) rows.push_back(row);
  }
  return rows;
}

void RowStatuses::leaveOut(int row, const std::string& reason) {
  if (!isUsed(row)) return;
  checkpointAt(usedCount());
  const auto [entry, isNew] = codeOf_.emplace(reason, texts_.size());
  if (isNew) {
    texts_.push_back(reason);
    counts_.push_back(0);
  }
  codes_[row] = entry->second;
  ++counts_[entry->second];
  --counts_[0];
}

int RowStatuses::requirePresent(const TableColumn& column) {
  const int before = usedCount();
  const std::string reason = column.name + " is missing";
  for (int row = 0; row < std::ssize(codes_); ++row) {
    if (isMissing(column, row)) leaveOut(row, reason);
  }
  return before - usedCount();
}

int RowStatuses::requireNumbers(const TableColumn& column) {
  const int before = usedCount();
  requirePresent(column);
  for (int row = 0; row < std::ssize(codes_); ++row) {
    const double value = numberAt(column, row);
    if (std::isfinite(value) || !isUsed(row)) continue;
    leaveOut(row, column.name + (std::isnan(value) ? " is not a number: " + inQuotes(labelAt(column, row))
                                                   : " is infinite"));
  }
  return before - usedCount();
}

std::vector<Warning> RowStatuses::warnings() const {
  const int rows = static_cast<int>(codes_.size());
  if (usedCount() == rows) return {};
  return {{"rows-left-out", worded("Left out {} of {}: {}.", grouped(rows - usedCount()),
                                   counted(rows, "row"), commonestReasons())}};
}

ResultColumn RowStatuses::column() && {
  return {
      .name = "status", .type = ColumnType::text, .codes = std::move(codes_), .labels = std::move(texts_)};
}

std::string RowStatuses::commonestReasons() const {
  constexpr int most = 5;
  // Among reasons that are as common, that of the earliest row goes first.
  std::vector<int> firstRows(texts_.size());
  for (int row = static_cast<int>(codes_.size()) - 1; row >= 0; --row) firstRows[codes_[row]] = row;
  std::map<std::pair<int, int>, int> ranked;
  for (int code = 1; code < std::ssize(texts_); ++code) ranked[{-counts_[code], firstRows[code]}] = code;
  std::vector<std::string> reasons;
  for (const auto& [rank, code] : ranked) {
    if (reasons.size() == most) {
      reasons.emplace_back("and others");
      break;
    }
    reasons.push_back(worded("{} ({})", texts_[code], counted(counts_[code], "row")));
  }
  return joined(reasons, "; ");
}

}  // namespace farrier::tables
