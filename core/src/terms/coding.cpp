#include "terms/coding.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <set>

#include "jobs/watch.hpp"
#include "model/damage.hpp"
#include "numerics/scalar.hpp"
#include "numerics/slices.hpp"
#include "numerics/sparse.hpp"

namespace farrier::terms {
namespace {

std::vector<const Factor*> pointersTo(const std::vector<Factor>& factors, const std::vector<int>& places) {
  std::vector<const Factor*> pointers;
  for (const int place : places) pointers.push_back(&factors[place]);
  return pointers;
}

void fillGaps(std::span<double> column, double value) {
  std::ranges::replace_if(column, [](double entry) { return std::isnan(entry); }, value);
}

}  // namespace

void requireDesignSize(const char* what, double rows, double columns) {
  if (rows * columns <= mostDesignCells) return;
  throw Error("too-large", phrase("{} has more than the limit of 20,000,000 cells. Leave out the rows or "
                                  "columns that are not needed.",
                                  what));
}

std::vector<SavedTerm> termsOf(const ModelEncoding& encoding) {
  std::vector<SavedTerm> terms;
  for (const auto& [name, levels] : encoding.predictors)
    terms.push_back({levels ? "category" : "number", {name}});
  if (!encoding.interactions) return terms;
  for (const std::vector<std::string>& pair : *encoding.interactions) terms.push_back({"product", pair});
  return terms;
}

ModelEncoding numbersNamed(std::span<const std::string> names) {
  ModelEncoding encoding;
  for (const std::string& name : names) encoding.predictors.push_back({name});
  return encoding;
}

Coding::Coding(ModelEncoding encoding)
    : encoding_(std::move(encoding)), ownTerms_(encoding_.predictors.size(), -1) {
  // Formats 1 and 2 saved no terms, since theirs learnt nothing.
  if (!encoding_.terms) encoding_.terms = termsOf(encoding_);
  std::map<std::string_view, int> places;
  std::vector<Factor> factors;
  for (const EncodedColumn& variable : encoding_.predictors) {
    places.emplace(variable.name, factors.size());
    factors.push_back({.variable = &variable});
  }
  for (const SavedTerm& saved : *encoding_.terms) {
    Term term{.kind = kindNamed(saved.kind), .first = static_cast<int>(names_.size())};
    if (!term.kind || term.kind->factors != std::ssize(saved.of))
      refuseDamaged("each of encoding.terms", "of a known kind, with its number of predictors");
    for (const std::string& name : saved.of) {
      const auto place = places.find(name);
      if (place == places.end() || (saved.of.size() > 1 && ownTerms_[place->second] < 0))
        refuseDamaged("each of encoding.terms", "of predictors that come before it");
      term.of.push_back(place->second);
    }
    const std::vector<const Factor*> of = pointersTo(factors, term.of);
    if (!term.kind->accepts(of, saved.learnt)) refuseDamaged("each of encoding.terms", "complete");
    double columns = 1;
    for (const Factor* factor : of)
      columns *= static_cast<double>(std::max<std::size_t>(factor->names.size(), 1));
    requireDesignSize("With its interactions, the design", 3, term.first + columns);
    std::vector<std::string> names = term.kind->names(of, saved.learnt);
    term.count = static_cast<int>(names.size());
    names_.insert(names_.end(), names.begin(), names.end());
    if (term.of.size() == 1 && ownTerms_[term.of[0]] < 0) {
      ownTerms_[term.of[0]] = static_cast<int>(terms_.size());
      factors[term.of[0]].names = std::move(names);
    } else if (term.of.size() == 1) {
      curves_[term.of[0]] = static_cast<int>(terms_.size());
    }
    terms_.push_back(std::move(term));
  }
  if (std::ranges::count(ownTerms_, -1) > 0) refuseDamaged("each of encoding.predictors", "in some term");
}

Coding::Coding(const Model& model) : Coding(model.encoding ? *model.encoding : numbersNamed(model.names)) {
  if (!model.medians) return;
  std::map<std::string_view, double> byName;
  for (std::size_t j = 0; j < model.names.size(); ++j) byName[model.names[j]] = (*model.medians)[j];
  for (const std::string& name : names_)
    medians_.push_back(byName.contains(name) ? byName[name] : notANumber);
}

void Coding::forEachTerm(const Matrix& inputs, auto visit) const {
  std::vector<bool> isShared(inputs.columns);
  for (int place = 0; place < std::ssize(terms_); ++place) {
    for (const int j : terms_[place].of) isShared[j] = isShared[j] || ownTerms_[j] != place;
  }
  std::vector<Factor> factors(inputs.columns);
  // What the factors of later terms refer to.
  std::deque<std::vector<double>> kept;
  for (int place = 0; place < std::ssize(terms_); ++place) {
    checkpoint();
    const Term& term = terms_[place];
    const int j = term.of[0];
    const bool isOwn = ownTerms_[j] == place;
    if (isOwn) factors[j] = {&encoding_.predictors[j], kept.emplace_back(denseColumn(inputs, j))};
    const std::vector<const Factor*> of = pointersTo(factors, term.of);
    visit(place, of);
    if (!isOwn) continue;
    if (!isShared[j]) kept.pop_back();
    factors[j].first = term.first;
    for (int k = 0; k < term.count && isShared[j]; ++k) {
      std::vector<double>& column = kept.emplace_back(inputs.rows);
      makeColumn(place, of, k, column);
      factors[j].names.push_back(names_[term.first + k]);
      factors[j].columns.emplace_back(column);
    }
  }
}

void Coding::makeColumn(int place, Factors of, int column, std::span<double> out) const {
  terms_[place].kind->make(of, (*encoding_.terms)[place].learnt, column, out);
  if (terms_[place].first + column < std::ssize(medians_))
    fillGaps(out, medians_[terms_[place].first + column]);
}

Matrix Coding::emptyDesign(const Matrix& inputs) const {
  const double cells = static_cast<double>(inputs.rows) * static_cast<double>(names_.size());
  Matrix x = emptyMatrix(inputs.rows, isSparse(inputs) || cells > mostDesignCells);
  if (!isSparse(x)) x.values.reserve(static_cast<std::size_t>(cells));
  return x;
}

Matrix Coding::learn(const Matrix& inputs, bool fillsGaps, Matrix* unfilled) {
  Matrix x = emptyDesign(inputs);
  if (unfilled) *unfilled = x;
  medians_.clear();
  std::vector<double> column(inputs.rows);
  forEachTerm(inputs, [&](int place, Factors of) {
    const Term& term = terms_[place];
    std::vector<double>& learnt = (*encoding_.terms)[place].learnt;
    learnt = term.kind->learn(of, learnt);
    for (int k = 0; k < term.count; ++k) {
      makeColumn(place, of, k, column);
      if (unfilled) appendNonzeros(*unfilled, column);
      if (fillsGaps) {
        // A column that a fold observes only in its held-out rows becomes constant, and so plays no part.
        const double median = term.kind->typical(column);
        fillGaps(column, medians_.emplace_back(std::isnan(median) ? 0 : median));
      }
      appendNonzeros(x, column);
    }
  });
  return x;
}

Matrix Coding::make(const Matrix& inputs) const {
  Matrix x = emptyDesign(inputs);
  std::vector<double> column(inputs.rows);
  forEachTerm(inputs, [&](int place, Factors of) {
    for (int k = 0; k < terms_[place].count; ++k) {
      makeColumn(place, of, k, column);
      appendNonzeros(x, column);
    }
  });
  return x;
}

void Coding::shapePrior(const Matrix& inputs, RegressionOptions& fit) const {
  forEachTerm(inputs, [&](int place, Factors of) {
    terms_[place].kind->shapePrior(of, (*encoding_.terms)[place].learnt, terms_[place].first, fit);
  });
}

double Coding::storedWidth() const {
  double width = 0;
  for (const Term& term : terms_)
    width += term.of.size() == 1 && encoding_.predictors[term.of[0]].levels ? 1 : term.count;
  return width;
}

const Coding::Term* Coding::curveOf(int predictor) const {
  const auto found = curves_.find(predictor);
  return found == curves_.end() ? nullptr : &terms_[found->second];
}

std::vector<Line> Coding::linesOf(const Term& term) const {
  std::vector<Factor> factors;
  for (const int place : term.of) {
    Factor& factor = factors.emplace_back(Factor{.variable = &encoding_.predictors[place]});
    const Term& own = terms_[ownTerms_[place]];
    if (&own != &term)
      factor.names.assign(names_.begin() + own.first, names_.begin() + own.first + own.count);
  }
  std::vector<const Factor*> of;
  for (const Factor& factor : factors) of.push_back(&factor);
  return term.kind->lines(of, (*encoding_.terms)[&term - terms_.data()].learnt);
}

std::optional<std::vector<double>> Coding::medians() const {
  return medians_.empty() ? std::nullopt : std::optional(medians_);
}

ModelEncoding Coding::encodingFor(std::span<const std::string> columns) const {
  const std::set<std::string_view> wanted(columns.begin(), columns.end());
  std::set<int> kept;
  for (int place = 0; place < std::ssize(terms_); ++place) {
    const Term& term = terms_[place];
    const auto names = std::span(names_).subspan(term.first, term.count);
    if (std::ranges::none_of(names, [&](const std::string& name) { return wanted.contains(name); })) continue;
    kept.insert(place);
    for (const int factor : term.of) kept.insert(ownTerms_[factor]);
  }
  ModelEncoding small = encoding_;
  small.predictors.clear();
  small.interactions.reset();
  small.terms->clear();
  for (const int place : kept) {
    const SavedTerm& saved = small.terms->emplace_back((*encoding_.terms)[place]);
    const int first = terms_[place].of[0];
    if (ownTerms_[first] == place) small.predictors.push_back(encoding_.predictors[first]);
    if (saved.of.size() == 1) continue;
    if (!small.interactions) small.interactions.emplace();
    small.interactions->push_back(saved.of);
  }
  return small;
}

}  // namespace farrier::terms
