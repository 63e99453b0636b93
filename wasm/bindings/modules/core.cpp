#include "functions/core.hpp"

#include "expose.hpp"
#include "farrier/family_facts.hpp"
#include "farrier/study.hpp"

namespace farrier::bindings {

EMSCRIPTEN_BINDINGS(core) {
  host::exposeCore(Expose{});

  // For what is written in TypeScript.
  exposeInternal("checkModel", &checkModel);
  exposeInternal("planStudy", &planStudy);
  exposeInternal("summarizeScores", &summarizeScores);
  exposeInternal("factsOf", &factsOf);
}

}  // namespace farrier::bindings
