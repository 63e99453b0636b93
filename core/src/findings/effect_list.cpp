#include "findings/effect_list.hpp"

#include <algorithm>
#include <memory>
#include <numbers>
#include <set>

#include "findings/answers.hpp"
#include "findings/changes.hpp"
#include "findings/steps.hpp"
#include "numerics/sparse.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"

namespace farrier::findings {
namespace {

using Term = terms::Coding::Term;

/// What a column's coefficient compares.
struct Contrast {
  /// How far the column moves.
  double size = 1;
  /// "sex is F" and "M", if it compares two kinds of row. Otherwise, "each extra unit of age" and nothing.
  std::string subject, reference;
};

Summary scaled(Summary change, double factor) {
  for (double* value : {&change.mean, &change.median, &change.lower, &change.upper}) *value *= factor;
  return change;
}

std::string capitalised(std::string sentence) {
  if (sentence[0] >= 'a' && sentence[0] <= 'z') sentence[0] = static_cast<char>(sentence[0] - 'a' + 'A');
  return sentence;
}

class EffectLister {
 public:
  EffectLister(const RegressionAnalysis& analysis, const terms::Coding& coding)
      : analysis_(analysis),
        coding_(coding),
        classes_(analysis.fit.intercepts ? classesOf(coding.encoding()) : std::vector<std::string>{""}) {}

  /// Calls `add` with each effect's predictors, clarity and sureness, and a function of this that words it.
  void list(auto add) const {
    listLabels(add);
    listCurves(add);
    const Coefficients& all = analysis_.fit.coefficients;
    for (const Term& term : coding_.terms()) {
      if (term.of.size() == 1 && (coding_.curveOf(term.of[0]) || speaksByLabels(term.of[0]))) continue;
      for (int k = 0; k < std::ssize(classes_); ++k) {
        for (int column = 0; column < term.count; ++column) {
          const int j = k * static_cast<int>(coding_.names().size()) + term.first + column;
          const Summary change{all.mean[j], all.sd[j], all.median[j], all.lower[j], all.upper[j]};
          add(term.of, all.clarity[j], change, [=, &term](const EffectLister& self) {
            return term.of.size() == 1 ? self.ofColumn(term.of[0], column, change, k)
                                       : self.ofProduct(term, column, change, k);
          });
        }
      }
    }
  }

 private:
  const EncodedColumn& variable(int predictor) const { return coding_.encoding().predictors[predictor]; }

  /// Which contrasts of a shrunk category are clear depends on its reference, so its labels speak for it.
  bool speaksByLabels(int predictor) const {
    const Term& own = coding_.ownTerm(predictor);
    return variable(predictor).levels && own.count > 1 &&
           !contains(analysis_.fit.settings.unpenalized, coding_.names()[own.first]);
  }

  void listLabels(auto add) const {
    std::vector<int> categories = allRows(static_cast<int>(coding_.encoding().predictors.size()));
    std::erase_if(categories, [&](int j) { return !variable(j).levels; });
    std::vector<double> largest(categories.size());
    for (const LevelEffect& level : analysis_.fit.levels)
      largest[level.category] = std::max(largest[level.category], std::abs(level.effect.mean));
    for (const LevelEffect& level : analysis_.fit.levels) {
      // One odd label makes the others differ from the rest too, by up to half as much.
      const bool isOwn = level.standsOut || std::abs(level.effect.mean) > 0.7 * largest[level.category];
      const int j = categories[level.category];
      if (!isOwn || level.clarity != Clarity::clear || !speaksByLabels(j)) continue;
      add({j}, Clarity::clear, level.effect, [j, &level](const EffectLister& self) {
        return worded("{}rows where {} is {} have {}.", self.conditionsOf(j), plainly(self.variable(j).name),
                      plainly((*self.variable(j).levels)[level.level]),
                      ChangeWording(self.analysis_)
                          .of(level.effect, "the rest", self.classes_[level.class_.value_or(0)]));
      });
    }
  }

  void listCurves(auto add) const {
    for (int j = 0, row = 0; j < std::ssize(coding_.encoding().predictors); ++j) {
      for (int k = 0; k < std::ssize(classes_) && coding_.curveOf(j); ++k, ++row) {
        const ResultTable& curves = *analysis_.tables.curves;
        if (columnOf(curves, "matters").text(row) != "yes") continue;
        const auto cell = [&curves, row](const char* column) { return columnOf(curves, column).values[row]; };
        const Summary rise{cell("rise"), (cell("upper") - cell("lower")) / 4, cell("rise"), cell("lower"),
                           cell("upper")};
        const bool bends = columnOf(curves, "bends").text(row) == "yes";
        add({j}, Clarity::clear, rise, [=](const EffectLister& self) {
          return worded("{}{}rows where {} is {} have {}.", bends ? "along a curve, " : "",
                        self.conditionsOf(j), plainly(self.variable(j).name), readable(cell("highest_at")),
                        ChangeWording(self.analysis_)
                            .of(rise, "those where it is " + readable(cell("lowest_at")), self.classes_[k]));
        });
      }
    }
  }

