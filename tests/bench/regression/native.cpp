// native ROWS COLUMNS FAMILY TARGET_ESS SEED THREADS < DATA: prints the smallest bulk ESS per second: of CPU
// time on one thread, and otherwise on the clock.
#include <algorithm>
#include <chrono>

#include "input.hpp"

int main(int /*count*/, char** arguments) {
  farrier::RegressionOptions options = readProblem(arguments);
  if (std::string(arguments[3]) == "logistic") options.family = farrier::Family::logistic;
  options.targetEss = std::stod(arguments[4]);
  options.seed = std::stoi(arguments[5]);
  options.threads = std::stoi(arguments[6]);
  const auto now = [&] {
    const std::chrono::duration<double> clock = std::chrono::steady_clock::now().time_since_epoch();
    return options.threads == 1 ? cpuSeconds() : clock.count();
  };
  const double start = now();
  const farrier::RegressionFit fit = farrier::fitRegression(options);
  const double ess =
      std::min({std::ranges::min(fit.coefficients.essBulk), fit.tau.essBulk, fit.sigma.essBulk});
  std::printf("%g\n", ess / (now() - start));
}
