#include "genome/genotypes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "jobs/watch.hpp"
#include "numerics/outer_product.hpp"
#include "support/checks.hpp"

namespace farrier::genome {
namespace {

std::size_t bytesPerVariant(const Genotypes& genotypes) {
  return (static_cast<std::size_t>(genotypes.people) + 3) / 4;
}

/// PLINK's codes are 0 for two copies, 1 for unknown, 2 for one copy and 3 for none.
int codeOf(const std::uint8_t* variant, int person) { return variant[person / 4] >> (2 * (person % 4)) & 3; }

}  // namespace

int variantsIn(const Genotypes& genotypes) {
  require(genotypes.people >= 2, "genotypes.people", "at least 2", genotypes.people);
  const std::size_t each = bytesPerVariant(genotypes);
  if (genotypes.bytes.empty() || genotypes.bytes.size() % each != 0) {
    refuse("genotypes.bytes", phrase("{} for each variant", show(static_cast<double>(each), 12)),
           show(static_cast<double>(genotypes.bytes.size()), 12) + " in all", "invalid-data");
  }
  return static_cast<int>(genotypes.bytes.size() / each);
}

std::vector<AlleleCounts> countAlleles(const Genotypes& genotypes, int people) {
  std::vector<AlleleCounts> counts(variantsIn(genotypes));
  for (std::size_t j = 0; j < counts.size(); ++j) {
    checkpoint();
    const std::uint8_t* variant = &genotypes.bytes[j * bytesPerVariant(genotypes)];
    std::array<int, 4> ofCode{};
    for (int i = 0; i < people; ++i) ++ofCode[codeOf(variant, i)];
    counts[j] = {1.0 * ofCode[3], 1.0 * ofCode[2], 1.0 * ofCode[0]};
  }
  return counts;
}

Eigen::MatrixXf unitColumns(const Genotypes& genotypes, const std::vector<AlleleCounts>& counts, int first,
                            int end) {
  Eigen::MatrixXf columns = Eigen::MatrixXf::Zero(end - first, std::ssize(counts));
  for (int j = 0; j < std::ssize(counts); ++j) {
    if (!counts[j].varies()) continue;
    const auto unit = [&](double copies) {
      return static_cast<float>((copies - 1 - counts[j].mean()) / std::sqrt(counts[j].squares()));
    };
    const std::array ofCode{unit(2), 0.0F, unit(1), unit(0)};
    const std::uint8_t* variant = &genotypes.bytes[j * bytesPerVariant(genotypes)];
    for (int i = first; i < end; ++i) columns(i - first, j) = ofCode[codeOf(variant, i)];
  }
  return columns;
}

Eigen::MatrixXf correlationsOf(const Genotypes& genotypes) {
  constexpr int peopleAtOnce = 1024;
  const std::vector<AlleleCounts> counts = countAlleles(genotypes, genotypes.people);
  Eigen::MatrixXf lower = Eigen::MatrixXf::Zero(std::ssize(counts), std::ssize(counts));
  for (int first = 0; first < genotypes.people; first += peopleAtOnce) {
    const int end = std::min(first + peopleAtOnce, genotypes.people);
    addOuterProduct(unitColumns(genotypes, counts, first, end).transpose(), 1, lower);
  }
  lower.diagonal().setOnes();
  return lower.selfadjointView<Eigen::Lower>();
}

}  // namespace farrier::genome
