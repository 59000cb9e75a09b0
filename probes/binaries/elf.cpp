// Offsets and constants are the System V gABI's and, for versions and hashing, GNU's. <elf.h> is not
// everywhere.

#include "probes/binaries/elf.hpp"

#include <bit>
#include <cstring>
#include <map>

namespace tensordoctor {
namespace {

enum SegmentType : std::uint32_t { pt_load = 1, pt_dynamic = 2, pt_interp = 3, pt_gnu_stack = 0x6474e551 };
enum DynamicTag : std::uint64_t {
  dt_needed = 1,
  dt_pltrelsz = 2,
  dt_hash = 4,
  dt_strtab = 5,
  dt_symtab = 6,
  dt_rela = 7,
  dt_relasz = 8,
  dt_soname = 14,
  dt_rpath = 15,
  dt_jmprel = 23,
  dt_runpath = 29,
  dt_gnu_hash = 0x6ffffef5,
  dt_versym = 0x6ffffff0,
  dt_verdef = 0x6ffffffc,
  dt_verdefnum = 0x6ffffffd,
  dt_verneed = 0x6ffffffe,
  dt_verneednum = 0x6fffffff,
};
constexpr std::uint64_t symbol_size = 24;
constexpr std::uint64_t relocation_size = 24;
constexpr std::uint32_t version_index_mask = 0x7fff;
constexpr unsigned global_binding = 1;

[[noreturn]] void cut_short() { throw ElfError("it is cut short or damaged"); }

[[gnu::always_inline]] inline std::string_view slice(std::string_view bytes, std::uint64_t offset,
                                                     std::uint64_t size) {
  if (offset > bytes.size() || size > bytes.size() - offset) cut_short();
  return {bytes.data() + offset, size};
}

template <typename Number>
inline Number number_at(std::string_view bytes, std::uint64_t offset) {
  static_assert(std::endian::native == std::endian::little);
  Number value = 0;
  std::memcpy(&value, slice(bytes, offset, sizeof value).data(), sizeof value);
  return value;
}

constexpr auto byte_at = number_at<std::uint8_t>;
constexpr auto half_at = number_at<std::uint16_t>;
constexpr auto word_at = number_at<std::uint32_t>;
constexpr auto long_at = number_at<std::uint64_t>;

std::string_view string_at(std::string_view table, std::uint64_t offset) {
  constexpr std::size_t longest = 1 << 16;
  const auto rest = offset < table.size() ? table.substr(offset, longest) : "";
  const std::size_t end = rest.find('\0');
  if (end == std::string_view::npos) throw ElfError("its string table is damaged");
  return rest.substr(0, end);
}

std::uint32_t gnu_hash_of(std::string_view name) {
  std::uint32_t hash = 5381;
  for (const char c : name) hash = hash * 33 + static_cast<unsigned char>(c);
  return hash;
}

// The Bloom filter sets two bits for each symbol.
bool passes_filter(std::uint64_t word, std::uint32_t hash, std::uint32_t shift) {
  return (word >> hash % 64 & word >> (hash >> shift % 32) % 64 & 1) != 0;
}

std::uint32_t old_hash_of(std::string_view name) {
  std::uint32_t hash = 0;
  for (const char c : name) {
    hash = (hash << 4) + static_cast<unsigned char>(c);
    hash = (hash ^ ((hash & 0xf0000000) >> 24)) & 0x0fffffff;
  }
  return hash;
}

}  // namespace

std::uint32_t Elf::platform_of(std::string_view bytes) {
  constexpr std::size_t header_size = 64;
  if (bytes.size() < header_size) throw ElfError("it is too short to be a library");
  if (!bytes.starts_with("\177ELF")) throw ElfError("it is not an ELF file");
  return std::uint32_t{half_at(bytes, 4)} << 16 | half_at(bytes, 18);
}

Elf::Elf(std::string_view bytes) : bytes_(bytes) {
  constexpr std::uint32_t little_endian_64 = 0x0102;
  constexpr std::uint64_t header_size = 56;
  if (platform_of(bytes) >> 16 != little_endian_64) throw ElfError("it is not a 64-bit little-endian file");
  const auto headers = slice(bytes, long_at(bytes, 32), half_at(bytes, 56) * header_size);
  Segment dynamic{};
  for (std::uint64_t at = 0; at < headers.size(); at += header_size) {
    const std::uint32_t type = word_at(headers, at);
    const Segment segment{long_at(headers, at + 16), long_at(headers, at + 8), long_at(headers, at + 32)};
    if (type == pt_load && segment.size > 0 && !slice(bytes, segment.offset, segment.size).empty())
      segments_.push_back(segment);
    if (type == pt_dynamic) dynamic = segment;
    if (type == pt_interp) interpreter = string_at(bytes, segment.offset);
    if (type == pt_gnu_stack) needs_executable_stack = (word_at(headers, at + 4) & 1) != 0;
  }
  if (dynamic.size == 0) throw ElfError("it has no dynamic section");
  read_dynamic(at_address(dynamic.address));
}

// From there to the end of its segment; empty for address 0.
std::string_view Elf::at_address(std::uint64_t address) const {
  if (address == 0) return {};
  for (const auto& segment : segments_) {
    if (address >= segment.address && address - segment.address < segment.size)
      return bytes_.substr(segment.offset, segment.size).substr(address - segment.address);
  }
  throw ElfError("its tables lie outside it");
}

void Elf::read_dynamic(std::string_view entries) {
  constexpr std::uint64_t entry_size = 16;
  constexpr std::uint64_t most_entries = 1 << 14;
  std::map<std::uint64_t, std::uint64_t> values;
  std::vector<std::uint64_t> needed_names;
  entries = entries.substr(0, most_entries * entry_size);
  for (std::uint64_t at = 0; long_at(entries, at) != 0; at += entry_size) {
    values[long_at(entries, at)] = long_at(entries, at + 8);
    if (long_at(entries, at) == dt_needed) needed_names.push_back(long_at(entries, at + 8));
  }
  strings_ = at_address(values[dt_strtab]);
  for (const auto offset : needed_names) needed.push_back(string_at(strings_, offset));
  if (values.contains(dt_soname)) soname = string_at(strings_, values[dt_soname]);
  if (values.contains(dt_rpath)) rpath = string_at(strings_, values[dt_rpath]);
  if (values.contains(dt_runpath)) runpath = string_at(strings_, values[dt_runpath]);
  symbols_ = at_address(values[dt_symtab]);
  gnu_hash_ = at_address(values[dt_gnu_hash]);
  if (gnu_hash_.empty()) old_hash_ = at_address(values[dt_hash]);
  symbol_versions_ = at_address(values[dt_versym]);
  if (values[dt_relasz] > 0) relocations_.push_back(at_address(values[dt_rela]).substr(0, values[dt_relasz]));
  if (values[dt_pltrelsz] > 0)
    relocations_.push_back(at_address(values[dt_jmprel]).substr(0, values[dt_pltrelsz]));
  read_version_needs(at_address(values[dt_verneed]), values[dt_verneednum]);
  read_versions(at_address(values[dt_verdef]), values[dt_verdefnum]);
}

void Elf::name_version(std::size_t index, std::string_view name) {
  if (version_needs.size() + versions.size() > version_index_mask)
    throw ElfError("its version tables are damaged");
  version_names_.resize(std::max(version_names_.size(), (index & version_index_mask) + 1));
  version_names_[index & version_index_mask] = name;
}

void Elf::read_version_needs(std::string_view table, std::uint64_t count) {
  constexpr unsigned weak_flag = 2;
  for (std::uint64_t at = 0, next = 1; count > 0 && next != 0; --count, at += next) {
    const auto library = string_at(strings_, word_at(table, at + 4));
    for (std::uint64_t item = at + word_at(table, at + 8), step = 1; step != 0; item += step) {
      version_needs.push_back({library, string_at(strings_, word_at(table, item + 8)),
                               (half_at(table, item + 4) & weak_flag) != 0});
      name_version(half_at(table, item + 6), version_needs.back().version);
      step = word_at(table, item + 12);
    }
    next = word_at(table, at + 12);
  }
}

void Elf::read_versions(std::string_view table, std::uint64_t count) {
  for (std::uint64_t at = 0, next = 1; count > 0 && next != 0; --count, at += next) {
    versions.push_back(string_at(strings_, word_at(table, at + word_at(table, at + 12))));
    // The first is the file's own name, and stands for no version.
    name_version(half_at(table, at + 4), (half_at(table, at + 2) & 1) != 0 ? "" : versions.back());
    next = word_at(table, at + 16);
  }
}

std::string_view Elf::version_of(std::uint32_t symbol) const {
  const std::size_t index = symbol_versions_.empty()
                                ? 0
                                : half_at(symbol_versions_, std::uint64_t{symbol} * 2) & version_index_mask;
  return index < version_names_.size() ? version_names_[index] : "";
}

std::uint32_t Elf::name_offset(std::uint32_t symbol) const { return word_at(symbols_, symbol * symbol_size); }

std::vector<std::uint32_t> Elf::needed_indexes() const {
  // GNU's table starts after the undefined symbols, and the old one counts them all.
  const auto table = gnu_hash_.empty() ? old_hash_ : gnu_hash_;
  const std::uint32_t count = table.empty() ? 0 : word_at(table, 4);
  std::vector<std::uint32_t> indexes;
  for (std::uint32_t index = 1; index < count; ++index) {
    const auto symbol = slice(symbols_, index * symbol_size, symbol_size);
    if (half_at(symbol, 6) == 0 && byte_at(symbol, 4) >> 4 == global_binding) indexes.push_back(index);
  }
  return indexes;
}

std::vector<SymbolNeed> Elf::symbol_needs() const {
  const auto indexes = needed_indexes();
  std::vector<SymbolNeed> needs;
  needs.reserve(indexes.size());
  for (const std::uint32_t index : indexes) {
    const auto name = string_at(strings_, name_offset(index));
    needs.push_back({name, version_of(index), index, gnu_hash_of(name)});
  }
  return needs;
}

bool Elf::needs(std::string_view name) const {
  const auto indexes = needed_indexes();
  return std::any_of(indexes.begin(), indexes.end(), [&](std::uint32_t index) {
    const std::uint32_t offset = name_offset(index);
    return slice(strings_, offset, 1).starts_with(name.front()) && string_at(strings_, offset) == name;
  });
}

bool Elf::is_definition(std::uint32_t index, const SymbolNeed& symbol) const {
  const auto entry = slice(symbols_, index * symbol_size, symbol_size);
  if (half_at(entry, 6) == 0 || string_at(strings_, word_at(entry, 0)) != symbol.name) return false;
  return has_version(index, symbol.version);
}

bool Elf::has_version(std::uint32_t index, std::string_view version) const {
  return version.empty() || version_of(index).empty() || version_of(index) == version;
}

bool Elf::defines(const SymbolNeed& symbol) const {
  if (!old_hash_.empty()) {
    const std::uint64_t buckets = word_at(old_hash_, 0);
    std::uint32_t index = buckets == 0 ? 0 : word_at(old_hash_, 8 + 4 * (old_hash_of(symbol.name) % buckets));
    for (std::uint64_t steps = 0; index != 0 && steps < old_hash_.size() / 4; ++steps) {
      if (is_definition(index, symbol)) return true;
      index = word_at(old_hash_, 8 + 4 * (buckets + index));
    }
    return false;
  }
  const std::uint64_t buckets = gnu_hash_.empty() ? 0 : word_at(gnu_hash_, 0);
  if (buckets == 0) return false;
  const std::uint32_t first = word_at(gnu_hash_, 4);
  const std::uint64_t filter_words = word_at(gnu_hash_, 8);
  if (filter_words == 0 ||
      !passes_filter(long_at(gnu_hash_, 16 + 8 * (symbol.hash / 64 & (filter_words - 1))), symbol.hash,
                     word_at(gnu_hash_, 12)))
    return false;
  const std::uint64_t bucket_table = 16 + 8 * filter_words;
  for (std::uint32_t index = word_at(gnu_hash_, bucket_table + 4 * (symbol.hash % buckets));
       index >= first && index != 0; ++index) {
    const std::uint32_t hash = word_at(gnu_hash_, bucket_table + 4 * (buckets + index - first));
    // The names lie scattered over tens of megabytes, so the hash is trusted. That can only hide a fault.
    if ((hash | 1) == (symbol.hash | 1) && has_version(index, symbol.version)) return true;
    if ((hash & 1) != 0) break;
  }
  return false;
}

bool Elf::relocates(const SymbolNeed& symbol) const {
  for (const auto table : relocations_) {
    for (std::uint64_t at = 0; at + relocation_size <= table.size(); at += relocation_size) {
      if (word_at(table, at + 12) == symbol.index) return true;
    }
  }
  return false;
}

std::string_view Elf::section(std::string_view name) const {
  constexpr std::uint64_t header_size = 64;
  const auto headers = slice(bytes_, long_at(bytes_, 40), half_at(bytes_, 60) * header_size);
  const auto contents = [&](std::uint64_t at) {
    return slice(bytes_, long_at(headers, at + 24), long_at(headers, at + 32));
  };
  for (std::uint64_t at = 0; at < headers.size(); at += header_size) {
    if (string_at(contents(half_at(bytes_, 62) * header_size), word_at(headers, at)) == name)
      return contents(at);
  }
  return {};
}

}  // namespace tensordoctor
