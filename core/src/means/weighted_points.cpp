#include "means/weighted_points.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <bit>
#include <cstdint>
#include <unordered_map>

#include "jobs/watch.hpp"
#include "numerics/chebyshev.hpp"

namespace farrier::means {
namespace {

constexpr int distancePoints = 8;
constexpr double offsetWidth = 0.5;
/// Dropping all but three bits of a double's fraction leaves eight cells to an octave, at any scale.
constexpr int droppedBits = 49;

template <int OffsetPoints>
class Cell {
 public:
  explicit Cell(Box box) : box_(box) {}

  void add(double distance, double offset) {
    if (rows_.size() <= capacity) rows_.push_back({distance, offset, 1});
    const auto along = Distance::basis(box_.x, distance);
    const auto across = Offset::basis(box_.y, offset);
    using Row = Eigen::Array<double, distancePoints, 1>;
    const Row terms = Row::Map(along.data());
    for (int i = 0; i < OffsetPoints; ++i) Row::Map(moments_[i].data()) += across[i] * terms;
  }

  void appendTo(std::vector<WeightedPoint>& points) const {
    if (rows_.size() <= capacity) {
      points.insert(points.end(), rows_.begin(), rows_.end());
      return;
    }
    for (int l = 0; l < OffsetPoints; ++l) {
      for (int k = 0; k < distancePoints; ++k) {
        double weight = 0;
        for (int i = 0; i < OffsetPoints; ++i) {
          for (int j = 0; j < distancePoints; ++j)
            weight += moments_[i][j] * Offset::share(i, l) * Distance::share(j, k);
        }
        points.push_back({Distance::point(box_.x, k), Offset::point(box_.y, l), weight});
      }
    }
  }

 private:
  using Distance = Chebyshev<distancePoints>;
  using Offset = Chebyshev<OffsetPoints>;
  static constexpr std::size_t capacity = std::size_t{distancePoints} * OffsetPoints;

  Box box_;
  std::vector<WeightedPoint> rows_;
  std::array<std::array<double, distancePoints>, OffsetPoints> moments_{};
};

double cellEdge(std::uint64_t index) { return std::bit_cast<double>(index << droppedBits); }

std::uint64_t cellOf(double distance) { return std::bit_cast<std::uint64_t>(distance) >> droppedBits; }

template <int OffsetPoints>
std::vector<WeightedPoint> pointsOf(const Observations& data, double center) {
  // Within half a known standard error of the centre, all is smooth enough for one cell.
  const std::uint64_t firstCell = cellOf(std::max(data.knownSigma().value_or(0) / 2, 1e-200));
  std::unordered_map<std::int32_t, Cell<OffsetPoints>> cells;
  const std::span<const double> averages = data.averages();
  for (int i = 0; i < data.size(); ++i) {
    checkpointAt(i);
    const double distance = std::abs(averages[i] - center) / data.relativeNoise(i);
    const std::uint64_t column = std::max(cellOf(distance), firstCell - 1);
    const double band = std::floor(data.offset(i) / offsetWidth);
    const auto key =
        static_cast<std::int32_t>(band) * (1 << (63 - droppedBits)) + static_cast<std::int32_t>(column);
    const Box box{{column < firstCell ? 0 : cellEdge(column), cellEdge(column + 1)},
                  {band * offsetWidth, (band + 1) * offsetWidth}};
    cells.try_emplace(key, box).first->second.add(distance, data.offset(i));
  }
  std::vector<WeightedPoint> points;
  for (const auto& [key, cell] : cells) cell.appendTo(points);
  return points;
}

}  // namespace

std::vector<WeightedPoint> compress(const Observations& data, double center) {
  std::vector<WeightedPoint> points =
      data.hasEqualNoise() ? pointsOf<1>(data, center) : pointsOf<8>(data, center);
  std::ranges::sort(points, {},
                    [](const WeightedPoint& point) { return std::pair(point.offset, point.distance); });
  // Neighbouring cells share the points on their common edge.
  std::vector<WeightedPoint> merged;
  for (const WeightedPoint& point : points) {
    if (!merged.empty() && merged.back().offset == point.offset && merged.back().distance == point.distance) {
      merged.back().weight += point.weight;
    } else {
      merged.push_back(point);
    }
  }
  return merged;
}

}  // namespace farrier::means
