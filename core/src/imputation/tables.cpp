#include "imputation/tables.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "data/standardize.hpp"
#include "imputation/completed_rows.hpp"
#include "jobs/watch.hpp"
#include "numerics/moments.hpp"
#include "numerics/ordering.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/vectors.hpp"

namespace farrier::imputation {
namespace {

/// Of complete columns that are held, and of all the columns in any one equation.
constexpr int mostCompleteColumns = 100;
constexpr int mostHelpers = 40;
constexpr int observedPerHelper = 4;

using WorkingColumns = std::vector<std::vector<double>>;

/// A variable, as the equations see it: a standardised number, or an indicator for each of its values but
/// one.
struct Block {
  int variable = 0;
  std::vector<int> gaps;
  /// What the gaps hold now, in the variable's own terms.
  std::vector<double> filled;
  /// The observed labels, or the one or two values of a number that has no more.
  std::vector<double> choices;
  double center = 0;
  double scale = 1;
  /// Among the working columns, or -1 if it has none.
  int first = -1;
  std::vector<int> helpers;

  int width() const { return choices.empty() ? 1 : static_cast<int>(choices.size()) - 1; }
  double coded(double value, int column) const {
    return choices.empty() ? (value - center) / scale : value == choices[column + 1];
  }
};

/// Its gaps start as observed values, picked at random.
Block blockOf(const Matrix& inputs, int j, bool isCategory, Random& random) {
  Block block{.variable = j};
  std::vector<double> observed;
  for (int i = 0; i < inputs.rows; ++i)
    std::isnan(inputs(i, j)) ? block.gaps.push_back(i) : observed.push_back(inputs(i, j));
  if (observed.empty()) observed = {0};
  for (std::size_t k = 0; k < block.gaps.size(); ++k)
    block.filled.push_back(observed[random.index(static_cast<int>(observed.size()))]);
  block.center = average(observed);
  for (const double value : observed) {
    if (std::ranges::count(block.choices, value) == 0) block.choices.push_back(value);
    if (isCategory || block.choices.size() <= 2) continue;
    block.choices.clear();
    block.scale = std::sqrt(sampleVariance(observed));
    break;
  }
  return block;
}

std::vector<double> workingColumn(const Matrix& inputs, const Block& block, int column) {
  std::vector<double> values = copyOf(columnOf(inputs, block.variable));
  for (std::size_t k = 0; k < block.gaps.size(); ++k) values[block.gaps[k]] = block.filled[k];
  for (double& value : values) value = block.coded(value, column);
  return values;
}

std::vector<double> withUnitLength(std::vector<double> values) {
  Matrix column{static_cast<int>(values.size()), 1, std::move(values)};
  standardize(column);
  for (double& value : column.values) value /= std::sqrt(column.rows - 1.0);
  return std::move(column.values);
}

class ChainedEquations {
 public:
  ChainedEquations(const Matrix& inputs, std::span<const Variable> variables, Matrix features, Seed seed)
      : inputs_(inputs), variables_(variables), random_(seed, 0x53000000) {
    for (int j = 0; j < inputs.columns; ++j) {
      checkpoint();
      blocks_.push_back(blockOf(inputs, j, variables[j].labels > 0, random_));
    }
    standardize(features);
    for (int k = 0; k < features.columns; ++k) addColumn(copyOf(columnOf(features, k)), true);
    WorkingColumns targets{withUnitLength(columns_[0])};
    admit(true, mostImputedColumns, targets);
    for (std::size_t k = features.columns; k < columns_.size(); ++k)
      targets.push_back(withUnitLength(columns_[k]));
    admit(false, mostCompleteColumns, targets);
    rows_.emplace(std::exchange(columns_, {}));
    for (Block& block : blocks_) {
      if (isChained(block)) chooseHelpers(block);
    }
  }

  /// Each sweep forgets all but about the missing share of where it began.
  int sweepsPerTable() const {
    std::size_t most = 0;
    for (const Block& block : blocks_) most = std::max(most, isChained(block) ? block.gaps.size() : 0);
    return static_cast<int>(std::min(std::ceil(3 / (1 - static_cast<double>(most) / inputs_.rows)), 30.0));
  }

  void sweep() {
    for (Block& block : blocks_) {
      if (isChained(block)) redraw(block);
    }
  }

  void appendTable(std::vector<double>& values) const {
    for (const Block& block : blocks_) {
      const bool takesMean = isPastLimit(block) && variables_[block.variable].labels == 0;
      for (const double value : block.filled) values.push_back(takesMean ? block.center : value);
    }
  }

