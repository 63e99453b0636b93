#pragma once

#include <string_view>

#include "support/checks.hpp"

namespace farrier {

[[noreturn]] inline void refuseDamaged(std::string_view part, std::string_view rule) {
  throw Error("invalid-model", phrase("The model is damaged: {} must be {}. Save it again from its fit.",
                                      std::string(part), std::string(rule)));
}

}  // namespace farrier
