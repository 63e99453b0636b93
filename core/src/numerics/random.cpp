#include "numerics/random.hpp"

#include <boost/random/exponential_distribution.hpp>
#include <boost/random/gamma_distribution.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/poisson_distribution.hpp>
#include <boost/random/seed_seq.hpp>
#include <cmath>

namespace farrier {

Random::Random(Seed seed, std::uint32_t stream) {
  std::array<std::uint32_t, 8> words{};
  boost::random::seed_seq({seed, stream}).generate(words.begin(), words.end());
  for (std::size_t i = 0; i < state_.size(); ++i)
    state_[i] = result_type{words[2 * i]} << 32 | words[2 * i + 1];
}

double Random::normal() { return boost::random::normal_distribution<>()(*this); }

double Random::exponential() { return boost::random::exponential_distribution<>()(*this); }

double Random::gamma(double shape) { return boost::random::gamma_distribution<>(shape)(*this); }

double Random::logGamma(double shape) {
  if (shape >= 1) return std::log(gamma(shape));
  // Gamma(a) has the law of Gamma(a + 1) U^(1/a).
  const double larger = gamma(shape + 1);
  return std::log(larger) - exponential() / shape;
}

double Random::poisson(double mean) {
  return mean > 0 ? static_cast<double>(boost::random::poisson_distribution<std::int64_t>(mean)(*this)) : 0;
}

double Random::studentT(double df) {
  const double z = normal();
  return z * std::sqrt(df / (2 * gamma(df / 2)));
}

double Random::inverseGaussian(double mean, double shape) {
  // Michael, Schucany and Haas (1976), written with the larger root, which does not cancel.
  const double z = normal();
  const double half = mean * z * z / (2 * shape);
  const double root = 1 + half + std::sqrt(half * (2 + half));
  return uniform() * (1 + root) < root ? mean / root : mean * root;
}

}  // namespace farrier