  Contrast contrastOf(int predictor, int column) const {
    const std::string name = plainly(variable(predictor).name);
    if (const auto& levels = variable(predictor).levels)
      return {1, worded("{} is {}", name, plainly((*levels)[column + 1])), plainly((*levels)[0])};
    if (const char* argument = coding_.ownTerm(predictor).kind->logarithmOf())
      return {std::numbers::ln2, worded("each doubling of {}{}", argument, name)};
    const UnitStep step = stepOf(denseColumn(inputsOf(analysis_), predictor));
    if (step.isBetweenTwo)
      return {step.size, worded("{} is {}", name, decimal(step.lowest + step.size, 9)),
              decimal(step.lowest, 9)};
    return {step.size, step.size == 1 ? "each extra unit of " + name
                                      : worded("each extra {} of {}", readable(step.size), name)};
  }

  /// A predictor that is in a product has its own effect where the other is at its mean or its reference.
  std::string conditionsOf(int predictor) const {
    std::vector<std::string> others;
    for (const Term& term : coding_.terms()) {
      if (term.of.size() < 2 || !contains(term.of, predictor)) continue;
      const int other = term.of[term.of[0] == predictor ? 1 : 0];
      const auto& [name, levels] = variable(other);
      others.push_back(levels ? worded("{} at {}", plainly(name), plainly((*levels)[0]))
                              : plainly(name) + " at its mean");
    }
    if (others.size() > 2) return "with the other predictors at their means or references, ";
    return others.empty() ? "" : worded("with {}, ", joined(others, " and "));
  }

  std::string ofColumn(int predictor, int column, const Summary& coefficient, int k) const {
    const auto [size, subject, reference] = contrastOf(predictor, column);
    const std::string change = ChangeWording(analysis_).of(
        scaled(coefficient, size), reference.empty() ? "" : "those where it is " + reference, classes_[k]);
    return worded(reference.empty() ? "{}{} goes with {}." : "{}rows where {} have {}.",
                  conditionsOf(predictor), subject, change);
  }

  std::string ofProduct(const Term& term, int column, const Summary& coefficient, int k) const {
    const int width = coding_.ownTerm(term.of[1]).count;
    const Contrast first = contrastOf(term.of[0], column / width);
    const Contrast second = contrastOf(term.of[1], column % width);
    const auto inWords = [](const Contrast& one) {
      return one.reference.empty() ? "for " + one.subject
                                   : worded("where {} rather than {}", one.subject, one.reference);
    };
    const ChangeWording wording(analysis_);
    return worded("{} and {} interact: the {}{} {} {} {}.",
                  "the effects of " + plainly(variable(term.of[0]).name), plainly(variable(term.of[1]).name),
                  wording.effectName(), classes_[k].empty() ? "" : " of class " + plainly(classes_[k]),
                  inWords(first), wording.ofEffect(scaled(coefficient, first.size * second.size)),
                  inWords(second));
  }

  const RegressionAnalysis& analysis_;
  const terms::Coding& coding_;
  /// One with no name, unless each class has its own effects.
  std::vector<std::string> classes_;
};

}  // namespace

std::vector<Effect> effectsOf(const RegressionAnalysis& analysis, const terms::Coding& coding) {
  std::vector<Effect> effects;
  const auto lister = std::make_shared<const EffectLister>(analysis, coding);
  lister->list([&](std::vector<int> of, Clarity clarity, const Summary& change, auto words) {
    if (clarity == Clarity::unclear) return;
    effects.push_back({std::move(of), clarity, std::abs(change.mean) / change.sd, [=] {
                         return capitalised((clarity == Clarity::borderline ? "borderline: " : "") +
                                            words(*lister));
                       }});
  });
  std::ranges::stable_sort(effects, std::greater(),
                           [](const Effect& one) { return std::pair(one.clarity, one.sureness); });
  // Classes are measured against their mean, so the others would only mirror the surest.
  std::set<std::vector<int>> met;
  if (analysis.fit.intercepts)
    std::erase_if(effects, [&](const Effect& one) { return !met.insert(one.of).second; });
  return effects;
}

}  // namespace farrier::findings
