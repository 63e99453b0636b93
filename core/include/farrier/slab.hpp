#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace farrier {

enum class SlabRule : std::uint8_t { learn };
constexpr auto namesOf(SlabRule) { return std::array{"learn"}; }

/// A number or nothing, like any optional; or `"learn"`.
class Slab : public std::optional<double> {
 public:
  using std::optional<double>::optional;
  Slab(std::optional<double> scale) : std::optional<double>(scale) {}
  Slab(SlabRule /*rule*/) : isLearnt_(true) {}
  /// Refuses any other word.
  Slab(const char* rule);

  bool isLearnt() const { return isLearnt_ && !has_value(); }

 private:
  bool isLearnt_ = false;
};

}  // namespace farrier
