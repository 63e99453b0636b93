#include "findings/curve_report.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>

#include "findings/methods.hpp"
#include "model/kernel_basis.hpp"

namespace farrier::findings {
namespace {

constexpr int gridPoints = 401;

bool holdsDates(Column column) { return column->type == ColumnType::date; }

/// In ISO form, with the time unless it is midnight.
std::string dateText(double days) {
  using namespace std::chrono;
  const sys_time<milliseconds> moment(milliseconds(std::llround(days * 86'400'000)));
  const sys_days day = floor<std::chrono::days>(moment);
  const year_month_day date(day);
  const hh_mm_ss time(moment - day);
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), "%04d-%02u-%02uT%02d:%02d:%02d.%03d", static_cast<int>(date.year()),
                static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                static_cast<int>(time.hours().count()), static_cast<int>(time.minutes().count()),
                static_cast<int>(time.seconds().count()), static_cast<int>(time.subseconds().count()));
  const std::string full = text.data();
  if (moment == day) return full.substr(0, full.find('T'));
  return (full.ends_with(".000") ? full.substr(0, full.size() - 4) : full) + 'Z';
}

bool isWarped(const KernelFit& fit, std::size_t j) { return fit.warp && fit.warp->scale[j] > 0; }

std::string warpOf(const KernelFit& fit, const Columns& inputs, std::size_t j) {
  const double origin = fit.warp->origin[j];
  const std::string& name = inputs[j]->name;
  return worded(
      "asinh({} / {})",
      origin == 0 ? name : worded("({} {} {})", name, origin > 0 ? "−" : "+", readable(std::abs(origin))),
      readable(fit.warp->scale[j]));
}

}  // namespace

ResultTable curveTable(const KernelFit& fit, const TableColumn& input, RowSpan rows) {
  const auto [lowest, highest] = std::ranges::minmax(numbersAt(input, rows));
  const double step = (highest - lowest) / (gridPoints - 1);
  // Dates fall on whole days where those are close enough together.
  const bool snaps = holdsDates(&input) && step >= 1;
  std::vector<double> grid;
  // Under a warp the curve changes fastest where the inputs crowd, so the grid is even in the warped input.
  const std::vector<double> ends = warped({2, 1, {lowest, highest}}, fit.warp).values;
  for (int i = 0; i < gridPoints; ++i) {
    double at = ends[0] + i * ((ends[1] - ends[0]) / (gridPoints - 1));
    if (fit.warp)
      at = i + 1 < gridPoints ? fit.warp->origin[0] + fit.warp->scale[0] * std::sinh(at) : highest;
    grid.push_back(std::clamp(snaps ? std::round(at) : at, lowest, highest));
  }
  const Prediction at =
      predict({.model = fit.model, .x = {gridPoints, 1, grid}, .level = fit.settings.level});
  return beside(
      {holdsDates(&input) ? eachOf(input.name, grid, dateText) : numbers(input.name, grid)},
      {numbers("mean", at.mean), numbers("lower", *at.lower), numbers("upper", *at.upper),
       numbers("predictive_lower", *at.predictiveLower), numbers("predictive_upper", *at.predictiveUpper)});
}

std::vector<std::string> describeCurve(const KernelFit& fit, const Columns& inputs, Column y) {
  std::vector<std::string> widths;
  for (std::size_t j = 0; j < inputs.size(); ++j)
    widths.push_back(rounded(fit.bandwidth[j]) + (isWarped(fit, j)        ? " in " + warpOf(fit, inputs, j)
                                                  : holdsDates(inputs[j]) ? " days"
                                                                          : ""));
  return {worded("{} follows the fitted curve in {} with a scatter of about {}, over {}.", inQuotes(y->name),
                 listed(namesOfColumns(inputs)), rounded(fit.sigma),
                 counted(static_cast<double>(fit.fitted.mean.size()), "row")),
          worded("The curve is a sum of {} of bandwidth {}.", counted(fit.centers.rows, "Gaussian kernel"),
                 joined(widths, ", "))};
}

Methods methodsOf(const KernelFit& fit, const Columns& inputs, Column y, int tableRows) {
  const KernelSettings& settings = fit.settings;
  const auto rows = static_cast<double>(fit.fitted.mean.size());
  std::vector<std::string> widths;
  for (const double width : fit.bandwidth) widths.push_back(readable(width));
  MethodsWriter out;
  out.add(
      "Using {}, we modelled {} as a weighted sum of Gaussian kernels in {}, centred on the data, plus "
      "normal noise.",
      counted(rows, "row"), y->name, joined(namesOfColumns(inputs), ", "));
  if (rows < tableRows) out.add("We left out {} that could not be used.", counted(tableRows - rows, "row"));
  if (std::ranges::any_of(inputs, holdsDates)) out.add("Dates were measured in days.");
  for (std::size_t j = 0; j < inputs.size(); ++j) {
    if (isWarped(fit, j))
      out.add("The uneven input was replaced by {}, chosen by marginal likelihood.", warpOf(fit, inputs, j));
  }
  out.add("The bandwidth was {}{}.", joined(widths, ", "),
          settings.bandwidth == Bandwidth(BandwidthRule::evidence) ? ", chosen by marginal likelihood" : "");
  if (settings.method == KernelMethod::rvm) {
    out.add("The weights were found by the relevance vector machine {}.", out.cite(Source::relevanceVectors));
  } else {
    out.add("The weights had the horseshoe prior {}, and were sampled by Markov chain Monte Carlo{}.",
            out.cite(Source::horseshoe), fit.converged ? "" : ", which did not converge");
  }
  out.add("Bands are pointwise {} credible intervals{}.", percent(settings.level),
          fit.model.kernel->unexplored ? ", widened away from the data by the variance of a Gaussian process"
                                       : "");
  out.add("Computations used farrier {} with seed {}.", version(), settings.seed);
  return out.methods();
}

}  // namespace farrier::findings
