#pragma once

#include <map>
#include <string>
#include <vector>

#include "tables/columns.hpp"

namespace farrier::tables {

inline constexpr const char* okStatus = "ok";

/// Every row keeps its place. One that cannot be used gets a status that says why, and the first reason
/// stays.
class RowStatuses {
 public:
  explicit RowStatuses(const Table& table);

  bool isUsed(int row) const { return codes_[row] == 0; }
  const std::string& of(int row) const { return texts_[codes_[row]]; }
  int usedCount() const { return counts_[0]; }
  /// Refuses a table of which no row is left.
  std::vector<int> used() const;

  void leaveOut(int row, const std::string& reason);
  /// These return how many rows they left out.
  int requirePresent(const TableColumn& column);
  int requireNumbers(const TableColumn& column);

  std::vector<Warning> warnings() const;
  /// The column `status`.
  ResultColumn column() &&;

 private:
  std::string commonestReasons() const;

  /// Each row's place in `texts_`.
  std::vector<std::uint32_t> codes_;
  std::vector<std::string> texts_{okStatus};
  std::vector<int> counts_;
  std::map<std::string, std::uint32_t> codeOf_;
};

}  // namespace farrier::tables
