#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "farrier/types.hpp"

namespace farrier {

/// A seeded stream of draws that is the same under GCC and Emscripten, as the std:: distributions are not.
/// The engine is xoshiro256++ (Blackman and Vigna), which the Boost of most Linux distributions lacks.
class Random {
 public:
  using result_type = std::uint64_t;

  /// Streams of one seed are independent: give each chain, fold or data set its own.
  explicit Random(Seed seed, std::uint32_t stream = 0);

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return ~result_type{0}; }

  result_type operator()() {
    auto& [a, b, c, d] = state_;
    const result_type result = std::rotl(a + d, 23) + a;
    const result_type shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  /// Never 0 or 1, so its logarithm and odds are finite.
  double uniform() {
    return (static_cast<double>(static_cast<std::int64_t>((*this)() >> 12)) + 0.5) * 0x1p-52;
  }
  /// One of 0, ..., count - 1.
  int index(int count) { return static_cast<int>(uniform() * count); }
  double normal();
  double exponential();
  /// With rate 1.
  double gamma(double shape);
  /// The logarithm of a gamma draw, which stays finite for shapes so small that the draw underflows.
  double logGamma(double shape);
  double poisson(double mean);
  double studentT(double df);
  double inverseGaussian(double mean, double shape);

 private:
  std::array<result_type, 4> state_{};
};

}  // namespace farrier
