// What the text inside binaries says they were built for.

#include <functional>

#include "base/parallel_for.hpp"
#include "base/pattern.hpp"
#include "facts/pep/requirement.hpp"
#include "facts/schema.hpp"
#include "probes/binaries/elf.hpp"
#include "probes/host/path.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

// For megabytes, of which this looks at a fraction.
std::size_t find_in_bulk(std::string_view text, std::string_view part) {
  const auto* found = std::search(text.data(), text.data() + text.size(),
                                  std::boyer_moore_horspool_searcher(part.begin(), part.end()));
  return found == text.data() + text.size() ? std::string_view::npos
                                            : static_cast<std::size_t>(found - text.data());
}

// What `read` makes of a file; empty if it cannot be read as ELF.
template <typename Reader>
std::string read_binary(const FileSystem& file_system, const std::string& path, const Reader& read) {
  const auto file = file_system.map_file(path);
  try {
    return file ? read(Elf(file->bytes)) : "";
  } catch (const ElfError&) {
    return "";
  }
}

// NumPy's import_array() leaves its messages in whatever calls it, and from 2.0 names the module numpy._core.
// So do other languages' bindings that know NumPy 2, each in its own way.
std::string numpy_abi_of(const Elf& elf) {
  if (!elf.needs("PyCapsule_Type") || !elf.needs("PyCapsule_GetPointer")) return "";
  const auto text = elf.section(".rodata");
  if (find_in_bulk(text, "module compiled against ABI version") == std::string_view::npos) return "";
  return find_in_bulk(text, "numpy._core") == std::string_view::npos ? "1" : "2";
}

// One extension built for NumPy 2 settles it: older ones beside it are fallbacks or leftovers.
Fact numpy_abi_of_package(const FileSystem& file_system, const Package& package) {
  std::vector<std::pair<std::uint64_t, std::string>> by_size;
  for (const auto& path : package.binaries) {
    const std::string whole = join_path(package.location, path);
    by_size.emplace_back(file_system.file_info(whole).value_or(FileInfo{}).size, whole);
  }
  std::sort(by_size.begin(), by_size.end());
  Fact oldest;
  for (const auto& [size, path] : by_size) {
    const std::string abi = read_binary(file_system, path, numpy_abi_of);
    if (abi == "2") return Fact::of(abi, path);
    if (abi == "1" && !oldest.is_known()) oldest = Fact::of(abi, path);
  }
  return oldest;
}

bool may_use_numpy(const Package& package) {
  if (package.binaries.empty()) return false;
  return package.name != "numpy" && is_package_fact(fact::numpy_abi.of(package.name)) &&
         (!package.extension_suffixes.empty() || (package.is_compiled_wheel() && package.needs("numpy")));
}

// What torch.cuda.get_arch_list() returns: the longest string that is such a list.
Strings architectures_in(const FileSystem& file_system, const std::string& path, const Pattern& list) {
  const std::string longest = read_binary(file_system, path, [&](const Elf& elf) {
    std::string_view text;
    for (const Views& found : list.match_all(elf.section(".rodata")))
      text = found[1].size() > text.size() ? found[1] : text;
    return std::string(text);
  });
  const Views names = split_words(longest);
  return {names.begin(), names.end()};
}

// A wheel that brings its own rocBLAS runs only on the GPUs that this has kernels for.
void keep_rocblas_targets(const FileSystem& file_system, const std::string& folder, Strings& targets) {
  const std::string files = join(file_system.names_in(folder + "/rocblas/library"), " ");
  if (!contains(files, "TensileLibrary_lazy_gfx") || contains(files, "generic")) return;
  std::erase_if(targets,
                [&](const std::string& target) { return !contains(files, "TensileLibrary_lazy_" + target); });
}

void record_torch_architectures(const FileSystem& file_system, const Snapshot& known, Snapshot& found) {
  static const Pattern cuda_list(R"(\x00((?:sm|compute)_\d+[af]?(?: (?:sm|compute)_\d+[af]?)*)\x00)");
  // Two at least, since torch's code also names single targets.
  static const Pattern rocm_list(R"(\x00(gfx[0-9a-f]+(?: gfx[0-9a-f]+)+)\x00)");
  const Package* torch = known.package("torch");
  const std::string build = known.value(fact::build.of("torch"));
  if (torch == nullptr || (build != "cuda" && build != "rocm")) return;
  const std::string folder = torch->location + "/torch/lib";
  const std::string path = folder + "/libtorch_python.so";
  Strings names = architectures_in(file_system, path, build == "cuda" ? cuda_list : rocm_list);
  if (build == "rocm") keep_rocblas_targets(file_system, folder, names);
  if (!names.empty()) found.set(fact::architectures.of("torch"), Fact::list(names, path));
}

}  // namespace

void probe_build_abi(const Host& host, const ProbeOptions& /*options*/, const Snapshot& known,
                     Snapshot& found) {
  record_torch_architectures(host, known, found);
  // Under NumPy 1 both kinds of build work.
  const Package* numpy = known.package("numpy");
  if (numpy == nullptr || Version::parse(numpy->version) < Version::parse("2.dev0")) return;
  std::vector<const Package*> users;
  for (const auto& [name, package] : known.packages) {
    if (may_use_numpy(package)) users.push_back(&package);
  }
  std::vector<Fact> abis(users.size());
  parallel_for(users.size(), 2, [&](std::size_t i) { abis[i] = numpy_abi_of_package(host, *users[i]); });
  for (std::size_t i = 0; i < users.size(); ++i) {
    if (abis[i].is_known()) found.set(fact::numpy_abi.of(users[i]->name), abis[i]);
  }
}

}  // namespace tensordoctor
