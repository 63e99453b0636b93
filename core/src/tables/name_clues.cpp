#include "tables/name_clues.hpp"

#include <algorithm>

#include "tables/text.hpp"

namespace farrier::tables {
namespace {

bool anyChoice(std::string_view choices, auto holds) {
  for (;;) {
    const std::size_t bar = choices.find('|');
    if (holds(choices.substr(0, bar))) return true;
    if (bar == std::string_view::npos) return false;
    choices.remove_prefix(bar + 1);
  }
}

std::string padded(std::string_view words) { return ' ' + std::string(words) + ' '; }

bool isSmall(char byte) { return byte >= 'a' && byte <= 'z'; }
bool isCapital(char byte) { return byte >= 'A' && byte <= 'Z'; }

/// Bytes outside ASCII are taken for letters.
bool isInWord(char byte) {
  return isSmall(byte) || isCapital(byte) || (byte >= '0' && byte <= '9') || (byte & 0x80) != 0;
}

/// "z", "z.ratio", "Z_STAT" or "wald_z".
bool namesStatistic(std::string_view name, const std::string& letter) {
  return Words(name).isJoined(
      letter + "|wald" + letter + "|welch" + letter + "|stat" + letter + "|test" + letter + "|meta" + letter,
      "|s|stat|stats|statistic|statistics|val|vals|value|values|score|scores|ratio|wald|test|obs");
}

}  // namespace

Words::Words(std::string_view text) {
  std::string divided;
  for (const char byte : text) {
    if (isCapital(byte) && !divided.empty() && isSmall(divided.back())) divided += ' ';
    divided += isInWord(byte) ? byte : ' ';
  }
  letters_ = fold(divided);
  spaced_ = padded(letters_);
  std::erase(letters_, ' ');
}

bool Words::is(std::string_view choices) const { return isJoined("", choices); }

bool Words::has(std::string_view choices) const {
  return anyChoice(choices, [&](auto choice) { return spaced_.find(padded(choice)) != std::string::npos; });
}

bool Words::startsWith(std::string_view choices) const {
  return anyChoice(choices, [&](auto choice) { return spaced_.starts_with(padded(choice)); });
}

bool Words::endsWith(std::string_view choices) const {
  return anyChoice(choices, [&](auto choice) { return spaced_.ends_with(padded(choice)); });
}

bool Words::contains(std::string_view choices) const {
  return anyChoice(choices, [&](auto choice) { return letters_.find(choice) != std::string::npos; });
}

bool Words::isJoined(std::string_view starts, std::string_view ends) const {
  return anyChoice(starts, [&](auto start) {
    if (!letters_.starts_with(start)) return false;
    const std::string_view rest = std::string_view(letters_).substr(start.size());
    return anyChoice(ends, [&](auto end) { return rest == end; });
  });
}

bool namesAnId(std::string_view name) {
  const Words words(name);
  return words.endsWith("id|fid|iid|eid|identifier") || words.startsWith("id") ||
         words.isJoined("row|index|subject|patient|sample|participant|record|gene|rs", "|id|no|num|number") ||
         words.isJoined("p|s|u|pt|pat|subj|usubj|case|person", "id");
}

bool namesARowNumber(std::string_view name) {
  const Words words(name);
  return name == "X" || name == "#" || words.letters().empty() || words.startsWith("unnamed") ||
         words.is("no|nr|num|number|obs|observation|case|serial|seq|sno|srno|rownames|column1|v1");
}

bool namesASequence(std::string_view name) {
  return Words(name).has(
      "x|t|time|times|trend|date|year|years|yr|yrs|month|months|week|weeks|day|days|hour|hours|minute|"
      "minutes|period|periods|age|ages|dose|doses|rank|ranks");
}

bool namesAnEffect(std::string_view name) {
  const Words words(name);
  return words.is("b|y") || words.has("diff|difference|delta") ||
         words.contains(
             "estimate|effect|beta|coef|lift|logfold|log2fold|logfc|log2fc|"
             "loghr|logor|logodds");
}

bool namesARatio(std::string_view name) {
  const Words words(name);
  return (words.has("or|aor|hr|ahr|rr|irr|fc") ||
          words.contains("foldchange|oddsratio|hazardratio|riskratio|rateratio|relativerisk")) &&
         !words.contains("log") && !words.letters().starts_with("ln") && !words.has("ln");
}

bool namesAStandardError(std::string_view name) {
  const Words words(name);
  return words.isJoined("|lfc", "se|sem") || words.is("sebeta") || words.has("se") ||
         words.contains("stderr|standarderror");
}

bool namesALowerLimit(std::string_view name) {
  const Words words(name);
  return words.is("l95|lcl|lci|cil") || words.has("low|lower|low95|lower95");
}

bool namesAnUpperLimit(std::string_view name) {
  const Words words(name);
  return words.is("u95|ucl|uci|ciu|cir") || words.has("high|upper|high95|upper95");
}

bool namesAZ(std::string_view name) { return namesStatistic(name, "z"); }

bool namesAT(std::string_view name) { return namesStatistic(name, "t"); }

bool namesAStatistic(std::string_view name) {
  return Words(name).is("stat|statistic|teststat|teststatistic") || namesAZ(name) || namesAT(name);
}

bool namesAPValue(std::string_view name) { return Words(name).is("p|pval|pvalue|prt|pt"); }

bool namesDegreesOfFreedom(std::string_view name) {
  return Words(name).is("df|dof|ddf|dendf|dfresidual|dftotal|dferror|degreesoffreedom");
}

bool namesAnAllele(std::string_view name) {
  const Words words(name);
  return words.contains("freq|frq") || words.endsWith("af|eaf|maf|allele");
}

bool namesAPlaceOrSize(std::string_view name) {
  return Words(name).has(
      "pos|position|genpos|bp|location|chr|chrom|chromosome|cm|start|end|n|neff|obs|count|info|df|year|p|q|"
      "padj|fdr");
}

bool namesAStatus(std::string_view name) {
  const Words words(name);
  return words.isJoined("|os|pfs|dfs|rfs|vital|surv|survival|overallsurvival|death|event|fu",
                        "status|stat|event|cens|censor|censored|cnsr") ||
         words.is("dead|death|died|deceased|relapse|recurrence|os|pfs|dfs|rfs");
}

bool namesSurvivors(std::string_view name) {
  return Words(name).isJoined("|is|was|right", "cnsr|censored|alive|survived|eventfree") ||
         Words(name).endsWith("censored|cnsr");
}

bool namesCensoring(std::string_view name) { return Words(name).contains("cens"); }

bool namesAStart(std::string_view name) {
  const Words words(name);
  return words.has("start|entry|enter|begin") || words.is("tstart|starttime|entrytime|t0|time0|time1|from");
}

bool namesAStop(std::string_view name) {
  return Words(name).isJoined("|t|time|age", "stop|exit|stoptime|exittime|exitage");
}

bool namesATime(std::string_view name) {
  const Words words(name);
  return namesAStop(name) || words.contains("time|surv|followup|duration") ||
         words.has("day|days|week|weeks|month|months|year|years|os|pfs|dfs|rfs|tte");
}

bool namesACount(std::string_view name) {
  const Words words(name);
  return words.endsWith("count|counts|visits|events|cases|admissions|claims") ||
         (words.startsWith("n|num|number") && !words.is("n|num|number"));
}

bool namesAnExposure(std::string_view name) {
  const Words words(name);
  return words.is("pop|pyears|pyrs|py|effort|policies|insured|follow up|followup") ||
         words.endsWith("exposure|population|holders|policyholders|at risk") ||
         words.isJoined("person|patient|policy|bed|catheter|trap|vehicle",
                        "time|years|yrs|months|days|nights|hours");
}

bool namesAGrouping(std::string_view name) {
  return Words(name).isJoined(
      "cluster|school|classroom|teacher|hospital|clinic|ward|practice|doctor|physician|site|centre|center|"
      "family|household|litter|brood|nest|herd|farm|cage|batch|plate|plot|block|village|district|county|"
      "location|"
      "subject|patient|participant|animal",
      "|id|no|num|number|code|name");
}

bool namesAGrade(std::string_view name) { return Words(name).has("grade|stage|rating|severity"); }

bool namesAClass(std::string_view name) {
  return Words(name).has("class|type|subtype|group|category|species|label|status");
}

}  // namespace farrier::tables
