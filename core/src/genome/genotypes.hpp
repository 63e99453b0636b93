#pragma once

#include <Eigen/Core>

#include "farrier/panel.hpp"

namespace farrier::genome {

/// Refuses bytes that are not a whole number of variants.
int variantsIn(const Genotypes& genotypes);

/// How many people have 0, 1 and 2 copies of an allele.
struct AlleleCounts {
  double none = 0, one = 0, two = 0;

  double known() const { return none + one + two; }
  /// Of the copies less 1, so that counting the other allele changes only signs, to the last bit.
  double mean() const { return (two - none) / known(); }
  double squares() const { return none + two - (two - none) * mean(); }
  bool varies() const { return squares() > 1e-6; }
};

/// For each variant, among the first `people`.
std::vector<AlleleCounts> countAlleles(const Genotypes& genotypes, int people);

/// The rows from `first` to `end` of a column for each variant, which is centred and of length 1 over the
/// people who were counted. An unknown genotype is taken as the mean, and a variant that does not vary has
/// zeros.
Eigen::MatrixXf unitColumns(const Genotypes& genotypes, const std::vector<AlleleCounts>& counts, int first,
                            int end);

/// A variant that does not vary is correlated with no other.
Eigen::MatrixXf correlationsOf(const Genotypes& genotypes);

}  // namespace farrier::genome
