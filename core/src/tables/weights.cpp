#include "tables/weights.hpp"

#include <algorithm>
#include <numeric>

#include "numerics/vectors.hpp"
#include "support/wording.hpp"

namespace farrier::tables {

WeightKind settleWeights(Reading& reading, Column column, std::optional<WeightKind> given,
                         std::vector<double>& weights) {
  const bool areWhole =
      std::ranges::all_of(weights, [](double weight) { return weight == std::floor(weight); });
  const WeightKind kind = given.value_or(areWhole ? WeightKind::counts : WeightKind::sampling);
  const double total = std::reduce(weights.begin(), weights.end());
  // The fit refuses such weights, and names the row.
  if (std::ranges::min(weights) < 0 || total == 0) return kind;
  const std::string name = inQuotes(column->name);
  if (kind == WeightKind::counts) {
    reading.say(worded("The weights in {} were taken as counts, so the data stand for {} rows.", name,
                       readable(total)));
    return kind;
  }
  // Kish (1965).
  for (double& weight : weights) weight /= total;
  const double effective = 1 / dot(weights, weights);
  for (double& weight : weights) weight *= effective;
  reading.say(
      worded("The weights in {}, whose total is {}, were taken as sampling weights. They are worth {} rows "
             "of equal weight.",
             name, readable(total), readable(effective)));
  return kind;
}

}  // namespace farrier::tables
