#include "findings/regression_tables.hpp"

#include <set>

#include "farrier/family_facts.hpp"
#include "support/lists.hpp"

namespace farrier::findings {
namespace {

ResultColumn clarityColumn(std::string name, const std::vector<Clarity>& clarities) {
  return eachOf(std::move(name), clarities, nameOfChoice<Clarity>);
}

struct LabelledEffects {
  std::string label;
  const PriorAlternative* effects;
};

/// The effects under each prior, in columns that end with its label.
void addEffects(ResultTable& table, const std::vector<LabelledEffects>& priors) {
  for (const auto& [label, effects] : priors) {
    append(table, {numbers("mean_" + label, effects->mean), numbers("lower_" + label, effects->lower),
                   numbers("upper_" + label, effects->upper)});
  }
  for (const auto& [label, effects] : priors)
    table.push_back(clarityColumn("clarity_" + label, effects->clarity));
}

}  // namespace

std::optional<ResultTable> ratiosTable(const RegressionFit& fit) {
  const Coefficients& all = fit.coefficients;
  const std::optional<RatioKind> kind = factsOf(fit.settings.family).ratio;
  if (!kind) return std::nullopt;
  return ResultTable{texts("name", all.name),
                     numbers(nameOfChoice(*kind) + "_ratio", all.ratio->median),
                     numbers("ratio_lower", all.ratio->lower),
                     numbers("ratio_upper", all.ratio->upper),
                     numbers("column_sd", all.columnSd),
                     numbers("ratio_per_sd", all.ratioPerSd->median),
                     numbers("per_sd_lower", all.ratioPerSd->lower),
                     numbers("per_sd_upper", all.ratioPerSd->upper),
                     numbers("lfsr", all.lfsr),
                     clarityColumn("clarity", all.clarity)};
}

ResultTable credibleSetsTable(const RegressionFit& fit) {
  struct Member {
    std::string name;
    double set, probability, size, coverage, purity;
  };
  std::vector<Member> members;
  double number = 0;
  for (const CredibleSet& set : fit.credibleSets) {
    ++number;
    for (std::size_t j = 0; j < set.names.size(); ++j) {
      members.push_back({set.names[j], number, set.probabilities[j], static_cast<double>(set.names.size()),
                         set.coverage, set.purity});
    }
  }
  return {eachOf("name", members, &Member::name),
          eachOf("set", members, &Member::set),
          eachOf("probability", members, &Member::probability),
          eachOf("size", members, &Member::size),
          eachOf("coverage", members, &Member::coverage),
          eachOf("purity", members, &Member::purity)};
}

ResultTable groupsTable(const RegressionFit& fit) {
  const auto effect = [&](const char* name, double Summary::* member) {
    return eachOf(name, fit.groups, [&](const GroupEffect& group) { return group.effect.*member; });
  };
  const auto signedSum = [](const GroupEffect& group) {
    std::string sum = group.names[0];
    for (std::size_t k = 1; k < group.names.size(); ++k)
      sum += (group.signs[k] < 0 ? " − " : " + ") + group.names[k];
    return sum;
  };
  return {
      eachOf("first", fit.groups, [](const GroupEffect& group) { return group.names[0]; }),
      eachOf("size", fit.groups, [](const GroupEffect& group) { return group.names.size(); }),
      effect("mean", &Summary::mean),
      effect("sd", &Summary::sd),
      effect("lower", &Summary::lower),
      effect("upper", &Summary::upper),
      eachOf("lfsr", fit.groups, &GroupEffect::lfsr),
      eachOf("members", fit.groups, signedSum),
      eachOf("clarity", fit.groups, [](const GroupEffect& group) { return nameOfChoice(group.clarity); })};
}

ResultTable clustersTable(const RegressionFit& fit) {
  ResultTable all;
  for (const ClusterEffects* clusters : groupingsOf(fit)) {
    const auto add = [&](const auto& effects, const std::string& term) {
      ResultTable table{texts("cluster", clusters->name), numbers("mean", effects.mean),
                        numbers("lower", effects.lower), numbers("upper", effects.upper)};
      if (const std::optional<std::string>& grouping = clusters->grouping) {
        append(table, {texts("grouping", std::vector(clusters->name.size(), *grouping)),
                       texts("term", std::vector(clusters->name.size(), term))});
      }
      all = all.empty() ? std::move(table) : stacked(std::move(all), table);
    };
    add(*clusters, "(Intercept)");
    for (const RandomSlopes& slopes : clusters->slopes) add(slopes, slopes.column);
  }
  return all;
}

ResultTable checkTable(const PredictiveCheck& check) {
  std::vector<std::string> counted, by;
  CheckPanel all;
  for (const CheckPanel& panel : check.panels) {
    counted.insert(counted.end(), panel.label.size(), panel.counted);
    by.insert(by.end(), panel.label.size(), panel.by);
    append(all.label, panel.label);
    for (const auto counts :
         {&CheckPanel::observed, &CheckPanel::expected, &CheckPanel::lower, &CheckPanel::upper})
      append(all.*counts, panel.*counts);
  }
  return {texts("counted", counted),         texts("by", by),
          texts("bin", all.label),           numbers("observed", all.observed),
          numbers("expected", all.expected), numbers("lower", all.lower),
          numbers("upper", all.upper)};
}

ResultTable sensitivityTable(const RegressionFit& fit, const std::vector<std::string>& classes) {
  const Coefficients& all = fit.coefficients;
  ResultTable table{texts("name", all.name)};
  if (all.class_) table.push_back(eachOf("class", *all.class_, [&](int k) { return classes[k]; }));
  table.push_back(numbers("lfsr", all.lfsr));
  const PriorAlternative given{
      .mean = all.mean, .lower = all.lower, .upper = all.upper, .clarity = all.clarity};
  std::vector<LabelledEffects> ofTau, ofSlab;
  for (const PriorAlternative& other : fit.sensitivity->alternatives) {
    if (other.option == "slab") {
      ofSlab.push_back({ofSlab.empty() ? "narrower" : "wider", &other});
    } else {
      ofTau.push_back({ofTau.empty() ? "fewer" : "more", &other});
    }
  }
  ofTau.insert(ofTau.begin() + (ofTau.empty() ? 0 : 1), {"given", &given});
  addEffects(table, ofTau);
  addEffects(table, ofSlab);
  const std::set<std::string> dependent(fit.sensitivity->dependent.begin(), fit.sensitivity->dependent.end());
  table.push_back(eachOf("depends", all.name,
                         [&](const std::string& name) { return dependent.contains(name) ? "yes" : "no"; }));
  return table;
}

ResultTable shortListTable(const Selection& selection) {
  const SelectionPath& path = selection.path;
  const auto between = []<class Value>(std::vector<Value> values, const Value& ofNone, const Value& ofAll) {
    values.insert(values.begin(), ofNone);
    values.push_back(ofAll);
    return values;
  };
  const auto ofLists = [&](const char* name, const std::vector<double>& values) {
    return numbers(name, between(values, notANumber, notANumber));
  };
  std::vector<double> sizes;
  std::vector<std::string> selected;
  for (int size = 1; size <= std::ssize(path.name); ++size) {
    sizes.push_back(size);
    selected.emplace_back(size <= selection.size ? "yes" : "no");
  }
  const std::string criterion = snakeCase(selection.criterion);
  return {texts("name", between(path.name, std::string("(None)"), std::string("(All)"))),
          numbers("size", between(sizes, 0.0, notANumber)),
          texts("selected", between(selected, std::string(), std::string())),
          numbers(criterion, between(path.score, selection.empty.estimate, selection.full.estimate)),
          numbers(criterion + "_se", between(path.se, selection.empty.se, selection.full.se)),
          ofLists("difference", path.difference),
          ofLists("difference_se", path.differenceSe),
          ofLists("agreement", path.agreement)};
}

}  // namespace farrier::findings
