#pragma once

#include "farrier/family_facts.hpp"
#include "tables/reading.hpp"
#include "tables/roles.hpp"

namespace farrier::tables {

/// The outcome's column as the numbers that its family takes.
struct CodedOutcome {
  Family family = Family::gaussian;
  /// With `levels` if the outcome is a class. Each is coded by its place.
  EncodedColumn variable;
  /// One per row in use, as is `status`.
  std::vector<double> y;
  std::optional<std::vector<double>> status, competing;
  std::optional<EventCoding> coding;
};

/// Settles the family and the event, unless the options do.
CodedOutcome codeOutcome(Reading& reading, const Roles& roles, RowSpan rows,
                         const AnalyseRegressionOptions& given);

/// If the outcome is named as a time and no option says otherwise, makes the column that is named as its
/// status play that part.
void findStatus(Reading& reading, AnalyseRegressionOptions& options);

/// The same for a column that is named as the start of each time, or asks if that is not clear.
void findStart(Reading& reading, AnalyseRegressionOptions& options);

/// The distinct values of a column in some rows. Yes and yes are one class, as are 1 and 1.0.
class Classes {
 public:
  Classes(const TableColumn& column, RowSpan rows);

  int count() const { return static_cast<int>(isNumeric_ ? numbers_.size() : labels_.size()); }
  /// In order.
  std::vector<std::string> labels() const;
  /// Each row's place among them.
  std::vector<double> codes() const;
  /// The place of a label as the user typed it.
  std::optional<int> placeOf(const std::string& label) const;

  const TableColumn& column;

 private:
  RowSpan rows_;
  bool isNumeric_;
  std::vector<double> numbers_;
  std::vector<std::string> labels_;
};

}  // namespace farrier::tables
