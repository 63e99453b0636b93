#include "model/base64.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

// Boost's iterators neither write nor read the padding.

namespace farrier {

std::string toBase64(std::span<const std::uint8_t> bytes) {
  using namespace boost::archive::iterators;
  using Encoder = base64_from_binary<transform_width<const std::uint8_t*, 6, 8>>;
  std::string text((bytes.size() + 2) / 3 * 4, '=');
  std::copy(Encoder(bytes.data()), Encoder(bytes.data() + bytes.size()), text.begin());
  return text;
}

std::optional<std::vector<std::uint8_t>> fromBase64(std::string_view text) {
  using namespace boost::archive::iterators;
  text = text.substr(0, text.find_last_not_of('=') + 1);
  std::vector<std::uint8_t> bytes(text.size() / 4 * 3 + text.size() % 4 * 3 / 4);
  transform_width<binary_from_base64<const char*>, 8, 6> decoder(text.data());
  try {
    for (std::uint8_t& byte : bytes) {
      byte = *decoder;
      ++decoder;
    }
  } catch (const dataflow_exception&) {
    return std::nullopt;
  }
  return bytes;
}

}  // namespace farrier
