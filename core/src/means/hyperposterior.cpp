#include "means/hyperposterior.hpp"

#include <deque>
#include <iterator>

namespace farrier::means {
namespace {

constexpr LatticeAccuracy accuracy{.tolerance = -15, .negligible = -18, .mostNodes = 600};

constexpr std::array members{&Hyperparameters::sparsity, &Hyperparameters::logTau,
                             &Hyperparameters::logSigma};

/// A wide posterior needs a shorter step than its curvature shows: 1/2 in log tau, for the half-Cauchy's
/// poles at i pi / 2, and 1/4 in log sigma, for the wall exp(-y^2 / 2 sigma^2) in the likelihood of each row.
constexpr std::array sharpness{0.0, 1.0, 5.0};

/// Visits every whole number in `search`, then walks outward until the integrand has vanished at both ends.
template <LatticeNode Node>
Lattice<Node> scan(Interval search, Interval limits, auto evaluate) {
  std::deque<Node> nodes;
  double top = -infinity;
  const auto visit = [&](double x) {
    Node node = evaluate(x);
    top = std::max(top, node.logValue);
    return node;
  };
  const int first = static_cast<int>(std::floor(std::clamp(search.low, limits.low, limits.high)));
  const int last = static_cast<int>(std::ceil(std::clamp(search.high, limits.low, limits.high)));
  for (int x = first; x <= std::max(first + 1, last); ++x) nodes.push_back(visit(x));
  const auto goesOn = [&](const Node& end, const Node& inward) {
    return end.logValue >= top + accuracy.negligible || end.logValue > inward.logValue;
  };
  while (nodes.back().x < limits.high && goesOn(nodes.back(), nodes[nodes.size() - 2])) {
    nodes.push_back(visit(nodes.back().x + 1));
  }
  while (nodes.front().x > limits.low && goesOn(nodes[0], nodes[1]))
    nodes.push_front(visit(nodes.front().x - 1));
  return {{std::make_move_iterator(nodes.begin()), std::make_move_iterator(nodes.end())}, 1};
}

}  // namespace

Hyperposterior::Hyperposterior(MarginalModel& model, const Axis& tau)
    : axes_{sparsityAxis(model), tau, sigmaAxis(model)}, root_(integrate(model, 0, {})) {}

Hyperposterior::Node Hyperposterior::integrate(MarginalModel& model, int axis, Hyperparameters at) const {
  if (axis == parameterCount) return {.logValue = model.logLikelihood(at)};
  const Axis& along = axes_[axis];
  const auto evaluate = [&](double x) {
    at.*members[axis] = along.value(x);
    Node node = integrate(model, axis + 1, at);
    node.x = x;
    node.logValue += along.isFixed() ? 0 : along.logPrior(x);
    return node;
  };
  const auto demands = [=](const Lattice<Node>& lattice) {
    return [=, top = lattice.highest()](const Node& node) {
      return NodeDemand{node.logValue - top, sharpness[axis]};
    };
  };

  Lattice<Node> lattice;
  if (along.isFixed()) {
    lattice.nodes.push_back(evaluate(0));
  } else {
    lattice = scan<Node>(along.search(at), along.limits, evaluate);
    refine(lattice, accuracy, evaluate, demands);
  }
  const double top = lattice.highest();
  double sum = 0;
  for (const Node& node : lattice.nodes) sum += std::exp(node.logValue - top);
  return {.logValue = top + std::log(sum * lattice.step),
          .inner = std::move(lattice.nodes),
          .innerStep = lattice.step};
}

void Hyperposterior::collect(const Node& node, int axis, WeightedHyperparameters point,
                             std::vector<WeightedHyperparameters>& points) const {
  if (point.probability < 1e-12) return;
  if (axis == parameterCount) {
    points.push_back(point);
    return;
  }
  const double top = std::ranges::max_element(node.inner, {}, &Node::logValue)->logValue;
  double sum = 0;
  for (const Node& inner : node.inner) sum += std::exp(inner.logValue - top);
  for (const Node& inner : node.inner) {
    point.at.*members[axis] = axes_[axis].value(inner.x);
    collect(inner, axis + 1, {point.at, point.probability * std::exp(inner.logValue - top) / sum}, points);
  }
}

std::vector<WeightedHyperparameters> Hyperposterior::points() const {
  std::vector<WeightedHyperparameters> points;
  collect(root_, 0, {{}, 1}, points);
  // Every point costs time in every row, so the lightest are dropped, up to a fixed mass in all.
  std::vector<double> masses;
  for (const auto& point : points) masses.push_back(point.probability);
  std::ranges::sort(masses);
  auto lightestKept = masses.begin();
  for (double dropped = 0; (dropped += *lightestKept) < 1e-7;) ++lightestKept;
  std::erase_if(points, [&](const auto& point) { return point.probability < *lightestKept; });
  double total = 0;
  for (const auto& point : points) total += point.probability;
  for (auto& point : points) point.probability /= total;
  return points;
}

Distribution Hyperposterior::marginalWithin(const Node& node, int axis, int wanted) const {
  if (axes_[axis].isFixed()) return marginalWithin(node.inner[0], axis + 1, wanted);
  Lattice<DensityNode> density{.step = node.innerStep};
  for (const Node& inner : node.inner) density.nodes.push_back({inner.x, inner.logValue});
  if (axis == wanted) return Distribution(density);
  std::vector<Distribution> conditionals;
  for (const Node& inner : node.inner) conditionals.push_back(marginalWithin(inner, axis + 1, wanted));
  return {density, conditionals};
}

Distribution Hyperposterior::marginal(Parameter parameter) const {
  return marginalWithin(root_, 0, parameter).mapped(axes_[parameter].value);
}

}  // namespace farrier::means
