#pragma once

#include <array>
#include <span>

namespace farrier {

/// Adds multiples of columns to a vector, in single precision. It holds a few back and adds them together,
/// which reads and writes the vector less often.
class ColumnSum {
 public:
  /// Its length is a multiple of 8, and no column is shorter.
  explicit ColumnSum(std::span<float> to) : to_(to) {}

  void add(const float* column, double factor) {
    columns_[held_] = column;
    factors_[held_] = static_cast<float>(factor);
    if (++held_ == most) finish();
  }
  /// An entry, with what is held back.
  float at(int i) const {
    float sum = to_[i];
    for (int k = 0; k < held_; ++k) sum += factors_[k] * columns_[k][i];
    return sum;
  }
  /// The vector is right only after this.
  void finish();

 private:
  static constexpr int most = 4;

  std::span<float> to_;
  std::array<const float*, most> columns_{};
  std::array<float, most> factors_{};
  int held_ = 0;
};

}  // namespace farrier
