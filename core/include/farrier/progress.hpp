#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace farrier {

/// The largest effects in the draws so far, which may yet change. Each is for one standard deviation of its
/// column, on the scale of the linear predictor.
struct ProvisionalEffects {
  std::vector<std::string> name;
  std::vector<double> mean, lower, upper;
};

struct Progress {
  /// From 0 to 1, and never decreasing. An estimate, where the amount of work is not known in advance.
  double fraction = 0;
  /// What is being done, in a few words fit to show.
  std::string stage;
  /// Of a regression, from the end of its warm-up.
  std::optional<ProvisionalEffects> provisional = {};
};

/// The last argument of every analysis. It is called on the caller's own thread, several times a second.
/// Return false to stop the work, which then throws `Cancelled`. An exception that it throws stops the work
/// too, and reaches the caller.
using OnProgress = std::function<bool(const Progress&)>;

class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "The work was cancelled."; }
};

}  // namespace farrier
