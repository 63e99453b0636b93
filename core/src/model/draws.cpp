#include "model/draws.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "numerics/ordering.hpp"
#include "numerics/slices.hpp"

namespace farrier {

void appendParameter(PackedDraws& packed, std::span<const double> draws) {
  const auto [lowest, highest] = std::ranges::minmax(draws);
  const double step = (highest - lowest) / std::numeric_limits<std::uint16_t>::max();
  const bool varies = step >= std::numeric_limits<double>::min();
  packed.count = static_cast<int>(draws.size());
  packed.lowest.push_back(lowest);
  packed.step.push_back(varies ? step : 0);
  if (!varies) return;
  for (const double draw : draws) {
    const long code = std::lround((draw - lowest) / step);
    packed.codes.push_back(code & 0xff);
    packed.codes.push_back(code >> 8);
  }
}

PackedDraws packDraws(const Matrix& coefficients, std::span<const double> baseline,
                      std::span<const double> sigma) {
  PackedDraws packed;
  for (int j = 0; j < coefficients.columns; ++j) appendParameter(packed, columnOf(coefficients, j));
  appendParameter(packed, baseline);
  if (sigma.empty()) return packed;
  std::vector<double> logSigma(sigma.size());
  std::ranges::transform(sigma, logSigma.begin(), [](double s) { return std::log(std::max(s, 1e-200)); });
  appendParameter(packed, logSigma);
  return packed;
}

void thin(PackedDraws& packed, int count) {
  if (count >= packed.count) return;
  const std::vector<int> kept = evenPicks(std::vector<double>(packed.count, 1), count);
  const Matrix draws = selectRows(unpack(packed), kept);
  packed = {};
  for (int k = 0; k < draws.columns; ++k) appendParameter(packed, columnOf(draws, k));
}

Matrix unpack(const PackedDraws& packed) {
  Matrix draws = Matrix::zeros(packed.count, static_cast<int>(packed.lowest.size()));
  auto bytes = packed.codes.begin();
  for (int k = 0; k < draws.columns; ++k) {
    for (double& draw : columnOf(draws, k)) {
      draw = packed.lowest[k];
      if (packed.step[k] == 0) continue;
      draw += packed.step[k] * (bytes[0] | bytes[1] << 8);
      bytes += 2;
    }
  }
  return draws;
}

}  // namespace farrier
