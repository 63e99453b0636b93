#pragma once

#include <optional>
#include <string>
#include <vector>

#include "farrier/types.hpp"

namespace farrier {

struct FillMediansOptions {
  /// NaN marks a missing value.
  Matrix x;
  /// For messages.
  std::optional<std::vector<std::string>> names;
};

struct FilledMatrix {
  Matrix x;
  /// One per column. Set them as a model's `medians`, and `predict` fills new rows in the same way.
  PlainNumbers medians;
};

/// Replaces each missing value with the median of its column. A column with nothing observed is refused.
FilledMatrix fillMedians(FillMediansOptions options, const OnProgress& onProgress = {});

}  // namespace farrier
