#pragma once

#include <optional>
#include <string>
#include <vector>

#include "facts/pep/marker.hpp"
#include "facts/pep/range.hpp"

// Where a project's files name packages, to the byte, so that a range can be replaced and all else kept.

namespace tensordoctor {

struct Declaration {
  enum class Form {
    line,    // numpy>=2, on a line of its own or as an item of a YAML block
    item,    // "numpy>=2", in a list with commas
    key,     // numpy = ">=2"
    nested,  // numpy = { version = ">=2" }
  };

  std::string name;            // normalised, or conda's own
  std::optional<Range> range;  // nothing for a URL, a path, or what was not understood
  std::optional<Marker> marker;
  Form form = Form::line;
  bool is_conda = false;
  bool is_poetry = false;
  bool names_a_build = false;    // as "2.1.0+cu118" and "1.26.4=py311_0" do
  bool only_constrains = false;  // it does not have the package installed
  bool can_precede = true;       // whether another entry can be put in front of it

  // Offsets in the file's text. `start` is that of the name, or of the quote before it.
  std::size_t start = 0;
  std::size_t range_start = 0;
  std::size_t range_end = 0;
};

// What a file such as requirements.txt names with -r or -c.
struct IncludedFile {
  std::string name;
  bool only_constrains = false;
};

struct FileDeclarations {
  std::vector<Declaration> entries;  // the main list first
  std::vector<IncludedFile> includes;
  bool has_hashes = false;
  bool has_dynamic_fields = false;  // which only running the project's build would show
};

// By the path's ending, as TOML, as conda's YAML, or as pip's requirements. Empty if the text is not valid.
FileDeclarations find_declarations(const std::string& path, const std::string& text);

}  // namespace tensordoctor
