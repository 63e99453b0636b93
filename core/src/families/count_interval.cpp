#include "families/count_interval.hpp"

#include <algorithm>
#include <cmath>

#include "numerics/moments.hpp"

namespace farrier {
namespace {

/// The least count that is `enough`. It gallops out from a guess and then bisects, to within a millionth.
double leastCount(const std::function<bool(double)>& enough, double guess) {
  double high = std::floor(guess);
  double low = high - 1;
  const double firstStride = std::ceil(std::sqrt(guess + 1));
  for (double stride = firstStride; high < 1e300 && !enough(high); stride *= 3) high = (low = high) + stride;
  for (double stride = firstStride; low >= 0 && enough(low); stride *= 3)
    low = std::max((high = low) - stride, -1.0);
  while (high - low > std::max(1.0, 1e-6 * high)) {
    const double middle = std::floor((low + high) / 2);
    (enough(middle) ? high : low) = middle;
  }
  return high;
}

}  // namespace

PredictiveInterval countInterval(CountCdf cdf, double level) {
  return [cdf = std::move(cdf), level](Values eta) {
    std::vector<double> means;
    for (const double value : eta) means.push_back(std::exp(value));
    const auto quantile = [&](double probability) {
      const auto enough = [&](double count) {
        double sum = 0;
        for (int draw = 0; draw < std::ssize(means); ++draw) sum += cdf(count, means[draw], draw);
        return sum >= probability * static_cast<double>(means.size());
      };
      return leastCount(enough, std::exp(average(eta)));
    };
    return std::pair(quantile((1 - level) / 2), quantile((1 + level) / 2));
  };
}

}  // namespace farrier
