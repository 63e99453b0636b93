#include <array>
#include <tuple>

#include "data/missing.hpp"
#include "terms/kinds/category.hpp"
#include "terms/kinds/log.hpp"
#include "terms/kinds/number.hpp"
#include "terms/kinds/product.hpp"
#include "terms/kinds/smooth.hpp"

namespace farrier::terms {
namespace {

template <class... Kinds>
const TermKind* findAmong(const std::string& name) {
  static const std::tuple<Kinds...> kinds;
  for (const TermKind* kind : std::array<const TermKind*, sizeof...(Kinds)>{&std::get<Kinds>(kinds)...}) {
    if (name == kind->name) return kind;
  }
  return nullptr;
}

}  // namespace

const TermKind* kindNamed(const std::string& name) {
  return findAmong<NumberTerm, CategoryTerm, ProductTerm, LogTerm<0>, LogTerm<1>, SmoothTerm>(name);
}

double TermKind::typical(std::span<const double> column) const { return observedMedian(column); }

std::vector<Line> TermKind::lines(Factors of, std::span<const double> learnt) const {
  std::vector<Line> lines;
  for (std::string& name : names(of, learnt))
    lines.push_back({std::move(name), static_cast<int>(lines.size())});
  return lines;
}

}  // namespace farrier::terms
