#pragma once

#include <random>

#include "base/text.hpp"

namespace tensordoctor {

class Dice {
 public:
  std::size_t below(std::size_t count) { return engine_() % count; }
  std::string one_of(const Views& choices) { return std::string(choices[below(choices.size())]); }

  std::string text(const Views& pieces, std::size_t most) {
    std::string result;
    for (std::size_t count = 1 + below(most); count > 0; --count) result += one_of(pieces);
    return result;
  }

  std::string version() {
    std::string result = one_of({"", "", "", "1!"});
    for (const Views& part : {Views{"0", "1", "2", "10"},
                              {"", ".0", ".1", ".16"},
                              {"", "", ".0", ".2"},
                              {"", "", "a1", "rc1", "rc2"},
                              {"", "", ".post1"},
                              {"", "", ".dev0", ".dev20240101"},
                              {"", "", "+cu121", "+1.a", "+2"}})
      result += one_of(part);
    return result;
  }

 private:
  std::mt19937 engine_{20261226};
};

}  // namespace tensordoctor
