// native ROWS COLUMNS FAMILY TARGET_ESS SEED THREADS [seconds] < DATA: prints the smallest bulk ESS per
// second, or the seconds: of CPU time on one thread, and otherwise on the clock.
#include <algorithm>
#include <chrono>

#include "input.hpp"

int main(int count, char** arguments) {
  farrier::RegressionOptions options = readProblem(arguments);
  const auto families = namesOf(options.family);
  options.family =
      static_cast<farrier::Family>(std::ranges::find(families, std::string(arguments[3])) - families.begin());
  if (options.family == farrier::Family::cox) readInto(options.status.emplace(options.y.size()));
  options.targetEss = std::stod(arguments[4]);
  options.seed = std::stoi(arguments[5]);
  options.threads = std::stoi(arguments[6]);
  const auto now = [&] {
    const std::chrono::duration<double> clock = std::chrono::steady_clock::now().time_since_epoch();
    return options.threads == 1 ? cpuSeconds() : clock.count();
  };
  const double start = now();
  const farrier::RegressionFit fit = farrier::fitRegression(options);
  const double seconds = now() - start;
  const double ess =
      std::min({std::ranges::min(fit.coefficients.essBulk), fit.tau.essBulk, fit.sigma.essBulk});
  std::printf("%g\n", count > 7 ? seconds : ess / seconds);
}
