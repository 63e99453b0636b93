#include "numerics/vectors.hpp"

#include <Eigen/Core>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace farrier {
namespace {

template <class Scalar>
auto array(std::span<Scalar> values, std::size_t length) {
  using Plain = Eigen::Array<std::remove_const_t<Scalar>, Eigen::Dynamic, 1>;
  using Mapped = std::conditional_t<std::is_const_v<Scalar>, const Plain, Plain>;
  return Eigen::Map<Mapped>(values.data(), static_cast<Eigen::Index>(length));
}

/// Separate running sums keep the additions from waiting on one another.
template <int lanes, class Scalar>
double dotInLanes(std::span<const Scalar> a, std::span<const Scalar> b) {
  using Block = Eigen::Array<Scalar, lanes, 1>;
  Block sums = Block::Zero();
  std::size_t i = 0;
  for (; i + lanes <= a.size(); i += lanes) sums += Block::Map(&a[i]) * Block::Map(&b[i]);
  Scalar sum = sums.sum();
  for (; i < a.size(); ++i) sum += a[i] * b[i];
  return sum;
}

using Lanes = Eigen::Array<float, floatLanes, 1>;

/// `from(i)` gives the lanes from place i.
float updateThenDot(std::span<float> to, float factor, auto from, const float* next) {
  // Clang passes a plain float through the stack at each step, which can take four times as long as the rest.
  const Lanes factors = Lanes::Constant(factor);
  Lanes lowSums = Lanes::Zero(), highSums = lowSums, lowResting = lowSums, highResting = lowSums;
  for (std::size_t i = 0; i < to.size(); i += floatBlock) {
    const Lanes low = Lanes::Map(&to[i]) + factors * from(i);
    const Lanes high = Lanes::Map(&to[i + floatLanes]) + factors * from(i + floatLanes);
    Lanes::Map(&to[i]) = low;
    Lanes::Map(&to[i + floatLanes]) = high;
    // Two pairs of sums take turns, so that an addition need not wait for the last.
    const Lanes lowNext = lowResting + low * Lanes::Map(next + i);
    const Lanes highNext = highResting + high * Lanes::Map(next + i + floatLanes);
    lowResting = lowSums;
    highResting = highSums;
    lowSums = lowNext;
    highSums = highNext;
  }
  return ((lowSums + lowResting) + (highSums + highResting)).sum();
}

}  // namespace

double dot(std::span<const double> a, std::span<const double> b) { return dotInLanes<8>(a, b); }

double dot(std::span<const float> a, std::span<const float> b) { return dotInLanes<16>(a, b); }

void addScaled(std::span<const double> from, double factor, std::span<double> to) {
  using Block = Eigen::Array<double, 8, 1>;
  std::size_t i = 0;
  for (; i + 8 <= from.size(); i += 8) Block::Map(&to[i]) += factor * Block::Map(&from[i]);
  for (; i < from.size(); ++i) to[i] += factor * from[i];
}

double dot(std::span<const double> a, std::span<const double> b, std::span<const double> weights) {
  using Block = Eigen::Array<double, 8, 1>;
  Block sums = Block::Zero();
  std::size_t i = 0;
  for (; i + 8 <= a.size(); i += 8) sums += Block::Map(&a[i]) * Block::Map(&b[i]) * Block::Map(&weights[i]);
  double sum = sums.sum();
  for (; i < a.size(); ++i) sum += a[i] * b[i] * weights[i];
  return sum;
}

void addScaled(std::span<const double> from, double factor, std::span<const double> rows,
               std::span<double> to) {
  array(to, from.size()) += factor * array(from, from.size()) * array(rows, from.size());
}

// Four at a time, so that `to` is read and written a quarter as often.
void addColumns(std::span<const double> columns, std::span<const double> factors, std::span<double> to) {
  const auto part = [&](std::size_t j) {
    return factors[j] * array(columns.subspan(j * to.size()), to.size());
  };
  std::size_t j = 0;
  for (; j + 4 <= factors.size(); j += 4)
    array(to, to.size()) += (part(j) + part(j + 1)) + (part(j + 2) + part(j + 3));
  for (; j < factors.size(); ++j) array(to, to.size()) += part(j);
}

void multiply(std::span<const double> from, std::span<const double> rows, std::span<double> to) {
  array(to, from.size()) = array(from, from.size()) * array(rows, from.size());
}

void keepGreater(std::span<const double> from, std::span<double> to) {
  for (std::size_t i = 0; i < from.size(); ++i) to[i] = to[i] < from[i] ? from[i] : to[i];
}

void narrow(std::span<const double> from, double factor, std::span<float> to) {
  for (std::size_t i = 0; i < from.size(); ++i) to[i] = static_cast<float>(factor * from[i]);
}

