#pragma once

#include <string_view>

namespace tensordoctor {

// The build writes the constants of these two types, in `checks::NAME`, from
// rules/catalogue/checks/NAME.yaml.

struct CheckId {
  std::string_view name;
};

// An entry under `wording`.
struct Phrase {
  CheckId check;
  std::string_view key;
};

}  // namespace tensordoctor
