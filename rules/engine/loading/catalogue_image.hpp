#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

// Rules and tables as they lie in memory, without examples, so that a run parses and checks none of them. It
// is only ever read by the build that wrote it, and so is no stored format. It leaves out the built-in
// histories.
std::string write_image(const Catalogue& catalogue);

// The catalogue keeps `owner` alive. Without one, the image must outlive it.
Catalogue read_image(std::string_view image, const std::shared_ptr<const void>& owner = {});

}  // namespace tensordoctor
