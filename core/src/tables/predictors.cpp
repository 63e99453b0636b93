#include "tables/predictors.hpp"

#include <algorithm>
#include <set>

#include "farrier/error.hpp"
#include "numerics/slices.hpp"
#include "support/lists.hpp"
#include "support/wording.hpp"
#include "terms/coding.hpp"

namespace farrier::tables {
namespace {

/// Enough for all the pairs of 100 columns of numbers.
constexpr double mostTermsOfAllPairs = 5000;

int countGaps(const TableColumn& column, RowSpan rows) {
  return static_cast<int>(std::ranges::count_if(rows, [&](int row) {
    return holdsNumbers(column) ? !std::isfinite(column.values[row]) : isMissing(column, row);
  }));
}

/// A constant column of numbers stays in, because the fit itself names it.
const char* whyNoPredictor(const TableColumn& column, RowSpan rows) {
  if (countGaps(column, rows) == std::ssize(rows)) return "no values";
  if (holdsNumbers(column)) return nullptr;
  const std::size_t levels = levelsOf(column, rows).size();
  if (levels == 1) return "the same label in every row";
  return levels > 2 && 2 * levels > rows.size() ? "too many different labels to be categories" : nullptr;
}

Columns usableIn(Columns columns, RowSpan rows, Reasons& leftOut) {
  std::erase_if(columns, [&](Column column) {
    if (leftOut.contains(column)) return true;
    const char* reason = whyNoPredictor(*column, rows);
    if (reason) leftOut[column] = reason;
    return reason != nullptr;
  });
  return columns;
}

void applyRuleForGaps(const Columns& asked, MissingRule rule, RowStatuses& statuses, Predictors& predictors,
                      LeftOut& counts) {
  const std::vector<int> rows = statuses.used();
  for (const Column column : usableIn(asked, rows, predictors.leftOut)) {
    const int gaps = countGaps(*column, rows);
    if (gaps == 0) continue;
    if (rule == MissingRule::dropColumns) {
      predictors.leftOut[column] = "missing values";
      ++counts.columnsWithGaps;
    } else if (rule == MissingRule::dropRows) {
      counts.rowsWithoutPredictor +=
          holdsNumbers(*column) ? statuses.requireNumbers(*column) : statuses.requirePresent(*column);
    } else {
      predictors.gaps[column] = gaps;
    }
  }
}

/// Text is a category, whose reference is the level that sorts first unless another is chosen.
EncodedColumn variableOf(Column column, RowSpan rows, const std::map<Column, std::string>& references) {
  const auto reference = references.find(column);
  if (holdsNumbers(*column)) {
    if (reference == references.end()) return {column->name};
    throw Error("invalid-option",
                phrase("{} holds numbers, so it has no `reference` level. If they are codes "
                       "for groups, have the column read as text (see `types`).",
                       inQuotes(column->name)));
  }
  std::vector<std::string> levels = levelsOf(*column, rows);
  if (reference == references.end()) return {column->name, levels};
  const std::optional<int> first = NameFinder(levels)(reference->second);
  if (!first) {
    throw Error("invalid-option",
                phrase("The `reference` level of {} must be one of {}; received {}.", inQuotes(column->name),
                       listed(levels), inQuotes(reference->second)));
  }
  std::rotate(levels.begin(), levels.begin() + *first, levels.begin() + *first + 1);
  return {column->name, levels};
}

double widthOf(const EncodedColumn& variable) {
  return variable.levels ? static_cast<double>(variable.levels->size()) - 1 : 1;
}

std::vector<std::vector<std::string>> everyPairOf(const std::vector<EncodedColumn>& variables) {
  double products = 0;
  double earlier = 0;
  for (const EncodedColumn& variable : variables) {
    products += earlier * widthOf(variable);
    earlier += widthOf(variable);
  }
  if (products > mostTermsOfAllPairs) {
    throw Error("too-large", phrase("All the pairs of {} make {}, and the limit is {}. Name the pairs in "
                                    "`interactions`, or use fewer predictors.",
                                    counted(static_cast<double>(variables.size()), "predictor"),
                                    counted(products, "term"), grouped(mostTermsOfAllPairs)));
  }
  std::vector<std::vector<std::string>> pairs;
  for (auto first = variables.begin(); first != variables.end(); ++first) {
    for (auto second = first + 1; second != variables.end(); ++second)
      pairs.push_back({first->name, second->name});
  }
  return pairs;
}

std::vector<std::vector<std::string>> namesOfPairs(const std::vector<Pair>& pairs, const Columns& used) {
  std::vector<std::vector<std::string>> names;
  for (const auto& [first, second] : pairs) {
    for (const Column factor : {first, second}) {
      if (contains(used, factor)) continue;
      throw Error("invalid-option", phrase("`interactions` must be between predictors, and {} is not one: it "
                                           "was left out, or plays another part.",
                                           inQuotes(factor->name)));
    }
    names.push_back({first->name, second->name});
  }
  return names;
}

/// Aa and AA are different genotypes, so labels are never merged.
std::vector<Warning> lookalikeWarnings(const std::vector<EncodedColumn>& variables) {
  std::vector<std::string> names;
  for (const auto& [name, levels] : variables) {
    if (!levels) continue;
    std::set<std::string> folded;
    for (const std::string& level : *levels) folded.insert(fold(level));
    if (folded.size() < levels->size()) names.push_back(name);
  }
  if (names.empty()) return {};
  return {{"similar-labels",
           worded("Labels that differ only in letter case or spacing were kept as separate categories in {}.",
                  listed(names))}};
}

}  // namespace

std::vector<Warning> leftOutWarnings(const Reasons& reasons) {
  std::vector<std::string> distinct;
  std::map<std::string, std::vector<std::string>> names;
  for (const auto& [column, reason] : reasons) {
    if (!contains(distinct, reason)) distinct.push_back(reason);
    names[reason].push_back(column->name);
  }
  std::vector<Warning> warnings;
  for (const std::string& reason : distinct)
    warnings.push_back({"columns-left-out", worded("Left out {}: {}.", listed(names[reason]), reason)});
  return warnings;
}

Predictors readPredictors(const AskedTerms& asked, MissingRule rule, RowStatuses& statuses, LeftOut& counts) {
  Predictors predictors;
  applyRuleForGaps(asked.predictors, rule, statuses, predictors, counts);
  // Dropping rows can take away a level, or all but one.
  const std::vector<int>& rows = predictors.rows = statuses.used();
  predictors.used = usableIn(asked.predictors, rows, predictors.leftOut);
  predictors.warnings = leftOutWarnings(predictors.leftOut);
  if (predictors.used.empty() && !asked.mayBeNone) {
    std::string message = "There is no column to use as a predictor.";
    for (const Warning& warning : predictors.warnings) message += ' ' + warning.message.text();
    throw Error("invalid-data", message);
  }
  std::vector<EncodedColumn>& variables = predictors.encoding.predictors;
  for (const Column column : predictors.used) {
    EncodedColumn& variable = variables.emplace_back(variableOf(column, rows, asked.references));
    if (variable.levels && rule == MissingRule::median && predictors.gaps.erase(column) > 0 &&
        !contains(*variable.levels, missingLabel))
      variable.levels->emplace_back(missingLabel);
  }
  auto pairs = asked.hasEveryPair ? everyPairOf(variables) : namesOfPairs(asked.pairs, predictors.used);
  if (!pairs.empty()) predictors.encoding.interactions = std::move(pairs);
  predictors.inputs = inputsAt(predictors.used, variables, rows);
  append(predictors.warnings, lookalikeWarnings(variables));
  return predictors;
}

Matrix inputsAt(const Columns& columns, const std::vector<EncodedColumn>& variables, RowSpan rows) {
  terms::requireDesignSize("The design", static_cast<double>(rows.size()),
                           static_cast<double>(columns.size()));
  Matrix inputs = Matrix::zeros(static_cast<int>(rows.size()), static_cast<int>(columns.size()));
  for (int j = 0; j < inputs.columns; ++j) {
    const auto& levels = variables[j].levels;
    std::ranges::copy(levels ? levelCodes(*columns[j], rows, *levels) : numbersAt(*columns[j], rows),
                      columnOf(inputs, j).begin());
    if (!levels || levels->back() != missingLabel) continue;
    std::ranges::replace_if(
        columnOf(inputs, j), [](double code) { return std::isnan(code); },
        static_cast<double>(levels->size() - 1));
  }
  return inputs;
}

}  // namespace farrier::tables
