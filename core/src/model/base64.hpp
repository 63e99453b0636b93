#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace farrier {

std::string toBase64(std::span<const std::uint8_t> bytes);

/// Nothing, if the text is not base64.
std::optional<std::vector<std::uint8_t>> fromBase64(std::string_view text);

}  // namespace farrier
