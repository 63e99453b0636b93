#pragma once

#include <Eigen/Core>
#include <vector>

#include "numerics/chebyshev.hpp"

namespace farrier {

/// A patch made quick to evaluate many times. It leaves out the terms that are negligible, and keeps in
/// single precision those whose rounding is.
template <int XSize, int YSize, int Outputs>
class PrunedPatch {
 public:
  using Patch = ChebyshevPatch<XSize, YSize, Outputs>;

  /// Each output strays from the patch's by at most about its `allowed`.
  PrunedPatch(const Patch& patch, const Patch::Values& allowed) : box_(patch.box()) {
    const Wide limits = Wide::Map(allowed.data());
    Wide dropped = Wide::Zero();
    for (int i = YSize; i-- > 0;) {
      for (int j = XSize; j-- > 0;) {
        const Wide coefficients = Wide::Map(patch.coefficients(j, i).data());
        const Wide sizes = coefficients.abs();
        if ((8 * sizes <= limits).all() && (dropped + sizes <= limits).all()) {
          dropped += sizes;
        } else if ((sizes <= 1e6 * limits).all()) {
          narrow_.push_back({coefficients.template cast<float>(), j, i});
        } else {
          wide_.push_back({coefficients, j, i});
        }
      }
    }
  }

  Patch::Values operator()(double x, double y) const {
    const auto along = Chebyshev<XSize>::basis(box_.x, x);
    const auto across = Chebyshev<YSize>::basis(box_.y, y);
    const auto narrowAlong = broadcast(along);
    const auto narrowAcross = broadcast(across);
    Four low = Four::Zero(), high = low;
    for (const auto& [coefficients, j, i] : narrow_) {
      const Four factor = narrowAlong[j] * narrowAcross[i];
      low += factor * coefficients.template head<4>();
      high += factor * coefficients.template tail<4>();
    }
    Wide sum;
    sum.template head<4>() = low.cast<double>();
    sum.template tail<4>() = high.cast<double>();
    for (const auto& [coefficients, j, i] : wide_) sum += along[j] * across[i] * coefficients;
    typename Patch::Values values;
    Wide::Map(values.data()) = sum;
    return values;
  }

 private:
  using Wide = Eigen::Array<double, Outputs, 1>;
  using Narrow = Eigen::Array<float, Outputs, 1>;

  using Four = Eigen::Array4f;
  static_assert(Outputs == 8);

  template <std::size_t Size>
  static std::array<Four, Size> broadcast(const std::array<double, Size>& terms) {
    std::array<Four, Size> lanes;
    for (std::size_t k = 0; k < Size; ++k) lanes[k] = Four::Constant(static_cast<float>(terms[k]));
    return lanes;
  }

  template <class Coefficients>
  struct Term {
    Coefficients coefficients;
    int inX, inY;
  };

  Box box_;
  std::vector<Term<Narrow>> narrow_;
  std::vector<Term<Wide>> wide_;
};

}  // namespace farrier
