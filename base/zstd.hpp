#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace tensordoctor {

// Unpacks the frame at the start of `packed`, and removes it from there. The frame must state its size.
Result<std::string> take_zstd_frame(std::string_view& packed, std::size_t largest);

}  // namespace tensordoctor