  std::vector<int> pastLimit() const {
    std::vector<int> variables;
    for (const Block& block : blocks_) {
      if (isPastLimit(block)) variables.push_back(block.variable);
    }
    return variables;
  }

 private:
  static bool isChained(const Block& block) { return !block.gaps.empty() && block.first >= 0; }
  static bool isPastLimit(const Block& block) {
    return !block.gaps.empty() && block.first < 0 && block.width() > 0;
  }

  void addColumn(std::vector<double> values, bool isKey) {
    columns_.push_back(std::move(values));
    isKey_.push_back(isKey);
  }

  double closeness(const Block& block, const WorkingColumns& targets) const {
    double closest = 0;
    for (int column = 0; column < block.width(); ++column) {
      checkpoint();
      const std::vector<double> values = withUnitLength(workingColumn(inputs_, block, column));
      for (const std::vector<double>& target : targets)
        closest = std::max(closest, std::abs(dot(values, target)));
    }
    return closest;
  }

  /// Adds the working columns of the variables that have gaps, or of those that have none. If there is no
  /// room for all, the key ones go first, and then those that are most correlated with one of `targets`.
  void admit(bool withGaps, int room, const WorkingColumns& targets) {
    std::vector<Block*> candidates;
    int wanted = 0;
    for (Block& block : blocks_) {
      if (block.gaps.empty() == withGaps || block.width() == 0 || block.width() > room) continue;
      wanted += candidates.emplace_back(&block)->width();
    }
    std::vector<double> merits;
    for (const Block* block : candidates)
      merits.push_back(
          wanted <= room ? 0 : (variables_[block->variable].isKey ? 1 : 0) + closeness(*block, targets));
    for (const int k : largestFirst(merits, static_cast<int>(merits.size()))) {
      Block& block = *candidates[k];
      if (block.width() > room) continue;
      room -= block.width();
      block.first = static_cast<int>(columns_.size());
      for (int column = 0; column < block.width(); ++column)
        addColumn(workingColumn(inputs_, block, column), variables_[block.variable].isKey);
    }
  }

  /// A column that bears on the outcome helps too, since it says what part of the outcome is left to explain.
  void chooseHelpers(Block& block) const {
    const int columns = static_cast<int>(isKey_.size());
    std::vector<double> merits(columns);
    for (int k = 0; k < columns; ++k) {
      merits[k] = 0.7 * std::abs(rows_->correlation(k, 0));
      for (int own = block.first; own < block.first + block.width(); ++own)
        merits[k] = std::max(merits[k], std::abs(rows_->correlation(k, own)));
      if (isKey_[k]) merits[k] += k == 0 ? 2 : 1;
    }
    std::fill_n(merits.begin() + block.first, block.width(), -1);
    const int observed = inputs_.rows - static_cast<int>(block.gaps.size());
    block.helpers = largestFirst(
        merits, std::min({std::max(observed / observedPerHelper, 1), mostHelpers, columns - block.width()}));
  }

  void redraw(Block& block) {
    checkpoint();
    if (block.choices.empty()) {
      block.filled = rows_->drawNumbers(block.first, block.helpers, block.gaps, random_);
      for (double& value : block.filled) value = block.center + block.scale * value;
    } else {
      block.filled = selectEntries(
          block.choices, rows_->drawLabels(block.first, block.width(), block.helpers, block.gaps, random_));
    }
    for (int column = 0; column < block.width(); ++column) {
      std::vector<double> values = block.filled;
      for (double& value : values) value = block.coded(value, column);
      rows_->set(block.first + column, block.gaps, values);
    }
  }

  const Matrix& inputs_;
  std::span<const Variable> variables_;
  Random random_;
  std::vector<Block> blocks_;
  /// Until `rows_` takes them over.
  WorkingColumns columns_;
  std::vector<bool> isKey_;
  std::optional<CompletedRows> rows_;
};

}  // namespace

DrawnTables drawTables(const Matrix& inputs, std::span<const Variable> variables, const Matrix& features,
                       int tables, Seed seed) {
  constexpr int tablesOfWarmup = 4;
  ChainedEquations equations(inputs, variables, features, seed);
  DrawnTables drawn{.values = {0, tables, {}}, .pastLimit = equations.pastLimit()};
  for (int table = -tablesOfWarmup; table < tables; ++table) {
    for (int sweep = equations.sweepsPerTable(); sweep > 0; --sweep) equations.sweep();
    if (table >= 0) equations.appendTable(drawn.values.values);
  }
  drawn.values.rows = static_cast<int>(drawn.values.values.size()) / tables;
  return drawn;
}

}  // namespace farrier::imputation