// exp(x) = 2^k exp(r), with k whole and |r| at most log(2) / 2. Eigen's own converts k to an integer, which
// WebAssembly does one lane at a time. Here adding `shift` rounds it, and leaves it in the low bits. Two
// short loops are faster than one long one, in which each step waits on the last.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__AVX2__)
// The loader picks the copy that suits the processor. Neither fuses a multiplication, so both give the same
// bits.
[[gnu::target_clones("avx2", "default")]]
#endif
static void exponentiateRun(double* values, double* powers, std::size_t count) {
  constexpr double shift = 0x1.8p52;
  // NOLINTNEXTLINE(modernize-use-std-numbers): its last bits are 0, so that k times it is exact.
  constexpr double logTwoHigh = 0x1.62e42feep-1;
  constexpr double logTwoLow = 0x1.a39ef35793c76p-33;
  for (std::size_t i = 0; i < count; ++i) {
    const double floored = values[i] < -700 ? -700 : values[i];
    const double x = 700 < floored ? 700 : floored;
    const double shifted = x * std::numbers::log2e + shift;
    const double k = shifted - shift;
    values[i] = (x - k * logTwoHigh) - k * logTwoLow;
    powers[i] = std::bit_cast<double>((std::bit_cast<std::uint64_t>(shifted) + 1023) << 52);
  }
  for (std::size_t i = 0; i < count; ++i) {
    // The Pade approximant of degree 6.
    const double r = values[i];
    const double r2 = r * r;
    const double even = 665280 + r2 * (75600 + r2 * (840 + r2));
    const double odd = r * (332640 + r2 * (10080 + r2 * 42));
    values[i] = (even + odd) / (even - odd) * powers[i];
  }
}

void exponentiate(std::span<double> values) {
  std::array<double, 256> powers;
  for (std::size_t start = 0; start < values.size(); start += powers.size())
    exponentiateRun(&values[start], powers.data(), std::min(powers.size(), values.size() - start));
}

double sumLog1p(std::span<const double> values, double factor) {
  // One logarithm serves a whole run of terms, unless their product overflows.
  constexpr std::size_t run = 128;
  double sum = 0;
  for (std::size_t start = 0; start < values.size(); start += run) {
    const auto terms = array(values.subspan(start), std::min(run, values.size() - start));
    const double product = (1 + factor * terms).prod();
    if (std::isfinite(product)) {
      sum += std::log(product);
      continue;
    }
    double partial = 1;
    for (const double term : terms) {
      const double next = partial * (1 + factor * term);
      if (next > 1e200) sum += std::log(partial);
      partial = next > 1e200 ? 1 + factor * term : next;
    }
    sum += std::log(partial);
  }
  return sum;
}

double sumSoftplus(std::span<double> values) {
  auto all = array(values, values.size());
  const double positive = all.max(0).sum();
  all = -all.abs();
  exponentiate(values);
  return positive + sumLog1p(values, 1);
}

// In terms of the less likely side, so that nothing cancels when a row is predicted almost surely.
double expandBernoulli(std::span<double> logOdds, std::span<const double> y, std::span<double> score) {
  auto odds = array(logOdds, y.size());
  auto margins = array(score, y.size());
  margins = (2 * array(y, y.size()) - 1) * odds;
  odds = -margins.abs();
  const double surprise = (margins + odds).sum() / 2;
  exponentiate(logOdds.first(y.size()));
  const double sum = surprise - sumLog1p(logOdds.first(y.size()), 1);
  for (std::size_t i = 0; i < y.size(); ++i) {
    const double greater = 1 / (1 + logOdds[i]);
    const double lesser = logOdds[i] * greater;
    score[i] = (2 * y[i] - 1) * (score[i] > 0 ? lesser : greater);
    logOdds[i] = lesser * greater;
  }
  return sum;
}

float weightedSquares(std::span<const float> weights, const float* values) {
  using Block = Eigen::Array<float, floatBlock, 1>;
  Block sums = Block::Zero();
  for (std::size_t i = 0; i < weights.size(); i += floatBlock)
    sums += Block::Map(&weights[i]) * Block::Map(values + i).square();
  return sums.sum();
}

float addScaledThenDot(std::span<float> to, float factor, const float* from, const float* next) {
  return updateThenDot(to, factor, [=](std::size_t i) -> Lanes { return Lanes::Map(from + i); }, next);
}

float addScaledThenDot(std::span<float> to, float factor, const float* from, const float* rows,
                       const float* next) {
  return updateThenDot(
      to, factor, [=](std::size_t i) -> Lanes { return Lanes::Map(from + i) * Lanes::Map(rows + i); }, next);
}

}  // namespace farrier
