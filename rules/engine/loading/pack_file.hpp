#pragma once

#include "rules/engine/loading/rule_loader.hpp"

namespace tensordoctor {

constexpr std::size_t largest_pack = std::size_t{16} << 20;

// Rule files built into one, to be signed and served.
struct PackFile {
  Edition edition;
  std::vector<SourceFile> files;
};

// What is wrong with an edition's name or date. Empty if nothing is.
std::string edition_fault(const Edition& edition);

// The files must have passed add_rule_files. Their examples are left out.
std::string write_pack_file(const PackFile& pack);

Result<PackFile> read_pack_file(std::string_view text);

Result<Catalogue> add_pack_file(Catalogue catalogue, const PackFile& pack);

}  // namespace tensordoctor
