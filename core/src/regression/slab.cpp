#include "farrier/slab.hpp"

#include <string_view>

#include "support/checks.hpp"

namespace farrier {

Slab::Slab(const char* rule) : isLearnt_(true) {
  if (rule != std::string_view(namesOf(SlabRule{})[0])) refuse("slab", "a number, or \"learn\"", rule);
}

}  // namespace farrier
