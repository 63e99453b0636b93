#pragma once

#include "farrier/analyse_regression.hpp"
#include "farrier/family_facts.hpp"

namespace farrier::findings {

/// Puts a difference in the linear predictor into the terms of the outcome.
class ChangeWording {
 public:
  explicit ChangeWording(const RegressionAnalysis& analysis);

  /// "art", or "the odds of relapse".
  std::string outcome() const;
  /// "16% fewer art than Men (95% interval 0.4% to 28%)". `against` may be empty, and so may `className`
  /// unless each class has its own effects.
  std::string of(const Summary& change, const std::string& against, const std::string& className) const;
  /// How one effect changes with another predictor: "is 30% higher (95% interval 4% to 61%)".
  std::string ofEffect(const Summary& change) const;
  /// "odds ratio", or "slope" for a measurement.
  std::string effectName() const;

 private:
  /// Such as "16% fewer" or "2.4 times", and then the interval in the same form.
  struct Amount {
    std::string size, interval;
    bool isMultiple = false;
  };

  Amount amountOf(const Summary& change, const char* up, const char* down) const;

  const RegressionAnalysis& analysis_;
  FamilyFacts facts_;
};

/// Text in which each quoted indicator, such as "Age=>35", reads "Age: >35".
std::string withReadableLabels(std::string text, const ModelEncoding& encoding);

/// A column's name or a label in a sentence, cut short if it is long.
std::string plainly(std::string_view text);

}  // namespace farrier::findings
