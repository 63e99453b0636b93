#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "farrier/progress.hpp"
#include "farrier/types.hpp"

namespace farrier {

/// Each list has one entry for each variant. Give `n`, or `cases` and `controls`.
struct ScreenVariantsOptions {
  /// How many variants there are.
  /// @required
  int variants = 0;
  /// How many people the study had.
  std::optional<std::variant<double, std::vector<double>>> n;
  std::optional<std::variant<double, std::vector<double>>> cases, controls;
  /// Together, these show how many people each variant really had.
  std::optional<std::vector<double>> effects, se;
  /// Of the effect allele in the study, with NaN where it is not known.
  std::optional<std::vector<double>> frequencies;
  /// Whether those may be of either allele, as minor allele frequencies are.
  bool ofEitherAllele = false;
  /// Of the effect allele in a panel of `panelSize` people.
  std::optional<std::vector<double>> panelFrequencies;
  int panelSize = 500;
};

struct VariantFault {
  std::string reason;
  /// By index from 0.
  std::vector<int> variants;
};

struct ScreenedVariants {
  /// The sample size to fit each variant with.
  std::vector<double> n;
  /// The variants to set aside.
  std::vector<VariantFault> faults;
  /// What was done, in sentences.
  std::vector<std::string> notes;
};

/// Checks each variant's frequency against the panel's, and its sample size against its standard error.
ScreenedVariants screenVariants(const ScreenVariantsOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
