#pragma once

#include <Eigen/Core>
#include <optional>

#include "genome/protocol.hpp"

namespace farrier::genome {

/// Judges correlations R by the likelihood of z ~ N(0, (1 - s) R + s I), as Zou et al. (2022) do. A real
/// effect lies along the directions in which R is large, so it is the rest that say how far R is wrong.
/// `guess` is where the searches start. Variants that contradict their neighbours are taken out of R.
Agreement judgeAgreement(Eigen::MatrixXf& correlations, const BlockScores& scores,
                         std::optional<int> panelSize, const ShardSetup& setup, const Agreement& guess);

}  // namespace farrier::genome
