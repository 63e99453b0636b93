#pragma once

#include <optional>
#include <span>
#include <vector>

#include "farrier/screening.hpp"

namespace farrier::screening {

/// Each row's first fault, if it has one.
class Faults {
 public:
  explicit Faults(std::size_t rows) : faults_(rows) {}

  void add(std::size_t row, EstimateFault fault) {
    if (!faults_[row]) faults_[row] = fault;
  }
  bool has(std::size_t row) const { return faults_[row].has_value(); }

  /// The values in the rows that have none.
  std::vector<double> sound(std::span<const double> values) const {
    std::vector<double> kept;
    kept.reserve(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (!has(i)) kept.push_back(values[i]);
    }
    return kept;
  }

  std::vector<UnusableEstimate> list() const {
    std::vector<UnusableEstimate> unusable;
    for (int i = 0; i < std::ssize(faults_); ++i) {
      if (const auto fault = faults_[i]) unusable.push_back({i, *fault});
    }
    return unusable;
  }

 private:
  std::vector<std::optional<EstimateFault>> faults_;
};

/// The standard errors that limits, statistics, p-values or degrees of freedom imply, if any is given. `y`
/// and `center` are on the fit's scale.
std::optional<std::vector<double>> impliedErrors(const PrepareEstimatesOptions& options,
                                                 std::span<const double> y, double center, Faults& faults,
                                                 std::vector<Warning>& warnings);

}  // namespace farrier::screening
