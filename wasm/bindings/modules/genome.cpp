#include "expose.hpp"
#include "farrier/simulate_gwas.hpp"
#include "genome/job.hpp"

// Summary statistics, which the embedded script has no room for.

namespace farrier::bindings {

EMSCRIPTEN_BINDINGS(genome) {
  exposeJob<genome::SummaryJob>("fitSummary");
  expose("scanPanel", &scanPanel);
  expose("findBlocks", &findBlocks);
  expose("simulateGwas", &simulateGwas);
}

}  // namespace farrier::bindings
