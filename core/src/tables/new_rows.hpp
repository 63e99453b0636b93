#pragma once

#include <map>

#include "farrier/model.hpp"
#include "tables/reading.hpp"
#include "tables/row_statuses.hpp"
#include "terms/coding.hpp"

namespace farrier::tables {

/// The rows of a new table as `predict` takes them, and what is amiss with each.
struct NewRows {
  /// Gives `request` the rows for its model and its `times`.
  NewRows(Reading& reading, Column id, const MatrixPredictors& more, PredictOptions& request);

  RowStatuses statuses;
  /// Those that can be predicted.
  std::vector<int> rows;
  /// The table's column of exposures, if the model has one.
  Column exposure = nullptr;
  /// What there is to say of rows that are predicted all the same.
  std::map<int, std::vector<std::string>> notes;
  std::vector<Warning> warnings;

 private:
  void requireAdmissible(const terms::Coding& coding, const Columns& columns);
  void supplyClusters(const Columns& clusters, PredictOptions& request);
  void reportGaps(Reading& reading, const Model& model, const std::vector<int>& gaps);
};

}  // namespace farrier::tables
