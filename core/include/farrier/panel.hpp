#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "farrier/progress.hpp"

namespace farrier {

/// Some variants of a reference panel, as a PLINK .bed file holds them after its first three bytes.
struct Genotypes {
  /// @required
  int people = 0;
  /// Variant after variant, each in (people + 3) / 4 bytes. The allele that is counted is the first of the
  /// .bim file.
  std::vector<std::uint8_t> bytes;
};

struct ScanPanelOptions {
  /// Neighbours on one chromosome, in order.
  Genotypes genotypes;
  /// How many variants apart a pair may be and still count toward `linkage`.
  int window = 2000;
  /// The first so many variants ended the last piece. They are here only as neighbours of the rest.
  int overlap = 0;
};

/// One entry for each variant.
struct PanelScan {
  /// Of the counted allele. NaN if everyone has the same genotype, so that it has no correlations.
  std::vector<double> frequencies;
  /// The sum of the squared correlations that a cut before it would lose. Add up those of pieces that
  /// overlap.
  std::vector<double> linkage;
};

/// Measures one piece of a panel, for `findBlocks`.
PanelScan scanPanel(const ScanPanelOptions& options, const OnProgress& onProgress = {});

struct FindBlocksOptions {
  /// From `scanPanel`, for all the variants.
  std::vector<double> linkage;
  /// How many of them each chromosome has, in order.
  std::vector<int> chromosomes;
  /// The most variants in a block that is found from the panel. Default 6,000.
  /// @flag Largest block
  std::optional<int> largestBlock;
};

struct FoundBlocks {
  std::vector<int> sizes;
};

/// Cuts each chromosome into blocks where that loses little correlation. Blocks grow where it is long-range,
/// and the rest make room, so that memory stays in proportion to the number of variants.
FoundBlocks findBlocks(const FindBlocksOptions& options, const OnProgress& onProgress = {});

}  // namespace farrier
