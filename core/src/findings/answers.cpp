#include "findings/answers.hpp"

namespace farrier::findings {

void summarise(RegressionAnalysis& analysis) {
  const auto& [effects, trust, accuracy, details, reading] = analysis.answers;
  analysis.summary.clear();
  for (const std::vector<Answer>* answers : {&effects, &trust, &accuracy, &details, &reading}) {
    for (const Answer& answer : *answers) analysis.summary.push_back(answer.message.text());
  }
}

void reportTrust(RegressionAnalysis& analysis) {
  const RegressionFit& fit = analysis.fit;
  const Convergence& convergence = fit.convergence;
  std::vector<Answer> verdicts{{convergence.verdict, fit.converged && convergence.doubts.empty()},
                               {analysis.check.verdict, analysis.check.fits}};
  if (!convergence.doubts.empty()) {
    verdicts[0].doubts = convergence.doubts;
    verdicts[0].diagnosis = convergence.diagnosis;
  }
  analysis.tables.check = checkTable(analysis.check);
  if (fit.sensitivity) {
    verdicts.push_back({fit.sensitivity->verdict, fit.sensitivity->dependent.empty()});
    analysis.tables.sensitivity = sensitivityTable(fit, classesOf(*analysis.model.encoding));
  }
  const char* line = "Converged, and data simulated from the model look like the real data.";
  if (fit.sensitivity && verdicts.back().trusted == false)
    line = "The sampler converged, but the finding depends on the prior.";
  if (!analysis.check.fits) line = "The sampler converged, but the model does not describe these data well.";
  if (verdicts[0].trusted == false) line = "There is reason to doubt this fit.";
  std::vector<Answer>& trust = analysis.answers.trust;
  trust.push_back({line, true});
  for (Answer& verdict : verdicts) {
    if (verdict.trusted == false) trust[0].trusted = false;
    (verdict.trusted == true ? analysis.answers.details : trust).push_back(std::move(verdict));
  }
}

}  // namespace farrier::findings
