#pragma once

#include "exposed.hpp"
#include "farrier/screen_variants.hpp"
#include "farrier/simulate_gwas.hpp"
#include "genome/job.hpp"

namespace farrier::host {

/// Summary statistics.
void exposeGenome(auto add) {
  add("fitSummary", Function<static_cast<SummaryFit (*)(SummaryOptions, const OnProgress&)>(fitSummary)>{},
      RunBy<genome::SummaryJob>{});
  add("screenVariants", Function<screenVariants>{});
  add("scanPanel", Function<scanPanel>{});
  add("findBlocks", Function<findBlocks>{});
  add("simulateGwas", Function<simulateGwas>{});
}

}  // namespace farrier::host
