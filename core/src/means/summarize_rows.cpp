#include "means/summarize_rows.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "jobs/watch.hpp"
#include "numerics/pruned_patch.hpp"

// Every summary is a function of a row's distance from the centre and of its noise, so many rows can share an
// interpolant. No fixed grid will do, because a quantile almost jumps where the spike's mass crosses its
// level. Instead a set of rows is split until its interpolant passes, or until it is cheaper to solve each
// row.

namespace farrier::means {
namespace {

template <int OffsetPoints>
class RowSummarizer {
 public:
  RowSummarizer(const MarginalModel& model, RowPosterior& posterior, MeansFit& fit)
      : data_(model.data()), center_(model.center()), posterior_(posterior), fit_(fit), z_(data_.size()) {
    for (int i = 0; i < data_.size(); ++i) z_[i] = std::abs(data_.averages()[i] - center_) / unitOf(i);
  }

  void summarize(std::span<int> rows) {
    checkpoint();
    const Box box = boundsOf(rows);
    if (box.x.width() == 0 && box.y.width() == 0) {
      const RowSummary summary = posterior_.at(box.x.low, box.y.low);
      for (const int row : rows) store(row, summary);
    } else if (std::ssize(rows) <= 3 * Patch::cost / 2) {
      for (const int row : rows) store(row, posterior_.at(z_[row], data_.offset(row)));
    } else if (box.x.high > 2 * box.x.low + 2.5) {
      // No polynomial is tried on a box so wide that it would surely fail.
      split(rows, true, std::sqrt((box.x.low + 1) * (box.x.high + 1)) - 1);
    } else if (box.y.width() > 2.5) {
      split(rows, false, box.y.middle());
    } else {
      interpolateOrSplit(rows, box);
    }
  }

 private:
  using Patch = ChebyshevPatch<12, OffsetPoints, RowSummary::parts>;

  double unitOf(int row) const { return posterior_.unit() * data_.relativeNoise(row); }

  Box boundsOf(std::span<const int> rows) const {
    Box box{{infinity, -infinity}, {infinity, -infinity}};
    for (const int row : rows) {
      box.x = {std::min(box.x.low, z_[row]), std::max(box.x.high, z_[row])};
      box.y = {std::min(box.y.low, data_.offset(row)), std::max(box.y.high, data_.offset(row))};
    }
    return box;
  }

  /// The limit on a patch's last coefficients. The error can be several times that at a kink, which only the
  /// quantiles have, and is far less elsewhere.
  static double tolerance(const Patch& patch, int part, double z) {
    // A posterior much narrower than the noise is held to its own width.
    const double unit = std::min(1.0, 30 * patch.typical(RowSummary::sd));
    const double rounding = 1e-13 * std::abs(patch.typical(part));
    switch (part) {
      case RowSummary::keep:
      case RowSummary::kappa:
        return 3e-6 * unit / std::max(z, 1.0) + rounding;
      case RowSummary::sd:
        return 3e-6 * unit;
      case RowSummary::lfsr:
      case RowSummary::inclusion:
        return 3e-6;
      default:
        return 1.5e-4 * unit + rounding;
    }
  }

  void interpolateOrSplit(std::span<int> rows, Box box) {
    const Patch patch(box, [&](double z, double offset) { return posterior_.at(z, offset).values; });
    double inZ = 0;
    double inOffset = 0;
    for (int part = 0; part < RowSummary::parts; ++part) {
      inZ = std::max(inZ, patch.errorInX(part) / tolerance(patch, part, box.x.high));
      inOffset = std::max(inOffset, patch.errorInY(part) / tolerance(patch, part, box.x.high));
    }
    if (std::max(inZ, inOffset) <= 1) {
      typename Patch::Values allowed{};
      // A summary that is tiny keeps some digits of its own.
      for (int part = 0; part < RowSummary::parts; ++part)
        allowed[part] =
            std::min(tolerance(patch, part, box.x.high) / 4, 1e-3 * std::abs(patch.typical(part)));
      const PrunedPatch pruned(patch, allowed);
      for (const int row : rows) store(row, {pruned(z_[row], data_.offset(row))});
      return;
    }
    const bool alongZ = box.y.width() == 0 || (box.x.width() > 0 && inZ >= inOffset);
    const Interval range = alongZ ? box.x : box.y;
    split(rows, alongZ, range.middle() < range.high ? range.middle() : range.low);
  }

  void split(std::span<int> rows, bool alongZ, double cut) {
    // A stable split keeps the rows in order, which keeps the writes of their results close together.
    const auto upper = std::stable_partition(
        rows.begin(), rows.end(), [&](int row) { return (alongZ ? z_[row] : data_.offset(row)) <= cut; });
    summarize({rows.begin(), upper});
    summarize({upper, rows.end()});
  }

  void store(int row, const RowSummary& ofDistance) {
    checkpointAt(row);
    const double y = data_.averages()[row] - center_;
    const double unit = unitOf(row);
    const RowSummary summary = y < 0 ? ofDistance.mirrored() : ofDistance;
    const auto probability = [&](int part) { return std::clamp(summary.values[part], 0.0, 1.0); };
    const auto place = [&](int part) { return center_ + unit * summary.values[part]; };
    fit_.mean[row] = center_ + summary.mean(y);
    fit_.sd[row] = unit * summary.values[RowSummary::sd];
    fit_.lower[row] = place(RowSummary::lower);
    fit_.upper[row] = std::max(place(RowSummary::upper), fit_.lower[row]);
    fit_.median[row] =
        y == 0 ? center_ : std::clamp(place(RowSummary::median), fit_.lower[row], fit_.upper[row]);
    fit_.shrinkage[row] = probability(RowSummary::kappa);
    fit_.lfsr[row] = probability(RowSummary::lfsr);
    if (fit_.inclusion) (*fit_.inclusion)[row] = probability(RowSummary::inclusion);
  }

  const Observations& data_;
  double center_;
  RowPosterior& posterior_;
  MeansFit& fit_;
  std::vector<double> z_;
};

}  // namespace

void summarizeRows(const MarginalModel& model, RowPosterior& posterior, MeansFit& fit) {
  const int n = model.data().size();
  for (auto* column : {&fit.mean, &fit.sd, &fit.median, &fit.lower, &fit.upper, &fit.shrinkage, &fit.lfsr}) {
    column->resize(n);
  }
  if (ProfiledMixing(model.prior().mixing()).hasAtomAtZero()) fit.inclusion.emplace(n);
  std::vector<int> rows(n);
  std::iota(rows.begin(), rows.end(), 0);
  if (model.data().hasEqualNoise()) {
    RowSummarizer<1>(model, posterior, fit).summarize(rows);
  } else {
    RowSummarizer<8>(model, posterior, fit).summarize(rows);
  }
}

}  // namespace farrier::means
