#include "numerics/column_sum.hpp"

#include <Eigen/Core>

#include "numerics/vectors.hpp"

namespace farrier {

void ColumnSum::finish() {
  if (held_ == 0) return;
  for (int k = held_; k < most; ++k) {
    columns_[k] = columns_[0];
    factors_[k] = 0;
  }
  held_ = 0;
  using Vector = Eigen::Array<float, floatLanes, 1>;
  const auto [a, b, c, d] = columns_;
  const Vector timesA = Vector::Constant(factors_[0]), timesB = Vector::Constant(factors_[1]);
  const Vector timesC = Vector::Constant(factors_[2]), timesD = Vector::Constant(factors_[3]);
  const std::span<float> to = to_;
  const auto addAt = [&, a = a, b = b, c = c, d = d](std::size_t i) {
    Vector::Map(&to[i]) += (timesA * Vector::Map(a + i) + timesB * Vector::Map(b + i)) +
                           (timesC * Vector::Map(c + i) + timesD * Vector::Map(d + i));
  };
  for (std::size_t i = 0; i < to.size(); i += 8) {
    addAt(i);
    if constexpr (floatLanes == 4) addAt(i + 4);
  }
}

}  // namespace farrier
