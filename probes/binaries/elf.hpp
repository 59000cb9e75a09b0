#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace tensordoctor {

struct ElfError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct VersionNeed {
  std::string_view library;
  std::string_view version;
  bool is_weak = false;
};

struct SymbolNeed {
  std::string_view name;
  std::string_view version;  // empty for any
  std::uint32_t index = 0;
  std::uint32_t hash = 0;
};

// What the dynamic loader reads of a 64-bit little-endian ELF file. Every read is bounds-checked and throws
// ElfError, and only the pages that are asked about are touched.
class Elf {
 public:
  // `bytes` must outlive this.
  explicit Elf(std::string_view bytes);

  // A number for the class, byte order and machine. The loader passes over files of another.
  static std::uint32_t platform_of(std::string_view bytes);

  std::string_view interpreter;
  std::string_view soname;
  std::optional<std::string_view> rpath;
  std::optional<std::string_view> runpath;
  Views needed;
  std::vector<VersionNeed> version_needs;
  Views versions;  // that it defines
  bool needs_executable_stack = false;

  // The undefined symbols that are not weak.
  [[nodiscard]] std::vector<SymbolNeed> symbol_needs() const;
  [[nodiscard]] bool needs(std::string_view name) const;
  [[nodiscard]] bool defines(const SymbolNeed& symbol) const;

  // An undefined symbol does no harm unless a relocation refers to it.
  [[nodiscard]] bool relocates(const SymbolNeed& symbol) const;

  // Empty if there is none of that name.
  [[nodiscard]] std::string_view section(std::string_view name) const;

 private:
  struct Segment {
    std::uint64_t address;
    std::uint64_t offset;
    std::uint64_t size;
  };

  void read_dynamic(std::string_view entries);
  void read_version_needs(std::string_view table, std::uint64_t count);
  void read_versions(std::string_view table, std::uint64_t count);
  void name_version(std::size_t index, std::string_view name);
  [[nodiscard]] std::string_view at_address(std::uint64_t address) const;
  [[nodiscard]] std::vector<std::uint32_t> needed_indexes() const;
  [[nodiscard]] std::uint32_t name_offset(std::uint32_t symbol) const;
  [[nodiscard]] std::string_view version_of(std::uint32_t symbol) const;
  [[nodiscard]] bool has_version(std::uint32_t index, std::string_view version) const;
  [[nodiscard]] bool is_definition(std::uint32_t index, const SymbolNeed& symbol) const;

  std::string_view bytes_;
  std::vector<Segment> segments_;
  std::string_view strings_, symbols_, gnu_hash_, old_hash_, symbol_versions_;
  Views relocations_;
  Views version_names_;  // by index
};

}  // namespace tensordoctor
