#include "averaging/subset.hpp"

#include <algorithm>
#include <utility>

#include "farrier/error.hpp"
#include "numerics/scalar.hpp"
#include "support/phrase.hpp"

namespace farrier::averaging {
namespace {

/// A column with less of its variance left is taken to depend on the members.
constexpr double leastVariance = 1e-8;
constexpr double mostDrift = 1e4;

}  // namespace

Subset::Subset(const ModelSpace& space) : space_(&space), isMember_(space.columns()) {
  rebuild();
  for (const int column : space.forced) {
    if (variance_[column] < leastVariance) {
      throw Error("invalid-data", phrase("The unpenalized column \"{}\" is a combination of the other "
                                         "unpenalized columns. Leave it out.",
                                         space.names[column]));
    }
    add(column);
  }
  nullResidual_ = residual();
  if (nullResidual_ < leastUnexplained) {
    throw Error("improper-posterior",
                "The unpenalized columns fit y exactly, which leaves nothing to choose models by. Check that "
                "the outcome is not among them.");
  }
}

bool Subset::admits(int column) const {
  return chosen().size() < space_->largestSize() && variance_[column] >= leastVariance;
}

ModelFit Subset::fitOf(int addedColumns, double addedResidual) const {
  return {static_cast<int>(chosen().size()) + addedColumns,
          std::clamp((residual() + addedResidual) / nullResidual_, leastUnexplained, 1.0)};
}

ModelFit Subset::fitWith(int column) const {
  return fitOf(1, -square(covariance_[column]) / variance_[column]);
}

ModelFit Subset::fitWithout(int column) const {
  const int place = placeOf(column);
  return fitOf(-1, square(coefficient(place)) / inflation(place));
}

int Subset::placeOf(int column) const {
  return static_cast<int>(std::ranges::find(members_, column) - members_.begin());
}

void Subset::add(int column) {
  const Eigen::VectorXd& correlations = space_->correlations(column);
  Eigen::VectorXd row = correlations;
  for (int k = 0; k < members_.size(); ++k) row -= correlations[members_[k]] * rows_[k];
  const double pivot = std::max(row[column], leastVariance / 2);
  variance_ -= row.cwiseAbs2() / pivot;
  covariance_ -= row * (row[space_->outcome()] / pivot);
  for (int k = 0; k < members_.size(); ++k) row[members_[k]] = -rows_[k][column];
  row[column] = 1;
  row /= pivot;
  for (Eigen::VectorXd& other : rows_) other -= std::exchange(other[column], 0) * row;
  rows_.push_back(std::move(row));
  members_.push_back(column);
  isMember_[column] = true;
}

void Subset::remove(int column) {
  const int place = placeOf(column);
  const Eigen::VectorXd row = std::move(rows_[place]);
  rows_.erase(rows_.begin() + place);
  members_.erase(members_.begin() + place);
  isMember_[column] = false;
  const double inflation = row[column];
  if ((drift_ += inflation) > mostDrift) return rebuild();
  for (Eigen::VectorXd& other : rows_) {
    const double share = other[column] / inflation;
    other -= share * row;
    other[column] = -share;
  }
  const double covariance = row[space_->outcome()] / inflation;
  variance_ += row.cwiseAbs2() / inflation;
  covariance_ += row * covariance;
  variance_[column] = 1 / inflation;
  covariance_[column] = covariance;
}

void Subset::rebuild() {
  drift_ = 0;
  rows_.clear();
  covariance_ = space_->correlations(space_->outcome());
  variance_ = Eigen::VectorXd::Ones(covariance_.size());
  for (const int column : std::exchange(members_, {})) add(column);
}

}  // namespace farrier::averaging
