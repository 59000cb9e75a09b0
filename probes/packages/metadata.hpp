#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace tensordoctor {

// The values of one header in METADATA, PKG-INFO or WHEEL, in any case, with folded lines joined.
class Headers {
 public:
  // `text` must outlive this.
  explicit Headers(std::string_view text);

  [[nodiscard]] Strings all(std::string_view lower_case_name) const;
  [[nodiscard]] std::string first(std::string_view lower_case_name) const;

 private:
  std::vector<std::pair<std::string_view, std::string_view>> fields_;
};

// An egg-info's requires.txt, as PEP 508 texts with its [extra:marker] sections turned into markers.
Strings parse_egg_requirements(std::string_view text);

struct RecordEntry {
  std::string_view path;
  std::string_view hash;
  std::string_view size;
};

// Takes the next row off the front of a RECORD, as views into it.
std::optional<RecordEntry> consume_record_entry(std::string_view& text);

// The import name that a file under a site folder belongs to; empty if it is not code.
std::string_view top_level_module(std::string_view path);

// ".cpython-311-x86_64-linux-gnu.so" and the like; empty unless the name says which interpreter it is for.
std::string_view tagged_extension_suffix(std::string_view path);

}  // namespace tensordoctor
