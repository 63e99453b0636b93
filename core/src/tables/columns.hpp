#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tables/cells.hpp"
#include "tables/text.hpp"

namespace farrier::tables {

/// A column of the table in hand, or null for none.
using Column = const TableColumn*;
using Columns = std::vector<Column>;

using Pair = std::pair<Column, Column>;

std::vector<std::string> namesOfColumns(const Columns& columns);

/// Finds a table's columns and rows. The table must outlive it.
class TableIndex {
 public:
  /// Refuses a table whose columns do not fit its rows.
  explicit TableIndex(const Table& table);

  /// In any letter case and spacing, if only one column fits.
  Column find(const std::string& name) const;
  /// The same, but refuses a name that no column has.
  Column named(const std::string& name) const;
  Column namedIfAny(const std::optional<std::string>& name) const { return name ? named(*name) : nullptr; }
  /// The two columns of "a:b". A name may itself hold a colon, so each is tried as the divide.
  std::optional<Pair> findPair(const std::string& text) const;
  Columns allNamed(const ColumnNames& names) const;
  /// Those in `include`, or by default all, less those in `exclude` or `reserved`.
  Columns choose(const std::optional<ColumnNames>& include, const ColumnNames& exclude,
                 const Columns& reserved) const;

  int placeOf(Column column) const { return static_cast<int>(column - table.columns.data()); }
  /// From 1, if the table came from a file.
  std::optional<int> fileRow(int row) const;
  /// A row as its owner would find it.
  std::string rowName(int row, Column id) const;

  const Table& table;
  const Columns all;

 private:
  NameFinder finder_;
};

/// Gathers what an analysis needs of a table, so that a host is asked for it at one time. Each method passes
/// over a null column.
class Needs {
 public:
  explicit Needs(const TableIndex& index) : index_(index) {}

  /// The numbers of a column of numbers, and the labels of any other.
  Needs& cells(Column column);
  Needs& cells(const Columns& columns);
  /// The same, but dates as days.
  Needs& numbersOrDays(Column column);
  /// Every cell as it was typed.
  Needs& labels(Column column);
  /// The same for the first rows alone.
  Needs& head(Column column);

  /// Throws `ColumnsWanted` if the table withholds any of it.
  void require() const;

 private:
  const TableIndex& index_;
  ColumnsWanted wanted_;
};

}  // namespace farrier::tables
