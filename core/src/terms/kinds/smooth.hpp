#pragma once

#include "model/damage.hpp"
#include "numerics/slices.hpp"
#include "numerics/spline.hpp"
#include "terms/term.hpp"

namespace farrier::terms {

/// The bends of a predictor's effect, beside its own term's straight line. They are shrunk apart from that,
/// so a predictor may turn out to have no effect, a line or a curve. Before it has learnt, it holds only
/// their number.
class SmoothTerm final : public TermKind {
 public:
  SmoothTerm() : TermKind("smooth", 1) {}

  std::vector<std::string> names(Factors of, std::span<const double> learnt) const override {
    std::vector<std::string> names;
    for (int k = 1; k <= learnt[0]; ++k) names.push_back(nameOfCurve(of) + '.' + std::to_string(k));
    return names;
  }

  std::vector<double> learn(Factors of, std::span<const double> given) const override {
    return SplineBasis::learn(of[0]->columns[0], static_cast<int>(given[0])).saved();
  }

  bool accepts(Factors of, std::span<const double> learnt) const override {
    const bool isSize = learnt.size() == 1 && SplineBasis::isNumberOfCurves(learnt[0]);
    return of[0]->names.size() == 1 && (isSize || SplineBasis::isSound(learnt));
  }

  void make(Factors of, std::span<const double> learnt, int column, std::span<double> out) const override {
    if (!SplineBasis::isSound(learnt)) refuseDamaged("each of encoding.terms", "complete");
    SplineBasis(copyOf(learnt)).evaluate(of[0]->columns[0], column, out);
  }

  void shapePrior(Factors /*of*/, std::span<const double> learnt, int first,
                  RegressionOptions& fit) const override {
    if (!fit.priorScales) fit.priorScales.emplace(fit.x.columns, 1);
    const SplineBasis basis(copyOf(learnt));
    for (int k = 0; k < learnt[0]; ++k) (*fit.priorScales)[first + k] = basis.scale(k);
    // With a local scale each, the faint parts of a clear curve would be shrunk to nothing, and its band
    // would be too narrow. The plainest keep their own, so that they need not bring fine detail with them.
    std::vector<ColumnRef> bends;
    for (int k = basis.firstFineCurve(); k < learnt[0]; ++k) bends.emplace_back(first + k);
    if (bends.size() > 1) fit.sharedScales.push_back(std::move(bends));
  }

  std::vector<Line> lines(Factors of, std::span<const double> /*learnt*/) const override {
    return {{.name = nameOfCurve(of), .status = "a curve: see the tables curves and smooths"}};
  }

 private:
  static std::string nameOfCurve(Factors of) { return "s(" + of[0]->names[0] + ')'; }
};

}  // namespace farrier::terms
